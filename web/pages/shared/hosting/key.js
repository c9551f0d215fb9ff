// Replacing the host's key, and taking it off a device that others will use.

import { find } from "../../../src/dom.js";
import { say } from "../words.js";
import { showCode } from "./address.js";
import { keep } from "./door.js";
import { confirmed, gives } from "./orders.js";

/** @param {() => Promise<{key: string, pass: string}>} replace */
export function offerKey(replace) {
  gives(find("replace-key", HTMLButtonElement), async () => {
    if (!(await confirmed(say("host.key.replace"), say("host.key.replace.help"), say("host.key.replace")))) return;
    const { key, pass } = await replace();
    keep(pass);
    await showCode(say("host.key.new"), say("host.key.new.help"), undefined, `${location.origin}${location.pathname}#${key}`);
  });
  gives(find("forget-key", HTMLButtonElement), async () => {
    if (!(await confirmed(say("host.key.forget"), say("host.key.forget.help"), say("host.key.forget")))) return;
    keep("");
    location.reload(); // the page holds what only the host may read
  });
}
