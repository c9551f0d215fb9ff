// The frame of every big screen: its title, the card that says how to join, and the bar along the bottom.
// Importing this module also keeps the computer awake.

import { find, setText } from "../../../src/dom.js";
import { showAddressText, showJoinCode } from "../address.js";
import "../awake.js";
import { fit } from "../fit.js";

/** A browser allows this only during a click. If it refuses, the screen goes on in its window. */
export const fillScreen = () => void document.documentElement.requestFullscreen?.().catch(() => {});

find("present", HTMLButtonElement).addEventListener("click", fillScreen);

/** Call it once the title is in view, and whenever its room may have changed. */
export function fitTitle() {
  const title = document.getElementById("title"); // a brand's logo takes its place
  if (title) fit(title);
}

/**
 * @param {object} card
 * @param {string} card.heading
 * @param {Parameters<typeof showAddressText>[1]} card.address
 * @param {string} card.codePath Where the server draws the QR code.
 * @param {string} card.warning Shown if no other device can open the address.
 */
export function showJoin({ heading, address, codePath, warning }) {
  setText(find("join-title", HTMLElement), heading);
  setText(find("local-only", HTMLElement), address.localOnly ? warning : "");
  showJoinCode(find("code", HTMLImageElement), codePath, address);
  showAddressText(find("address", HTMLElement), address);
  fit(find("address", HTMLElement));
}

/**
 * @param {object} bar
 * @param {string} bar.rule How the scores are ranked, or why they can be trusted.
 * @param {string} bar.status What there is to say about the connection, or "".
 * @param {boolean} bar.trouble The status is bad news, and takes the rule's place.
 */
export function showBar({ rule, status, trouble }) {
  setText(find("status", HTMLElement), status);
  find("bar", HTMLElement).classList.toggle("trouble", trouble);
  fit(find("rule", HTMLElement), rule);
}
