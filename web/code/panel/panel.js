// The Code mode: an editor beside the board, with Run and Test.

import { Board } from "./board.js";
import { choosePrograms, editTask, share } from "./dialogs.js";
import { button, make } from "./dom.js";
import { readFiles } from "./files.js";
import { readLink } from "./links.js";
import { MAZE, nameFor } from "./program.js";
import { message } from "./results.js";
import { Runner } from "./runner.js";
import { Shelf } from "./shelf.js";
import { Workspace } from "./workspace.js";

/** @import { Page } from "../../site/code.js" */
/** @import { Position } from "./board.js" */

/** What opens the panel, if that is more than a click. @typedef {{ link?: string, files?: File[], text?: string }} Arrival */

/** How long typing must rest before the board shows the maze, in milliseconds. */
const TYPING_REST = 400;

const KEYS =
  "Ctrl+Enter runs the program. Tab indents. To leave the editor, press Escape and then Tab.";

/** @param {Page} page */
export const createPanel = (page) => new Panel(page);

class Panel {
  #title = make("h1");
  #brief = make("p", { class: "brief", tabindex: "0", role: "note", "aria-label": "Instructions" });
  #warning = make("p", { class: "warning", role: "alert" });
  #picker = make("input", { type: "file", multiple: "" });
  #boardButton = button("Board", () => this.#showBoard(), { icon: "board", style: "phone-only" });
  #closeButton = button("Back to the game", () => this.#leave(), {
    icon: "close",
    style: "flat bare",
  });
  #element = make("section", { id: "code", "aria-label": "Code", hidden: "" });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #mazeTimer;
  #page;
  #shelf;
  #board;
  #workspace;
  #runner;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#shelf = new Shelf(page);
    this.#board = new Board(page);
    this.#workspace = new Workspace(this.#shelf, {
      opened: () => {
        this.#showTask();
        this.#runner.reset();
      },
      changed: (name) => this.#noteChange(name),
    });
    this.#runner = new Runner(this.#workspace, this.#board, () => this.#showBoard(true));
    this.#layOut();
    this.#showBoard(false);
    this.#picker.onchange = () => this.open({ files: [...(this.#picker.files ?? [])] });
    this.#element.onkeydown = (event) => this.#takeKey(event);
    this.#workspace.page.addEventListener("click", () => this.#showBoard(false));
    addEventListener("beforeunload", (event) => this.#workspace.isKept || event.preventDefault());
  }

  /** @param {Arrival} arrival */
  async open({ link, files, text }) {
    if (this.#element.hidden) await this.#appear(link === undefined);
    const workspace = this.#workspace;
    try {
      if (link) await this.#follow(link);
      else if (files) workspace.take(await readFiles(files));
      else if (text) workspace.take({ [nameFor(text) ?? "solver.py"]: text });
    } catch (error) {
      const title = link ? "Could not open the link." : "Could not open the files.";
      this.#runner.show(message("fail", title, error instanceof Error ? error.message : ""));
    }
    if (!link) this.#showAddress("#code");
    if (!this.#page.isFramed && matchMedia("(pointer: fine)").matches) workspace.editor.focus();
  }

  close() {
    this.#runner.stop();
    this.#element.hidden = true;
    document.body.classList.remove("has-code");
    this.#board.standBesidePanel(false);
  }

  /** @param {Position} position */
  showPosition(position) {
    if (!this.#element.hidden) this.#runner.showPosition(position);
  }

  /** @param {boolean} isFromGame */
  async #appear(isFromGame) {
    this.#runner.mazes.gameLink = isFromGame ? await this.#page.bookmark() : undefined;
    this.#element.hidden = false;
    document.body.classList.add("has-code");
    this.#board.standBesidePanel(true);
    if (this.#workspace.id) this.#runner.reset();
    else this.#workspace.open(this.#shelf.latest);
  }

  /** @param {string} link */
  async #follow(link) {
    const { id, program, place, isEmbedded } = await readLink(link);
    this.#closeButton.hidden = isEmbedded;
    if (id) this.#workspace.open(id, program);
    if (place) this.#runner.awaitRunAt(place);
    this.#showAddress(link.slice(link.indexOf("#")));
  }

  #leave() {
    this.close();
    this.#showAddress(this.#page.site());
    document.getElementById("game")?.focus();
  }

  /** @param {string} address What a reload should open. */
  #showAddress(address) {
    if (!this.#page.isFramed) history.replaceState(null, "", address);
  }

  #layOut() {
    const runner = this.#runner;
    const workspace = this.#workspace;
    /** @type {(name: string, icon: Parameters<typeof button>[2] & {}, press: () => unknown) => HTMLElement} */
    const tool = (name, options, press) => button(name, press, { ...options, style: "flat tool" });
    const header = make(
      "header",
      {},
      this.#title,
      tool("Programs", { icon: "programs", tip: "The starters, and your other work" }, () =>
        this.#choose(),
      ),
      tool("Open", { icon: "open", tip: "Open sources or a maze (Ctrl+O)" }, () =>
        this.#pickFiles(),
      ),
      tool("Download", { icon: "download", tip: "Download this file (Ctrl+S)" }, () =>
        this.#download(),
      ),
      tool("Task", { icon: "task", tip: "The instructions, and what Test requires" }, () =>
        editTask(this.#element, workspace.program, (changes) => workspace.change(changes)),
      ),
      tool("Share", { icon: "share", tip: "Copy a link to this code" }, () =>
        share(this.#element, this.#page.site().split("?")[0], workspace.program, runner.place),
      ),
      this.#closeButton,
    );
    const mazes = make(
      "label",
      {},
      make("span", { "aria-hidden": "true" }, "Maze"),
      runner.mazes.element,
    );
    const buttons = [runner.runButton, runner.stopButton, runner.testButton];
    this.#element.append(
      header,
      this.#brief,
      workspace.tabs,
      workspace.page,
      make("p", { id: "code-keys", hidden: "" }, KEYS),
      this.#warning,
      make("div", { class: "actions" }, ...buttons, mazes, this.#boardButton, runner.progress),
      runner.status,
      runner.results,
    );
    document.body.prepend(this.#element);
  }

  #choose() {
    choosePrograms(this.#element, this.#shelf, {
      open: (id) => {
        this.#workspace.open(id);
        this.#showAddress("#code");
      },
      discard: (id) => this.#workspace.discard(id),
    });
  }

  #pickFiles() {
    // Otherwise choosing the same file again would be no change.
    this.#picker.value = "";
    this.#picker.click();
  }

  #download() {
    const { name } = this.#workspace.editor;
    this.#page.download(name, new TextEncoder().encode(this.#workspace.program.files[name]));
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    if (!event.ctrlKey && !event.metaKey) return;
    if (event.key === "Enter" && event.shiftKey) this.#runner.test();
    else if (event.key === "Enter") this.#runner.run();
    else if (event.key === "s") this.#download();
    else if (event.key === "o") this.#pickFiles();
    else return;
    event.preventDefault();
  }

  #showTask() {
    const { title, brief } = this.#workspace.program;
    this.#title.textContent = title || "Code";
    this.#brief.textContent = brief;
  }

  /** @param {string} [name] The file that has changed. */
  #noteChange(name) {
    this.#showTask();
    let warning = "";
    if (!this.#workspace.isKept)
      warning = "This browser cannot keep your code. Download it before you leave.";
    else if (this.#page.isForeignFrame)
      warning = "A browser may clear what an embedded page keeps. Download your code too.";
    if (this.#warning.textContent !== warning) this.#warning.textContent = warning;
    if (name !== MAZE) return;
    clearTimeout(this.#mazeTimer);
    this.#runner.mazes.chooseOwn();
    this.#mazeTimer = setTimeout(() => this.#runner.showMaze(), TYPING_REST);
  }

  /** On a phone, the board takes most of the editor's place. */
  #showBoard(isShown = !document.body.classList.contains("shows-board")) {
    document.body.classList.toggle("shows-board", isShown);
    this.#boardButton.setAttribute("aria-pressed", String(isShown));
  }
}
