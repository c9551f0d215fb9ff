// The card with the question by which the host can reach a winner.

import { Card } from "../../shared/hosting/card.jsx";
import { Button, Entry } from "../../shared/hosting/controls.jsx";
import { confirmed } from "../../shared/hosting/dialog.jsx";
import { announce } from "../../shared/hosting/notice.jsx";
import { ask } from "../../shared/api.js";
import { say } from "../../shared/words.js";

/** @param {{view: import("../../../types/leaderboard.js").Host}} props */
export function Question({ view }) {
  return (
    <Card heading={say("stand.ask")}>
      <Entry
        id="ask" label={say("stand.ask.label")} button={say("host.address.save")} help={say("stand.ask.help")}
        field={{ placeholder: say("stand.ask.example") }} saved={view.ask} send={save}
      />
      {view.contacts > 0 && (
        <div id="answers" class="heading">
          <b>{say("stand.answers", { n: view.contacts })}</b>
          <Button id="erase-all" class="danger" order={eraseAll}>{say("stand.erase.all")}</Button>
        </div>
      )}
    </Card>
  );
}

/** @param {string} question */
async function save(question) {
  const saved = await ask("PATCH host/settings", { ask: question });
  announce(saved.ask ? say("stand.ask.saved") : say("stand.ask.off"));
}

async function eraseAll() {
  if (!(await confirmed(say("stand.erase.all"), say("stand.erase.help"), say("stand.erase")))) return;
  await ask("DELETE host/contacts", { all: true });
  announce(say("stand.erased"));
}
