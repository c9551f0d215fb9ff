// The card that says what is going on, and ends rounds and the contest.

import { useRef } from "preact/hooks";
import { Button, useKeptFocus } from "../../shared/hosting/controls.jsx";
import { confirmed } from "../../shared/hosting/dialog.jsx";
import { ask } from "../../shared/api.js";
import { isolated, minutesAndSeconds, say } from "../../shared/words.js";
import { useClock } from "./clock.js";
import { Missing } from "./missing.jsx";
import { NextRound } from "./next.jsx";
import { despiteLateRuns } from "./waiting.jsx";

/** @import { HostView } from "../../../types/contest.js" */

/** @param {number} number @param {boolean} final */
export const roundName = (number, final) => (final ? say("host.final") : say("host.round", { number }));

/** @param {{view: HostView}} props */
export function Round({ view }) {
  const { stage, time } = useClock(view);
  const [card, headline] = [useRef(null), useRef(null)];
  useKeptFocus(card, headline);

  async function end() {
    if (await confirmed(say("host.end.ask"), say("host.end.help"), say("host.end"))) await ask("POST contest/rounds/end", {});
  }

  async function finish() {
    if (await despiteLateRuns(view, say("host.finish"))) await ask("POST contest/finish", {});
  }

  // After a final, Finish is the main button and comes first.
  const finishButton = stage === "podium" && view.contenders > 0 && (
    <Button id="finish" class={view.finalStands ? "primary" : undefined} order={finish}>{say("host.finish")}</Button>
  );

  return (
    <section id="now" class="card" ref={card} data-stage={stage} aria-labelledby="headline">
      <div id="stage">
        {stage === "finished" && view.champion && <img id="trophy" src="pages/shared/pictures/trophy.svg" alt="" width="72" height="72" />}
        {view.round && <p id="round-name">{stage === "finished" ? say("host.overall") : roundName(view.round.number, view.round.finalists > 0)}</p>}
        <h2 id="headline" ref={headline} aria-live="polite" tabindex={-1}>{headlineOf({ ...view, stage })}</h2>
        {time && <p id="time-left" role="timer">{minutesAndSeconds(Math.ceil(time.leftMs / 1000))}</p>}
        {time && <progress id="progress" aria-hidden="true" value={time.leftMs / time.wholeMs} />}
        <p id="stage-note">{noteOf(view)}</p>
      </div>
      {(stage === "countdown" || stage === "flying") && <Button id="end" order={end}>{say("host.end")}</Button>}
      <Missing view={view} />
      {(stage === "landing" || stage === "finale") && !view.round?.waiting && (
        <Button id="reveal" order={() => ask("POST contest/rounds/reveal", {})}>{say("host.reveal")}</Button>
      )}
      {stage === "finished" && <Button id="resume" order={() => ask("DELETE contest/finish", {})}>{say("host.resume")}</Button>}
      {view.finalStands && finishButton}
      <NextRound view={view} />
      {!view.finalStands && finishButton}
    </section>
  );
}

/** @param {HostView} view */
function headlineOf({ stage, round, winner, champion, held }) {
  if (stage === "landing" && held) return say("host.held");
  if (stage === "podium" && round?.discarded) return say("host.discarded");
  if (stage === "podium" && round?.finalists && winner) return say("host.podium.final", { name: isolated(winner) });
  return {
    lobby: say("host.lobby"),
    countdown: say("host.countdown"),
    flying: say("host.flying"),
    landing: say("host.landing"),
    finale: say("host.finale"),
    podium: winner ? say("host.podium", { name: isolated(winner) }) : say("host.podium.empty"),
    finished: champion ? say("host.champion", { name: isolated(champion) }) : say("host.podium.empty"),
  }[stage];
}

/** @param {HostView} view */
function noteOf({ stage, round, players, champion, held }) {
  if (!round) return say("host.lobby.help");
  if (round.waiting && !held) return say("host.landing.waiting");
  if (stage === "finished") return say("host.finished");
  if (stage === "podium" && champion) return say("host.leader", { name: isolated(champion) });
  return say("host.flown", { ranked: round.ranked, players: round.finalists || players });
}
