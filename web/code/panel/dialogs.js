// The panel's dialogs: choosing a program, setting its task, and sharing it.

import { button, fill, make } from "./dom.js";
import { fragmentFor } from "./links.js";
import { languageOf, sourcesIn } from "./program.js";
import { STARTERS } from "./starters.js";

/** @import { Child } from "./dom.js" */
/** @import { Place } from "./links.js" */
/** @import { Program } from "./program.js" */
/** @import { Shelf } from "./shelf.js" */
/** @import { Task } from "../protocol.js" */

/** Some chat and mail programs cut a longer link. */
const SAFE_LENGTH = 2000;

/** What Test can require. @type {[string, Task][]} */
const REQUIREMENTS = [
  ["Any right answer", {}],
  ["The end cell", { expect: "end" }],
  ["A path", { expect: "path" }],
  ["A shortest path", { expect: "path", solver: "queue" }],
  ["The visits of a stack", { expect: "visits", solver: "stack" }],
  ["The visits of a queue", { expect: "visits", solver: "queue" }],
];

/**
 * @param {HTMLElement} panel
 * @param {string} title
 * @param {Child[]} contents
 */
function showDialog(panel, title, ...contents) {
  const close = button("Close", () => dialog.close(), { icon: "close", style: "flat bare" });
  const header = make("header", {}, make("h2", {}, title), close);
  const dialog = make("dialog", { "aria-label": title }, header, ...contents);
  dialog.onclose = () => dialog.remove();
  panel.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {HTMLElement} panel
 * @param {Shelf} shelf
 * @param {{ open: (id: string) => void, discard: (id: string) => void }} ways
 */
export function choosePrograms(panel, shelf, ways) {
  /** @type {(id: string, program: Program) => HTMLElement} */
  const card = (id, { title, files }) => {
    const sources = sourcesIn(files);
    const language = languageOf(sources[0] ?? "") === "python" ? "Python" : "C++";
    const isKept = shelf.get(id) !== undefined;
    const detail = STARTERS.has(id) ? language : sources.join(", ");
    const open = make(
      "button",
      { type: "button" },
      make("strong", {}, title || "Your program"),
      make("span", {}, ` ${detail}${isKept && STARTERS.has(id) ? ", with your changes" : ""}`),
    );
    open.onclick = () => {
      dialog.close();
      ways.open(id);
    };
    const discard = () => {
      if (!confirm(`Discard your work on “${title || detail}”? This cannot be undone.`)) return;
      dialog.close();
      ways.discard(id);
    };
    const name = `Discard the work on ${title || "your program"}, ${detail}`;
    return make(
      "li",
      {},
      open,
      isKept && button(name, discard, { icon: "close", style: "flat bare" }),
    );
  };
  const others = shelf.ids().flatMap((id) => {
    const program = shelf.get(id);
    return program && !STARTERS.has(id) ? card(id, program) : [];
  });
  const dialog = showDialog(
    panel,
    "Programs",
    make("p", {}, "Each keeps your changes in this browser, so you can switch between them."),
    make("h3", {}, "Starters"),
    make("ul", { class: "cards" }, ...[...STARTERS].map(([id, program]) => card(id, program))),
    others.length > 0 && make("h3", {}, "From your files and links"),
    others.length > 0 && make("ul", { class: "cards" }, ...others),
  );
}

/**
 * @param {HTMLElement} panel
 * @param {Program} program
 * @param {(changes: Pick<Program, "title" | "brief" | "task">) => void} change
 */
export function editTask(panel, { title, brief, task }, change) {
  const titleField = make("input", { maxlength: "100", value: title });
  const briefField = make("textarea", { maxlength: "10000", rows: "4" }, brief);
  const options = REQUIREMENTS.map(([name]) => make("option", {}, name));
  const requirement = make("select", {}, ...options);
  const isCurrent = (/** @type {[string, Task]} */ [, it]) =>
    it.expect === task.expect && it.solver === task.solver;
  requirement.selectedIndex = Math.max(0, REQUIREMENTS.findIndex(isCurrent));
  /** @type {(value: string | undefined, placeholder: string) => HTMLInputElement} */
  const field = (value, placeholder) => make("input", { value: value ?? "", placeholder });
  const order = field(task.order, "Any, or such as NSEW");
  const name = field(task.function, "main");
  const input = field(task.input, "The maze, or its file's name");

  const dialog = showDialog(
    panel,
    "Task",
    make("p", {}, "A link that you share carries all of this."),
    make("label", {}, "Title", titleField),
    make("label", {}, "Instructions", briefField),
    make(
      "div",
      { class: "pair" },
      make("label", {}, "Test requires", requirement),
      make("label", {}, "Order of neighbours", order),
      make("label", {}, "Function to call", name),
      make("label", {}, "What to type at its prompts", input),
    ),
    make("p", {}, "At the prompts, {} is the maze's file, {maze} is its text and \\n is Enter."),
  );
  dialog.oninput = () =>
    change({
      title: titleField.value,
      brief: briefField.value,
      task: {
        ...REQUIREMENTS[requirement.selectedIndex][1],
        order: order.value.trim() || undefined,
        function: name.value.trim() || undefined,
        input: input.value || undefined,
      },
    });
}

/**
 * @param {HTMLElement} panel
 * @param {string} site
 * @param {Program} program
 * @param {Place} [place] Where the run on the board stands.
 */
export async function share(panel, site, program, place) {
  const news = make("p", { role: "status" });
  const shown = make("textarea", { readonly: "", rows: "3", "aria-label": "What was copied" });
  shown.hidden = true;

  /** @type {(name: string, purpose: string, text: string) => HTMLElement} */
  const offer = (name, purpose, text) => {
    const element = make(
      "button",
      { type: "button" },
      make("strong", {}, name),
      make("span", {}, ` ${purpose}`),
    );
    element.onclick = async () => {
      shown.value = text;
      shown.hidden = false;
      const length = text.length.toLocaleString("en");
      const caution = ` It has ${length} characters, which some chat programs cut short.`;
      try {
        await navigator.clipboard.writeText(text);
        fill(news, "Copied.", text.length > SAFE_LENGTH && caution);
      } catch {
        fill(news, "The browser would not copy this. Please copy it from here.");
        shown.select();
      }
    };
    return make("li", {}, element);
  };

  try {
    const assignment = await fragmentFor(program);
    const source = `${site}#embed&${assignment.slice(1)}`.replaceAll("&", "&amp;");
    const frame = `<iframe src="${source}" title="Mazescope" width="100%" height="640" style="border: 0"></iframe>`;
    const where = place ? `Your code, paused at step ${place.step}` : "Your code as it is now";
    const offers = [
      offer("Copy a link to ask for help", where, site + (await fragmentFor(program, place))),
      offer(
        "Copy a link for a class",
        "The task, with these files as its starter",
        site + assignment,
      ),
      offer("Copy for a course page", "The same, as HTML to embed", frame),
    ];
    const words =
      "The files travel inside the link, and nothing is uploaded. Nothing runs until Run is pressed.";
    showDialog(
      panel,
      "Share",
      make("p", {}, words),
      make("ul", { class: "cards tall" }, ...offers),
      shown,
      news,
    );
  } catch (error) {
    showDialog(
      panel,
      "Share",
      make("p", {}, error instanceof Error ? error.message : String(error)),
    );
  }
}
