// Files, pastes, new addresses and uses of controls, which wait here for the game's next frame.

/**
 * @typedef {object} Delivery
 * @property {"file" | "mask" | "text" | "link" | "bookmark" | "board" | "control" | "copied" | "not-copied" | "error"} kind
 * @property {string} text For a file, its name.
 * @property {Uint8Array} [bytes]
 */

const MOST_BYTES = 32 * 2 ** 20;

/** @type {Delivery[]} */
const waiting = [];
let wake = () => {};

/**
 * Takes what is not for the game, and tells whether it did.
 * @typedef {(arrival: { files?: File[], text?: string, link?: string }) => boolean} Diversion
 * @type {Diversion}
 */
let divert = () => false;

/** @param {Diversion} diversion */
export function divertWith(diversion) {
  divert = diversion;
}

export const nextDelivery = () => waiting.shift();

/** @param {() => void} wakeGame */
export function onDelivery(wakeGame) {
  wake = wakeGame;
}

/** @param {Delivery} delivery */
export function deliver(delivery) {
  waiting.push(delivery);
  wake();
}

/** @param {string} text */
const refuse = (text) => deliver({ kind: "error", text });

/**
 * @param {"file" | "mask"} kind
 * @param {File} file
 */
async function deliverFile(kind, file) {
  if (kind === "file" && divert({ files: [file] })) return;
  const failure = `Could not open file ${file.name}`;
  if (file.size > MOST_BYTES)
    return refuse(`${failure}: it is past the browser's limit of 32 MiB.`);
  try {
    deliver({ kind, text: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  } catch {
    refuse(`${failure}: it is a folder, or cannot be read.`);
  }
}

/** @param {string} text */
function deliverText(text) {
  if (text.trim() === "") refuse("There is no text or file to take.");
  else if (text.length > MOST_BYTES) refuse("The text is past the browser's limit of 32 MiB.");
  else if (!divert({ text })) deliver({ kind: "text", text });
}

/** Kept here, so that it is not collected as garbage while its dialog is open. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

/** @param {"file" | "mask"} kind */
export function pickFile(kind) {
  // Otherwise choosing the same file again would be no change.
  picker.value = "";
  picker.onchange = () => picker.files?.[0] && deliverFile(kind, picker.files[0]);
  picker.click();
}

export async function askForClipboard() {
  try {
    deliverText(await navigator.clipboard.readText());
  } catch {
    refuse("The browser did not hand over the clipboard. Press Ctrl+V, or open a file.");
  }
}

/** @param {Event} event */
const isInCodePanel = (event) =>
  event.composedPath().some((it) => Reflect.get(it, "id") === "code");

export function listenForDeliveries() {
  addEventListener("hashchange", () => {
    if (!divert({ link: location.href })) deliver({ kind: "link", text: location.href });
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 && isInCodePanel(event)) return;
    event.preventDefault();
    if (divert({ files })) return;
    if (files.length > 0) deliverFile("file", files[0]);
    else deliverText(event.dataTransfer?.getData("text/plain") ?? "");
  });
  addEventListener("paste", (event) => {
    if (event.target instanceof HTMLInputElement || isInCodePanel(event)) return;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const file = event.clipboardData?.files[0];
    // A spreadsheet copies a picture of its cells too, and a file manager a file's name.
    if (file && (text === "" || text.trim().endsWith(file.name))) deliverFile("file", file);
    else deliverText(text);
  });
}
