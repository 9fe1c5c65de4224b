// The form for a new game. What is typed stays in `page.draft`, so closing the form loses nothing.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { facts } from "../facts.js";
import { _, capitalised, pgettext } from "../words.js";
import { button, el, icon } from "./html.js";

/**
 * @import {Draft, Page} from "../page.js"
 * @import {Problem} from "../frame.js"
 */

const USUAL_BOT = "bot:normal";

/** @param {{page: Page}} properties */
export function NewGame({ page }) {
  const [table] = useState(() => page.firmware.table());
  const [draft, setDraft] = useState(() => page.draft ?? draftOf(table.draft));
  const [problem, setProblem] = useState(/** @type {Problem | undefined} */ (undefined));
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const focusOn = useRef("");
  useLayoutEffect(() => {
    if (focusOn.current)
      /** @type {HTMLElement} */ (form.current?.elements.namedItem(focusOn.current))?.focus();
    focusOn.current = "";
  });

  /** @type {(changes: Partial<Draft>, focus?: string) => void} */
  const change = (changes, focus = "") => {
    focusOn.current = focus;
    setDraft((page.draft = { ...(page.draft ?? draft), ...changes }));
    setProblem(undefined);
  };
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const typed = page.draft ?? draft;
    const players = typed.players.map((name, seat) => name.trim() || `P${seat + 1}`);
    const { setup, problems } = page.firmware.readSetup({ ...typed, players });
    if (!problems.length) return page.newGame(setup);
    focusOn.current = problems[0].field + (problems[0].seat ?? "");
    return setProblem(problems[0]);
  };
  /** @param {string} name */
  const field = (name) => {
    const wrong = problem && problem.field + (problem.seat ?? "") === name;
    return {
      name,
      autocomplete: "off",
      "aria-invalid": wrong,
      "aria-describedby": wrong ? "problem" : undefined,
    };
  };
  /** @type {(name: "rules" | "mode", legend: string, options: string[][]) => any} */
  const choice = (name, legend, options) =>
    el(
      "fieldset",
      null,
      el("legend", null, legend),
      el(
        "div.choice",
        null,
        options.map(([value, title, text]) =>
          el(
            "label",
            null,
            el("input", {
              type: "radio",
              name,
              value,
              checked: draft[name] === value,
              onChange: () => change({ [name]: value }),
            }),
            el("span", null, el("b", null, title), " ", el("small", null, text)),
          ),
        ),
      ),
    );

  return el(
    "form.filling",
    { ref: form, onSubmit, noValidate: true },
    el(
      "div.body",
      null,
      el(
        "fieldset",
        null,
        el("legend", null, _("Players")),
        seats(draft.players, table.knownNames, change, field),
      ),
      el(
        "label.field",
        null,
        el("b", null, _("Target")),
        el("input", {
          ...field("target"),
          inputMode: "numeric",
          list: "targets",
          value: draft.target,
          onInput: (/** @type {any} */ event) => change({ target: event.target.value }),
        }),
      ),
      el(
        "datalist",
        { id: "targets" },
        facts.targets.map((value) => el("option", { value })),
      ),
      choice("mode", _("Mode"), modes()),
      choice("rules", _("Rules"), ruleSets()),
    ),
    el(
      "footer",
      null,
      el("p.problem", { role: "alert", id: "problem" }, problem?.cause),
      el("button.main", { "data-colour": "roll" }, _("Start")),
    ),
  );
}

/**
 * @param {string[]} players
 * @param {string[]} knownNames
 * @param {(changes: Partial<Draft>, focus?: string) => void} change
 * @param {(name: string) => object} field
 */
function seats(players, knownNames, change, field) {
  const hasRoom = players.length < facts.mostPlayers;
  /** @type {(seat: number, player: string) => void} */
  const put = (seat, player) =>
    change({ players: players.map((other, at) => (at === seat ? player : other)) });
  /** @type {(player: string, focus?: string) => void} */
  const add = (player, focus) => change({ players: [...players, player] }, focus);

  const rows = players.map((player, seat) => {
    const number = seat + 1;
    const common = {
      ...field(`players${seat}`),
      "aria-label": _("Player {number}", { number }),
      value: player,
      onInput: (/** @type {any} */ event) => put(seat, event.target.value),
    };
    const levels = Object.entries(facts.bots).map(([value, name]) =>
      el("option", { value }, pgettext("bot", name)),
    );
    const others = players.filter((_other, at) => at !== seat);
    const remove = () => change({ players: others }, seat < others.length ? "" : "add");
    return el(
      "li",
      { "data-seat": seat },
      Object.hasOwn(facts.bots, player)
        ? el("select", common, levels)
        : el("input", { ...common, dir: "auto", autocapitalize: "words", placeholder: _("Name") }),
      button(
        "button.round",
        others.length > 0 && remove,
        { "aria-label": _("Remove player {number}", { number }) },
        icon("close"),
      ),
    );
  });
  const blank = players.indexOf("");
  const known = knownNames
    .filter((name) => !players.includes(name) && (hasRoom || blank >= 0))
    .map((name) =>
      button(
        "button.chip",
        () => (blank < 0 ? add(name) : put(blank, name)),
        { "aria-label": _("Add {name}", { name }) },
        icon("plus"),
        el("bdi", null, name),
      ),
    );
  return [
    el("ol.seats", null, rows),
    el(
      "div.chips",
      null,
      button(
        "button.chip",
        hasRoom && (() => add("", `players${players.length}`)),
        { name: "add" },
        icon("plus"),
        _("Person"),
      ),
      button("button.chip", hasRoom && (() => add(USUAL_BOT)), null, icon("plus"), _("Computer")),
      known,
    ),
  ];
}

/**
 * A name that was made up for a seat is left blank, to be typed over.
 * @param {import("../frame.js").Setup} setup
 */
function draftOf(setup) {
  const players = setup.players.map((player, seat) => (player === `P${seat + 1}` ? "" : player));
  return { ...setup, players, target: String(setup.target) };
}

function modes() {
  return [
    ["table", pgettext("mode", "Table"), _("You choose the dice to keep.")],
    ["quick", pgettext("mode", "Quick"), _("The dice are chosen for you.")],
    ["pad", pgettext("mode", "Pad"), _("It keeps the score for real dice.")],
    ["scan", pgettext("mode", "Scan"), _("One switch does everything.")],
  ];
}

function ruleSets() {
  return Object.entries(facts.ruleSets).map(([name, groups]) => {
    const singles = Object.values(groups).some(({ single }) => single);
    const text = singles ? _("Single dice can score too.") : _("Only full groups score.");
    return [name, capitalised(pgettext("rules", name)), text];
  });
}
