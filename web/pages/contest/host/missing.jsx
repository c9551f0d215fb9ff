// After an outage: the players whose phones have not been heard from, and how long the finale waits for them.

import { Button } from "../../shared/hosting/controls.jsx";
import { ask } from "../../shared/api.js";
import { say } from "../../shared/words.js";

/** @import { HostView } from "../../../types/contest.js" */

const MOST_NAMED = 30;

/** Reports whether the finale is waiting for phones or for the host. @param {HostView} view */
const finaleWaits = ({ stage, held, missing }) => stage === "landing" && (held || missing.length > 0);

/** @param {boolean} held */
const hold = (held) => ask("POST contest/rounds/hold", { held });

/** @param {{view: HostView}} props */
export function Missing({ view }) {
  const { missing, held } = view;
  if (missing.length === 0 && !finaleWaits(view)) return null;
  return (
    <div id="missing">
      {/* The buttons come first, so that the shrinking list does not move them under a finger. */}
      {finaleWaits(view) && (
        <div class="pair">
          {!held && <Button id="hold" class="primary" order={() => hold(true)}>{say("host.hold")}</Button>}
          <Button id="release" class={missing.length === 0 ? "primary" : undefined} order={() => hold(false)}>{say("host.hold.release")}</Button>
        </div>
      )}
      <p role="status">{missing.length > 0 ? say("host.missing", { count: missing.length }) : say("host.missing.none")}</p>
      {missing.length > 0 && (
        <ul>
          {missing.slice(0, MOST_NAMED).map(({ id, name }) => <li key={id}><bdi>{name}</bdi></li>)}
          {missing.length > MOST_NAMED && <li>+{missing.length - MOST_NAMED}</li>}
        </ul>
      )}
      {missing.length > 0 && <p class="help">{say("host.missing.help")}</p>}
    </div>
  );
}
