// The podium of a round, or of the whole contest: third, second and then the winner, under confetti.

import { element, find } from "../../../src/dom.js";
import { fit } from "../../shared/fit.js";
import { say } from "../../shared/words.js";
import { play } from "./sounds.js";
import { scatter } from "./stage.js";

/** @import { Place } from "../../../types/contest.js" */

const SCRAPS = 70;
const MOST_ON_A_STEP = 3;

const podium = find("podium", HTMLElement);
const confetti = find("confetti", HTMLElement);
let shown = "";
let celebrated = "";

for (let scrap = 1; scrap <= SCRAPS; scrap++) {
  const { style } = confetti.appendChild(element("i"));
  style.setProperty("--across", String(scatter(scrap)));
  style.setProperty("--luck", String(scatter(scrap * scrap)));
}

/** @param {import("./room.js").Moment} moment */
export function showPodium({ stage, news, roundKey }) {
  if (stage !== "podium" && stage !== "finished") return;
  const winners = stepsOf(stage === "finished" ? news.overall : news.standings);
  const nobody = news.round?.discarded ? say("screen.discarded") : say("screen.no-winner");
  const [key, occasion] = [JSON.stringify([winners, nobody]), `${roundKey}/${stage}`];
  if (key === shown && occasion === celebrated) return;

  // The host's corrections do not start the ceremony again.
  podium.classList.toggle("ceremony", occasion !== celebrated);
  if (occasion !== celebrated && winners.length > 0) play("fanfare");
  [shown, celebrated] = [key, occasion];
  confetti.classList.toggle("none", winners.length === 0);
  podium.replaceChildren(...(winners.length > 0 ? winners.map(step) : [element("p", { class: "plate" }, nobody)]));
  podium.querySelectorAll("h2").forEach((name) => fit(name));
}

/**
 * Bots can tie, and then share a step.
 * @param {Place[]} places
 */
function stepsOf(places) {
  return [1, 2, 3].flatMap((rank) => {
    const tied = places.filter((place) => place.rank === rank);
    const names = tied.map(({ name }) => name);
    if (names.length > MOST_ON_A_STEP) names.splice(MOST_ON_A_STEP - 1, Infinity, `+${names.length - MOST_ON_A_STEP + 1}`);
    return tied.length > 0 ? [{ ...tied[0], name: names.join("\n") }] : [];
  });
}

/** @param {Place} place */
function step({ rank, name, score, final }) {
  return element(
    "div",
    { "data-rank": String(rank) },
    rank === 1 ? element("img", { src: "pages/shared/pictures/trophy.svg", alt: "" }) : "",
    element("h2", { class: name.includes("\n") ? "card shared" : "card", dir: "auto" }, name),
    element("p", { class: "card" }, element("b", { class: "sticker" }, String(rank)), (final === undefined ? "" : "★ ") + say("screen.points", { n: final ?? score })),
  );
}
