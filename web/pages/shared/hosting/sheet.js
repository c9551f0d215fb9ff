// The sheet about one player: their name, and their runs to watch or strike out.

import { element, find, setText } from "../../../src/dom.js";
import { say } from "../words.js";
import { gives, openDialog } from "./orders.js";

/**
 * @typedef {object} Run
 * @property {number} id
 * @property {number} score
 * @property {string} replay
 * @property {string} label
 * @property {string} note
 * @property {boolean} struck
 * @property {() => Promise<unknown>} toggle Strikes it out or counts it again, and opens the sheet afresh.
 */

export const sheet = find("player", HTMLDialogElement);
export const nameField = find("name", HTMLInputElement);

/** @param {string} name @param {Run[]} runs */
export function openSheet(name, runs) {
  setText(find("player-name", HTMLElement), name);
  nameField.value = name;
  find("runs", HTMLElement).replaceChildren(...runs.map((run) => runItem(run, name)));
  find("no-runs", HTMLElement).hidden = runs.length > 0;
  openDialog(sheet);
}

/** @param {Run} run @param {string} name */
function runItem(run, name) {
  const strike = element("button", { id: `run-${run.id}` }, run.struck ? say("host.run.unstrike") : say("host.run.strike"));
  gives(strike, async () => {
    await run.toggle();
    document.getElementById(strike.id)?.focus();
  });
  return element("li", { "data-struck": String(run.struck) },
    element("b", { class: "score" }, String(run.score)),
    element("span", {}, run.label, element("small", {}, run.note)),
    element("a", { href: `watch#r=${run.replay}&n=${encodeURIComponent(name)}`, target: "_blank" }, say("host.run.watch")),
    strike);
}
