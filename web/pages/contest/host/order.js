import { announce } from "../../shared/hosting/notice.jsx";
import { ask } from "../../shared/api.js";

/**
 * Says that an order is done, and offers to undo it in the way that the server gives.
 * @param {import("../../../types/contest.js").Outcome} outcome @param {string} done
 */
export const report = ({ undo }, done) => announce(done, undo && (() => ask("POST contest/undo", undo)));
