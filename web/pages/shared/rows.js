// Lists of players. A row that stays is kept, so that it keeps the focus and can be seen to climb.

import { element, setText } from "../../src/dom.js";
import { fit } from "./fit.js";

/** @typedef {{id: number | string, rank: number, name: string, score: number | string, note?: string}} Row The rank 0 is none. */

const SLIDE = { duration: 500, easing: "ease-in-out" };

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {ParentNode} parent @param {string} selector */
export const part = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/**
 * @template {Row} R
 * @param {HTMLElement} list
 * @param {R[]} rows
 * @param {(row: R) => HTMLElement} newHolder Makes what holds a new row's cells, such as a link.
 * @returns {HTMLElement[]} The list's items.
 */
export function showRows(list, rows, newHolder) {
  const focused = document.activeElement;
  const old = new Map([...list.querySelectorAll("li")].map((item) => [item.dataset.id, item]));
  const items = rows.map((row) => {
    const item = old.get(String(row.id)) ?? newItem(row.id, newHolder(row));
    old.delete(String(row.id));
    item.dataset.rank = String(row.rank);
    setText(part(item, ".rank"), row.rank ? String(row.rank) : "");
    setText(part(item, "bdi"), row.name);
    setText(part(item, ".note"), row.note ?? "");
    setText(part(item, ".score"), row.rank ? String(row.score) : "");
    return item;
  });
  for (const gone of old.values()) gone.remove();
  items.forEach((item, i) => list.children[i] === item || list.insertBefore(item, list.children[i] ?? null));
  if (focused instanceof HTMLElement && list.contains(focused)) focused.focus({ preventScroll: true });
  return items;
}

/**
 * Shows rows on a big screen, where names shrink to fit and rows slide to their new places.
 * @type {typeof showRows}
 */
export function slideRows(list, rows, newHolder) {
  const tops = new Map([...list.querySelectorAll("li")].map((item) => [item, item.offsetTop]));
  const items = showRows(list, rows, newHolder);
  for (const item of items) fit(part(item, ".name"));
  for (const [item, top] of tops) {
    if (item.isConnected && top !== item.offsetTop && !reducedMotion.matches) item.animate({ translate: [`0 ${top - item.offsetTop}px`, "0 0"] }, SLIDE);
  }
  return items;
}

/** @param {Row["id"]} id @param {HTMLElement} holder */
function newItem(id, holder) {
  const [rank, name, note, score] = ["rank", "name", "note", "score"].map((cell) => element("span", { class: cell }));
  name.append(element("bdi"));
  holder.append(rank, " ", name, " ", note, " ", score);
  return element("li", { "data-id": String(id) }, holder);
}
