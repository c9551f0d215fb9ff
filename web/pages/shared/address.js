// The address at which players join, as text and as a QR code.

import { element } from "../../src/dom.js";

/** @import { Address } from "../../types/contest.js" */

/**
 * Splits an address where it may wrap: after a dot, a hyphen or a slash. One of numbers stays on its line.
 * @param {Address} address
 */
export const piecesOf = ({ text }) => (/^[\d.:]+$/.test(text) ? [text] : text.match(/[^./-]{1,20}[./-]?|./g) ?? []);

/** @param {HTMLElement} box @param {Address} address */
export function showAddressText(box, address) {
  if (box.textContent !== address.text) box.replaceChildren(...piecesOf(address).flatMap((piece) => [piece, element("wbr")]));
}

/**
 * Fetches the code again if the address has changed, or if it did not arrive.
 * @param {HTMLImageElement} picture @param {string} path @param {Address} address
 */
export function showJoinCode(picture, path, { url }) {
  const source = `${path}?${encodeURIComponent(url)}`;
  if (picture.getAttribute("src") !== source || (picture.complete && !picture.naturalWidth)) picture.src = source;
}

/**
 * Returns the address that opens the game which a stand's host has chosen.
 * @param {{address: Address, stand: {game: string, board: string, chosen: boolean}}} answer
 */
export function withStand({ address, stand }) {
  const query = stand.chosen ? `?game=${stand.game}${stand.board === "daily" ? "&daily" : ""}` : "";
  return { ...address, url: address.url + query };
}
