// The sheet about one player: their name, what the host can do to them, and their runs.

import { say } from "../words.js";
import { Button, Entry } from "./controls.jsx";
import { Dialog } from "./dialog.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Order } from "./queue.js" */

/**
 * @typedef {object} Run
 * @property {number} id
 * @property {number} score
 * @property {string} replay
 * @property {string} label
 * @property {string} note
 * @property {boolean} struck
 * @property {Order} toggle Strikes it out, or counts it again.
 */

/**
 * @param {object} props
 * @param {string} props.name
 * @param {(name: string) => Promise<unknown>} props.rename
 * @param {Run[]} props.runs
 * @param {() => void} props.close
 * @param {ComponentChildren} props.children What else the host can do.
 */
export function PlayerSheet({ name, rename, runs, close, children }) {
  return (
    <Dialog heading={name} onClose={close}>
      <Entry id="name" label={say("host.name")} button={say("host.rename")} field={{ required: true }} saved={name} send={rename} />
      {children}
      <h3>{say("host.runs")}</h3>
      <ul id="runs">
        {runs.map(({ id, score, replay, label, note, struck, toggle }) => (
          <li key={id} data-struck={String(struck)}>
            <b class="score">{score}</b>
            <span>{label}<small>{note}</small></span>
            <Watch replay={replay} name={name} />
            <Button order={toggle}>{struck ? say("host.run.unstrike") : say("host.run.strike")}</Button>
          </li>
        ))}
      </ul>
      {runs.length === 0 && <p class="help">{say("host.runs.empty")}</p>}
    </Dialog>
  );
}

/**
 * A button, with a line that says what it does.
 * @param {import("./controls.jsx").ControlProps & {help: string}} props
 */
export const Deed = ({ help, ...button }) => <div class="deed"><Button {...button} /> <p class="help">{help}</p></div>;

/** @param {{replay: string, name: string}} props */
export const Watch = ({ replay, name }) => <a href={`watch#r=${replay}&n=${encodeURIComponent(name)}`} target="_blank">{say("host.run.watch")}</a>;
