// What came of Run or Test, in words.

import { button, capitalised, icon, make, sentence } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @import { Failure, Problem, Report, Run, Verdict } from "../protocol.js" */

/**
 * What a result's buttons do.
 * @typedef {object} Ways
 * @property {(problem: Problem) => void} goToLine
 * @property {(run: Run, search: number, step: number | null) => void} play
 */

/** More output than this would make the page slow. */
const MOST_SHOWN = 20_000;

const CONTAINERS = new Map([
  ["stack", "acts as a stack"],
  ["queue", "acts as a queue"],
  ["priority", "acts as a priority queue"],
  ["calls", "calls itself"],
]);

/** The installed program's flags, and what stands for them here. @type {[RegExp, string][]} */
const FLAGS = [
  [/with --function/g, "under Task"],
  [/with --input/g, "under Task"],
  [/; give (one|that) with --maze/g, "; put it in maze.txt"],
  [/name one of them/g, "remove the others"],
  [/\/project/g, "the editor"],
];

/** @param {string} text */
function reworded(text) {
  const plain = FLAGS.reduce((text, [flag, words]) => text.replace(flag, words), text);
  const hasFlag = /(^|\s)--[a-z]/.test(plain);
  return sentence(plain) + (hasFlag ? " Flags are for the installed program." : "");
}

/**
 * @param {Verdict} tone
 * @param {string} title
 * @param {string} [detail]
 */
const heading = (tone, title, detail) =>
  make(
    "h2",
    { class: `heading ${tone}` },
    make("span", { class: "badge" }, icon(tone)),
    make("span", {}, make("strong", {}, title), detail && make("span", {}, ` ${detail}`)),
  );

/**
 * @param {Verdict} tone
 * @param {string} title
 * @param {string} words
 */
export const message = (tone, title, words) => [
  heading(tone, title),
  make("p", {}, reworded(words)),
];

/**
 * @param {Problem[]} errors
 * @param {Ways} ways
 */
export function errorsIn(errors, ways) {
  const count = errors.length === 1 ? "1 error" : `${errors.length} errors`;
  return [heading("fail", "It does not build.", count), ...errors.map((it) => problem(it, ways))];
}

/**
 * @param {Problem} fault
 * @param {Ways} ways
 * @param {() => void} [showOnBoard]
 */
function problem(fault, ways, showOnBoard) {
  const reason = make("span", {}, fault.reason);
  if (!fault.file) return make("p", { class: "problem" }, reason);
  const place = make("code", {}, `${fault.file}:${fault.line}`);
  const element = make("button", { type: "button", class: "problem" }, place, " ", reason);
  element.onclick = () => {
    showOnBoard?.();
    ways.goToLine(fault);
  };
  return element;
}

/** @param {Run} run */
export function faultsOf(run) {
  return [...run.searches.map((search) => search.fault), run.fault].flatMap((it) => it ?? []);
}

/**
 * @param {Run} run
 * @param {Ways} ways
 */
function faultButtons(run, ways) {
  const inSearches = run.searches.map(
    ({ fault, faultStep }, nth) =>
      fault && problem(fault, ways, () => ways.play(run, nth, faultStep)),
  );
  return [...inSearches, run.fault && problem(run.fault, ways)];
}

/**
 * @param {Run} run
 * @param {Ways} ways
 * @returns {Child[]}
 */
export function runOf(run, ways) {
  const searches = run.searches.map(({ title, container, visits }, nth) => {
    const cells = visits === 1 ? "1 visit" : `${visits.toLocaleString("en")} visits`;
    const words = `${title} ${CONTAINERS.get(container)}: ${cells}`;
    return button(words, () => ways.play(run, nth, null), { icon: "run", tip: "Play it again" });
  });
  return [
    ...headingOf(run),
    ...faultButtons(run, ways),
    searches.length > 0 && make("div", { class: "searches" }, ...searches),
    make("h3", {}, run.output ? "It printed" : "It printed nothing"),
    run.output && printed(run.output),
  ];
}

/** @param {Run} run */
function headingOf(run) {
  if (run.ending === "stopped") return [heading("fail", "It does not end.")];
  if (run.ending === "crashed") return [heading("fail", "It crashes.")];
  if (faultsOf(run).length > 0) return [heading("fail", "Something goes wrong.")];
  if (run.searches.length > 0)
    return [heading("pass", "It ran.", "Test tries it on harder mazes.")];
  const words = "The board shows your stack, queue or recursion once it holds a cell of the maze.";
  return message("unclear", "It ran, but no search was seen.", words);
}

/** @param {string} text */
function printed(text) {
  const rest = text.length > MOST_SHOWN ? "\n… and more" : "";
  return make("pre", { tabindex: "0" }, text.slice(0, MOST_SHOWN).trimEnd() + rest);
}

/**
 * @param {Report} report
 * @param {Ways} ways
 * @returns {Child[]}
 */
export function reportOf(report, ways) {
  const { verdict, passed, total, shown, advice, smallest } = report;
  const tally = `${passed} of ${total} mazes pass${verdict === "pass" && shown ? `: ${shown}` : ""}.`;
  const groups = report.groups.map((group) =>
    make(
      "li",
      { class: group.verdict },
      icon(group.verdict),
      make("span", {}, capitalised(group.name)),
      make("span", { class: "count" }, ` ${group.passed} of ${group.total}`),
    ),
  );
  return [
    heading(verdict, `${capitalised(verdict)}.`, tally),
    advice && make("p", {}, reworded(advice)),
    ...(smallest ? failureOf(smallest, report, ways) : []),
    make("ul", { class: "groups" }, ...groups),
    ...report.notes.map((note) => make("p", { class: "note" }, `Note: ${note}.`)),
  ];
}

/**
 * @param {Failure} failure
 * @param {Report} report
 * @param {Ways} ways
 */
function failureOf({ size, expected, reason, cause, output, run }, { verdict, advice }, ways) {
  /** @type {(name: string, value: Child) => Child[]} */
  const fact = (name, value) => (value ? [make("dt", {}, name), make("dd", {}, value)] : []);
  const title = verdict === "fail" ? "The smallest maze found that breaks it" : "An example";
  return [
    ...(run ? faultButtons(run, ways) : []),
    make("h3", {}, `${title}, ${size}, is on the board`),
    make(
      "dl",
      {},
      ...fact("Expected", expected),
      ...fact("But", reason !== advice && reason),
      ...fact("Likely cause", cause),
      ...fact("It printed", output ? printed(output) : "nothing"),
    ),
  ];
}
