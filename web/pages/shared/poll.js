// Pages follow the server by asking again and again. A stream would be quicker by half a second, but a
// tunnel may not carry one, and others at the same address could take them all.

/** A request that hangs holds back the next for no longer than this. */
const OVERLAP_MS = 2_000;
/** Failures double the wait, up to this. */
const LONGEST_WAIT_MS = 4_000;

/**
 * Keeps asking while the page is in view. An answer that a newer one has overtaken is dropped.
 * @template Answer
 * @param {object} poller
 * @param {() => Promise<Answer>} poller.read
 * @param {(answer: Answer) => void} poller.show
 * @param {(error: unknown) => void} poller.fail
 * @param {() => number} poller.waitMs
 * @returns {() => void} Asks at once, and drops the answers that are still on their way.
 */
export function poll({ read, show, fail, waitMs }) {
  let [asked, heard, failures, timer] = [0, 0, 0, 0];

  /** @param {number} delayMs */
  function askAfter(delayMs) {
    clearTimeout(timer);
    timer = window.setTimeout(() => document.hidden || askNow(), delayMs);
  }

  async function askNow() {
    const turn = ++asked;
    askAfter(OVERLAP_MS);
    const [outcome] = await Promise.allSettled([read()]);
    if (turn <= heard) return;
    heard = turn;
    failures = outcome.status === "fulfilled" ? 0 : failures + 1;
    if (outcome.status === "fulfilled") show(outcome.value);
    else fail(outcome.reason);
    if (turn === asked) askAfter(Math.min(waitMs() * 2 ** Math.max(failures - 1, 0), LONGEST_WAIT_MS));
  }

  function refresh() {
    heard = asked;
    void askNow();
  }
  document.addEventListener("visibilitychange", refresh);
  refresh();
  return refresh;
}
