// How this browser proves that it is the host's.
//
// A key that arrives in a link stays in the browser's history, where no page can delete it. So the page
// trades the key for a session of its own. Locking ends that session and the link, and no other browser's session.

import { Refusal, useKey } from "../api.js";

const SESSION = "flappy-host:" + location.pathname;
/** The key that waits to be traded. It is stored because it may be the host's only copy, which a reload must not lose. */
const OFFERED = "flappy-host-offered:" + location.pathname;
/** The keys that have come in this browser's address bar, one to a line. */
const LINKS = "flappy-host-links:" + location.pathname;
const MOST_LINKS = 10;

/** What this page holds only in memory, by choice or because the browser's storage failed. A reload forgets it. */
const unstored = new Map();

/**
 * All tabs share the session, but an offered key stays in its own tab. Otherwise another tab could try a wrong
 * key first, and this one would never show the refusal.
 * @param {string} item
 */
const storageFor = (item) => (item === OFFERED ? sessionStorage : localStorage);

/** @param {string} item @returns {string} */
function stored(item) {
  try {
    return unstored.get(item) ?? storageFor(item).getItem(item) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} item @param {string} value */
function store(item, value) {
  try {
    if (value) storageFor(item).setItem(item, value);
    else storageFor(item).removeItem(item);
    unstored.delete(item);
  } catch {
    unstored.set(item, value);
  }
}

/** @param {string} key */
export const offerKey = (key) => store(OFFERED, key);

/** A typed key is never stored: it may be a password from elsewhere, and the host can type it again. @param {string} key */
export const offerTypedKey = (key) => void unstored.set(OFFERED, key);

// An earlier release stored a key in the session's place, so whatever is there is traded once. A real session
// comes back unchanged.
if (!stored(OFFERED)) unstored.set(OFFERED, stored(SESSION));

/** @param {unknown} error */
export const isWrongKey = (error) => error instanceof Refusal && error.code === "wrong_key";

/**
 * Makes a request as the host. It returns nothing if this browser is not the host's.
 * @template Answer
 * @param {() => Promise<{session: string}>} startSession
 * @param {() => Promise<Answer>} read
 */
export async function asHost(startSession, read) {
  if (stored(OFFERED)) await trade(stored(OFFERED), startSession);
  const session = stored(SESSION); // each time, since another tab may have changed it
  useKey(session);
  if (!session) return undefined;
  try {
    return await read();
  } catch (error) {
    if (isWrongKey(error) && stored(SESSION) === session) store(SESSION, ""); // asking again would only count as guessing
    throw error;
  }
}

/** @param {string} key @param {() => Promise<{session: string}>} startSession */
async function trade(key, startSession) {
  useKey(key);
  try {
    const { session } = await startSession();
    if (stored(OFFERED) !== key) return; // another key has come since, or the page was locked
    store(SESSION, session);
    store(OFFERED, "");
  } catch (error) {
    if (!isWrongKey(error)) throw error;
    if (stored(OFFERED) === key) store(OFFERED, "");
    if (!stored(SESSION)) throw error; // or else an old link has been opened in a browser that needs none
  }
}

/**
 * Has the server end this browser's session and its links, and then forgets them.
 * @param {(links: string[]) => Promise<unknown>} lock
 */
export async function endSession(lock) {
  await lock(links());
  for (const item of [OFFERED, SESSION, LINKS]) store(item, "");
}

const links = () => stored(LINKS).split("\n").filter(Boolean);

/** The address bar is cleared at once, since this computer is often the one on the projector. */
export function takeKeyFromAddress() {
  if (location.hash) {
    const key = keyIn(location.href);
    offerKey(key);
    store(LINKS, [...new Set([key, ...links()])].slice(0, MOST_LINKS).join("\n"));
  }
  history.replaceState(null, "", location.pathname + location.search);
}

/** @param {string} typed A key, or a link to this page that holds one. */
export function keyIn(typed) {
  const inLink = /\/host(?:\?[^#]*)?#(.*)/.exec(typed.trim())?.[1];
  // Keys are ASCII, and a header can hold little else.
  const found = inLink?.replace(/%([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16))) ?? typed.trim();
  return found.replace(/[^ -~]/g, "?");
}
