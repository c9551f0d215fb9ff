// What stands around the flyers in each stage: the title, the way to join, the standings and the rule.

import { find, setText } from "../../../src/dom.js";
import { fitTitle, showBar, showJoin } from "../../shared/screen/frame.js";
import { say } from "../../shared/words.js";
import { OF_BOTS } from "./roster.js";
import { nameOf } from "./round.js";
import { showStandings } from "./standings.js";

/** @import { Moment } from "./room.js" */

/** @type {Partial<Moment>} */
let shown = {};

/** @param {Moment} moment */
export function showLayout(moment) {
  const { news, stage, offline } = moment;
  if (news === shown.news && stage === shown.stage && offline === shown.offline) return;
  shown = moment;

  document.body.dataset.stage = stage;
  document.body.dataset.game = stage === "lobby" ? news.nextGame : news.round?.game;
  for (const part of document.querySelectorAll("[data-in]")) part.toggleAttribute("hidden", !part.getAttribute("data-in")?.split(" ").includes(stage));
  fitTitle();
  setText(find("players", HTMLElement), news.players > 0 ? say("screen.players", { n: news.players }) : say("screen.nobody"));
  setText(find("round", HTMLElement), stage === "finished" ? say("screen.finished") : nameOf(news.round));
  showBar({ rule: ruleOf(moment), status: offline ? say("screen.offline") : "", trouble: offline });
  if (OF_BOTS) return; // nobody joins, and the roster has the standings

  const heading = news.locked ? say("screen.locked") : say("screen.scan");
  showJoin({ heading, address: news.address, codePath: "api/v1/contest/join.svg", warning: stage === "lobby" ? say("screen.local-only") : "" });

  const overall = isOverall(moment);
  setText(find("board-title", HTMLElement), overall ? say("screen.overall") : stage === "finale" ? nameOf(news.round) : say("screen.standings"));
  if (stage !== "finale") showStandings(overall ? news.overall : news.standings);
}

/** @param {Moment} moment */
const isOverall = ({ stage, news }) => stage === "finished" || (stage === "podium" && (news.round?.number ?? 0) > 1);

/** @param {Moment} moment */
function ruleOf(moment) {
  if (OF_BOTS) return say("screen.bots-rule");
  return moment.stage === "lobby" || isOverall(moment) ? say("screen.rule-overall") : say("screen.rule-round");
}
