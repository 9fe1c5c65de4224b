// The few parts that every view is made of.
import { h } from "preact";

/** @import {ComponentChildren} from "preact" */

/** Line drawings in a square of 24. */
const LINES = {
  undo: "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
  hint: "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0C18 12 15 13 15 15z",
  sheet: "M5 3h14v18H5zM5 9h14M5 15h14M11 3v18",
  help: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M9 9.5a3 3 0 1 1 4.6 2.5c-1 .6-1.6 1-1.6 2m0 3.3v.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "m6 6 12 12M18 6 6 18",
  back: "m15 5-7 7 7 7",
  onward: "m9 5 7 7-7 7",
  tick: "m5 12.5 5 5 9-10",
  lock: "M8 11V8a4 4 0 0 1 8 0v3M6 11h12v9H6z",
  plus: "M12 5v14M5 12h14",
  people: "M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20a6.5 6.5 0 0 1 13 0M19 6v6m-3-3h6",
  globe: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20c-6 5-6 15 0 20 6-5 6-15 0-20M2 12h20",
  crown: "m3 7 4.5 5L12 5l4.5 7L21 7l-2 12H5z",
};

/**
 * @param {string} name a tag and any classes, such as "p.note"
 * @param {Record<string, unknown> | null} attributes
 * @param {ComponentChildren[]} children
 */
export function el(name, attributes = null, ...children) {
  const [tag, ...classes] = name.split(".");
  return h(tag, { class: classes.join(" ") || undefined, ...attributes }, ...children);
}

/** @param {keyof typeof LINES} name */
export function icon(name) {
  return el(
    "svg.line",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    el("path", { d: LINES[name] }),
  );
}

/** @param {string} name one of the symbols in index.html */
export function picture(name) {
  return el("svg", { "aria-hidden": true }, el("use", { href: `#icon-${name}` }));
}

/**
 * One that is out of use can still hold the focus, which a disabled one would drop.
 * @param {string} name
 * @param {((event: Event) => unknown) | null | false} action
 * @param {Record<string, unknown> | null} attributes
 * @param {ComponentChildren[]} children
 */
export function button(name, action, attributes, ...children) {
  const use = {
    type: "button",
    onClick: action || undefined,
    "aria-disabled": action ? undefined : true,
  };
  return el(name, { ...use, ...attributes }, ...children);
}

/** @param {[string, string][]} figures */
export function figureList(figures) {
  const rows = figures.map(([name, value]) =>
    el("div", null, el("dt", null, name), el("dd", null, value)),
  );
  return rows.length > 0 && el("dl.figures", null, rows);
}
