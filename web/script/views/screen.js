// Draws the whole page, and sees that the focus is always somewhere useful.
import { h, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { _ } from "../words.js";
import { button, el, icon } from "./html.js";
import { contentOf } from "./menus.js";
import { status } from "./status.js";
import { table } from "./table.js";

/** @import {Page} from "../page.js" */

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
let place = ""; // which view is in front
let cursor = 0;

export const placeInFront = () => place;

/** @param {Page} page */
export function draw(page) {
  const { menu, question, begun } = page;
  const hadFocus = document.activeElement !== document.body;
  const menuId = menu ? `${menu.depth} ${menu.kind} ${menu.topic} ${Boolean(begun?.languages)}` : "";
  const [before, cursorBefore] = [place, cursor];
  [place, cursor] = [`${menuId} ${question?.title ?? ""}`, menu?.cursor ?? 0];
  render(
    [table(page), status(page), notice(page), menuPanel(page, menuId), questionPanel(page)],
    root,
  );

  const front = [...document.querySelectorAll("dialog[open]")].at(-1);
  const isLost = document.activeElement === document.body && hadFocus;
  if (front && (isLost || place !== before || (cursor !== cursorBefore && !menu?.scan))) {
    focus(front.querySelector("[data-cursor=true]") ?? front.querySelector("h2"));
  } else if (isLost) {
    focus(document.querySelector(".push"));
  }
  if (menu?.scan) front?.querySelector("[data-marked=true]")?.scrollIntoView({ block: "nearest" });
}

/** @param {Element | null} element */
function focus(element) {
  if (element instanceof HTMLElement) element.focus();
}

/** @param {Page} page */
function notice(page) {
  const dismiss = button("button.plain", () => page.tell(""), null, _("OK"));
  return el(
    "div.notice",
    { "data-shown": Boolean(page.notice) },
    el("p", { role: "alert" }, page.notice),
    page.notice && dismiss,
  );
}

/** @type {(page: Page, key: string) => any} */
function menuPanel(page, key) {
  const { menu } = page;
  if (!menu) return null;
  const [title, content] = contentOf(page, menu);
  const goesBack = menu.depth > 1 || page.begun?.languages;
  const leave = () => {
    if (page.begun?.cell) page.begun = null;
    page.close();
  };
  const header = el(
    "header",
    null,
    el("h2", { id: "menu-title", tabIndex: -1 }, title),
    button(
      "button.round",
      leave,
      { "aria-label": goesBack ? _("Back") : _("Close"), "data-back": goesBack },
      icon(goesBack ? "back" : "close"),
    ),
  );
  const attributes = {
    "aria-labelledby": "menu-title",
    "data-wide": (menu.columns?.length ?? 0) > 3,
  };
  return h(Dialog, { key: "menu", page, attributes }, el("div.panel", { key }, header, content));
}

/** @param {Page} page */
function questionPanel(page) {
  if (!page.question) return null;
  const { title, text, yes, no, grave, answer } = page.question;
  const attributes = { "aria-labelledby": "question-title", "aria-describedby": "question-text" };
  return h(
    Dialog,
    { key: "question", page, attributes },
    el(
      "div.panel",
      null,
      el("header", null, el("h2", { id: "question-title", tabIndex: -1 }, title)),
      el("div.body", { tabIndex: 0 }, el("p", { id: "question-text" }, text)),
      el(
        "footer.pair",
        null,
        no && button("button.plain", () => answer(false), null, no),
        button("button.main", () => answer(true), { "data-colour": grave ? "stop" : "roll" }, yes),
      ),
    ),
  );
}

/**
 * It is open for as long as it is drawn. A touch beside it closes it.
 * @param {{page: Page, attributes: object, children?: import("preact").ComponentChildren}} properties
 */
function Dialog({ page, attributes, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const pressedBeside = useRef(false);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    return () => queueMicrotask(() => focus(opener));
  }, []);
  const open = () => void (ref.current?.isConnected && !ref.current.open && ref.current.showModal());
  useLayoutEffect(open);
  const events = {
    onCancel: (/** @type {Event} */ event) => {
      if (event.target !== ref.current) return; // a file's chooser sends one too
      event.preventDefault();
      page.close();
    },
    onClose: open, // Android's Back cannot always be prevented, and may have closed only one menu
    onPointerDown: (/** @type {Event} */ event) =>
      (pressedBeside.current = event.target === ref.current),
    onClick: (/** @type {Event} */ event) =>
      pressedBeside.current && event.target === ref.current && page.close(),
  };
  return el("dialog", { ref, ...events, ...attributes }, children);
}
