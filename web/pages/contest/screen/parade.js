// What flies outside the finale: the players as they arrive, and a round's best runs so far.

import { FAR_BEHIND, MOST_NAMED, NAMED_IN_A_CROWD, TICKS_PER_SECOND, scatter } from "./stage.js";

/** @import { Place } from "../../../types/contest.js" */
/** @import { Moment } from "./room.js" */
/** @import { Run, Stage } from "./stage.js" */

/** The pilot's run lasts longer than this in every game. */
const LAP_TICKS = 125 * TICKS_PER_SECOND;
const ARRIVAL_MS = 1800;
const MASCOT = { id: 0, name: "" };

/** @type {Run[]} */
let marchers = [MASCOT];
/** When each was first seen. @type {Map<number, number>} */
let arrived = new Map();

/** Returns the moment of the pilot's run that a parade is at. @param {number} millis */
export const paradeCamera = (millis) => 2 * FAR_BEHIND + (((millis / 1000) * TICKS_PER_SECOND) % (LAP_TICKS - 2 * FAR_BEHIND));

/**
 * Everyone follows the game's own flyer through the pipes, and a newcomer catches up from the left.
 * @param {Stage} stage
 * @param {Moment} moment
 */
export function showParade(stage, { millis, news, stage: name }) {
  const finalists = name !== "lobby" && news.finalists.length > 0;
  const people = [MASCOT, ...(finalists ? news.finalists : news.arrivals)];
  if (JSON.stringify(people) !== JSON.stringify(marchers)) {
    marchers = people;
    arrived = new Map(people.map(({ id }) => [id, arrived.get(id) ?? millis]));
  }
  const camera = paradeCamera(millis);
  const named = marchers.length - 1 > MOST_NAMED ? NAMED_IN_A_CROWD : MOST_NAMED; // the newest
  const poses = marchers.map(({ id }, index) => {
    if (index === 0) return { moment: camera, named: false, star: true };
    const toCome = Math.max(0, 1 - (millis - (arrived.get(id) ?? 0)) / ARRIVAL_MS);
    const place = 45 + (FAR_BEHIND - 90) * scatter(id);
    return { moment: camera - place - FAR_BEHIND * toCome ** 2, named: index <= named };
  });
  stage.show(name === "lobby" ? news.nextGame : (news.round?.game ?? ""), marchers, camera, poses);
}

/** A replay of the leaders starts again after this long, so that new runs are soon seen. */
const LONGEST_LAP_TICKS = 25 * TICKS_PER_SECOND;
const TICKS_PER_RANK = 30;

let lap = { runs: /** @type {Place[]} */ ([]), began: 0, ticks: 0, roundKey: "" };

/**
 * The leaders fly in the order of their ranks.
 * @param {Stage} stage
 * @param {Moment} moment
 */
export function showLeaders(stage, { millis, news, roundKey }) {
  const ticksOf = () => ((millis - lap.began) / 1000) * TICKS_PER_SECOND;
  const unwelcome = lap.runs.some((run) => !news.standings.some(({ id, name }) => id === run.id && name === run.name));
  if (lap.roundKey !== roundKey || ticksOf() > lap.ticks || unwelcome) {
    const ends = news.flock.map(({ ticks = 0 }, index) => ticks + index * TICKS_PER_RANK);
    lap = { runs: news.flock, began: millis, ticks: Math.min(Math.max(...ends) + TICKS_PER_SECOND, LONGEST_LAP_TICKS), roundKey };
  }
  const camera = ticksOf();
  const poses = lap.runs.map((_, index) => ({ moment: camera - index * TICKS_PER_RANK, named: index < NAMED_IN_A_CROWD, star: index === 0 }));
  stage.show(news.round?.game ?? "", lap.runs, camera, poses);
}
