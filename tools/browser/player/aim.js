// Takes aim at an element for a press. A page that hears from its server may move between aiming and pressing.
// The press is then kept from whatever has taken the element's place, so that the test can aim again.

/**
 * Returns the point to press. window.aim.outcome later becomes "hit" or "missed".
 * @param {Element} element
 */
// eslint-disable-next-line no-unused-vars -- hands.go calls it
async function aimAt(element) {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  element.scrollIntoView({ block: "nearest" });
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];

  Reflect.get(window, "aim")?.watching.abort();
  const aim = { outcome: "", watching: new AbortController() };
  Reflect.set(window, "aim", aim);
  const options = { capture: true, passive: false, signal: aim.watching.signal };

  /** @param {Event} event */
  function stopIfMoved(event) {
    const now = element.getBoundingClientRect();
    if (!element.isConnected || x < now.left || x > now.right || y < now.top || y > now.bottom) aim.outcome = "missed";
    if (aim.outcome !== "missed") return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function noteHit() {
    aim.outcome = "hit";
    aim.watching.abort();
  }

  for (const type of ["pointerdown", "touchstart", "mousedown", "pointerup", "touchend", "mouseup", "click"]) {
    window.addEventListener(type, stopIfMoved, options);
  }
  element.addEventListener("click", noteHit, options);
  return [x, y];
}
