// What a leaderboard's host can do to one player.

import { Button, Entry } from "../../shared/hosting/controls.jsx";
import { confirmed } from "../../shared/hosting/dialog.jsx";
import { announce } from "../../shared/hosting/notice.jsx";
import { Deed, PlayerSheet } from "../../shared/hosting/player.jsx";
import { ask, Refusal } from "../../shared/api.js";
import { isolated, say } from "../../shared/words.js";
import { give } from "./order.js";

/** @import { History, Order } from "../../../types/leaderboard.js" */

const times = new Intl.DateTimeFormat(document.documentElement.lang, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

/** @param {{history: History, show: (history: History | undefined) => void}} props Showing nobody closes the sheet. */
export function Sheet({ history, show }) {
  const { player, status, owner, contact, contactAddedLater, canRestore, joined } = history;
  const name = isolated(history.name);
  const close = () => show(undefined);

  /** Gives an order, about this player unless it names another. @param {Order} order @param {string} done */
  const deal = (order, done) => give({ player, ...order }, done).then(close);

  /** @param {string} typed The name of the player to join this one to. */
  async function join(typed) {
    const wanted = typed.trim().replace(/\s+/g, " ");
    const { rows } = await ask("GET host", { find: wanted });
    const other = rows.find((row) => row.player !== player && row.name.toLowerCase() === wanted.toLowerCase());
    if (!other) throw new Refusal({ code: "", error: say("stand.join.nobody") });
    await deal({ do: "join", into: other.player }, say("stand.joined", { name, other: isolated(other.name) }));
  }

  async function erase() {
    if (!(await confirmed(history.name, say("stand.erase.help"), say("stand.erase")))) return;
    await ask("DELETE host/contacts", { player });
    close();
    announce(say("stand.erased"));
  }

  const runs = history.runs.map(({ id, game, score, submitted, removed, struck, replay }) => ({
    id, score, replay, struck: removed, label: say("host.game." + game),
    note: removed ? say(struck ? "host.run.struck" : "host.status.removed") : times.format(new Date(submitted)),
    async toggle() {
      await ask("POST host/orders", { do: removed ? "restore" : "remove", run: id });
      show(await ask("GET host/player", { player }));
    },
  }));

  const banned = status === "banned";
  return (
    <PlayerSheet name={history.name} rename={(typed) => deal({ do: "rename", name: typed }, say("host.renamed", { name }))} runs={runs} close={close}>
      {contact && (
        <div id="answer" class="heading">
          <p>
            <small>{say("stand.answer")}</small> <b dir="auto">{contact}</b>
            {contactAddedLater && <small class="problem">{say("stand.answer.later")}</small>}
          </p>
          <Button id="erase" class="danger" order={erase}>{say("stand.erase")}</Button>
        </div>
      )}
      {(canRestore || banned) && (
        <Deed id="restore" class="primary" help={say("host.restore.help")} order={() => deal({ do: banned ? "unban" : "restore" }, say("host.restored", { name }))}>
          {say("host.restore")}
        </Deed>
      )}
      {status === "playing" && (
        <Deed id="remove" help={say("stand.remove.help")} order={() => deal({ do: "remove" }, say("host.removed", { name }))}>{say("host.remove")}</Deed>
      )}
      {!banned && (
        <Deed id="ban" class="danger" help={say("stand.ban.help")} order={() => deal({ do: "ban" }, say("host.banned", { name }))}>{say("host.ban")}</Deed>
      )}
      {!banned && (owner === "phone" || owner === "kiosk") && (
        <Deed id="release" help={say("stand.release.help")} order={() => deal({ do: "release" }, say("stand.released", { name }))}>{say("stand.release")}</Deed>
      )}
      {owner === "released" && (
        <Deed id="unrelease" help={say("stand.release.waiting")} order={() => deal({ do: "unrelease" }, say("host.undone"))}>{say("host.undo")}</Deed>
      )}
      <Entry id="join-name" label={say("stand.join.label")} button={say("stand.join")} help={say("stand.join.help")} field={{ required: true }} send={join} />
      {joined.length > 0 && (
        <div id="joined" class="pair">
          {joined.map((member) => (
            <Button key={member.player} order={() => deal({ do: "separate", player: member.player }, say("stand.separated", { name: isolated(member.name) }))}>
              {say("stand.separate", { name: isolated(member.name) })}
            </Button>
          ))}
        </div>
      )}
    </PlayerSheet>
  );
}
