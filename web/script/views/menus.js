// The views that lie over the game: lists, messages, and a name or a number to enter.
import { h } from "preact";
import { useState } from "preact/hooks";
import { download } from "../backup.js";
import { facts } from "../facts.js";
import { _, capitalised, groupName } from "../words.js";
import { drawFace, jail } from "./board.js";
import { NewGame } from "./form.js";
import { button, el, figureList, icon } from "./html.js";
import { Sheet } from "./sheet.js";
import { theSwitch } from "./table.js";

/**
 * @import {Page} from "../page.js"
 * @import {Menu, Message} from "../frame.js"
 */

/**
 * Its title, and what is under that. One switch gets the firmware's own lists, which it can step.
 * @type {(page: Page, menu: Menu) => [string, any]}
 */
export function contentOf(page, menu) {
  if (page.begun?.languages) return [_("Language"), el("div.body", null, languages(page))];
  if (menu.scan)
    return [
      menu.title,
      [el("div.body", null, stepped(page, menu)), el("footer", null, theSwitch(page, menu.scan))],
    ];
  if (menu.topic === "new game") return [menu.title, h(NewGame, { page })];
  if (menu.columns)
    return [menu.title, el("div.body.ruled", null, h(Sheet, { page, columns: menu.columns }))];
  if (menu.kind === "list") return [menu.title, el("div.body", null, list(page, menu))];
  if (menu.kind === "entry") return [menu.title, h(Entry, { page, menu })];
  if (menu.leaves) return leaves(page, menu, menu.leaves);
  const title = menu.faces.length ? _("Hint: {advice}", { advice: menu.title }) : menu.title;
  return [title, [reading(message(menu)), answers(page, menu)]];
}

/** @type {(page: Page, menu: Menu) => any} */
function stepped(page, menu) {
  if (menu.kind === "list") return list(page, menu);
  if (menu.kind === "message") return message(menu);
  const keys = menu.keys?.map((keys, row) =>
    el(
      "p.letters",
      null,
      keys.map((key, at) =>
        el("b", { "data-marked": row === menu.row && [at, -1].includes(menu.column ?? -1) }, key),
      ),
    ),
  );
  return [
    el("p.entered", null, menu.text),
    keys,
    el("p.note", null, menu.refusal || menu.hints?.[0]),
  ];
}

/** @type {(page: Page, menu: Menu) => any} */
function list(page, { rows = [], note, cursor, scan, topic }) {
  const items = rows.map(({ label, value, closes, opens }, at) => {
    const marks = { "data-cursor": at === cursor, "data-marked": scan && at === cursor };
    return (
      (scan || !closes) &&
      row(label, () => page.firmware.touch("row", at), marks, value, opens && icon("onward"))
    );
  });
  return [
    note?.length ? el("p.note", null, note[0]) : null,
    el(
      "div",
      { "data-arrows": true },
      el("ul.rows", null, items),
      topic === "menu" && thisPhone(page),
    ),
  ];
}

/** @type {(label: string, action: () => unknown, marks: object | null, value?: string, sign?: any) => any} */
function row(label, action, marks, value, sign) {
  return el(
    "li",
    null,
    button(
      "button",
      action,
      { ...marks },
      el("span", null, label),
      " ",
      value && el("b", null, value),
      sign,
    ),
  );
}

/**
 * What only a phone has.
 * @param {Page} page
 */
function thisPhone(page) {
  const onChange = (/** @type {any} */ { target }) => {
    if (target.files[0]) page.load(target.files[0]).finally(() => (target.value = ""));
  };
  const language = facts.languages[page.runtime.language];
  return el(
    "ul.rows",
    null,
    row(_("Language"), () => page.begin({ languages: true }), null, language, icon("globe")),
    row(_("Save games and records to a file"), () => download(page.store.saved), null),
    row(_("Load them from a file"), () => document.getElementById("file")?.click(), null),
    el(
      "li",
      null,
      el("a", { href: "downloads/", target: "_blank" }, _("The game for a Pico or a MacroPad")),
    ),
    el(
      "li",
      null,
      el("a", { href: "licences.txt", target: "_blank" }, _("Licences")),
      el("input", {
        id: "file",
        type: "file",
        accept: ".json,application/json",
        hidden: true,
        onChange,
      }),
    ),
  );
}

/** @param {Page} page */
function languages(page) {
  const rows = Object.entries(facts.languages).map(([lang, name]) => {
    const isSpoken = lang === page.runtime.language;
    return row(
      name,
      () => page.speak(lang),
      { lang, "aria-current": isSpoken },
      "",
      isSpoken && icon("tick"),
    );
  });
  return el("ul.rows", { "data-arrows": true }, rows);
}

