// Shows a board in its list. Rows that stay are kept, so that they slide and keep the focus.

/** @import { Board, Entry } from "./stream.js" */

const ROWS = 7; // as --rows in board.css
const SLIDE = { duration: 500, easing: "ease-in-out" };
const GLOW = { duration: 4_000, easing: "ease-in" };

const template = /** @type {HTMLTemplateElement} */ (document.getElementById("entry"));
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Board} board */
export function showBoard({ game, board, scores }) {
  const list = document.getElementById(`${game}-${board}`);
  if (!list) return;

  const before = /** @type {HTMLElement[]} */ ([...list.children]);
  const tops = new Map(before.map((row) => [row, row.offsetTop]));
  const rows = scores.slice(0, ROWS).map((entry) => {
    const row = before.find((old) => old.dataset.replay === entry.replay) ?? newRow(entry);
    part(row, ".rank").textContent = String(entry.rank);
    return row;
  });

  // Rows that stay never change their order, so only new ones are ever inserted.
  for (const row of before) if (!rows.includes(row)) row.remove();
  rows.forEach((row, i) => {
    if (list.children[i] !== row) list.insertBefore(row, list.children[i] ?? null);
  });

  if (list.classList.contains("loaded")) rows.forEach((row) => animate(row, tops.get(row)));
  list.classList.add("loaded");
}

/** @param {Entry} entry */
function newRow({ name, score, replay }) {
  const row = part(document.importNode(template.content, true), "li");
  row.dataset.replay = replay;
  part(row, "a").setAttribute("href", `./#r=${replay}`);
  part(row, "bdi").textContent = name;
  part(row, ".score").textContent = String(score);
  return row;
}

/**
 * @param {HTMLElement} row
 * @param {number | undefined} oldTop is undefined for a new row.
 */
function animate(row, oldTop) {
  if (oldTop === undefined) {
    row.animate({ backgroundColor: ["#ffe27a", "#ffe27a00"] }, GLOW);
  } else if (oldTop !== row.offsetTop && !reducedMotion.matches) {
    row.animate({ translate: [`0 ${oldTop - row.offsetTop}px`, "0 0"] }, SLIDE);
  }
}

/** @param {ParentNode} parent @param {string} selector */
function part(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}
