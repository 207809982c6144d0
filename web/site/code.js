// The way into the Code mode, which is fetched only when somebody asks for it.

import { isForeignFrame, isFramed, site } from "./elements.js";
import { bookmark } from "./graphics.js";
import { deliver, divertWith } from "./inbox.js";
import { download } from "./download.js";
import { forget, keysIn, store, stored } from "./storage.js";

/** @import * as Panel from "../code/panel/panel.js" */

/** What the panel may use of the page. */
const page = {
  bookmark,
  deliver,
  download,
  site,
  forget,
  keysIn,
  store,
  stored,
  isForeignFrame,
  isFramed,
};
/** @typedef {typeof page} Page */

const SOURCE_NAME = /\.(py|c|cc|cpp|cxx|h|hpp|java)$/i;
const SOURCE_TEXT = /^\s*(#\s*include\s*[<"]|def \w+\(.*:|public\s+class\s)/m;
const CODE_LINK = /^[^#\s]*#(\S*&)?(amp;)?code([=&]|$)/;

/** @type {ReturnType<typeof Panel.createPanel> | undefined} */
let panel;
/** @type {Promise<typeof panel> | undefined} */
let loading;

/** @param {string} address */
export const isCodeLink = (address) => CODE_LINK.test(address);

/** @param {Panel.Arrival} arrival */
export async function openCode(arrival = {}) {
  panel = await (loading ??= loadPanel());
  await panel?.open(arrival);
}

/** @param {string} json */
export const showPosition = (json) => panel?.showPosition(JSON.parse(json));

async function loadPanel() {
  const folder = new URL(`${document.body.dataset.code}/`, site());
  const style = document.createElement("link");
  style.rel = "stylesheet";
  style.href = new URL("panel.css", folder).href;
  const styled = new Promise((resolve, reject) => {
    style.onload = resolve;
    style.onerror = reject;
  });
  document.head.append(style);
  try {
    /** @type {[typeof Panel, unknown]} */
    const [module] = await Promise.all([import(new URL("panel.js", folder).href), styled]);
    return module.createPanel(page);
  } catch {
    loading = undefined;
    deliver({ kind: "error", text: "The editor could not be loaded. Check the connection." });
    return undefined;
  }
}

/** Takes programs and their links away from the game, which cannot run them. */
export function listenForCode() {
  divertWith(({ files = [], text = "", link = "" }) => {
    const isOpen = document.body.classList.contains("has-code");
    /** @param {File} file */
    const isForPanel = (file) =>
      SOURCE_NAME.test(file.name) || (isOpen && /\.txt$/i.test(file.name));
    if (files.some(isForPanel)) openCode({ files });
    else if (isCodeLink(link || text.trim())) openCode({ link: link || text.trim() });
    else if (SOURCE_TEXT.test(text)) openCode({ text });
    else {
      if (link) panel?.close();
      return false;
    }
    return true;
  });
  if (isCodeLink(location.href)) openCode({ link: location.href });
}
