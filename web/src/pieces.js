// Turns each run of a frame's commands into a piece: a bitmap, and where it goes.

import { cssColor, paintBitmap } from "./bitmap.js";
import { DRAW_COPY, DRAW_FILL, DRAW_POSE, OP_COPY } from "./bridge.js";
import { flatten } from "./commands.js";

/** @import { Command, Rect } from "./commands.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Size } from "./surface.js" */

/**
 * @typedef {object} Piece
 * @property {string} key Equal keys mean equal bitmaps.
 * @property {() => ImageBitmap} paint
 * @property {boolean} [opaque]
 * @property {number[]} matrix
 * @property {number} opacity
 * @property {Rect} clip
 */

/** Starts the key of a piece that is painted from several commands. */
export const JOINED = "+";

/** The side of the bitmap that is stretched to fill an area. */
const SWATCH = 24;
/** The sides of a joined piece are multiples of this, so that a crowd's layer seldom changes its size. */
const SIZE_STEP = 24;

/**
 * @param {Command[]} run
 * @param {Sheet} sheet
 * @param {Size} size Of the picture.
 * @returns {Piece}
 */
export function pieceOf(run, sheet, size) {
  if (run.length > 1) return joinedPiece(run, sheet, size);
  return run[0].op === DRAW_FILL ? fillPiece(run[0]) : spritePiece(run[0], sheet, size);
}

/**
 * @param {Command} command
 * @param {Sheet} sheet
 * @param {Size} size
 */
function spritePiece({ image, sprite: [x, y, width, height], matrix, opacity, clip }, sheet, size) {
  const whole = sheet.images[image];
  const wide = roundUp(width, size.step), high = roundUp(height, size.step);
  const fits = wide === width && high === height;
  const paint = () => {
    // The sheet need not keep a backdrop, which only one layer shows, nor what it can copy together again.
    const backdrop = (width === size.width && height === size.height) || (whole.opaque && whole.place > 0 && height > size.height / 2);
    const spare = backdrop || whole.words[0] === OP_COPY;
    if (spare && fits && width === whole.width && height === whole.height) return sheet.take(image);
    return paintBitmap(wide, high, (context) => context.drawImage(sheet.bitmap(image), x, y, width, height, 0, 0, width, height));
  };
  return { key: `${whole.id} ${x} ${y} ${width} ${height}`, paint, opaque: whole.opaque && fits, matrix, opacity, clip };
}

/** @param {Command} command */
function fillPiece({ color, bounds: [x, y, width, height], opacity, clip }) {
  const paint = () => paintBitmap(SWATCH, SWATCH, (context) => {
    context.fillStyle = cssColor(color | 255);
    context.fillRect(0, 0, SWATCH, SWATCH);
  });
  return { key: `#${color >>> 8}`, paint, matrix: [width / SWATCH, 0, 0, height / SWATCH, x, y], opacity, clip };
}

/**
 * @param {Command[]} run
 * @param {Sheet} sheet
 * @param {Size} size
 * @returns {Piece}
 */
function joinedPiece(run, sheet, size) {
  let left = Infinity, top = Infinity, right = 0, bottom = 0;
  for (const { bounds: [x, y, width, height] } of run) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  // A text that fades is painted once, solid, and the layer fades.
  const opacity = run.every(({ op, color }) => op === DRAW_COPY && color === run[0].color) ? run[0].opacity : 1;
  let key = JOINED;
  for (const { op, color, image, source, bounds: [x, y, width, height], matrix: [a, b, c, d, e, f] } of run) {
    key += `${opacity < 1 ? color | 255 : color} ${sheet.images[image].id} ${source[0]} ${source[1]} ${x - left} ${y - top} ${width} ${height};`;
    if (op === DRAW_POSE) key += `${a} ${b} ${c} ${d} ${e - left} ${f - top};`;
  }
  const paint = () => flatten(run, sheet, [left, top, roundUp(right - left, SIZE_STEP), roundUp(bottom - top, SIZE_STEP)], opacity);
  return { key, paint, matrix: [1, 0, 0, 1, left, top], opacity, clip: [0, 0, size.width, size.height] };
}

/** @type {(length: number, step: number) => number} */
const roundUp = (length, step) => Math.ceil(length / step) * step;
