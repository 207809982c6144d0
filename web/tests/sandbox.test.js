// The Code mode's worker by itself, without the game: it must agree with the installed program.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { MAZE, filesIn, lesson, lineOf, read } from "./solvers.js";
import { DIST, native, openStage } from "./stage.js";

/** @import { Files, Job, Reply, Task } from "../code/protocol.js" */
/** @import { Sandbox } from "../code/panel/sandbox.js" */

/** @type {Awaited<ReturnType<typeof openStage>>} */
let stage;
/** @type {import("playwright-core").Page} */
let page;
/** @type {import("playwright-core").JSHandle<Sandbox>} */
let sandbox;

before(async () => {
  stage = await openStage();
  ({ page } = await stage.visitor());
  await page.goto(new URL("/course.html?body=<body>", stage.site).href);
  const folder = readdirSync(DIST).find((name) => name.startsWith("code-"));
  const module = `${stage.site}${folder}/sandbox.js`;
  /** @type {(module: string) => Promise<Sandbox>} */
  const create = async (module) => new (await import(module)).Sandbox();
  sandbox = await page.evaluateHandle(create, module);
});
after(() => stage.close());

/**
 * @param {Files} files
 * @param {Job} job
 * @param {Task} task
 * @returns {Promise<Reply>}
 */
function ask(files, job = { kind: "run" }, task = {}) {
  const isPython = Object.keys(files).some((name) => name.endsWith(".py"));
  return sandbox.evaluate(
    (sandbox, { isPython, ...request }) =>
      sandbox.ask(request, ["checker", isPython ? "python" : "clang"], () => {}),
    { files, job, task, isPython },
  );
}

/** @param {Files} files */
async function run(files) {
  const reply = await ask(files);
  assert(reply.kind === "run", JSON.stringify(reply));
  return reply.run;
}

/**
 * What the installed program prints for a folder of these files.
 * @param {Files} files
 * @param {string} command
 * @param {string[]} flags
 */
function installed(files, command, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), "solver-"));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    return native(command, folder, ...flags);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * The searches of a trace with their pushes and pops, up to the first fault and its line. What a
 * faulty program does later depends on the machine.
 * @param {string} trace
 */
function eventsOf(trace) {
  const events = trace.split("\n").filter((line) => line.startsWith("@"));
  const fault = events.findIndex((line) => line.startsWith("@fault"));
  return fault < 0 ? events : events.slice(0, fault + 1);
}

for (const row of read("tests/strangers/watched.tsv").trimEnd().split("\n").slice(1)) {
  const [name, sources] = row.split("\t");
  if (sources.includes(".java")) continue;
  test(`${name} makes the same pushes and pops as under mazescope watch`, async () => {
    const files = filesIn(`tests/strangers/watched/${name}`);
    const events = eventsOf((await run(files)).trace);
    assert(events.some((line) => /^@(push|call) /.test(line)));
    assert.deepEqual(events, eventsOf(installed(files, "watch", "-o", "-", "--timeout", "60")));
  });
}

test("Test gives the verdict, the tally and the smallest failure of mazescope test", async () => {
  const { name, right } = lesson("python");
  const files = { [name]: right.replace("range(4)", "range(3)"), "maze.txt": MAZE };
  const reply = await ask(files, { kind: "test" });
  assert(reply.kind === "report", JSON.stringify(reply));
  const { verdict, passed, total, smallest } = reply.report;
  const own = JSON.parse(installed(files, "test", "--json"));
  assert.deepEqual(
    [verdict, passed, total, smallest?.maze, smallest?.reason],
    ["fail", own.passed, own.total, own.smallest.maze, own.smallest.reason],
  );
});

test("a function with no main is called on the maze, in C", async () => {
  const text = `int solve(int maze[][8], int row, int col) {
      if (row < 0 || col < 0 || row >= 8 || col >= 8 || maze[row][col] == 1) return 0;
      if (maze[row][col] == 9) return 1;
      maze[row][col] = 1;
      return solve(maze, row + 1, col) || solve(maze, row, col + 1) ||
             solve(maze, row - 1, col) || solve(maze, row, col - 1);
  }`;
  const files = { "solve.c": text, "maze.txt": MAZE };
  const { trace, searches } = await run(files);
  assert.equal(searches[0].container, "calls");
  assert.deepEqual(eventsOf(trace), eventsOf(installed(files, "watch", "-o", "-")));
});

