// A whole game in the system's Firefox and WebKit, which Playwright cannot drive.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Builder, By, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import remote from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { program } from "../../tools/website/browser.js";
import { SITE } from "../../tools/website/server.js";

import {
  expect,
  LANDED_MS,
  NEXT_PLAYER_MS,
  reportNotices,
  test,
  useVirtualClock,
  withServer,
} from "./phone.js";

/** Each gives a driver, and adds what must be stopped afterwards. */
const BROWSERS = {
  async Firefox() {
    const options = new firefox.Options().setBinary(program("firefox-esr")).addArguments("-headless");
    return firefox.Driver.createSession(
      options,
      new firefox.ServiceBuilder(program("geckodriver")).build(),
    );
  },

  async WebKit(stops) {
    const screen = spawn(program("Xvfb"), ["-displayfd", "1", "-screen", "0", "1000x1000x24"]);
    stops.push(() => screen.kill());
    const [display] = await once(screen.stdout, "data");
    const service = new remote.DriverService.Builder(program("WebKitWebDriver"));
    const port = await findFreePort();
    service.setLoopback(true).setPort(port).addArguments(`--port=${port}`);
    service.setEnvironment({ ...process.env, DISPLAY: `:${String(display).trim()}` });
    const server = service.build();
    stops.push(() => server.kill());
    const capabilities = { browserName: "MiniBrowser" };
    return new Builder()
      .usingServer(await server.start())
      .withCapabilities(capabilities)
      .build();
  },
};

function collectFaults() {
  window.faults = [];
  console.error = (...words) => window.faults.push(words.join(" "));
  addEventListener("error", (event) => window.faults.push(event.message));
  addEventListener("unhandledrejection", (event) => window.faults.push(String(event.reason)));
}

async function playAGame(driver, address) {
  const wait = (ms) => driver.executeScript(`virtualClock.run(${ms})`);
  const named = (name) => By.xpath(`//button[starts-with(@aria-label, "${name}") or . = "${name}"]`);
  const has = async (name) => (await driver.findElements(named(name))).length > 0;
  const press = async (name, ms = 700) => {
    // The style sheets animate in real time, and a die that is still on its way takes no click.
    const atRest = `return document.getAnimations().every(
      (one) => one.playState !== "running" || one.effect.getTiming().iterations === Infinity)`;
    await driver.wait(() => driver.executeScript(atRest), 15_000);
    await driver.findElement(named(name)).click();
    await wait(ms);
  };
  const ready = () => driver.wait(until.elementLocated(By.css("[data-has-odds=true]")), 30_000);
  const faults = () => driver.executeScript("return faults");

  await driver.get(`${address}?players=Мария,bot:hard&target=10000&seed=19`);
  await ready();
  await wait(700);
  await press("Roll", LANDED_MS);
  await press("Die 1");
  await press("Blue");
  expect(await faults()).toEqual([]);
  await driver.navigate().refresh();
  await ready();
  expect(await has("Die 1: wild on blue, kept")).toBe(true);
  await driver.manage().window().setRect({ width: 500, height: 900 });
  for (let move = 0; move < 80 && !(await has("Roll: rematch")); move++) {
    if (await has("Place: faster")) await wait(NEXT_PLAYER_MS);
    else await press((await has("Roll: 7 dice")) ? "Roll" : "Stop", NEXT_PLAYER_MS);
  }
  await press("Score sheet");
  const row = await driver.findElement(By.css("tfoot"));
  await driver.wait(until.elementIsVisible(row), 15_000);
  const cells = await row.findElements(By.css("td"));
  expect(await faults()).toEqual([]);
  return Promise.all(cells.map((cell) => cell.getText()));
}

for (const [name, launch] of Object.entries(BROWSERS)) {
  test(`a whole game in ${name}, with no error or alarm`, async () => {
    const scripts = [collectFaults, reportNotices, useVirtualClock].map((script) => `(${script})();`);
    const page = readFileSync(`${SITE}/index.html`, "utf8");
    const stops = [];
    await withServer(async (server) => {
      server.replaced.set(
        "index.html",
        page.replace("</head>", () => `<script>${scripts.join("")}</script></head>`),
      );
      try {
        const driver = await launch(stops);
        stops.push(() => driver.quit());
        expect(await playAGame(driver, server.address)).toEqual(["10100", "1500"]);
      } finally {
        for (const stop of stops.reverse()) await stop();
      }
    });
  });
}
