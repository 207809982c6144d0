// `python3`, which is Pyodide.
//
// Starting Python takes seconds, and a test needs hundreds of fresh processes. So its memory is
// copied once it has started, and put back before each run.

import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";
import { contentsOf, replaceContents } from "./disk.js";
import { served } from "./offline.js";
import { End, Unsupported } from "./process.js";
import launcher from "./runtime/launcher.py";

/** @import { PyodideAPI } from "pyodide" */
/** @import { RuntimeFiles } from "../protocol.js" */
/** @import { Process, Tool } from "./process.js" */

/** Where the launcher finds its command, and where it says what a browser lacks. */
const COMMAND_FILE = "/tmp/command.json";
const OBSTACLE_FILE = "/tmp/obstacle.txt";

/** @type {Process | undefined} */
let running;

/**
 * @param {RuntimeFiles} files
 * @returns {Promise<Record<string, Tool>>}
 */
export async function loadPython(files) {
  for (const [name, bytes] of Object.entries(files)) served.set(name, bytes);
  /** @type {any} */
  let module;
  const pyodide = await loadPyodide({
    indexURL: "memory:/",
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    env: { PYTHONUNBUFFERED: "1", PYTHONDONTWRITEBYTECODE: "1", PYTHONINSPECT: "" },
    // A program that imports `js` finds nothing there.
    jsglobals: Object.create(null),
    createPyodideModule: async (/** @type {any} */ settings) => {
      const instantiate = settings.instantiateWasm;
      settings.instantiateWasm = (/** @type {any} */ imports, /** @type {unknown} */ done) => {
        addLimits(imports);
        return instantiate(imports, done);
      };
      return (module = await createModule(settings));
    },
  });
  served.clear();
  connectStreams(pyodide);
  // With an interrupt buffer, Python asks for signals as it runs.
  pyodide.setInterruptBuffer(new Int32Array(1));
  pyodide.FS.writeFile("/tmp/mazescope_launcher.py", launcher);
  pyodide.runPython("import sys; sys.path.append('/tmp'); import mazescope_launcher");

  const launch = module.stringToNewUTF8("mazescope_launcher.launch()");
  const stackPointer = module._emscripten_stack_get_current();
  const freshMemory = module.HEAPU8.slice();
  const ownStreams = [...module.FS.streams];

  /** @param {Process} process */
  function python3(process) {
    const { folder } = process.command;
    process.offTheClock(() => {
      module.HEAPU8.set(freshMemory);
      module.__emscripten_stack_restore(stackPointer);
      putFiles(pyodide, folder);
      pyodide.FS.writeFile(COMMAND_FILE, JSON.stringify(process.command));
      pyodide.FS.writeFile(OBSTACLE_FILE, "");
    });
    const end = runToEnd(process, () => module._PyRun_SimpleString(launch));
    // This closes the files that it left open, and opens any standard stream that it closed.
    module.FS.streams.splice(0, Infinity, ...ownStreams);
    for (const [number, stream] of ownStreams.entries()) if (stream) stream.fd = number;
    pyodide.FS.chdir("/");
    replaceContents(folder, takeFiles(pyodide, folder));
    const obstacle = pyodide.FS.readFile(OBSTACLE_FILE, { encoding: "utf8" });
    if (obstacle) throw new Unsupported(obstacle);
    return end;
  }
  return { python3 };
}

/**
 * @param {Process} process
 * @param {() => void} start
 */
function runToEnd(process, start) {
  running = process;
  try {
    start();
    return new End("exited", 1);
  } catch (thrown) {
    return thrown instanceof End ? thrown : new End("segfault");
  } finally {
    running = undefined;
  }
}

/**
 * Replaces the functions by which Python looks for signals, takes memory and exits.
 * @param {Record<string, Record<string, Function>>} imports
 */
function addLimits({ env, wasi_snapshot_preview1: wasi }) {
  const resize = env.emscripten_resize_heap;
  let calls = 0;
  env._Py_CheckEmscriptenSignals_Helper = () => {
    // It is called very often, and reading the clock is slow.
    if (++calls % 64 === 0) running?.check();
    return 0;
  };
  env.emscripten_resize_heap = (/** @type {number} */ bytes) => {
    if (running && bytes >>> 0 > running.command.mostMemory) throw new End("out-of-memory");
    return resize(bytes);
  };
  env.exit = wasi.proc_exit = (/** @type {number} */ status) => {
    throw new End("exited", status & 255);
  };
}

/** @param {PyodideAPI} pyodide */
function connectStreams(pyodide) {
  /** @param {"out" | "err"} stream */
  const writer = (stream) => ({
    /** @param {Uint8Array} bytes */
    write(bytes) {
      if (running && running[stream].length <= running.command.mostOutput) {
        running[stream].write(bytes);
      }
      return bytes.length;
    },
  });
  pyodide.setStdout(writer("out"));
  pyodide.setStderr(writer("err"));
  pyodide.setStdin({
    /** @param {Uint8Array} room */
    read(room) {
      const bytes = running?.read(room.length) ?? [];
      room.set(bytes);
      return bytes.length;
    },
  });
  const write = pyodide.FS.write;
  pyodide.FS.write = (/** @type {any[]} */ ...call) => {
    const [, , , length] = call;
    if (running) running.bytesWritten += length;
    running?.check();
    return write(...call);
  };
}

/**
 * @param {PyodideAPI} pyodide
 * @param {string} folder
 */
function putFiles({ FS }, folder) {
  for (const [name, bytes] of contentsOf(folder)) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes);
  }
}

/**
 * Removes a folder from Python's disk, and returns what it held.
 * @param {PyodideAPI} pyodide
 * @param {string} folder
 * @returns {Map<string, Uint8Array>}
 */
function takeFiles(pyodide, folder) {
  const { FS } = pyodide;
  const contents = new Map();
  for (const name of FS.readdir(folder)) {
    if (name === "." || name === "..") continue;
    const path = `${folder}/${name}`;
    const { mode } = FS.lstat(path);
    if (FS.isDir(mode)) {
      for (const [inner, bytes] of takeFiles(pyodide, path))
        contents.set(`${name}/${inner}`, bytes);
    } else {
      if (FS.isFile(mode)) contents.set(name, FS.readFile(path));
      FS.unlink(path);
    }
  }
  FS.rmdir(folder);
  return contents;
}
