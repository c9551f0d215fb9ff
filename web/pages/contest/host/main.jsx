// The page from which a host runs a contest.

import { useState } from "preact/hooks";
import { KeyCard } from "../../shared/hosting/key.jsx";
import { EVERYBODY } from "../../shared/hosting/list.jsx";
import { HostPage, start } from "../../shared/hosting/page.jsx";
import { ask, request } from "../../shared/api.js";
import { say } from "../../shared/words.js";
import { spanOf } from "./clock.js";
import { OVERALL, Players } from "./players.jsx";
import { Results } from "./results.jsx";
import { Room } from "./room.jsx";
import { Round } from "./round.jsx";
import { Waiting } from "./waiting.jsx";

/** @import { HostView } from "../../../types/contest.js" */

const SOONEST_POLL_MS = 200;

/** @param {HostView} view */
const changeInMs = (view) => Math.max(spanOf(view.stage, view.round)?.to ?? Infinity, SOONEST_POLL_MS);

function ContestHost() {
  const [query, setQuery] = useState({ round: OVERALL, ...EVERYBODY });
  return (
    <HostPage query={query} startSession={() => ask("POST contest/host/session", {})} read={(fields) => ask("GET contest/host", fields)} changeInMs={changeInMs}>
      {(view) => (
        <>
          <p class="banner" role="alert">{!view.database && say("host.database_down")}</p>
          <main>
            <Round view={view} />
            <Waiting view={view} />
            <Players view={view} query={query} changeQuery={(change) => setQuery((before) => ({ ...before, ...change }))} />
            <div id="settings" class="column">
              <Room view={view} />
              <KeyCard
                localOnly={view.address.localOnly} drawCode={() => request("GET contest/host.svg", {})}
                lockPage={(links) => ask("POST contest/host/lock", { links })} replaceKey={() => ask("POST contest/key", {})}
              />
            </div>
            <Results view={view} />
          </main>
        </>
      )}
    </HostPage>
  );
}

start(<ContestHost />);
