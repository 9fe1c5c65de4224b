// The game itself: the scores, the turn, the board and the buttons.
import { _, ngettext, pgettext } from "../words.js";
import { board, jail, tray } from "./board.js";
import { ending } from "./ending.js";
import { button, el, icon } from "./html.js";

/**
 * @import {Page} from "../page.js"
 * @import {Game, Key} from "../frame.js"
 */

/** @type {Key[]} as they are printed, in every language */
const KEYS = ["roll", "place", "stop"];

/** @param {Page} page */
export function table(page) {
  const { game } = page;
  const over = Boolean(game.winners?.length);
  return el(
    "main.table",
    { "data-result": game.result, "data-over": over, "data-has-odds": page.runtime.hasTables },
    el("h1.unseen", null, "Don't Go to Jail"),
    scores(game),
    over
      ? ending(page)
      : [
          headline(page),
          board(page),
          el("div.hand", null, advice(page), game.mode === "pad" ? pad(page) : tray(page)),
        ],
    el("footer", null, el("div.pushes", null, pushes(page)), tools(page)),
  );
}

/** @param {Game} game */
function scores({ names, totals, seat, target, winners, order }) {
  const seats = (winners?.length && order) || [...names.keys()];
  const items = seats.map((at) =>
    el(
      "li",
      {
        key: at,
        "data-seat": at,
        "aria-current": !winners?.length && at === seat,
        "data-won": winners?.includes(at),
        style: `--share: ${Math.min(1, totals[at] / target)}`,
      },
      winners?.includes(at) && icon("crown"),
      el("bdi", null, names[at]),
      " ",
      el("b", null, totals[at]),
    ),
  );
  return el("ol.scores", { "aria-label": _("Scores"), "data-crowded": names.length > 3 }, items);
}

/** @param {Page} page */
function headline({ game, firmware }) {
  const name = game.names[game.seat];
  const goal = _("Round {number} · to {target}", { number: game.round, target: game.target });
  const need = game.need && el("b.need", null, _("Last round: {need}", { need: game.need }));
  if (game.kind === "scores" && !game.started) {
    return el(
      "section.headline",
      null,
      el("h2.whose", null, "Don't Go to Jail"),
      el("p", null, _("{name} starts. The target is {target}.", { name, target: game.target })),
      button(
        "button.chip",
        () => firmware.send("open", "new game"),
        null,
        icon("people"),
        _("Players and rules"),
      ),
    );
  }
  if (game.kind === "scores") {
    return el(
      "section.headline",
      null,
      el("p.above", null, need || goal),
      el("h2.whose", null, _("{name}'s turn", { name })),
      el("p.below", null, game.last_turn?.[0]),
    );
  }
  const jailed = game.result === "jailed" || game.jailed;
  const score = jailed ? _("Jail") : `${game.result ? "+" : ""}${game.score}`;
  const made = game.result === "jailed" ? game.status?.[0] : game.made_of?.[0];
  return el(
    "section.headline.scoring",
    null,
    el("p.above", null, el("bdi", null, name), " ", need, " ", el("b.risk", null, game.risk?.[0])),
    el("h2.score", { key: game.result, "data-jailed": jailed }, score),
    game.mode !== "pad" && jail(game.in_jail),
    el("p.below", null, game.jailed ? "" : made),
  );
}

/**
 * The line over the dice: what they are doing, what it would cost, or what to do.
 * @param {Page} page
 */
function advice(page) {
  const warning = page.game.warning?.[0] || page.game.refusal;
  const line =
    page.begun?.wild === undefined
      ? warning || guidance(page.game)
      : _("Touch a group for the star.");
  const tone = page.begun?.wild === undefined ? warning && "warning" : "question";
  return el("p.advice", { "data-tone": tone }, line);
}

/** @param {Game} game */
function guidance(game) {
  if (game.rolling || game.result === "jailed") return "";
  if (game.kind === "entry") return game.hints?.[0];
  if (game.kind === "turn") {
    const isFirstRoll = game.round === 1 && !game.final.some(Boolean);
    const isChoice = "pick" in game.actions && game.board.some(Boolean) && game.board.includes(null);
    if (isFirstRoll && isChoice && game.mode === "table")
      return _("Touch a die to keep it or put it back. Then ROLL or STOP.");
    return game.status?.[0];
  }
  if (game.mode === "pad") return _("Touch the groups that you rolled.");
  if (!game.started && !game.scan) return game.text;
  if (game.bots[game.seat]) return "";
  if (game.remarks?.length) return game.remarks.map(([remark]) => remark).join(" · ");
  return _("Press ROLL to throw the dice.");
}

