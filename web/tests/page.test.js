// The page around the game: its size, its messages, phones and frames.

import assert from "node:assert/strict";
import { readFile, readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { DIST, LESSON, PHONE, eventually, openStage } from "./stage.js";

const GAME = "**/mazescope-wasm.bin";

/** @type {Awaited<ReturnType<typeof openStage>>} */
let stage;
before(async () => {
  stage = await openStage();
});
after(() => stage.close());

test("the first screen is at most 5 MB, on a host that compresses nothing", async () => {
  const visitor = await stage.visitor();
  await visitor.open();
  await visitor.leave();
  let bytes = 0;
  for (const path of new Set(stage.requests)) {
    const name = path.slice(new URL(stage.site).pathname.length) || "index.html";
    assert.doesNotMatch(name, /^(code-|runtimes)/);
    bytes += (await stat(join(DIST, name))).size;
  }
  assert(bytes > 4e6 && bytes <= 5e6, `${bytes} bytes`);
});

test("no file is too large for a static host, which takes 25 MiB", async () => {
  for (const entry of await readdir(DIST, { recursive: true, withFileTypes: true })) {
    const { size } = await stat(join(entry.parentPath, entry.name));
    assert(size <= 25 * 2 ** 20, `${entry.name} has ${size} bytes`);
  }
});

test("the page says that it is loading, and why it cannot go on", async () => {
  const visitor = await stage.visitor();
  const { page } = visitor;
  const held = new Promise((hold) => page.route(GAME, hold, { times: 1 }));
  await page.goto(stage.site);
  await visitor.hears("#message", /Loading/);
  assert(await page.isVisible("#progress"));
  await (await held).fulfill({ body: "not the game" });
  await visitor.hears("#message", /could not be loaded/);

  await page.click("#reload");
  await page.waitForSelector("#veil", { state: "hidden" });
  assert.deepEqual(visitor.faults, []);
  await page.context().close();
});

test("a download that is cut short or damaged ends in a message", async () => {
  const names = await readdir(DIST, { recursive: true });
  const name = names.find((name) => name.endsWith("mazescope-wasm.bin"));
  const whole = await readFile(join(DIST, String(name)));
  const damaged = Buffer.from(whole).fill(0, 100_000, 100_100);
  for (const body of [Buffer.alloc(0), whole.subarray(0, 100_000), damaged]) {
    const visitor = await stage.visitor();
    await visitor.page.route(GAME, (route) => route.fulfill({ body }));
    await visitor.page.goto(stage.site);
    await visitor.hears("#message", /could not be loaded/);
    await visitor.leave();
  }
});

test("lost graphics come back at the same step, unless they are lost again at once", async () => {
  const visitor = await stage.visitor();
  const { page } = visitor;
  const lose = () =>
    page.evaluate(() => {
      const context = document.querySelector("canvas")?.getContext("webgl2");
      const control = context?.getExtension("WEBGL_lose_context");
      control?.loseContext();
      setTimeout(() => control?.restoreContext(), 500);
    });
  await visitor.open(LESSON);
  await visitor.press("ArrowRight");
  await visitor.hears("#narration", /step 21 of/);
  await Promise.all([page.waitForEvent("load"), lose()]);
  await visitor.hears("#narration", /step 21 of/);
  assert(await page.isHidden("#veil"));

  await page.evaluate(() => history.replaceState({ regainedAt: Date.now() }, ""));
  await lose();
  await visitor.hears("#message", /graphics again/);
  assert(await page.isVisible("#reload"));
  await page.context().close();
});

test("without SIMD there is a plain message", async () => {
  const visitor = await stage.visitor();
  await visitor.page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await visitor.page.goto(stage.site);
  await visitor.hears("#message", /needs WebAssembly with SIMD/);
  await visitor.leave();
});

test("without WebGL2 there is a plain message", async () => {
  const bare = await openStage(["--disable-webgl2"]);
  try {
    const visitor = await bare.visitor();
    await visitor.page.goto(bare.site);
    await visitor.hears("#message", /needs WebGL2/);
    await visitor.leave();
  } finally {
    await bare.close();
  }
});

test("with storage switched off the game plays, and says what it cannot keep", async () => {
  const visitor = await stage.visitor();
  await visitor.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("denied");
      },
    });
  });
  await visitor.open("#size=4x4&seed=1&mode=edit");
  await visitor.press("ArrowRight", "Shift+ArrowRight");
  await visitor.hears("#notice", /storage is full or switched off/);
  await visitor.leave();
});

