// All that the game asks of the page. `src/game/platform/browser/page.rs` declares the same.

import { isCodeLink } from "./code.js";
import { element, isFramed, site } from "./elements.js";
import { deliver } from "./inbox.js";

export { openCode, showPosition } from "./code.js";
export { showControls } from "./controls.js";
export { download } from "./download.js";
export { isStorageBorrowed, noteEdits, noteKept } from "./edits.js";
export { takeBookmark } from "./graphics.js";
export { askForClipboard, nextDelivery, onDelivery, pickFile } from "./inbox.js";
export { abandonedFolders, forget, keysIn, ownFolder, store, stored } from "./storage.js";
export { crash } from "./veil.js";
export { narrate } from "./voice.js";

/** Of a link to the Code mode, the game gets only the theme. */
export function address() {
  if (!isCodeLink(location.href)) return location.href;
  return `${site()}#${/\btheme=[\w-]+/.exec(location.hash)?.[0] ?? ""}`;
}

/** @param {string} link */
export function showAddress(link) {
  // A frame keeps the address that its page gave it, and so does the Code mode.
  if (!isFramed && !isCodeLink(location.href)) history.replaceState(null, "", new URL(link).hash);
}

/** @param {string} query */
export const mediaMatches = (query) => matchMedia(query).matches;

/**
 * @param {string} name
 * @param {string} shown
 */
export const askFor = (name, shown) => prompt(name, shown);

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    deliver({ kind: "copied", text: "" });
  } catch {
    deliver({ kind: "not-copied", text: "The browser would not copy it to the clipboard." });
    prompt("The browser would not copy this. Please copy it from here.", text);
  }
}

/**
 * @param {string} backdrop
 * @param {string} text
 */
export function dress(backdrop, text) {
  document.documentElement.style.setProperty("--backdrop", backdrop);
  document.documentElement.style.setProperty("--text", text);
  document.body.classList.toggle("is-light", backdrop === "rgb(255 255 255)");
}

/**
 * @param {boolean} linksToWhole
 * @param {boolean} yieldsScrolling
 */
export function embed(linksToWhole, yieldsScrolling) {
  document.body.classList.toggle("yields-scrolling", yieldsScrolling);
  const whole = element("whole", HTMLAnchorElement);
  whole.hidden = !linksToWhole;
  if (linksToWhole) {
    const fields = location.hash.slice(1).split("&");
    whole.href = `${site()}#${fields.filter((field) => !/^(amp;)?embed(=|$)/.test(field)).join("&")}`;
  }
}
