// LLVM's tools, which are one WebAssembly command, with the headers and libraries in `/usr`.

import { End, Output, Unsupported } from "./process.js";
import allHeaders from "./runtime/bits/stdc++.h";
import sanitiser from "./runtime/sanitiser.c";
import system from "./runtime/system.c";
import { untar } from "./tar.js";
import { filesOf, folderOf, instantiate } from "./wasi.js";

/** @import { Directory } from "@bjorn3/browser_wasi_shim" */
/** @import { RuntimeFiles } from "../protocol.js" */
/** @import { Process } from "./process.js" */

const OWN_FILES = {
  "include/c++/v1/bits/stdc++.h": allHeaders,
  "mazescope/sanitiser.c": sanitiser,
  "mazescope/system.c": system,
};

/** @type {WebAssembly.Module} */
let llvm;
/** @type {Directory} */
let usr;

/** @param {RuntimeFiles} files */
export async function loadLlvm(files) {
  llvm = await WebAssembly.compile(files["llvm.core.wasm"]);
  const contents = untar(files["llvm-resources.tar"]);
  for (const [path, text] of Object.entries(OWN_FILES)) {
    contents.set(path, new TextEncoder().encode(text));
  }
  usr = folderOf(contents, { isShared: true });
}

/**
 * Runs one of LLVM's tools in a folder, and returns its status, what it printed and its files.
 * @param {Process} process
 * @param {string[]} command
 * @param {Map<string, Uint8Array>} contents
 */
export function runLlvm(process, command, contents) {
  const out = new Output();
  const folder = folderOf(contents);
  const folders = { "/": folder, "/usr": usr, "/tmp": folderOf(new Map()) };
  const instance = instantiate(llvm, process, { words: ["llvm", ...command], folders, out });
  let status = 0;
  try {
    /** @type {Function} */ (instance.exports._start)();
  } catch (thrown) {
    if (!(thrown instanceof End))
      throw new Unsupported("It is too much for the browser's compiler.");
    if (thrown.ending !== "exited") throw thrown;
    status = thrown.status;
  }
  return { status, said: out.text, files: filesOf(folder) };
}
