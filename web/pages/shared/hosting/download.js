import { element } from "../../../src/dom.js";
import { request } from "../api.js";

/** @import { Routes } from "../api.js" */

const LONGEST_DOWNLOAD_MS = 60_000;

/**
 * Saves an answer as a file. A plain link could not send the key.
 * @template {keyof Routes} Route
 * @param {string} name @param {Route} route @param {Routes[Route]["fields"]} fields
 */
export async function download(name, route, fields) {
  const href = URL.createObjectURL(await (await request(route, fields, LONGEST_DOWNLOAD_MS)).blob());
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LONGEST_DOWNLOAD_MS);
}
