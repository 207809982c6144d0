// Reading the files that a student opens or drops.

import { LONGEST_FILE, MAZE, MOST_FILES, isFileName, languageOf } from "./program.js";

/** @import { Files } from "../protocol.js" */

/**
 * The text of each file. A lone data file is taken for the maze. The error says what is wrong.
 * @param {File[]} files
 * @returns {Promise<Files>}
 */
export async function readFiles(files) {
  if (files.length >= MOST_FILES) throw new Error(`a program can have at most ${MOST_FILES} files`);
  const data = files.filter((file) => !languageOf(file.name));
  /** @type {Files} */
  const texts = {};
  for (const file of files) {
    if (file.size > LONGEST_FILE) throw new Error(`${file.name} is longer than 1 MiB`);
    const isMaze = data.length === 1 && data[0] === file;
    const name = isMaze ? MAZE : file.name;
    if (!isFileName(name)) throw new Error(`${file.name} needs a plainer name`);
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Error(`${file.name} is a folder, or cannot be read`);
    });
    const text = decode(new Uint8Array(bytes));
    if (text.includes("\0")) throw new Error(`${file.name} is not text`);
    texts[name] = text.replaceAll(/\r\n?/g, "\n");
  }
  return texts;
}

/**
 * Notepad may save UTF-16, or the old encoding of Windows.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
