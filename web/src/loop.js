// Asks for frames while anything moves, and for none while nothing does.

import { POSITION, SCREEN, STILL } from "./module.js";

/**
 * @param {import("./module.js").Module} module
 * @param {import("./painter.js").Painter} painter
 * @param {ReturnType<typeof import("./controls.js").createControls>} controls
 * @param {{poll: () => void}} gamepad
 */
export function createLoop(module, painter, controls, gamepad) {
  let requested = false;

  function wake() {
    if (requested || module.failed) return;
    requested = true;
    requestAnimationFrame(onFrame);
  }

  /** @param {number} millis */
  function onFrame(millis) {
    gamepad.poll();
    requested = false;
    try {
      if (!module.failed) show(millis);
    } catch (error) {
      module.fail(error);
    }
  }

  /** @param {number} millis */
  function show(millis) {
    module.go.frame(millis);
    if (!module.result(STILL)) wake();
    painter.paint(module);
    const position = module.result(POSITION);
    // Last, because new controls can call into Go and replace the result.
    if (module.result(SCREEN + 1) > 0) controls.show(module.fields(module.result(SCREEN), module.result(SCREEN + 1)));
    controls.slide(position);
  }

  return {
    /** Draws the first frame at once, so that the splash never gives way to an empty canvas. */
    start() {
      module.onEvent = wake;
      show(performance.now());
    },
  };
}
