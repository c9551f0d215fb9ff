import { setText } from "../../src/dom.js";

const SMALLEST = 0.1;
/** Tall letters may reach this far out of their line, in ems. */
const OVERHANG = 0.25;

/**
 * Shrinks a box's text until the box holds it, so that nothing is ever cut. The style sheet limits the
 * box, says whether it wraps, and multiplies its font's size by --fit.
 * @param {HTMLElement} box
 * @param {string} [text] To put in it first.
 */
export function fit(box, text) {
  if (text !== undefined) setText(box, text);
  const overflows = () =>
    box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + OVERHANG * parseFloat(getComputedStyle(box).fontSize);
  box.style.removeProperty("--fit");
  for (let scale = 0.95; scale > SMALLEST && overflows(); scale *= 0.95) box.style.setProperty("--fit", String(scale));
}
