// The notice at the foot of the page. It says how an order went, and offers to undo it.

import { useEffect } from "preact/hooks";
import { say } from "../words.js";
import { Cell, useCell } from "./cell.js";
import { carryOut } from "./queue.js";

/** @import { Order } from "./queue.js" */

const NOTICE_MS = 10_000;

/** @type {Cell<{text: string, undo?: Order}>} */
const notice = new Cell({ text: "" });

/** @param {string} text @param {Order} [undo] */
export const announce = (text, undo) => notice.set({ text, undo });

export function Notice() {
  const shown = useCell(notice);
  useEffect(() => {
    const timer = shown.text ? setTimeout(() => announce(""), NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);

  function undo() {
    announce(shown.text); // without the button, so that it cannot be pressed twice
    void carryOut(async () => {
      await shown.undo?.();
      announce(say("host.undone"));
    }, announce);
  }

  return (
    <div id="notice" class={shown.text && "shown"}>
      <p role="status">{shown.text}</p>
      {shown.undo && <button id="undo" onClick={undo}>{say("host.undo")}</button>}
    </div>
  );
}
