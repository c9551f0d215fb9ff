// The menu's pictures of games and of their places. The game's own theme draws them, so they cost no download.

import { showBitmap } from "./bitmap.js";
import { GAMES } from "./bridge.js";
import { flatten } from "./commands.js";
import { element } from "./dom.js";
import { newSheet, readFrame } from "./painter.js";
import { watchForLoss } from "./surface.js";

/** In CSS pixels, at most. */
const POSTER = [120, 150], POSTCARD = [200, 150];

/** @param {import("./module.js").Module} module */
export function createPosters(module) {
  /** @type {Record<string, HTMLCanvasElement>} */
  const canvases = {};

  /** @param {string} subject Painted after this frame, so that the menu opens at once. */
  function paintSoon(subject) {
    setTimeout(() => module.guard(() => {
      const { width, height } = canvases[subject], sheet = newSheet(module, "poster");
      const [game, place = 0] = subject.split("/");
      module.go.poster(GAMES.indexOf(game), Number(place), width, height);
      showBitmap(canvases[subject], flatten(readFrame(module, sheet).flat(), sheet, [0, 0, width, height]));
      sheet.clear();
    }));
  }
  watchForLoss(() => Object.keys(canvases).forEach(paintSoon));

  /** @param {string} subject A game, or a game and a place as in a postcard's value. */
  function create(subject) {
    const scale = Math.max(2, Math.ceil(devicePixelRatio)), [width, height] = subject.includes("/") ? POSTCARD : POSTER;
    paintSoon(subject);
    return Object.assign(element("canvas", { "aria-hidden": "true" }), { width: width * scale, height: height * scale });
  }

  return (/** @type {string} */ subject) => (canvases[subject] ??= create(subject));
}
