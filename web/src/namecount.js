// Counts a name's characters as it is typed. The module and the server check it again when it is sent.

import { MAX_NAME_CHARACTERS } from "./bridge.js";
import { element, setText } from "./dom.js";
import { characters } from "./text.js";
import { say } from "./words.js";

/**
 * Returns the count, to show beside the input. While it is over the limit the form cannot be sent.
 * @param {HTMLInputElement} input
 */
export function countName(input) {
  const node = element("small", { class: "count", "aria-live": "polite" });
  input.addEventListener("input", () => {
    const typed = [...characters(input.value.trim().replace(/\s+/g, " "))].length;
    const problem = typed > MAX_NAME_CHARACTERS ? say("board.long-name", { typed, most: MAX_NAME_CHARACTERS }) : "";
    input.setCustomValidity(problem);
    input.setAttribute("aria-invalid", String(problem !== ""));
    setText(node, problem);
  });
  return node;
}
