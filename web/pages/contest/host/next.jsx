// The form that starts the next round, or a final.

import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Form, useSetting } from "../../shared/hosting/controls.jsx";
import { confirmed, Dialog } from "../../shared/hosting/dialog.jsx";
import { Games } from "../../shared/hosting/games.jsx";
import { ask } from "../../shared/api.js";
import { isolated, say } from "../../shared/words.js";
import { despiteLateRuns } from "./waiting.jsx";
import { USUAL_SECONDS } from "../../../types/constants.js";

/** @import { HostView } from "../../../types/contest.js" */

const LENGTHS = [10, 30, 60, 120, 180, 300, 600, 900, 1800];
const USUAL_FINALISTS = 5;
const MOST_FINALISTS = 200;

/** @param {number} seconds */
function lengthName(seconds) {
  const [count, unit] = seconds < 60 ? [seconds, "second"] : [seconds / 60, "minute"];
  return count.toLocaleString(document.documentElement.lang, { style: "unit", unit, unitDisplay: "long" });
}

/** @param {{view: HostView}} props */
export function NextRound({ view }) {
  // The game is a setting, since phones hear of it and practise that game.
  const [game, chooseGame] = useSetting(view.nextGame, (nextGame) => ask("PATCH contest/settings", { nextGame }));
  const [seconds, setSeconds] = useState(USUAL_SECONDS);
  const [contenders, setContenders] = useState(/** @type {string[] | undefined} */ (undefined));

  // A reload, or a second device, goes on with the last round's length, unless that round was ended early.
  const lastSeconds = view.rounds.at(-1)?.seconds ?? 0;
  useLayoutEffect(() => void (LENGTHS.includes(lastSeconds) && setSeconds(lastSeconds)), [lastSeconds]);
  if (view.stage !== "lobby" && view.stage !== "podium") return null;

  const startLabel = say("host.start", { number: view.rounds.length + 1 });
  const start = (/** @type {number} */ finalists) => ask("POST contest/rounds", { game, seconds, finalists });

  async function startRound() {
    if (view.finalStands && !(await confirmed(say("host.aside.ask"), say("host.aside.help", { name: isolated(view.champion) }), startLabel))) return;
    await start(0);
  }

  async function planFinal() {
    if (!(await despiteLateRuns(view, say("host.final.open")))) return;
    const overall = await ask("GET contest/host", { limit: MOST_FINALISTS });
    setContenders(overall.rows.filter((row) => row.rank > 0).map((row) => row.name));
  }

  return (
    <>
      <Form id="next-round" order={startRound}>
        <Games chosen={game} choose={chooseGame} />
        <div class="entry">
          <label>
            {say("host.length")}
            <select id="seconds" value={seconds} onChange={(event) => setSeconds(Number(event.currentTarget.value))}>
              {LENGTHS.map((length) => <option value={length}>{lengthName(length)}</option>)}
            </select>
          </label>
          <button id="start" class={view.finalStands ? undefined : "primary"}>{startLabel}</button>
        </div>
        {view.contenders >= 2 && <Button id="final" order={planFinal}>{say("host.final.open")}</Button>}
      </Form>
      {contenders && (
        <FinalDialog
          plan={say("host.final.plan", { game: say("host.game." + game), length: lengthName(seconds) })}
          contenders={contenders} start={start} close={() => setContenders(undefined)}
        />
      )}
    </>
  );
}

/**
 * @param {object} props
 * @param {string} props.plan
 * @param {string[]} props.contenders Their names, the best first.
 * @param {(finalists: number) => Promise<unknown>} props.start
 * @param {() => void} props.close
 */
function FinalDialog({ plan, contenders, start, close }) {
  const [size, setSize] = useState(String(Math.min(USUAL_FINALISTS, contenders.length)));
  return (
    <Dialog heading={say("host.final")} onClose={close}>
      <p class="help">{say("host.final.help")}</p>
      <p id="final-plan">{plan}</p>
      <Form class="entry" order={() => start(Number(size)).then(close)}>
        <label>
          {say("host.final.size")}
          <input id="finalists" type="number" min="1" max={contenders.length} required value={size} onInput={(event) => setSize(event.currentTarget.value)} />
        </label>
        <button id="start-final" class="primary">{say("host.final.start")}</button>
      </Form>
      <ol id="finalist-names">{contenders.slice(0, Math.max(Number(size), 0)).map((name) => <li><bdi>{name}</bdi></li>)}</ol>
    </Dialog>
  );
}
