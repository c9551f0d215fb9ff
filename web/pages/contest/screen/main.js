// A contest's big screen. It asks how things stand twice a second, and works out each frame from that
// and the time alone, so a reload or a lost connection changes nothing.

import { find } from "../../../src/dom.js";
import { fillScreen } from "../../shared/screen/frame.js";
import { showBots, takeOrders } from "./bots.js";
import { awaitFinale, showFinale } from "./finale.js";
import { showLayout } from "./layout.js";
import { showParade, showLeaders } from "./parade.js";
import { showPodium } from "./podium.js";
import { followRoom } from "./room.js";
import { OF_BOTS } from "./roster.js";
import { showCall, showClock } from "./round.js";
import { allowSound } from "./sounds.js";
import { openStage } from "./stage.js";

const stage = openStage(find("stage", HTMLIFrameElement));
const room = followRoom();
if (OF_BOTS) {
  takeOrders();
  addEventListener("hashchange", () => location.reload()); // a new link was pasted into this tab
}

// A click anywhere will do, since the pointer is hard to find on a projector.
addEventListener("click", () => {
  allowSound();
  find("present", HTMLButtonElement).hidden = true;
  fillScreen();
});

/** @param {number} millis */
function onFrame(millis) {
  requestAnimationFrame(onFrame);
  const moment = room.at(millis);
  if (!moment) return;
  showLayout(moment);
  showClock(moment);
  showCall(moment);
  showPodium(moment);
  if (OF_BOTS) return showBots(stage, moment);
  if (moment.stage === "finale" && !moment.finale) awaitFinale();
  if (moment.stage === "podium" || moment.stage === "finished") return; // it covers the stage
  if (moment.stage === "finale" && moment.finale) showFinale(stage, moment, moment.finale);
  else if (["flying", "landing", "finale"].includes(moment.stage) && moment.news.flock.length > 0) showLeaders(stage, moment);
  else showParade(stage, moment);
}
requestAnimationFrame(onFrame);
