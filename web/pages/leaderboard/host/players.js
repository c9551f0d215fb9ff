// The standings of today, of earlier days and of all time, and their downloads.

import { find, setText } from "../../../src/dom.js";
import { download } from "../../shared/hosting/download.js";
import { rowsWanted, showList } from "../../shared/hosting/list.js";
import { gives, refresh } from "../../shared/hosting/orders.js";
import { part } from "../../shared/rows.js";
import { say } from "../../shared/words.js";
import { openPlayer } from "./player.js";

/** @import { Host, Row } from "../../../types/leaderboard.js" */

const game = find("view-game", HTMLSelectElement);
/** Its values are a board, and for an earlier day a space and the date. */
const board = find("view", HTMLSelectElement);
const dates = new Intl.DateTimeFormat(document.documentElement.lang, { weekday: "short", month: "short", day: "numeric", timeZone: "UTC" });

let [listedDays, followedStand, today] = ["", "", ""];

for (const select of [game, board]) select.addEventListener("change", refresh);
for (const format of /** @type {const} */ (["xlsx", "csv", "json"])) {
  const button = /** @type {HTMLButtonElement} */ (part(document, `[data-format=${format}]`));
  gives(button, () => download(`leaderboard-${today}.${format}`, "GET host/export", { format }));
}

export function playersWanted() {
  const [kind, day] = board.value.split(" ");
  const chosen = /** @type {Pick<Host, "game" | "board">} */ ({ game: game.value, board: kind });
  return { ...(kind && { ...chosen, day }), ...rowsWanted() };
}

/** @param {Host} view */
export function showPlayers(view) {
  today = view.today;
  offerBoards(view);
  if (view.game !== game.value || view.board !== playersWanted().board) return refresh(); // these are the rows of another board
  setText(find("player-count", HTMLElement), say("host.players", { n: view.players }));
  setText(find("rule", HTMLElement), say("stand.rule." + view.board, { zone: view.timeZone }));
  const rows = view.rows.map((row) => ({ ...row, id: row.player, note: noteOn(row) }));
  showList(rows, view.moreRows, say("stand.players.empty"), openPlayer);
}

/** Offers the days, and turns to the stand's board whenever that changes. @param {Host} view */
function offerBoards({ days, stand }) {
  const earlier = days.filter((day) => day !== today);
  if (listedDays !== `[${earlier}]`) {
    listedDays = `[${earlier}]`;
    const chosen = board.value;
    board.replaceChildren(
      new Option(say("boardpage.today"), "today"),
      ...earlier.map((day) => new Option(dates.format(new Date(day)), "today " + day)),
      new Option(say("boardpage.daily"), "daily"),
      new Option(say("boardpage.all"), "all"),
    );
    board.value = chosen;
    board.value ||= stand.board;
  }
  if (followedStand !== stand.game + stand.board) [followedStand, game.value, board.value] = [stand.game + stand.board, stand.game, stand.board];
}

/** An answer itself stays out of the list, which visitors may see. @param {Row} row */
function noteOn({ status, contact }) {
  if (status === "withdrawn") return say("stand.withdrawn");
  if (status !== "playing") return say("host.status." + status);
  return contact ? say("stand.answered") : "";
}
