// The browser's local storage, which may be full or switched off.

import { isForeignFrame, isFramed } from "./elements.js";

const RECOVERY = "mazescope/recovery/";

const own = `game-${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
/** @type {string[]} */
const abandoned = [];

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export const stored = (key) => attempt((storage) => storage.getItem(key));

/**
 * @param {string} key
 * @param {string} text
 */
export function store(key, text) {
  attempt((storage) => storage.setItem(key, text));
  return stored(key) === text;
}

/** @param {string} key */
export const forget = (key) => attempt((storage) => storage.removeItem(key));

/** @param {string} prefix */
const keysFrom = (prefix) =>
  (attempt(Object.keys) ?? []).filter((key) => key.startsWith(prefix)).sort();

/** @param {string} folder */
export const keysIn = (folder) => keysFrom(`${folder}/`);

export const ownFolder = () => own;

export const abandonedFolders = () => abandoned;

/**
 * Holds a folder's lock for as long as the page lasts, and tells whether it was free.
 * @param {string} folder
 * @returns {Promise<boolean>}
 */
function claim(folder) {
  return new Promise((tell) => {
    /** @param {Lock | null} lock */
    const hold = (lock) => {
      tell(lock !== null);
      return lock && new Promise(() => {});
    };
    // Without https there are no locks, and to offer edits twice is better than never.
    if (!navigator.locks) return tell(true);
    navigator.locks.request(RECOVERY + folder, { ifAvailable: true }, hold).catch(() => tell(true));
  });
}

export async function claimFolders() {
  await claim(own);
  // A frame shows what its page's author chose, and leaves old edits to the whole game. On another
  // site the whole game cannot see them.
  if (isFramed && !isForeignFrame) return;
  for (const folder of new Set(keysFrom(RECOVERY).map((key) => key.split("/")[2]))) {
    if (await claim(folder)) abandoned.push(folder);
  }
}
