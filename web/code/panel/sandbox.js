// The page's side of the worker: starting it in a frame without an origin, asking it, and ending it.

import { fetchRuntime } from "./runtimes.js";

/** @import { Files, FromWorker, Job, Reply, RuntimeName, Task, ToWorker } from "../protocol.js" */

/** Words, and the share of the work that is done if that is known. @typedef {(words: string, share?: number) => void} OnProgress */

const TITLES = { checker: "the checker", python: "Python", clang: "the C++ compiler" };

/** How long past its own limit a program may run before the whole worker is ended. */
const GRACE_SECONDS = 20;

/** The work was ended by `stop`. */
export class Stopped extends Error {}

export class Sandbox {
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  /** @type {MessagePort | undefined} */
  #port;
  /** @type {Set<RuntimeName>} */
  #loaded = new Set();
  #stopper = new AbortController();

  /**
   * @param {{ files: Files, job: Job, task: Task }} request
   * @param {RuntimeName[]} runtimes Those that the job needs.
   * @param {OnProgress} onProgress
   * @returns {Promise<Reply>}
   */
  async ask(request, runtimes, onProgress) {
    const { signal } = this.#stopper;
    try {
      if (!this.#port) await this.#start(signal);
      for (const name of runtimes) await this.#load(name, signal, onProgress);
      onProgress("Running…");
      const answer = await this.#exchange({ kind: "request", ...request }, signal, onProgress);
      if (answer.kind !== "reply") throw new Error("the worker gave no reply");
      if (answer.isWornOut) this.stop();
      return answer.reply;
    } catch (error) {
      if (signal.aborted) throw new Stopped();
      this.stop();
      throw error;
    }
  }

  /** Ends the worker, whatever it is doing. The next request starts another. */
  stop() {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    this.#port?.close();
    this.#frame?.remove();
    this.#port = undefined;
    this.#loaded.clear();
  }

  /** @param {AbortSignal} signal */
  async #start(signal) {
    const response = await fetch(new URL("worker.js", import.meta.url), { signal });
    if (!response.ok) throw new Error(`the host answered ${response.status}`);
    const script = await response.text();
    const frame = document.createElement("iframe");
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    frame.src = new URL("sandbox.html", import.meta.url).href;
    this.#frame = frame;
    await new Promise((resolve, reject) => {
      frame.onload = resolve;
      signal.addEventListener("abort", reject);
      document.body.append(frame);
    });
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage(script, "*", [port2]);
    this.#port = port1;
  }

  /**
   * @param {RuntimeName} name
   * @param {AbortSignal} signal
   * @param {OnProgress} onProgress
   */
  async #load(name, signal, onProgress) {
    if (this.#loaded.has(name)) return;
    const starting = `Starting ${TITLES[name]}…`;
    onProgress(starting);
    const files = await fetchRuntime(name, signal, (received, total) => {
      const size = Math.ceil(total / 1e6);
      onProgress(`Fetching ${TITLES[name]}, ${size} MB, only this once…`, received / total);
    });
    signal.throwIfAborted();
    onProgress(starting);
    await this.#exchange({ kind: "load", name, files }, signal, onProgress);
    this.#loaded.add(name);
  }

  /**
   * Sends a message, and follows the worker's news until it has answered.
   * @param {ToWorker} message
   * @param {AbortSignal} signal
   * @param {OnProgress} onProgress
   * @returns {Promise<FromWorker>}
   */
  #exchange(message, signal, onProgress) {
    const port = /** @type {MessagePort} */ (this.#port);
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let watchdog;
    /** @type {[string, number?]} */
    let stage = ["Running…"];
    const answer = new Promise((resolve, reject) => {
      signal.onabort = reject;
      /** @param {MessageEvent<FromWorker>} event */
      port.onmessage = ({ data }) => {
        clearTimeout(watchdog);
        if (data.kind === "process") {
          // One long call into Python's library never looks at the clock.
          const reason = "It was still running at the time limit, so it was stopped.";
          const giveUp = () =>
            resolve({ kind: "reply", reply: { kind: "refusal", reason }, isWornOut: true });
          watchdog = setTimeout(giveUp, 1000 * (data.seconds + GRACE_SECONDS));
          if (data.isCompiler) onProgress("Compiling…");
          else onProgress(...stage);
        } else if (data.kind === "progress") {
          const { done, total } = data;
          stage = done < total ? ["Testing…", done / total] : ["Judging…"];
          onProgress(...stage);
        } else if (data.kind === "crash") {
          reject(new Error(data.why));
        } else if (data.kind !== "process-ended") {
          resolve(data);
        }
      };
    });
    port.postMessage(message, message.kind === "load" ? Object.values(message.files) : []);
    return answer.finally(() => clearTimeout(watchdog));
  }
}
