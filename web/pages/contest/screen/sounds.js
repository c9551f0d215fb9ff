// The show's sounds, as notes for oscillators. Browsers allow them only after a click.

/** @typedef {[semitones: number, start: number, seconds: number, slide?: number]} Note From A 440, in seconds. */

/** @type {(start: number, seconds: number, ...semitones: number[]) => Note[]} */
const chord = (start, seconds, ...semitones) => semitones.map((pitch) => [pitch, start, seconds]);

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  tick: [[3, 0, 0.12]],
  go: chord(0, 0.6, 3, 10, 15),
  buzzer: chord(0, 0.9, -21, -15, -14),
  pop: [[12, 0, 0.06, -7]],
  fall: [[7, 0, 0.35, -19]],
  alone: [[10, 0.3, 0.12], [15, 0.42, 0.12], [19, 0.54, 0.4]],
  // In time with podium.css: a chord for third, one for second, and a run up to the winner.
  fanfare: [
    ...chord(0.3, 0.5, -9, -5, -2), ...chord(1.2, 0.5, -4, 0, 3),
    [-2, 1.8, 0.14], [2, 1.95, 0.14], [5, 2.1, 0.14], [8, 2.25, 0.14],
    ...chord(2.4, 0.4, -9, 3, 7, 10), ...chord(2.85, 0.14, 5, 8, 12), ...chord(3, 0.14, 5, 10, 14), ...chord(3.15, 1.8, -21, -9, 7, 10, 15),
  ],
};
const LOUDNESS = 0.12;
/** Hundreds can fall in a second. */
const SOONEST_REPEAT_SECONDS = 0.07;

/** @type {AudioContext | undefined} */
let context;
let last = { name: "", time: 0 };

export function allowSound() {
  context ??= new AudioContext();
  context.resume().catch(() => {});
}

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (context?.state !== "running" || (name === last.name && context.currentTime < last.time + SOONEST_REPEAT_SECONDS)) return;
  last = { name, time: context.currentTime };
  for (const [semitones, start, seconds, slide = 0] of /** @type {Note[]} */ (SOUNDS[name])) {
    const [from, to] = [last.time + start, last.time + start + seconds];
    const voice = new OscillatorNode(context, { type: "triangle" }), volume = new GainNode(context, { gain: 0 });
    voice.detune.setValueAtTime(100 * semitones, from).linearRampToValueAtTime(100 * (semitones + slide), to);
    volume.gain.setValueAtTime(0, from).linearRampToValueAtTime(LOUDNESS, from + 0.01).linearRampToValueAtTime(LOUDNESS / 2, to - 0.04).linearRampToValueAtTime(0, to);
    voice.connect(volume).connect(context.destination);
    voice.start(from);
    voice.stop(to);
  }
}
