// Run, Test and Stop, and showing what comes of them in the panel and on the board.

import { INSTALLED } from "../protocol.js";
import { button, fill, make } from "./dom.js";
import { MazeChoice } from "./maze-choice.js";
import { MAZE, languageOf, sourcesIn } from "./program.js";
import { errorsIn, faultsOf, message, reportOf, runOf } from "./results.js";
import { hasRuntime } from "./runtimes.js";
import { Sandbox, Stopped } from "./sandbox.js";

/** @import { Board, Position } from "./board.js" */
/** @import { Child } from "./dom.js" */
/** @import { Place } from "./links.js" */
/** @import { Ways } from "./results.js" */
/** @import { Workspace } from "./workspace.js" */
/** @import { Files, Job, Problem, Reply, Report, Run, RuntimeName } from "../protocol.js" */

const LEFT_OUT = `This site was built without Python and Clang, so it cannot run a program. ${INSTALLED}`;

export class Runner {
  runButton = button("Run", () => this.run(), {
    icon: "run",
    style: "primary",
    tip: "Watch it search this maze (Ctrl+Enter)",
  });
  testButton = button("Test", () => this.test(), {
    icon: "test",
    tip: "Try it on many mazes (Ctrl+Shift+Enter)",
  });
  stopButton = button("Stop", () => this.stop(), { icon: "stop", style: "danger" });
  status = make("p", { class: "status", role: "status" });
  progress = make("progress", { max: "1", "aria-label": "Progress" });
  results = make("div", {
    class: "results",
    role: "region",
    "aria-label": "Result",
    tabindex: "0",
  });
  mazes = new MazeChoice({
    chosen: () => this.showMaze(),
    wanted: (name, from) => this.#makeMaze(name, from),
  });
  /** Where a link's run is to pause, the first time that it is run. @type {Place | undefined} */
  #linkedPlace;
  /** The files that the latest result came from. @type {Files | undefined} */
  #filesOfResult;
  #isRunOnBoard = false;
  /** The file and the line that are lit. */
  #lit = "";
  #isBusy = false;
  #sandbox = new Sandbox();
  #workspace;
  #board;
  #revealBoard;

