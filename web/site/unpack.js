// Unpacking the game. `web/build` bundles this file with the package that it names.

export { XzReadableStream } from "xz-decompress";
