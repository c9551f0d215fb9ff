// The card that lists the players, which is also the standings.

import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../shared/hosting/controls.jsx";
import { PlayerList } from "../../shared/hosting/list.jsx";
import { ask } from "../../shared/api.js";
import { say } from "../../shared/words.js";
import { report } from "./order.js";
import { Sheet } from "./player.jsx";
import { roundName } from "./round.jsx";

/** @import { HostView, Player, RoundSummary } from "../../../types/contest.js" */
/** @typedef {import("../../shared/hosting/list.jsx").Search & {round: number}} Query */

/** In place of a round's number, this asks for the overall standings. */
export const OVERALL = 0;

/** @param {{view: HostView, query: Query, changeQuery: (change: Partial<Query>) => void}} props */
export function Players({ view, query, changeQuery }) {
  const [player, setPlayer] = useState(/** @type {Player | undefined} */ (undefined));
  const open = async (/** @type {number} */ id) => setPlayer(await ask("GET contest/players/{id}", { id }));

  // The list turns to each new round, and at the finish to the overall standings.
  const newest = view.stage === "finished" ? OVERALL : view.rounds.length;
  useLayoutEffect(() => changeQuery({ round: newest }), [view.contest, newest]);

  const round = view.rounds.find(({ number }) => number === query.round);
  const isOver = query.round < view.rounds.length || view.phase === "results";
  return (
    <section id="players" class="card" aria-labelledby="player-count">
      <div class="heading">
        <h2 id="player-count">{say("host.players", { n: view.players })}</h2>
        {view.rounds.length > 0 && (
          <select id="view" aria-label={say("host.standings")} value={query.round} onChange={(event) => changeQuery({ round: Number(event.currentTarget.value) })}>
            <option value={OVERALL}>{say("host.overall")}</option>
            {view.rounds.map((each) => <option value={each.number}>{labelOf(each)}</option>)}
          </select>
        )}
      </div>
      {view.rounds.length > 0 && <p class="help">{ruleOf(round)}</p>}
      {round && isOver && (
        <Button id="discard" class="link" order={() => toggleDiscarded(round)}>{round.discarded ? say("host.undiscard") : say("host.discard")}</Button>
      )}
      <PlayerList
        rows={view.rows.map((row) => ({ ...row, note: noteOn(row) }))} moreRows={view.moreRows} search={query} changeSearch={changeQuery}
        nobody={say("host.players.empty")} help={say("host.players.help")} open={open}
      />
      {player && <Sheet player={player} show={setPlayer} />}
    </section>
  );
}

/** @param {RoundSummary} round */
async function toggleDiscarded({ number, discarded }) {
  report(await ask("PATCH contest/rounds/{id}", { id: number, discarded: !discarded }), discarded ? say("host.undiscarded") : say("host.discarded"));
}

/** @param {RoundSummary} round */
function labelOf({ number, final, discarded }) {
  const round = roundName(number, final);
  return discarded ? say("host.round.discarded", { round }) : round;
}

/** @param {RoundSummary | undefined} round */
function ruleOf(round) {
  if (!round) return say("host.overall.rule");
  return round.discarded ? say("host.discarded") : say("host.round.rule");
}

/** @param {HostView["rows"][number]} row */
function noteOn({ status, final, finalist }) {
  if (status !== "playing") return say("host.status." + status);
  if (finalist) return say("host.finalist");
  return final === undefined ? "" : say("host.final.score", { score: final });
}
