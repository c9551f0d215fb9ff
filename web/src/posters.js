// The menu's picture of each game. The game's own theme draws it, so it costs no download.

import { showBitmap } from "./bitmap.js";
import { GAMES } from "./bridge.js";
import { flatten } from "./commands.js";
import { element } from "./dom.js";
import { newSheet, readFrame } from "./painter.js";
import { watchForLoss } from "./surface.js";

const WIDTH = 120, HEIGHT = 150; // in CSS pixels, at most

/** @param {import("./module.js").Module} module */
export function createPosters(module) {
  /** @type {Record<string, HTMLCanvasElement>} */
  const canvases = {};

  /** @param {string} game Painted after this frame, so that the menu opens at once. */
  function paintSoon(game) {
    setTimeout(() => module.guard(() => {
      const { width, height } = canvases[game], sheet = newSheet(module, "poster");
      module.go.poster(GAMES.indexOf(game), width, height);
      showBitmap(canvases[game], flatten(readFrame(module, sheet).flat(), sheet, [0, 0, width, height]));
      sheet.clear();
    }));
  }
  watchForLoss(() => Object.keys(canvases).forEach(paintSoon));

  /** @param {string} game */
  function create(game) {
    const scale = Math.max(2, Math.ceil(devicePixelRatio));
    paintSoon(game);
    return Object.assign(element("canvas", { "aria-hidden": "true" }), { width: WIDTH * scale, height: HEIGHT * scale });
  }

  return (/** @type {string} */ game) => (canvases[game] ??= create(game));
}
