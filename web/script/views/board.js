// The ten groups with their spaces, the seven dice, and the jail.
import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { facts } from "../facts.js";
import { _, groupName, pgettext } from "../words.js";
import { button, el, icon, picture } from "./html.js";

/**
 * @import {Page} from "../page.js"
 * @import {View} from "../frame.js"
 */

const FLIGHT_MS = 260;
const RESTING_SIDES = [5, 2, 2, 0, 0, 3, 0]; // a spread of colours

/** @param {Page} page */
export function board(page) {
  const { game } = page;
  const cards = Object.entries(facts.ruleSets[game.rules]).map(([group, { spaces, match }]) => {
    const dice = [...game.board.keys()].filter((die) => game.board[die] === group);
    dice.sort((one, other) => Number(!game.final[one]) - Number(!game.final[other]));
    const count = dice.length || (game.groups.find(([name]) => name === group)?.[1] ?? 0);
    const slots = Array.from({ length: spaces }, (_slot, at) => {
      const die = dice[at];
      const token =
        die === undefined
          ? at < count &&
            el("span.token", null, symbolOf(group === "utility" ? ["bulb", "faucet"][at] : group))
          : h(Token, { key: die, die, face: game.faces[die], locked: Boolean(game.final[die]) });
      return el("span.space", null, token);
    });
    const places = { group: groupName(group), count, spaces, points: match };
    return button(
      "button.card",
      touchOfCard(page, group, dice),
      {
        "data-colour": group,
        "data-state": count === spaces ? "full" : count ? "begun" : "empty",
        "data-spaces": spaces,
        "aria-label": _("{group}: {count} of {spaces}, worth {points}", places),
      },
      el("b", null, groupName(group)),
      el("span.spaces", null, slots),
      el("span.worth", null, count === spaces && icon("tick"), match),
    );
  });
  const choosing = page.begun?.wild !== undefined;
  const about = {
    role: "group",
    "aria-label": _("Board"),
    "data-arrows": true,
    "data-choosing": choosing,
  };
  return el("div.board", about, cards);
}

/**
 * A card takes a waiting WILD, or else its own loose dice, or else gives back the last one.
 * @param {Page} page
 * @param {string} group
 * @param {number[]} dice those on it
 */
function touchOfCard({ game, begun, firmware }, group, dice) {
  if ("group" in game.actions) return () => firmware.touch("group", group);
  if (!("pick" in game.actions)) return null;
  const fits = (/** @type {number} */ die) => game.homes?.[die].includes(group);
  const wild = begun?.wild;
  if (wild !== undefined) return fits(wild) ? () => firmware.touch("pick", wild, group) : null;
  const loose = [...game.faces.keys()].find((die) => game.faces[die] !== "wild" && fits(die));
  const last = dice.findLast((die) => !game.final[die]);
  if (loose === undefined && last === undefined) return null;
  return (/** @type {Event} */ event) => {
    const token = /** @type {Element} */ (event.target).closest("[data-die]");
    const touched = dice.find((die) => String(die) === token?.getAttribute("data-die"));
    const back = touched !== undefined && !game.final[touched] ? touched : undefined;
    if (back === undefined && loose !== undefined) firmware.touch("pick", loose);
    else firmware.touch("arrange", without(game.board, back ?? last));
  };
}

/**
 * A die on its space, to which it flies from the tray.
 * @param {{die: number, face: string, locked: boolean}} properties
 */
function Token({ die, face, locked }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (locked || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const from = document.querySelectorAll(".tray .die")[die]?.getBoundingClientRect();
    const to = ref.current?.getBoundingClientRect();
    if (!from || !to?.width) return;
    const way = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
    ref.current?.animate({ transform: [way, "none"] }, { duration: FLIGHT_MS, easing: "ease-out" });
  }, []);
  return el("span.token", { ref, "data-die": die, "data-locked": locked }, symbolOf(face));
}

