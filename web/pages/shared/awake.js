// Nobody touches the computer behind a big screen, and it may be the server too. Importing this module
// keeps it awake. A browser lets go whenever the page is hidden, and Safari grants it only on a click.

/** @type {WakeLockSentinel | undefined} */
let lock;

async function stayAwake() {
  if (!lock || lock.released) lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
}

for (const type of ["visibilitychange", "click"]) document.addEventListener(type, stayAwake);
void stayAwake();
