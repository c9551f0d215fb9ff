// Keeps the address true: its fragment holds runs for as long as they are in use, and its keys last
// until the player chooses otherwise.

/** Runs or records. A link may have been cut anywhere after that letter, and the game then says so. */
const LINK = /^#[rm](?![a-z])/i;

/**
 * Returns a function to call with each screen's Linked.
 * @param {import("./module.js").Module} module
 */
export function watchAddress(module) {
  let opened = "";
  function open() {
    opened = LINK.test(location.hash) ? location.hash : "";
    if (opened) module.send("open", opened);
  }
  addEventListener("hashchange", open);
  open();

  return (/** @type {boolean} */ linked) => {
    if (linked || !opened || location.hash !== opened) return;
    opened = "";
    replaceAddress(location.href.split("#")[0]);
  };
}

/** @param {string} keys In lower case, between spaces. The rest of the address stays as it was typed. */
export function dropKeys(keys) {
  if (!keys) return;
  const dropped = keys.split(" ");
  const isKept = (/** @type {string} */ pair) => ![...new URLSearchParams(pair).keys()].some((key) => dropped.includes(key.trim().toLowerCase()));
  const address = new URL(location.href);
  address.search = address.search.slice(1).split("&").filter(isKept).join("&");
  if (address.href !== location.href) replaceAddress(address);
}

/** @param {string | URL} address */
function replaceAddress(address) {
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // A sandboxed frame cannot always change its address.
  }
}
