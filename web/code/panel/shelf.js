// The programs that this browser keeps. Each starter and each link has its own, so opening one
// never replaces the work on another.

import { fromJson, toJson } from "./program.js";

/** @import { Page } from "../../site/code.js" */
/** @import { Program } from "./program.js" */

const FOLDER = "mazescope/code/programs";
const LATEST = "mazescope/code/latest";

export class Shelf {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} id */
  keyOf(id) {
    return `${FOLDER}/${id}`;
  }

  /**
   * One that is damaged or newer counts as missing.
   * @param {string} id
   */
  get(id) {
    try {
      return fromJson(this.page.stored(this.keyOf(id)) ?? "");
    } catch {
      return undefined;
    }
  }

  /**
   * Tells whether there was room.
   * @param {string} id
   * @param {Program} program
   */
  put(id, program) {
    this.latest = id;
    return this.page.store(this.keyOf(id), toJson(program));
  }

  /** @param {string} id */
  remove(id) {
    this.page.forget(this.keyOf(id));
  }

  ids() {
    return this.page.keysIn(FOLDER).map((key) => key.slice(FOLDER.length + 1));
  }

  get latest() {
    return this.page.stored(LATEST) ?? "";
  }

  set latest(id) {
    this.page.store(LATEST, id);
  }
}
