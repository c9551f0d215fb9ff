// The few WASI calls that Go's runtime makes. The game itself makes none.

const SUCCESS = 0;

/** @param {() => ArrayBuffer} memory */
export function wasi(memory) {
  const view = () => new DataView(memory());
  let printed = ""; // Go prints only when it panics

  /** @type {(countAddress: number, sizeAddress: number) => number} */
  const none = (countAddress, sizeAddress) => {
    view().setUint32(countAddress, 0, true);
    view().setUint32(sizeAddress, 0, true);
    return SUCCESS;
  };

  /** @type {Record<string, (...numbers: number[]) => number>} */
  const calls = {
    args_sizes_get: none,
    args_get: () => SUCCESS,
    environ_sizes_get: none,
    environ_get: () => SUCCESS,
    sched_yield: () => SUCCESS,
    poll_oneoff: (_subscriptions, _events, _count, doneAddress) => {
      view().setUint32(doneAddress, 0, true);
      return SUCCESS;
    },
    clock_time_get: (_clock, _precision, address) => {
      // The runtime takes a time of 0 for a broken clock.
      view().setBigUint64(address, BigInt(Math.round((performance.now() + 1) * 1e6)), true);
      return SUCCESS;
    },
    random_get: (address, length) => {
      crypto.getRandomValues(new Uint8Array(memory(), address, length));
      return SUCCESS;
    },
    fd_write: (_file, pieces, count, writtenAddress) => {
      let written = 0;
      for (let piece = pieces; piece < pieces + 8 * count; piece += 8) {
        const bytes = new Uint8Array(memory(), view().getUint32(piece, true), view().getUint32(piece + 4, true));
        printed += new TextDecoder().decode(bytes);
        written += bytes.length;
      }
      view().setUint32(writtenAddress, written, true);
      return SUCCESS;
    },
    proc_exit: () => {
      throw new Error(printed);
    },
  };
  return { calls, printed: () => printed };
}
