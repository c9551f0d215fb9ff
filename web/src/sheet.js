// Keeps the images of a gfx.Sheet, and bakes each into a bitmap when it is first needed or ahead of that.

import { bake, endOfImage } from "./bake.js";
import { bitmapOf, newContext, paintNow } from "./bitmap.js";
import { OP_ADD } from "./bridge.js";

/** @import { Context } from "./bitmap.js" */

/**
 * @typedef {object} Image
 * @property {number} id Unlike its number, no later image has it.
 * @property {number} width
 * @property {number} height
 * @property {boolean} opaque
 * @property {number} place Of the journey. The images of any but 0 are kept only while it is near.
 * @property {Int32Array} words Its instructions.
 * @property {ImageBitmap} [bitmap]
 * @property {Generator<Context>} [baking] What is left to do, once baking has begun.
 * @property {boolean} [used] It has been baked, though its bitmap may have been taken since.
 */

let lastID = 0;

export class Sheet {
  /** @type {Image[]} */
  images = [];

  /** @param {(part: number) => Int32Array} describe Has Go work out instructions that it put off. They are kept. */
  constructor(describe) {
    this.describe = describe;
  }

  /**
   * Takes in a sheet's words or its additions, and paints nothing yet.
   * @param {Int32Array} words They are kept.
   */
  read(words) {
    for (let at = 0; at < words.length; ) {
      const [op, a, b, c] = words.subarray(at, (at += 4));
      const [number, width, height, kind] = op === OP_ADD ? [a, b, c, 0] : [this.images.length, a, b, c];
      this.images[number]?.bitmap?.close();
      const opaque = kind % 2 === 1, place = kind >> 1;
      this.images[number] = { id: lastID++, width, height, opaque, place, words: words.subarray(at, (at = endOfImage(words, at))) };
    }
  }

  /** @param {number} number */
  bitmap(number) {
    for (const steps = this.steps(number); !steps.next().done; );
    return /** @type {ImageBitmap} */ (this.images[number].bitmap);
  }

  /** @param {number} number Gives the steps that are left until the image has a bitmap. */
  *steps(number) {
    const image = this.images[number];
    if (!image.bitmap) yield* (image.baking ??= this.bake(image));
  }

  /** @param {Image} image */
  *bake(image) {
    const context = newContext(image.width, image.height);
    yield* bake(context, image.words, this);
    Object.assign(image, { bitmap: bitmapOf(context), baking: undefined, used: true });
  }

  /** @param {number} number Gives its bitmap away, to save a copy. It is baked again if it is needed again. */
  take(number) {
    const bitmap = this.bitmap(number);
    this.images[number].bitmap = undefined;
    return bitmap;
  }

  /** @param {Iterable<number>} numbers Bakes those that have never been used, a step at a time. */
  *bakeAhead(numbers) {
    for (const number of numbers) {
      if (!this.images[number] || this.images[number].used) continue;
      for (const context of this.steps(number)) yield paintNow(context);
      yield;
    }
  }

  /** @param {number} place Gives the numbers of its images. */
  numbersIn(place) {
    return this.images.flatMap((image, number) => (image.place === place ? [number] : []));
  }

  /** @param {number} place Frees the bitmaps of its images, and gives their ids. They can be baked again. */
  free(place) {
    return this.numbersIn(place).map((number) => {
      const image = this.images[number];
      image.bitmap?.close();
      Object.assign(image, { bitmap: undefined, baking: undefined, used: false });
      return image.id;
    });
  }

  /** Forgets every image, and frees its memory now. */
  clear() {
    for (const image of this.images.splice(0)) image?.bitmap?.close();
  }
}
