// A leaderboard's big screen. It shows the boards that its address asks for, or else the one that the
// host has chosen, or else all that have entries.

import { find, setText } from "../../../src/dom.js";
import { withStand } from "../../shared/address.js";
import { ask } from "../../shared/api.js";
import { poll } from "../../shared/poll.js";
import { part } from "../../shared/rows.js";
import { fitTitle, showBar, showJoin } from "../../shared/screen/frame.js";
import { say } from "../../shared/words.js";
import { Panel } from "./panel.js";

/** @import { Boards } from "./panel.js" */

const POLL_MS = 1_000;

const main = part(document, "main");
const notice = part(document, "#notice");
const query = new URLSearchParams(location.search.toLowerCase());
const panels = [...main.querySelectorAll("section")].map((section) => new Panel(section));
const asked = { games: askedFor("game"), boards: askedFor("board") };

/**
 * Returns the values that the address asks for. If none suits a panel, they are ignored, and it says so.
 * @param {"game" | "board"} key
 */
function askedFor(key) {
  const choices = [...new Set(panels.map((panel) => panel[key]))];
  const values = query.getAll(key).flatMap((list) => list.split(",")).map((value) => value.trim()).filter(Boolean);
  const known = choices.filter((choice) => values.includes(choice));
  if (values.length > 0 && known.length === 0) setText(notice, say("boardpage.ignored", { key, choices: choices.join(", ") }));
  return known.length > 0 ? known : undefined;
}

/** @param {Boards} answer */
function showBoards(answer) {
  const { stand } = answer;
  const games = asked.games ?? (stand.chosen ? [stand.game] : undefined);
  const boards = asked.boards ?? (stand.chosen ? [stand.board] : ["daily", "all"]);
  const wanted = panels.filter((panel) => boards.includes(panel.board) && (games?.includes(panel.game) ?? true));
  for (const panel of panels) {
    panel.take(answer);
    panel.section.hidden = !wanted.includes(panel) || (panel.isEmpty() && wanted.length > 1);
  }
  draw();
}

function draw() {
  fitTitle();
  const shown = panels.filter((panel) => !panel.section.hidden);
  main.dataset.panels = String(shown.length);
  for (const panel of shown) panel.draw();
}

/** @param {Boards} answer */
function showAddress(answer) {
  const address = withStand(answer);
  find("join", HTMLElement).hidden = false;
  find("code", HTMLImageElement).alt = say("boardpage.code", { address: address.url });
  find("address", HTMLAnchorElement).href = address.url;
  showJoin({ heading: say("boardpage.join"), address, codePath: "board/join.svg", warning: say("boardpage.local-only") });
}

/** @param {string} status @param {boolean} live */
const showStatus = (status, live) => showBar({ rule: say("boardpage.verified"), status, trouble: !live });

// An entry links here, so that its replay is fetched only when it is wanted.
if (query.has("run")) {
  await ask("GET runs/{id}", { id: Number(query.get("run")) }).then(
    ({ replay, name }) => location.replace(`./#r=${replay}&n=${encodeURIComponent(name)}`),
    () => setText(notice, say("boardpage.no-run")),
  );
}

let shown = "";
fitTitle();
showStatus(say("boardpage.connecting"), false);
addEventListener("resize", () => shown && draw());
poll({
  read: () => ask("GET boards", {}), // the browser asks with If-None-Match, so an unchanged answer is not sent again
  show(answer) {
    showStatus(answer.database ? say("boardpage.live") : say("boardpage.stalled"), answer.database);
    showAddress(answer);
    const latest = JSON.stringify(answer);
    if (latest !== shown && answer.boards.length > 0) showBoards(answer);
    shown = latest;
  },
  fail: () => showStatus(say("boardpage.offline"), false),
  waitMs: () => POLL_MS,
});
