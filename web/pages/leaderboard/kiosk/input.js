// All input belongs to the game in the frame, and none of it leads out of the kiosk.

/** As in internal/game/activity. */
const KEYBOARD = 0, MOUSE = 1, TOUCH = 2, GAMEPAD = 3;
/** Longer than any flap, and over before a flyer with one flap has fallen. */
const LONG_PRESS_MS = 700;
const PAD_POLL_MS = 50;

/**
 * @param {HTMLIFrameElement} frame
 * @param {import("../../../src/module.js").Module} module
 */
export function guardInput(frame, module) {
  const game = /** @type {Window} */ (frame.contentWindow);
  const focusGame = () => (game.document.querySelector("dialog") ? game : game.document.getElementById("game"))?.focus();
  const press = (/** @type {number} */ device) => module.press(device, game.performance.now());
  /** @param {Event} event */
  const fieldOf = ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    return input.localName === "input" ? input : null;
  };
  /** A dialog with no field gives the focus to its sheet. @param {Event} event */
  const isOnSheet = ({ target }) => /** @type {Element} */ (target).matches?.(".sheet");

  // The show covers the game while nobody plays.
  addEventListener("click", (event) => {
    void document.documentElement.requestFullscreen?.().catch(() => {}); // refused: the kiosk stays in its window
    if (document.body.classList.contains("idle")) press(event.pointerType === "touch" ? TOUCH : MOUSE);
    focusGame();
  });
  addEventListener("keydown", focusGame, true);
  addEventListener("focus", () => setTimeout(focusGame));
  focusGame();

  for (const view of [window, game]) {
    for (const type of ["contextmenu", "dragover", "drop"]) view.addEventListener(type, (event) => event.preventDefault());
  }
  for (const type of ["pointerdown", "keydown", "input"]) game.addEventListener(type, () => module.send("present"), true);

  game.addEventListener("keydown", (event) => {
    const field = fieldOf(event);
    // One big button is Space or Enter to a browser. In an empty field it is the game's, not a letter.
    if ((field?.value === "" || isOnSheet(event)) && isButton(event) && !event.isComposing) {
      event.preventDefault();
      if (!event.repeat) press(KEYBOARD);
    } else if (!field && event.key.toLowerCase() === "f") {
      event.stopPropagation(); // the game's key for leaving the full screen
    }
  }, true);
  // A gamepad's button clicks what has the focus.
  game.addEventListener("click", (event) => !event.isTrusted && (fieldOf(event) || isOnSheet(event)) && press(GAMEPAD), true);
  watchLongPresses(game, () => module.send("longPress"));
}

/** @param {KeyboardEvent} event */
function isButton({ key }) {
  return key === " " || key === "Enter";
}

/** @param {Window} game @param {() => void} onLongPress */
function watchLongPresses(game, onLongPress) {
  let timer = 0;
  /** @param {boolean} down */
  function change(down) {
    clearTimeout(timer);
    if (down) timer = window.setTimeout(onLongPress, LONG_PRESS_MS);
  }
  game.addEventListener("keydown", (event) => isButton(event) && !event.repeat && change(true), true);
  for (const type of ["keyup", "blur"]) game.addEventListener(type, () => change(false));

  // Buttons are counted, since a panel of switches may have some that are always down.
  let downOnPads = 0;
  const readPads = () => {
    const down = game.navigator.getGamepads().flatMap((pad) => pad?.buttons ?? []).filter((button) => button.pressed).length;
    if (down !== downOnPads) change(down > downOnPads);
    downOnPads = down;
  };
  game.addEventListener("gamepadconnected", () => setInterval(readPads, PAD_POLL_MS), { once: true });
}
