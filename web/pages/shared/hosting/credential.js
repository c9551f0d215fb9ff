// What this browser holds to prove that it is the host's.

import { useKey } from "../api.js";

const ITEM = "flappy-host:" + location.pathname;

let key = "";
try {
  keep(localStorage.getItem(ITEM) ?? "");
} catch {
  // Without storage, a reload asks for the key again.
}

export const heldKey = () => key;

/** Uses a key from now on, and after a reload. @param {string} next */
export function keep(next) {
  if (next === key) return;
  key = next;
  useKey(key);
  try {
    localStorage.setItem(ITEM, key);
  } catch {
    // As above.
  }
}

/** The address bar is cleared at once, since this computer is often the one on the projector. */
export function takeKeyFromAddress() {
  if (location.hash) keep(keyIn(location.href));
  history.replaceState(null, "", location.pathname + location.search);
}

/** @param {string} typed A key, or a link to this page that holds one. */
export function keyIn(typed) {
  const inLink = /\/host(?:\?[^#]*)?#(.*)/.exec(typed.trim())?.[1];
  // Keys are ASCII, and a header can hold little else.
  const found = inLink?.replace(/%([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16))) ?? typed.trim();
  return found.replace(/[^ -~]/g, "?");
}
