// What a contest's host can do to one player.

import { Button } from "../../shared/hosting/controls.jsx";
import { confirmed } from "../../shared/hosting/dialog.jsx";
import { Deed, PlayerSheet } from "../../shared/hosting/player.jsx";
import { ask } from "../../shared/api.js";
import { isolated, minutesAndSeconds, say } from "../../shared/words.js";
import { report } from "./order.js";
import { TICKS_PER_SECOND } from "../../../types/constants.js";

/** @import { Outcome, Player, Status } from "../../../types/contest.js" */

/** @param {{player: Player, show: (player: Player | undefined) => void}} props Showing nobody closes the sheet. */
export function Sheet({ player, show }) {
  const { id, status, formerName, joinedLater } = player;
  const name = isolated(player.name);
  const readAgain = () => ask("GET contest/players/{id}", { id });

  /** @param {Outcome} outcome @param {string} done */
  function closeWith(outcome, done) {
    show(undefined);
    report(outcome, done);
  }

  /** @param {{name?: string, generate?: boolean, language?: string}} change */
  const rename = async (change) => closeWith(await ask("PATCH contest/players/{id}", { id, ...change }), say("host.renamed", { name }));

  /** @param {Status} next @param {string} done */
  const setStatus = async (next, done) => closeWith(await ask("PATCH contest/players", { players: [id], status: next }), done);

  async function sweep() {
    const later = (await readAgain()).joinedLater; // the flood may have grown
    if (!(await confirmed(say("host.sweep.ask", { n: later + 1 }), say("host.sweep.help", { n: later }), say("host.remove")))) return;
    const outcome = await ask("POST contest/sweep", { from: id });
    closeWith(outcome, say("host.swept", { n: outcome.removed.length }));
  }

  const runs = player.runs.map((run) => ({
    ...run,
    label: say("host.run", { number: run.round, time: minutesAndSeconds(Math.round(run.ticks / TICKS_PER_SECOND)) }),
    note: run.struck ? say("host.run.struck") : run.counts ? say("host.run.counts") : "",
    async toggle() {
      await ask("PATCH contest/runs/{id}", { id: run.id, struck: !run.struck });
      show(await readAgain());
    },
  }));

  return (
    <PlayerSheet name={player.name} rename={(typed) => rename({ name: typed })} runs={runs} close={() => show(undefined)}>
      <div class="links">
        <Button class="link" order={() => rename({ generate: true, language: document.documentElement.lang })}>{say("host.rename.generate")}</Button>
        {formerName && <Button class="link" order={() => rename({ name: formerName })}>{say("host.rename.back", { name: isolated(formerName) })}</Button>}
      </div>
      {status === "playing" ? (
        <Deed id="remove" help={say("host.remove.help")} order={() => setStatus("removed", say("host.removed", { name }))}>{say("host.remove")}</Deed>
      ) : (
        <Deed id="restore" class="primary" help={say("host.restore.help")} order={() => setStatus("playing", say("host.restored", { name }))}>
          {say("host.restore")}
        </Deed>
      )}
      {status !== "banned" && (
        <Deed id="ban" class="danger" help={say("host.ban.help")} order={() => setStatus("banned", say("host.banned", { name }))}>{say("host.ban")}</Deed>
      )}
      {status === "playing" && joinedLater > 0 && (
        <Deed id="sweep" class="danger" help={say("host.sweep.help", { n: joinedLater })} order={sweep}>{say("host.sweep")}</Deed>
      )}
    </PlayerSheet>
  );
}
