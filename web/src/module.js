// The page's side of web/wasm: its exports, its imports, and the messages that cross between them.

import { wasi } from "./wasi.js";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {() => number} result
 * @property {(millis: number) => void} frame
 * @property {(device: number) => void} press
 * @property {(length: number) => void} event
 * @property {(game: number, width: number, height: number) => void} poster
 * @property {(sound: number) => number} synthesise
 * @property {() => number} state
 */

/** @typedef {string | number | boolean} Field */
/** @typedef {Record<string, (...fields: string[]) => Field | void>} Requests */

/** Word offsets in the result. Each of the first four is an address and then a count. */
export const COMMANDS = 0, SHEET = 2, SCREEN = 4, SAMPLES = 6, POSITION = 8, STILL = 9;

export const GAMES = ["ghost", "bird", "arcade"];
const MODES = ["idle", "playing", "paused", "gameover"];
const SEPARATOR = "\0";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Module {
  /** @param {(error: unknown) => void} onFailure Called once if Go panics. */
  constructor(onFailure) {
    /** What Go may ask of the page. None of these may call into Go before it returns. @type {Requests} */
    this.requests = {};
    /** @type {(sound: number) => void} */
    this.onSound = () => {};
    /** Called after each event, which may have changed the picture. */
    this.onEvent = () => {};
    this.onFailure = onFailure;
    this.failed = false;
    this.go = /** @type {Exports} */ ({});
    this.resultIndex = 0;
    this.view = new Int32Array();
    /** A message that Go is about to read. */
    this.held = new Uint8Array();

    this.system = wasi(() => this.go.memory.buffer);
    /** @type {WebAssembly.Imports} */
    this.imports = {
      wasi_snapshot_preview1: this.system.calls,
      page: {
        read: (/** @type {number} */ address) => new Uint8Array(this.go.memory.buffer).set(this.held, address),
        play: (/** @type {number} */ sound) => this.onSound(sound),
        request: (/** @type {number} */ address, /** @type {number} */ length) => {
          const [name, ...fields] = this.fields(address, length);
          return this.hold([this.requests[name](...fields) ?? ""]);
        },
      },
    };
  }

  /** @param {WebAssembly.Instance} instance */
  attach(instance) {
    this.go = /** @type {Exports} */ (instance.exports);
    this.go._initialize();
    this.resultIndex = this.go.result() / 4;
  }

  /** The module's memory. The view is made again only after the memory has grown. */
  get words() {
    if (this.view.length === 0) this.view = new Int32Array(this.go.memory.buffer);
    return this.view;
  }

  /** @param {number} offset One word of the last call's result. */
  result(offset) {
    return this.words[this.resultIndex + offset];
  }

  /** @param {Field[]} fields An event's name, and then what web/wasm/events.go reads for it. */
  send(...fields) {
    this.guard(() => this.go.event(this.hold(fields)));
    this.onEvent();
  }

  /** @param {number} device */
  press(device) {
    this.guard(() => this.go.press(device));
    this.onEvent();
  }

  state() {
    const address = this.go.state();
    const [mode, game, seed, score, best, tick, y, vy, flaps] = new Float64Array(this.go.memory.buffer, address, 9);
    return { mode: MODES[mode], game: GAMES[game], seed, score, best, tick, y, vy, flaps };
  }

  /** @param {() => void} call Calls into Go, unless Go has already failed. */
  guard(call) {
    try {
      if (!this.failed) call();
    } catch (error) {
      this.fail(error);
    }
  }

  /** @param {unknown} error */
  fail(error) {
    this.failed = true;
    this.onFailure(this.system.printed() || error); // a panic's own words say more than the trap that follows
  }

  /**
   * @param {number} address
   * @param {number} length
   */
  fields(address, length) {
    return decoder.decode(new Uint8Array(this.go.memory.buffer, address, length)).split(SEPARATOR);
  }

  /** @param {Field[]} fields */
  hold(fields) {
    this.held = encoder.encode(fields.map((field) => String(field).replaceAll(SEPARATOR, " ") + SEPARATOR).join(""));
    return this.held.length;
  }
}
