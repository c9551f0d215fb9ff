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
/** However few have played, a panel has this share of the rows that it can hold. */
const SHORTEST_LIST = 0.3;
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
    this.section.classList.toggle("unflown", this.isEmpty());
    this.#layOut(rows, columns, first, shown.length);
    slideRows(this.list, shown, ({ id }) => element("a", { class: "row", href: `board?run=${id}` })).forEach((item, i) => {
      if (this.#seen?.has(shown[i].id) === false) part(item, "a").animate([{ backgroundColor: "#8fe39a", offset: 0 }], GLOW);
    });
    this.#seen = new Set(this.#entries.map((entry) => entry.id));

    part(this.section, ".range").textContent = say("boardpage.range", { first: first + 1, last: first + shown.length, players: this.#players });
    this.section.classList.toggle("paged", pages > 1);
  }

  /**
   * Shares the panel out among the entries, so that a short list has large rows. The places that are
   * left over invite the next player.
   * @param {number} mostDown @param {number} mostAcross
   * @param {number} first The index of the page's first entry.
   * @param {number} taken How many entries the page has.
   */
  #layOut(mostDown, mostAcross, first, taken) {
    const count = this.#entries.length;
    const across = count > mostDown ? mostAcross : 1;
    const down = Math.min(Math.max(Math.ceil((count + 1) / across), Math.ceil(mostDown * SHORTEST_LIST)), mostDown);
    this.section.style.setProperty("--across", String(across));
    this.section.style.setProperty("--down", String(down));

    const places = count < this.#players ? 0 : down * across; // the server sends only the top of a long list
    part(this.section, ".open").replaceChildren(...Array.from({ length: places }, (_, i) => {
      const place = element("div", { class: "row" });
      if (i >= taken) place.append(element("span", { class: "rank" }, String(first + i + 1)));
      if (i === taken) place.append(element("span", {}, say("boardpage.open")));
      return place;
    }));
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
