// Follows the server's live stream, for as long as the page is open.

/** @typedef {{rank: number, name: string, score: number, replay: string}} Entry */
/** @typedef {{game: string, board: "daily" | "all", scores: Entry[]}} Board */
/** @typedef {"live" | "offline" | "stalled"} State */

const RETRY_MS = 2_000;
const SILENCE_MS = 25_000; // the server speaks every ten seconds

/**
 * EventSource reconnects by itself, but not after an error status, and it never notices a connection
 * that has died quietly. So one timer here stands in for both.
 *
 * @param {(board: Board) => void} onBoard
 * @param {(state: State) => void} onState
 */
export function watchBoards(onBoard, onState) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;

  /** @param {() => void} action @param {number} delayMs */
  function schedule(action, delayMs) {
    clearTimeout(timer);
    timer = window.setTimeout(action, delayMs);
  }

  function retry() {
    source?.close();
    onState("offline");
    schedule(connect, RETRY_MS);
  }

  function connect() {
    source?.close();
    clearTimeout(timer);
    // Over plain HTTP a browser has six connections for all of a site's tabs, the game's included.
    if (document.hidden) return;

    source = new EventSource("api/v1/live");
    source.addEventListener("board", (event) => onBoard(JSON.parse(event.data)));
    source.addEventListener("status", (event) => {
      onState(JSON.parse(event.data).database ? "live" : "stalled");
      schedule(retry, SILENCE_MS);
    });
    source.addEventListener("error", retry);
    schedule(retry, SILENCE_MS);
  }

  document.addEventListener("visibilitychange", connect);
  connect();
}
