// Lists what styles and scripts use that a version of Safari lacks, by MDN's tables.
// Standard input: { "safari": 15, "styles": "…", "scripts": [paths] }. Standard output: a list of names.

const { readFileSync } = require("node:fs");
const tables = require("@mdn/browser-compat-data");
const css = require("css-tree");
const ts = require("typescript");

const { safari, styles, scripts } = JSON.parse(readFileSync(0, "utf8"));
const found = new Set();

function lacks(feature, prefixed = () => false) {
  const ways = [feature?.__compat?.support.safari_ios ?? { version_added: "1" }].flat();
  return !ways.some(
    (way) =>
      Number.parseFloat(String(way.version_added).replace("≤", "")) <= safari &&
      !(way.flags || way.alternative_name || (way.prefix && !prefixed(way.prefix))),
  );
}

const UNITS = { container_query_length_units: /^cq/, viewport_percentage_units_dynamic: /^[dsl]v/ };
const FEATURES = tables.css;

function checkDeclaration({ property, value }, block) {
  const earlier = block.children.toArray().map((other) => other.property);
  const feature = FEATURES.properties[property];
  if (lacks(feature, (prefix) => earlier.includes(prefix + property))) found.add(property);
  if (["translate", "rotate", "scale"].includes(property)) found.add(property); // Chrome has them only since 104
  // A value that is not understood gives way to the one before it, unless it holds a variable.
  const text = css.generate(value);
  if (earlier.filter((name) => name === property).length > 1 && !/var\(|^--/.test(property + text)) return;
  if (property === "content" && text.includes('"/"')) found.add("content with a slash");
  css.walk(value, ({ type, name, unit }) => {
    const types = FEATURES.types;
    const kind = unit && (Object.keys(UNITS).find((key) => UNITS[key].test(unit)) ?? unit);
    if (type === "Dimension" && lacks(types.length[kind])) found.add(unit);
    if (type === "Function" && lacks(types[name] ?? types.color[name] ?? types.image[name])) found.add(`${name}()`);
    if (type === "Identifier" && lacks(feature?.[name])) found.add(`${property}: ${name}`);
  });
}

function checkStyles() {
  const sheet = css.parse(styles, { parseCustomProperty: true });
  css.walk(sheet, function (node) {
    const { type, name } = node;
    if (type === "Atrule") {
      const asked = node.prelude ? css.generate(node.prelude) : "";
      if (name === "supports" && !asked.startsWith("not")) return css.walk.skip;
      if (name === "container" && css.generate(sheet).includes(`@media ${asked}`)) return css.walk.skip;
      if (lacks(FEATURES["at-rules"][name])) found.add(`@${name}`);
      if (name === "media" && /[<>]/.test(asked) && lacks(FEATURES["at-rules"].media.range_syntax)) found.add(asked);
    }
    if (/^Pseudo/.test(type) && lacks(FEATURES.selectors[name])) found.add(`:${name}`);
    if (type === "Nth" && node.selector && lacks(FEATURES.selectors["nth-child"].of_syntax)) found.add(":nth-child(of)");
    const nested = this.rule && (type === "Rule" || (type === "Raw" && node.value.includes("{")));
    if (nested && lacks(FEATURES.selectors.nesting)) found.add("nesting");
    if (type === "Declaration" && !this.atrulePrelude) checkDeclaration(node, this.block);
  });
}

/** The entry for a member, in its type or in one that the type extends. */
function member(type, name) {
  const owner = type.symbol?.name.replace(/Constructor$|^Readonly/, "");
  const table = tables.api[owner] ?? tables.javascript.builtins[owner];
  const inherited = () => ((type.target ?? type).getBaseTypes() ?? []).map((base) => member(base, name)).find(Boolean);
  return table?.[name] ?? table?.[`${name}_static`] ?? inherited();
}

function checkScripts() {
  const program = ts.createProgram(scripts, { allowJs: true, target: ts.ScriptTarget.ESNext, types: [] });
  const checker = program.getTypeChecker();
  const { classes, regular_expressions: patterns, builtins } = tables.javascript;

  function checkMember(holder, name) {
    const type = checker.getTypeAtLocation(holder);
    const entries = (type.types ?? [type]).map((one) => member(checker.getApparentType(one), name));
    const statics = tables.api[holder.getText()]?.[`${name}_static`];
    if ([...entries, statics].some((entry) => lacks(entry))) found.add(`.${name}`);
  }

  function visit(node) {
    const asked = node.parent?.questionDotToken && node.parent.expression === node; // as in `thing.method?.()`
    if (ts.isPropertyAccessExpression(node) && !asked) checkMember(node.expression, node.name.text);
    if (ts.isBindingElement(node)) checkMember(node.parent, (node.propertyName ?? node.name).getText());
    if (ts.isIdentifier(node) && node.parent.name !== node && !ts.isTypeOfExpression(node.parent)) {
      const declared = checker.getSymbolAtLocation(node)?.declarations?.[0]?.getSourceFile();
      const entry = tables.api[node.text] ?? tables.api.Window[node.text] ?? builtins[node.text];
      if (declared?.isDeclarationFile && lacks(entry)) found.add(node.text);
    }
    if (ts.isClassStaticBlockDeclaration(node) && lacks(classes.static.initialization_blocks)) found.add("static {}");
    if (ts.isRegularExpressionLiteral(node)) {
      if (/\(\?<[=!]/.test(node.text) && lacks(patterns.lookbehind_assertion)) found.add("lookbehind");
      if (/\/\w*v\w*$/.test(node.text) && lacks(builtins.RegExp.unicodeSets)) found.add("/v");
    }
    ts.forEachChild(node, visit);
  }

  for (const path of scripts) visit(program.getSourceFile(path));
}

checkStyles();
checkScripts();
console.log(JSON.stringify([...found].sort()));
