// The cards for before the doors open: what the stand shows, and clearing the practice scores.

import { Card } from "../../shared/hosting/card.jsx";
import { Button, useSetting } from "../../shared/hosting/controls.jsx";
import { confirmed } from "../../shared/hosting/dialog.jsx";
import { Games } from "../../shared/hosting/games.jsx";
import { ask } from "../../shared/api.js";
import { say } from "../../shared/words.js";
import { give } from "./order.js";

/** @import { Game, Host } from "../../../types/leaderboard.js" */

/** The choice with which a big screen shows every board in turn. @type {{game: Game | "", board: string}} */
const EVERY_BOARD = { game: "", board: "" };

/** @param {{view: Host}} props */
export function Show({ view: { stand } }) {
  const [shown, choose] = useSetting(stand.chosen ? { game: stand.game, board: stand.board } : EVERY_BOARD, (choice) => ask("PATCH host/settings", choice));
  const chooseBoard = (/** @type {string} */ board) => choose(board ? { game: shown.game || stand.game, board } : EVERY_BOARD);
  return (
    <Card heading={say("stand.show")}>
      <p class="help">{stand.chosen ? say("stand.show.help") : say("stand.show.choose")}</p>
      <Games chosen={shown.game || undefined} choose={(game) => choose({ game, board: shown.board || stand.board })} />
      <div class="entry">
        <label>
          {say("stand.board")}
          <select id="board" value={shown.board} onChange={(event) => chooseBoard(event.currentTarget.value)}>
            <option value="">{say("stand.board.every")}</option>
            <option value="today">{say("boardpage.today")}</option>
            <option value="daily">{say("boardpage.daily")}</option>
            <option value="all">{say("boardpage.all")}</option>
          </select>
        </label>
      </div>
    </Card>
  );
}

/** @param {{view: Host}} props */
export function Clear({ view: { undoClear } }) {
  /** @param {boolean} all @param {string} label @param {string} consequence */
  async function clear(all, label, consequence) {
    if (await confirmed(say("stand.clear"), consequence, label)) await give({ do: "clear", all }, say("stand.cleared"));
  }

  return (
    <Card heading={say("stand.clear")}>
      <p class="help">{say("stand.clear.help")}</p>
      <div class="pair">
        <Button id="clear-today" order={() => clear(false, say("stand.clear.today"), say("stand.clear.today.help"))}>{say("stand.clear.today")}</Button>
        <Button id="clear-all" order={() => clear(true, say("stand.clear.all"), say("stand.clear.all.help"))}>{say("stand.clear.all")}</Button>
      </div>
      {undoClear && <Button id="unclear" order={() => give(undoClear, say("host.undone"))}>{say("stand.clear.undo")}</Button>}
    </Card>
  );
}
