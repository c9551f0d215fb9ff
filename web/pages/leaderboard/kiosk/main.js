// A kiosk. The game in its frame keeps the visitors' turns and sends their runs
// (internal/game/online/leaderboard). This page is the show between turns, and keeps visitors in the game.

import { element, find, setText } from "../../../src/dom.js";
import "../../shared/awake.js";
import { say } from "../../shared/words.js";
import { openStage } from "../../contest/screen/stage.js";
import { followBoard } from "./board.js";
import { guardInput } from "./input.js";
import { takeKey } from "./key.js";
import { keepOffline } from "./offline.js";
import { createShow } from "./show.js";

/** @typedef {{idle: boolean, closed: boolean, outcome: string, trouble: string}} View As KioskView in Go. */

const frame = find("stage", HTMLIFrameElement);

/** @param {string} key */
function open(key) {
  frame.dataset.kioskKey = key;
  const show = createShow(openStage(frame));

  const refreshBoard = followBoard(show.follow);
  frame.addEventListener("kiosk", (event) => {
    const { idle, closed, outcome, trouble } = /** @type {CustomEvent<View>} */ (event).detail;
    if (idle) refreshBoard();
    else show.stop();
    document.body.classList.toggle("idle", idle);
    find("play", HTMLElement).hidden = closed;
    setText(find("outcome", HTMLElement), outcome);
    setText(find("trouble", HTMLElement), trouble);
    frame.contentDocument?.getElementById("controls")?.style.setProperty("display", idle ? "none" : "");
  });
  frame.addEventListener("stage", (event) => {
    const module = /** @type {CustomEvent} */ (event).detail;
    guardInput(frame, module);
    const game = /** @type {Window} */ (frame.contentWindow);
    const styles = element("link", { rel: "stylesheet", href: new URL("game.css", import.meta.url).href });
    styles.addEventListener("load", () => keepOffline([window, game]));
    game.document.head.append(styles);
    if (!document.body.dataset.game) show.follow(module.state().game, []); // in an outage, the board says nothing
  });

  requestAnimationFrame(function onFrame(millis) {
    requestAnimationFrame(onFrame);
    if (document.body.classList.contains("idle")) show.draw(millis);
  });
}

const key = takeKey();
if (key) open(key);
else setText(find("trouble", HTMLElement), say("kioskpage.no-key"));
addEventListener("hashchange", () => location.reload()); // a new key
