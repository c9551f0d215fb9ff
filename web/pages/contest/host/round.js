// The card that says what is going on, and starts and ends rounds.

import { element, find, setText } from "../../../src/dom.js";
import { changeSetting, confirmed, gives, openDialog, settled } from "../../shared/hosting/orders.js";
import { ask } from "../../shared/api.js";
import { isolated, minutesAndSeconds, say } from "../../shared/words.js";
import { despiteLateRuns } from "./waiting.js";

/** @import { HostView, Game } from "../../../types/contest.js" */

const LENGTHS = [10, 30, 60, 120, 180, 300, 600, 900, 1800];
const USUAL_SECONDS = 180;
const USUAL_FINALISTS = 5;
const COUNTDOWN_MS = 5_000;
const GRACE_MS = 5_000;
const CLOCK_MS = 100;
/** How long the end of a stage waits for the server's word. */
const OVERDUE_MS = 1_000;

const form = find("next-round", HTMLFormElement);
const seconds = find("seconds", HTMLSelectElement);
const progress = find("progress", HTMLProgressElement);
const headline = find("headline", HTMLElement);
const finalDialog = find("final-dialog", HTMLDialogElement);
const finalists = find("finalists", HTMLInputElement);
const startButton = find("start", HTMLElement);
const finish = find("finish", HTMLButtonElement);

/** The stage's span, on the page's own clock. */
let span = { from: 0, to: 0 };
/** @type {string[]} */
let contenders = [];
let followedRound = "";
/** @type {HostView} */
let latest;
let latestHeard = 0;

/** @param {number} number @param {boolean} final */
export const roundName = (number, final) => (final ? say("host.final") : say("host.round", { number }));

for (const length of LENGTHS) {
  const [count, unit] = length < 60 ? [length, "second"] : [length / 60, "minute"];
  const label = count.toLocaleString(document.documentElement.lang, { style: "unit", unit, unitDisplay: "long" });
  seconds.add(new Option(label, String(length), false, length === USUAL_SECONDS));
}

const chosenGame = () => /** @type {Game} */ (new FormData(form).get("game"));

/** @param {number} size Of a final, or 0. */
const start = (size) => ask("POST contest/rounds", { game: chosenGame(), seconds: Number(seconds.value), finalists: size });

// Phones hear of the choice, and practise that game.
find("games", HTMLElement).addEventListener("change", () => changeSetting(() => ask("PATCH contest/settings", { nextGame: chosenGame() })));
gives(form, async () => {
  const { finalStands, champion } = latest;
  if (finalStands && !(await confirmed(say("host.aside.ask"), say("host.aside.help", { name: isolated(champion) }), startButton.textContent ?? ""))) return;
  await start(0);
});
gives(finish, async () => {
  if (await despiteLateRuns(say("host.finish"))) await ask("POST contest/finish", {});
});
gives(find("resume", HTMLButtonElement), () => ask("DELETE contest/finish", {}));
gives(find("reveal", HTMLButtonElement), () => ask("POST contest/rounds/reveal", {}));
gives(find("end", HTMLButtonElement), async () => {
  if (await confirmed(say("host.end.ask"), say("host.end.help"), say("host.end"))) await ask("POST contest/rounds/end", {});
});
gives(find("final", HTMLButtonElement), async () => {
  if (!(await despiteLateRuns(say("host.final.open")))) return;
  const overall = await ask("GET contest/host", { limit: 200 });
  contenders = overall.rows.filter((row) => row.rank > 0).map((row) => row.name);
  finalists.max = String(contenders.length);
  finalists.value = String(Math.min(USUAL_FINALISTS, contenders.length));
  setText(find("final-plan", HTMLElement), say("host.final.plan", { game: say("host.game." + chosenGame()), length: seconds.selectedOptions[0].text }));
  listFinalists();
  openDialog(finalDialog);
});
gives(find("final-form", HTMLFormElement), async () => {
  await start(finalists.valueAsNumber);
  finalDialog.close();
});
finalists.addEventListener("input", listFinalists);
setInterval(() => {
  goOnWithoutNews();
  showClock();
}, CLOCK_MS);

function listFinalists() {
  const names = contenders.slice(0, Math.max(finalists.valueAsNumber, 0));
  find("finalist-names", HTMLElement).replaceChildren(...names.map((name) => element("li", {}, element("bdi", {}, name))));
}

