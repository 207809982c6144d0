// The game on a desktop: links, keys, files, and what a reload keeps.

import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { LESSON, native, openStage } from "./stage.js";

/** @type {Awaited<ReturnType<typeof openStage>>} */
let stage;
before(async () => {
  stage = await openStage();
});
after(() => stage.close());

test("a link opens paused at its step, keys go on from there, and Share copies the view", async () => {
  const visitor = await stage.visitor();
  await visitor.open(`?token=secret${LESSON}`);
  await visitor.frames(30);
  await visitor.hears("#narration", /^Stack Solution, step 20 of 97\. Popped \(6,5\) from the top/);
  await visitor.press("ArrowRight");
  await visitor.hears("#narration", /step 21 of/);
  await visitor.press("2", "End");
  await visitor.hears("#narration", /^Queue Solution, step 118 of 118.* in 36 moves/);
  await visitor.press("u");
  const link = `${stage.site}#size=9x13&seed=5&loops=40&solver=queue&step=118&v=1`;
  assert.equal(await visitor.page.evaluate(() => navigator.clipboard.readText()), link);
  assert.equal(visitor.page.url(), link.replace("#", "?token=secret#"));

  await visitor.open("#size=9x13&sede=5");
  await visitor.hears("#notice", /Could not open the link: "sede"/);
  await visitor.open("#size=1025x1024");
  await visitor.hears("#notice", /browser's limit of 1024x1024/);
  await visitor.leave();
});

test("a seed gives the same maze as it does natively", async () => {
  const visitor = await stage.visitor();
  const help = native("generate", "--help")
    .split("--generator")[1]
    .split(/\n +--/)[0];
  const generators = Array.from(help.matchAll(/- ([a-z-]+):/g), ([, name]) => name);
  const recipes = [
    ...generators.map((name) => `generator=${name}&size=11x17&loops=20`),
    "grid=hex&size=7x9&mud=30",
    "grid=triangle&size=7x9&generator=kruskal",
    "grid=circle&size=6&generator=wilson",
    "mask-text=Hi&size=20x30",
    "size=300x300&ends=farthest",
  ];
  assert(recipes.length > 12);
  for (const [nth, recipe] of recipes.entries()) {
    const fields = `${recipe}&seed=18446744073709551557`;
    await visitor.open(`#${fields}&solver=stack&step=${nth}`);
    await visitor.hears("#narration", new RegExp(`step ${nth} of`));
    const flags = fields.split("&").map((field) => `--${field}`);
    assert.equal(await visitor.savedMaze(), native("generate", "--format=mazescope", ...flags));
  }
  await visitor.leave();
});

test("a maze and an answer come in by Open, by a drop and by a paste", async () => {
  const visitor = await stage.visitor();
  const { page } = visitor;
  const choosing = page.waitForEvent("filechooser");
  await visitor.open(LESSON);
  await visitor.hears("#narration", /step 20 of/);
  await visitor.press("Control+o");
  const chooser = await choosing;
  const buffer = Buffer.from("\ufeffS..\r\n.#.\r\n..E\r\n", "utf16le");
  await chooser.setFiles({ name: "<b>room.txt", mimeType: "text/plain", buffer });
  await visitor.hears("#notice", /^<b>room\.txt: stars, 3x3/);

  /** @param {string} text @param {number} times */
  const drop = (text, times = 1) =>
    page.evaluate(
      ({ text, times }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text.repeat(times)], "out.txt"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      { text, times },
    );
  await drop("(0,0) (1,0) (2,0) (2,1) (2,2)");
  await visitor.hears("#narration", /The answer passes/);
  await visitor.paste("(0,0) (1,0) (2,0) (2,2)");
  await visitor.hears("#narration", /The answer fails/);
  await drop("#", 33 * 2 ** 20);
  await visitor.hears("#notice", /limit of 32 MiB/);
  await visitor.leave();
});

test("the link that check gives opens the failure at its first difference", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "mazescope-"));
  t.after(() => rm(folder, { recursive: true }));
  const [maze, answer] = ["maze.txt", "answer.txt"].map((name) => join(folder, name));
  await writeFile(maze, "S..\n.#.\n..E\n");
  await writeFile(answer, "(0,0) (1,0) (2,0) (2,2)");
  const { link } = JSON.parse(native("check", maze, answer, "--json", "--site", stage.site));
  const visitor = await stage.visitor();
  await visitor.open(link.slice(stage.site.length));
  await visitor.hears("#narration", /step 4 of 5.*It lists \(2,2\).*The answer fails/);
  await visitor.leave();
});

