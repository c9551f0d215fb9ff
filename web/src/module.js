// The page's side of internal/platform/bridge/wasm: its exports, its imports, and the messages that cross between them.

import { RESULT_SPEED, RESULT_STATE_ADDRESS, RESULT_STATE_COUNT, RESULT_Y, SEPARATOR } from "./bridge.js";
import { runtime } from "./runtime.js";
import { textImports } from "./text.js";

/** @import { Events, Exports, Field, Requests } from "./bridge.js" */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Module {
  /** @param {(error: unknown) => void} onFailure Called once if Go panics. */
  constructor(onFailure) {
    /** What Go may ask of the page. None of these may call into Go before it returns. */
    this.requests = /** @type {Requests} */ ({});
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

    this.runtime = runtime(() => this.go.memory.buffer);
    /** @type {WebAssembly.Imports} */
    this.imports = {
      ...this.runtime.imports,
      text: textImports(() => this.go.memory.buffer),
      page: {
        read: (/** @type {number} */ address) => new Uint8Array(this.go.memory.buffer).set(this.held, address),
        play: (/** @type {number} */ sound) => this.onSound(sound),
        request: (/** @type {number} */ address, /** @type {number} */ length) => {
          const [name, ...fields] = this.json(address, length);
          const answer = /** @type {Record<string, Function>} */ (this.requests)[name](...fields);
          return this.hold(answer === undefined ? [] : [answer]);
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

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Events[Name]} fields
   */
  send(name, ...fields) {
    this.sendAll([name, ...fields]);
  }

  /** @param {Field[]} fields An event's name and fields, where they may be too many for arguments. */
  sendAll(fields) {
    this.guard(() => this.go.event(this.hold(fields)));
    this.onEvent();
  }

  /**
   * @param {number} device
   * @param {number} millis When the press was made, on the clock of frames.
   * @param {{number?: number, sign?: number, x?: number, y?: number}} source Where it came from: see Input in internal/game/activity.
   */
  press(device, millis, { number = 0, sign = 0, x = 0, y = 0 } = {}) {
    this.guard(() => this.go.press(device, millis, number, sign, x, y));
    this.onEvent();
  }

  /** @param {number} number Of a key. Reports whether it is a player's own, when several play together. */
  takesKey(number) {
    return !this.failed && this.go.takesKey(number) === 1;
  }

  state() {
    this.go.state();
    const exact = (/** @type {number} */ offset) => new DataView(this.go.memory.buffer).getFloat64(4 * (this.resultIndex + offset), true);
    return { ...this.json(this.result(RESULT_STATE_ADDRESS), this.result(RESULT_STATE_COUNT)), y: exact(RESULT_Y), vy: exact(RESULT_SPEED) };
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
    this.onFailure(this.runtime.printed() || error); // a panic's own words say more than the trap that follows
  }

  /**
   * @param {number} address
   * @param {number} length
   */
  json(address, length) {
    return JSON.parse(decoder.decode(new Uint8Array(this.go.memory.buffer, address, length)));
  }

  /** @param {Field[]} fields */
  hold(fields) {
    this.held = encoder.encode(fields.map((field) => String(field).replaceAll(SEPARATOR, " ") + SEPARATOR).join(""));
    return this.held.length;
  }
}
