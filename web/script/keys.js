// The keyboard: R or Space, P and S are the box's buttons, 1 to 7 its dice, and arrows move the focus.

/** @type {Record<string, import("./frame.js").Key | undefined>} */
const BUTTONS = { r: "roll", " ": "roll", p: "place", s: "stop" };
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** @param {import("./page.js").Page} page */
export function listenToKeys(page) {
  /** @type {Map<string, string>} the button of each key that is down */
  const down = new Map();
  let steering = false; // the focus was put where it is by keys, so Space belongs to that control
  let pointing = false;

  addEventListener("pointerdown", () => ([pointing, steering] = [true, false]));
  addEventListener("focusin", () => (steering = !pointing));
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const target = /** @type {HTMLElement} */ (event.target);
    const typing = target.matches("input, select");
    const [letter, step] = [letterOf(event), STEPS[event.key]];
    const button = BUTTONS[letter];
    pointing = false;
    if (event.key === "Escape") {
      if (!event.repeat) page.close();
    } else if (step && !typing) {
      if (!moveFocus(target, step, /Up|Down/.test(event.key))) return;
    } else if (
      typing ||
      !page.takesKeys ||
      (letter === " " && steering && target.matches("button"))
    ) {
      return;
    } else if (button) {
      if (!event.repeat) page.firmware.send("edge", button, true);
      down.set(event.code, button);
    } else if (/^[1-7]$/.test(letter)) {
      if (!event.repeat) page.firmware.send("type", letter);
    } else {
      return;
    }
    event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    const button = down.get(event.code);
    if (!button) return;
    down.delete(event.code);
    event.preventDefault();
    page.firmware.send("edge", button, false);
  });
  addEventListener("blur", () => {
    if (down.size) page.firmware.send("edge", null, false);
    down.clear();
  });
}

/**
 * The letter on the key if it is Latin, and otherwise the one in its place on an English keyboard.
 * @param {KeyboardEvent} event
 */
function letterOf({ key = "", code = "" }) {
  if (/^[a-z\d ]$/i.test(key)) return key.toLowerCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? "";
}

/**
 * To a neighbour in the list or table. Returns whether there is one.
 * @param {HTMLElement} from
 * @param {number} step
 * @param {boolean} vertically
 */
function moveFocus(from, step, vertically) {
  const list =
    from.closest("[data-arrows]") ?? from.closest("dialog")?.querySelector("[data-arrows]");
  const column = vertically ? from.closest("td")?.cellIndex : undefined;
  const selector = column === undefined ? "button, a" : `td:nth-child(${column + 1}) button`;
  const items = /** @type {HTMLElement[]} */ ([...(list?.querySelectorAll(selector) ?? [])]);
  const at = items.indexOf(from);
  items.at(at < 0 ? Math.min(0, step) : (at + step) % items.length)?.focus();
  return items.length > 0;
}
