// The card that opens the kiosk, here or on another device, and revokes its key.

import { useState } from "preact/hooks";
import { Card } from "../../shared/hosting/card.jsx";
import { showCode } from "../../shared/hosting/code.jsx";
import { Button } from "../../shared/hosting/controls.jsx";
import { confirmed } from "../../shared/hosting/dialog.jsx";
import { announce } from "../../shared/hosting/notice.jsx";
import { ask, request } from "../../shared/api.js";
import { say } from "../../shared/words.js";
import { LaunchDialog } from "./launch.jsx";

/** @param {{view: import("../../../types/leaderboard.js").Host}} props */
export function Kiosk({ view: { kioskKey, kioskUrl, address } }) {
  // The address of this page is known to work on this device, whatever becomes of the network's.
  const here = new URL(`kiosk${location.search}#${kioskKey}`, location.href);
  const [launching, setLaunching] = useState(false);

  async function openElsewhere() {
    await showCode({ heading: say("stand.kiosk"), help: say("stand.kiosk.code.help"), picture: await request("GET host/kiosk.svg", {}), link: kioskUrl });
  }

  return (
    <Card heading={say("stand.kiosk")}>
      <p class="help">{say("stand.kiosk.help")}</p>
      <a id="kiosk" class="button primary" href={here.href} target="_blank">{say("stand.kiosk.open")}</a>
      <button id="kiosk-window" onClick={() => setLaunching(true)}>{say("stand.kiosk.window")}</button>
      <div class="pair">
        {!address.localOnly && <Button id="kiosk-code" order={openElsewhere}>{say("stand.kiosk.code")}</Button>}
        <Button id="revoke" class="danger" order={revoke}>{say("stand.kiosk.revoke")}</Button>
      </div>
      {launching && <LaunchDialog url={here} close={() => setLaunching(false)} />}
    </Card>
  );
}

async function revoke() {
  if (!(await confirmed(say("stand.kiosk"), say("stand.kiosk.revoke.help"), say("stand.kiosk.revoke")))) return;
  await ask("POST host/kiosk-key", {});
  announce(say("stand.kiosk.revoked"));
}
