// Hands a run to the system's share sheet, or else the clipboard, or else back to the game to show.

import { site } from "./site.js";

const THIS_MACHINE = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Returns where shared links point, or "". A file or a server on this machine would mean nothing to a friend. */
export function sharedAddress() {
  const reachable = location.protocol.startsWith("http") && !THIS_MACHINE.test(location.hostname);
  const here = location.origin + location.pathname;
  // With its last slash, the folder's address opens offline on any web server.
  if (here === `${site.url}/`) return here;
  return site.url || (reachable ? here : "");
}

/**
 * @param {import("./module.js").Module} module
 * @param {string} fragment
 * @param {string} code
 * @param {string} text
 */
export async function share(module, fragment, code, text) {
  const page = sharedAddress();
  const url = page && page + fragment;
  const outcome = await (url && passOn(url, text));
  if (outcome === "copied") module.send("copied");
  else if (!outcome) module.send("notShared", code, url);
}

/**
 * @param {string} url
 * @param {string} text
 */
async function passOn(url, text) {
  try {
    await navigator.share({ url, text });
    return "sheet";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "sheet"; // the player closed it
  }
  try {
    await navigator.clipboard.writeText(`${text}\n${url}`);
    return "copied";
  } catch {
    return "";
  }
}
