// The kiosk's key comes after the "#". It is then stored, and taken out of visitors' sight.

const ITEM = "flappy.kiosk-key@" + location.pathname;

/** Returns the key, or "". */
export function takeKey() {
  const given = location.hash.slice(1);
  try {
    if (!given) return localStorage.getItem(ITEM) ?? "";
    localStorage.setItem(ITEM, given);
    history.replaceState(null, "", location.pathname + location.search);
  } catch {
    // With no storage the key stays in the address, where a reload finds it.
  }
  return given;
}
