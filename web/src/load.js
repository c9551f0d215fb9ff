// Fetches and compiles the module, from the site or from inside the single file.

import { find } from "./dom.js";
import { Failure } from "./splash.js";
import { unpack } from "./unpack.js";

const WASM_TYPE = "application/wasm";

/** Safari reuses a preload only if it has no crossorigin, and this is the request that matches one. @type {RequestInit} */
const AS_PRELOADED = { mode: "no-cors", credentials: "include" };

/** @param {WebAssembly.Imports} imports */
export async function loadModule(imports) {
  if (typeof WebAssembly === "undefined") throw new Failure("failure.noWasm");
  const source = find("module", HTMLElement);
  const body = source instanceof HTMLLinkElement ? asItCame(await download(source.href, AS_PRELOADED)) : unpack(source.textContent);
  // Naming the type here lets the module compile while it streams even from a web server that mislabels it.
  const labelled = body instanceof Response ? body : new Response(body, { headers: { "Content-Type": WASM_TYPE } });
  try {
    return (await WebAssembly.instantiateStreaming(labelled, imports)).instance;
  } catch (error) {
    // Browsers report a stream that broke off as one of these.
    if (error instanceof TypeError || error instanceof DOMException) lostConnection();
    throw error;
  }
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
export async function download(url, options) {
  const response = await fetch(url, options).catch(lostConnection);
  if (response.type === "opaque") return download(url); // from another origin, which only CORS can read
  const file = url.slice(url.lastIndexOf("/") + 1);
  if (!response.ok) throw new Failure("failure.status", { file, status: response.status });
  return response;
}

/** @returns {never} */
export function lostConnection() {
  throw new Failure("failure.download");
}

/**
 * Browsers keep the compiled code only of a response that is passed on as it came.
 * @param {Response} response
 */
function asItCame(response) {
  return response.headers.get("Content-Type") === WASM_TYPE ? response : response.body;
}
