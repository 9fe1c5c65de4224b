// What a screen reader is told. Only the sentence that has changed is read out.
import { _ } from "../words.js";
import { faceName } from "./board.js";
import { el } from "./html.js";

/** @import {Game} from "../frame.js" */

/** @param {import("../page.js").Page} page */
export function status({ game, begun }) {
  const seat = game.player ?? game.winners?.[0] ?? game.seat;
  const places = { name: game.names[seat], total: game.totals[seat] };
  const whose =
    game.player === null ? _("{name} has {total}", places) : _("{name}'s turn, with {total}", places);
  const placing = begun?.wild === undefined ? placingOf(game) : _("Touch a group for the star.");
  const sentences = [eventOf(game), jailOf(game), placing, whose, game.need];
  const spans = sentences.map((text) =>
    el("span", null, text && `${text}${/[.!?]$/.test(text) ? "" : "."} `),
  );
  return el("p.unseen", { role: "status", "aria-atomic": false }, spans);
}

/** @param {Game} game */
function eventOf(game) {
  const name = game.names[game.seat];
  if (game.kind === "scores") return game.winners?.length ? game.text : game.last_turn?.[0];
  if (game.result === "banked") return _("{name} banked {points}", { name, points: game.score ?? 0 });
  if (game.result) return _("{name} went to jail", { name });
  if (game.rolling || game.bots[game.seat] || !game.faces.length) return "";
  const faces = game.faces.filter((_face, die) => !game.final[die]).map(faceName);
  return _("Rolled {faces}", { faces: faces.join(", ") });
}

/** @param {Game} game */
function jailOf({ in_jail, result }) {
  return in_jail.length && !result
    ? _("In jail: {words}", { words: in_jail.join(" ").toUpperCase() })
    : "";
}

/** @param {Game} game */
function placingOf(game) {
  if (game.kind === "scores" || game.result || game.rolling) return "";
  if (game.kind === "entry")
    return game.refusal || (game.jailed ? _("Jail") : `${game.made_of?.[0]}: ${game.score}`);
  // A bot is heard once it has kept something, and not while it thinks.
  if (game.bots[game.seat] && String(game.board) === String(game.final)) return "";
  return game.warning?.[0] ?? game.status?.[0];
}
