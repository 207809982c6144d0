// The Code mode beside the game, as a student and a teacher use it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { lesson, lineOf, read } from "./solvers.js";
import { PHONE, ROOT, eventually, openStage } from "./stage.js";

/** @import { Visitor } from "./stage.js" */

const RESULT = "#code .results";

/** Without a GPU, a moving progress bar takes the time that the worker needs. */
const CALM = /** @type {const} */ ({ reducedMotion: "reduce" });

/** @type {Awaited<ReturnType<typeof openStage>>} */
let stage;
before(async () => {
  stage = await openStage();
});
after(() => stage.close());

/**
 * Replaces the text of the file on show, through the clipboard.
 * @param {Visitor} visitor
 * @param {string} text
 */
async function pasteOver(visitor, text) {
  await visitor.page.click(".cm-content");
  await visitor.press("Control+a");
  await visitor.paste(text);
}

/**
 * Presses Run or Test, and waits until that has ended.
 * @param {Visitor} visitor
 * @param {string} name
 * @param {RegExp} words
 */
async function ask(visitor, name, words) {
  await visitor.button(name).click();
  await visitor.button("Stop").waitFor({ state: "hidden", timeout: 300_000 });
  assert.match((await visitor.page.textContent(RESULT)) ?? "", words);
}

/**
 * @param {Visitor} visitor
 * @param {string} offer
 */
async function shared(visitor, offer) {
  await visitor.button("Share").click();
  await visitor.page.getByRole("button", { name: offer }).click();
  await visitor.hears("dialog [role=status]", /Copied/);
  await visitor.press("Escape");
  return visitor.page.evaluate(() => navigator.clipboard.readText());
}

for (const language of /** @type {const} */ (["python", "cpp"])) {
  test(`a right and a faulty solver in ${language} go from a paste to the verdict and the line`, async () => {
    const { name, right, faulty } = lesson(language);
    const visitor = await stage.visitor(CALM);
    await visitor.open("#code");
    await pasteOver(visitor, faulty);
    await ask(visitor, "Test", /^Fail\./);
    const line = lineOf(faulty, "== WALL");
    await visitor.hears(
      RESULT,
      new RegExp(`${name}:${line} Line ${line} reads maze\\[-1\\]\\[0\\]`),
    );
    await visitor.hears("#narration", new RegExp(`Line ${line} goes wrong`));
    await visitor.hears(".faulty-line.running-line", /== WALL/);

    await pasteOver(visitor, right);
    await ask(visitor, "Test", /^Pass\. (\d+) of \1 mazes pass/);
    await ask(visitor, "Run", /stack acts as a stack: 38 visits.*\(7,7\)/);
    await visitor.hears("#narration", /step \d+ of 38/);
    await visitor.hears(".running-line", /stack\.(push|pop)/);
    await visitor.leave();
  });
}

