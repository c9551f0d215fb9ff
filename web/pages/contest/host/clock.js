// The time that a stage has left, which the page counts down by itself between the server's answers.

import { useEffect, useMemo, useState } from "preact/hooks";
import { COUNTDOWN_MS } from "../../../types/constants.js";

/** @import { HostView } from "../../../types/contest.js" */

const CLOCK_MS = 100;
/** How long the end of a stage waits for the server's word. */
const OVERDUE_MS = 1_000;

/**
 * Returns when a stage begins and ends, in milliseconds from the server's answer. Some stages have no end.
 * @param {HostView["stage"]} stage @param {HostView["round"]} round
 */
export function spanOf(stage, round) {
  if (!round) return undefined;
  switch (stage) {
    case "countdown": return { from: round.startsInMs - COUNTDOWN_MS, to: round.startsInMs };
    case "flying": return { from: round.startsInMs, to: round.endsInMs };
    case "landing": return { from: round.endsInMs, to: round.closesInMs };
    case "finale": return { from: round.closesInMs, to: round.revealsInMs };
    default: return undefined;
  }
}

/**
 * Returns the present stage and its time. Phones start and stop on time through an outage, so this does too.
 * @param {HostView} view
 */
export function useClock(view) {
  const heardAt = useMemo(() => performance.now(), [view]);
  const sinceMs = performance.now() - heardAt;

  let { stage } = view;
  const isOverdue = () => sinceMs > (spanOf(stage, view.round)?.to ?? Infinity) + OVERDUE_MS;
  if (stage === "countdown" && isOverdue()) stage = "flying";
  if (stage === "flying" && isOverdue()) stage = "landing";
  const span = stage === "landing" && view.held ? undefined : spanOf(stage, view.round);

  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = span && setInterval(() => redraw(performance.now()), CLOCK_MS);
    return () => clearInterval(timer);
  }, [Boolean(span)]);

  return { stage, time: span && { leftMs: Math.max(span.to - sinceMs, 0), wholeMs: Math.max(span.to - span.from, 1) } };
}
