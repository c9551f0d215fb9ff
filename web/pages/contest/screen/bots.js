// A final of bots (`flappy arena --show`). Each has a number, and a place across the screen that it keeps
// on every course, in the order of the numbers. So a whole class can find their flyers.

import { find, setText } from "../../../src/dom.js";
import { ask, useKey } from "../../shared/api.js";
import { say } from "../../shared/words.js";
import { planPace } from "./choreography.js";
import { LAST_LOOK_SECONDS, LINE_UP_SECONDS, showPace, showSurvivors } from "./finale.js";
import { paradeCamera } from "./parade.js";
import { MAX_SCORE, showRoster } from "./roster.js";
import { nameOf } from "./round.js";
import { play } from "./sounds.js";

/** @import { Place } from "../../../types/contest.js" */
/** @import { Moment } from "./room.js" */
/** @import { Run, Stage } from "./stage.js" */

/** How many ticks of flight fit between the left edge and the camera, in each game. @type {Record<string, number>} */
const SPREAD = { ghost: 385, bird: 560, arcade: 515 };
/** Among so few, there is room for names. */
const FEW = 6;
/** The most tags that the stage draws. */
const MOST_NUMBERED = 48;
const KEY_ITEM = "flappy.show-key";

const survivors = find("survivors", HTMLElement);

/** @type {Run[] | undefined} */
let marchers;
/** @type {{runs: Place[], numbered: Run[], falls: number[], at: ReturnType<typeof planPace>, flying: number} | undefined} */
let plan;

/** Returns how many ticks a bot flies behind the camera. @type {(number: number, news: Moment["news"]) => number} */
const lagOf = (number, { nextGame, players }) => SPREAD[nextGame] * (1 - number / players);

/** @type {<R extends Run>(runs: R[]) => R[]} */
const withNumbers = (runs) => runs.map((run) => ({ ...run, name: String(run.id) }));

/**
 * Only the link that the command printed has the key to Start and Skip. The key leaves the address bar,
 * which the whole room can read, and is kept for as long as the tab is open.
 */
export function takeOrders() {
  if (location.hash) sessionStorage.setItem(KEY_ITEM, location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
  const key = sessionStorage.getItem(KEY_ITEM);
  const [start, skip] = [find("start", HTMLButtonElement), find("skip", HTMLButtonElement)];
  if (!key) {
    start.remove();
    skip.remove();
    return;
  }
  useKey(key);
  // An order that does not arrive leaves its button on the screen, to be pressed again.
  start.onclick = () => ask("POST contest/rounds", {}).catch(() => {});
  skip.onclick = () => ask("POST contest/rounds/reveal", {}).catch(() => {});
}

/**
 * @param {Stage} stage
 * @param {Moment} moment
 */
export function showBots(stage, moment) {
  const { news, finale, millis } = moment;
  if (moment.stage === "finale" && finale) {
    showCourse(stage, moment, finale);
    return;
  }
  survivors.replaceChildren();
  showPace(1);
  if (news.overall.length > 0) showRoster(`totals/${moment.roundKey}/${news.stage === "finished"}`, say("screen.overall"), news.overall, true);
  else showRoster("entrants", say("screen.bots-find"), news.arrivals);
  if (moment.stage === "finished") return; // the podium covers the stage

  marchers ??= news.players > FEW ? withNumbers(news.arrivals) : news.arrivals;
  const camera = paradeCamera(millis);
  stage.show(news.nextGame, marchers, camera, marchers.map(({ id }) => ({ moment: camera - lagOf(id, news), named: true })));
}

/**
 * @param {Stage} stage
 * @param {Moment} moment
 * @param {Place[]} runs The longest first.
 */
function showCourse(stage, { news, roundKey, toClose, toReveal }, runs) {
  if (plan?.runs !== runs) {
    const falls = runs.map(({ id, ticks = 0 }) => ticks + lagOf(id, news));
    const at = planPace([...falls].sort((a, b) => b - a), toReveal - toClose - LINE_UP_SECONDS - LAST_LOOK_SECONDS);
    plan = { runs, numbered: withNumbers(runs), falls, at, flying: Infinity };
    play("go");
  }
  const { falls } = plan;
  const { tick, pace } = plan.at(-toClose - LINE_UP_SECONDS);
  const flying = runs.filter((_, index) => falls[index] > tick);
  const poses = runs.map(({ id }, index) => ({ moment: tick - lagOf(id, news), named: falls[index] > tick && flying.length <= MOST_NUMBERED }));
  stage.show(news.nextGame, flying.length > FEW ? plan.numbered : runs, tick, poses);
  showPace(flying.length > 0 ? pace : 1);
  if (flying.length === plan.flying) return;

  // Those who reach the highest score that counts end in the order of their numbers, and the last has outlasted nobody.
  const open = flying.length > 0 && runs.every((run) => run.score < MAX_SCORE || flying.includes(run));
  if (plan.flying < Infinity) play(flying.length < FEW ? "fall" : "pop");
  if (open && flying.length === 1) play("alone");
  plan.flying = flying.length;
  if (open) showSurvivors(flying.length, flying[0].name);
  else setText(survivors, say("screen.bots-best", { n: runs[0].score })); // not "wins": the total decides that

  const entries = runs.map((run) => {
    if (flying.includes(run)) return { id: run.id, name: run.name };
    return { id: run.id, name: run.name, score: run.score, out: run.score < MAX_SCORE };
  });
  showRoster(`${roundKey}/${flying.length}`, nameOf(news.round), entries.sort((a, b) => a.id - b.id));
}
