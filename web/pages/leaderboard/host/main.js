// The page from which a host keeps a leaderboard, as at a stand.

import { offerAddress, showAddress } from "../../shared/hosting/address.js";
import { followAsHost } from "../../shared/hosting/door.js";
import { offerKey } from "../../shared/hosting/key.js";
import { withStand } from "../../shared/address.js";
import { ask, request } from "../../shared/api.js";
import { showKiosk } from "./kiosk.js";
import { playersWanted, showPlayers } from "./players.js";
import { showQuestion } from "./question.js";
import { showSetup } from "./setup.js";

offerAddress({
  async setAddress(publicUrl) {
    await ask("PATCH host/settings", { publicUrl });
    return (await ask("GET host", { limit: 1 })).address;
  },
  drawHostCode: () => request("GET host/host.svg", {}),
});
offerKey(() => ask("POST host/key", {}));

followAsHost(
  () => ask("GET host", playersWanted()),
  (view) => {
    showSetup(view);
    showKiosk(view);
    showPlayers(view);
    showAddress(view, "board/join.svg", withStand(view));
    showQuestion(view);
    return "";
  },
);
