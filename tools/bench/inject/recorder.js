// Notes when each of the browser's frames came, and at about what score.
(() => {
  const page = /** @type {any} */ (window);
  /** Long enough for the result's buttons to appear. */
  const AFTER_CRASH_MILLIS = 900;

  /**
   * Records until just after a crash.
   * @param {number} limit In milliseconds.
   */
  page.recordFrames = (limit) =>
    new Promise((resolve) => {
      /** @type {{millis: number, score: number}[]} */
      const frames = [];
      let state = { mode: "", score: 0 };
      let end = performance.now() + limit;
      page.probe.realFrame(function record(/** @type {number} */ millis) {
        // Asking costs time, so it is done seldom. That can only make the recording longer.
        if (frames.push({ millis, score: state.score }) % 6 === 0) state = page.flappy.state?.() ?? state;
        if (state.mode === "gameover") end = Math.min(end, millis + AFTER_CRASH_MILLIS);
        if (millis < end) page.probe.realFrame(record);
        else resolve(frames);
      });
    });
})();
