// The program that is being edited: its tabs, its editor, and keeping every change.

import { button, fill, make } from "./dom.js";
import { Editor } from "./editor.js";
import {
  LONGEST_FILE,
  MAZE,
  MOST_FILES,
  isFileName,
  languageOf,
  nameFor,
  sourcesIn,
} from "./program.js";
import { STARTERS } from "./starters.js";

/** @import { Files } from "../protocol.js" */
/** @import { Program } from "./program.js" */
/** @import { Shelf } from "./shelf.js" */

const [[FIRST_ID, FIRST_STARTER]] = STARTERS;

export class Workspace {
  id = "";
  program = FIRST_STARTER;
  /** Whether the latest change would outlast the page. */
  isKept = true;
  tabs = make("div", { class: "tabs", role: "group", "aria-label": "Files" });
  page = make("div", { class: "editor" });
  /** The programs that links have brought, as they came. @type {Map<string, Program>} */
  #originals = new Map(STARTERS);
  #shelf;
  #listener;

  /**
   * @param {Shelf} shelf
   * @param {{ opened: () => void, changed: (name?: string) => void }} listener
   */
  constructor(shelf, listener) {
    this.#shelf = shelf;
    this.#listener = listener;
    this.editor = new Editor(this.page, {
      edited: (name, text) => this.change({ files: { ...this.program.files, [name]: text } }, name),
      switched: () => this.#showTabs(),
    });
    // Otherwise a second tab would write its old text over this one's work.
    addEventListener("storage", ({ key, newValue }) => {
      if (newValue && key === shelf.keyOf(this.id)) this.open(this.id);
    });
  }

  /**
   * Opens the work that is kept under a name, or else the program as it came.
   * @param {string} id
   * @param {Program} [original]
   */
  open(id, original) {
    if (original) this.#originals.set(id, original);
    const program = this.#shelf.get(id) ?? this.#originals.get(id);
    if (!program) return void this.open(FIRST_ID);
    this.id = id;
    this.program = program;
    if (STARTERS.has(id) || this.#shelf.get(id)) this.#shelf.latest = id;
    this.editor.load(program.files);
    this.#listener.opened();
  }

  /** @param {string} id */
  discard(id) {
    this.#shelf.remove(id);
    if (id === this.id) this.open(id);
  }

  /**
   * @param {Partial<Program>} changes
   * @param {string} [name] The file that has changed.
   */
  change(changes, name) {
    this.program = { ...this.program, ...changes };
    const fits = Object.values(this.program.files).every((text) => text.length <= LONGEST_FILE);
    this.isKept = fits && this.#shelf.put(this.id, this.program);
    this.#listener.changed(name);
  }

  /**
   * Takes in files. A whole other program is opened by itself, so that this one is not lost.
   * @param {Files} files
   */
  take(files) {
    const own = this.program.files;
    const sources = sourcesIn(files);
    const isNamedHere = (/** @type {string} */ name) => {
      const stem = name.replace(/\.\w+$/, "");
      const lines = Object.values(own).flatMap((text) => text.split("\n"));
      return lines.some(
        (line) =>
          /^\s*(#\s*include|import|from)\b/.test(line) && line.split(/[\s"<>.,]+/).includes(stem),
      );
    };
    if (!sources.every(isNamedHere)) {
      // An assignment goes on with the student's own files, but a starter's instructions do not.
      const hasOwnTask = this.program.brief !== STARTERS.get(this.id)?.brief;
      const { title, brief, task } = hasOwnTask ? this.program : { title: "", brief: "", task: {} };
      const all = { ...files, [MAZE]: files[MAZE] ?? own[MAZE] };
      this.open(`files-${Date.now()}`, { title, brief, task, files: all });
      return this.change({});
    }
    if (Object.keys({ ...own, ...files }).length > MOST_FILES) {
      throw new Error(`a program can have at most ${MOST_FILES} files`);
    }
    for (const [name, text] of Object.entries(files)) {
      this.editor.put(name, text);
      this.change({ files: { ...this.program.files, [name]: text } }, name);
      this.editor.show(name);
    }
  }

  /** Renames the only source, if a program in another language has been pasted over it. */
  matchNameToLanguage() {
    const [name, ...others] = sourcesIn(this.program.files);
    const better = name && others.length === 0 && nameFor(this.program.files[name]);
    if (!better) return;
    // C++ cannot be built as C, and some C cannot be built as C++.
    const isOwnChoice = languageOf(better) === languageOf(name) && !/^solver\.c(pp)?$/.test(name);
    if (better === name || isOwnChoice) return;
    const { [name]: text, ...rest } = this.program.files;
    this.editor.put(better, text);
    this.change({ files: { [better]: text, ...rest } });
    this.editor.show(better);
    this.editor.remove(name);
  }

  #showTabs() {
    const names = Object.keys(this.program.files);
    const current = this.editor.name;
    const hadFocus = this.tabs.contains(document.activeElement);
    const tabs = names.map((name) => {
      const tab = button(name, () => this.editor.show(name), { style: "tab" });
      tab.setAttribute("aria-pressed", String(name === current));
      return tab;
    });
    const canRemove = current !== MAZE && names.length > 2;
    fill(
      this.tabs,
      ...tabs,
      button("Add a file", () => this.#add(), { icon: "add", style: "flat bare" }),
      canRemove &&
        button(`Remove ${current}`, () => this.#remove(current), {
          icon: "close",
          style: "flat bare",
        }),
    );
    if (hadFocus) tabs[names.indexOf(current)]?.focus();
  }

  #add() {
    const { files } = this.program;
    if (Object.keys(files).length >= MOST_FILES)
      return alert(`A program can have ${MOST_FILES} files.`);
    let name = prompt("The new file's name, such as Stack.h or cell.py")?.trim();
    while (name && !isFileName(name)) {
      name = prompt("A name has letters or digits, and an ending such as .h or .py", name)?.trim();
    }
    if (!name) return;
    if (!(name in files)) {
      this.editor.put(name, "");
      this.change({ files: { ...files, [name]: "" } }, name);
    }
    this.editor.show(name);
    this.editor.focus();
  }

  /** @param {string} name */
  #remove(name) {
    const { [name]: text, ...files } = this.program.files;
    if (text.trim() && !confirm(`Remove ${name}? This cannot be undone.`)) return;
    this.change({ files }, name);
    this.editor.show(Object.keys(files)[0]);
    this.editor.remove(name);
  }
}
