// Fetching the game and starting it.

import { listenForCode } from "./code.js";
import { guardEdits } from "./edits.js";
import { canvas } from "./elements.js";
import { regainLostGraphics } from "./graphics.js";
import { listenForDeliveries } from "./inbox.js";
import { shareInput } from "./input.js";
import start from "./mazescope.js";
import { claimFolders } from "./storage.js";
import { XzReadableStream } from "./unpack.js";
import { crash, showProgress, stop } from "./veil.js";

/** A module that holds only the type of a function which takes a SIMD vector. */
const NEEDS_SIMD = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0);

/** @param {number} bytes The size of the packed game, which not every host tells. */
export async function load(bytes) {
  if (typeof WebAssembly !== "object") {
    return stop("Mazescope needs WebAssembly, which this browser lacks or has switched off.");
  }
  if (!WebAssembly.validate(NEEDS_SIMD)) {
    return stop(
      "Mazescope needs WebAssembly with SIMD, which this browser lacks. Try a newer one.",
    );
  }
  if (!hasWebGl2()) {
    return stop(
      "Mazescope needs WebGL2, which this browser lacks or has switched off. " +
        "Switch on graphics acceleration in its settings, or try another browser.",
    );
  }
  let game;
  try {
    game = await compiled(bytes);
  } catch (error) {
    return stop("The game could not be loaded. Check the connection, and reload.", String(error));
  }
  showProgress("Starting…", 1);
  await Promise.all([claimFolders(), distrustFalsePixels()]);
  shareInput();
  listenForDeliveries();
  listenForCode();
  watchForCrashes();
  regainLostGraphics();
  guardEdits();
  await start({ module_or_path: game }).catch((error) => crash(String(error)));
}

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/**
 * Where Chromium plays a phone, its count of a box's pixels ignores the pixel ratio. Without that
 * count the game multiplies for itself, which elsewhere could be a pixel out and blur the walls.
 */
async function distrustFalsePixels() {
  /** @type {ResizeObserverEntry} */
  const entry = await new Promise((tell) => {
    const observer = new ResizeObserver(([entry]) => {
      observer.disconnect();
      tell(entry);
    });
    observer.observe(canvas);
  });
  const counted = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(counted - entry.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

/**
 * Downloads, unpacks and compiles the game, all three at once.
 * @param {number} bytes
 */
async function compiled(bytes) {
  showProgress("Loading…", 0);
  const response = await fetch(new URL("mazescope-wasm.bin", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
  let received = 0;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, onward) {
      received += chunk.length;
      showProgress("Loading…", received / bytes);
      onward.enqueue(chunk);
    },
  });
  const unpacked = new XzReadableStream(response.body.pipeThrough(counter));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(unpacked, { headers }));
}

function watchForCrashes() {
  // A browser's extensions raise errors too, and those stop nothing.
  const ownFolder = new URL(".", import.meta.url).href;
  /** @param {unknown} error */
  const report = (error) => {
    const isOwn = error instanceof Error && error.stack?.includes(ownFolder);
    if (isOwn || error instanceof WebAssembly.RuntimeError) crash(String(error));
  };
  addEventListener("error", (event) => report(event.error));
  addEventListener("unhandledrejection", (event) => report(event.reason));
}
