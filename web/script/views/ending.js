// A finished game: who won, how the totals grew, and the coach's review.
import { _ } from "../words.js";
import { el, figureList } from "./html.js";

/** @import {Column} from "../frame.js" */

const CONFETTI = ["red", "yellow", "green", "sky", "pink", "orange", "purple"];

/** @param {import("../page.js").Page} page */
export function ending({ game, suggestsHomeScreen }) {
  const remarks = [
    game.names.length === 1 && game.note,
    ...(game.remarks ?? []).map(([text]) => text),
  ];
  const reviews = game.reviews?.map(({ title, figures }) => [
    el("h4", null, title),
    figureList(figures),
  ]);
  const isReviewed = reviews && game.bots.includes(false);
  const confetti = Array.from({ length: 28 }, (_piece, at) =>
    el("i", {
      "data-colour": CONFETTI[at % CONFETTI.length],
      style: `--at: ${at}; --lag: ${(at * 11) % 9}`,
    }),
  );
  return el(
    "div.ending",
    { key: "ending", tabIndex: 0, role: "region", "aria-label": _("Result") },
    el("header", null, el("h2", null, game.text), el("p", null, remarks.filter(Boolean).join(" · "))),
    suggestsHomeScreen &&
      el(
        "p.tip",
        null,
        _(
          "Add this page to your home screen, or the browser may delete your records after a week away. The menu can save them to a file.",
        ),
      ),
    el("section", null, el("h3", null, _("Totals by round")), chart(game.columns ?? [], game.target)),
    el(
      "section",
      null,
      el("h3", null, _("The coach's review")),
      el(
        "p.small",
        null,
        isReviewed
          ? _("Luck and choices make up the gap to best play.")
          : _("It needs a person at the table, and the coach turned on in the menu."),
      ),
      reviews,
    ),
    game.celebrating && el("div.confetti", { "aria-hidden": true }, confetti),
  );
}

/**
 * The words are HTML, so that they follow the reader's size while the lines stretch.
 * @param {Column[]} columns
 * @param {number} target
 */
function chart(columns, target) {
  const first = Math.min(...columns.map((column) => column.first_round)) - 1;
  const last = Math.max(
    first + 1,
    ...columns.map((column) => column.first_round - 1 + column.turns.length),
  );
  const top = Math.max(target, ...columns.map((column) => column.total));
  const y = (/** @type {number} */ total) => 100 - (100 * total) / top;
  const lines = columns.map(({ carried, first_round, turns }, seat) => {
    let total = 0;
    const points = [carried, ...turns].map((score, turn) => {
      const x = (100 * (first_round - 1 + turn - first)) / (last - first);
      return `${x},${y((total += score))}`;
    });
    return el("polyline", { "data-seat": seat, points: points.join(" ") });
  });
  const legend = columns.map(({ name }, seat) => {
    const sample = el("polyline", { "data-seat": seat, points: "0,4 28,4" });
    return el("span", null, el("svg", { viewBox: "0 0 28 8" }, sample), el("bdi", null, name));
  });
  const label = _("A chart of the totals. The score sheet has its figures.");
  return el(
    "div.chart",
    { role: "img", "aria-label": label },
    el(
      "div.plot",
      null,
      el("span.goal", { style: `top: ${y(target)}%` }, target),
      el("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, lines),
    ),
    el(
      "p.rounds",
      null,
      el("span", null, first),
      el("span", null, _("Round {number}", { number: last })),
    ),
    el("p.legend", null, legend),
  );
}
