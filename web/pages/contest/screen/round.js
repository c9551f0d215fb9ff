// A round's clock, and the calls at its start and its buzzer.

import { find, setText } from "../../../src/dom.js";
import { isolated, minutesAndSeconds, say } from "../../shared/words.js";
import { COURSES, OF_BOTS } from "./roster.js";
import { play } from "./sounds.js";

/** @import { Moment } from "./room.js" */

const LAST_SECONDS = 10;
const MOST_CALLED = 6;

const clock = find("clock", HTMLElement);
const sign = find("call-sign", HTMLElement);
const lists = new Intl.ListFormat(document.documentElement.lang);
let before = { stage: "", seconds: 0 };

/** @param {Moment["news"]["round"]} round */
export function nameOf(round) {
  if (OF_BOTS) return say("screen.bots-course", { course: round?.number ?? 0, courses: COURSES });
  return round?.finalists ? say("screen.final") : say("screen.round", { round: round?.number ?? 0 });
}

/** @param {Moment} moment */
export function showClock({ stage, toStart, toEnd }) {
  const seconds = Math.max(0, Math.ceil(stage === "countdown" ? toStart : toEnd));
  const urgent = stage === "flying" && seconds <= LAST_SECONDS;
  setText(clock, minutesAndSeconds(seconds));
  clock.classList.toggle("urgent", urgent);

  if (stage === "flying" && before.stage === "countdown") play("go");
  else if (stage === "landing" && before.stage === "flying") play("buzzer");
  else if (seconds !== before.seconds && (urgent || stage === "countdown")) play("tick");
  before = { stage, seconds };
}

/** @param {Moment} moment */
export function showCall({ stage, toStart, news, offline }) {
  const counting = stage === "countdown";
  const text = counting ? String(Math.ceil(toStart)) : say("screen.time-up");
  if (sign.textContent !== text) sign.getAnimations().forEach((pop) => (pop.currentTime = 0));
  setText(sign, text);
  const next = offline || news.round?.waiting ? say("screen.waiting") : say("screen.finale-next");
  setText(find("call-words", HTMLElement), counting ? nameOf(news.round) : next);
  setText(find("call-names", HTMLElement), counting ? namesOf(news.finalists) : callToMissing(news));
}

/** Returns "" if there are too many to read out. @param {{name: string}[]} people */
const namesOf = (people) => (people.length <= MOST_CALLED ? lists.format(people.map(({ name }) => isolated(name))) : "");

/** After an outage, a phone sends its run only once its page is in view. @param {Moment["news"]} news */
function callToMissing({ missing }) {
  if (missing.length === 0) return "";
  return missing.length <= MOST_CALLED ? say("screen.missing", { names: namesOf(missing) }) : say("screen.missing-many");
}
