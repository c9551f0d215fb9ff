// Before the doors open: what the stand shows, and clearing the practice scores.

import { find, setText } from "../../../src/dom.js";
import { changeSetting, confirmed, gives, settled } from "../../shared/hosting/orders.js";
import { ask } from "../../shared/api.js";
import { say } from "../../shared/words.js";
import { give } from "./order.js";

/** @import { Host } from "../../../types/leaderboard.js" */

const games = [...find("games", HTMLElement).querySelectorAll("input")];
const board = find("board", HTMLSelectElement);
const unclear = find("unclear", HTMLButtonElement);

/** @type {Host} */
let view;

find("games", HTMLElement).addEventListener("change", () => {
  board.value ||= view.stand.board;
  choose();
});
board.addEventListener("change", choose);

function choose() {
  const game = games.find((choice) => choice.checked)?.value ?? view.stand.game;
  const stand = { game: board.value && game, board: board.value };
  changeSetting(() => ask("PATCH host/settings", stand));
}

for (const [id, all] of Object.entries({ "clear-today": false, "clear-all": true })) {
  const button = find(id, HTMLButtonElement);
  gives(button, async () => {
    const consequence = all ? say("stand.clear.all.help") : say("stand.clear.today.help");
    if (await confirmed(say("stand.clear"), consequence, button.innerText)) await give({ do: "clear", all }, say("stand.cleared"));
  });
}
gives(unclear, async () => view.undoClear && give(view.undoClear, say("host.undone")));

/** @param {Host} latest */
export function showSetup(latest) {
  view = latest;
  const { stand } = view;
  unclear.hidden = !view.undoClear;
  setText(find("show-help", HTMLElement), stand.chosen ? say("stand.show.help") : say("stand.show.choose"));
  if (!settled()) return;
  for (const choice of games) choice.checked = stand.chosen && choice.value === stand.game;
  const chosen = stand.chosen ? stand.board : "";
  if (board.value !== chosen) board.value = chosen; // setting it would disturb an open list
}
