// Getting the graphics back after the browser has taken them away.
//
// The game cannot rebuild its textures, so the page loads itself again at the same view.

import { canvas } from "./elements.js";
import { deliver } from "./inbox.js";
import { stop } from "./veil.js";

/** A loss that comes sooner than this after the last would only come again. */
const LEAST_MILLISECONDS_APART = 30_000;
/** How long the game gets to make a link to its view. */
const PATIENCE_MILLISECONDS = 3_000;

/** @type {(link?: string) => void} */
let settle = () => {};

/** @param {string} link */
export const takeBookmark = (link) => settle(link);

export function regainLostGraphics() {
  canvas.addEventListener("webglcontextlost", async (event) => {
    const isRepeat = Date.now() - (history.state?.regainedAt ?? 0) < LEAST_MILLISECONDS_APART;
    if (isRepeat) return stop("The browser has taken away the graphics again.");
    stop("The browser took away the graphics. Mazescope goes on when they are back.");
    // This tells the browser that the page wants them back.
    event.preventDefault();
    const [link] = await Promise.all([bookmark(), next(canvas, "webglcontextrestored")]);
    const hasCode = document.body.classList.contains("has-code");
    history.replaceState(
      { regainedAt: Date.now() },
      "",
      link && !hasCode ? new URL(link).hash : undefined,
    );
    location.reload();
  });
}

/**
 * A link to what the game shows.
 * @returns {Promise<string | undefined>}
 */
export async function bookmark() {
  // A hidden page gets no frames.
  if (document.hidden) await next(document, "visibilitychange");
  return new Promise((resolve) => {
    settle = resolve;
    setTimeout(() => resolve(undefined), PATIENCE_MILLISECONDS);
    deliver({ kind: "bookmark", text: "" });
  });
}

/**
 * @param {EventTarget} target
 * @param {string} type
 */
const next = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
