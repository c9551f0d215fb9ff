// Reads the commands of a gfx.List, and paints runs of them.

import { cssColor, paintBitmap } from "./bitmap.js";
import {
  COMMAND_BOUNDS_X, COMMAND_CLIP_X, COMMAND_COLOR, COMMAND_IMAGE, COMMAND_JOINED, COMMAND_MATRIX, COMMAND_OP, COMMAND_SOURCE_X,
  COMMAND_SPRITE_X, COMMAND_WORDS, DRAW_COPY, DRAW_FILL, MATRIX_ONE,
} from "./bridge.js";

/** @typedef {[x: number, y: number, width: number, height: number]} Rect */
/** @typedef {[number, number, number, number, x: number, y: number]} Matrix */

/** A gfx.Command. It reads only what is asked of it, since most are only moved. */
export class Command {
  /**
   * @param {Int32Array} words
   * @param {number} at
   */
  constructor(words, at) {
    this.words = words;
    this.at = at;
    this.op = words[at + COMMAND_OP];
    this.color = words[at + COMMAND_COLOR];
    this.image = words[at + COMMAND_IMAGE];
  }

  get opacity() { return (this.color & 255) / 255; }
  get bounds() { return this.rect(COMMAND_BOUNDS_X); }
  get source() { return this.rect(COMMAND_SOURCE_X); }
  get sprite() { return this.rect(COMMAND_SPRITE_X); }
  get clip() { return this.rect(COMMAND_CLIP_X); }

  /** @returns {Matrix} */
  get matrix() {
    const w = this.words, at = this.at + COMMAND_MATRIX;
    return [w[at] / MATRIX_ONE, w[at + 1] / MATRIX_ONE, w[at + 2] / MATRIX_ONE, w[at + 3] / MATRIX_ONE, w[at + 4] / MATRIX_ONE, w[at + 5] / MATRIX_ONE];
  }

  /**
   * @param {number} offset
   * @returns {Rect}
   */
  rect(offset) {
    const w = this.words, at = this.at + offset;
    return [w[at], w[at + 1], w[at + 2], w[at + 3]];
  }
}

/**
 * Returns a frame from back to front, as runs of commands that share a layer.
 * @param {Int32Array} words They must stay as they are while the commands are in use.
 */
export function readRuns(words) {
  /** @type {Command[][]} */
  const runs = [];
  for (let at = 0; at < words.length; at += COMMAND_WORDS) {
    const command = new Command(words, at);
    if (words[at + COMMAND_JOINED]) runs[runs.length - 1].push(command);
    else runs.push([command]);
  }
  return runs;
}

/**
 * Paints commands into a bitmap of an area of the window.
 * @param {Command[]} commands
 * @param {import("./sheet.js").Sheet} sheet
 * @param {Rect} area
 * @param {number} [shownAt] The opacity at which the bitmap will be shown.
 */
export function flatten(commands, sheet, [left, top, width, height], shownAt = 1) {
  return paintBitmap(width, height, (context) => {
    context.translate(-left, -top);
    for (const { op, color, opacity, image, bounds, source, matrix } of commands) {
      context.globalAlpha = opacity / shownAt;
      if (op === DRAW_FILL) {
        context.fillStyle = cssColor(color | 255);
        context.fillRect(...bounds);
      } else if (op === DRAW_COPY) {
        context.drawImage(sheet.bitmap(image), ...source, ...bounds);
      } else {
        context.save();
        context.beginPath();
        context.rect(...bounds);
        context.clip();
        context.transform(...matrix);
        context.drawImage(sheet.bitmap(image), ...source, 0, 0, source[2], source[3]);
        context.restore();
      }
    }
  });
}
