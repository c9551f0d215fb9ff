// Tells keys apart, for those who play together with one each.

/** @type {Record<string, string | undefined>} */
const SIGNS = { Space: " ", Enter: "↵", Shift: "⇧", ArrowLeft: "←", ArrowUp: "↑", ArrowRight: "→", ArrowDown: "↓" };

/** The source of every key that no player can have: app.NoKey. */
export const NO_KEY = { number: -1, sign: 0 };

/** The keys that have been pressed. A key's place in this list is its number. @type {string[]} */
const seen = [];

/**
 * Returns a key's number and its sign, or null for one that no player can have, such as Ctrl, which
 * would make a shortcut of every other player's key.
 * The number goes by the key's place, so it stays the same when somebody else holds Shift.
 * @param {KeyboardEvent} event
 */
export function sourceOf({ key, code }) {
  // A digit is one whatever Shift or Num Lock make of it, and a letter's key may give no character.
  const printed = /^(Digit|Numpad)\d$/.test(code) || (key.length !== 1 && /^Key.$/.test(code)) ? code.slice(-1) : key;
  const sign = SIGNS[printed] ?? SIGNS[code] ?? printed;
  if (sign.length !== 1) return null;
  const place = code || key; // a remote's button may have no place
  if (!seen.includes(place)) seen.push(place);
  return { number: seen.indexOf(place), sign: sign.codePointAt(0) };
}
