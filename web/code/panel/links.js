// Links to the Code mode. They are a stored format, which docs/code.md describes.

import { LONGEST_FILE, fromJson, toJson } from "./program.js";
import { STARTERS } from "./starters.js";

/** @import { Program } from "./program.js" */

/**
 * Where a student is stuck.
 * @typedef {object} Place
 * @property {number} search Counted from 0.
 * @property {number} step
 * @property {string} [maze] The maze of the run, if that is not the program's own.
 */

const LONGEST_FRAGMENT = 100_000;
const MOST_UNPACKED = 4 * LONGEST_FILE;
const DAMAGED = "it is damaged or cut short; copy the whole link again";

/**
 * As in the game's links: zlib, and then Base64url.
 * @param {string} text
 */
async function pack(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed */
async function unpack(packed) {
  const pieces = [];
  let length = 0;
  try {
    const letters = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    const reader = stream.getReader();
    while (length <= MOST_UNPACKED) {
      const { done, value } = await reader.read();
      if (done) return await new Blob(pieces).text();
      pieces.push(value);
      length += value.length;
    }
  } catch {
    throw new Error(DAMAGED);
  }
  throw new Error("it unpacks to more than the limit of 4 MiB");
}

/**
 * The part of a link from its `#` on. The error says why there is none.
 * @param {Program} program
 * @param {Place} [place]
 */
export async function fragmentFor(program, place) {
  const fields = [];
  if (place) fields.push(`search=${place.search + 1}`, `step=${place.step}`);
  if (place?.maze) fields.push(`on=${await pack(place.maze)}`);
  // The program comes last, so that its checksum shows when a link is cut short.
  fields.push(`code=${await pack(toJson(program))}`);
  const fragment = `#${fields.join("&")}`;
  if (fragment.length > LONGEST_FRAGMENT) {
    throw new Error("The files are too much for a link. Download them instead.");
  }
  return fragment;
}

/**
 * What a link opens. Without a program, that is the visitor's latest. The error says what is wrong.
 * @param {string} link
 * @returns {Promise<{ id?: string, program?: Program, place?: Place, isEmbedded: boolean }>}
 */
export async function readLink(link) {
  const fragment = link.slice(link.indexOf("#") + 1).replaceAll("&amp;", "&");
  if (fragment.length > LONGEST_FRAGMENT)
    throw new Error("it is past the limit of 100,000 characters");
  const fields = new URLSearchParams(fragment);
  const known = ["code", "starter", "search", "step", "on", "embed", "theme"];
  const unknown = [...fields.keys()].find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`"${unknown.slice(0, 24)}" does not go with code`);
  const isEmbedded = fields.has("embed");

  const starter = fields.get("starter");
  if (starter !== null) {
    if (!STARTERS.has(starter))
      throw new Error(`its starter must be ${[...STARTERS.keys()].join(", ")}`);
    return { id: starter, program: STARTERS.get(starter), isEmbedded };
  }
  const packed = fields.get("code");
  if (!packed) return { isEmbedded };
  const json = await unpack(packed);
  const program = readProgram(json);
  const maze = fields.get("on");
  const place = fields.has("step")
    ? {
        search: Math.max(0, wholeNumber(fields.get("search") ?? "1") - 1),
        step: wholeNumber(fields.get("step") ?? ""),
        maze: maze ? await unpack(maze) : undefined,
      }
    : undefined;
  return { id: `link-${fingerprint(json)}`, program, place, isEmbedded };
}

/** @param {string} json */
function readProgram(json) {
  try {
    return fromJson(json);
  } catch (error) {
    throw error instanceof SyntaxError || error instanceof TypeError ? new Error(DAMAGED) : error;
  }
}

/** @param {string} text */
function wholeNumber(text) {
  if (!/^\d{1,9}$/.test(text)) throw new Error("its step and search must be whole numbers");
  return Number(text);
}

/**
 * A short name that differs for different texts: their 64-bit FNV-1a hash.
 * @param {string} text
 */
function fingerprint(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}