test("a snapshot and a recording are downloaded", async () => {
  const visitor = await stage.visitor();
  await visitor.open(LESSON);
  const png = await visitor.download("x");
  assert.equal(png.bytes.toString("latin1", 1, 4), "PNG");
  assert.deepEqual([png.bytes.readUInt32BE(16), png.bytes.readUInt32BE(20)], [1100, 620]);
  await visitor.press("r", "ArrowRight", "ArrowRight", "ArrowRight");
  const gif = await visitor.download("r");
  const frames = await visitor.page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    return decoder.tracks.selectedTrack?.frameCount ?? 0;
  }, Array.from(gif.bytes));
  assert(gif.name.endsWith(".gif") && frames > 3, `${gif.name} has ${frames} frames`);
  await visitor.leave();
});

test("a reload keeps the preferences, a level's stars and unsaved edits", async () => {
  const visitor = await stage.visitor();
  const { page } = visitor;
  const backdrop = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await visitor.open("#level=4");
  const dark = await backdrop();
  await visitor.press(",", "Tab", "Tab", "Enter", "Escape");
  const light = await backdrop();
  assert.notEqual(light, dark);

  await visitor.open("#level=1");
  while (!/of 3 stars/.test(await visitor.hears("#narration", /./))) {
    await visitor.press("ArrowDown", "Enter");
  }
  await visitor.open("#size=4x4&seed=1&mode=edit");
  await visitor.press("ArrowRight", "Shift+ArrowRight");
  await visitor.open("#size=4x4&seed=1&step=0");
  const unedited = await visitor.savedMaze();

  await page.reload();
  await visitor.hears("#narration", /./);
  await visitor.frames();
  assert.equal(await backdrop(), light);
  await visitor.press("Tab", "Enter");
  const edited = await visitor.savedMaze();
  assert.notEqual(edited, unedited);
  assert.match(edited, /^size 4x4$/m);
  const kept = await page.evaluate(() => ({ ...localStorage }));
  const [preferences, edit, results, ...others] = Object.keys(kept).sort();
  assert.deepEqual(
    [preferences, results, others],
    ["mazescope/preferences.toml", "mazescope/results.jsonl", []],
  );
  assert.match(edit, /^mazescope\/recovery\//);
  assert.match(kept["mazescope/results.jsonl"], /Last in, first out/);
  await visitor.leave();
});

test("the browser keeps its shortcuts", async () => {
  const visitor = await stage.visitor();
  await visitor.open(LESSON);
  const taken = await visitor.page.evaluate(() => {
    /** @type {KeyboardEventInit[]} */
    const chords = [
      ...["F1", "F5", "F11", "F12", "ArrowLeft", " "].map((key) => ({ key })),
      ...[..."rltwf+-0cvos"].map((key) => ({ key, ctrlKey: true })),
      { key: "I", ctrlKey: true, shiftKey: true },
      { key: "Home", altKey: true },
      { key: "ArrowRight", metaKey: true },
    ];
    /** @param {KeyboardEventInit} chord */
    const isTaken = (chord) =>
      !document.activeElement?.dispatchEvent(
        new KeyboardEvent("keydown", { ...chord, bubbles: true, cancelable: true }),
      );
    return chords.filter(isTaken).map((chord) => chord.key);
  });
  assert.deepEqual(taken, ["ArrowLeft", " ", "o", "s"]);
  await visitor.leave();
});

test("the largest maze is worked out over many frames, and can be given up", async () => {
  const visitor = await stage.visitor();
  await visitor.open(LESSON);
  // This generator would take minutes on so thin a grid.
  await visitor.open("#size=1x1000000&seed=1&generator=aldous-broder");
  await visitor.press("Escape");
  await visitor.open("#size=1024x1024&seed=1&solver=queue&step=4294967295");
  const { moves } = JSON.parse(
    native("solve", "--size=1024x1024", "--seed=1", "--solver=queue", "--json"),
  );
  await visitor.hears("#narration", new RegExp(`in ${moves.toLocaleString("en")} moves`));
  await visitor.leave();
});
