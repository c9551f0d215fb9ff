// The choice of game.

import { say } from "../words.js";

/** @import { Game } from "../../../types/contest.js" */

/** The games that the brand offers. */
export const GAMES = /** @type {Game[]} */ (document.body.dataset.games?.trim().split(" "));

/** @param {{chosen?: Game, choose: (game: Game) => void}} props */
export function Games({ chosen, choose }) {
  if (GAMES.length === 1) return null;
  return (
    <fieldset id="games">
      <legend>{say("host.game")}</legend>
      {GAMES.map((game) => (
        <label class={"game " + game}>
          <input type="radio" name="game" value={game} checked={game === chosen} onChange={() => choose(game)} />
          <span class="picture"><img src={`pages/shared/pictures/${game}.svg`} alt="" width="48" height="48" /></span>
          <b>{say("host.game." + game)}</b> <small>{say("host.game." + game + ".hint")}</small>
        </label>
      ))}
    </fieldset>
  );
}
