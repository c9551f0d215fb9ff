// The list of players, with its search.

import { element, find, setText } from "../../../src/dom.js";
import { showRows } from "../rows.js";
import { say } from "../words.js";
import { carryOut, refresh } from "./orders.js";

const PAGE_ROWS = 50;

const search = find("find", HTMLInputElement);
const list = find("rows", HTMLElement);
const more = find("more", HTMLButtonElement);

let limit = PAGE_ROWS;
let pressed = false;

/** Returns the fields that ask for the rows in view. */
export const rowsWanted = () => ({ find: search.value, limit });

search.addEventListener("input", refresh);
more.addEventListener("click", () => {
  limit *= 2;
  refresh();
});

// Rows hold still under a finger, so that a tap opens the player whom it was aimed at.
list.addEventListener("pointerdown", () => (pressed = true));
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (pressed = false));

/**
 * @template {import("../rows.js").Row & {status: string}} Row
 * @param {Row[]} rows
 * @param {number} moreRows How many the limit left out.
 * @param {string} nobody What to say of an empty list.
 * @param {(id: Row["id"]) => Promise<unknown>} open
 */
export function showList(rows, moreRows, nobody, open) {
  const empty = rows.length === 0;
  setText(find("no-rows", HTMLElement), !empty ? "" : search.value ? say("host.players.no_match") : nobody);
  find("rows-help", HTMLElement).hidden = empty;
  search.hidden = empty && !search.value && document.activeElement !== search;
  more.hidden = moreRows === 0;
  if (pressed) return;

  const items = showRows(list, rows, ({ id }) => {
    const button = element("button");
    button.addEventListener("click", () => carryOut(() => open(id)));
    return button;
  });
  items.forEach((item, i) => item.firstElementChild?.setAttribute("data-status", rows[i].status));
}
