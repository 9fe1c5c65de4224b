import AxeBuilder from "@axe-core/playwright";
import { expect, LANDED_MS, NEXT_PLAYER_MS, test } from "./phone.js";
import { tour } from "./tour.js";

const SIZES = ["320x568", "390x844", "844x390", "1280x720"];

/** What is cut off, out of reach to the side, or too small to touch or to read. */
function layoutFaults(scale) {
  document.documentElement.style.fontSize = `${100 * scale}%`;
  const front = [...document.querySelectorAll("main, dialog[open]")].at(-1);
  const faults = [];
  for (const part of [front, ...front.querySelectorAll(":not(svg *, option, .cube *)")]) {
    const { left, right, width, height } = part.getBoundingClientRect();
    if (!width || part.closest(".unseen, .confetti")) continue;
    const note = (fault) =>
      faults.push(`${fault}: ${part.cloneNode().outerHTML} ${part.textContent}`);
    const hasWords = [...part.childNodes].some((node) => node.data?.trim());
    if (!part.closest(".sheet, .scrolls") && (left < 0 || right > innerWidth + 0.5)) note("outside");
    if (hasWords && part.scrollWidth > part.clientWidth + 1) note("cut off");
    if (hasWords && parseFloat(getComputedStyle(part).fontSize) < 10 * scale) note("small text");
    if (part.matches("button, a, select, label") && Math.min(width, height) < 43.9) note("small");
  }
  document.documentElement.style.fontSize = "";
  return faults;
}

test("every kind of view fits every screen, at 100 and 200 % text", async ({ phone, page }) => {
  const first = page.viewportSize();
  await tour(phone, async (view) => {
    for (const size of SIZES) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      for (const scale of [1, 2]) {
        expect
          .soft(await page.evaluate(layoutFaults, scale), `${view} ${size} ×${scale}`)
          .toEqual([]);
      }
    }
    await page.setViewportSize(first);
  });
});

test("a turn and the menu fit the smallest phone in every language", async ({ phone, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const lang of ["de", "es", "fr"]) {
    await phone.open(`?seed=7&lang=${lang}`);
    if (lang === "de") await phone.key("r", LANDED_MS);
    expect.soft(await page.evaluate(layoutFaults, 1), lang).toEqual([]);
    await page.locator(".tools button").last().tap();
    expect.soft(await page.evaluate(layoutFaults, 1), lang).toEqual([]);
  }
});

test("a turn needs no scrolling at the usual size of text", async ({ phone, page }) => {
  for (const players of ["Ann,Bo", "Ann,Christopher,Мария,bot:hard,Bo,Grandma"]) {
    await phone.open(`?players=${players}&seed=3`);
    if (players !== "Ann,Bo") await phone.tap("End it");
    await expect(phone.button("Players and rules")).toBeVisible();
    await phone.wait(700);
    await phone.tap("Roll", LANDED_MS);
    for (const size of [
      ...SIZES,
      "360x640",
      "390x664",
      "412x784",
      "864x304",
      "568x320",
      "768x1024",
    ]) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      const beyond = await page
        .locator("#page")
        .evaluate((all) => all.scrollHeight - all.clientHeight);
      expect.soft(beyond, size).toBe(0);
    }
  }
});

test("an accessibility scan finds nothing serious in any kind of view", async ({ phone, page }) => {
  await page.addInitScript(() => (window.realTimeout = window.setTimeout));
  const swapClocks = () =>
    ([window.setTimeout, window.realTimeout] = [window.realTimeout, setTimeout]);
  await tour(phone, async (view) => {
    await page.evaluate(swapClocks); // the scan needs a clock that runs
    const scan = new AxeBuilder({ page }).setLegacyMode().withTags(["wcag2a", "wcag2aa", "wcag21a"]);
    const { violations } = await scan.analyze();
    await page.evaluate(swapClocks);
    const found = violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
    expect.soft(found, view).toEqual([]);
  });
});

test("a screen reader hears a short sentence for each event", async ({ phone, page }) => {
  await phone.open("?players=Ann,bot:hard&seed=3");
  await phone.status.evaluate((status) => {
    window.heard = [];
    const parts = () => [...status.children].map((part) => part.textContent.trim());
    let before = parts();
    window.listen = () => {
      window.heard.push(...parts().filter((text, at) => text && text !== before[at]));
      before = parts();
    };
  });
  const pass = (ms) =>
    page.evaluate((ms) => {
      for (let step = 0; step < ms; step += 100) (window.virtualClock.run(100), window.listen());
      return window.heard.splice(0);
    }, ms);
  await phone.button("Roll: 7 dice").dispatchEvent("click");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await page.evaluate(() => document.getAnimations().length)).toBeGreaterThan(6);
  expect((await pass(LANDED_MS)).join(" ")).toMatch(/^Rolled Yellow, Railroad, .* In jail: TO\./);
  await phone.button("Stop: bank 300").dispatchEvent("click");
  expect(await pass(NEXT_PLAYER_MS)).toEqual(["Ann banked 300.", "HardBot's turn, with 0."]);
  const botsTurn = await pass(40_000);
  expect(botsTurn.at(-1)).toMatch(/Ann's turn, with 300|HardBot lost/);
  expect(Math.max(...botsTurn.map((text) => text.split(" ").length))).toBeLessThan(8);
});

