// The sheet in which the host deals with one player.

import { find, setText } from "../../../src/dom.js";
import { announce, confirmed, gives } from "../../shared/hosting/orders.js";
import { nameField, openSheet, sheet } from "../../shared/hosting/sheet.js";
import { ask } from "../../shared/api.js";
import { isolated, say } from "../../shared/words.js";
import { give } from "./order.js";

/** @import { History, Order } from "../../../types/leaderboard.js" */

const times = new Intl.DateTimeFormat(document.documentElement.lang, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
const [restore, remove, ban, release, unrelease] = ["restore", "remove", "ban", "release", "unrelease"].map((id) => find(id, HTMLButtonElement));

/** @type {History} */
let shown;

gives(find("rename", HTMLFormElement), () => deal({ do: "rename", name: nameField.value }, "host.renamed"));
gives(restore, () => deal({ do: shown.status === "banned" ? "unban" : "restore" }, "host.restored"));
gives(remove, () => deal({ do: "remove" }, "host.removed"));
gives(ban, () => deal({ do: "ban" }, "host.banned"));
gives(release, () => deal({ do: "release" }, "stand.released"));
gives(unrelease, () => deal({ do: "unrelease" }, "host.undone"));
gives(find("erase", HTMLButtonElement), async () => {
  if (!(await confirmed(shown.name, say("stand.erase.help"), say("stand.erase")))) return;
  await ask("DELETE host/contacts", { player: shown.player });
  sheet.close();
  announce(say("stand.erased"));
});

/** @param {Order} order @param {string} done The key of what to say afterwards. */
async function deal(order, done) {
  await give({ ...order, player: shown.player }, say(done, { name: isolated(shown.name) }));
  sheet.close();
}

/** @param {string} player */
export async function openPlayer(player) {
  shown = await ask("GET host/player", { player });
  const { name, status, owner, contact, contactAddedLater, runs } = shown;
  setText(find("contact", HTMLElement), contact);
  find("answer", HTMLElement).hidden = contact === "";
  find("added-later", HTMLElement).hidden = !contactAddedLater;
  restore.hidden = status !== "removed" && status !== "banned";
  remove.hidden = status !== "playing";
  ban.hidden = status === "banned";
  release.hidden = status === "banned" || owner === "none" || owner === "released";
  unrelease.hidden = owner !== "released";
  openSheet(name, runs.map(({ id, game, score, submitted, removed, replay }) => ({
    id, score, replay, struck: removed, label: say("host.game." + game),
    note: removed ? say("host.run.struck") : times.format(new Date(submitted)),
    async toggle() {
      await ask("POST host/orders", { do: removed ? "restore" : "remove", run: id });
      await openPlayer(player);
    },
  })));
}
