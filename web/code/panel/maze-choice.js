// The choice of the maze that Run searches.

import { fill, make } from "./dom.js";
import { MAZE } from "./program.js";

export class MazeChoice {
  element = make("select", { "aria-label": "The maze to run on" });
  /** A link to what the game showed when the panel opened. @type {string | undefined} */
  gameLink;
  /** A maze other than the program's own. @type {{ name: string, text: string } | undefined} */
  #other;
  #isOtherChosen = false;

  /**
   * @param {object} listener
   * @param {() => void} listener.chosen
   * @param {(name: string, from: { seed: number } | { link: string }) => void} listener.wanted
   *   The maze has yet to be written.
   */
  constructor({ chosen, wanted }) {
    this.element.onchange = () => {
      const choice = this.element.value;
      if (choice === "own" || choice === "other") {
        this.#isOtherChosen = choice === "other";
        return chosen();
      }
      this.#list();
      if (choice === "game") wanted("the game's maze", { link: this.gameLink ?? "" });
      else wanted("a random maze", { seed: Math.floor(Math.random() * 2 ** 32) });
    };
  }

  /** The chosen maze, unless it is the program's own. */
  get text() {
    return this.#isOtherChosen ? this.#other?.text : undefined;
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  choose(name, text) {
    this.#other = { name, text };
    this.#isOtherChosen = true;
    this.#list();
  }

  chooseOwn() {
    this.#other = undefined;
    this.#isOtherChosen = false;
    this.#list();
  }

  #list() {
    /** @type {(value: string, name: string) => HTMLElement} */
    const option = (value, name) => make("option", { value }, name);
    fill(
      this.element,
      option("own", MAZE),
      this.#other && option("other", this.#other.name),
      option("random", "a new random maze"),
      this.gameLink && option("game", "the maze from the game"),
    );
    this.element.value = this.#isOtherChosen ? "other" : "own";
  }
}
