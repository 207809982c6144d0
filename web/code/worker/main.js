// The worker in which a student's program is built, run and judged.

import "./offline.js";
import startChecker from "./checker.js";
import { loadClang } from "./clang.js";
import { answer, connect, tools } from "./host.js";
import { loadPython } from "./python.js";

/** @import { RuntimeFiles, RuntimeName, ToWorker } from "../protocol.js" */

addEventListener("message", ({ ports: [port] }) => {
  connect(port);
  /** @param {MessageEvent<ToWorker>} event */
  port.onmessage = async ({ data }) => {
    try {
      if (data.kind === "load") {
        await load(data.name, data.files);
        port.postMessage({ kind: "loaded" });
      } else {
        port.postMessage({ kind: "reply", ...answer(data.files, data.job, data.task) });
      }
    } catch (error) {
      port.postMessage({ kind: "crash", why: String(error) });
    }
  };
});

/**
 * @param {RuntimeName} name
 * @param {RuntimeFiles} files
 */
async function load(name, files) {
  if (name === "checker") {
    await startChecker({ module_or_path: files["checker_bg.wasm"] });
  } else {
    const loaded = await (name === "python" ? loadPython(files) : loadClang(files));
    for (const [command, tool] of Object.entries(loaded)) tools.set(command, tool);
  }
}
