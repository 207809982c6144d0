// What the panel asks of the game. `src/game/platform/tab/code_panel.rs` reads it.

/** @import { Page } from "../../site/code.js" */
/** @import { Run } from "../protocol.js" */

/**
 * Where the program on the board stands.
 * @typedef {{ search: number | null, step: number, file: string | null, line: number | null }} Position
 */

export class Board {
  /** @type {Position} */
  position = { search: null, step: 0, file: null, line: null };

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {boolean} isOpen */
  standBesidePanel(isOpen) {
    this.#ask({ beside: isOpen });
  }

  /** @param {string} text */
  showMaze(text) {
    this.#ask({ maze: text });
  }

  /**
   * @param {string} name
   * @param {Run} run
   * @param {number} search
   * @param {number | null} step The step to pause at. Without one, the run plays.
   */
  showRun(name, { trace }, search, step) {
    this.#ask({ run: { name, trace, search, step } });
  }

  /** @param {object} request */
  #ask(request) {
    this.page.deliver({ kind: "board", text: JSON.stringify(request) });
  }
}
