// Running a program that Clang has built, and reporting its crash as a real machine would.

import { linesOf } from "./call-stack.js";
import { contentsOf, readFile, replaceContents } from "./disk.js";
import { End, Unsupported } from "./process.js";
import { filesOf, folderOf, instantiate } from "./wasi.js";

/** @import { Ending, Process } from "./process.js" */

/** The sanitiser's name for each fault that the browser finds. @type {[RegExp, string, Ending][]} */
const TRAPS = [
  [/call stack|recursion/i, "stack-overflow", "segfault"],
  [/by zero|overflow|unrepresentable/i, "FPE", "arithmetic"],
  [/unreachable/i, "ABRT", "aborted"],
  [/./, "SEGV", "segfault"],
];

const THROWN = /after throwing an instance|thrown in -fno-exceptions mode/;

/** The latest program, which a test runs many times. @type {{ bytes: Uint8Array, module: WebAssembly.Module } | undefined} */
let latest;

/** A fault that `sanitiser.c` has found, and after which the program cannot go on. */
class Fault extends Error {}

/** @param {Process} process */
export function runProgram(process) {
  const { folder, words, variables } = process.command;
  const path = words[0].startsWith("/") ? words[0] : `${folder}/${words[0]}`;
  const bytes = readFile(path) ?? new Uint8Array();
  const contents = contentsOf(folder);
  const root = folderOf(new Map([...contents].filter(([, it]) => it !== bytes)));

  /** Prints a report in the sanitiser's words, if the program is being watched. */
  const report = (/** @type {string} */ kind, /** @type {Error} */ error) => {
    const noteInLog = /** @type {Function | undefined} */ (instance.exports.__asan_on_error);
    if (!noteInLog) return false;
    try {
      noteInLog();
    } catch {
      // The program has written over its own log. What was logged before that is still there.
    }
    const lines = process.offTheClock(() => linesOf(error, bytes, process));
    process.err.print(`ERROR: AddressSanitizer: ${kind}\n${lines}\n`);
    return true;
  };
  const mazescope = {
    check_limits: () => process.check(),
    out_of_memory() {
      throw new End("out-of-memory");
    },
    /** @type {(name: number, isFatal: number) => void} */
    report(name, isFatal) {
      const kind = textAt(name, instance);
      if (isFatal) throw new Fault(kind);
      report(kind, new Error());
    },
  };
  // The program sees its folder as the root.
  const inside = Object.entries(variables).map(([name, value]) => [
    name,
    value.replace(folder, ""),
  ]);
  /** @type {WebAssembly.Instance} */
  const instance = process.offTheClock(() =>
    instantiate(compiled(bytes), process, {
      words,
      folders: { "/": root },
      variables: Object.fromEntries(inside),
      imports: { mazescope },
    }),
  );

  try {
    /** @type {Function} */ (instance.exports._start)();
    return new End("exited");
  } catch (thrown) {
    if (thrown instanceof End) return thrown;
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    if (THROWN.test(process.err.text) && catches(contents)) {
      throw new Unsupported("It throws a C++ exception and catches it, which cannot be done here.");
    }
    const [, kind, ending] = TRAPS.find(([sign]) => sign.test(String(error))) ?? TRAPS[3];
    const isOwn = error instanceof Fault;
    if (!report(isOwn ? error.message : kind, error)) return new End(isOwn ? "segfault" : ending);
    process.err.print("ABORTING\n");
    return new End("exited", 1);
  } finally {
    const kept = [...contents].filter(([, it]) => it === bytes);
    replaceContents(folder, new Map([...filesOf(root), ...kept]));
  }
}

/** @param {Uint8Array} bytes */
function compiled(bytes) {
  if (latest?.bytes !== bytes) {
    latest = { bytes, module: new WebAssembly.Module(/** @type {BufferSource} */ (bytes)) };
  }
  return latest.module;
}

/**
 * Whether any of the student's sources has a `catch`.
 * @param {Map<string, Uint8Array>} contents
 */
function catches(contents) {
  const own = [...contents].filter(([name]) => !name.startsWith("_mazescope/"));
  return own.some(([, bytes]) => /\bcatch\s*\(/.test(new TextDecoder().decode(bytes)));
}

/**
 * @param {number} address
 * @param {WebAssembly.Instance} instance
 */
function textAt(address, instance) {
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  return new TextDecoder().decode(new Uint8Array(memory.buffer, address, 32)).split("\0")[0];
}
