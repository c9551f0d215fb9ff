// The card that says who can get into the room, and how.

import { useSetting } from "../../shared/hosting/controls.jsx";
import { JoinCard } from "../../shared/hosting/join.jsx";
import { ask } from "../../shared/api.js";
import { say } from "../../shared/words.js";

/** @param {{view: import("../../../types/contest.js").HostView}} props */
export function Room({ view }) {
  return (
    <JoinCard heading={say("host.room")} view={view} codePath="api/v1/contest/join.svg" setAddress={setAddress}>
      <Switch
        id="locked" label={say("host.lock")} help={say("host.lock.help")}
        saved={view.locked} save={(locked) => ask("PATCH contest/settings", { locked })}
      />
      <Switch
        id="generated" label={say("host.generated")} help={say("host.generated.help")}
        saved={view.generatedNames} save={(generatedNames) => ask("PATCH contest/settings", { generatedNames, language: document.documentElement.lang })}
      />
    </JoinCard>
  );
}

/** @param {string} publicUrl */
async function setAddress(publicUrl) {
  await ask("PATCH contest/settings", { publicUrl });
  return (await ask("GET contest/host", { limit: 0 })).address;
}

/** @param {{id: string, label: string, help: string, saved: boolean, save: (on: boolean) => Promise<unknown>}} props */
function Switch({ id, label, help, saved, save }) {
  const [on, turn] = useSetting(saved, save);
  return (
    <label class="switch">
      <span>{label} <small>{help}</small></span>
      <input id={id} type="checkbox" role="switch" checked={on} onChange={(event) => turn(event.currentTarget.checked)} />
    </label>
  );
}
