// The list of players, with its search.

import { useRef, useState } from "preact/hooks";
import { say } from "../words.js";
import { Button, useKeptFocus } from "./controls.jsx";

/** @typedef {{find: string, limit: number}} Search */

/** The search with which a page starts. @type {Search} */
export const EVERYBODY = { find: "", limit: 50 };

// Rows hold still under a finger, so that a tap opens the player whom it was aimed at.
let pressed = false;
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (pressed = false));

/**
 * @template {import("../rows.js").Row & {status: string}} Row
 * @param {object} props
 * @param {Row[]} props.rows
 * @param {number} props.moreRows How many the limit left out.
 * @param {Search} props.search
 * @param {(change: Partial<Search>) => void} props.changeSearch
 * @param {string} props.nobody What to say of an empty list.
 * @param {string} props.help
 * @param {(id: Row["id"]) => Promise<unknown>} props.open
 */
export function PlayerList({ rows, moreRows, search, changeSearch, nobody, help, open }) {
  const [typing, setTyping] = useState(false);
  const list = useRef(null);
  useKeptFocus(list);
  const shown = useRef(rows);
  if (!pressed) shown.current = rows;

  const empty = shown.current.length === 0;
  return (
    <>
      {(!empty || search.find || typing) && (
        <input
          id="find" type="search" autocomplete="off" placeholder={say("host.find")} aria-label={say("host.find")} value={search.find}
          onInput={(event) => changeSearch({ find: event.currentTarget.value })} onFocus={() => setTyping(true)} onBlur={() => setTyping(false)}
        />
      )}
      <div id="list">
        <ol id="rows" ref={list} onPointerDown={() => (pressed = true)}>
          {shown.current.map(({ id, rank, name, note, score, status }) => (
            <li key={id} data-rank={rank}>
              <Button data-status={status} order={() => open(id)}>
                <span class="rank">{rank > 0 && rank}</span>{" "}
                <span class="name"><bdi>{name}</bdi></span>{" "}
                <span class="note">{note || undefined}</span>{" "}
                <span class="score">{rank > 0 && score}</span>
              </Button>
            </li>
          ))}
        </ol>
        {empty && <p id="no-rows">{search.find ? say("host.players.no_match") : nobody}</p>}
        {moreRows > 0 && <button id="more" onClick={() => changeSearch({ limit: search.limit * 2 })}>{say("host.players.more")}</button>}
      </div>
      {!empty && <p class="help">{help}</p>}
    </>
  );
}
