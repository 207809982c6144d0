// All that the checker asks of the worker. `src/marking/running/browser/host.rs` and
// `src/checker/worker.rs` declare the same.

import { INSTALLED } from "../protocol.js";
import { replaceContents } from "./disk.js";
import { End, Process, Unsupported } from "./process.js";

export { filesIn, readFile, remove, writeFile } from "./disk.js";

/** @import { Files, FromWorker, Job, Reply, Task } from "../protocol.js" */
/** @import { Command, Tool } from "./process.js" */

const PROJECT = "/project";

/** What runs each command, by its first word. A program that was built is `program`. @type {Map<string, Tool>} */
export const tools = new Map();

/** @type {(message: FromWorker) => void} */
let tell = () => {};
/** @type {(request: string) => string} */
let askChecker;
/** Why the program of this request cannot run in a browser, once that has shown. */
let obstacle = "";
/** Memory that WebAssembly has taken is given back only when the worker ends. */
let isWornOut = false;

/** @param {MessagePort} port */
export function connect(port) {
  tell = (message) => port.postMessage(message);
}

/** @param {(request: string) => string} checker */
export function onRequest(checker) {
  askChecker = checker;
}

/**
 * @param {Files} files
 * @param {Job} job
 * @param {Task} task
 * @returns {{ reply: Reply, isWornOut: boolean }}
 */
export function answer(files, job, task) {
  const contents = new Map();
  for (const [name, text] of Object.entries(files)) {
    contents.set(name, new TextEncoder().encode(text));
  }
  replaceContents(PROJECT, contents);
  obstacle = "";
  const reply = JSON.parse(askChecker(JSON.stringify({ folder: PROJECT, job, task })));
  // A verdict on a program that could not run to its end would be a guess.
  if (obstacle)
    return { reply: { kind: "refusal", reason: `${obstacle} ${INSTALLED}` }, isWornOut };
  return { reply, isWornOut };
}

/** @param {string} name */
export const hasTool = (name) => tools.has(name);

/**
 * @param {string} json
 * @param {Uint8Array} input
 */
export function run(json, input) {
  /** @type {Command} */
  const command = JSON.parse(json);
  const name = command.words[0].split("/").at(-1) ?? "";
  const tool = tools.get(name);
  if (!tool || obstacle) return undefined;
  tell({ kind: "process", isCompiler: name.startsWith("clang"), seconds: command.seconds });
  const process = new Process(command, input.slice());
  const end = endOf(tool, process);
  tell({ kind: "process-ended" });
  if (!end) return undefined;
  isWornOut ||= end.ending === "out-of-memory";
  const { out, err, seconds, bytesRead, printedByHalfTime } = process;
  return { ...end, out: out.bytes, err: err.bytes, seconds, bytesRead, printedByHalfTime };
}

/**
 * @param {Tool} tool
 * @param {Process} process
 */
function endOf(tool, process) {
  try {
    return tool(process);
  } catch (thrown) {
    if (thrown instanceof End) return thrown;
    if (!(thrown instanceof Unsupported)) throw thrown;
    obstacle = thrown.message;
    return undefined;
  }
}

/**
 * @param {number} done
 * @param {number} total
 */
export const showProgress = (done, total) => tell({ kind: "progress", done, total });

/** @param {string} why */
export const crash = (why) => tell({ kind: "crash", why });
