// Fetching the checker, Python and Clang from the site's own folder, once.

/** @import { RuntimeFiles, RuntimeName } from "../protocol.js" */

/**
 * A file is gzipped, and then cut into parts that any host accepts.
 * @typedef {{ name: string, parts: string[], bytes: number }} PackedFile
 */

/**
 * What the site was built with. `web/bundle.js` puts it here.
 * @type {Partial<Record<RuntimeName, PackedFile[]>>}
 */
// @ts-expect-error
const MANIFEST = RUNTIMES;

const FOLDER = new URL("../runtimes/", import.meta.url);
const CACHE = `mazescope ${FOLDER.pathname}`;

/** @param {RuntimeName} name */
export const hasRuntime = (name) => name in MANIFEST;

/**
 * @param {RuntimeName} name
 * @param {AbortSignal} signal
 * @param {(received: number, total: number) => void} onProgress Hears only of a real download.
 * @returns {Promise<RuntimeFiles>}
 */
export async function fetchRuntime(name, signal, onProgress) {
  const packed = MANIFEST[name] ?? [];
  const total = packed.reduce((sum, file) => sum + file.bytes, 0);
  const cache = await openCache();
  let received = 0;

  /** @param {string} part */
  async function fetchPart(part) {
    const address = new URL(part, FOLDER);
    const kept = await cache?.match(address);
    if (kept) return kept.blob();
    const response = await fetch(address, { signal });
    if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
    /** @type {TransformStream<Uint8Array, Uint8Array>} */
    const counter = new TransformStream({
      transform(chunk, onward) {
        received += chunk.length;
        onProgress(received, total);
        onward.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter)).blob();
  }

  /** @param {PackedFile} file */
  async function fetchFile({ name, parts }) {
    const blobs = await Promise.all(parts.map(fetchPart));
    const unpacked = new Blob(blobs).stream().pipeThrough(new DecompressionStream("gzip"));
    const bytes = await new Response(unpacked).arrayBuffer();
    // Only parts that have passed gzip's checksum are kept. A full cache costs just a download.
    for (const [nth, part] of parts.entries()) {
      const address = new URL(part, FOLDER);
      if (await cache?.match(address)) continue;
      await cache?.put(address, new Response(blobs[nth])).catch(() => {});
    }
    return [name, bytes];
  }

  return Object.fromEntries(await Promise.all(packed.map(fetchFile)));
}

/** Opens the cache without the parts of older versions. Without https there is none. */
async function openCache() {
  try {
    const cache = await caches.open(CACHE);
    const files = Object.values(MANIFEST).flat();
    const current = files.flatMap((file) => file.parts.map((part) => new URL(part, FOLDER).href));
    for (const request of await cache.keys()) {
      if (!current.includes(request.url)) await cache.delete(request);
    }
    return cache;
  } catch {
    return undefined;
  }
}
