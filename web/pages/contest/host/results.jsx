// The card that downloads and deletes this contest and past ones, and begins the next.

import { Card } from "../../shared/hosting/card.jsx";
import { Button } from "../../shared/hosting/controls.jsx";
import { confirmed } from "../../shared/hosting/dialog.jsx";
import { Downloads } from "../../shared/hosting/downloads.jsx";
import { announce } from "../../shared/hosting/notice.jsx";
import { ask, request } from "../../shared/api.js";
import { isolated, say } from "../../shared/words.js";
import { despiteLateRuns } from "./waiting.jsx";

const dates = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });

/** @param {{view: import("../../../types/contest.js").HostView}} props */
export function Results({ view }) {
  const { contest, past, rounds, phase, stage, players, rows } = view;
  const used = rounds.length > 0 || players > 0 || rows.length > 0; // those who are removed have names too
  const betweenRounds = stage === "lobby" || (phase === "results" && stage !== "landing");
  if (!used && past.length === 0) return null;

  async function begin() {
    if (!(await despiteLateRuns(view, say("host.next")))) return;
    if (await confirmed(say("host.next.ask"), say("host.next.help"), say("host.next"))) await ask("POST contest/next", {});
  }

  return (
    <Card id="results" heading={say("host.results")}>
      <ul id="contests">
        {used && <Contest key={contest} number={contest} title={say("host.results.this")} hasResults={rounds.length > 0} canDelete={betweenRounds} />}
        {[...past].reverse().map(({ number, ended, winner, rounds }) => (
          <Contest
            key={number} number={number} title={say("host.results.past", { number, date: dates.format(new Date(ended)) })}
            winner={winner} hasResults={rounds > 0} canDelete={betweenRounds}
          />
        ))}
      </ul>
      {used && betweenRounds && <Button id="begin" order={begin}>{say("host.next")}</Button>}
    </Card>
  );
}

/** @param {{number: number, title: string, winner?: string, hasResults: boolean, canDelete: boolean}} props */
function Contest({ number, title, winner, hasResults, canDelete }) {
  async function erase() {
    if (!(await confirmed(say("host.delete.ask", { title }), say("host.delete.help"), say("host.delete")))) return;
    await ask("DELETE contest/contests/{id}", { id: number });
    announce(say("host.deleted"));
  }

  return (
    <li>
      <div class="heading">
        <span>{title}{winner && <small>{say("host.results.winner", { name: isolated(winner) })}</small>}</span>
        {canDelete && <Button class="link danger" order={erase}>{say("host.delete")}</Button>}
      </div>
      {hasResults && (
        <Downloads name={`contest-${number}`} fetchFile={(format, timeoutMs) => request("GET contest/export", { contest: number, format }, timeoutMs)} />
      )}
    </li>
  );
}
