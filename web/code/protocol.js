// What the Code panel and its worker say to each other. `src/checker` reads and writes the same.

/** @typedef {Record<string, string>} Files The text of each file, by its name. */

/**
 * What an assignment requires. Each field means what the flag of that name does.
 * @typedef {object} Task
 * @property {string} [expect]
 * @property {string} [solver]
 * @property {string} [order]
 * @property {string} [function]
 * @property {string} [input]
 */

/**
 * @typedef {{ kind: "run", maze?: string }
 *   | { kind: "test" }
 *   | { kind: "maze", from: { seed: number } | { link: string } }} Job
 */

/** @typedef {{ file: string | null, line: number | null, reason: string }} Problem */

/**
 * @typedef {object} Search
 * @property {string} title
 * @property {string} container
 * @property {number} visits
 * @property {Problem | null} fault
 * @property {number | null} faultStep
 */

/**
 * @typedef {object} Run
 * @property {string} trace The text of a `.trace`.
 * @property {Search[]} searches
 * @property {"finished" | "crashed" | "stopped"} ending
 * @property {Problem | null} fault What went wrong outside any search.
 * @property {string} output
 */

/** @typedef {"pass" | "fail" | "unclear"} Verdict */

/**
 * @typedef {object} Failure
 * @property {string} maze
 * @property {string} size
 * @property {string} expected
 * @property {string} reason
 * @property {string | null} cause
 * @property {string} output
 * @property {Run | null} run
 */

/**
 * @typedef {object} Report
 * @property {Verdict} verdict
 * @property {number} passed
 * @property {number} total
 * @property {string | null} shown
 * @property {string | null} advice
 * @property {{ name: string, verdict: Verdict, passed: number, total: number }[]} groups
 * @property {string[]} notes
 * @property {Failure | null} smallest
 */

/**
 * @typedef {{ kind: "errors", errors: Problem[] }
 *   | { kind: "refusal", reason: string }
 *   | { kind: "run", run: Run }
 *   | { kind: "report", report: Report }
 *   | { kind: "maze", text: string }} Reply
 */

/** @typedef {"checker" | "python" | "clang"} RuntimeName */

/** @typedef {Record<string, ArrayBuffer>} RuntimeFiles */

/**
 * @typedef {{ kind: "load", name: RuntimeName, files: RuntimeFiles }
 *   | { kind: "request", files: Files, job: Job, task: Task }} ToWorker
 */

/**
 * After `process`, the worker must be heard from again within about that many seconds.
 * @typedef {{ kind: "loaded" }
 *   | { kind: "process", isCompiler: boolean, seconds: number }
 *   | { kind: "process-ended" }
 *   | { kind: "progress", done: number, total: number }
 *   | { kind: "reply", reply: Reply, isWornOut: boolean }
 *   | { kind: "crash", why: string }} FromWorker
 */

export const INSTALLED = "The installed Mazescope runs it, and a .trace made there opens here.";
