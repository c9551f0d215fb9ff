// The sheet in which the host deals with one player.

import { find, setText } from "../../../src/dom.js";
import { announce, confirmed, gives } from "../../shared/hosting/orders.js";
import { nameField, openSheet, sheet } from "../../shared/hosting/sheet.js";
import { ask } from "../../shared/api.js";
import { isolated, minutesAndSeconds, say } from "../../shared/words.js";
import { sweep } from "./room.js";

/** @import { Player, Status } from "../../../types/contest.js" */

const TICKS_A_SECOND = 120;

const [restore, remove, ban, sweepButton, renameBack] = ["restore", "remove", "ban", "sweep", "rename-back"].map((id) => find(id, HTMLButtonElement));

/** @type {Player} */
let player;

gives(find("rename", HTMLFormElement), () => rename({ name: nameField.value }));
gives(find("generate", HTMLButtonElement), () => rename({ generate: true, language: document.documentElement.lang }));
gives(renameBack, () => rename({ name: player.formerName }));
gives(restore, () => setStatus("playing", say("host.restored", { name: isolated(player.name) })));
gives(remove, () => setStatus("removed", say("host.removed", { name: isolated(player.name) })));
gives(ban, () => setStatus("banned", say("host.banned", { name: isolated(player.name) })));
gives(sweepButton, async () => {
  await openPlayer(player.id); // the flood may have grown
  const n = player.joinedLater + 1;
  if (!(await confirmed(say("host.sweep.ask", { n }), say("host.sweep.help", { n: player.joinedLater }), say("host.remove")))) return;
  await sweep(player.id);
  sheet.close();
});

/** @param {number} id */
export async function openPlayer(id) {
  player = await ask("GET contest/players/{id}", { id });
  setText(renameBack, say("host.rename.back", { name: isolated(player.formerName) }));
  setText(find("sweep-help", HTMLElement), say("host.sweep.help", { n: player.joinedLater }));
  renameBack.hidden = player.formerName === "";
  restore.hidden = player.status === "playing";
  remove.hidden = player.status !== "playing";
  ban.hidden = player.status === "banned";
  sweepButton.hidden = player.status !== "playing" || player.joinedLater === 0;
  openSheet(player.name, player.runs.map(describe));
}

/** @param {{name?: string, generate?: boolean, language?: string}} change */
async function rename(change) {
  const { id, name } = player;
  await ask("PATCH contest/players/{id}", { id, ...change });
  sheet.close();
  announce(say("host.renamed", { name: isolated(name) }), () => ask("PATCH contest/players/{id}", { id, name }));
}

/** @param {Status} next @param {string} notice */
async function setStatus(next, notice) {
  const { id, status } = player;
  await ask("PATCH contest/players", { players: [id], status: next });
  sheet.close();
  announce(notice, () => ask("PATCH contest/players", { players: [id], status }));
}

/** @param {Player["runs"][number]} run */
function describe(run) {
  return {
    ...run,
    label: say("host.run", { number: run.round, time: minutesAndSeconds(Math.round(run.ticks / TICKS_A_SECOND)) }),
    note: run.struck ? say("host.run.struck") : run.counts ? say("host.run.counts") : "",
    async toggle() {
      await ask("PATCH contest/runs/{id}", { id: run.id, struck: !run.struck });
      await openPlayer(player.id);
    },
  };
}
