// All input belongs to the game in the frame, and none of it leads out of the kiosk.

import { GAMEPAD, KEYBOARD, MOUSE, TOUCH } from "../../../src/bridge.js";
import { canFullScreen } from "../../../src/fullscreen.js";

/**
 * @param {HTMLIFrameElement} frame
 * @param {import("../../../src/module.js").Module} module
 */
export function guardInput(frame, module) {
  const game = /** @type {Window} */ (frame.contentWindow);
  const focusGame = () => (game.document.querySelector("dialog") ? game : game.document.getElementById("game"))?.focus();
  const press = (/** @type {number} */ device) => module.press(device, game.performance.now());

  // This page covers the game, and so gets clicks, only while nobody plays.
  addEventListener("click", (event) => {
    if (canFullScreen) document.documentElement.requestFullscreen().catch(() => {}); // refused: the kiosk stays in its window
    press(event.pointerType === "touch" ? TOUCH : MOUSE);
    focusGame();
  });
  addEventListener("keydown", focusGame, true);
  addEventListener("focus", () => setTimeout(focusGame));
  focusGame();
  for (const view of [window, game]) leaveNoWayOut(view);

  // A newcomer who presses Space in somebody's half-filled field must not keep that turn alive.
  game.addEventListener("pointerdown", () => module.send("present"), true);
  game.addEventListener("keydown", ({ key }) => key !== " " && module.send("present"), true);
  game.addEventListener("input", (event) => /** @type {InputEvent} */ (event).data !== " " && module.send("present"), true);

  // One big button is Space or Enter to a browser. In an empty field it is the game's, and not a letter.
  game.addEventListener("keydown", (event) => {
    if (fieldOf(event)?.value === "" && (event.key === " " || event.key === "Enter") && !event.isComposing) {
      event.preventDefault();
      if (!event.repeat) press(KEYBOARD);
    }
  }, true);
  game.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (!event.isTrusted && fieldOf(event)) press(GAMEPAD); // a gamepad's button clicks what has the focus
    // Beside a field, a tap may only be meant to put the screen's keyboard away.
    else if (target.matches("dialog[data-role=guarded]:not(:has(input))")) press(event.pointerType === "touch" ? TOUCH : MOUSE);
  }, true);
}

/** @param {Event} event */
function fieldOf({ target }) {
  const input = /** @type {HTMLInputElement} */ (target);
  return input.localName === "input" ? input : null;
}

/**
 * Stops what would leave the next visitor with a menu, another page, a zoom or a small window.
 * @param {Window} view
 */
function leaveNoWayOut(view) {
  for (const type of ["contextmenu", "dragover", "drop", "gesturestart"]) view.addEventListener(type, (event) => event.preventDefault());
  // Safari reports a trackpad's pinch as a gesture, and the others as a wheel with Control held.
  view.addEventListener("wheel", (event) => event.ctrlKey && event.preventDefault(), { passive: false });
  view.addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && ["+", "=", "-"].includes(event.key)) event.preventDefault();
    else if (!fieldOf(event) && event.key.toLowerCase() === "f") event.stopPropagation(); // the game's key for full screen
  }, true);
}
