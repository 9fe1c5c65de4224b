// Plays a seeded game in the built site, and writes three views of it to docs/images/phone.png.
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions, PHONE } from "./browser.js";
import { serve } from "./server.js";

const PATH = fileURLToPath(new URL("../../docs/images/phone.png", import.meta.url));
const SIZE = { width: 390, height: 800 };
const GAME = "?players=Ann,Мария,bot:casual&target=20000&seed=19";

const server = await serve();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ ...PHONE, viewport: SIZE, reducedMotion: "reduce" });
  await page.clock.install();
  await page.addInitScript(() => localStorage.setItem("dgtj-suggested", "yes"));
  await page.goto(server.address + GAME);
  await page.locator("[data-has-odds=true]").waitFor();

  const button = (/** @type {string} */ name) =>
    page.getByRole("button", { name: new RegExp(`^${name}`) });
  const press = async (/** @type {string} */ name) => {
    await page.clock.runFor(700);
    await button(name).click();
    await page.clock.runFor(2200);
  };
  const shot = async () =>
    `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;

  await press("Roll");
  const turn = await shot();
  while (!(await button("Roll: rematch").count())) {
    if (await button("Place: faster").count()) await page.clock.runFor(1000);
    else if (await button("Stop: (bank|win|tie|lose)").count()) await press("Stop");
    else await press("Roll");
  }
  const ending = await shot();
  await press("Score sheet");
  const sheet = await shot();

  const frame = await browser.newPage();
  const style = "img { width: 300px; margin: 8px; border: 6px solid #0b0c10; border-radius: 28px }";
  await frame.setContent(
    `<style>${style}</style><p style="display: inline-flex">${turn}${sheet}${ending}`,
  );
  await frame.locator("p").screenshot({ path: PATH, omitBackground: true });
} finally {
  await browser.close();
  server.close();
}
