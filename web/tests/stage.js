// The built site in a subfolder of a local server, and a visitor in headless Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "web/dist");
export const LESSON = "#size=9x13&seed=5&loops=40&solver=stack&step=20";
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const FOLDER = "/courses/cs2/maze/";

/** It leaves out WebAssembly's, as many hosts do. @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** In milliseconds, and only so that a failure does not hang. */
const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

/**
 * What the native program prints.
 * @param {string[]} words
 */
export function native(...words) {
  const program = process.env.MAZESCOPE ?? join(ROOT, "target/debug/mazescope");
  try {
    return execFileSync(program, words, {
      encoding: "utf8",
      maxBuffer: 2 ** 26,
      stdio: ["ignore", "pipe", "pipe"],
    });
  } catch (error) {
    const { status, stdout } = /** @type {{ status?: number, stdout: string }} */ (error);
    if (status === 1) return stdout;
    throw error;
  }
}

/**
 * @param {string} what
 * @param {() => Promise<boolean>} hasHappened
 */
export async function eventually(what, hasHappened) {
  const deadline = Date.now() + PATIENCE;
  while (!(await hasHappened())) {
    assert(Date.now() < deadline, `gave up waiting until ${what}`);
    await sleep(100);
  }
}

/** @param {string[]} flags */
export async function openStage(flags = []) {
  /** The path of every request. @type {string[]} */
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname: path, searchParams } = new URL(request.url ?? "", "http://localhost");
    requests.push(path);
    // A course's page. Chromium lets it frame a local site only if it is really served from here.
    if (path === "/course.html") {
      response.writeHead(200, { "Content-Type": "text/html" }).end(searchParams.get("body"));
      return;
    }
    const name = path.slice(FOLDER.length) || "index.html";
    const body = path.startsWith(FOLDER) && (await readFile(join(DIST, name)).catch(() => null));
    response.writeHead(body ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = `http://127.0.0.1:${port}${FOLDER}`;
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: [...FLAGS, ...flags],
  });
  return {
    site,
    requests,
    /** @param {import("playwright-core").BrowserContextOptions} device */
    async visitor(device = {}) {
      const context = await browser.newContext({
        viewport: { width: 1100, height: 620 },
        permissions: ["clipboard-read", "clipboard-write"],
        ...device,
      });
      context.setDefaultTimeout(PATIENCE);
      return new Visitor(await context.newPage(), site);
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export class Visitor {
  /**
   * @param {import("playwright-core").Page} page
   * @param {string} site
   */
  constructor(page, site) {
    this.page = page;
    this.site = site;
    /** Errors, and requests that should not have been made. @type {string[]} */
    this.faults = [];
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("console", (line) => line.type() === "error" && this.faults.push(line.text()));
    page.on("request", (request) => {
      const isOwn = request.url().startsWith(site) || request.url().startsWith("blob:");
      if (!isOwn || request.method() !== "GET") this.faults.push(request.url());
    });
  }

  /** @param {string} fragment */
  async open(fragment = "") {
    await this.page.goto(this.site + fragment);
    await this.hears("#narration", /./);
    await this.frames();
  }

  /**
   * @param {string} selector
   * @param {RegExp} pattern
   */
  async hears(selector, pattern) {
    let words = "";
    const matches = async () =>
      pattern.test((words = (await this.page.textContent(selector)) ?? ""));
    await eventually("", matches).catch(() => assert.match(words, pattern, this.faults.join("\n")));
    return words;
  }

  /**
   * @param {string} name
   * @param {{ pressed?: boolean, expanded?: boolean }} state
   */
  button(name, state = {}) {
    return this.page.getByRole("button", { name, exact: true, ...state });
  }

  /** Lets the game take in what has been done, and its panels settle. */
  async frames(count = 6) {
    // A frame from another site draws at its own pace.
    const shown = this.page.frames().filter((frame) => !frame.url().endsWith("sandbox.html"));
    const game = shown.at(-1) ?? this.page;
    for (let frame = 0; frame < count; frame += 1) {
      await game.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  /** @param {string[]} keys */
  async download(...keys) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(...keys)]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** The maze on show, in the first format on offer. */
  async savedMaze() {
    return String((await this.download("Control+s", "Tab", "Enter")).bytes);
  }

  /** @param {string} text */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.press("Control+v");
  }

  /**
   * Moves fingers together, each from its first place to its last.
   * @param {[number, number][][]} strokes
   */
  async touch(...strokes) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const nth of strokes[0].keys()) {
      const touchPoints = strokes.map((stroke, id) => ({
        id,
        x: stroke[nth][0],
        y: stroke[nth][1],
      }));
      const type = nth === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.frames();
  }

  async leave() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }
}
