// Buttons and forms that give the host's orders.

import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce } from "./notice.jsx";
import { carryOut, refresh } from "./queue.js";

/** @import { ComponentChildren, InputHTMLAttributes } from "preact" */
/** @import { Order } from "./queue.js" */
/** @typedef {{id?: string, class?: string, order: Order, children: ComponentChildren}} ControlProps */

/** Where a control says that its order failed: in the notice, unless a dialog covers that. */
export const Complain = createContext((/** @type {string} */ message) => announce(message));

// The second half of a double tap must not press whatever the first has put under the finger.
document.addEventListener("click", (event) => {
  if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

/**
 * Returns an event handler that gives an order, once however often it is called while that order waits.
 * @param {Order} order
 */
function useOrder(order) {
  const complain = useContext(Complain);
  const waiting = useRef(false);
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (waiting.current) return;
    waiting.current = true;
    await carryOut(order, complain);
    waiting.current = false;
  };
}

/** @param {ControlProps} props */
export function Button({ order, ...attributes }) {
  return <button type="button" onClick={useOrder(order)} {...attributes} />;
}

/** @param {ControlProps} props */
export function Form({ order, ...attributes }) {
  return <form autocomplete="off" onSubmit={useOrder(order)} {...attributes} />;
}

/**
 * A field of text, with the button that sends it and a line of help.
 * @param {object} props
 * @param {string} props.id
 * @param {string} props.label
 * @param {string} props.button
 * @param {(typed: string) => Promise<unknown>} props.send
 * @param {string} [props.saved] What the server holds. The field changes to it whenever it changes.
 * @param {string} [props.help]
 * @param {Pick<InputHTMLAttributes, "required" | "placeholder" | "inputmode" | "autocapitalize" | "spellcheck">} [props.field]
 */
export function Entry({ id, label, button, send, saved = "", help, field }) {
  const [typed, setTyped] = useDraft(saved);
  return (
    <>
      <Form id={`${id}-form`} class="entry" order={() => send(typed)}>
        <label>
          {label}
          <input id={id} dir="auto" aria-describedby={help && `${id}-help`} {...field} value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
        <button>{button}</button>
      </Form>
      {help && <p id={`${id}-help`} class="help">{help}</p>}
    </>
  );
}

/**
 * Is useState for what the host may change on the page, but which starts again whenever the server's value changes.
 * @template Value
 * @param {Value} saved
 */
function useDraft(saved) {
  const state = useState(saved);
  useLayoutEffect(() => state[1](saved), [saved]);
  return state;
}

/**
 * Is useState for one of the server's settings. A change is shown at once, and stays until the server has been heard.
 * @template Value
 * @param {Value} saved
 * @param {(value: Value) => Promise<unknown>} save
 * @returns {[Value, (value: Value) => void]}
 */
export function useSetting(saved, save) {
  const complain = useContext(Complain);
  const [unsaved, setUnsaved] = useState(/** @type {{value: Value} | undefined} */ (undefined));

  /** @param {Value} value */
  async function change(value) {
    const mine = { value };
    setUnsaved(mine);
    await carryOut(() => save(value), complain);
    await refresh();
    setUnsaved((latest) => (latest === mine ? undefined : latest));
  }
  return [unsaved ? unsaved.value : saved, change];
}

/**
 * Keeps the keyboard's place inside a box. A browser drops the focus when its element is moved or taken away.
 * @param {{current: HTMLElement | null}} box
 * @param {{current: HTMLElement | null}} [fallback] Takes the focus from an element that has gone.
 */
export function useKeptFocus(box, fallback) {
  const focused = document.activeElement;
  const wasInside = box.current?.contains(focused);
  useLayoutEffect(() => {
    if (!wasInside || !(focused instanceof HTMLElement) || document.activeElement !== document.body) return;
    (focused.isConnected ? focused : fallback?.current)?.focus({ preventScroll: true });
  });
}
