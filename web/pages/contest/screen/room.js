// What the server says of the contest.

import { ask } from "../../shared/api.js";
import { poll } from "../../shared/poll.js";
import { OF_BOTS } from "./roster.js";

/** @import { Place, Screen } from "../../../types/contest.js" */
/**
 * @typedef {object} Moment How things stand in one frame.
 * @property {number} millis
 * @property {Screen} news
 * @property {string} stage
 * @property {string} roundKey Tells the round from any other.
 * @property {number} toStart In seconds, as are the next three. They are negative once they have passed.
 * @property {number} toEnd
 * @property {number} toClose
 * @property {number} toReveal
 * @property {Place[]} [finale] Everyone's best run, once it has come.
 * @property {boolean} offline
 */

const POLL_MS = 500;

export function followRoom() {
  /** @type {Screen | undefined} */
  let news;
  /** @type {{turn: number, version: number, roundKey: string, flock: Place[]} | undefined} */
  let finale;
  let finalesAsked = 0;
  let [roundKey, offline, deadlines] = ["", false, [0, 0, 0, 0]];

  poll({
    read: async () => ({ asked: performance.now(), latest: await ask("GET contest/screen", {}) }),
    show({ asked, latest }) {
      const { startsInMs = 0, endsInMs = 0, closesInMs = 0, revealsInMs = 0 } = latest.round ?? {};
      deadlines = [startsInMs, endsInMs, closesInMs, revealsInMs].map((left, i) => steady(deadlines[i], asked + left, performance.now() + left));
      [news, roundKey, offline] = [latest, `${latest.contest}/${latest.round?.number}`, false];
      if (news.stage === "finale" && finale?.version !== news.version) void readFinale(news.version); // the host may still rename or remove someone
    },
    fail: () => (offline = true),
    waitMs: () => POLL_MS,
  });

  /** @param {number} version */
  async function readFinale(version) {
    const turn = ++finalesAsked;
    const answer = await ask("GET contest/finale", {}).catch(() => undefined); // the next poll asks again
    // An answer that was overtaken may hold a name that has been taken away since.
    if (answer && turn > (finale?.turn ?? 0)) finale = { turn, version, roundKey: `${answer.contest}/${answer.round}`, flock: answer.flock };
  }

  return {
    /**
     * @param {number} millis
     * @returns {Moment | undefined}
     */
    at(millis) {
      if (!news) return undefined;
      const [toStart, toEnd, toClose, toReveal] = deadlines.map((deadline) => (deadline - millis) / 1000);
      // The start and the buzzer come on time, and not with the next answer.
      let { stage } = news;
      if (stage === "countdown" && toStart <= 0) stage = OF_BOTS ? "finale" : "flying";
      if (stage === "flying" && toEnd <= 0) stage = "landing";
      const flock = finale?.roundKey === roundKey && finale.flock.length > 0 ? finale.flock : undefined;
      return { millis, news, stage, roundKey, toStart, toEnd, toClose, toReveal, finale: flock, offline };
    },
  };
}

/**
 * The server read its clock at some time between the question and the answer. A deadline moves only
 * as far as that requires, so a slow answer does not jerk the show.
 * @type {(known: number, earliest: number, latest: number) => number}
 */
const steady = (known, earliest, latest) => Math.min(Math.max(known, earliest), latest);
