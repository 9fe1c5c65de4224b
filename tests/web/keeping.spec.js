import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "../../tools/website/server.js";
import {
  expect,
  LANDED_MS,
  NEXT_PLAYER_MS,
  Phone,
  test,
  useVirtualClock,
  withServer,
} from "./phone.js";

const RELEASED = JSON.parse(readFileSync(new URL("../released/page.json", import.meta.url)));

test("what the released page stored opens whole", async ({ phone, page }) => {
  await page.addInitScript((game) => (localStorage.dgtj ??= game), RELEASED.localStorage.dgtj);
  await phone.open();
  expect(await phone.scores()).toEqual(RELEASED.scores);
  expect(await phone.dice()).toEqual(RELEASED.dice);
  await phone.tap("Roll", LANDED_MS);
  expect(await phone.dice()).toEqual(RELEASED.diceAfterRoll);
  await phone.reload();
  for (const name of ["Menu", "Records"]) await phone.tap(name);
  await expect(phone.dialog).toContainText(/Best turn.*Games won/);
});

test("a reload mid-turn brings back the dice as they were kept", async ({ phone }) => {
  await phone.open("?players=Ann,Bo&seed=4");
  await phone.tap("Roll", LANDED_MS);
  await phone.tap("Place");
  await phone.tap("Roll", LANDED_MS);
  const landed = await phone.dice();
  for (const die of [3, 5, 7]) await phone.tap(`Die ${die}`);
  const kept = await phone.dice();
  expect(kept).not.toEqual(landed);
  expect(kept.join()).toMatch(/locked/);
  await phone.tap("Menu");
  await phone.reload();
  expect(await phone.dice()).toEqual(kept);
});

test("neither the form nor the address ends a game without asking", async ({ phone, page }) => {
  await phone.open("?players=Ann,Bo&seed=3");
  await phone.tap("Roll", LANDED_MS);
  const game = await phone.stored();
  for (const name of ["Menu", "New game", "Start", "Keep playing"]) await phone.tap(name);
  await phone.open("?players=Ann,Bo&seed=3"); // the same game, so there is nothing to ask
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await phone.open("?players=Cy");
  await expect(phone.dialog).toContainText("End this game?");
  expect(await phone.stored()).toBe(game);
  await phone.tap("End it");
  await expect.poll(() => phone.scores()).toEqual(["Cy 0"]);
});

test("a link owes nothing to the last game, and does not wipe its result", async ({
  phone,
  page,
}) => {
  const link = "?players=Ann,Bo&mode=pad&target=3000&rules=classic";
  await phone.open(link);
  for (const group of ["Blue", "Sky"]) {
    await phone.tap(group);
    await phone.tap("Stop", NEXT_PLAYER_MS);
  }
  await phone.open(link);
  await phone.tap("See the result");
  await expect(phone.status).toContainText("Ann wins!");
  await phone.open("?players=bot:hard,Ann&seed=3&utm_source=x&fbclid=1&ref=a&code=5");
  await phone.tap("Start");
  await expect(page.getByText("The target is 15000")).toBeVisible();
  await phone.wait(40_000);
  await expect(phone.status).toContainText("Ann's turn");
});

test("a tab that has fallen behind writes nothing, and catches up", async ({
  phone,
  page,
  context,
}) => {
  await phone.open("?players=Ann,Bo&seed=3");
  await phone.tap("Roll", LANDED_MS);
  await phone.tap("Die 2");
  const second = new Phone(await context.newPage(), phone.address);
  await second.open();
  expect(await second.dice()).toEqual(await phone.dice());
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await second.tap("Die 4");
  const game = await second.stored();

  await expect(phone.dialog).toContainText("another tab");
  await page.locator(".push").first().dispatchEvent("click"); // as if the news came too late
  await phone.wait(LANDED_MS);
  expect(await phone.stored()).toBe(game);
  await phone.tap("Play here");
  await expect.poll(() => phone.dice()).toEqual(await second.dice());
});

