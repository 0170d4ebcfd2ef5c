// CodeMirror in place of the plain box of `screens/mission/program_box.py`. It starts from the text in that box.

import { defaultKeymap, history, historyKeymap, indentLess, indentMore, undo } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, indentUnit, LRLanguage, syntaxHighlighting } from "@codemirror/language";
import { EditorState, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { parser } from "@lezer/python";

/** @typedef {{ line: number, kind: string } | null} Lit */
/** @typedef {(view: EditorView) => unknown} Command */

const INDENT = "    ";
const MOST_CHARACTERS = 20_000;

const colours = HighlightStyle.define([
  { tag: tags.keyword, class: "g-keyword" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: "g-call" },
  { tag: [tags.number, tags.string, tags.bool], class: "g-literal" },
  { tag: tags.comment, class: "g-comment" },
]);

/** @type {import("@codemirror/state").StateEffectType<Lit>} */
const light = StateEffect.define();

const litLine = StateField.define({
  create: () => /** @type {Lit} */ (null),
  update: (lit, change) => change.effects.reduce((now, e) => (e.is(light) ? e.value : now), change.docChanged ? null : lit),
});

class LitNumber extends GutterMarker {
  /** @param {string} kind */
  constructor(kind) {
    super();
    this.elementClass = kind;
  }
}

/**
 * @template {import("@codemirror/state").RangeValue} T
 * @param {(kind: string) => T} mark
 * @returns {(state: EditorState) => RangeSet<T>}
 */
const onLitLine = (mark) => (state) => {
  const lit = state.field(litLine);
  return RangeSet.of(lit ? [mark(lit.kind).range(state.doc.line(lit.line).from)] : []);
};

/** A verb's key leaves the cursor between its brackets. @param {EditorView} view */
function leaveBrackets(view) {
  const { head, empty } = view.state.selection.main;
  const { to } = view.state.doc.lineAt(head);
  if (empty && /^\)+\s*$/.test(view.state.sliceDoc(head, to))) view.dispatch({ selection: { anchor: to } });
}

/** @param {EditorView} view */
function colon(view) {
  leaveBrackets(view);
  insert(":")(view);
}

/** The last line's indent, and one more after a colon. @param {EditorView} view */
function newLine(view) {
  leaveBrackets(view);
  const { from } = view.state.selection.main;
  const before = view.state.sliceDoc(view.state.doc.lineAt(from).from, from);
  const deeper = /^[^#]*:\s*(#.*)?$/.test(before) ? INDENT : "";
  return insert(`\n${before.match(/^\s*/)?.[0]}${deeper}`)(view);
}

/** @param {string} text @param {number} back how far from its end the cursor is left */
function insert(text, back = 0) {
  return (/** @type {EditorView} */ view) => {
    const { from, to } = view.state.selection.main;
    const selection = { anchor: from + text.length - back };
    view.dispatch({ changes: { from, to, insert: text }, selection, scrollIntoView: true, userEvent: "input" });
    return true;
  };
}

/** @param {string} label @param {Command} press @param {EditorView} view @param {string} [name] */
function key(label, press, view, name) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: label });
  button.className = "g-button";
  if (name) button.setAttribute("aria-label", name);
  button.onmousedown = (event) => event.preventDefault(); // the tablet's keyboard stays up
  button.onclick = () => press(view);
  return button;
}

/** @param {EditorView} view @param {Record<string, boolean>} verbs true for commands @param {Record<string, string>} words */
function rowOfKeys(view, verbs, words) {
  const [keys, signs, calls] = [1, 2, 3].map(() => document.createElement("div"));
  signs.append(
    key("(", insert("("), view),
    key(")", insert(")"), view),
    key(":", colon, view),
    key("⇥", indentMore, view, words["key-indent"]),
    key("⇤", indentLess, view, words["key-dedent"]),
    key("↵", newLine, view, words["key-line"]),
    key("↶", undo, view, words["key-undo"]),
    ...[...'=_"[],+-*/<>.'].map((sign) => key(sign, insert(sign), view)),
  );
  for (const [verb, commands] of Object.entries(verbs)) {
    calls.append(key(`${verb}()`, commands ? command(verb) : insert(`${verb}()`, 1), view));
  }
  keys.className = "g-keys";
  keys.setAttribute("role", "group");
  keys.setAttribute("aria-label", words.keys);
  keys.append(signs, calls);
  return keys;
}

