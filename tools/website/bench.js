// Measures the built site in headless Chromium at a phone's size, and prints the manual's table.
import { chromium } from "@playwright/test";
import { launchOptions, PHONE } from "./browser.js";
import { serve } from "./server.js";

/** @typedef {import("@playwright/test").Page} Page */

const STARTS = 5;
const TURNS = 8;
const IDLE_S = 15;

const server = await serve();
const browser = await chromium.launch(launchOptions());

/** @param {number[]} values */
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** A first visit, with nothing cached. Returns once ROLL works. */
async function visit(query = "", slowdown = 1) {
  const page = await browser.newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".push") || document.getElementById("splash")) return;
      observer.disconnect();
      performance.mark("playable");
    }).observe(document, { subtree: true, childList: true });
  });
  await page.goto(server.address + query);
  await page.locator("#splash").waitFor({ state: "detached" });
  return page;
}

/** @param {number} slowdown */
async function secondsToPlayable(slowdown) {
  const times = [];
  for (let start = 0; start < STARTS; start++) {
    const page = await visit("", slowdown);
    times.push(await page.evaluate(() => performance.getEntriesByName("playable")[0].startTime));
    await page.close();
  }
  return (median(times) / 1000).toFixed(2);
}

async function kilobytes() {
  server.sent.clear();
  const page = await visit();
  const before = await page.evaluate(() => {
    const [playable] = performance.getEntriesByName("playable");
    const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    return /** @type {PerformanceResourceTiming[]} */ (files)
      .filter((file) => file.startTime < playable.startTime)
      .reduce((sum, file) => sum + file.encodedBodySize, 0);
  });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.close();
  const all = [...server.sent.values()].reduce((sum, bytes) => sum + bytes);
  return [before, all].map((bytes) => Math.round(bytes / 1000));
}

/**
 * From the touch's last event to the frame after the page has changed.
 * @param {Page} page
 * @param {string} name
 */
async function msToChange(page, name) {
  const box = await page.getByRole("button", { name: new RegExp(`^${name}`) }).boundingBox();
  if (!box) throw new Error(`${name} is not on show`);
  const timing = await page.evaluateHandle(() => {
    let touched = 0;
    const note = (/** @type {Event} */ event) => (touched = event.timeStamp);
    addEventListener("pointerup", note, { capture: true, once: true });
    const ms = new Promise((done) => {
      new MutationObserver((_, observer) => {
        if (!touched) return;
        observer.disconnect();
        requestAnimationFrame(() => done(performance.now() - touched));
      }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
      setTimeout(() => done(null), 1000); // a die with nowhere to go
    });
    return { ms };
  });
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  return /** @type {Promise<number | null>} */ (timing.evaluate(({ ms }) => ms));
}

async function touchTimes() {
  const page = await visit("?seed=1&target=900000");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.waitForTimeout(1000);
  const times = [];
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [name, thenWait] of Object.entries({
      Roll: 1100,
      Place: 200,
      "Die 3": 200,
      Stop: 200,
    })) {
      times.push(await msToChange(page, name));
      await page.waitForTimeout(thenWait);
      if (await page.getByRole("button", { name: /^Stop: bank/ }).count()) continue;
      await page.waitForTimeout(2600); // the turn is over, perhaps in jail
      break;
    }
  }
  await page.close();
  return times.filter((ms) => ms !== null);
}

/**
 * Of one core, summed over all the browser's processes.
 * @param {Page} page
 */
async function perCentWhileWaiting(page) {
  const session = await browser.newBrowserCDPSession();
  const used = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  await page.waitForTimeout(5000);
  const before = await used();
  await page.waitForTimeout(IDLE_S * 1000);
  const seconds = (await used()) - before;
  await page.close();
  return ((100 * seconds) / IDLE_S).toFixed(1);
}

try {
  const [first, all] = await kilobytes();
  const starts = [await secondsToPlayable(1), await secondsToPlayable(4)];
  const touches = await touchTimes();
  const midTurn = await visit("?seed=3");
  await midTurn.waitForTimeout(1000);
  await midTurn.getByRole("button", { name: /^Roll/ }).tap();
  const waiting = await perCentWhileWaiting(midTurn);
  const blank = await perCentWhileWaiting(await browser.newPage(PHONE));
  const [usual, slowest] = [median(touches), Math.max(...touches)].map(Math.round);
  console.log(`| Chromium ${browser.version()} | measured | target |
|---|---|---|
| download before ROLL works, gzipped | ${first} KB (${all} KB in all) | 350 KB |
| navigation to playable, median of ${STARTS} | ${starts[0]} s | 0.5 s |
| the same, processor slowed four times | ${starts[1]} s | 1.2 s |
| touch to changed picture, median of ${touches.length} | ${usual} ms (slowest ${slowest} ms) | 16 ms |
| one core, waiting mid-turn | ${waiting} % (a blank tab: ${blank} %) | 3 % |`);
} finally {
  await browser.close();
  server.close();
}
