// The page as a player finds it: by the names that a screen reader gives. Its clock is virtual.
import { test as base, expect } from "@playwright/test";
import { serve } from "../../tools/website/server.js";

export { expect };
export const LANDED_MS = 1100; // and long enough after that for a press to count
export const NEXT_PLAYER_MS = 2600;
export const CROWD = "Maximiliana Wood,Мария,美咲,bot:hard,WWWWWWWWWWWWWWWW,محمد";

export class Phone {
  constructor(page, address) {
    this.page = page;
    this.address = address;
    this.status = page.getByRole("status");
    this.dialog = page.getByRole("dialog").last();
    /** What the page may complain of in this test. */
    this.expected = null;
  }

  async open(query = "") {
    await this.page.addInitScript(useVirtualClock);
    await this.page.goto(this.address + query);
    await this.ready();
  }

  async ready() {
    await this.page.locator("[data-has-odds=true]").waitFor();
    await this.wait(700);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** In the dialog, if one is open. */
  button(name) {
    const front = this.page.locator("dialog[open], #page:not(:has(dialog[open]))").last();
    return front.getByRole("button", { name: new RegExp(`^${name}`) });
  }

  async tap(name, thenWait = 700) {
    await this.button(name).tap({ force: true });
    await this.wait(thenWait);
  }

  async key(key, thenWait = 700) {
    await this.page.keyboard.press(key);
    await this.wait(thenWait);
  }

  wait(ms) {
    return this.page.evaluate((ms) => window.virtualClock.run(ms), ms);
  }

  text() {
    return this.status.textContent();
  }

  /** Such as "wild on green, kept". */
  dice() {
    const labels = (dice) => dice.map((die) => die.ariaLabel.split(": ")[1]);
    return this.page.locator(".tray .die").evaluateAll(labels);
  }

  scores() {
    return this.page.getByRole("list", { name: "Scores" }).getByRole("listitem").allTextContents();
  }

  stored() {
    return this.page.evaluate(() => localStorage.getItem("dgtj"));
  }

  /** Rolls once and stops, turn after turn, by what the buttons say. */
  async playToTheEnd(press = (name, wait) => this.tap(name, wait)) {
    for (let move = 0; move < 80 && !(await this.button("Roll: rematch").count()); move++) {
      const canBank = await this.button("Stop: (bank|win|tie|lose)").count();
      await (canBank ? press("Stop", NEXT_PLAYER_MS) : press("Roll", NEXT_PLAYER_MS + LANDED_MS));
    }
  }

  setHidden(hidden) {
    return this.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}

/** Playwright's own clock takes milliseconds over each timer, and a game sets thousands. */
export function useVirtualClock() {
  const timers = new Map();
  let [now, lastId] = [0, 0];
  performance.now = () => now;
  window.setTimeout = (run, ms = 0) => (timers.set(++lastId, { run, at: now + ms }), lastId);
  window.clearTimeout = (id) => timers.delete(id);
  window.virtualClock = {
    timers,
    run(ms) {
      const end = now + ms;
      for (;;) {
        const [id, timer] = [...timers].sort(([, one], [, other]) => one.at - other.at)[0] ?? [];
        if (!timer || timer.at > end) break;
        timers.delete(id);
        now = timer.at;
        timer.run();
      }
      now = end;
    },
  };
}

/** Logs each notice that the page gives, as an error. */
export function reportNotices() {
  let last = "";
  new MutationObserver(() => {
    const text = [...document.querySelectorAll(".notice p, #failure")]
      .map((p) => p.textContent)
      .join("");
    if (text && text !== last) console.error(text);
    last = text;
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  server: [async ({}, use) => withServer(use), { scope: "worker" }],

  /** Any error, notice, crash of the firmware or request to another host fails the test. */
  phone: async ({ page, context, server }, use) => {
    const faults = [];
    await context.addInitScript(reportNotices);
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on("request", (request) => {
      if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) faults.push(request.url());
    });
    const phone = new Phone(page, server.address);
    await use(phone);
    expect(faults.filter((fault) => !phone.expected?.test(fault))).toEqual([]);
  },
});

export async function withServer(use) {
  const server = await serve();
  try {
    await use(server);
  } finally {
    server.close();
  }
}
