// A student's program with its assignment, and what its files' names say about it.

/** @import { Files, Task } from "../protocol.js" */

/**
 * @typedef {object} Program
 * @property {string} title
 * @property {string} brief The assignment's instructions.
 * @property {Task} task
 * @property {Files} files They always include the maze.
 */

export const MAZE = "maze.txt";
export const MOST_FILES = 40;
export const LONGEST_FILE = 2 ** 20;

/** The version of a program in storage and in a link. */
const VERSION = 1;

const LANGUAGES = /** @type {const} */ ([
  ["python", /\.py$/i],
  ["cpp", /\.(c|cc|cpp|cxx|h|hpp)$/i],
  ["java", /\.java$/i],
]);

/** @param {string} name */
export const languageOf = (name) => LANGUAGES.find(([, ending]) => ending.test(name))?.[0];

/** @param {Files} files */
export const sourcesIn = (files) => Object.keys(files).filter(languageOf);

/** @param {string} name */
export const isFileName = (name) => /^[\p{L}\p{N}][\p{L}\p{N}_ .()+-]{0,60}\.\w{1,5}$/u.test(name);

/**
 * The name that a source should have, if its text leaves no doubt of its language.
 * @param {string} text
 */
export function nameFor(text) {
  if (/^\s*#\s*include\s*[<"]/m.test(text)) {
    const isCpp = /#\s*include\s*<[\w/+]+>|\bstd\b|\bclass\s+\w+\s*[{:]/.test(text);
    return isCpp || !/\b(malloc|typedef\s+struct)\b/.test(text) ? "solver.cpp" : "solver.c";
  }
  if (/^\s*(import java\.|public\s+(final\s+)?class\s)/m.test(text)) return "Solver.java";
  if (/^\s*(def \w+\(.*:|(while|for) [^(].*:\s*$|from \w+ import )/m.test(text)) return "solver.py";
  return undefined;
}

/** @param {Program} program */
export const toJson = (program) => JSON.stringify({ version: VERSION, ...program });

/**
 * Reads a program from a link or from storage. The error says what is wrong with it.
 * @param {string} json
 * @returns {Program}
 */
export function fromJson(json) {
  const { version, title, brief, task, files } = JSON.parse(json);
  if (version !== VERSION) throw new Error("it is of a version that a newer Mazescope may read");
  const entries = Object.entries(files ?? {});
  /** @param {[string, unknown]} entry */
  const isFile = ([name, text]) =>
    isFileName(name) && typeof text === "string" && text.length <= LONGEST_FILE;
  if (entries.length > MOST_FILES || !entries.every(isFile)) {
    throw new Error("its files are too many, too long or wrongly named");
  }
  const requirements = Object.entries(task ?? {}).filter(([, value]) => typeof value === "string");
  return {
    title: typeof title === "string" ? title.slice(0, 100) : "",
    brief: typeof brief === "string" ? brief.slice(0, 10_000) : "",
    task: Object.fromEntries(requirements),
    files: { ...files, [MAZE]: files?.[MAZE] ?? "" },
  };
}
