// The top scores of the board that the host has chosen, and the way to play on a phone.

import { element, find, setText } from "../../../src/dom.js";
import { showAddressText, showJoinCode } from "../../shared/address.js";
import { ask } from "../../shared/api.js";
import { fit } from "../../shared/fit.js";
import { poll } from "../../shared/poll.js";
import { slideRows } from "../../shared/rows.js";
import { say } from "../../shared/words.js";

/** @import { Entry } from "../../../types/leaderboard.js" */

const MOST_ROWS = 8;
const POLL_MS = 1500;

/**
 * @param {(game: string, leaders: Entry[]) => void} onLeaders
 * @returns {() => void} Asks again at once.
 */
export function followBoard(onLeaders) {
  return poll({
    read: () => ask("GET boards", {}),
    waitMs: () => POLL_MS,
    fail() {}, // the game says so, and the last scores stay
    show({ stand, boards, today, address }) {
      const leaders = [...today, ...boards].find(({ game, board }) => game === stand.game && board === stand.board)?.scores.slice(0, MOST_ROWS) ?? [];
      onLeaders(stand.game, leaders);
      const title = document.getElementById("title"); // a brand's logo takes its place
      if (title) fit(title);

      find("board", HTMLElement).hidden = false;
      setText(find("board-title", HTMLElement), { today: say("kioskpage.today"), all: say("board.all"), daily: say("option.daily") }[stand.board]);
      slideRows(find("rows", HTMLElement), leaders, () => element("div"));
      find("no-rows", HTMLElement).hidden = leaders.length > 0;

      find("join", HTMLElement).hidden = address.localOnly; // no phone could open it
      showAddressText(find("address", HTMLElement), address);
      fit(find("address", HTMLElement));
      showJoinCode(find("code", HTMLImageElement), "board/join.svg", { ...address, url: address.url + JSON.stringify(stand) });
    },
  });
}