/** @param {Page} page */
export function tray(page) {
  const { game } = page;
  const dice = facts.dice.map((sides, die) => {
    const state = stateOf(game, die);
    const face = game.faces[die] || sides[RESTING_SIDES[die]];
    return button(
      "button.die",
      touchOfDie(page, die),
      {
        "data-state": page.begun?.wild === die ? "lifted" : state,
        "aria-label": _("Die {number}: {state}", { number: die + 1, state: describe(game, die) }),
        "aria-pressed": Boolean(game.board[die]),
        style: `--die: ${die}`,
      },
      // It spins with all six of its faces: the page is not told the result until it lands.
      state === "rolling"
        ? el(
            "span.cube",
            null,
            sides.map((side) => el("i", { "data-colour": facts.groupOf[side] })),
          )
        : drawFace(face, game.board[die]),
      game.board[die] && el("span.badge", null, icon(state === "locked" ? "lock" : "tick")),
    );
  });
  return el("div.tray", { role: "group", "aria-label": _("Dice"), "data-arrows": true }, dice);
}

/**
 * A WILD is picked up, and waits for a group to be touched.
 * @param {Page} page
 * @param {number} die
 */
function touchOfDie(page, die) {
  const { game, firmware } = page;
  if (!("pick" in game.actions)) return null;
  return () => {
    const wasLifted = page.begun?.wild === die;
    page.begun = null;
    if (game.faces[die] !== "wild" || game.final[die]) return firmware.touch("pick", die);
    if (game.board[die]) firmware.touch("arrange", without(game.board, die));
    page.begin(wasLifted ? null : { wild: die });
  };
}

/** @type {(placing: View["board"], die?: number) => View["board"]} */
function without(placing, die) {
  return placing.map((group, other) => (other === die ? null : group));
}

/** @type {(view: View, die: number) => string} */
function stateOf({ faces, board, final }, die) {
  if (!faces.length) return "resting";
  if (!faces[die]) return "rolling";
  if (final[die]) return "locked";
  return board[die] ? "kept" : "loose";
}

/** @type {(view: View, die: number) => string} */
function describe(view, die) {
  const state = stateOf(view, die);
  if (state === "resting") return _("not thrown");
  if (state === "rolling") return _("in the air");
  const group = view.board[die];
  let face = faceName(view.faces[die]);
  if (group && view.faces[die] === "wild")
    face = _("{face} on {group}", { face, group: groupName(group) });
  if (document.documentElement.lang === "en") face = face.toLowerCase();
  if (state === "locked") return _("{face}, locked", { face });
  return state === "kept" ? _("{face}, kept", { face }) : _("{face}, loose", { face });
}

/** @param {string} face */
export function faceName(face) {
  // Translators: the star, which fits any group. At most 8 letters.
  if (face === "wild") return pgettext("face", "Wild");
  if (face === "bulb") return pgettext("face", "Bulb");
  return face === "faucet" ? pgettext("face", "Faucet") : groupName(face);
}

/** @param {string} face */
function symbolOf(face) {
  return picture(["wild", "bulb", "faucet", "railroad"].includes(face) ? face : "house");
}

/**
 * @param {string} face
 * @param {string | null} group where the die is placed
 */
export function drawFace(face, group) {
  const colour = group ?? facts.groupOf[face];
  return el(
    "span.face",
    { "data-colour": colour },
    el("span.patch", null, symbolOf(face)),
    el("span.name", null, colour === "wild" ? faceName(face) : groupName(colour)),
  );
}

/** @param {string[]} words those that are lit */
export function jail(words) {
  const lit = words.join(" ").toUpperCase();
  const label = lit ? _("In jail: {words}", { words: lit }) : _("No dice in jail");
  const cells = facts.jailWords.map((word) =>
    el("b", { "data-lit": words.includes(word) }, word.toUpperCase()),
  );
  return el("span.jail", { role: "img", "aria-label": label, "data-colour": "jail" }, cells);
}