/**
 * The results that have no card.
 * @param {Page} page
 */
function pad({ game, firmware }) {
  const amount = () => {
    if (game.kind !== "entry") firmware.touch("group", "jail");
    firmware.touch("amount");
  };
  const ready = "group" in game.actions;
  return el(
    "div.others",
    null,
    button(
      "button.soft",
      ready && (() => firmware.touch("group", "jail")),
      { "aria-pressed": Boolean(game.jailed) },
      _("Jail"),
    ),
    button("button.soft", ready && amount, null, _("Any amount")),
    button("button.soft", game.kind === "entry" && (() => firmware.touch("back")), null, _("Cancel")),
  );
}

/** @param {Page} page */
function pushes(page) {
  const { game, firmware } = page;
  if (game.scan) return theSwitch(page, game.scan);
  return KEYS.map((key) => {
    const [name, action] = [key[0].toUpperCase() + key.slice(1), game.buttons[key]?.action];
    const meaning = meaningOf(game, key);
    const isOwn =
      key === "place"
        ? action === "next" && game.kind === "turn" && !game.bots[game.seat]
        : action === key;
    return button(
      "button.push",
      () => firmware.tap(key),
      {
        "data-colour": key,
        "data-quiet":
          !(isOwn && meaning) ||
          (key === "roll" && (game.mode === "pad" || game.bots[game.seat]) && game.player !== null),
        "aria-label": meaning ? `${name}: ${meaning}` : name,
        "aria-keyshortcuts": name[0],
      },
      el("b", null, key.toUpperCase()),
      el("span", null, meaning),
    );
  });
}

/**
 * In scan mode one button does everything.
 * @param {Page} page
 * @param {NonNullable<Game["scan"]>} scan
 */
export function theSwitch({ firmware }, scan) {
  const label = scan.label || _("to go on");
  const about = { "data-colour": "roll", "aria-label": `Roll: ${label}` };
  return button(
    "button.push",
    () => firmware.tap("roll"),
    about,
    el("span", null, pgettext("key", "PRESS"), " ", scan.position),
    el("b", null, label),
  );
}

/** @type {(game: Game, key: Key) => string} */
function meaningOf(game, key) {
  const option = game.buttons[key];
  if (!option) return game.result ? _("go on") : "";
  if (key === "roll" && game.bots[game.seat] && game.player !== null) return _("faster");
  const isNumber = /^\d+$/.test(option.short);
  if (option.action === "roll" && isNumber)
    return ngettext("{count} die", "{count} dice", Number(option.short));
  if (option.action === "stop" && isNumber) return _("bank {points}", { points: option.short });
  if (option.action === "stop" || option.action === "menu") return option.short;
  if (key === "place" && "pick" in game.actions && option.action === "next" && option.label) {
    // Translators: under PLACE, which shows another way to keep dice.
    return /\d/.test(option.label) ? _("idea {place}", { place: option.label }) : _("an idea");
  }
  return option.label;
}

/** @param {Page} page */
function tools({ game, firmware }) {
  const opener = (/** @type {string} */ action) => () => firmware.send("open", action);
  const undo = "undo" in game.actions && (() => firmware.touch("undo"));

  return el(
    "nav.tools",
    { "aria-label": _("Tools"), "data-arrows": true },
    button("button", undo, null, icon("undo"), _("Undo")),
    game.winners?.length || !game.started
      ? button("button", opener("new game"), null, icon("people"), _("New game"))
      : button("button", "advice" in game.actions && opener("advice"), null, icon("hint"), _("Hint")),
    button("button", opener("sheet"), null, icon("sheet"), _("Score sheet")),
    button("button", opener("help"), null, icon("help"), _("How to play")),
    button("button", opener("menu"), null, icon("menu"), _("Menu")),
  );
}
