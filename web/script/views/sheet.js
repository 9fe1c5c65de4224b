// The score sheet as a table, in which any turn can be rewritten.
import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { _ } from "../words.js";
import { button, el, icon } from "./html.js";

/**
 * @import {Page} from "../page.js"
 * @import {Column} from "../frame.js"
 */

/** @param {{page: Page, columns: Column[]}} properties */
export function Sheet({ page, columns }) {
  const [refusal, refuse] = useState("");
  const scroller = useRef(/** @type {HTMLElement | null} */ (null));
  // The latest turn is the likeliest to need correcting. The dialog has no size until it has opened.
  useLayoutEffect(
    () => queueMicrotask(() => scroller.current?.scrollTo(0, scroller.current.scrollHeight)),
    [],
  );
  const first = Math.min(...columns.map((column) => column.first_round));
  const after = Math.max(...columns.map((column) => column.first_round + column.turns.length));
  /** @type {(title: string | number, cell: (column: Column, seat: number) => any) => any} */
  const row = (title, cell) =>
    el(
      "tr",
      { key: title },
      el("th", { scope: "row" }, title),
      columns.map((column, seat) => el("td", null, cell(column, seat))),
    );

  const rounds = Array.from({ length: after - first }, (_round, at) =>
    row(first + at, (column, seat) => {
      const turn = first + at - column.first_round;
      return turn in column.turns && h(Cell, { page, column, seat, turn, refuse });
    }),
  );
  const names = columns.map(({ name }, seat) =>
    el("th", { scope: "col", "data-seat": seat }, el("bdi", null, name)),
  );
  const refused = page.begun?.cell ? refusal : "";
  return [
    el("p.note", null, page.menu?.note?.[0]),
    el("p.problem", { role: "alert" }, refused),
    el(
      "div.sheet",
      { ref: scroller, "data-arrows": true, tabIndex: rounds.length ? undefined : 0 },
      el(
        "table",
        null,
        el("thead", null, el("tr", null, el("th", { scope: "col" }, _("Round")), names)),
        el(
          "tbody",
          null,
          columns.some((column) => column.carried) && row(_("Carried"), (column) => column.carried),
          rounds,
        ),
        el(
          "tfoot",
          null,
          row(_("Total"), (column) => column.total),
        ),
      ),
    ),
    columns.some((column) => column.corrected.length) && el("p.note", null, _("* corrected")),
  ];
}

/** @param {{page: Page, column: Column, seat: number, turn: number, refuse: (cause: string) => void}} properties */
function Cell({ page, column, seat, turn, refuse }) {
  const editing = String(page.begun?.cell) === String([seat, turn]);
  const wasEditing = useRef(false);
  const control = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (editing || (wasEditing.current && !page.begun)) control.current?.focus();
    if (control.current instanceof HTMLInputElement) control.current.select();
    wasEditing.current = editing;
  }, [editing]);

  const points = column.turns[turn];
  const title = _("{name}, round {number}", { name: column.name, number: column.first_round + turn });
  if (!editing) {
    const text = `${points}${column.corrected.includes(turn) ? "*" : ""}`;
    const edit = () => (refuse(""), page.begin({ cell: [seat, turn] }));
    return button(
      "button",
      edit,
      { ref: control, "aria-label": `${title}: ${text}`, "data-nothing": !points },
      text,
    );
  }
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const { value } = /** @type {HTMLInputElement} */ (control.current);
    const cause = page.firmware.problemOfScore(value);
    refuse(cause);
    if (cause) return;
    if (value !== String(points)) page.firmware.touch("correct", seat, turn, value);
    page.begin(null);
  };
  return el(
    "form",
    { onSubmit },
    el("input", {
      ref: control,
      defaultValue: points,
      inputMode: "numeric",
      autocomplete: "off",
      "aria-label": title,
    }),
    el("button.confirm", { "aria-label": _("OK") }, icon("tick")),
  );
}
