// Shows each frame as a stack of layers. A canvas that is redrawn is copied whole on every frame, but
// a bitmap that is only moved is not, so a layer is kept for as long as frames use its bitmap.

import {
  COMMAND_WORDS, RESULT_ADDITIONS_ADDRESS, RESULT_ADDITIONS_COUNT, RESULT_COMMANDS_ADDRESS, RESULT_COMMANDS_COUNT,
  RESULT_PART_ADDRESS, RESULT_PART_COUNT, RESULT_SHEET_ADDRESS, RESULT_SHEET_COUNT,
} from "./bridge.js";
import { readRuns } from "./commands.js";
import { element } from "./dom.js";
import { pieceOf } from "./pieces.js";
import { Sheet } from "./sheet.js";
import { Stack } from "./stack.js";
import { watchForLoss, watchSize } from "./surface.js";

/** @import { Module } from "./module.js" */

/** A step of getting ready is begun only with so many milliseconds to spare. */
const STEP_MILLIS = 3;

export class Painter {
  picture = element("div", { id: "picture", "aria-hidden": "true" });
  stack = new Stack(this.picture);
  size = { width: 1, height: 1, unit: 1, step: 1, zoom: 1 };
  resized = false;
  /** What is left to do for this sheet in idle time. @type {Iterator<void> | undefined} */
  chores = undefined;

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
    if (this.module.result(RESULT_SHEET_COUNT) > 0) {
      this.stack.keepLatest(0);
      this.whenIdle((this.chores = this.getReady()));
    }
    this.stack.show(readFrame(this.module, this.sheet).map((run) => pieceOf(run, this.sheet, this.size)), unit);
  }

  /** Makes, a step at a time, what the first frame did not need, so that it holds up neither a flap nor a crash. */
  *getReady() {
    for (let nth = 0; ; nth++) {
      this.module.go.rehearse(nth);
      const runs = readRuns(commandWords(this.module));
      if (runs.length === 0) break;
      yield* this.sheet.bakeAhead(runs.flat().map(({ image }) => image));
      const sprites = runs.filter((run) => run.length === 1 && run[0].image in this.sheet.images);
      yield* this.stack.prepare(sprites.map((run) => pieceOf(run, this.sheet, this.size)), this.size.unit);
      yield;
    }
    yield* this.sheet.bakeAhead(this.sheet.images.keys());
  }

  /** @param {Iterator<void>} chores They are dropped once a new sheet has come. */
  whenIdle(chores) {
    // Safari cannot tell when it is idle.
    (window.requestIdleCallback ?? setTimeout)((/** @type {IdleDeadline | undefined} */ deadline) => this.module.guard(() => {
      do if (chores !== this.chores || chores.next().done) return;
      while (deadline && deadline.timeRemaining() > STEP_MILLIS);
      this.whenIdle(chores);
    }));
  }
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
