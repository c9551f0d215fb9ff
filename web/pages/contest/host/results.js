// Downloads of this contest and of past ones, deleting them, and beginning the next.

import { element, find } from "../../../src/dom.js";
import { download } from "../../shared/hosting/download.js";
import { announce, confirmed, gives } from "../../shared/hosting/orders.js";
import { ask } from "../../shared/api.js";
import { isolated, say } from "../../shared/words.js";
import { despiteLateRuns } from "./waiting.js";

/** @import { HostView } from "../../../types/contest.js" */

const FORMATS = /** @type {const} */ (["xlsx", "csv", "json"]);

const begin = find("begin", HTMLButtonElement);
let listed = "";

gives(begin, async () => {
  if (!(await despiteLateRuns(say("host.next")))) return;
  if (await confirmed(say("host.next.ask"), say("host.next.help"), say("host.next"))) await ask("POST contest/next", {});
});

/** @param {HostView} state */
export function showResults({ contest, past, rounds, phase, stage, players, rows }) {
  const hasResults = rounds.length > 0;
  const used = hasResults || players > 0 || rows.length > 0; // those who are removed have names too
  const settled = stage === "lobby" || (phase === "results" && stage !== "landing");
  find("results", HTMLElement).hidden = !used && past.length === 0;
  begin.hidden = !used || !settled;
  const list = find("contests", HTMLElement);
  const listing = [contest, used, hasResults, past.length].join();
  if (listed !== listing) {
    listed = listing;
    list.replaceChildren(...(used ? [item(contest, say("host.results.this"), "", hasResults)] : []), ...past.map(pastItem).reverse());
  }
  for (const button of list.querySelectorAll(".danger")) button.toggleAttribute("hidden", !settled);
}

/** @param {HostView["past"][number]} contest */
function pastItem({ number, ended, winner, rounds }) {
  const date = new Date(ended).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  return item(number, say("host.results.past", { number, date }), winner && say("host.results.winner", { name: isolated(winner) }), rounds > 0);
}

/** @param {number} contest @param {string} title @param {string} note @param {boolean} hasResults */
function item(contest, title, note, hasResults) {
  const downloads = (hasResults ? FORMATS : []).map((format) => {
    const button = element("button", { "data-format": format }, say("host.export." + format));
    gives(button, () => download(`contest-${contest}.${format}`, "GET contest/export", { contest, format }));
    return button;
  });
  const erase = element("button", { class: "link danger" }, say("host.delete"));
  gives(erase, async () => {
    if (!(await confirmed(say("host.delete.ask", { title }), say("host.delete.help"), say("host.delete")))) return;
    await ask("DELETE contest/contests/{id}", { id: contest });
    announce(say("host.deleted"));
  });
  return element("li", {}, element("div", { class: "heading" }, element("span", {}, title, element("small", {}, note)), erase), ...downloads);
}
