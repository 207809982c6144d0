// Making elements. Text always goes in as text, and never as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** Each is drawn with a round pen, in a box of 16 by 16. */
const ICONS = {
  run: "M4.5 2.8v10.4L13 8z",
  test: "m2.5 8.5 3.5 3.5 7.5-8",
  stop: "M4 4h8v8H4z",
  programs: "M2.5 2.5h4.2v4.2H2.5zM9.3 2.5h4.2v4.2H9.3zM2.5 9.3h4.2v4.2H2.5zM9.3 9.3h4.2v4.2H9.3z",
  open: "M2 12.5v-9h4l1.5 1.8H14v7.2z",
  download: "M8 2.5v8m-3.3-3L8 10.8l3.3-3.3M3 13.5h10",
  share:
    "M6.5 9.5l3-3M7 4.5l1-1a3.18 3.18 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3.18 3.18 0 0 1 3.5 8l1-1",
  task: "M2.5 5h6m3 0h2M2.5 11h2m3 0h6M10 3.2v3.6M6 9.2v3.6",
  close: "m4 4 8 8m0-8-8 8",
  add: "M8 3.5v9M3.5 8h9",
  board: "M2.5 6V2.5h11V10m0 3.5h-11V9.5H6M6 6h4v7.5",
  again: "M13 8a5 5 0 1 1-1.6-3.7M12 1.8v3H9",
  pass: "m3.5 8.5 3 3 6-7",
  fail: "m4.5 4.5 7 7m0-7-7 7",
  unclear: "M5.8 6a2.2 2.2 0 1 1 3.2 2c-.7.4-1 .8-1 1.5M8 12.2v.1",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(namespace, "svg");
  picture.setAttribute("viewBox", "0 0 16 16");
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", ICONS[name]);
  return picture;
}

/**
 * @param {string} name
 * @param {() => unknown} press
 * @param {{ icon?: keyof typeof ICONS, style?: string, tip?: string }} options
 */
export function button(name, press, options = {}) {
  const attributes = { type: "button", class: options.style ?? "", title: options.tip ?? name };
  const label = make("span", {}, name);
  const element = make("button", attributes, options.icon && icon(options.icon), label);
  element.onclick = press;
  return element;
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) => capitalised(text) + (/[.!?]$|\n/.test(text) ? "" : ".");
