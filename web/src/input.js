// Keys, mouse and touch. Everything acts on the way down.

import { KEYBOARD, MOUSE, TOUCH } from "./bridge.js";
import { toggleFullScreen } from "./fullscreen.js";
import { NO_KEY, sourceOf } from "./keys.js";
import { timeOfEvent } from "./stamp.js";
import { isZoomed } from "./zoom.js";

export function firstDevice() {
  return matchMedia("(pointer: coarse)").matches ? TOUCH : KEYBOARD;
}

/**
 * @param {import("./module.js").Module} module
 * @param {HTMLCanvasElement} canvas
 * @param {() => boolean} inFlight
 */
export function listenForInput(module, canvas, inFlight) {
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const spot = { x: event.clientX / canvas.clientWidth, y: event.clientY / canvas.clientHeight };
    module.press(event.pointerType === "mouse" ? MOUSE : TOUCH, timeOfEvent(event), spot);
    canvas.focus({ preventScroll: true });
  });
  // These would zoom, select or open a menu under quick or long presses. A zoomed page needs its pinch.
  for (const type of ["touchstart", "contextmenu", "dblclick"]) {
    canvas.addEventListener(type, (event) => (type === "touchstart" && (isZoomed() || !event.cancelable)) || event.preventDefault(), { passive: false });
  }

  /** @param {KeyboardEvent} event */
  function flap(event) {
    module.press(KEYBOARD, timeOfEvent(event), sourceOf(event) ?? undefined);
    if (inFlight() && event.target !== canvas) canvas.focus({ preventScroll: true });
  }
  const pause = () => module.send("togglePause");
  const mute = () => module.send("toggleMute");
  const stepBack = () => module.send("activate", "step-back", "");
  const stepOn = () => module.send("activate", "step-on", "");
  /** @type {Record<string, ((event: KeyboardEvent) => void) | undefined>} */
  const inGame = {
    Space: flap, Enter: flap, ArrowUp: flap, KeyW: flap,
    KeyP: pause, Escape: pause, KeyM: mute, KeyF: toggleFullScreen, Comma: stepBack, Period: stepOn,
  };
  /** @type {typeof inGame} */
  const inDialog = { Escape: () => module.send("toggleMenu"), KeyM: mute };

  addEventListener("keydown", (event) => {
    const key = keyName(event);
    const source = key === "KeyP" || key === "KeyM" ? null : sourceOf(event); // pause and mute are everybody's
    const findsControls = key === "Tab" || key === "Escape" || (event.key === "Shift" && event.target instanceof HTMLButtonElement);
    if (!source && !findsControls && !event.repeat && module.takesKey(NO_KEY.number)) module.press(KEYBOARD, timeOfEvent(event), NO_KEY);
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (belongsTo(event.target, key) && !(key === "Space" && inFlight())) return;
    const action = source && !findsControls && module.takesKey(source.number) ? flap : (document.querySelector("dialog") ? inDialog : inGame)[key];
    if (!action) return;
    event.preventDefault(); // repeats too, or a held key would scroll the page around an iframe
    if (!event.repeat) action(event);
  });
}

/**
 * A letter goes by its meaning where the layout has Latin letters, and by its place where not.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code }) {
  if (key === "Enter") return key; // a remote's button may have no place
  return /^[a-z]$/i.test(key) ? "Key" + key.toUpperCase() : code;
}

/**
 * Reports whether the focused control has its own use for a key.
 * @param {EventTarget | null} target
 * @param {string} key
 */
function belongsTo(target, key) {
  if (target instanceof HTMLButtonElement) return key === "Space" || key === "Enter";
  if (target instanceof HTMLInputElement) return target.type === "range" ? key === "ArrowUp" : key !== "Escape";
  return false;
}
