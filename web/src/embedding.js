// The messages between the game and a page that has it in a frame. See docs/embedding.md.

import { site } from "./site.js";

const NAME = "flappy";
const embedded = parent !== window;

/**
 * To any origin: any page may embed the game, and is told nothing private that it did not send.
 * @param {object} message
 */
function tellParent(message) {
  if (embedded) parent.postMessage({ source: NAME, ...message }, "*");
}

/** @type {import("./bridge.js").Requests["report"]} */
export function report(type, game, score, best, slowed, tuned, replay) {
  tellParent({ type, game, score, best, slowed, tuned, ...(type === "ready" && { title: site.title }), ...(type === "gameover" && { replay }) });
}

/**
 * Returns a function to call with each screen's Linked.
 * @param {import("./module.js").Module} module
 */
export function obeyParent(module) {
  let link = "";
  if (embedded) {
    addEventListener("message", ({ source, data }) => {
      if (source !== parent || data?.target !== NAME) return;
      if (data.type === "pause") module.send("pause");
      else if (data.type === "mute" || data.type === "unmute") module.send("setMuted", data.type === "mute");
      else if (data.type === "open" && typeof data.link === "string") module.send("open", (link = data.link));
    });
    // Until the frame has the focus, Space scrolls the page around it.
    for (const type of ["focus", "blur"]) addEventListener(type, () => module.send("focus", type === "focus"));
    module.send("focus", document.hasFocus());
  }

  return (/** @type {boolean} */ linked) => {
    if (linked || !link) return;
    tellParent({ type: "left", link });
    link = "";
  };
}
