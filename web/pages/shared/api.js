// Requests to the server. Their types are generated from its routes, into web/types.

import { say } from "./words.js";

/** @typedef {import("../../types/contest.js").Routes & import("../../types/leaderboard.js").Routes} Routes */

const TIMEOUT_MS = 8_000;

let key = "";

/** Sends a key with every request from now on. @param {string} next */
export const useKey = (next) => void (key = next);

/** The server said no, and its message says why. After any other error, the outcome is unknown. */
export class Refusal extends Error {
  /** @param {{code: string, error: string}} answer */
  constructor({ code, error }) {
    const sentence = "refusal." + code;
    super(say(sentence) === sentence ? error : say(sentence));
    this.code = code;
  }
}

/**
 * @template {keyof Routes} Route
 * @param {Route} route Such as "PATCH contest/players/{id}".
 * @param {Routes[Route]["fields"]} fields Those that the path does not take go in the query or the body.
 */
export async function request(route, fields, timeoutMs = TIMEOUT_MS) {
  const [method, pattern] = route.split(" ");
  /** @type {Record<string, any>} */
  const rest = Object.fromEntries(Object.entries(fields).filter(([name, value]) => value !== undefined && !pattern.includes(`{${name}}`)));
  const path = pattern.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(Reflect.get(fields, name)));
  const hasBody = method !== "GET" && method !== "DELETE";
  const query = hasBody ? "" : String(new URLSearchParams(rest));
  const response = await fetch(`api/v1/${path}${query && "?" + query}`, {
    method,
    headers: { "Content-Type": "application/json", ...(key && { Authorization: "Bearer " + key }) },
    body: hasBody ? JSON.stringify(rest) : undefined,
    signal: AbortSignal.timeout(timeoutMs),
  });
  if (response.ok) return response;
  const refused = await response.json();
  throw refused.code ? new Refusal(refused) : new Error(response.statusText); // or else a proxy answered
}

/**
 * Makes a request whose answer is JSON.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Routes[Route]["fields"]} fields
 * @returns {Promise<Routes[Route]["answer"]>}
 */
export const ask = async (route, fields) => (await request(route, fields)).json();
