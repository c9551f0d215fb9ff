// The two instructions of a sheet that need more than a pen: text in a system font, and a brand's
// pictures.

import { cssColor } from "./bitmap.js";
import { MATRIX_ONE, SUBPIXELS } from "./bridge.js";

/** @import { Context } from "./bitmap.js" */

const MATRIX_WORDS = 6;
const FAMILIES = "ui-rounded, system-ui, sans-serif";
/** In ems. */
const CAP_HEIGHT = 0.72;
const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

/** In the order of gfx.Picture. @type {(HTMLImageElement | undefined)[]} */
let pictures = [];

/** @param {typeof pictures} decoded A brand's pictures. */
export function usePictures(decoded) {
  pictures = decoded;
}

/**
 * @param {Context} context
 * @param {Int32Array} operands Those after the count.
 */
export function drawText(context, operands) {
  const [size, reach, room, align, fill, outline, ...characters] = operands.subarray(MATRIX_WORDS);
  const text = String.fromCodePoint(...characters);
  context.save();
  transform(context, operands);
  context.direction = STARTS_RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
  context.textAlign = /** @type {const} */ (["left", "center", "right"])[align];
  context.font = font(size);
  const fitted = size * Math.min(1, room / SUBPIXELS / context.measureText(text).width || 1);
  context.font = font(fitted);
  const baseline = (fitted / SUBPIXELS) * (CAP_HEIGHT / 2);
  if (reach > 0) {
    context.lineJoin = "round";
    context.lineWidth = (2 * reach) / SUBPIXELS;
    context.strokeStyle = cssColor(outline);
    context.strokeText(text, 0, baseline);
  }
  context.fillStyle = cssColor(fill);
  context.fillText(text, 0, baseline);
  context.restore();
}

/**
 * @param {Context} context
 * @param {Int32Array} operands
 */
export function drawPicture(context, operands) {
  const picture = pictures[operands[0]], tint = operands[1];
  if (!picture) return;
  context.save();
  transform(context, operands.subarray(2));
  context.imageSmoothingQuality = "high";
  context.drawImage(tint ? tinted(picture, tint) : picture, 0, 0, 1, 1);
  context.restore();
}

/** One canvas serves every tint, since Safari is slow to free them. @type {HTMLCanvasElement | undefined} */
let scratch;

/**
 * @param {HTMLImageElement} picture
 * @param {number} tint
 */
function tinted(picture, tint) {
  const { naturalWidth: width, naturalHeight: height } = picture;
  scratch = Object.assign(scratch ?? document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (scratch.getContext("2d"));
  context.drawImage(picture, 0, 0);
  context.globalCompositeOperation = "source-atop";
  context.fillStyle = cssColor(tint);
  context.fillRect(0, 0, width, height);
  return scratch;
}

/**
 * @param {Context} context
 * @param {Int32Array} words They start with a matrix.
 */
function transform(context, words) {
  const [a, b, c, d, e, f] = Array.from(words.subarray(0, MATRIX_WORDS), (word) => word / MATRIX_ONE);
  context.transform(a, b, c, d, e, f);
}

/** @param {number} size In subpixels. */
const font = (size) => `bold ${size / SUBPIXELS}px ${FAMILIES}`;
