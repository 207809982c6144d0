// Running a WebAssembly command on a folder in memory. Clang is one, and so is what it builds.

import {
  ConsoleStdout,
  Directory,
  Fd,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import { End, enlarged } from "./process.js";

/** @import { Output, Process } from "./process.js" */

/**
 * @param {Map<string, Uint8Array>} contents The files, by their paths.
 * @param {{ isShared?: boolean }} options Shared bytes are not copied, and cannot be written.
 */
export function folderOf(contents, { isShared = false } = {}) {
  const root = new Directory(new Map());
  for (const [path, bytes] of contents) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      if (!folder.contents.has(name)) folder.contents.set(name, new Directory(new Map()));
      folder = /** @type {Directory} */ (folder.contents.get(name));
    }
    const file = new File([], { readonly: isShared });
    file.data = isShared ? bytes : bytes.slice();
    folder.contents.set(names[names.length - 1], file);
  }
  return root;
}

/**
 * @param {Directory} folder
 * @returns {Map<string, Uint8Array>}
 */
export function filesOf(folder) {
  const contents = new Map();
  for (const [name, entry] of folder.contents) {
    if (entry instanceof File) contents.set(name, entry.data);
    if (entry instanceof Directory) {
      for (const [inner, bytes] of filesOf(entry)) contents.set(`${name}/${inner}`, bytes);
    }
  }
  return contents;
}

class Input extends Fd {
  /** @param {Process} process */
  constructor(process) {
    super();
    this.process = process;
  }

  fd_filestat_get() {
    const filestat = new wasi.Filestat(0n, wasi.FILETYPE_CHARACTER_DEVICE, 0n);
    return { ret: wasi.ERRNO_SUCCESS, filestat };
  }

  /** @param {number} size */
  fd_read(size) {
    return { ret: wasi.ERRNO_SUCCESS, data: this.process.read(size) };
  }
}

/**
 * @typedef {object} Setting
 * @property {string[]} words
 * @property {Record<string, Directory>} folders Each by the path at which the command sees it.
 * @property {Record<string, string>} [variables]
 * @property {Output} [out] Where it prints, if that is not the process's own output.
 * @property {WebAssembly.Imports} [imports] Those that it needs beside WASI.
 */

/**
 * Makes a command ready. Its `_start` ends by returning, or by throwing an `End`.
 * @param {WebAssembly.Module} module
 * @param {Process} process
 * @param {Setting} setting
 */
export function instantiate(module, process, { words, folders, variables = {}, out, imports }) {
  const streams = [
    new Input(process),
    new ConsoleStdout((bytes) => (out ?? process.out).write(bytes)),
    new ConsoleStdout((bytes) => (out ?? process.err).write(bytes)),
    ...Object.entries(folders).map(([path, folder]) => new PreopenDirectory(path, folder.contents)),
  ];
  const environment = Object.entries(variables).map(([name, value]) => `${name}=${value}`);
  const system = new WASI(words, environment, streams, { debug: false });
  const instance = new WebAssembly.Instance(module, {
    ...imports,
    wasi_snapshot_preview1: { ...system.wasiImport, ...ownCalls(system, process) },
  });
  system.inst = /** @type {WASI["inst"]} */ (/** @type {unknown} */ (instance));
  return instance;
}

/**
 * The system calls in which we differ from the library.
 * @param {WASI} system
 * @param {Process} process
 */
function ownCalls(system, process) {
  const memory = () => new DataView(system.inst.exports.memory.buffer);
  return {
    /** @param {number} status */
    proc_exit(status) {
      throw new End("exited", status & 255);
    },

    /** The library counts letters, and a name such as `größe.cpp` has more bytes than that. */
    args_sizes_get(/** @type {number} */ countAddress, /** @type {number} */ sizeAddress) {
      const size = new TextEncoder().encode(system.args.join(" ")).length + 1;
      memory().setUint32(countAddress, system.args.length, true);
      memory().setUint32(sizeAddress, size, true);
      return wasi.ERRNO_SUCCESS;
    },

    /** @type {(stream: number, pieces: number, count: number, written: number) => unknown} */
    fd_write(stream, pieces, count, written) {
      let length = 0;
      for (const piece of wasi.Ciovec.read_bytes_array(memory(), pieces, count)) {
        length += piece.buf_len;
      }
      process.bytesWritten += length;
      process.check();
      // The library would copy the whole file for each write.
      const open = system.fds[stream];
      if (open instanceof OpenFile && !open.file.readonly) {
        const end = Number(open.file_pos) + length;
        if (end > open.file.data.length) open.file.data = enlarged(open.file.data, end);
      }
      return system.wasiImport.fd_write(stream, pieces, count, written);
    },

    /** A pause would only keep the student waiting, since the run is shown afterwards. */
    poll_oneoff: () => wasi.ERRNO_SUCCESS,
  };
}
