// The card about the host's key: taking it to a phone, taking it off this device, and replacing it.

import { say } from "../words.js";
import { Card } from "./card.jsx";
import { showCode } from "./code.jsx";
import { Button } from "./controls.jsx";
import { confirmed } from "./dialog.jsx";
import { endSession, offerKey } from "./session.js";

/**
 * @param {object} props
 * @param {boolean} props.localOnly No phone can reach the server.
 * @param {() => Promise<Response>} props.drawCode
 * @param {(links: string[]) => Promise<unknown>} props.lockPage
 * @param {() => Promise<{key: string}>} props.replaceKey
 */
export function KeyCard({ localOnly, drawCode, lockPage, replaceKey }) {
  async function hostFromPhone() {
    const [heading, help] = [say("host.phone"), say("host.phone.help")];
    if (await confirmed(heading, help, say("host.phone.show"))) await showCode({ heading, help, picture: await drawCode() });
  }

  async function lock() {
    if (!(await confirmed(say("host.key.forget"), say("host.key.forget.help"), say("host.key.forget")))) return;
    await endSession(lockPage);
    location.reload(); // the page holds what only the host may read
  }

  async function replace() {
    if (!(await confirmed(say("host.key.replace"), say("host.key.replace.help"), say("host.key.replace")))) return;
    const { key } = await replaceKey();
    offerKey(key);
    await showCode({ heading: say("host.key.new"), help: say("host.key.new.help"), link: `${location.origin}${location.pathname}#${key}` });
  }

  return (
    <Card heading={say("host.key.card")}>
      <div class="pair">
        {!localOnly && <Button id="phone" order={hostFromPhone}>{say("host.phone")}</Button>}
        <Button id="forget-key" order={lock}>{say("host.key.forget")}</Button>
        <Button id="replace-key" order={replace}>{say("host.key.replace")}</Button>
      </div>
    </Card>
  );
}
