// Opening the kiosk, here or on another device, and revoking its key.

import { find } from "../../../src/dom.js";
import { showCode } from "../../shared/hosting/address.js";
import { announce, confirmed, gives } from "../../shared/hosting/orders.js";
import { ask, request } from "../../shared/api.js";
import { say } from "../../shared/words.js";

const code = find("kiosk-code", HTMLButtonElement);
let elsewhere = "";

gives(code, async () => showCode(say("stand.kiosk"), say("stand.kiosk.code.help"), await request("GET host/kiosk.svg", {}), elsewhere));
gives(find("revoke", HTMLButtonElement), async () => {
  if (!(await confirmed(say("stand.kiosk"), say("stand.kiosk.revoke.help"), say("stand.kiosk.revoke")))) return;
  await ask("POST host/kiosk-key", {});
  announce(say("stand.kiosk.revoked"));
});

/** @param {import("../../../types/leaderboard.js").Host} view */
export function showKiosk({ kioskKey, kioskUrl, address }) {
  // The address of this page is known to work on this device, whatever becomes of the network's.
  find("kiosk", HTMLAnchorElement).href = `kiosk${location.search}#${kioskKey}`;
  elsewhere = kioskUrl;
  code.hidden = address.localOnly;
}
