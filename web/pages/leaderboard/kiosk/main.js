// A kiosk. The game in its frame keeps the visitors' turns and sends their runs
// (internal/game/online/leaderboard). This page is the show between turns, and keeps visitors in the game.

import { find, setText } from "../../../src/dom.js";
import "../../shared/awake.js";
import { say } from "../../shared/words.js";
import { openStage } from "../../contest/screen/stage.js";
import { followBoard } from "./board.js";
import { guardInput } from "./input.js";
import { takeKey } from "./key.js";
import { keepOffline } from "./offline.js";
import { createShow } from "./show.js";

const frame = find("stage", HTMLIFrameElement);
const trouble = find("trouble", HTMLElement);

/** @param {string} key */
function open(key) {
  frame.dataset.kioskKey = key;
  const show = createShow(openStage(frame));
  let idle = true;

  const refreshBoard = followBoard(show.follow);
  frame.addEventListener("kiosk", (event) => {
    const state = /** @type {CustomEvent<{idle: boolean, closed: boolean, trouble: string}>} */ (event).detail;
    if (state.idle && !idle) {
      show.restart();
      refreshBoard();
    }
    idle = state.idle;
    document.body.classList.toggle("idle", idle);
    find("play", HTMLElement).hidden = state.closed;
    setText(trouble, state.trouble);
    frame.contentDocument?.getElementById("controls")?.style.setProperty("display", idle ? "none" : "");
  });
  frame.addEventListener("stage", (event) => {
    const module = /** @type {CustomEvent} */ (event).detail;
    guardInput(frame, module);
    if (frame.contentWindow) keepOffline([window, frame.contentWindow]);
    // Visitors stand further from the screen than players do.
    frame.contentDocument?.documentElement.style.setProperty("font-size", "max(100%, 2.6vmin)");
    if (!document.body.dataset.game) show.follow(module.state().game, []); // in an outage, the board says nothing
  });

  requestAnimationFrame(function onFrame(millis) {
    requestAnimationFrame(onFrame);
    if (idle) show.draw(millis);
  });
}

const key = takeKey();
if (key) open(key);
else setText(trouble, say("kioskpage.no-key"));
addEventListener("hashchange", () => location.reload()); // a new key