  /** @type {Ways} */
  #ways = {
    goToLine: (problem) => {
      this.#goTo(problem);
      this.#workspace.editor.focus();
    },
    play: (run, search, step) => this.#play(run, search, step),
  };

  /**
   * @param {Workspace} workspace
   * @param {Board} board
   * @param {() => void} revealBoard On a phone, the board may be behind the editor.
   */
  constructor(workspace, board, revealBoard) {
    this.#workspace = workspace;
    this.#board = board;
    this.#revealBoard = revealBoard;
    this.#setBusy(false);
  }

  /** Forgets the last program. */
  reset() {
    this.stop();
    this.#linkedPlace = undefined;
    this.mazes.chooseOwn();
    this.showMaze();
    this.show(hasRuntime("checker") ? [] : message("unclear", "Nothing can run here.", LEFT_OUT));
  }

  /** @param {Place} place */
  awaitRunAt(place) {
    this.#linkedPlace = place;
    if (place.maze) this.mazes.choose("the link's maze", place.maze);
    this.showMaze();
    const words = `Read the code first. Then press Run, and it pauses at step ${place.step}.`;
    this.show(message("unclear", "This code came in a link.", words));
  }

  /** Where the run on the board stands, if it is a run of the files as they are now. */
  get place() {
    const { search, step } = this.#board.position;
    if (search === null || !this.#isBoardCurrent()) return undefined;
    return { search, step, maze: this.mazes.text };
  }

  showMaze() {
    this.#isRunOnBoard = false;
    this.#board.showMaze(this.mazes.text ?? this.#workspace.program.files[MAZE]);
  }

  /** @param {Position} position */
  showPosition(position) {
    this.#board.position = position;
    const { file, line } = this.#isBoardCurrent() ? position : { file: null, line: null };
    if (this.#lit === `${file}:${line}`) return;
    this.#lit = `${file}:${line}`;
    this.#workspace.editor.light(file, line);
  }

  /** @param {Child[]} contents */
  show(contents) {
    fill(this.results, ...contents);
    this.results.scrollTop = 0;
    // A screen reader hears the heading, and finds the rest in the region.
    this.status.textContent = this.results.querySelector("h2")?.textContent ?? "";
  }

  run() {
    return this.#askAboutProgram({ kind: "run", maze: this.mazes.text });
  }

  test() {
    return this.#askAboutProgram({ kind: "test" });
  }

  stop() {
    if (this.#isBusy) this.#sandbox.stop();
  }

  #isResultCurrent() {
    return this.#filesOfResult === this.#workspace.program.files;
  }

  #isBoardCurrent() {
    return this.#isRunOnBoard && this.#isResultCurrent();
  }

  /** @param {Job} job */
  async #askAboutProgram(job) {
    if (this.#isBusy) return;
    const workspace = this.#workspace;
    workspace.matchNameToLanguage();
    workspace.editor.mark([]);
    const languages = sourcesIn(workspace.program.files).map(languageOf);
    if (languages.includes("java")) {
      return this.show(message("unclear", "Java cannot run in a browser.", INSTALLED));
    }
    /** @type {RuntimeName[]} */
    const runtimes = [];
    if (languages.includes("python")) runtimes.push("python");
    if (languages.includes("cpp")) runtimes.push("clang");
    const { files } = workspace.program;
    const reply = await this.#ask(job, runtimes);
    if (!reply) return;
    this.#filesOfResult = files;
    if (reply.kind === "errors") {
      this.show(errorsIn(reply.errors, this.#ways));
      this.#mark(reply.errors);
      this.showMaze();
    } else if (reply.kind === "run") {
      this.#showRun(reply.run);
    } else if (reply.kind === "report") {
      this.#showReport(reply.report);
    }
  }

  /**
   * @param {string} name
   * @param {{ seed: number } | { link: string }} from
   */
  async #makeMaze(name, from) {
    const reply = await this.#ask({ kind: "maze", from }, []);
    if (reply?.kind !== "maze") return;
    this.mazes.choose(name, reply.text);
    this.showMaze();
    this.show([]);
    this.#revealBoard();
  }

  /**
   * The worker's reply. If there is none, or it is a refusal, the panel says why.
   * @param {Job} job
   * @param {RuntimeName[]} runtimes
   * @returns {Promise<Reply | void>}
   */
  async #ask(job, runtimes) {
    if (!hasRuntime("checker"))
      return this.show(message("unclear", "Nothing can run here.", LEFT_OUT));
    const { id, program } = this.#workspace;
    this.#setBusy(true);
    try {
      const request = { files: program.files, task: program.task, job };
      const reply = await this.#sandbox.ask(request, ["checker", ...runtimes], (words, share) => {
        if (this.status.textContent !== words) this.status.textContent = words;
        if (share === undefined) this.progress.removeAttribute("value");
        else this.progress.value = share;
      });
      if (reply.kind !== "refusal") return reply;
      this.show(message("unclear", "That could not be done here.", reply.reason));
    } catch (error) {
      if (id !== this.#workspace.id) return;
      const why = `${String(error).slice(0, 300)}. Check the connection, and try again.`;
      if (error instanceof Stopped)
        this.show(message("unclear", "Stopped.", "Your code is as you left it."));
      else this.show(message("unclear", "Mazescope could not run it.", why));
    } finally {
      this.#setBusy(false);
    }
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.#isBusy = isBusy;
    const buttons = [this.runButton, this.testButton, this.stopButton];
    const hadFocus = buttons.some((it) => it === document.activeElement);
    this.runButton.hidden = isBusy;
    this.stopButton.hidden = !isBusy;
    this.testButton.disabled = isBusy;
    this.mazes.element.disabled = isBusy;
    this.progress.hidden = !isBusy;
    this.status.classList.toggle("unseen", !isBusy);
    this.results.classList.toggle("stale", isBusy);
    if (hadFocus) (isBusy ? this.stopButton : this.runButton).focus();
  }

  /** @param {Run} run */
  #showRun(run) {
    this.show(runOf(run, this.#ways));
    this.#mark(faultsOf(run));
    const place = this.#linkedPlace;
    this.#linkedPlace = undefined;
    const faulty = run.searches.findIndex((search) => search.fault);
    if (run.searches.length === 0) this.showMaze();
    else this.#play(run, place?.search ?? Math.max(0, faulty), place?.step ?? null);
  }

  /** @param {Report} report */
  #showReport(report) {
    this.show(reportOf(report, this.#ways));
    const failure = report.smallest;
    if (!failure) {
      // A failure that has been mended is no longer the maze of interest.
      this.mazes.chooseOwn();
      return this.showMaze();
    }
    this.mazes.choose(`the ${failure.size} maze from Test`, failure.maze);
    const { run } = failure;
    if (run) this.#mark(faultsOf(run));
    if (!run?.searches.length) return this.showMaze();
    const search = Math.max(
      0,
      run.searches.findIndex((it) => it.fault),
    );
    this.#play(run, search, run.searches[search].faultStep);
  }

  /** @type {Ways["play"]} */
  #play(run, search, step) {
    const name = sourcesIn(this.#workspace.program.files)[0];
    this.#isRunOnBoard = true;
    this.#lit = "";
    if (!languageOf(this.#workspace.editor.name)) this.#workspace.editor.show(name);
    this.#board.showRun(name, run, search, step);
    this.#revealBoard();
  }

  /**
   * Marks the problems on their lines, unless those have changed meanwhile.
   * @param {Problem[]} problems
   */
  #mark(problems) {
    if (!this.#isResultCurrent()) return;
    this.#workspace.editor.mark(problems);
    if (problems.length > 0) this.#goTo(problems[0]);
  }

  /** @param {Problem} problem */
  #goTo({ file, line }) {
    if (file && line) this.#workspace.editor.goTo(file, line);
  }
}
