// Which language the game speaks, and changing it. internal/base/words/languages matches tags in the same way.

import { dropKeys } from "./address.js";
import { loadLanguage, site } from "./site.js";
import { storageRequests } from "./storage.js";
import { currentWords, pluralOf, say, useWords } from "./words.js";

const ENGLISH = "en";
/** How long a language's file may hold up a game that is otherwise ready. */
const PATIENCE_MILLIS = 2000;

/** Each language's code and its own name. The build fills this in. @type {{Code: string, Name: string}[]} */
const languages = /** @type {any} */ (globalThis).LANGUAGES;

/** Counts choices, so that a file that arrives late cannot undo a later one. */
let choices = 0;

/** Starts on the language of the address, or else the one that the player chose on an earlier visit. */
export function startLanguage() {
  const asked = [...new URLSearchParams(location.search)].reverse().find(([key]) => isParameter(key))?.[1];
  // The store reads this too, but the file should download beside the module and not after it.
  const stored = /^\s*language\s*=(.*)/im.exec(storageRequests.load("settings"))?.[1];
  useWords(ENGLISH, brandWords());
  return speak(asked, stored);
}

/**
 * Reports whether a language has come before the player's patience ran out.
 * @param {Promise<boolean>} coming
 */
export function inTime(coming) {
  return Promise.race([coming, new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS, false))]);
}

/** @param {import("./module.js").Module} module */
export function languageRequests(module) {
  return {
    language: () => currentWords()[0],
    sentences: () => currentWords()[1],
    plural: pluralOf,
    languages: () => languages.map(({ Code, Name }) => `${Code}=${Name}`).join("\n"),
    fetchLanguage: (/** @type {string} */ code) => void chooseLanguage(code).then((came) => module.send("language", came)),
  };
}

/**
 * Follows a choice in the menu, and reports whether the language could be had.
 * @param {string} code
 */
async function chooseLanguage(code) {
  if (!(await speak(code))) return false;
  dropKeys("lang"); // it would undo the choice on the next reload
  return true;
}

/** @param {(string | undefined)[]} wishes */
async function speak(...wishes) {
  const choice = ++choices;
  const code = match([...wishes, site.language, ...navigator.languages]);
  const translation = code === ENGLISH ? "" : await loadLanguage(code).catch(() => undefined);
  if (translation !== undefined && choice === choices) useWords(code, translation, brandWords());
  sayPage();
  return translation !== undefined;
}

/** @param {(string | undefined)[]} tags */
function match(tags) {
  for (const tag of tags) {
    for (const parts = tag?.toLowerCase().match(/[a-z0-9]+/g) ?? []; parts.length > 0; parts.pop()) {
      const found = languages.find(({ Code }) => Code.toLowerCase() === parts.join("-"));
      if (found) return found.Code;
    }
  }
  return ENGLISH;
}

/** @param {string} key */
const isParameter = (key) => key.trim().toLowerCase() === "lang";

function brandWords() {
  return Object.entries({ title: site.title, ...site.text }).map((sentence) => sentence.join("=")).join("\n");
}

/** Says again what the page was written with. */
function sayPage() {
  [document.documentElement.lang] = currentWords();
  for (const element of document.querySelectorAll("[data-say]")) element.textContent = say(element.getAttribute("data-say") ?? "");
  for (const element of document.querySelectorAll("[data-say-label]")) element.setAttribute("aria-label", say(element.getAttribute("data-say-label") ?? ""));
}
