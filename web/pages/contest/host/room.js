// Who can get into the room, and how.

import { find } from "../../../src/dom.js";
import { offerAddress, showAddress } from "../../shared/hosting/address.js";
import { offerKey } from "../../shared/hosting/key.js";
import { announce, changeSetting, settled } from "../../shared/hosting/orders.js";
import { ask, request } from "../../shared/api.js";
import { say } from "../../shared/words.js";

/** @import { HostView } from "../../../types/contest.js" */

const locked = find("locked", HTMLInputElement);
const generated = find("generated", HTMLInputElement);

let wasLocked = false;

locked.addEventListener("change", () => changeSetting(() => ask("PATCH contest/settings", { locked: locked.checked })));
generated.addEventListener("change", () => {
  changeSetting(() => ask("PATCH contest/settings", { generatedNames: generated.checked, language: document.documentElement.lang }));
});

offerAddress({
  async setAddress(publicUrl) {
    await ask("PATCH contest/settings", { publicUrl });
    return (await ask("GET contest/host", { limit: 0 })).address;
  },
  drawHostCode: () => request("GET contest/host.svg", {}),
});

offerKey(() => ask("POST contest/key", {}));

/** @param {number} from The first player to remove. */
export async function sweep(from) {
  const before = wasLocked;
  const { removed } = await ask("POST contest/sweep", { from });
  announce(say("host.swept", { n: removed.length }), async () => {
    await ask("PATCH contest/players", { players: removed, status: "playing" });
    await ask("PATCH contest/settings", { locked: before });
  });
}

/** @param {HostView} state */
export function showRoom(state) {
  wasLocked = state.locked;
  if (settled()) [locked.checked, generated.checked] = [state.locked, state.generatedNames];
  showAddress(state, "api/v1/contest/join.svg");
}