/** @param {HostView} state @param {number} [heard] When it came, on the page's own clock. */
export function showRound(state, heard = performance.now()) {
  const { stage } = state;
  const idle = stage === "lobby" || stage === "podium";
  const focused = document.activeElement;
  [latest, latestHeard] = [state, heard];
  document.body.dataset.stage = stage;
  setText(find("round-name", HTMLElement), stageNameOf(state));
  setText(headline, headlineOf(state));
  setText(find("stage-note", HTMLElement), noteOf(state));
  setText(startButton, say("host.start", { number: state.rounds.length + 1 }));
  find("trophy", HTMLElement).classList.toggle("won", stage === "finished" && state.champion !== "");
  form.hidden = !idle;
  find("final", HTMLElement).hidden = state.contenders < 2;
  find("end", HTMLElement).hidden = stage !== "countdown" && stage !== "flying";
  find("reveal", HTMLElement).hidden = stage !== "landing" && stage !== "finale";
  find("resume", HTMLElement).hidden = stage !== "finished";
  showFinish(state);
  if (focused?.closest("#now [hidden]")) headline.focus({ preventScroll: true });
  showChoices(state);
  span = spanOf(state, heard);
  showClock();
}

/** After a final, Finish is the main button and comes first. @param {HostView} state */
function showFinish({ stage, contenders, finalStands }) {
  finish.hidden = stage !== "podium" || contenders === 0;
  startButton.classList.toggle("primary", !finalStands);
  if (finish.classList.contains("primary") === finalStands) return;
  finish.classList.toggle("primary", finalStands);
  if (finalStands) form.before(finish);
  else form.after(finish);
}

/** @param {HostView} state */
function stageNameOf({ stage, round }) {
  if (stage === "finished") return say("host.overall");
  return round ? roundName(round.number, round.finalists > 0) : "";
}

/** @param {HostView} state */
function headlineOf({ stage, round, winner, champion }) {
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

/** @param {HostView} state */
function noteOf({ stage, round, players, champion }) {
  if (!round) return say("host.lobby.help");
  if (round.waiting) return say("host.landing.waiting");
  if (stage === "finished") return say("host.finished");
  if (stage === "podium" && champion) return say("host.leader", { name: isolated(champion) });
  return say("host.flown", { ranked: round.ranked, players: round.finalists || players });
}

/** So that a reload, or a second device, goes on with the same choices. @param {HostView} state */
function showChoices({ contest, rounds, nextGame }) {
  if (settled()) for (const choice of form.querySelectorAll("input")) choice.checked = choice.value === nextGame;
  const last = rounds.at(-1);
  if (!last || followedRound === `${contest}.${last.number}`) return;
  followedRound = `${contest}.${last.number}`;
  if (LENGTHS.includes(last.seconds)) seconds.value = String(last.seconds);
}

/** @param {HostView} state @param {number} heard */
function spanOf({ stage, round }, heard) {
  if (!round || stage === "lobby" || stage === "podium" || stage === "finished") return { from: 0, to: 0 };
  const [from, to] = {
    countdown: [round.startsInMs - COUNTDOWN_MS, round.startsInMs],
    flying: [round.startsInMs, round.endsInMs],
    landing: [round.closesInMs - GRACE_MS, round.closesInMs],
    finale: [round.closesInMs, round.revealsInMs],
  }[stage];
  return { from: heard + from, to: heard + to };
}

/** Returns how long the present stage has left. */
export const stageLeftMs = () => (span.to ? Math.max(span.to - performance.now(), 0) : Infinity);

/** Phones start and stop on time through an outage, so the page must too. */
function goOnWithoutNews() {
  if (!span.to || performance.now() < span.to + OVERDUE_MS) return;
  if (latest.stage === "countdown") showRound({ ...latest, stage: "flying" }, latestHeard);
  else if (latest.stage === "flying") showRound({ ...latest, stage: "landing" }, latestHeard);
}

function showClock() {
  if (!span.to) return;
  setText(find("time-left", HTMLElement), minutesAndSeconds(Math.ceil(stageLeftMs() / 1000)));
  progress.value = stageLeftMs() / Math.max(span.to - span.from, 1);
}
