// The big-screen page: connects the live stream to the lists.

import { showBoard } from "./list.js";
import { watchBoards } from "./stream.js";

const STATUS_TEXT = {
  live: "Live",
  offline: "Reconnecting…",
  stalled: "Waiting for the database…",
};

const status = /** @type {HTMLElement} */ (document.getElementById("status"));

watchBoards(showBoard, (state) => {
  // Writing the same text again would make a screen reader repeat it.
  if (status.dataset.state === state) return;
  status.dataset.state = state;
  status.textContent = STATUS_TEXT[state];
});
