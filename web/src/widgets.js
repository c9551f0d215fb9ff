// The DOM element for each kind of control in internal/game/ui.

import { CLOSE_ID, SLIDER_MAX } from "./bridge.js";
import { element, setText } from "./dom.js";
import { icon } from "./icons.js";
import { countName } from "./namecount.js";
import { createPosters } from "./posters.js";

/** @import { Control, Kind } from "./bridge.js" */
/** @import { Widget } from "./controls.js" */

/** What fits across a chart on the narrowest phone. With fewer bars than the second, they get no wider. */
const CHART_CHARACTERS = 44, CHART_ROOMY_BARS = 9;

/**
 * @param {import("./module.js").Module} module
 * @returns {Record<Kind, (control: Control) => Widget>}
 */
export function createWidgets(module) {
  const poster = createPosters(module);

  /** @type {(id: string, value?: string) => void} */
  const activate = (id, value = "") => module.send("activate", id, value);

  /** @param {Control} control */
  function button({ id }) {
    const node = element("button", { type: "button" });
    node.addEventListener("click", () => activate(id));
    return node;
  }

  return {
    toolbar: () => container({}),
    actions,
    transport: named,
    notices: () => container({ role: "alert" }),
    tabs: named,
    status: () => labelled(element("p", { role: "status", "aria-live": "polite" })),
    heading: () => labelled(element("h3")),
    group,
    standings: group,
    figure,
    row,
    chart,
    copy,

    text() {
      const node = element("p", { dir: "auto" });
      return labelled(node, ({ role }) => {
        if (role === "problem") node.setAttribute("role", "alert");
        else node.removeAttribute("role");
        node.classList.toggle("main", role === "main");
        node.classList.toggle("aside", role === "aside");
      });
    },

    dialog({ role }) {
      const title = element("h2", { id: "dialog-title" });
      const slot = element("div", { class: "contents", "aria-live": role === "awaited" ? "polite" : "off" });
      const node = element("dialog", { "aria-labelledby": title.id }, element("div", { class: "sheet", tabindex: "-1" }, title, slot));
      node.addEventListener("close", () => node.isConnected && activate(CLOSE_ID));
      let guarded = false;
      let downOnBackdrop = false; // a selection that is dragged out of the sheet also ends in a click there
      node.addEventListener("pointerdown", (event) => (downOnBackdrop = event.target === node));
      node.addEventListener("click", (event) => {
        const typed = [...node.querySelectorAll("input")].some((input) => input.value !== input.defaultValue);
        if (downOnBackdrop && event.target === node && !guarded && !typed) activate(CLOSE_ID);
      });
      return {
        node,
        slot,
        update(control) {
          setText(title, control.label);
          guarded = control.role === "guarded";
          node.dataset.role = control.role;
        },
      };
    },

    button(control) {
      const node = button(control);
      return labelled(node, ({ role }) => node.classList.toggle("main", role === "main"));
    },

    icon(control) {
      const node = button(control);
      return {
        node,
        update({ label, value }) {
          if (node.title === label) return;
          node.setAttribute("aria-label", (node.title = label));
          node.replaceChildren(icon(value));
        },
      };
    },

    option(control) {
      const node = button(control);
      const [name, note] = [element("span"), element("small")];
      node.append(control.value && poster(control.value), name, note);
      return {
        node,
        update({ label, role, children }) {
          setText(name, label);
          setText(note, children[0]?.label ?? "");
          node.setAttribute("aria-pressed", String(role === "chosen"));
        },
      };
    },

    postcard() {
      const [picture, caption] = [element("div"), element("figcaption")];
      return {
        node: element("figure", {}, picture, caption),
        update({ label, value }) {
          picture.replaceChildren(value && poster(value));
          setText(caption, label);
        },
      };
    },

    select({ children }) {
      const caption = element("span");
      const list = element("select", {}, ...children.map(({ id, label }) => element("option", { value: id }, label)));
      list.addEventListener("change", () => activate(list.value));
      return {
        node: element("label", {}, caption, list),
        update(control) {
          setText(caption, control.label);
          list.selectedIndex = control.children.findIndex(({ role }) => role === "chosen");
        },
      };
    },

    field({ id, value, role, children }) {
      const caption = element("span");
      const input = element("input", { value, dir: "auto", autocomplete: "off", autocorrect: "off", spellcheck: "false", enterkeyhint: "go" });
      const node = element("form", {}, element("label", {}, caption, input), element("button", { class: "button" }, children[0].label));
      if (role === "naming") node.append(countName(input));
      node.addEventListener("submit", (event) => {
        event.preventDefault();
        activate(id, input.value);
      });
      return {
        node,
        update(control) {
          setText(caption, control.label);
          input.defaultValue = control.value; // it shows unless the player has typed
        },
      };
    },

    slider({ id, label }) {
      const node = element("input", { type: "range", max: String(SLIDER_MAX), step: "any", "aria-label": label });
      node.addEventListener("input", () => activate(id, node.valueAsNumber.toFixed()));
      node.addEventListener("pointerdown", () => {
        module.send("hold", id, true);
        const held = new AbortController();
        held.signal.onabort = () => module.send("hold", id, false);
        for (const type of ["pointerup", "pointercancel", "contextmenu"]) addEventListener(type, () => held.abort(), { signal: held.signal });
      });
      return { node };
    },
  };
}

