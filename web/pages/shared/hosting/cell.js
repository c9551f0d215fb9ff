// State that plain functions set and a component shows, such as the notice at the foot of the page.

import { useLayoutEffect, useState } from "preact/hooks";

/** @template Value */
export class Cell {
  /** @type {Set<(value: Value) => void>} */
  listeners = new Set();

  /** @param {Value} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {Value} value */
  set(value) {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }
}

/**
 * Returns a cell's value, and draws the component again whenever that changes.
 * @template Value
 * @param {Cell<Value>} cell
 */
export function useCell(cell) {
  const [, redraw] = useState(cell.value);
  useLayoutEffect(() => {
    cell.listeners.add(redraw);
    return () => void cell.listeners.delete(redraw);
  }, [cell]);
  return cell.value;
}
