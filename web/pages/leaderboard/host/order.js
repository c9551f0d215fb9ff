import { announce } from "../../shared/hosting/notice.jsx";
import { ask } from "../../shared/api.js";
import { say } from "../../shared/words.js";

/** @import { Order } from "../../../types/leaderboard.js" */

/**
 * Gives an order, says that it is done, and offers the way back that the server gives.
 * @param {Order} order @param {string} done
 */
export async function give(order, done) {
  const { changed, undo } = await ask("POST host/orders", order);
  announce(changed > 0 ? done : say("stand.unchanged"), undo && (() => ask("POST host/orders", undo)));
}
