// One board on the page, a page of rows at a time.

import { element, setText } from "../../../src/dom.js";
import { fit } from "../../shared/fit.js";
import { part, slideRows } from "../../shared/rows.js";
import { say } from "../../shared/words.js";

/** @import { Entry } from "../../../types/leaderboard.js" */
/** @typedef {import("../../shared/api.js").Routes["GET boards"]["answer"]} Boards */

const FIRST_PAGE_MS = 12_000; // the leaders stay longest
const PAGE_MS = 6_000;
const READING_MS = 30_000; // after someone has used the panel
const GLOW = { duration: 4_000, easing: "ease-in" };

export class Panel {
  /** @type {Entry[]} */
  #entries = [];
  #players = 0;
  /** Of yesterday. @type {Entry | undefined} */
  #winner;
  /** The runs that have been on the board, or nothing before the first answer. @type {Set<number> | undefined} */
  #seen;
  #page = 0;
  #timer = 0;

  /** @param {HTMLElement} section */
  constructor(section) {
    this.section = section;
    this.game = String(section.dataset.game);
    this.board = String(section.dataset.board);
    this.list = part(section, "ol");
    part(section, ".previous").addEventListener("click", () => this.#turn(-1, READING_MS));
    part(section, ".next").addEventListener("click", () => this.#turn(1, READING_MS));
    for (const use of ["focusin", "pointermove"]) section.addEventListener(use, () => this.#turnAfter(READING_MS));
    this.#turnAfter(FIRST_PAGE_MS);
  }

  /** @param {Boards} answer */
  take({ boards, today, yesterday }) {
    const own = [...boards, ...today].find(({ game, board }) => game === this.game && board === this.board);
    this.#entries = own?.scores ?? [];
    this.#players = own?.players ?? 0;
    const dayBoard = this.board === "all" ? "today" : this.board;
    this.#winner = yesterday.find(({ game, board }) => game === this.game && board === dayBoard)?.scores[0];
  }

  isEmpty() {
    return this.#entries.length === 0;
  }

  /** Call it once every panel has taken its board, since they share the room. */
  draw() {
    this.#drawWinner();
    const [rows, columns] = [this.#style("--rows"), this.#style("--columns")];
    const pages = Math.max(1, Math.ceil(this.#entries.length / (rows * columns)));
    this.#page = (this.#page + pages) % pages;
    const first = this.#page * rows * columns;
    const shown = this.#entries.slice(first, first + rows * columns);
    this.list.classList.toggle("split", this.#entries.length > rows && columns > 1);
    slideRows(this.list, shown, ({ id }) => element("a", { href: `board?run=${id}` })).forEach((item, i) => {
      if (this.#seen?.has(shown[i].id) === false) item.animate({ backgroundColor: ["#ffe27a", "#ffe27a00"] }, GLOW);
    });
    this.#seen = new Set(this.#entries.map((entry) => entry.id));

    part(this.section, ".range").textContent = say("boardpage.range", { first: first + 1, last: first + shown.length, players: this.#players });
    this.section.classList.toggle("paged", pages > 1);
  }

  #drawWinner() {
    const strip = part(this.section, ".yesterday");
    strip.hidden = !this.#winner;
    setText(part(strip, "bdi"), this.#winner?.name ?? "");
    setText(part(strip, ".score"), String(this.#winner?.score ?? ""));
    fit(part(strip, ".name"));
  }

  /** board.css decides how much fits, and whether pages turn by themselves. @param {string} name */
  #style(name) {
    return Number(getComputedStyle(this.section).getPropertyValue(name));
  }

  /** @param {number} by @param {number} [stayMs] */
  #turn(by, stayMs) {
    if (!this.section.hidden) {
      this.#page += by;
      this.draw();
    }
    this.#turnAfter(stayMs ?? (this.#page === 0 ? FIRST_PAGE_MS : PAGE_MS));
  }

  /** @param {number} delayMs */
  #turnAfter(delayMs) {
    clearTimeout(this.#timer);
    const isInUse = () => this.section.querySelector(":focus-visible") !== null;
    this.#timer = window.setTimeout(() => this.#turn(isInUse() ? 0 : this.#style("--pages-a-turn")), delayMs);
  }
}
