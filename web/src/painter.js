// Shows each frame as a stack of layers. A canvas that is redrawn is copied whole on every frame, but
// a bitmap that is only moved is not, so a layer is kept for as long as frames use its bitmap.

import {
  COMMAND_WORDS, RESULT_ADDITIONS_ADDRESS, RESULT_ADDITIONS_COUNT, RESULT_COMMANDS_ADDRESS, RESULT_COMMANDS_COUNT,
  RESULT_NEAR, RESULT_PART_ADDRESS, RESULT_PART_COUNT, RESULT_SHEET_ADDRESS, RESULT_SHEET_COUNT,
} from "./bridge.js";
import { readRuns } from "./commands.js";
import { element } from "./dom.js";
import { pieceOf } from "./pieces.js";
import { Sheet } from "./sheet.js";
import { Stack } from "./stack.js";
import { watchForLoss, watchSize } from "./surface.js";

/** @import { Command } from "./commands.js" */
/** @import { Module } from "./module.js" */

/** A step of getting ready is begun only with so many milliseconds to spare. */
const STEP_MILLIS = 3;
/** A phone that is never idle in flight still takes a step this often, or it would have to take them all on arriving. */
const LONGEST_WAIT_MILLIS = 50;

export class Painter {
  picture = element("div", { id: "picture", "aria-hidden": "true" });
  stack = new Stack(this.picture);
  size = { width: 1, height: 1, unit: 1, step: 1, zoom: 1 };
  resized = false;
  /** What is left to do for this sheet in idle time. @type {Iterator<void> | undefined} */
  chores = undefined;
  /** The places that are near, with a bit for each, and those of them that are ready. */
  near = 0;
  ready = 0;

  /**
   * @param {Module} module
   * @param {HTMLCanvasElement} surface It takes the input and gives the size. The picture lies over it.
   */
  constructor(module, surface) {
    this.module = module;
    this.surface = surface;
    this.sheet = newSheet(module, "game");
    surface.after(this.picture);
    watchSize(surface, (size) => {
      Object.assign(this, { size, resized: true });
      module.send("resize", size.width, size.height);
    });
    watchForLoss(() => module.send("repaint"));
  }

  /** Shows the module's last frame. */
  paint() {
    const { width, height, unit, zoom } = this.size;
    if (this.resized) {
      this.resized = false;
      Object.assign(this.surface, { width, height }); // it has no context, so this costs no memory
      this.picture.style.transform = zoom === 1 ? "" : `scale(${zoom})`;
    }
    const near = this.module.result(RESULT_NEAR);
    if (this.module.result(RESULT_SHEET_COUNT) > 0) {
      this.stack.keepLatest(0);
      this.near = this.ready = 0;
    }
    this.stack.show(readFrame(this.module, this.sheet).map((run) => pieceOf(run, this.sheet, this.size)), unit);
    if (near !== this.near) this.moveOn(near);
  }

  /** @param {number} near Frees the places that are no longer near, and starts on those that are. */
  moveOn(near) {
    for (const place of placesIn(this.near & ~near)) this.stack.removeImages(this.sheet.free(place));
    this.near = near;
    this.ready &= near;
    this.whenIdle((this.chores = this.getReady()));
  }

  /** Makes, a step at a time, what no frame has needed yet, so that it holds up neither a flap, a crash nor an arrival. */
  *getReady() {
    for (const place of placesIn(this.near & ~this.ready)) {
      yield* this.rehearse(place);
      yield* this.sheet.bakeAhead(this.sheet.numbersIn(place));
      this.ready |= 1 << place;
    }
  }

  /** @param {number} place Makes the layers that a flight through it will need. */
  *rehearse(place) {
    // A rehearsal also shows the place before, which may not be near.
    const wanted = (/** @type {Command} */ { image }) => image in this.sheet.images && (this.near >> this.sheet.images[image].place) & 1;
    for (let nth = 0; ; nth++) {
      this.module.go.rehearse(place, nth);
      const runs = readRuns(commandWords(this.module));
      if (runs.length === 0) return;
      yield* this.sheet.bakeAhead(runs.flat().filter(wanted).map(({ image }) => image));
      const sprites = runs.filter((run) => run.length === 1 && wanted(run[0]));
      yield* this.stack.prepare(sprites.map((run) => pieceOf(run, this.sheet, this.size)), this.size.unit);
      yield;
    }
  }

  /** @param {Iterator<void>} chores They are dropped once others have taken their place. */
  whenIdle(chores) {
    const work = (/** @type {IdleDeadline | undefined} */ deadline) => this.module.guard(() => {
      do if (chores !== this.chores || chores.next().done) return;
      while (deadline && deadline.timeRemaining() > STEP_MILLIS);
      this.whenIdle(chores);
    });
    if (typeof requestIdleCallback === "undefined") setTimeout(work); // Safari cannot tell when it is idle
    else requestIdleCallback(work, { timeout: LONGEST_WAIT_MILLIS });
  }
}

/** @param {number} bits One for each place. */
function* placesIn(bits) {
  for (let place = 0; bits >> place; place++) if ((bits >> place) & 1) yield place;
}

/**
 * Returns an empty sheet for the images of the game, or of the module's last poster.
 * @param {Module} module
 * @param {"game" | "poster"} of
 */
export function newSheet(module, of) {
  return new Sheet((part) => {
    module.go.describe(part, Number(of === "poster"));
    return wordsAt(module, RESULT_PART_ADDRESS, module.result(RESULT_PART_COUNT));
  });
}

/**
 * Gives a sheet any new images of the module's last frame or poster, and returns its runs of commands.
 * @param {Module} module
 * @param {Sheet} sheet
 */
export function readFrame(module, sheet) {
  if (module.result(RESULT_SHEET_COUNT) > 0) {
    sheet.clear();
    sheet.read(wordsAt(module, RESULT_SHEET_ADDRESS, module.result(RESULT_SHEET_COUNT)));
  }
  if (module.result(RESULT_ADDITIONS_COUNT) > 0) sheet.read(wordsAt(module, RESULT_ADDITIONS_ADDRESS, module.result(RESULT_ADDITIONS_COUNT)));
  return readRuns(commandWords(module));
}

/** @param {Module} module */
function commandWords(module) {
  return wordsAt(module, RESULT_COMMANDS_ADDRESS, module.result(RESULT_COMMANDS_COUNT) * COMMAND_WORDS);
}

/**
 * Returns a copy, since baking calls into Go, whose memory may then grow and move.
 * @param {Module} module
 * @param {number} address Where the result has it.
 * @param {number} count
 */
function wordsAt(module, address, count) {
  const first = module.result(address) / 4;
  return module.words.slice(first, first + count);
}
