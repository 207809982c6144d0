// Finding the lines of a C or C++ program that were running when it went wrong.

import { runLlvm } from "./llvm.js";

/** @import { Process } from "./process.js" */

const CODE_SECTION = 10;

// A fault deep inside the library must still show the student's own call.
Reflect.set(Error, "stackTraceLimit", 50);

/**
 * The file and line of each call that led to an error, the innermost first. A browser whose stacks
 * have no addresses gives no lines.
 * @param {Error} error
 * @param {Uint8Array} program
 * @param {Process} process
 */
export function linesOf(error, program, process) {
  // The calls of the checker come further down, after some of JavaScript.
  const calls = /(^.*wasm-function\[\d+\]:0x.*\n?)+/m.exec(error.stack ?? "")?.[0] ?? "";
  const offsets = new Set(Array.from(calls.matchAll(/\]:(0x[0-9a-f]+)/g), (it) => Number(it[1])));
  if (offsets.size === 0) return "";
  // A browser counts from the beginning of the file, and the table of lines from that of the code.
  const start = startOfCode(program);
  const addresses = [...offsets].map((offset) => String(offset - start));
  const command = ["symbolizer", "--obj=program", "--functions=none", ...addresses];
  return runLlvm(process, command, new Map([["program", program]])).said.replaceAll(/\n+/g, "\n");
}

/**
 * After 8 bytes, a module is a row of sections. Each has a byte for its kind, and then its size.
 * @param {Uint8Array} module
 */
function startOfCode(module) {
  let offset = 8;
  while (offset < module.length) {
    const kind = module[offset++];
    // The size comes 7 bits at a time, the lowest first. The top bit says that more follow.
    let size = 0;
    let byte = 128;
    for (let shift = 0; byte >= 128; shift += 7) {
      byte = module[offset++];
      size += (byte % 128) * 2 ** shift;
    }
    if (kind === CODE_SECTION) break;
    offset += size;
  }
  return offset;
}
