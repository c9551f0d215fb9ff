// What waits for the host's decision: late runs, and players who ask for their names back.

import { element, find, setText } from "../../../src/dom.js";
import { announce, confirmed, gives } from "../../shared/hosting/orders.js";
import { ask } from "../../shared/api.js";
import { isolated, minutesAndSeconds, say } from "../../shared/words.js";

/** @import { Claim, HostView, LateRun } from "../../../types/contest.js" */

const MOST_LISTED = 20;

const card = find("waiting", HTMLElement);
const pointer = find("to-waiting", HTMLButtonElement);
const countAll = find("count-all", HTMLButtonElement);
const allowAll = find("allow-all", HTMLButtonElement);
const refuseAll = find("refuse-all", HTMLButtonElement);

/** @type {LateRun[]} */
let lateRuns = [];
/** @type {Claim[]} */
let claims = [];
let inView = true;

// The card lies below the buttons that start a round, so that it never moves them under a finger.
new IntersectionObserver((changes) => {
  inView = changes[changes.length - 1].isIntersecting;
  pointer.hidden = inView || Boolean(card.hidden);
}, { rootMargin: "0px 0px -25%" }).observe(card);
pointer.addEventListener("click", () => {
  card.scrollIntoView();
  card.focus();
});

/** Those that may be an impostor's are left for the host to decide one by one. */
const undoubted = () => claims.filter((claim) => !claim.contested && !claim.inUse);

/** @param {Claim[]} chosen @param {boolean} allowed */
const answer = (chosen, allowed) => ask("PATCH contest/claims", { claims: chosen.map((claim) => claim.id), allowed });

/** @param {number[]} ids Of late runs. @param {boolean} struck */
async function decide(ids, struck) {
  for (const id of ids) await ask("PATCH contest/runs/{id}", { id, struck });
}

/** @param {number[]} ids @param {string} notice */
async function countLate(ids, notice) {
  await decide(ids, false);
  announce(notice, () => decide(ids, true));
}

/** Asks before the standings are put to use while a late run could still change them. @param {string} deed */
export const despiteLateRuns = async (deed) => lateRuns.length === 0 || confirmed(say("host.late.ask"), say("host.late.ask.help"), deed);

// When the room's Wi-Fi or its tunnel fails at the buzzer, everyone is late.
gives(countAll, () => countLate(lateRuns.map((run) => run.id), say("host.late.counted_all")));
gives(allowAll, () => answer(undoubted(), true));
gives(refuseAll, () => answer(claims, false));

/** @param {HostView} state */
export function showWaiting(state) {
  [lateRuns, claims] = [state.late, state.claims];
  showItems("late", lateRuns, lateItem);
  showItems("claims", claims, claimItem);
  const count = lateRuns.length + claims.length;
  [card.hidden, pointer.hidden] = [count === 0, count === 0 || inView];
  setText(pointer, say("host.waiting", { count }));
  countAll.hidden = lateRuns.length < 2;
  setText(countAll, say("host.late.count_all", { count: lateRuns.length }));
  allowAll.hidden = claims.length < 2 || undoubted().length === 0;
  refuseAll.hidden = claims.length < 2;
  setText(allowAll, undoubted().length === claims.length ? say("host.claims.allow_all") : say("host.claims.allow_plain", { count: undoubted().length }));
}

/**
 * Keeps each item that has not changed, and so the focus and a press that is under way.
 * @template Item
 * @param {string} id @param {Item[]} items @param {(item: Item) => HTMLElement} create
 */
function showItems(id, items, create) {
  const section = find(id, HTMLElement);
  const list = find(id + "-list", HTMLElement);
  const wanted = new Map(items.slice(0, MOST_LISTED).map((item) => [JSON.stringify(item), item]));
  section.hidden = items.length === 0;
  for (const shown of [...list.children]) if (!wanted.has(shown.getAttribute("data-item") ?? "")) shown.remove();
  [...wanted].forEach(([key, item], i) => {
    if (list.children[i]?.getAttribute("data-item") === key) return;
    const made = create(item);
    made.dataset.item = key;
    list.insertBefore(made, list.children[i] ?? null);
  });
}

/** @param {string} label @param {string} kind @param {() => Promise<unknown>} order */
function button(label, kind, order) {
  const made = element("button", { class: kind }, label);
  gives(made, order);
  return made;
}

/** @param {LateRun} run */
function lateItem({ id, name, round, score, best, lateMs, replay }) {
  const who = { name: isolated(name) };
  const gain = score > best ? say("host.late.run", { ...who, score, best }) : say("host.late.run.longer", { ...who, score });
  return element("li", {},
    element("span", {}, gain,
      element("small", {}, say("host.late.when", { number: round, time: minutesAndSeconds(Math.ceil(lateMs / 1000)) }))),
    element("a", { href: `watch#r=${replay}&n=${encodeURIComponent(name)}`, target: "_blank" }, say("host.run.watch")),
    button(say("host.run.strike"), "", () => decide([id], true)),
    button(say("host.late.count"), "primary", () => countLate([id], say("host.late.counted", who))));
}

/** @param {Claim} claim */
function claimItem(claim) {
  const doubt = claim.inUse ? say("host.claim.in_use") : claim.contested ? say("host.claim.contested") : "";
  return element("li", {},
    element("span", {}, say("host.claim", { name: isolated(claim.name), number: claim.id }), element("small", { class: "problem" }, doubt)),
    button(say("host.claim.refuse"), "", () => answer([claim], false)),
    button(say("host.claim.allow"), doubt ? "danger" : "primary", () => answer([claim], true)));
}
