// The top of the standings.

import { element, find } from "../../../src/dom.js";
import { slideRows } from "../../shared/rows.js";

const MOST_ROWS = 8;

/**
 * @param {import("../../../types/contest.js").Place[]} standings
 * @param {number} [secret] How many at the top are left out.
 */
export function showStandings(standings, secret = 0) {
  const rows = standings.slice(secret, MOST_ROWS).map((place) => ({ ...place, score: place.final === undefined ? place.score : `★${place.final}` }));
  slideRows(find("rows", HTMLElement), rows, () => element("div", { class: "row" }));
  find("no-rows", HTMLElement).hidden = rows.length > 0;
}
