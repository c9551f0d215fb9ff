// The list of players, which is also the standings.

import { find, setText } from "../../../src/dom.js";
import { rowsWanted, showList } from "../../shared/hosting/list.js";
import { announce, gives, refresh } from "../../shared/hosting/orders.js";
import { ask } from "../../shared/api.js";
import { say } from "../../shared/words.js";
import { openPlayer } from "./player.js";
import { roundName } from "./round.js";

/** @import { HostView, RoundSummary } from "../../../types/contest.js" */

const OVERALL = "0";

const view = find("view", HTMLSelectElement);
const discard = find("discard", HTMLButtonElement);
let listedRounds = "";
/** @type {RoundSummary | undefined} */
let viewed;

view.addEventListener("change", refresh);
gives(discard, async () => {
  if (!viewed) return;
  const { number: id, discarded } = viewed;
  await ask("PATCH contest/rounds/{id}", { id, discarded: !discarded });
  announce(discarded ? say("host.undiscarded") : say("host.discarded"), () => ask("PATCH contest/rounds/{id}", { id, discarded }));
});

export const playersWanted = () => ({ round: Number(view.value), ...rowsWanted() });

/** @param {HostView} state */
export function showPlayers(state) {
  const answered = playersWanted().round;
  offerRounds(state);
  if (answered !== playersWanted().round) return refresh(); // these are the rows of another round
  setText(find("player-count", HTMLElement), say("host.players", { n: state.players }));
  viewed = state.rounds[answered - 1];
  setText(find("rule", HTMLElement), view.hidden ? "" : ruleOf(viewed));
  setText(discard, viewed?.discarded ? say("host.undiscard") : say("host.discard"));
  discard.hidden = !viewed || (answered === state.rounds.length && state.phase !== "results");
  showList(state.rows.map((row) => ({ ...row, note: noteOn(row) })), state.moreRows, say("host.players.empty"), openPlayer);
}

/** @param {RoundSummary | undefined} round */
function ruleOf(round) {
  if (!round) return say("host.overall.rule");
  return round.discarded ? say("host.discarded") : say("host.round.rule");
}

/** Offers the rounds. It turns to each new one, and at the finish to the overall standings. @param {HostView} state */
function offerRounds({ contest, rounds, stage }) {
  const turn = stage === "finished" ? OVERALL : String(rounds.length);
  if (listedRounds !== `${contest}.${rounds.length}.${turn}`) {
    listedRounds = `${contest}.${rounds.length}.${turn}`;
    view.replaceChildren(new Option(say("host.overall"), OVERALL), ...rounds.map((round) => new Option("", String(round.number))));
    view.value = turn;
    view.hidden = rounds.length === 0;
  }
  for (const { number, final, discarded } of rounds) {
    const round = roundName(number, final);
    setText(view.options[number], discarded ? say("host.round.discarded", { round }) : round);
  }
}

/** @param {HostView["rows"][number]} row */
function noteOn({ status, final, finalist }) {
  if (status === "removed") return say("host.status.removed");
  if (status === "banned") return say("host.status.banned");
  if (finalist) return say("host.finalist");
  return final === undefined ? "" : say("host.final.score", { score: final });
}
