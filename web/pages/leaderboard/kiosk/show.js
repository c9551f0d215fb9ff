// The leaders fly their runs in turn, since each has a course of their own. Until there is one, the
// game's own flyer does.

import { find, setText } from "../../../src/dom.js";
import { ask } from "../../shared/api.js";
import { isolated, say } from "../../shared/words.js";
import { TICKS_PER_SECOND } from "../../contest/screen/stage.js";

/** @import { Entry } from "../../../types/leaderboard.js" */
/** @import { Run, Stage } from "../../contest/screen/stage.js" */

const MOST_FLYERS = 5;
/** A run lasts about this long before its first pipe, and for each pipe. */
const LEAD_IN_SECONDS = 3.5, PIPE_SECONDS = 1.5;
const LONGEST_SECONDS = 15;
const WHOLE_RUN = 2 ** 30;

/** @param {Stage} stage */
export function createShow(stage) {
  let game = "";
  /** @type {Entry[]} */
  let leaders = [];
  /** By a run's id; empty while it is being fetched. @type {Map<number, string>} */
  let replays = new Map();
  /** @type {{id: number, name: string, runs: Run[], began: number, seconds: number} | undefined} */
  let lap;

  /** @param {number} millis */
  function nextLap(millis) {
    const ready = leaders.filter(({ id }) => replays.get(id));
    const leader = ready[(ready.findIndex(({ id }) => id === lap?.id) + 1) % ready.length];
    if (!leader) return { id: 0, name: "", runs: [{ id: 0, name: "" }], began: millis, seconds: Infinity };
    const { id, name, score } = leader;
    return { id, name, runs: [{ id, name, replay: replays.get(id), ticks: WHOLE_RUN }], began: millis, seconds: Math.min(LEAD_IN_SECONDS + score * PIPE_SECONDS, LONGEST_SECONDS) };
  }

  /** @param {number} id */
  async function fetchRun(id) {
    replays.set(id, "");
    try {
      const { replay } = await ask("GET runs/{id}", { id });
      replays.set(id, replay);
    } catch {
      replays.delete(id); // the next news tries again
    }
  }

  return {
    /** @param {string} nextGame @param {Entry[]} top */
    follow(nextGame, top) {
      if (nextGame !== game) lap = undefined;
      document.body.dataset.game = nextGame;
      [game, leaders] = [nextGame, top.slice(0, MOST_FLYERS)];
      replays = new Map([...replays].filter(([id]) => leaders.some((leader) => leader.id === id)));
      for (const { id } of leaders) if (!replays.has(id)) void fetchRun(id);
    },

    /** A turn has taken the stage, so the next picture starts a new lap. */
    stop: () => void (lap = undefined),

    /** @param {number} millis */
    draw(millis) {
      if (!game) return;
      const stillLeads = () => leaders.find(({ id, name }) => id === lap?.id && name === lap.name);
      const outdated = lap?.id ? !stillLeads() : leaders.some(({ id }) => replays.get(id));
      if (!lap || outdated || millis > lap.began + 1000 * lap.seconds) lap = nextLap(millis);
      const leader = stillLeads();
      setText(find("flying", HTMLElement), leader ? say("kioskpage.flying", { rank: leader.rank, name: isolated(leader.name), score: leader.score }) : "");
      const moment = (((millis - lap.began) / 1000) % 120) * TICKS_PER_SECOND; // the pilot's run lasts two minutes
      stage.show(game, lap.runs, moment, [{ moment, named: Boolean(leader), star: true }]);
    },
  };
}
