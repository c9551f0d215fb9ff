// The question with which the host can reach a winner, and erasing its answers.

import { find, setText } from "../../../src/dom.js";
import { announce, confirmed, gives } from "../../shared/hosting/orders.js";
import { ask } from "../../shared/api.js";
import { say } from "../../shared/words.js";

const field = find("ask", HTMLInputElement);
let shown = "";

gives(find("ask-form", HTMLFormElement), async () => {
  const saved = await ask("PATCH host/settings", { ask: field.value });
  announce(saved.ask ? say("stand.ask.saved") : say("stand.ask.off"));
});
gives(find("erase-all", HTMLButtonElement), async () => {
  if (!(await confirmed(say("stand.erase.all"), say("stand.erase.help"), say("stand.erase")))) return;
  await ask("DELETE host/contacts", { all: true });
  announce(say("stand.erased"));
});

/** @param {import("../../../types/leaderboard.js").Host} view */
export function showQuestion(view) {
  if (view.ask !== shown) field.value = shown = view.ask; // or else the host may be typing
  find("answers", HTMLElement).hidden = view.contacts === 0;
  setText(find("answer-count", HTMLElement), say("stand.answers", { n: view.contacts }));
}
