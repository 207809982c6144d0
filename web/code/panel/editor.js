// The text editor, which is CodeMirror. Each file keeps its own selection and undo history.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { languageOf } from "./program.js";

/** @import { Text } from "@codemirror/state" */
/** @import { Files, Problem } from "../protocol.js" */

/**
 * A way to colour whole lines. The colour goes with the first edit, since the run is then out of date.
 * @param {string} style
 */
function lineColour(style) {
  /** @type {import("@codemirror/state").StateEffectType<number[]>} */
  const effect = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update(marks, change) {
      for (const wanted of change.effects) {
        if (!wanted.is(effect)) continue;
        const starts = wanted.value.map((number) => lineAt(change.newDoc, number).from);
        return Decoration.set(
          [...new Set(starts)].map((start) => Decoration.line({ class: style }).range(start)),
          true,
        );
      }
      return change.docChanged ? Decoration.none : marks;
    },
    provide: (field) => EditorView.decorations.from(field),
  });
  return { effect, field };
}

const RUNNING = lineColour("running-line");
const FAULTY = lineColour("faulty-line");

/**
 * @param {Text} text
 * @param {number} number
 */
const lineAt = (text, number) => text.line(Math.max(1, Math.min(number, text.lines)));

const USUAL = [
  lineNumbers(),
  lintGutter(),
  EditorView.lineWrapping,
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  history(),
  indentOnInput(),
  indentUnit.of("    "),
  bracketMatching(),
  closeBrackets(),
  search({ top: true }),
  syntaxHighlighting(classHighlighter),
  RUNNING.field,
  FAULTY.field,
  // The page takes files that are dropped, and Ctrl+Enter.
  EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
  keymap.of([
    ...closeBracketsKeymap,
    ...defaultKeymap.filter((binding) => binding.key !== "Mod-Enter"),
    ...historyKeymap,
    ...searchKeymap,
    ...lintKeymap,
    indentWithTab,
  ]),
];

export class Editor {
  /** The name of the file on show. */
  name = "";
  /** The other files. @type {Map<string, EditorState>} */
  #states = new Map();
  #view;
  #listener;

  /**
   * @param {HTMLElement} parent
   * @param {{ edited: (name: string, text: string) => void, switched: () => void }} listener
   */
  constructor(parent, listener) {
    this.#view = new EditorView({ parent });
    this.#listener = listener;
  }

  /**
   * Shows another program, with no history.
   * @param {Files} files
   */
  load(files) {
    this.name = "";
    this.#states.clear();
    for (const [name, text] of Object.entries(files)) this.put(name, text);
    this.show(Object.keys(files).find(languageOf) ?? Object.keys(files)[0]);
  }

  /**
   * Adds a file, or replaces its text in a way that can be undone.
   * @param {string} name
   * @param {string} text
   */
  put(name, text) {
    const state = this.#stateOf(name);
    if (state) this.#change(name, { changes: { from: 0, to: state.doc.length, insert: text } });
    else this.#states.set(name, this.#newState(name, text));
  }

  /** @param {string} name */
  show(name) {
    const state = this.#states.get(name);
    if (!state) return;
    if (this.name) this.#states.set(this.name, this.#view.state);
    this.#states.delete(name);
    this.name = name;
    this.#view.setState(state);
    this.#listener.switched();
  }

  /** @param {string} name A file other than the one on show. */
  remove(name) {
    this.#states.delete(name);
  }

  focus() {
    this.#view.focus();
  }

  /**
   * Puts the cursor on a line.
   * @param {string} name
   * @param {number} number
   */
  goTo(name, number) {
    this.show(name);
    const line = lineAt(this.#view.state.doc, number);
    this.#view.dispatch({
      selection: { anchor: line.from + line.text.search(/\S|$/) },
      effects: EditorView.scrollIntoView(line.from, { y: "center" }),
    });
  }

  /**
   * Lights the running line, or none.
   * @param {string | null} name
   * @param {number | null} number
   */
  light(name, number) {
    for (const each of this.#names()) {
      this.#change(each, { effects: RUNNING.effect.of(each === name && number ? [number] : []) });
    }
    // Somebody who has turned to the maze is not taken away from it.
    if (!name || !number || !languageOf(this.name)) return;
    this.show(name);
    const { from } = lineAt(this.#view.state.doc, number);
    this.#view.dispatch({ effects: EditorView.scrollIntoView(from, { yMargin: 40 }) });
  }

  /** @param {Problem[]} problems */
  mark(problems) {
    for (const name of this.#names()) {
      const state = /** @type {EditorState} */ (this.#stateOf(name));
      const own = problems.filter((problem) => problem.file === name);
      const diagnostics = own.map(({ line, reason }) => {
        const { from, to, text } = lineAt(state.doc, line ?? 1);
        const severity = /** @type {const} */ ("error");
        return { from: from + text.search(/\S|$/), to, severity, message: reason };
      });
      const lines = own.map((problem) => problem.line ?? 1);
      this.#change(name, setDiagnostics(state, diagnostics), { effects: FAULTY.effect.of(lines) });
    }
  }

  #names() {
    return [this.name, ...this.#states.keys()];
  }

  /** @param {string} name */
  #stateOf(name) {
    return name === this.name ? this.#view.state : this.#states.get(name);
  }

  /**
   * @param {string} name
   * @param {import("@codemirror/state").TransactionSpec[]} changes
   */
  #change(name, ...changes) {
    const hidden = this.#states.get(name);
    if (hidden) this.#states.set(name, hidden.update(...changes).state);
    else this.#view.dispatch(...changes);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  #newState(name, text) {
    const language = languageOf(name);
    return EditorState.create({
      doc: text,
      extensions: [
        USUAL,
        language === "python" ? python() : language ? cpp() : [],
        EditorView.contentAttributes.of({ "aria-label": name, "aria-describedby": "code-keys" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) this.#listener.edited(name, state.doc.toString());
        }),
      ],
    });
  }
}
