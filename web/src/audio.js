// Plays the sounds that Go synthesises, or a brand's in their place. The game must not notice if audio is blocked or absent.

import { RESULT_SAMPLES_ADDRESS, RESULT_SAMPLES_COUNT, SAMPLE_RATE, SOUND_COUNT } from "./bridge.js";
import { loadExtra, site } from "./site.js";

/** A sound that has waited longer than this for the audio to start would only confuse. */
const STALE_MILLIS = 200;

/** @param {import("./module.js").Module} module */
export function createAudio(module) {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {AudioBuffer[]} */
  const buffers = [];
  /** Those of the brand that have arrived, by the same numbers. @type {AudioBuffer[]} */
  const branded = [];
  let waiting = { sound: 0, since: -Infinity };

  /** Opens the device ahead of the first flap, which would otherwise stutter. */
  function open() {
    try {
      context = new AudioContext({ latencyHint: "interactive" });
      context.onstatechange = () => {
        if (performance.now() - waiting.since < STALE_MILLIS) play(waiting.sound);
      };
    } catch {
      context = undefined; // the next gesture tries again
    }
  }

  /** Makes one sound at a time, between frames. */
  function synthesise() {
    module.guard(() => {
      module.go.synthesise(buffers.length);
      const samples = new Float32Array(module.go.memory.buffer, module.result(RESULT_SAMPLES_ADDRESS), module.result(RESULT_SAMPLES_COUNT));
      buffers.push(bufferOf(samples));
      if (buffers.length < SOUND_COUNT) setTimeout(synthesise);
    });
  }

  /** Gets every sound ready. Until a brand's has arrived, or if it never does, the game's own is played. */
  function prepare() {
    if (typeof AudioBuffer === "undefined") return;
    setTimeout(synthesise);
    for (const { source, numbers } of site.sounds) {
      loadSound(source).then((buffer) => numbers.forEach((number) => (branded[number] = buffer)), () => {});
    }
  }

  /** After a switch of apps, iOS can leave a context interrupted, or "running" with its clock stopped. */
  function close() {
    context?.close().catch(() => {});
    context = undefined;
  }
  document.addEventListener("visibilitychange", () => (document.hidden ? close() : context ?? open()));

  /** Browsers start audio, and restart it after a phone call, only during a gesture. */
  function wake() {
    if (context?.state === "interrupted") close();
    if (!context || context.state === "closed") open();
    if (context?.state !== "running") context?.resume().catch(() => {});
  }

  /** @param {number} sound */
  function play(sound) {
    if (context?.state !== "running") {
      waiting = { sound, since: performance.now() };
      if (navigator.userActivation?.isActive) wake(); // a gamepad's press has no event
      return;
    }
    waiting.since = -Infinity;
    const buffer = branded[sound] ?? buffers[sound];
    if (!buffer) return;
    try {
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start();
    } catch {
      // Go is waiting for this call to return, and must not be unwound.
    }
  }

  // A touch counts as a gesture only when it lifts.
  for (const type of ["keydown", "mousedown", "pointerup", "touchend"]) addEventListener(type, wake, true);

  return { open, play, setGuided, prepare };
}

/** @param {string} source Of 16-bit samples, as internal/publish/site/media.go writes them. */
async function loadSound(source) {
  const samples = new Int16Array(await (await loadExtra(source)).arrayBuffer());
  return bufferOf(new Float32Array(samples).map((sample) => sample / 0x7fff));
}

/** @param {Float32Array<ArrayBuffer>} samples */
function bufferOf(samples) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/**
 * Only "playback" is heard with an iPhone's switch on silent. It also stops the player's music, so
 * it is kept for the audio guide.
 * @param {boolean} guided
 */
function setGuided(guided) {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  const type = guided ? "playback" : "auto";
  if (audioSession && audioSession.type !== type) audioSession.type = type;
}