test("the canvas has the window's pixels at any ratio and size", async () => {
  for (const ratio of [1.25, 3]) {
    const visitor = await stage.visitor({
      viewport: { width: 400, height: 600 },
      deviceScaleFactor: ratio,
    });
    await visitor.open(LESSON);
    await visitor.page.setViewportSize({ width: 640, height: 360 });
    const size = () =>
      visitor.page.$eval("canvas", (it) =>
        [it.width, it.height, document.body.scrollHeight].join(),
      );
    await eventually(
      "the canvas fits",
      async () => (await size()) === [640 * ratio, 360 * ratio, 360].join(),
    );
    await visitor.leave();
  }
});

test("on a phone, a tap, a swipe, a pinch and a drag all work", async () => {
  const visitor = await stage.visitor({ ...PHONE, deviceScaleFactor: 2 });
  await visitor.open(LESSON);
  const stepForward = /** @type {[number, number]} */ ([159, 643]);
  await visitor.touch([stepForward]);
  await visitor.hears("#narration", /step 21 of/);
  /** @type {[number, number][]} */
  const leftward = [
    [280, 220],
    [240, 222],
    [180, 224],
  ];
  await visitor.touch(leftward);
  await visitor.hears("#narration", /step 22 of/);

  const board = () => visitor.page.screenshot({ clip: { x: 40, y: 120, width: 300, height: 200 } });
  /** @param {Buffer} before */
  const changed = async (before) => !before.equals(await board());
  await eventually("the step has ended", async () => !(await changed(await board())));
  const fitted = await board();
  await visitor.touch(
    [
      [170, 220],
      [140, 220],
      [110, 220],
    ],
    [
      [210, 220],
      [240, 220],
      [270, 220],
    ],
  );
  assert(await changed(fitted));
  const zoomed = await board();
  await visitor.touch(leftward);
  assert(await changed(zoomed));
  await visitor.hears("#narration", /step 22 of/);

  await visitor.open("#size=9x13&seed=5&mode=edit");
  await visitor.touch([
    [100, 200],
    [150, 260],
    [250, 300],
  ]);
  assert.match(String(await visitor.page.getAttribute("#game", "aria-label")), /Edited maze/);
  await visitor.leave();
});

test("in a frame it leaves the focus and the wheel to the page around it", async () => {
  const visitor = await stage.visitor();
  const { page } = visitor;
  const body = `<link rel="icon" href="data:,"><body style="height: 3000px">
    <iframe src="${stage.site}${LESSON}&embed" width="700" height="500"></iframe>`;
  await page.route("**/course.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${stage.site}course.html`);
  const frame = page.frameLocator("iframe");
  await frame.getByText(/step 20 of/).waitFor({ state: "attached" });
  assert.equal(await page.evaluate(() => document.activeElement?.tagName), "BODY");
  assert.equal(await frame.locator("#whole").getAttribute("href"), stage.site + LESSON);
  await page.mouse.click(350, 250);
  await visitor.press("ArrowRight");
  await frame.getByText(/step 21 of/).waitFor({ state: "attached" });
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
  await visitor.leave();
});

test("a sandboxed frame on another site claims no save and no copy, and warns before edits are lost", async () => {
  const visitor = await stage.visitor({ permissions: [] });
  const { page } = visitor;
  const body = `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts allow-same-origin allow-modals"
    src="${stage.site}#size=4x4&seed=1&mode=edit" width="1000" height="580"></iframe>`;
  const otherSite = new URL(stage.site.replace("127.0.0.1", "localhost")).origin;
  const course = `${otherSite}/course.html?${new URLSearchParams({ body })}`;
  const frame = page.frameLocator("iframe");
  /** @param {RegExp} pattern */
  const tells = (pattern) => frame.getByText(pattern).waitFor({ state: "attached" });
  await page.goto(course);
  await frame.locator("#narration", { hasText: /./ }).waitFor({ state: "attached" });
  await frame.locator("#game").focus();
  await visitor.frames(20);
  await visitor.press("ArrowRight", "Shift+ArrowRight");
  await tells(/Unsaved edits may be lost/);
  await visitor.press("Control+s");
  // The first format in the dialog.
  await page.mouse.move(400, 165);
  await visitor.frames();
  await page.mouse.click(400, 165);
  await tells(/Asked the browser to download/);
  await visitor.press("u");
  await tells(/would not copy/);

  const asking = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  const question = await asking;
  assert.equal(question.type(), "beforeunload");
  await question.accept();
  await page.context().close();
});
