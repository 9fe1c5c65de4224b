// Makes a finger's clicks mean what the player meant.

const AT_ONCE = ".push, .die, .card";
const CLICK_FOLLOWS_MS = 500;
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 16;

/** @param {() => string} place names the view that is in front */
export function watchTouches(place) {
  let liftedAt = -Infinity;
  let first = { place: "", at: 0, x: 0, y: 0 };

  // The game's buttons act as the finger lifts. A click would come later, and never after a slow press.
  addEventListener("pointerup", ({ pointerType, target, clientX, clientY, timeStamp }) => {
    const pressed = pointerType === "touch" && /** @type {Element} */ (target).closest(AT_ONCE);
    if (!pressed || !pressed.contains(document.elementFromPoint(clientX, clientY))) return;
    liftedAt = timeStamp;
    target?.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX, clientY }));
  });
  addEventListener("pointerdown", () => (liftedAt = -Infinity));
  // This spares most browsers the mouse's events that would follow.
  addEventListener("touchend", (event) => liftedAt > 0 && event.cancelable && event.preventDefault());

  // The second half of a double tap was not meant for whatever the first half has opened.
  addEventListener(
    "click",
    (event) => {
      const isEcho = event.detail > 0 && event.timeStamp - liftedAt < CLICK_FOLLOWS_MS;
      const click = { place: place(), at: performance.now(), x: event.x, y: event.y };
      const isNear = Math.hypot(click.x - first.x, click.y - first.y) < DOUBLE_TAP_PX;
      const isDouble = event.detail > 1 && isNear && click.at - first.at < DOUBLE_TAP_MS;
      if (isEcho || (isDouble && click.place !== first.place)) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        first = click;
      }
    },
    { capture: true },
  );
}