test("Stop ends an endless loop, the page goes on, and the code survives a closed tab", async () => {
  const visitor = await stage.visitor(CALM);
  const { page } = visitor;
  await visitor.open("#size=4x4&seed=1&step=0");
  await visitor.button("More modes").press("Enter");
  await page.getByRole("button", { name: /^Code/ }).press("Enter");
  await pasteOver(visitor, "print(1)\nsum(range(10**15))");
  await visitor.button("Run").click();
  await visitor.hears("#code .status", /Running/);
  await visitor.button("Stop").click();
  await visitor.hears(RESULT, /Stopped/);
  await eventually("the worker has ended", async () => page.workers().length === 0);

  await page.getByLabel("The maze to run on").selectOption("the maze from the game");
  await visitor.hears("#code select :checked", /the game's maze/);
  await pasteOver(visitor, lesson("python").right);
  await ask(visitor, "Run", /It printed\(6,6\)/);

  await pasteOver(visitor, "public class Solver {}");
  await ask(visitor, "Run", /Java cannot run in a browser.*installed Mazescope/);
  const { name, bytes } = await visitor.download("Control+s");
  assert.deepEqual([name, String(bytes)], ["Solver.java", "public class Solver {}"]);

  const address = page.url();
  const later = await page.context().newPage();
  await page.close();
  await later.goto(address);
  assert.equal(await later.getByLabel("Solver.java").textContent(), "public class Solver {}");
  await visitor.leave();
});

test("a link carries the task, the code and the step, and nothing runs until Run", async () => {
  const author = await stage.visitor(CALM);
  await author.open("#code&starter=python");
  await author.button("Task").click();
  await author.page.getByRole("textbox", { name: "Instructions" }).fill("<b>Due</b> on Friday");
  await author.page.getByLabel("Test requires").selectOption("A path");
  await author.press("Escape");
  const chooser = author.page.waitForEvent("filechooser");
  await author.button("Open").click();
  const buffer = Buffer.from(`\ufeff${lesson("python").right}`, "utf16le");
  await (await chooser).setFiles({ name: "mine.py", mimeType: "text/plain", buffer });
  await author.button("mine.py").waitFor();
  await ask(author, "Run", /38 visits/);
  await author.page.focus("#game");
  await author.press("Home", "ArrowRight", "ArrowRight");
  await author.hears("#narration", /step 2 of/);
  const link = await shared(author, "Copy a link to ask for help");
  const html = await shared(author, "Copy for a course page");
  await author.leave();

  const reader = await stage.visitor(CALM);
  const earlier = stage.requests.length;
  await reader.open(link.slice(link.indexOf("#")));
  await reader.hears(RESULT, /came in a link/);
  await reader.hears(".brief", /^<b>Due<\/b> on Friday$/);
  assert(!stage.requests.slice(earlier).some((path) => /runtimes|worker/.test(path)));
  await ask(reader, "Run", /38 visits/);
  await reader.hears("#narration", /step 2 of/);
  // The program prints only the end cell, and the task asks for a path.
  await ask(reader, "Test", /^(Fail|Unclear)\./);
  await reader.page.evaluate((hash) => (location.hash = hash), new URL(link).hash.slice(0, -9));
  await reader.hears(RESULT, /Could not open the link.*cut short/);
  await reader.leave();

  const { page } = await stage.visitor(CALM);
  await page.goto(
    new URL(`/course.html?body=<body>`, stage.site).href.replace("127.0.0.1", "localhost"),
  );
  await page.evaluate((html) => (document.body.innerHTML = html), html);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Run", exact: true }).click();
  await frame.getByText("38 visits").waitFor();
  await page.context().close();
});

test("a link of version 1 keeps opening", async () => {
  const visitor = await stage.visitor(CALM);
  await visitor.open(
    "#search=1&step=3&code=eJwFwUEKwjAQQNGrlL9SGIrFVecibtxEmMLQNpZkEDXk7n2v8bFS_Z3RSQiPzVAeZutwR3gVtwUFIVJd0daFxTeraCONxw_lKJ7jMl0R9vS3Mb6BchvmZ6b3E950HgI",
  );
  await visitor.hears("#code h1", /^Week 3$/);
  await visitor.hears(".cm-content", /^print\(1\)$/);
  await visitor.hears(RESULT, /pauses at step 3/);
  await visitor.leave();
});

test("on a phone, the board comes forward for a run of both searches", async () => {
  const visitor = await stage.visitor({ ...PHONE, ...CALM });
  const { page } = visitor;
  await page.goto(`${stage.site}#code&starter=stack-and-queue-python`);
  await page.waitForSelector("#veil", { state: "hidden" });
  const search = (/** @type {string} */ take) => `
    todo = deque([start])
    seen = {start}
    while todo:
        row, col = todo.${take}()
        maze[row][col] = VISITED
        show(maze)
        if is_exit(maze, col):
            return
        for down, right in STEPS:
            cell = (row + down, col + right)
            if cell[1] >= 0 and maze[cell[0]][cell[1]] != WALL and cell not in seen:
                seen.add(cell)
                todo.append(cell)`;
  const finished = read("starters/stack-and-queue-python/solver.py")
    .replace('print("Stack Solution")', (line) => line + search("pop"))
    .replace('print("Queue Solution")', (line) => line + search("popleft"));
  await pasteOver(visitor, finished);
  assert(await page.isHidden("#game"));
  await ask(visitor, "Test", /^Pass\./);
  await ask(visitor, "Run", /acts as a stack.*acts as a queue/);
  assert(await page.isVisible("#game"));
  await visitor.leave();
});

test("a site without the runtimes says so", async () => {
  const site = mkdtempSync(join(tmpdir(), "site-"));
  const folder = execFileSync(process.execPath, [join(ROOT, "web/bundle.js"), site], {
    encoding: "utf8",
  });
  const visitor = await stage.visitor(CALM);
  const path = join(site, folder.trim(), "panel.js");
  await visitor.page.route("**/panel.js", (route) => route.fulfill({ path }));
  await visitor.open("#code");
  await ask(visitor, "Run", /built without Python and Clang/);
  await visitor.leave();
  rmSync(site, { recursive: true });
});