/** A command takes a line of its own, so a program can be tapped out. @param {string} verb */
function command(verb) {
  return (/** @type {EditorView} */ view) => {
    const { head } = view.state.selection.main;
    const line = view.state.doc.lineAt(head);
    if (view.state.sliceDoc(line.from, head).trim()) {
      view.dispatch({ selection: { anchor: line.to } });
      newLine(view);
    }
    insert(`${verb}()`, 1)(view);
  };
}

class CodeEditor extends HTMLElement {
  static observedAttributes = ["data-line", "data-faulty"];
  /** @type {EditorView | undefined} */
  view;

  /** The screen reads it on each `input`, as it does a text box's. */
  get value() {
    return this.view?.state.doc.toString();
  }

  get box() {
    return /** @type {HTMLTextAreaElement} */ (this.parentElement?.querySelector("textarea"));
  }

  connectedCallback() {
    const typing = document.activeElement === this.box;
    queueMicrotask(() => this.isConnected && this.open(typing)); // once the box has its text
  }

  /** @param {boolean} typing in the plain box, while this script was on its way */
  open(typing) {
    const { box, dataset } = this;
    const words = JSON.parse(dataset.words ?? "{}");
    const selection = { anchor: typing ? box.selectionStart : box.value.length };
    this.view = new EditorView({ doc: box.value, selection, extensions: this.extensions(words), parent: this });
    const keys = rowOfKeys(this.view, JSON.parse(dataset.verbs ?? "{}"), words);
    this.append(keys);
    for (const part of [this.view.dom, keys]) {
      for (const kind of ["input", "keydown"]) part.addEventListener(kind, (event) => event.stopPropagation());
    }
    if (typing) this.view.focus();
    this.follow();
  }

  disconnectedCallback() {
    this.view?.destroy();
    this.view = undefined;
  }

  attributeChangedCallback() {
    queueMicrotask(() => this.follow()); // once the rest of the page has changed too
  }

  /** @param {Record<string, string>} words */
  extensions(words) {
    const run = () => {
      const go = this.closest(".galeon")?.querySelector(`button[data-id="${this.box.dataset.enter}"]`);
      if (go instanceof HTMLElement) go.click();
      return true;
    };
    return [
      LRLanguage.define({ parser }),
      syntaxHighlighting(colours),
      lineNumbers(),
      history(),
      bracketMatching(),
      indentUnit.of(INDENT),
      litLine,
      EditorView.decorations.compute([litLine], onLitLine((kind) => Decoration.line({ class: kind }))),
      gutterLineClass.compute([litLine], onLitLine((kind) => new LitNumber(kind))),
      keymap.of([
        { key: "Enter", run: newLine, shift: run },
        { key: "Mod-Enter", run },
        { key: "Tab", run: indentMore, shift: indentLess },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ "aria-label": words.label, "aria-description": words.leave, tabindex: "0" }),
      EditorState.changeFilter.of((change) => change.newDoc.length <= MOST_CHARACTERS),
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged) this.dispatchEvent(new Event("input", { bubbles: true }));
      }),
    ];
  }

  follow() {
    const { view, dataset } = this;
    if (!view) return;
    const line = Number(dataset.line);
    if (!(line <= view.state.doc.lines)) return view.dispatch({ effects: light.of(null) });
    view.dispatch({ effects: light.of({ line, kind: "faulty" in dataset ? "g-mistake" : "g-running" }) });
    const { top, bottom } = view.lineBlockAt(view.state.doc.line(line).from);
    const frame = view.scrollDOM; // only the program scrolls, so the board stays where it is
    frame.scrollTop = Math.min(Math.max(frame.scrollTop, bottom + 32 - frame.clientHeight), top - 16);
  }
}

customElements.define("galeon-code", CodeEditor);
