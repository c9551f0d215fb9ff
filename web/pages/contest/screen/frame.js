// What stands around the flyers: the way to join, the standings and the rule.

import { find, setText } from "../../../src/dom.js";
import { showAddressText, showJoinCode } from "../../shared/address.js";
import { fit } from "../../shared/fit.js";
import { say } from "../../shared/words.js";
import { OF_BOTS } from "./roster.js";
import { nameOf } from "./round.js";
import { showStandings } from "./standings.js";

/** @import { Moment } from "./room.js" */

/** @type {Partial<Moment>} */
let shown = {};

/** @param {Moment} moment */
export function showFrame(moment) {
  const { news, stage, offline } = moment;
  if (news === shown.news && stage === shown.stage && offline === shown.offline) return;
  shown = moment;

  document.body.dataset.stage = stage;
  document.body.dataset.game = stage === "lobby" ? news.nextGame : news.round?.game;
  for (const part of document.querySelectorAll("[data-in]")) part.toggleAttribute("hidden", !part.getAttribute("data-in")?.split(" ").includes(stage));
  const title = document.getElementById("title"); // a brand's logo takes its place
  if (title) fit(title, say("title"));
  setText(find("players", HTMLElement), news.players > 0 ? say("screen.players", { n: news.players }) : say("screen.nobody"));
  setText(find("round", HTMLElement), stage === "finished" ? say("screen.finished") : nameOf(news.round));
  fit(find("rule", HTMLElement), offline ? say("screen.offline") : ruleOf(moment));
  if (OF_BOTS) return; // nobody joins, and the roster has the standings

  setText(find("join-title", HTMLElement), news.locked ? say("screen.locked") : say("screen.scan"));
  showAddressText(find("address", HTMLElement), news.address);
  fit(find("address", HTMLElement));
  find("local-only", HTMLElement).hidden = !news.address.localOnly || stage !== "lobby";
  showJoinCode(find("code", HTMLImageElement), "api/v1/contest/join.svg", news.address);

  const overall = isOverall(moment);
  setText(find("board-title", HTMLElement), overall ? say("screen.overall") : say("screen.standings"));
  if (stage !== "finale") showStandings(overall ? news.overall : news.standings);
}

/** @param {Moment} moment */
const isOverall = ({ stage, news }) => stage === "finished" || (stage === "podium" && (news.round?.number ?? 0) > 1);

/** @param {Moment} moment */
function ruleOf(moment) {
  if (OF_BOTS) return say("screen.bots-rule");
  return moment.stage === "lobby" || isOverall(moment) ? say("screen.rule-overall") : say("screen.rule-round");
}
