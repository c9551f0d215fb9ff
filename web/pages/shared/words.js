// A page speaks through this module, which first takes the words that the server put in it.

import { find } from "../../src/dom.js";
import { useWords } from "../../src/words.js";

export { say } from "../../src/words.js";

useWords(document.documentElement.lang, find("words", HTMLTemplateElement).content.textContent ?? "");

/** Keeps a name in a right-to-left script from turning the sentence around it. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @param {number} seconds */
export const minutesAndSeconds = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
