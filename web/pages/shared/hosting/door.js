// Takes the host's key, and then keeps asking the server for what the page shows.

import { find, setText } from "../../../src/dom.js";
import { Refusal, useKey } from "../api.js";
import { poll } from "../poll.js";
import { say } from "../words.js";
import { orders } from "./orders.js";

const POLL_MS = 1_000;
const STORAGE_KEY = "flappy-host:" + location.pathname;

const door = find("door", HTMLFormElement);
const page = find("desk", HTMLElement);
const trouble = find("trouble", HTMLElement);

let key = "";
try {
  keep(localStorage.getItem(STORAGE_KEY) ?? "");
} catch {
  // Without storage, a reload asks for the key again.
}

/**
 * @template {{pass: string}} Answer
 * @param {() => Promise<Answer>} read
 * @param {(answer: Answer) => string} show Returns what is wrong with the server, or "".
 * @param {() => number} [changeInMs] How soon the answer is known to change.
 */
export function followAsHost(read, show, changeInMs = () => POLL_MS) {
  takeKeyFromAddress();
  const refresh = poll({
    read: async () => (key ? read() : undefined),
    show(answer) {
      [door.hidden, page.hidden] = [Boolean(answer), !answer];
      if (answer) keep(answer.pass);
      setText(trouble, answer ? show(answer) : "");
    },
    fail(error) {
      if (!(error instanceof Refusal)) return setText(trouble, say("host.offline"));
      if (error.code !== "wrong_key") return setText(trouble, error.message);
      keep(""); // asking again would only count as guessing
      setText(find("door-problem", HTMLElement), error.message);
      refresh();
    },
    waitMs: () => Math.min(changeInMs(), POLL_MS),
  });
  orders.addEventListener("done", refresh);
  addEventListener("hashchange", () => {
    takeKeyFromAddress();
    refresh();
  });
  door.addEventListener("submit", (event) => {
    event.preventDefault();
    keep(keyIn(find("key", HTMLInputElement).value));
    door.reset();
    refresh();
  });
}

/** Uses a key from now on, and after a reload. @param {string} next */
export function keep(next) {
  if (next === key) return;
  key = next;
  useKey(key);
  try {
    localStorage.setItem(STORAGE_KEY, key);
  } catch {
    // As above.
  }
}

/** The address bar is cleared at once, since this computer is often the one on the projector. */
function takeKeyFromAddress() {
  if (location.hash) keep(keyIn(location.href));
  history.replaceState(null, "", location.pathname + location.search);
}

/** @param {string} typed A key, or a link to this page that holds one. */
function keyIn(typed) {
  const inLink = /\/host(?:\?[^#]*)?#(.*)/.exec(typed.trim())?.[1];
  // Keys are ASCII, and a header can hold little else.
  const found = inLink?.replace(/%([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16))) ?? typed.trim();
  return found.replace(/[^ -~]/g, "?");
}
