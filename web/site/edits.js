// Unsaved edits, and whether they would outlast the page.

import { isForeignFrame } from "./elements.js";

let hasUnsaved = false;
let isKept = true;

export const isStorageBorrowed = () => isForeignFrame;

/** @param {boolean} has */
export function noteEdits(has) {
  hasUnsaved = has;
}

/** @param {boolean} is */
export function noteKept(is) {
  isKept = is;
}

/** Whether there are edits that a reload would not bring back. */
export const areEditsUnkept = () => hasUnsaved && !isKept;

/** Has the browser ask before the page is left, if edits could be lost by that. */
export function guardEdits() {
  addEventListener("beforeunload", (event) => {
    if (areEditsUnkept() || (hasUnsaved && isForeignFrame)) event.preventDefault();
  });
}
