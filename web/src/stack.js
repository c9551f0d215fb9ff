// The picture's layers: those that the frame shows, and spare ones that a later frame may.

import { Layer } from "./layer.js";
import { JOINED } from "./pieces.js";

/** @import { Piece } from "./pieces.js" */

/** Enough for a run's sprites, its result's and those of the places that are near. Past this, the longest unused go. */
const MAX_SPARE_LAYERS = 200;
/** For so many frames an unused layer is only made transparent, since an animation's cell soon comes back. */
const RECENT_FRAMES = 60;

export class Stack {
  /** @type {Layer[]} */
  layers = [];
  /** @type {Map<string, Layer[]>} */
  layersByKey = new Map();
  frame = 0;

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.parent = parent;
  }

  /**
   * @param {Piece[]} pieces From back to front.
   * @param {number} unit CSS pixels to a pixel of the picture.
   */
  show(pieces, unit) {
    const frame = ++this.frame;
    // All that exist are reserved first, so that none of them is painted over for another piece.
    const reserved = pieces.map(({ key }) => {
      const layer = this.layersByKey.get(key)?.find((layer) => layer.frame !== frame);
      if (layer) layer.frame = frame;
      return layer;
    });
    let order = 0;
    pieces.forEach((piece, i) => {
      const layer = reserved[i] ?? this.layerFor(piece);
      layer.frame = frame;
      layer.scale(unit);
      layer.move(piece.matrix);
      layer.fade(piece.opacity);
      layer.confine(piece.clip);
      order = layer.raiseAbove(order);
    });

    for (const layer of this.layers) {
      if (layer.frame === frame - 1) layer.fade(0);
      else if (layer.frame === frame - RECENT_FRAMES) layer.putAway();
    }
    if (this.layers.length > pieces.length + MAX_SPARE_LAYERS) this.keepLatest(pieces.length + MAX_SPARE_LAYERS / 2);
  }

  /**
   * Makes the spare layers that a frame would need, one at each step.
   * @param {Piece[]} pieces
   * @param {number} unit
   */
  *prepare(pieces, unit) {
    for (const piece of pieces) {
      if ((this.layersByKey.get(piece.key)?.length ?? 0) >= pieces.filter(({ key }) => key === piece.key).length) continue;
      const layer = this.layerFor(piece);
      layer.frame = this.frame - RECENT_FRAMES; // it will soon be needed, so older ones go first
      layer.scale(unit);
      layer.putAway();
      yield;
    }
  }

  /** @param {Piece} piece One that no layer is free to show. */
  layerFor({ key, paint, opaque }) {
    // What is joined seldom looks the same twice, so it takes over a layer: its own of the last frame, with luck.
    const reusable = key.startsWith(JOINED) ? this.layers.filter((old) => old.frame !== this.frame && old.key.startsWith(JOINED)) : [];
    let layer = reusable.find((old) => old.frame === this.frame - 1) ?? reusable.at(0);
    if (layer) this.forget(layer);
    else this.layers.push((layer = new Layer(this.parent)));
    layer.fill(paint(), opaque);
    layer.key = key;
    this.layersByKey.set(key, [...(this.layersByKey.get(key) ?? []), layer]);
    return layer;
  }

  /** @param {number} count Removes all but so many, of those that were used last. */
  keepLatest(count) {
    this.remove(this.layers.sort((a, b) => b.frame - a.frame).slice(count));
  }

  /** @param {number[]} ids Removes the spare layers that show these images. */
  removeImages(ids) {
    this.remove(this.layers.filter(({ key, frame }) => frame !== this.frame && ids.includes(parseInt(key)) && !key.startsWith(JOINED)));
  }

  /** @param {Layer[]} layers */
  remove(layers) {
    this.layers = this.layers.filter((layer) => !layers.includes(layer));
    for (const layer of layers) {
      this.forget(layer);
      layer.remove();
    }
  }

  /** @param {Layer} layer */
  forget(layer) {
    const others = this.layersByKey.get(layer.key)?.filter((other) => other !== layer);
    if (others?.length) this.layersByKey.set(layer.key, others);
    else this.layersByKey.delete(layer.key);
  }
}