/** @param {Record<string, string>} attributes */
function container(attributes) {
  const node = element("div", attributes);
  return { node, slot: node };
}

/** @returns {Widget} Its buttons have a box of their own, which a phone puts out of the thumb's way. */
function actions() {
  const slot = element("div", { class: "buttons" }), lines = element("div", { class: "lines" });
  const node = element("div", {}, slot, lines);
  return { node, slot, lines, update: ({ role }) => node.classList.toggle("aloft", role !== "central") };
}

/** @returns {Widget} A container whose label is only spoken. */
function named() {
  const { node, slot } = container({ role: "group" });
  return { node, slot, update: ({ label }) => node.setAttribute("aria-label", label) };
}

/**
 * A widget whose text is its control's label.
 * @param {HTMLElement} node
 * @param {(control: Control) => void} [alsoUpdate]
 * @returns {Widget}
 */
function labelled(node, alsoUpdate) {
  return {
    node,
    update(control) {
      setText(node, control.label);
      alsoUpdate?.(control);
    },
  };
}

/** @returns {Widget} */
function group() {
  const [legend, slot] = [element("legend"), element("div")];
  return { node: element("fieldset", {}, legend, slot), slot, update: ({ label }) => setText(legend, label) };
}

/** @returns {Widget} */
function figure() {
  const node = element("p");
  return { node, update: ({ label, value }) => node.replaceChildren(element("b", {}, value), " ", label) };
}

/** @returns {Widget} */
function row() {
  const [name, score, slot] = [element("span"), element("b"), element("div")];
  const node = element("div", { role: "group", tabindex: "-1" }, name, score, slot);
  return {
    node,
    slot,
    update({ label, value, role }) {
      setText(name, label);
      setText(score, value);
      node.setAttribute("aria-label", `${label}, ${value}`);
      node.setAttribute("aria-current", String(role === "own"));
    },
  };
}

/** @returns {Widget} */
function chart() {
  const node = element("div", { role: "img" });
  return {
    node,
    update({ label, children }) {
      const scores = children.map(({ value }) => Number(value));
      const highest = Math.max(1, ...scores);
      const bars = scores.map((score) => {
        const bar = element("i", { "data-score": String(score) });
        bar.style.height = `${(100 * score) / highest}%`;
        return bar;
      });
      node.classList.toggle("crowded", Math.max(scores.length, CHART_ROOMY_BARS) * (String(highest).length + 1) > CHART_CHARACTERS);
      node.setAttribute("aria-label", `${label}: ${scores.join(", ")}`);
      node.replaceChildren(label, element("div", {}, ...bars));
    },
  };
}

/**
 * @param {Control} control
 * @returns {Widget}
 */
function copy({ label, value }) {
  const text = element("textarea", { readonly: "", rows: "3" }, value);
  text.addEventListener("focus", () => text.setSelectionRange(0, value.length));
  return { node: element("label", {}, label, text) };
}
