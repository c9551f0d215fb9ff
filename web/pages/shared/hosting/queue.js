// The host's orders reach the server one at a time, in the order in which they were given.

import { Refusal } from "../api.js";
import { say } from "../words.js";

/** @typedef {() => Promise<unknown>} Order Makes requests, perhaps after asking the host a question. */

/** Fires "wanted" when the page may be out of date, and "heard" when the server has answered or failed to. */
export const news = new EventTarget();

/** Asks the server again at once. The promise is kept when the page has heard the answer. */
export function refresh() {
  const heard = new Promise((resolve) => news.addEventListener("heard", resolve, { once: true }));
  news.dispatchEvent(new Event("wanted"));
  return heard;
}

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * Carries out an order after those before it, and then asks the server what has changed.
 * @param {Order} order
 * @param {(message: string) => void} complain Is told why the order failed.
 */
export async function carryOut(order, complain) {
  last = last.then(order).catch((error) => complain(error instanceof Refusal ? error.message : say("host.failed")));
  await last;
  void refresh();
}
