// Dialogs, and the question that is asked before what cannot be undone.

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../words.js";
import { Cell, useCell } from "./cell.js";
import { Complain } from "./controls.jsx";
import { announce } from "./notice.jsx";

/** @import { ComponentChildren } from "preact" */

/**
 * Returns the attributes that keep a dialog element open for as long as its component is on the page.
 * @param {(returnValue: string) => void} onClose Is called when the host closes it.
 */
function useModal(onClose) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close(); // which gives the focus back to the button that opened it
  }, []);
  return { ref, onClose: () => ref.current && onClose(ref.current.returnValue) };
}

/**
 * A dialog with a heading. If an order that is given in it fails, it says why.
 * @param {{heading: string, onClose: () => void, children: ComponentChildren}} props
 */
export function Dialog({ heading, onClose, children }) {
  const modal = useModal(onClose);
  const headingId = useId();
  const [problem, setProblem] = useState("");

  /** @param {string} message */
  function complain(message) {
    if (!modal.ref.current) return announce(message);
    setProblem(message);
    modal.ref.current.scrollTo(0, 0);
  }

  return (
    <dialog aria-labelledby={headingId} {...modal}>
      <form method="dialog" class="heading">
        <h2 id={headingId} dir="auto">{heading}</h2>
        <button class="close" aria-label={say("host.close")} />
      </form>
      <p class="problem" role="alert">{problem}</p>
      <Complain.Provider value={complain}>{children}</Complain.Provider>
    </dialog>
  );
}

/** @typedef {{heading: string, consequence: string, yes: string, answer: (agreed: boolean) => void}} Asked */

const asked = new Cell(/** @type {Asked | undefined} */ (undefined));

/**
 * Asks the host whether to go on.
 * @param {string} heading @param {string} consequence @param {string} yes
 * @returns {Promise<boolean>}
 */
export const confirmed = (heading, consequence, yes) => new Promise((answer) => asked.set({ heading, consequence, yes, answer }));

/** Shows what {@link confirmed} asks. */
export function Questions() {
  const question = useCell(asked);
  return question && <Question key={question} {...question} />;
}

/** @param {Asked} props */
function Question({ heading, consequence, yes, answer }) {
  const modal = useModal((returnValue) => {
    asked.set(undefined);
    answer(returnValue === "yes");
  });
  return (
    <dialog aria-labelledby="question" aria-describedby="consequence" {...modal}>
      <h2 id="question">{heading}</h2>
      <p id="consequence" class="help">{consequence}</p>
      <form method="dialog" class="choices">
        <button value="no">{say("host.cancel")}</button>
        <button id="yes" value="yes" class="primary">{yes}</button>
      </form>
    </dialog>
  );
}
