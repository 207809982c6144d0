// What covers the game while it loads, and after it has stopped.

import { areEditsUnkept } from "./edits.js";
import { canvas, element, isFramed, site } from "./elements.js";

const veil = element("veil", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const message = element("message", HTMLElement);

let hasStopped = false;

/**
 * @param {string} words
 * @param {number} share From 0 to 1.
 */
export function showProgress(words, share) {
  if (hasStopped) return;
  progress.value = share;
  if (message.textContent !== words) message.textContent = words;
}

export function lift() {
  if (veil.hidden || hasStopped) return;
  veil.hidden = true;
  message.textContent = "";
  // In a frame, taking the focus would scroll the page around it.
  if (!isFramed && document.activeElement === document.body) canvas.focus();
}

/**
 * Only the first reason is shown, because the others follow from it.
 * @param {string} words
 * @param {string} detail
 */
export function stop(words, detail = "") {
  if (hasStopped) return;
  hasStopped = true;
  veil.hidden = false;
  progress.hidden = true;
  element("play-area", HTMLElement).inert = true;
  message.textContent = words;
  element("detail", HTMLElement).textContent = detail.slice(0, 400);
  element("ways-on", HTMLElement).hidden = false;
  element("reload", HTMLElement).onclick = () => location.reload();
  const afresh = element("afresh", HTMLAnchorElement);
  afresh.href = site();
  afresh.hidden = location.hash === "";
}

/** @param {string} why */
export function crash(why) {
  const news = areEditsUnkept()
    ? "Your unsaved edits could not be kept."
    : "Reload to go on with all that this browser has stored.";
  stop(`Mazescope has stopped. ${news}`, why);
}
