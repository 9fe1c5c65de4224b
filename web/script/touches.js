// Makes a finger's clicks mean what the player meant.

const AT_ONCE = ".push, .die, .card";
const CLICK_FOLLOWS_MS = 500;

/** @param {() => string} place names the view that is in front */
export function watchTouches(place) {
  let liftedAt = -Infinity;
  let placeOfFirstClick = "";

  // The game's buttons act as the finger lifts. A click would come later, and never after a slow press.
  addEventListener("pointerup", ({ pointerType, target, clientX, clientY, timeStamp }) => {
    const pressed = pointerType === "touch" && /** @type {Element} */ (target).closest(AT_ONCE);
    if (!pressed || !pressed.contains(document.elementFromPoint(clientX, clientY))) return;
    liftedAt = timeStamp;
    target?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });
  addEventListener("pointerdown", () => (liftedAt = -Infinity));

  // The second half of a double tap was not meant for whatever the first half has opened.
  addEventListener(
    "click",
    (event) => {
      const isEcho = event.detail > 0 && event.timeStamp - liftedAt < CLICK_FOLLOWS_MS;
      if (isEcho || (event.detail > 1 && place() !== placeOfFirstClick)) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        placeOfFirstClick = place();
      }
    },
    { capture: true },
  );
}
