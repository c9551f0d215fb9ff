// The HTTP half of an app.Leaderboard. What to send, and when to try again, is decided in Go.

/** @typedef {{rank: number, score: number, name: string, replay: string}} Entry */
/** @typedef {{board?: string, rank?: number, neighbours: Entry[]}} Standing */

const SCORES = "api/v1/scores";
const TIMEOUT_MILLIS = 15_000;
const TOP = 20;

/**
 * @param {import("./module.js").Module} module
 * @returns {import("./module.js").Requests}
 */
export function leaderboardRequests(module) {
  let timer = 0;
  let fetches = 0;
  function sendScores() {
    clearTimeout(timer);
    module.send("send-scores");
  }

  return {
    submit(name, replay) {
      const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ name, replay }) };
      ask(SCORES, request, (body) => body.standings).then((reply) => module.send("submitted", ...reply));
    },
    fetch(game, daily) {
      const board = daily === "true" ? "daily" : "all";
      const mine = ++fetches;
      ask(`${SCORES}?game=${game}&board=${board}&limit=${TOP}`, {}, (body) => [{ board, neighbours: body.scores }]).then((reply) => {
        if (mine === fetches) module.send("fetched", ...reply);
      });
    },
    sendLater(seconds) {
      clearTimeout(timer);
      // Spread out, so that a room that lost its network does not come back all at once.
      timer = setTimeout(sendScores, Number(seconds) * (750 + 500 * Math.random()));
      addEventListener("online", sendScores, { once: true });
    },
  };
}

/**
 * Returns the fields of an app.Reply.
 * @param {string} url
 * @param {RequestInit} request
 * @param {(body: {standings: Standing[], scores: Entry[]}) => Standing[]} standingsOf
 */
async function ask(url, request, standingsOf) {
  try {
    const response = await fetch(url, { ...request, signal: AbortSignal.timeout(TIMEOUT_MILLIS) });
    const body = await response.json();
    const standings = (response.ok ? standingsOf(body) : []).flatMap(({ board, rank = 0, neighbours }) => [
      board === "daily", rank, neighbours.length,
      ...neighbours.flatMap((entry) => [entry.rank, entry.score, entry.name, entry.replay]),
    ]);
    return [response.status, body.error ?? "", body.code === "bad_name", ...standings];
  } catch {
    return [0, "", false];
  }
}
