// The worker's files, which are in memory. A folder exists for as long as it holds a file.

/** @type {Map<string, Uint8Array>} */
const files = new Map();

/**
 * A path from the root, without `.` or doubled slashes.
 * @param {string} path
 */
function normal(path) {
  const parts = path.split("/").filter((part) => part !== "" && part !== ".");
  return `/${parts.join("/")}`;
}

/** @param {string} path */
export const readFile = (path) => files.get(normal(path));

/**
 * The bytes are copied, since they may be a view of a module's memory.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function writeFile(path, bytes) {
  files.set(normal(path), bytes.slice());
}

/**
 * The files in a folder and below it, by their paths from there.
 * @param {string} folder
 */
export function contentsOf(folder) {
  const prefix = `${normal(folder)}/`;
  /** @type {Map<string, Uint8Array>} */
  const contents = new Map();
  for (const [path, bytes] of files) {
    if (path.startsWith(prefix)) contents.set(path.slice(prefix.length), bytes);
  }
  return contents;
}

/** @param {string} folder */
export const filesIn = (folder) => [...contentsOf(folder).keys()].sort();

/**
 * Removes a file, or a folder with all that it holds.
 * @param {string} path
 */
export function remove(path) {
  files.delete(normal(path));
  for (const name of filesIn(path)) files.delete(normal(`${path}/${name}`));
}

/**
 * @param {string} folder
 * @param {Map<string, Uint8Array>} contents
 */
export function replaceContents(folder, contents) {
  remove(folder);
  for (const [name, bytes] of contents) files.set(normal(`${folder}/${name}`), bytes);
}
