// Keeps the page's controls in step with the app's description of them (internal/game/ui).

import { find } from "./dom.js";
import { guardDoubleTaps } from "./doubletap.js";
import { wearLook } from "./look.js";
import { pictureRatio } from "./surface.js";
import { createWidgets } from "./widgets.js";
import { watchZoom } from "./zoom.js";

/** @import { Control, Screen } from "./bridge.js" */

/**
 * @typedef {object} Widget
 * @property {HTMLElement} node
 * @property {HTMLElement} [slot] Where the control's children go.
 * @property {HTMLElement} [lines] Where those that are texts go, if not with the rest.
 * @property {(control: Control) => void} [update]
 * @property {Map<string, Widget>} [children]
 */

/**
 * @param {import("./module.js").Module} module
 * @param {HTMLCanvasElement} canvas
 */
export function createControls(module, canvas) {
  const layer = find("controls", HTMLElement);
  /** @type {Widget} */
  const root = { node: layer, slot: layer };
  const widgets = createWidgets(module);
  /** @type {HTMLInputElement | null} */
  let slider = null;
  let shownPosition = -1;
  let inFlight = false;
  let revealed = "";

  const updateZoom = watchZoom(canvas);
  guardDoubleTaps(layer);

  // After a control has been used, the next press is for the game. Only a replay's controls are used
  // again and again, so there a keyboard or a gamepad keeps its place.
  layer.addEventListener("click", ({ target, detail }) => {
    const keepsFocus = target === slider || (detail === 0 && target instanceof Element && target.closest(".transport"));
    if (!keepsFocus && !layer.querySelector("dialog")) canvas.focus({ preventScroll: true });
  });

  /**
   * Widgets that stay are neither remade nor moved, so they keep their focus and what was typed.
   * @param {Widget} parent
   * @param {Control[]} controls
   */
  function patch(parent, controls) {
    const { slot, children: before } = parent;
    if (!slot) return;
    const keys = controls.map(keyOf);
    before?.forEach((widget, key) => keys.includes(key) || widget.node.remove());
    parent.children = new Map();
    const filled = new Map();
    for (const [index, control] of controls.entries()) {
      const widget = before?.get(keys[index]) ?? widgets[control.kind](control);
      widget.node.classList.add(control.kind);
      if (control.id) widget.node.dataset.id = control.id;
      widget.update?.(control);
      patch(widget, control.children);
      const box = (control.kind === "text" && parent.lines) || slot, place = filled.get(box) ?? 0;
      if (box.children[place] !== widget.node) box.insertBefore(widget.node, box.children[place] ?? null);
      filled.set(box, place + 1);
      parent.children.set(keys[index], widget);
    }
  }

  /** @param {boolean} hadFocus */
  function placeFocus(hadFocus) {
    const dialog = layer.querySelector("dialog");
    if (dialog && !dialog.open) {
      dialog.showModal();
      focusFirst(dialog, ".main, .tabs [aria-pressed=true], input, textarea");
    } else if (hadFocus && !layer.contains(document.activeElement)) {
      if (dialog) focusFirst(dialog, dialog.dataset.role === "guarded" && dialog.querySelector("input") ? "input" : "button");
      else canvas.focus({ preventScroll: true });
    }
    const ownRow = dialog?.querySelector(".sheet:focus .row[aria-current=true]");
    if (ownRow instanceof HTMLElement) ownRow.focus();
  }

  /** A dialog's problem may lie below the fold, where nothing would seem to have happened. */
  function revealProblem() {
    const problem = layer.querySelector("dialog .text[role=alert]");
    if (problem?.textContent !== revealed) problem?.scrollIntoView({ block: "nearest" });
    revealed = problem?.textContent ?? "";
  }
  layer.addEventListener("submit", () => (revealed = "")); // the same mistake again is news too

  return {
    inFlight: () => inFlight,

    /** @param {Screen} screen */
    show(screen) {
      wearLook(screen);
      const tookOff = screen.inFlight && !inFlight;
      inFlight = screen.inFlight;
      const hadFocus = layer.contains(document.activeElement);
      patch(root, screen.root.children);
      const actions = layer.querySelector(".actions");
      if (actions instanceof HTMLElement) placeActions(actions, screen.actionsTop / pictureRatio);
      placeFocus(hadFocus);
      if (hadFocus && tookOff) canvas.focus({ preventScroll: true });
      updateZoom();
      revealProblem();
      slider = layer.querySelector("input.slider");
      shownPosition = -1;
    },

    /** @param {number} position */
    slide(position) {
      if (slider && position !== shownPosition) slider.valueAsNumber = shownPosition = position;
    },
  };
}

/**
 * @param {HTMLElement} actions
 * @param {number} top
 */
function placeActions(actions, top) {
  actions.style.setProperty("--top", `${top}px`);
  const lines = new Set([...actions.querySelectorAll("button")].map((button) => button.offsetTop));
  actions.classList.toggle("wrapped", lines.size > 1);
}

/**
 * A ranking's only field is for renaming, which a flap's key must not do. Its sheet has the focus until
 * the player's own row arrives.
 * @param {HTMLDialogElement} dialog
 * @param {string} selector
 */
function focusFirst(dialog, selector) {
  const first = dialog.querySelector(dialog.dataset.role === "awaited" ? ".sheet" : selector);
  if (first instanceof HTMLElement) first.focus({ preventScroll: selector === "button" });
}

/**
 * @param {Control} control
 * @param {number} index
 */
function keyOf({ kind, id, value }, index) {
  if (kind === "dialog") return kind + value;
  const isPart = ["toolbar", "actions", "transport", "standings", "notices", "status"].includes(kind);
  return `${kind} ${id || (isPart ? "" : index)}`;
}
