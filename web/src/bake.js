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
 * Returns where the next instruction starts.
 * @param {Int32Array} words
 * @param {number} at Where one starts.
 */
function after(words, at) {
  const op = words[at];
  return at + 1 + OPERANDS[op] + (op === OP_TEXT ? words[at + 1] : 0);
}

/**
 * Returns where the instructions of an image end.
 * @param {Int32Array} words
 * @param {number} at Where they start.
 */
export function endOfImage(words, at) {
  while (at < words.length && words[at] !== OP_IMAGE && words[at] !== OP_ADD) at = after(words, at);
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
  pen.lineCap = pen.lineJoin = "round";
  for (let at = 0; at < words.length; ) {
    if (words[at] === OP_LATER) {
      const part = sheet.describe(words[at + 1]);
      if (part.length > STEP_WORDS) yield pen; // describing it was a step's work
      yield* bake(pen, part, sheet);
      at = after(words, at);
    } else if (words[at] === OP_COPY) {
      const [image, left, top, width, height, x, y] = words.subarray(at + 1, (at = after(words, at)));
      yield* sheet.steps(image);
      pen.drawImage(sheet.bitmap(image), left, top, width, height, x, y, width, height);
    } else {
      at = paintStep(pen, words, at);
      if (at < words.length) yield pen;
    }
  }
}

/**
 * Follows instructions for one step, or up to one that needs the sheet. It returns where it stopped.
 * @param {Context} pen
 * @param {Int32Array} words
 * @param {number} at
 */
function paintStep(pen, words, at) {
  for (const end = Math.min(at + STEP_WORDS, words.length); at < end; at = after(words, at)) {
    switch (words[at]) {
      case OP_BOX:
        pen.fillStyle = color(words[at + 5]);
        pen.fillRect(words[at + 1], words[at + 2], words[at + 3], words[at + 4]);
        break;
      case OP_PATH:
        pen.beginPath();
        break;
      case OP_MOVE:
        pen.moveTo(words[at + 1] / SUBPIXELS, words[at + 2] / SUBPIXELS);
        break;
      case OP_LINE:
        pen.lineTo(words[at + 1] / SUBPIXELS, words[at + 2] / SUBPIXELS);
        break;
      case OP_CURVE:
        pen.quadraticCurveTo(words[at + 1] / SUBPIXELS, words[at + 2] / SUBPIXELS, words[at + 3] / SUBPIXELS, words[at + 4] / SUBPIXELS);
        break;
      case OP_CLOSE:
        pen.closePath();
        break;
      case OP_FILL:
        pen.fillStyle = color(words[at + 1]);
        pen.fill();
        break;
      case OP_STROKE:
        pen.strokeStyle = color(words[at + 1]);
        pen.lineWidth = words[at + 2] / SUBPIXELS;
        pen.stroke();
        break;
      case OP_TEXT:
        drawText(pen, words.subarray(at + 2, after(words, at)));
        break;
      case OP_PICTURE:
        drawPicture(pen, words.subarray(at + 1, after(words, at)));
        break;
      default:
        return at;
    }
  }
  return at;
}

/** A theme has a few hundred colours, and uses each many times. @type {Map<number, string>} */
const colors = new Map();

/** @param {number} rgba */
function color(rgba) {
  let css = colors.get(rgba);
  if (!css) colors.set(rgba, (css = cssColor(rgba)));
  return css;
}
