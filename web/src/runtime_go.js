// The further WASI calls that Go's own runtime makes. They are only in the quick build, which is for editing.

const SUCCESS = 0;

/**
 * @param {() => ArrayBuffer} memory
 * @returns {Record<string, (...numbers: number[]) => number>}
 */
export function goCalls(memory) {
  const view = () => new DataView(memory());

  /** @type {(countAddress: number, sizeAddress: number) => number} */
  const none = (countAddress, sizeAddress) => {
    view().setUint32(countAddress, 0, true);
    view().setUint32(sizeAddress, 0, true);
    return SUCCESS;
  };

  return {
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
    proc_exit: () => {
      throw new Error("Go has exited.");
    },
  };
}
