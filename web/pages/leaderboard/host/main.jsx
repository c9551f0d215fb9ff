// The page from which a host keeps a leaderboard, as at a stand.

import { useState } from "preact/hooks";
import { Card } from "../../shared/hosting/card.jsx";
import { Downloads } from "../../shared/hosting/downloads.jsx";
import { JoinCard } from "../../shared/hosting/join.jsx";
import { KeyCard } from "../../shared/hosting/key.jsx";
import { EVERYBODY } from "../../shared/hosting/list.jsx";
import { HostPage, start } from "../../shared/hosting/page.jsx";
import { withStand } from "../../shared/address.js";
import { ask, request } from "../../shared/api.js";
import { say } from "../../shared/words.js";
import { Kiosk } from "./kiosk.jsx";
import { Players } from "./players.jsx";
import { Question } from "./question.jsx";
import { Clear, Show } from "./setup.jsx";

/** @param {string} publicUrl */
async function setAddress(publicUrl) {
  await ask("PATCH host/settings", { publicUrl });
  return (await ask("GET host", { limit: 1 })).address;
}

function LeaderboardHost() {
  const [query, setQuery] = useState(/** @type {import("./players.jsx").Query} */ (EVERYBODY));
  return (
    <HostPage query={query} startSession={() => ask("POST host/session", {})} read={(fields) => ask("GET host", fields)}>
      {(view) => (
        <main>
          <div class="column">
            <Show view={view} />
            <Kiosk view={view} />
            <Card heading={say("host.results")}>
              <Downloads name={`leaderboard-${view.today}`} fetchFile={(format, timeoutMs) => request("GET host/export", { format }, timeoutMs)} />
            </Card>
            <Clear view={view} />
          </div>
          <Players view={view} query={query} changeQuery={(change) => setQuery((before) => ({ ...before, ...change }))} />
          <div class="column">
            <JoinCard heading={say("stand.phones")} view={view} codePath="board/join.svg" inCode={withStand(view)} setAddress={setAddress} />
            <Question view={view} />
            <KeyCard
              localOnly={view.address.localOnly} drawCode={() => request("GET host/host.svg", {})}
              lockPage={(links) => ask("POST host/lock", { links })} replaceKey={() => ask("POST host/key", {})}
            />
          </div>
        </main>
      )}
    </HostPage>
  );
}

start(<LeaderboardHost />);
