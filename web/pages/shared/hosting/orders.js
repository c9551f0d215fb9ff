// What every control has in common: one order at a time, a notice of how it went, and a way back.

import { find, setText } from "../../../src/dom.js";
import { Refusal } from "../api.js";
import { say } from "../words.js";

const NOTICE_MS = 10_000;

const notice = find("notice", HTMLElement);
const undoButton = find("undo", HTMLButtonElement);
const question = find("confirm", HTMLDialogElement);

/** Fires "done" after each order, since the server's answer may have changed. */
export const orders = new EventTarget();

/** Asks the server again at once. */
export const refresh = () => void orders.dispatchEvent(new Event("done"));

let last = Promise.resolve();
let noticeTimer = 0;
let settingsOnTheirWay = 0;

/**
 * Carries out an order after those before it, and shows why if it fails.
 * @param {() => Promise<unknown>} order
 */
export function carryOut(order) {
  last = last.then(order).then(() => {}, complain).then(refresh);
  return last;
}

/** @param {() => Promise<unknown>} change */
export function changeSetting(change) {
  settingsOnTheirWay++;
  carryOut(() => change().finally(() => settingsOnTheirWay--));
}

/** Until this holds, what the server says of the settings is older than what the page shows. */
export const settled = () => settingsOnTheirWay === 0;

/**
 * Makes a button or a form give an order, once however often it is pressed while it waits.
 * @param {HTMLButtonElement | HTMLFormElement} control
 * @param {() => Promise<unknown>} order
 */
export function gives(control, order) {
  let waiting = false;
  control.addEventListener(control instanceof HTMLFormElement ? "submit" : "click", async (event) => {
    event.preventDefault();
    if (waiting) return;
    waiting = true;
    await carryOut(order);
    waiting = false;
  });
}

// The second half of a double tap must not press whatever the first has put under the finger.
document.addEventListener("click", (event) => {
  if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

/** @param {Error} error */
function complain(error) {
  const message = error instanceof Refusal ? error.message : say("host.failed");
  const problem = document.querySelector("dialog[open] .problem");
  if (!problem) return announce(message);
  setText(problem, message);
  problem.scrollIntoView({ block: "nearest" });
}

/** @param {string} text @param {() => Promise<unknown>} [undo] */
export function announce(text, undo) {
  setText(find("notice-text", HTMLElement), text);
  notice.classList.toggle("shown", text !== "");
  undoButton.hidden = !undo;
  undoButton.onclick = () => {
    undoButton.hidden = true;
    carryOut(async () => {
      await undo?.();
      announce(say("host.undone"));
    });
  };
  clearTimeout(noticeTimer);
  if (text) noticeTimer = window.setTimeout(() => announce(""), NOTICE_MS);
}

/** @param {HTMLDialogElement} dialog */
export function openDialog(dialog) {
  dialog.querySelector(".problem")?.replaceChildren();
  if (!dialog.open) dialog.showModal();
}

/**
 * Asks before what cannot be undone.
 * @param {string} heading @param {string} consequence @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirmed(heading, consequence, yes) {
  setText(find("question", HTMLElement), heading);
  setText(find("consequence", HTMLElement), consequence);
  setText(find("yes", HTMLElement), yes);
  question.returnValue = "";
  openDialog(question);
  return new Promise((answer) => question.addEventListener("close", () => answer(question.returnValue === "yes"), { once: true }));
}
