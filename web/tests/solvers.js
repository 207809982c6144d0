// Students' programs for the tests of the Code mode.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./stage.js";

/** @param {string} path */
export const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** @param {string} folder */
export const filesIn = (folder) =>
  Object.fromEntries(readdirSync(join(ROOT, folder)).map((it) => [it, read(`${folder}/${it}`)]));

export const MAZE = read("starters/cpp/maze.txt");

/**
 * The starter of the lesson with its four steps written, and the same with its test of the bounds
 * left out.
 * @param {"python" | "cpp"} language
 */
export function lesson(language) {
  const name = language === "python" ? "solver.py" : "solver.cpp";
  const steps = read(`tests/programs/finished/${language}.txt`).split("---\n");
  const starter = read(`starters/${language}/${name}`);
  const right = starter.replaceAll(/.*Step (\d):.*\n/g, (line, nth) => line + steps[nth - 1]);
  return { name, right, faulty: right.replace(/.*row < 0.*\n/, "") };
}

/**
 * The number of the first line that holds some words.
 * @param {string} text
 * @param {string} words
 */
export const lineOf = (text, words) => text.split("\n").findIndex((it) => it.includes(words)) + 1;
