// The finale: everyone's best run flies at once, until the winner flies alone.

import { element, find, setText } from "../../../src/dom.js";
import { fit } from "../../shared/fit.js";
import { isolated, say } from "../../shared/words.js";
import { planFalls, planPace } from "./choreography.js";
import { play } from "./sounds.js";
import { MOST_NAMED } from "./stage.js";
import { showStandings } from "./standings.js";

/** @import { Place } from "../../../types/contest.js" */
/** @import { Moment } from "./room.js" */

/** The runs take a moment to arrive, and the winner's fall is left to sink in. */
export const LINE_UP_SECONDS = 1, LAST_LOOK_SECONDS = 1.2;

const survivors = find("survivors", HTMLElement);

/** @type {{roundKey: string, falls: Map<string, number>, at: ReturnType<typeof planPace>} | undefined} */
let plan;
/** @type {{runs?: Place[], flying: number}} */
let before = { flying: 0 };

const keyOf = (/** @type {Place} */ { id, ticks }) => `${id}/${ticks}`;
const fallOf = (/** @type {Place} */ run) => plan?.falls.get(keyOf(run)) ?? -1;

/**
 * @param {import("./stage.js").Stage} stage
 * @param {Moment} moment
 * @param {Place[]} runs
 */
export function showFinale(stage, { news, roundKey, toClose, toReveal }, runs) {
  // When the host takes someone out, the others fly on from where they are.
  if (plan?.roundKey !== roundKey || runs.some((run) => fallOf(run) < 0)) {
    const falls = planFalls(runs);
    const at = planPace(falls, toReveal - toClose - LINE_UP_SECONDS - LAST_LOOK_SECONDS);
    plan = { roundKey, falls: new Map(runs.map((run, index) => [keyOf(run), falls[index]])), at };
  }
  const falls = runs.map(fallOf);
  const { tick, pace } = plan.at(-toClose - LINE_UP_SECONDS);
  const flying = falls.filter((fall) => fall > tick).length;
  const poses = runs.map(({ ticks = 0 }, index) => ({
    moment: tick - (falls[index] - ticks), named: index < MOST_NAMED && flying <= MOST_NAMED, star: index === 0 && flying <= 1,
  }));
  stage.show(news.round?.game ?? "", runs, tick, poses);

  showPace(pace);
  if (flying === before.flying && runs === before.runs) return;

  if (flying < before.flying) play(flying < MOST_NAMED ? "fall" : "pop");
  if (flying === 1 && before.flying > 1) play("alone");
  before = { runs, flying };
  showSurvivors(flying, runs[0].name);
  showStandings(runs, flying); // each takes their place as they fall
}

/** @param {number} pace Against the real one. */
export function showPace(pace) {
  setText(find("pace", HTMLElement), pace >= 1.5 ? `▶▶ ${Math.round(pace)}×` : "");
}

/** While the runs are on their way, shows neither the result nor that of the finale before. */
export function awaitFinale() {
  before = { flying: 0 };
  survivors.replaceChildren();
  showStandings([]);
}

/**
 * @param {number} flying
 * @param {string} winner
 */
export function showSurvivors(flying, winner) {
  const name = isolated(winner);
  const [sentence, large] =
    flying > 1 ? [say("screen.flying", { n: flying }), String(flying)] : [flying ? say("screen.last-one", { name }) : say("screen.wins", { name }), name];
  survivors.dataset.flying = String(flying);
  const [lead, ...rest] = sentence.split(large);
  // Only the name shrinks. A sign such as "¡" stays with it, and words take a line of their own if they must.
  const hasWords = /\p{L}/u.test(lead);
  const figure = element("b", {}, hasWords ? "" : lead, large);
  survivors.replaceChildren(hasWords ? lead : "", figure, rest.join(large));
  fit(figure);
}