/** @param {Message} view */
function message({ text, figures, faces, board, in_jail, topic }) {
  const kept = faces.map(
    (face, die) => board[die] && el("span.die", null, drawFace(face, board[die])),
  );
  const isHint = faces.length > 0 && !topic;
  return [
    text && el("p", null, text),
    topic && in_jail.length > 0 && jail(in_jail),
    isHint &&
      figures.length > 0 &&
      el("p", null, kept.some(Boolean) ? _("Best to keep:") : _("Keep none")),
    isHint && el("div.shown", null, kept),
    figureList(figures),
  ];
}

/** Text that may need scrolling, which keys can do once it has the focus. */
function reading(/** @type {any} */ content) {
  return el("div.body", { tabIndex: 0, role: "group", "aria-labelledby": "menu-title" }, content);
}

/**
 * All the pages of a message at once.
 * @type {(page: Page, menu: Menu, pages: Message[]) => [string, any]}
 */
function leaves(page, menu, pages) {
  if (menu.topic) {
    const told = pages.filter((leaf) => !leaf.groups.length);
    const parts = told.map((leaf) => el("section", null, el("h3", null, leaf.title), message(leaf)));
    const keys = _("Keys: R or Space, P and S for the buttons, and 1 to 7 for the dice.");
    const content = [parts, values(menu.rules), told.length > 0 && el("p.note.keys", null, keys)];
    return [told.length ? _("How to play") : _("Values"), reading(content)];
  }
  const last = pages[pages.length - 1];
  const title = last.figures.length ? _("Review") : last.title;
  const parts = pages.map((leaf, at) => {
    const choose = () => page.firmware.send("choose_on_page", leaf.page);
    if (leaf.actions.choose)
      return button("button.plain", choose, null, capitalised(leaf.actions.choose));
    const goesOn = leaf.title === title || (leaf.title === pages[at - 1]?.title && !leaf.text);
    return el("section", null, !goesOn && el("h3", null, leaf.title), message(leaf));
  });
  return [title, reading(parts)];
}

/** @param {string} rules */
function values(rules) {
  const groups = Object.entries(facts.ruleSets[rules]).sort(
    ([, one], [, other]) => other.match - one.match,
  );
  const singles = groups.some(([, { single }]) => single);
  const titles = [_("Group"), _("Dice"), _("Full"), ...(singles ? [_("Each die")] : [])];
  const rows = groups.map(([group, { spaces, match, single }]) =>
    el(
      "tr",
      null,
      el("th", { scope: "row" }, el("i", { "data-colour": group }), groupName(group)),
      [spaces, match, ...(singles ? [single] : [])].map((figure) => el("td", null, figure)),
    ),
  );
  const head = el(
    "tr",
    null,
    titles.map((title) => el("th", { scope: "col" }, title)),
  );
  const table = el("table.values", null, el("thead", null, head), el("tbody", null, rows));
  return el("div.scrolls", { tabIndex: 0 }, table);
}

/** @type {(page: Page, menu: Menu) => any} */
function answers({ firmware }, { actions }) {
  const yes = "choose" in actions ? "choose" : "next" in actions ? "next" : "back";
  /** @type {(name: string, action: string, marks: object | null) => any} */
  const answer = (name, action, marks) =>
    button(name, () => firmware.touch(action), { ...marks }, capitalised(actions[action] ?? ""));
  return el(
    "footer.pair",
    null,
    yes === "choose" && answer("button.plain", "back", null),
    answer("button.main", yes, { "data-colour": "roll" }),
  );
}

/** @param {{page: Page, menu: Menu}} properties */
function Entry({ page, menu }) {
  const [text, setText] = useState("");
  const onSubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    page.firmware.touch("enter", event.target.elements.text.value.normalize());
  };
  const isName = menu.what === "name";
  return el(
    "form.filling",
    { onSubmit },
    el(
      "div.body",
      null,
      el(
        "label.field",
        null,
        el(isName ? "b.unseen" : "b", null, isName ? _("Name") : _("Points")),
        el("input", {
          name: "text",
          value: text,
          onInput: (/** @type {any} */ event) => setText(event.target.value),
          autocomplete: "off",
          "data-cursor": true,
          ...(isName ? { dir: "auto", autocapitalize: "words" } : { inputMode: "numeric" }),
        }),
      ),
    ),
    el(
      "footer",
      null,
      el("p.problem", { role: "alert" }, menu.refusal),
      el("button.main", { "data-colour": "roll" }, _("OK")),
    ),
  );
}
