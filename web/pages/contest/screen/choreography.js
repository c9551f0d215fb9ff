// Plans a finale: where each run flies, and how fast the show goes.

import { FAR_BEHIND, MOST_NAMED, TICKS_PER_SECOND, scatter } from "./stage.js";

/** The pace is planned in steps of this many ticks. */
const STEP = 20;
/** How long before a crash the show slows down for it, and how long it then lingers, in ticks. */
const SUSPENSE = 180, AFTERMATH = 40;
/** How interesting a stretch is with no crash in it, against 1 for a fall among the first three. */
const QUIET = 0.03;
/** The least time between the falls of two who are named, in ticks. */
const APART = 12;

/**
 * Spreads the runs across the screen, by showing each some ticks behind the camera. The places give
 * nothing away, but the leaders are still seen to fall in the order of their ranks.
 * @param {{id: number, ticks?: number}[]} runs The winner first.
 * @returns {number[]} The tick of the show at which each is seen to fall.
 */
export function planFalls(runs) {
  const falls = runs.map(({ id, ticks = 0 }, index) => ticks + scatter(id) * (index < MOST_NAMED ? 0.55 : 1) * FAR_BEHIND);
  for (let index = Math.min(runs.length - 1, MOST_NAMED) - 1; index >= 0; index--) {
    falls[index] = Math.max(falls[index], Math.min(falls[index + 1] + APART, (runs[index].ticks ?? 0) + FAR_BEHIND));
  }
  for (let index = 1; index < runs.length; index++) falls[index] = Math.min(falls[index], falls[Math.min(index, MOST_NAMED) - 1]);
  return falls;
}

/**
 * Fits the show into its time. It keeps to the real pace around the falls that matter most, and
 * hurries through the rest as much as it must.
 * @param {number[]} falls
 * @param {number} seconds
 * @returns {(seconds: number) => {tick: number, pace: number}} The show after some seconds.
 */
export function planPace(falls, seconds) {
  const interest = new Array(Math.ceil(falls[0] / STEP)).fill(QUIET);
  const mark = (/** @type {number} */ tick, /** @type {number} */ weight) => {
    const last = Math.min(interest.length, (tick + AFTERMATH) / STEP);
    for (let step = Math.max(0, Math.floor((tick - SUSPENSE) / STEP)); step < last; step++) interest[step] = Math.max(interest[step], weight);
  };
  mark(FAR_BEHIND / 2, 1); // the take-off
  falls.forEach((tick, index) => mark(tick, index < 3 ? 1 : index < MOST_NAMED ? 0.4 : 0.15));

  const realTime = STEP / TICKS_PER_SECOND;
  const lengths = (/** @type {number} */ leisure) => interest.map((weight) => realTime * Math.min(1, leisure * weight));
  let [fits, tooSlow] = [1e-6, 2 / QUIET];
  while (tooSlow / fits > 1.001) {
    const leisure = Math.sqrt(fits * tooSlow);
    if (lengths(leisure).reduce((sum, length) => sum + length) > seconds) tooSlow = leisure;
    else fits = leisure;
  }
  const planned = lengths(fits);

  return (elapsed) => {
    let [step, left] = [0, Math.max(0, elapsed)];
    for (; step < planned.length && left >= planned[step]; step++) left -= planned[step];
    const length = planned[step] ?? realTime;
    return { tick: (step + left / length) * STEP, pace: realTime / length };
  };
}
