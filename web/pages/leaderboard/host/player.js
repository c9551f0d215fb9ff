// The sheet in which the host deals with one player.

import { element, find, setText } from "../../../src/dom.js";
import { announce, confirmed, gives } from "../../shared/hosting/orders.js";
import { nameField, openSheet, sheet } from "../../shared/hosting/sheet.js";
import { ask } from "../../shared/api.js";
import { part } from "../../shared/rows.js";
import { isolated, say } from "../../shared/words.js";
import { give } from "./order.js";

/** @import { History, Order } from "../../../types/leaderboard.js" */

const times = new Intl.DateTimeFormat(document.documentElement.lang, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
const [restore, remove, ban, release, unrelease] = ["restore", "remove", "ban", "release", "unrelease"].map((id) => find(id, HTMLButtonElement));

const joinName = find("join-name", HTMLInputElement);

/** @type {History} */
let shown;

gives(find("rename", HTMLFormElement), () => deal({ do: "rename", name: nameField.value }, "host.renamed"));
gives(restore, () => deal({ do: shown.status === "banned" ? "unban" : "restore" }, "host.restored"));
gives(remove, () => deal({ do: "remove" }, "host.removed"));
gives(ban, () => deal({ do: "ban" }, "host.banned"));
gives(release, () => deal({ do: "release" }, "stand.released"));
gives(unrelease, () => deal({ do: "unrelease" }, "host.undone"));
gives(find("join-players", HTMLFormElement), async () => {
  const typed = joinName.value.trim().replace(/\s+/g, " ");
  const { rows } = await ask("GET host", { find: typed });
  const others = rows.filter((row) => row.player !== shown.player);
  const other = others.find((row) => row.name.toLowerCase() === typed.toLowerCase());
  if (!other) return setText(part(sheet, ".problem"), say("stand.join.nobody"));
  await give({ do: "join", player: shown.player, into: other.player }, say("stand.joined", { name: isolated(shown.name), other: isolated(other.name) }));
  sheet.close();
});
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

/** @param {History["joined"][number]} member */
function separateButton({ player, name }) {
  const button = element("button", {}, say("stand.separate", { name: isolated(name) }));
  gives(button, async () => {
    await give({ do: "separate", player }, say("stand.separated", { name: isolated(name) }));
    sheet.close();
  });
  return button;
}

/** @param {string} player */
export async function openPlayer(player) {
  shown = await ask("GET host/player", { player });
  const { name, status, owner, contact, contactAddedLater, canRestore, joined, runs } = shown;
  setText(find("contact", HTMLElement), contact);
  find("answer", HTMLElement).hidden = contact === "";
  find("added-later", HTMLElement).hidden = !contactAddedLater;
  restore.hidden = !canRestore && status !== "banned";
  joinName.value = "";
  find("joined", HTMLElement).replaceChildren(...joined.map(separateButton));
  remove.hidden = status !== "playing";
  ban.hidden = status === "banned";
  release.hidden = status === "banned" || owner === "none" || owner === "released";
  unrelease.hidden = owner !== "released";
  openSheet(name, runs.map(({ id, game, score, submitted, removed, struck, replay }) => ({
    id, score, replay, struck: removed, label: say("host.game." + game),
    note: removed ? say(struck ? "host.run.struck" : "host.status.removed") : times.format(new Date(submitted)),
    async toggle() {
      await ask("POST host/orders", { do: removed ? "restore" : "remove", run: id });
      await openPlayer(player);
    },
  })));
}
