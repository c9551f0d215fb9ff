// Follows the instructions of a gfx.Sheet with Canvas 2D.

import { cssColor } from "./bitmap.js";
import {
  OP_ADD, OP_BOX, OP_CLOSE, OP_COPY, OP_CURVE, OP_FILL, OP_IMAGE, OP_LATER, OP_LINE, OP_MOVE, OP_PATH, OP_PICTURE, OP_STROKE,
  OP_TEXT, SUBPIXELS,
} from "./bridge.js";
import { drawPicture, drawText } from "./lettering.js";

/** @import { Context } from "./bitmap.js" */

/** About what a slow phone can paint between two frames. */
const STEP_WORDS = 600;

/** How many operands follow each instruction. A text's first operand counts the rest. @type {Record<number, number>} */
const OPERANDS = {
  [OP_IMAGE]: 3, [OP_ADD]: 3, [OP_BOX]: 5, [OP_PATH]: 0, [OP_MOVE]: 2, [OP_LINE]: 2, [OP_CURVE]: 4, [OP_CLOSE]: 0,
  [OP_FILL]: 1, [OP_STROKE]: 2, [OP_TEXT]: 1, [OP_PICTURE]: 8, [OP_COPY]: 7, [OP_LATER]: 1,
};

/**
 * Returns where the instructions of an image end.
 * @param {Int32Array} words
 * @param {number} at Where they start.
 */
export function endOfImage(words, at) {
  for (let op; at < words.length && (op = words[at]) !== OP_IMAGE && op !== OP_ADD; ) {
    at += 1 + OPERANDS[op] + (op === OP_TEXT ? words[at + 1] : 0);
  }
  return at;
}

/**
 * Paints an image in steps. After each it yields the pen that the step used.
 * @param {Context} pen
 * @param {Int32Array} words
 * @param {import("./sheet.js").Sheet} sheet It has the images that this one copies, and the parts that were put off.
 * @returns {Generator<Context>}
 */
export function* bake(pen, words, sheet) {
  /** An image uses each colour hundreds of times. @type {Record<number, string>} */
  const colors = {};
  const color = (/** @type {number} */ rgba) => (colors[rgba >>> 0] ??= cssColor(rgba));
  let at = 0;
  const next = () => words[at++];
  const point = () => next() / SUBPIXELS;

  pen.lineCap = pen.lineJoin = "round";
  for (let stepStart = 0; at < words.length; ) {
    if (at - stepStart > STEP_WORDS) {
      stepStart = at;
      yield pen;
    }
    switch (next()) {
      case OP_BOX:
        pen.fillStyle = color(words[at + 4]);
        pen.fillRect(next(), next(), next(), next());
        at++;
        break;
      case OP_PATH:
        pen.beginPath();
        break;
      case OP_MOVE:
        pen.moveTo(point(), point());
        break;
      case OP_LINE:
        pen.lineTo(point(), point());
        break;
      case OP_CURVE:
        pen.quadraticCurveTo(point(), point(), point(), point());
        break;
      case OP_CLOSE:
        pen.closePath();
        break;
      case OP_FILL:
        pen.fillStyle = color(next());
        pen.fill();
        break;
      case OP_STROKE:
        pen.strokeStyle = color(next());
        pen.lineWidth = point();
        pen.stroke();
        break;
      case OP_COPY: {
        const [image, left, top, width, height, x, y] = words.subarray(at, (at += OPERANDS[OP_COPY]));
        yield* sheet.steps(image);
        pen.drawImage(sheet.bitmap(image), left, top, width, height, x, y, width, height);
        break;
      }
      case OP_LATER:
        yield* bake(pen, sheet.describe(next()), sheet);
        break;
      case OP_TEXT:
        at = drawText(pen, words, at);
        break;
      case OP_PICTURE:
        at = drawPicture(pen, words, at);
        break;
    }
  }
}
