// The list of every bot, which stands in for the top of the standings in a final of bots.

import { element, find, setText } from "../../../src/dom.js";
import { fit } from "../../shared/fit.js";

/** Only the screen of a final of bots has one. */
const roster = document.getElementById("roster");
export const OF_BOTS = roster !== null;
export const COURSES = Number(roster?.dataset.courses);
export const MAX_SCORE = Number(roster?.dataset.maxScore);
const COLORS = roster?.dataset.colors?.trim().split(" ") ?? [];

let shown = "";

/** A file's name often has underscores for its spaces. @param {string} name */
const breakable = (name) => name.split(/(?=_)/).flatMap((word) => [word, element("wbr")]);

/**
 * @param {string} key Stays the same for as long as the list does.
 * @param {string} title
 * @param {{id: number, name: string, rank?: number, score?: number, out?: boolean}[]} entries
 * @param {boolean} [ranked] Whether to show ranks in place of the bots' numbers.
 */
export function showRoster(key, title, entries, ranked = false) {
  if (key === shown) return;
  shown = key;
  setText(find("roster-title", HTMLElement), title);
  const list = find("entries", HTMLElement);
  const columns = Math.ceil(Math.sqrt(entries.length / 12));
  list.style.setProperty("--rows", String(Math.ceil(entries.length / columns)));
  list.replaceChildren(
    ...entries.map(({ id, name, rank, score = "", out = false }) => {
      const number = element("i", {}, String(ranked ? rank : id));
      const item = element("li", ranked ? { "data-rank": String(rank) } : {}, number, element("span", {}, element("bdi", {}, ...breakable(name))), element("b", {}, String(score)));
      if (!ranked) number.style.setProperty("background", COLORS[id % COLORS.length]);
      item.classList.toggle("out", out);
      return item;
    }),
  );
  list.querySelectorAll("span").forEach((name) => fit(name));
}
