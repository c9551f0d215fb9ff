// Runs before every measured page. It stands between the page and requestAnimationFrame, to count
// frames and to hold a page still while another is measured.
(() => {
  const realFrame = window.requestAnimationFrame.bind(window);
  /** Callbacks that wait while the page is held. @type {FrameRequestCallback[]} */
  const parked = [];
  let held = false;
  let lastMillis = 0;

  /**
   * @param {FrameRequestCallback} callback
   * @param {number} millis
   * @param {number} passed Since the frame before.
   */
  function deliver(callback, millis, passed) {
    if (passed > 0) probe.frames++;
    callback(probe.pilot ? probe.pilot.timeAfter(passed) : millis);
    probe.pilot?.flapIfDue();
    if (!probe.readyMillis && "flappy" in window) probe.readyMillis = performance.now();
  }

  window.requestAnimationFrame = (callback) => {
    if (held) return -parked.push(callback);
    return realFrame((millis) => {
      if (held) return void parked.push(callback);
      const passed = millis - lastMillis;
      lastMillis = millis;
      deliver(callback, millis, passed);
    });
  };

  const probe = {
    /** How many frames the page has been given. */
    frames: 0,
    /** When the page's first frame ended. */
    readyMillis: 0,
    /** @type {{timeAfter: (passed: number) => number, flapIfDue: () => void} | undefined} */
    pilot: undefined,
    realFrame,

    /** Stops the page's frames. It resolves once the one already asked for has been caught. */
    hold() {
      held = true;
      return new Promise(realFrame);
    },
    release() {
      held = false;
      for (const callback of parked.splice(0)) requestAnimationFrame(callback);
    },

    /** When the module had come whole. */
    lastByteMillis() {
      const entries = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource"));
      return entries.find(({ name }) => name.endsWith(".wasm"))?.responseEnd;
    },

    /** The encoded size of the page and of all that it asked for before it was ready. */
    bytesUntilReady() {
      const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
      return /** @type {PerformanceResourceTiming[]} */ (entries)
        .filter((entry) => !probe.readyMillis || entry.startTime <= probe.readyMillis)
        .reduce((sum, entry) => sum + entry.encodedBodySize, 0);
    },
  };
  Object.assign(window, { probe });
})();
