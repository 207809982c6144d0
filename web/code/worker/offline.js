// The sandbox has no network, so Pyodide is given its files from memory.

/** The files that `fetch` finds, by the last part of their address. @type {Map<string, ArrayBuffer>} */
export const served = new Map();

globalThis.fetch = async (/** @type {unknown} */ address) => {
  const bytes = served.get(String(address).split("/").at(-1) ?? "");
  if (!bytes) throw new TypeError("there is no network here");
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
};

// Pyodide refuses a worker that has this function, though it needs nothing that one lacks.
Reflect.set(globalThis, "importScripts", undefined);
