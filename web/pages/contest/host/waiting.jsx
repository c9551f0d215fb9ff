// What waits for the host's decision: late runs, and players who ask for their names back.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, useKeptFocus } from "../../shared/hosting/controls.jsx";
import { confirmed } from "../../shared/hosting/dialog.jsx";
import { Watch } from "../../shared/hosting/player.jsx";
import { ask } from "../../shared/api.js";
import { isolated, minutesAndSeconds, say } from "../../shared/words.js";
import { report } from "./order.js";

/** @import { Claim, HostView, LateRun } from "../../../types/contest.js" */

const MOST_LISTED = 20;

/**
 * Asks before the standings are put to use while a late run could still change them.
 * @param {HostView} view @param {string} deed
 */
export const despiteLateRuns = async ({ late }, deed) => late.length === 0 || confirmed(say("host.late.ask"), say("host.late.ask.help"), deed);

/**
 * The card lies below the buttons that start a round, so that it never moves them under a finger.
 * While it is out of sight, a button at the top of the window leads to it.
 * @param {{view: HostView}} props
 */
export function Waiting({ view: { late, claims } }) {
  const card = useRef(/** @type {HTMLDivElement | null} */ (null));
  useKeptFocus(card, card);
  const [inSight, setInSight] = useState(true);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((changes) => setInSight(changes[changes.length - 1].isIntersecting), { rootMargin: "0px 0px -25%" });
    if (card.current) observer.observe(card.current);
    return () => observer.disconnect();
  }, []);

  function goToCard() {
    card.current?.scrollIntoView();
    card.current?.focus();
  }

  const count = late.length + claims.length;
  return (
    <>
      {count > 0 && !inSight && <button id="to-waiting" onClick={goToCard}>{say("host.waiting", { count })}</button>}
      <div id="waiting" class="card" ref={card} tabindex={-1} hidden={count === 0}>
        {late.length > 0 && <LateRuns runs={late} />}
        {claims.length > 0 && <Claims claims={claims} />}
      </div>
    </>
  );
}

/** @param {LateRun[]} runs @param {boolean} struck @param {string} done */
const decide = async (runs, struck, done) => report(await ask("PATCH contest/runs", { runs: runs.map((run) => run.id), struck }), done);

/** @param {{runs: LateRun[]}} props */
function LateRuns({ runs }) {
  return (
    <section id="late" aria-labelledby="late-heading">
      <h2 id="late-heading">{say("host.late")}</h2>
      <p class="help">{say("host.late.help")}</p>
      {/* When the room's Wi-Fi or its tunnel fails at the buzzer, everyone is late. */}
      {runs.length > 1 && (
        <div class="choices">
          <Button id="count-all" class="primary" order={() => decide(runs, false, say("host.late.counted_all"))}>
            {say("host.late.count_all", { count: runs.length })}
          </Button>
        </div>
      )}
      <ul id="late-list" aria-live="polite">{runs.slice(0, MOST_LISTED).map((run) => <LateItem key={run.id} run={run} />)}</ul>
    </section>
  );
}

/** @param {{run: LateRun}} props */
function LateItem({ run }) {
  const { round, score, best, lateMs, replay } = run;
  const name = isolated(run.name);
  return (
    <li>
      <span>
        {score > best ? say("host.late.run", { name, score, best }) : say("host.late.run.longer", { name, score })}
        <small>{say("host.late.when", { number: round, time: minutesAndSeconds(Math.ceil(lateMs / 1000)) })}</small>
      </span>
      <Watch replay={replay} name={run.name} />
      <Button order={() => decide([run], true, say("host.run.struck"))}>{say("host.run.strike")}</Button>
      <Button class="primary" order={() => decide([run], false, say("host.late.counted", { name }))}>{say("host.late.count")}</Button>
    </li>
  );
}

/** @param {Claim[]} claims @param {boolean} allowed */
const answer = (claims, allowed) => ask("PATCH contest/claims", { claims: claims.map((claim) => claim.id), allowed });

/** Returns why a claim may be an impostor's, or "". @param {Claim} claim */
function doubtAbout({ inUse, contested }) {
  if (inUse) return say("host.claim.in_use");
  return contested ? say("host.claim.contested") : "";
}

/** @param {{claims: Claim[]}} props */
function Claims({ claims }) {
  const undoubted = claims.filter((claim) => !doubtAbout(claim)); // the host decides the others one by one
  return (
    <section id="claims" aria-labelledby="claims-heading">
      <h2 id="claims-heading">{say("host.claims")}</h2>
      <p class="help">{say("host.claims.help")}</p>
      {claims.length > 1 && (
        <div class="choices">
          <Button id="refuse-all" order={() => answer(claims, false)}>{say("host.claims.refuse_all")}</Button>
          {undoubted.length > 0 && (
            <Button id="allow-all" class="primary" order={() => answer(undoubted, true)}>
              {undoubted.length === claims.length ? say("host.claims.allow_all") : say("host.claims.allow_plain", { count: undoubted.length })}
            </Button>
          )}
        </div>
      )}
      <ul id="claims-list" aria-live="polite">
        {claims.slice(0, MOST_LISTED).map((claim) => (
          <li key={claim.id}>
            <span>{say("host.claim", { name: isolated(claim.name), number: claim.id })}<small class="problem">{doubtAbout(claim)}</small></span>
            <Button order={() => answer([claim], false)}>{say("host.claim.refuse")}</Button>
            <Button class={doubtAbout(claim) ? "danger" : "primary"} order={() => answer([claim], true)}>{say("host.claim.allow")}</Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
