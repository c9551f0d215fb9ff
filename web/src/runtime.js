// What TinyGo's runtime asks of the page: somewhere to print a panic, and a random number for its maps.

import { goCalls } from "./runtime_go.js";

const SUCCESS = 0;

/** @param {() => ArrayBuffer} memory */
export function runtime(memory) {
  let printed = "";

  /** @type {(file: number, pieces: number, count: number, writtenAddress: number) => number} */
  function write(_file, pieces, count, writtenAddress) {
    const view = new DataView(memory());
    let written = 0;
    for (let piece = pieces; piece < pieces + 8 * count; piece += 8) {
      const bytes = new Uint8Array(memory(), view.getUint32(piece, true), view.getUint32(piece + 4, true));
      printed += new TextDecoder().decode(bytes);
      written += bytes.length;
    }
    view.setUint32(writtenAddress, written, true);
    return SUCCESS;
  }

  // The build replaces GO_RUNTIME with true or false, so players do not download the other calls.
  const more = /** @type {{GO_RUNTIME?: boolean}} */ (globalThis).GO_RUNTIME ? goCalls(memory) : {};
  const imports = {
    wasi_snapshot_preview1: { fd_write: write, ...more },
    env: { arc4random: () => crypto.getRandomValues(new Uint32Array(1))[0] },
  };
  return { imports, printed: () => printed };
}
