// The title that shows while the module loads, and the message that shows if anything fails.

import { find } from "./dom.js";

const splash = find("splash", HTMLElement);
const status = find("status", HTMLElement);

/** The directive of a Content-Security-Policy that has blocked something, if any. */
let blocked = "";
document.addEventListener("securitypolicyviolation", ({ blockedURI, effectiveDirective, disposition }) => {
  if (disposition !== "enforce") return;
  if (blockedURI.endsWith("eval")) blocked = "script-src 'wasm-unsafe-eval'";
  else if (effectiveDirective === "connect-src") blocked = "connect-src 'self'";
});

export function showLoading() {
  find("no-script", HTMLElement).remove();
  if (getComputedStyle(splash).position !== "fixed") {
    throw new Error("Its style sheet is missing, or the Content-Security-Policy lacks style-src 'self'.");
  }
}

export function hideSplash() {
  splash.hidden = true;
}

/** @param {unknown} error */
export function showFailure(error) {
  console.error(error);
  document.querySelector("dialog")?.remove();
  splash.hidden = false;
  status.setAttribute("role", "alert");
  const cause = (error instanceof Error ? error.message : String(error)).trim().split("\n")[0];
  const explain = () => {
    status.textContent = blocked
      ? `Flappy cannot run: this site's Content-Security-Policy lacks ${blocked}.`
      : `Flappy cannot run. ${cause} Reload the page to try again.`;
  };
  explain();
  document.addEventListener("securitypolicyviolation", explain); // it may be reported after the error that it caused
}
