// The card with the standings of today, of earlier days and of all time.

import { useLayoutEffect, useState } from "preact/hooks";
import { GAMES } from "../../shared/hosting/games.jsx";
import { PlayerList } from "../../shared/hosting/list.jsx";
import { ask } from "../../shared/api.js";
import { say } from "../../shared/words.js";
import { Sheet } from "./player.jsx";

/** @import { BoardKind, Game, History, Host, Row } from "../../../types/leaderboard.js" */
/** @typedef {import("../../shared/hosting/list.jsx").Search & {game?: Game, board?: BoardKind, day?: string}} Query */

const dates = new Intl.DateTimeFormat(document.documentElement.lang, { weekday: "short", month: "short", day: "numeric", timeZone: "UTC" });

/** @param {{view: Host, query: Query, changeQuery: (change: Partial<Query>) => void}} props */
export function Players({ view, query, changeQuery }) {
  const [player, setPlayer] = useState(/** @type {History | undefined} */ (undefined));
  const open = async (/** @type {string} */ id) => setPlayer(await ask("GET host/player", { player: id }));

  // The list turns to the stand's board whenever that changes.
  const { stand } = view;
  useLayoutEffect(() => changeQuery({ game: stand.game, board: stand.board, day: undefined }), [stand.game, stand.board]);

  /** @param {string} choice A board, and for an earlier day a space and the date. */
  function chooseBoard(choice) {
    const [board, day] = choice.split(" ");
    changeQuery({ board: /** @type {BoardKind} */ (board), day });
  }

  // The chosen day stays on offer even if the host has just taken its last run off.
  const earlierDays = new Set([...view.days.filter((day) => day !== view.today), ...(query.day ? [query.day] : [])]);
  return (
    <section id="players" class="card" aria-labelledby="player-count">
      <h2 id="player-count">{say("host.players", { n: view.players })}</h2>
      <div class="pair">
        {GAMES.length > 1 && (
          <select aria-label={say("host.game")} value={query.game} onChange={(event) => changeQuery({ game: GAMES[event.currentTarget.selectedIndex] })}>
            {GAMES.map((game) => <option value={game}>{say("host.game." + game)}</option>)}
          </select>
        )}
        <select
          id="view" aria-label={say("host.standings")}
          value={query.day ? "today " + query.day : query.board} onChange={(event) => chooseBoard(event.currentTarget.value)}
        >
          <option value="today">{say("boardpage.today")}</option>
          {[...earlierDays].map((day) => <option key={day} value={"today " + day}>{dates.format(new Date(day))}</option>)}
          <option value="daily">{say("boardpage.daily")}</option>
          <option value="all">{say("boardpage.all")}</option>
        </select>
      </div>
      <p class="help">{say("stand.rule." + view.board, { zone: view.timeZone })}</p>
      <PlayerList
        rows={view.rows.map((row) => ({ ...row, id: row.player, note: noteOn(row) }))} moreRows={view.moreRows} search={query} changeSearch={changeQuery}
        nobody={say("stand.players.empty")} help={say("stand.players.help")} open={open}
      />
      {player && <Sheet history={player} show={setPlayer} />}
    </section>
  );
}

/** An answer itself stays out of the list, which visitors may see. @param {Row} row */
function noteOn({ status, contact }) {
  if (status === "withdrawn") return say("stand.withdrawn");
  if (status !== "playing") return say("host.status." + status);
  return contact ? say("stand.answered") : "";
}
