// Reading the archive that holds Clang's headers and libraries.

const BLOCK = 512;

/**
 * The files of a tar archive, by their paths. Their bytes are views of the archive.
 * @param {ArrayBuffer} archive
 */
export function untar(archive) {
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  const decoder = new TextDecoder();
  for (let start = 0; start + BLOCK <= archive.byteLength;) {
    /** @type {(offset: number, length: number) => string} */
    const field = (offset, length) =>
      decoder.decode(new Uint8Array(archive, start + offset, length)).split("\0")[0];
    const name = field(0, 100);
    if (name === "") break;
    const prefix = field(345, 155);
    const size = parseInt(field(124, 12), 8);
    const isFile = field(156, 1) === "0";
    const path = prefix ? `${prefix}/${name}` : name;
    if (isFile) files.set(path, new Uint8Array(archive, start + BLOCK, size));
    start += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}
