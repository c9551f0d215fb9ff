// Asks the server for news, reloads the page when there is a newer version, and shows any mistake.

const ASK_EVERY_MILLIS = 300;

const shown = document.querySelector("script[data-version]")?.getAttribute("data-version");
/** A leaderboard's big screen is watched by the whole room, so only the game shows a mistake. */
const isBigScreen = location.pathname.endsWith("/board");
const notice = document.createElement("pre");
notice.setAttribute("role", "alert");
notice.style.cssText =
  "position: fixed; inset: auto 0 0; z-index: 9; max-height: 60vh; overflow: auto; margin: 0; padding: 1em 1.25em;" +
  "background: #2b1216; color: #ffe3e0; font: 15px/1.4 ui-monospace, monospace; white-space: pre-wrap; user-select: text";

async function ask() {
  /** @type {{version: string, mistake: string}} */
  const { version, mistake } = await (await fetch("reload.json")).json();
  if (version !== shown) return location.reload();
  if (isBigScreen || notice.textContent === mistake) return;
  notice.textContent = mistake;
  if (mistake) document.body.append(notice);
  else notice.remove();
}

for (;;) {
  await ask().catch(() => {}); // the server is stopped, and may be started again
  await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MILLIS));
}