test("a file takes the game to another phone, and a bad one changes nothing", async ({
  phone,
  page,
}) => {
  await phone.open("?players=Ann,Bo&seed=3");
  await phone.tap("Roll", LANDED_MS);
  await phone.tap("Stop", NEXT_PLAYER_MS);
  await phone.tap("Menu");
  const [download] = await Promise.all([page.waitForEvent("download"), phone.tap("Save games")]);
  const text = readFileSync(await download.path(), "utf8");
  await page.evaluate(() => localStorage.clear());
  await phone.open("?players=Cy");
  const before = await phone.stored();
  const load = async (content) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), phone.tap("Load them")]);
    await chooser.setFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from(content) });
  };

  await phone.tap("Menu");
  const saved = JSON.parse(text);
  for (const [content, cause] of [
    ["", "not a saved game"],
    [text.slice(0, -40), "damaged"],
    [JSON.stringify({ ...saved, flash: "" }), "not a saved game"],
    [JSON.stringify({ ...saved, flash: `${saved.flash.slice(0, -8)}00000000` }), "damaged"],
    [JSON.stringify({ ...saved, format: 3 }), "newer version"],
    [text + " ".repeat(100_000), "over 100 KB"],
  ]) {
    await load(content);
    await expect(phone.dialog).toContainText(cause);
    await phone.tap("OK");
    expect(await phone.stored()).toBe(before);
  }
  await load(`\ufeff${text}\r\n`);
  await expect(phone.dialog).toContainText("Load this file?");
  await phone.tap("Load");
  await expect.poll(() => phone.scores()).toEqual(["Ann 300", "Bo 0"]);
  await phone.reload();
  expect(await phone.scores()).toEqual(["Ann 300", "Bo 0"]);
});

const HINDRANCES = {
  "refuses to store": () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  "storage is full": () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
  "was damaged": () => localStorage.setItem("dgtj", '{"format":1,"seed":null,"flash":"ffff"}'),
  "from a newer version": () => localStorage.setItem("dgtj", '{"format":3}'),
};
for (const [words, hinder] of Object.entries(HINDRANCES)) {
  test(`it says "${words}" and plays on`, async ({ phone, page }) => {
    phone.expected = new RegExp(words);
    await page.addInitScript(hinder);
    await phone.open("?seed=3");
    await expect(page.getByRole("alert")).toContainText(words);
    await phone.tap("Roll", LANDED_MS);
    expect((await phone.dice())[0]).toContain("yellow");
    if (words.includes("newer")) expect(await phone.stored()).toBe('{"format":3}');
  });
}

test("play begins before the odds come, and they come from a version published meanwhile", async ({
  phone,
  page,
}) => {
  phone.expected = /404/;
  await withServer(async (server) => {
    const download = new Promise((asked) => page.route("**/tables.bin", asked, { times: 1 }));
    await page.addInitScript(useVirtualClock);
    await page.goto(`${server.address}?players=bot:hard,Ann&seed=3`);
    const request = await download;
    await phone.wait(20_000);
    await expect(page.getByText("Thinking")).toBeVisible();
    publishAs("version-next", server);
    await request.fulfill({ status: 404 });
    await phone.ready();
    await phone.wait(30_000);
    await expect(phone.status).toContainText("Ann's turn");
  });
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a new version takes over the game, and works with the server gone", async ({
    phone,
    page,
  }) => {
    const versions = () => page.evaluate(() => caches.keys());
    await withServer(async (server) => {
      phone.address = server.address;
      await phone.open("?players=Ann,Bo&seed=3");
      await page.evaluate(() => navigator.serviceWorker.ready);
      await phone.tap("Roll", LANDED_MS);
      await phone.tap("Stop", NEXT_PLAYER_MS);
      const session = await page.context().newCDPSession(page);
      expect((await session.send("Page.getAppManifest")).manifest.display).toBe("kStandalone");

      publishAs("version-next", server);
      await phone.reload();
      await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
      await expect.poll(versions).toEqual([expect.stringContaining("version-next")]);
    });
    await phone.open("index.html?from=home");
    await expect(page.locator("link[rel=stylesheet]")).toHaveAttribute("href", /version-next/);
    expect(await phone.scores()).toEqual(["Ann 300", "Bo 0"]);
    await phone.tap("Roll", LANDED_MS);
    await expect(phone.status).toContainText("Rolled");
  });

  test("an emptied cache is filled again, licences and languages too", async ({ phone, page }) => {
    await withServer(async (server) => {
      phone.address = server.address;
      await phone.open();
      await page.evaluate(() => navigator.serviceWorker.ready);
      await page.evaluate(async () => caches.delete((await caches.keys())[0]));
      await phone.reload();
      await expect.poll(() => page.evaluate(() => caches.match("./").then(Boolean))).toBe(true);
    });
    await phone.open("?lang=fr");
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    expect(await page.evaluate(async () => (await fetch("licences.txt")).text())).toContain("Preact");
  });
});

function publishAs(version, server) {
  const built = readdirSync(SITE).find((name) => name.startsWith("version-"));
  for (const file of readdirSync(join(SITE, built), { recursive: true })) {
    if (file.includes("."))
      server.replaced.set(join(version, file), readFileSync(join(SITE, built, file)));
  }
  for (const file of ["index.html", "service-worker.js"]) {
    server.replaced.set(file, readFileSync(join(SITE, file), "utf8").replaceAll(built, version));
  }
}