test("forced colours keep the dice and the jail apart from their blanks", async ({ phone, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await phone.open("?seed=19");
  await phone.tap("Roll", LANDED_MS);
  const grounds = (parts) =>
    new Set(parts.map((part) => getComputedStyle(part).backgroundColor)).size;
  expect(await page.locator(".jail b").evaluateAll(grounds)).toBe(2);
  expect(await page.locator(".space, .token").evaluateAll(grounds)).toBe(3);
});

test("Back and Escape close what is open, and the focus is never dropped", async ({
  phone,
  page,
}) => {
  await phone.open("?players=Ann,Bo");
  await phone.button("Menu").focus();
  await phone.key("Enter");
  await phone.key("ArrowDown");
  await expect(phone.button("New game")).toBeFocused();
  await phone.key("Enter");
  await page.getByLabel("Player 2", { exact: true }).fill("Rasp");
  await phone.button("Remove player 1").press("Enter");
  await expect(page.locator("dialog :focus")).toHaveCount(1);
  await page.goBack();
  await expect(phone.dialog).toHaveAccessibleName("Menu");
  await expect(phone.button("New game")).toBeFocused();
  await phone.key("Space");
  await expect(page.getByLabel("Player 1", { exact: true })).toHaveValue("Rasp");
  await phone.key("Escape");
  await phone.key("Escape");
  await expect(phone.button("Menu")).toBeFocused();
  await expect.poll(() => page.evaluate(() => history.state)).toBe(null);
});

test("keys work under Russian and French layouts", async ({ phone, page }) => {
  await phone.open("?seed=3");
  const press = async (key, code) => {
    for (const type of ["keydown", "keyup"])
      await page.locator("main").dispatchEvent(type, { key, code });
    await phone.wait(LANDED_MS);
  };
  await press("к", "KeyR");
  await press("é", "Digit2");
  expect((await phone.dice())[1]).toBe("railroad, kept");
});

test("a bad address is told once, with the firmware's words, and names stay text", async ({
  phone,
  page,
}) => {
  await phone.open("?players=9&target=<b>lots&rules=chess&seed=1.5&mdoe=quick&taget=3000&lang=xx");
  for (const words of [
    "1 to 6 players",
    "target=<b>lots Give a whole number from 100 to 900000",
    "classic, simple",
    "seed=1.5 Give a whole number",
    "Did you mean “mode”?",
    "Did you mean “target”?",
    "lang=xx",
  ]) {
    await expect(phone.dialog).toContainText(words);
  }
  await phone.reload();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await phone.tap("New game");
  const seat = (number) => page.getByLabel(`Player ${number}`, { exact: true });
  await seat(1).fill("<img src=x>");
  await seat(2).fill("Al, Bo");
  await phone.tap("Start");
  await expect(phone.dialog.getByRole("alert")).toContainText("cannot have a comma");
  await expect(seat(2)).toBeFocused();
  await seat(2).fill('A&amp;"$x{name}');
  await phone.tap("Start");
  await expect.poll(() => phone.scores()).toEqual(["<img src=x> 0", 'A&amp;"$x{name} 0']);
  await expect(page.locator("img")).toHaveCount(0);
});

test.describe(() => {
  test.use({ locale: "de-AT" });

  test("the language is the browser's, the menu's or the address's", async ({ phone, page }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(...(request.url().match(/words-\w+/) ?? [])));
    const speaks = async (lang, green) => {
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await expect(page.locator(".card[data-colour=green] b")).toHaveText(green);
    };
    await phone.open("?seed=19");
    await speaks("de", "Grün");
    await phone.key("r", LANDED_MS);
    await expect(page.locator(".below")).toContainText("Grün"); // these words are the firmware's
    await phone.key("4");
    await page.locator(".tools button").last().tap();
    await page.getByRole("button", { name: /Deutsch/ }).tap();
    await phone.tap("Français");
    await speaks("fr", "Vert");
    await expect(page.locator(".below")).toContainText("Vert");
    await expect(page.locator(".token")).toHaveCount(6);
    expect(fetched).toEqual(["words-de", "words-fr"]);
    await phone.reload();
    await speaks("fr", "Vert");
    await phone.open("?lang=en");
    await speaks("en", "Green");
  });
});

test.describe(() => {
  const webView =
    "Mozilla/5.0 (Linux; Android 14; wv) Version/4.0 Chrome/126.0.0.0 Mobile Safari/537.36";
  test.use({ userAgent: webView });

  test("it starts in an Android WebView, and tells an error from a warning", async ({
    phone,
    page,
  }) => {
    phone.expected = /gone wrong|a real one/;
    await phone.open();
    await page.evaluate(() => dispatchEvent(new ErrorEvent("error", { message: "ResizeObserver" })));
    await expect(page.getByRole("alert")).toBeEmpty();
    await page.evaluate(() => reportError(new Error("a real one")));
    await expect(page.getByRole("alert")).toContainText("gone wrong");
  });
});

test("after a crash the game is restored, and at last can be given up", async ({ phone, page }) => {
  phone.expected = /Traceback|File|ImportError|restored|^$/;
  await phone.open("?players=Ann,Bo&mode=quick&seed=3");
  await phone.tap("Roll", LANDED_MS);
  await page.evaluate(() => window.Module.FS.unlink("/lib/scorekeeper/screens/menus/menu.mpy"));
  const dice = await phone.dice();
  await phone.tap("Menu");
  expect(await phone.dice()).toEqual(dice);
  await expect(page.getByRole("alert")).toContainText("restored");
  await phone.tap("Menu");
  await expect(phone.dialog).toContainText("this turn starts afresh");
  for (const name of ["Close", "Menu"]) await phone.tap(name);
  await expect(phone.dialog).toContainText("keeps failing");
  await phone.tap("New game");

  await phone.tap("Roll", LANDED_MS);
  expect(await phone.dice()).not.toContain("not thrown");
});

test("a lost file and a browser without WebAssembly each get a plain message", async ({
  page,
  server,
}) => {
  await page.route("**/drive.bin", (route) => route.fulfill({ status: 404 }));
  await page.goto(server.address);
  await expect(page.getByRole("alert")).toContainText("did not arrive");
  await page.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("It needs WebAssembly");
});
