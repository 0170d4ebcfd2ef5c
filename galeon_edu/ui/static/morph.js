// Makes the page like a fresh copy of it, touching as little as it can, so that the focus and the scrolling stay.

/** @param {Node} node */
export const keyOf = (node) => /** @type {HTMLElement} */ (node).dataset?.id ?? null;

/** @param {Element} element */
export const isTextBox = (element) => element.matches("textarea, input[type=text]");

/** @param {Node} old @param {Node} fresh */
function morph(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const inUse = old === document.activeElement && (isTextBox(old) || old.matches(":active"));
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old.matches("textarea, input:not([type=file])") && !inUse) {
    const [field, { value }] = /** @type {HTMLInputElement[]} */ ([old, fresh]);
    if (field.value !== value) field.value = value;
  }
  if (!old.matches("[data-board], galeon-code") && !isTextBox(old)) morphChildren(old, fresh); // scripts fill those
}

/** @param {Node} parent @param {Node} fresh */
export function morphChildren(parent, fresh) {
  let next = parent.firstChild;
  for (const child of [...fresh.childNodes]) {
    const fits = (/** @type {Node} */ node) => node.nodeName === child.nodeName && keyOf(node) === keyOf(child);
    let match = next;
    while (match && !fits(match)) match = keyOf(child) === null ? null : match.nextSibling;
    if (!match) {
      parent.insertBefore(child, next);
      continue;
    }
    while (next && next !== match) next = drop(next);
    next = match.nextSibling;
    morph(match, child);
  }
  while (next) next = drop(next);
}

/** @param {ChildNode} node */
function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}