/** Each of these does something that WebAssembly would let pass, or would not explain. */
const FAULTS = [
  ["int rows[2][2]; return last(rows);", /past the end of an array|outside the maze/, "int last("],
  ["return last(global);", /past the end of an array|outside the maze/, "int last("],
  ["int *cells = malloc(3 * sizeof(int)); return cells[zero + 3];", /past the end of an array/],
  ["int *cell = malloc(sizeof(int)); free(cell); return *cell;", /memory that has been freed/],
  ["int *cell = NULL; return *cell;", /address that holds nothing/],
  ["return 7 / zero;", /divides by zero/],
  ["return deeper(0);", /call stack is full/, "int deeper("],
];

for (const [body, reason, blamed = "int main("] of FAULTS) {
  test(`a fault in C is caught at its line: ${body}`, async () => {
    const text = `#include <stdlib.h>
      int zero, global[2][2];
      int last(int rows[][2]) { return rows[2][0]; }
      int deeper(int depth) { return deeper(depth + 1) + 1; }
      int main() { ${body} }`;
    const { fault } = await run({ "faulty.c": text });
    assert.match(fault?.reason ?? "", /** @type {RegExp} */ (reason));
    assert.equal(fault?.line, lineOf(text, String(blamed)));
  });
}

test("a compiler's error and a syntax error have their lines", async () => {
  /** @type {Files[]} */
  const programs = [{ "a.c": "int main() {\n  return missing;\n}" }, { "a.py": "x = 1\nif x\n" }];
  for (const files of programs) {
    const reply = await ask(files);
    assert(reply.kind === "errors", JSON.stringify(reply));
    assert.deepEqual([reply.errors[0].file, reply.errors[0].line], [Object.keys(files)[0], 2]);
  }
});

test("an exception ends a C++ program, and catching one needs the installed program", async () => {
  const thrower = '#include <stdexcept>\nvoid pop() { throw std::runtime_error("no path"); }\n';
  const { fault } = await run({ "a.cpp": `${thrower}int main() { pop(); }` });
  assert.match(fault?.reason ?? "", /^Line 2 fails with std::runtime_error: no path/);
  const reply = await ask({ "a.cpp": `${thrower}int main() { try { pop(); } catch (...) {} }` });
  assert.match(JSON.stringify(reply), /"refusal".*C\+\+ exception.*installed Mazescope/);
});

test("a module that a browser lacks needs the installed program", async () => {
  const reply = await ask({ "a.py": "import numpy\nprint(1)", "maze.txt": MAZE }, { kind: "test" });
  assert.match(JSON.stringify(reply), /"refusal".*imports numpy.*installed Mazescope/);
});

/** @type {[Files, RegExp][]} */
const ENDLESS = [
  [{ "a.c": "int main() { for (;;) {} }" }, /time limit/],
  [
    { "a.py": "print(1)\nwhile True:\n    try:\n        pass\n    except:\n        pass" },
    /time limit/,
  ],
  [{ "a.py": "while True:\n    print('x' * 100000)" }, /never stops printing/],
  [{ "a.py": "print(len(bytearray(1500_000_000)))" }, /memory/],
  [{ "a.c": "#include <stdlib.h>\nint main() { return *(char *)malloc(1500000000); }" }, /memory/],
];

for (const [files, reason] of ENDLESS) {
  test(`a limit stops ${JSON.stringify(files)}`, async () => {
    const { ending, fault } = await run(files);
    assert.equal(ending, "stopped");
    assert.match(fault?.reason ?? "", reason);
  });
}

test("a run of Python inherits nothing from the one before it", async () => {
  const text = `import os, sys
print(hasattr(sys, "seen"), os.path.exists("left.txt"))
sys.seen = open("left.txt", "w")
sys.stdout.flush()
os.close(1)`;
  for (let round = 0; round < 2; round += 1) {
    assert.equal((await run({ "a.py": text })).output, "False False\n");
  }
});

test("the worker reaches neither the site's server nor its storage", async () => {
  await run({ "a.py": "print(1)" });
  const address = `${stage.site}from-the-worker`;
  const reached = await page
    .workers()
    .at(-1)
    ?.evaluate((address) => {
      const ways = {
        request() {
          const request = new XMLHttpRequest();
          request.open("GET", address, false);
          request.send();
        },
        database: () => indexedDB.open("mazescope"),
        cache: () => caches.keys(),
      };
      return Object.entries(ways).flatMap(([name, attempt]) => {
        try {
          attempt();
          return [name];
        } catch {
          return [];
        }
      });
    }, address);
  assert.deepEqual(reached, []);
  assert(!stage.requests.some((path) => path.endsWith("from-the-worker")));
});

test("Python and Clang are fetched only once, though the worker has been started again", () => {
  const parts = stage.requests.filter((path) => path.includes("/runtimes/"));
  assert(parts.length > 0);
  assert.deepEqual(parts, [...new Set(parts)]);
});
