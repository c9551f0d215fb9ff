// The menu's picture of each game. The game's own theme draws it, so it costs no download.

import { element } from "./dom.js";
import { GAMES } from "./module.js";
import { Painter } from "./painter.js";

const WIDTH = 120, HEIGHT = 150; // in CSS pixels, at most

/** @param {import("./module.js").Module} module */
export function createPosters(module) {
  /** @type {Record<string, HTMLCanvasElement>} */
  const drawn = {};

  /** @param {string} game */
  function draw(game) {
    const scale = Math.max(2, Math.ceil(devicePixelRatio));
    const painter = new Painter(element("canvas", { "aria-hidden": "true" }));
    painter.size = { width: WIDTH * scale, height: HEIGHT * scale };
    module.go.poster(GAMES.indexOf(game), painter.size.width, painter.size.height);
    painter.paint(module);
    painter.release();
    return painter.canvas;
  }

  return (/** @type {string} */ game) => (drawn[game] ??= draw(game));
}
