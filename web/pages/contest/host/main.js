// The page from which a host runs a contest.

import { followAsHost } from "../../shared/hosting/door.js";
import { ask } from "../../shared/api.js";
import { say } from "../../shared/words.js";
import { playersWanted, showPlayers } from "./players.js";
import { showResults } from "./results.js";
import { showRoom } from "./room.js";
import { showRound, stageLeftMs } from "./round.js";
import { showWaiting } from "./waiting.js";

const SOONEST_POLL_MS = 200;

followAsHost(
  () => ask("GET contest/host", playersWanted()),
  (state) => {
    showRound(state);
    showWaiting(state);
    showRoom(state);
    showResults(state);
    showPlayers(state);
    return state.database ? "" : say("host.database_down");
  },
  () => Math.max(stageLeftMs(), SOONEST_POLL_MS),
);
