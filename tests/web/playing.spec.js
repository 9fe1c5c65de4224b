import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { DiceSource } from "../../web/script/dice-source.js";
import { expect, LANDED_MS, NEXT_PLAYER_MS, test } from "./phone.js";

const BIN = fileURLToPath(new URL("../../.venv/bin/", import.meta.url));
const run = (program, words, input) =>
  execFileSync(BIN + program, words, { input, encoding: "utf8", stdio: "pipe" });

test("a whole game by touch, from the form to the chart and the records", async ({ phone, page }) => {
  await phone.open();
  await phone.tap("New game");
  await page.getByLabel("Player 1", { exact: true }).fill("Zoë");
  await phone.tap("Remove player 2");
  await phone.tap("Computer");
  await page.getByLabel("Target").fill("1,500");
  await phone.tap("Start");
  await expect.poll(() => phone.scores()).toEqual(["Zoë 0", "NormalBot 0"]);

  await phone.playToTheEnd();
  const ending = await phone.text();
  expect(ending).toMatch(/wins!|share the win/);
  await expect(page.locator(".plot polyline")).toHaveCount(2);
  const total = (await phone.scores()).find((score) => score.startsWith("Zoë")).split(" ")[1];
  await expect(page.getByRole("region")).toContainText(`ZoëScored${total}Best play`);
  await expect(page.getByText("home screen")).toBeVisible();
  await phone.reload();
  expect(await phone.text()).toBe(ending);
  await expect(page.getByText("home screen")).toHaveCount(0);

  await phone.tap("New game");
  await phone.tap("Remove player 1");
  await phone.tap("Add Zoë");
  await phone.tap("Start");
  await expect.poll(() => phone.scores()).toEqual(["NormalBot 0", "Zoë 0"]);
  for (const name of ["Menu", "Records"]) await phone.tap(name);
  await expect(phone.dialog).toContainText(new RegExp(`The last game.*Zoë${total}`));
  for (const name of ["Clear", "Yes"]) await phone.tap(name);
  await expect(phone.dialog).toContainText("None yet");
});

test("a whole game by keys, with the speaker and the wake lock at work", async ({ phone, page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    const set = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (value, at) {
      if (value) window.heard.push(value);
      return set.call(this, value, at);
    };
    let refusals = 1;
    navigator.wakeLock.request = async () => {
      if (refusals-- > 0) throw new DOMException("Not yet", "NotAllowedError");
      window.awake = true;
      return { release: () => (window.awake = false) };
    };
    navigator.storage.persist = async () => (window.lasting = true);
  });
  await phone.open("?players=Ann,Bo&target=1500&rules=simple&seed=2");
  await phone.playToTheEnd((name, wait) => phone.key(name === "Roll" ? "Space" : "s", wait));
  await expect(phone.status).toContainText("wins!");
  expect(await page.evaluate(() => new Set(window.heard).size)).toBeGreaterThan(3);
  expect(await page.evaluate(() => [window.awake, window.lasting])).toEqual([true, true]);
  await phone.setHidden(true);
  expect(await page.evaluate(() => window.awake)).toBe(false);
});

test("the same seed and presses give the game of dgtj sim, across reloads", async ({
  phone,
  page,
}) => {
  const turn = ["tap roll", "tap place", "pick 3", "tap roll", "pick 1", "tap stop"];
  const moves = [...turn, "hold roll", "tap stop", ...turn, ...turn, ...turn];
  const script = moves.map((move) => `${move}\nwait 3500\ndump\n`).join("");
  const flags = "sim --players Ann,Bo --seed 3 --controls direct --script -".split(" ");
  const dumps = run("dgtj", flags, script).trim().split("\n").map(JSON.parse);
  expect(dumps.at(-1).totals.every((total) => total > 0)).toBe(true);

  await phone.open("?players=Ann,Bo&seed=3");
  for (const [at, move] of moves.entries()) {
    if (at === 3 || at === turn.length) await phone.reload();
    const [how, what] = move.split(" ");
    await page.keyboard.down(what[0]);
    if (how === "hold") await phone.wait(1000);
    await page.keyboard.up(what[0]);
    await phone.wait(3500);
    const { dice, placed, totals } = dumps[at];
    const shown = (await phone.dice()).map((die) => [die.split(/\W/)[0], !die.endsWith("loose")]);
    const expected = dice.map((face, die) => [face, Boolean(placed[die])]);
    if (dice.length) expect(shown, `after move ${at}`).toEqual(expected);
    expect(await phone.scores()).toEqual([`Ann ${totals[0]}`, `Bo ${totals[1]}`]);
  }
});

test("a seed's dice are the simulator's, however long the seed and the game", async () => {
  const seeds = ["0", "-1", "42", "1234", "9".repeat(100)];
  const program = `import sys
from dgtj.sim.dice_source import DiceSource
for source in map(DiceSource, map(int, sys.argv[1:])):
    print(*(source.draw() for _ in range(2000)), sep="")`;
  const expected = run("python", ["-c", program, ...seeds]).split("\n");
  for (const [at, seed] of seeds.entries()) {
    const source = new DiceSource();
    await source.moveTo({ seed, drawn: 0 });
    expect(Array.from({ length: 2000 }, () => source.draw()).join("")).toBe(expected[at]);
  }
});

test("dice in the air look the same whatever they will show", async ({ phone, page }) => {
  const [inTheAir, landed] = [[], []];
  for (const seed of [3, 14]) {
    await phone.open(`?seed=${seed}`);
    if (inTheAir.length) await phone.tap("End it");
    await expect(phone.button("Players and rules")).toBeVisible();
    await phone.wait(700);
    await phone.tap("Roll", 400);
    const parts = (all) => all.map((part) => [part.ariaLabel, part.textContent, { ...part.dataset }]);
    inTheAir.push(JSON.stringify(await page.locator("#page *").evaluateAll(parts)));
    await phone.wait(LANDED_MS);
    landed.push(await phone.dice());
  }
  expect(inTheAir[0]).toContain("in the air");
  expect(inTheAir[1]).toBe(inTheAir[0]);
  expect(landed[0]).not.toEqual(landed[1]);
  await expect(phone.status).toContainText("P1 went to jail. P2's turn, with 0.");
});

test("a WILD takes two touches, a card gives a die back, and Undo brings them as kept", async ({
  phone,
}) => {
  await phone.open("?players=Ann,bot:hard&seed=19");
  await phone.tap("Roll", LANDED_MS);
  await phone.tap("Die 1");
  await expect(phone.button("Utility: 2 of 2")).toBeDisabled();
  await phone.tap("Blue");
  expect((await phone.dice())[0]).toBe("wild on blue, kept");
  await phone.tap("Purple");
  expect((await phone.dice())[3]).toBe("purple, kept");
  await phone.tap("Purple");
  await phone.tap("Die 1");
  await phone.key("Escape");
  const kept = await phone.dice();
  expect([kept[0], kept[3]]).toEqual(["wild, loose", "purple, loose"]);
  await phone.tap("Stop", NEXT_PLAYER_MS);
  expect(await phone.scores()).toEqual(["Ann 3800", "HardBot 0"]);
  await phone.tap("Undo");
  expect(await phone.dice()).toEqual(kept);
  expect(await phone.scores()).toEqual(["Ann 0", "HardBot 0"]);
  for (const name of ["Hint", "Place them"]) await phone.tap(name);
  await expect(phone.button("Green: 3 of 3")).toBeVisible();
});

test("the pad takes cards, jail and any amount, and the sheet is corrected in place", async ({
  phone,
  page,
}) => {
  await phone.open("?players=Ann,Bo&mode=pad");
  for (const name of ["Blue", "Utility"]) await phone.tap(name);
  await phone.reload();
  await phone.tap("Stop: \\+4300", NEXT_PLAYER_MS);
  await phone.tap("Jail");
  await phone.tap("Stop: jail", NEXT_PLAYER_MS);
  await phone.tap("Any amount");
  await page.keyboard.type("125\n");
  await phone.wait(NEXT_PLAYER_MS);
  expect(await phone.scores()).toEqual(["Ann 4425", "Bo 0"]);

  await phone.tap("Score sheet");
  await phone.tap("Ann, round 1: 4300");
  await page.keyboard.type("lots\n");
  await expect(phone.dialog.getByRole("alert")).toContainText("a whole number");
  await page.getByLabel("Ann, round 1").fill("350");
  await phone.tap("OK");
  await expect(phone.button("Ann, round 1: 350\\*")).toBeFocused();
  await phone.key("ArrowDown");
  await expect(phone.button("Ann, round 2")).toBeFocused();
  await expect(page.locator("tfoot td")).toHaveText(["475", "0"]);
  await phone.tap("Close");
  expect(await phone.scores()).toEqual(["Ann 475", "Bo 0"]);
});

test("anyone's name is kept, from the address, the form and in mid-game", async ({ phone, page }) => {
  await phone.open("?players=Мария,美咲,محمد,Mia 🎲,Nguyễn&seed=3");
  await phone.tap("Roll", LANDED_MS);
  for (const name of ["Menu", "Players", "Add a player", "Type a name"]) await phone.tap(name);
  await page.keyboard.type("Σοφία\n");
  await phone.reload();
  const names = ["Мария", "美咲", "محمد", "Mia 🎲", "Nguyễn", "Σοφία"];
  expect(await phone.scores()).toEqual(names.map((name) => `${name} 0`));
  for (const name of ["Menu", "New game", "Start", "End it"]) await phone.tap(name);
  await expect(page.getByText("Мария starts")).toBeVisible();
  expect(await phone.scores()).toEqual(names.map((name) => `${name} 0`));
});

test("a run of taps through a bot's turn stops at the person's", async ({ phone }) => {
  await phone.open("?players=bot:easy,Ann&seed=3");
  for (let tap = 0; tap < 30; tap++) await phone.tap("Roll", 400);
  await expect(phone.status).toContainText("Ann's turn");
  expect((await phone.dice())[0]).toBe("not thrown");
});

test("a slow press counts once, and a double tap opens one thing", async ({ phone, page }) => {
  await phone.open("?seed=3");
  const middleOf = async (name) => {
    const { x, y, width, height } = await phone.button(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const finger = await page.context().newCDPSession(page);
  await finger.send("Input.synthesizeTapGesture", { ...(await middleOf("Roll")), duration: 1200 });
  await phone.wait(LANDED_MS);
  expect((await phone.dice())[0]).toContain("yellow");

  await phone.tap("Menu");
  const row = await middleOf("Players");
  await page.mouse.dblclick(row.x, row.y);
  await expect(phone.dialog).toHaveAccessibleName("Players");
});

test("a hidden tab sets no timer, and its computer players wait", async ({ phone, page }) => {
  await phone.open("?players=bot:easy,bot:hard&seed=1");
  const before = await phone.text();
  await phone.setHidden(true);
  expect(await page.evaluate(() => window.virtualClock.timers.size)).toBe(0);
  await phone.wait(60_000);
  await phone.setHidden(false);
  expect(await phone.text()).toBe(before);
  await phone.wait(9000);
  expect(await phone.text()).not.toBe(before);
});

for (const mode of ["table", "quick", "scan", "pad"]) {
  test(`random touches in ${mode} mode raise nothing`, async ({ phone, page }) => {
    await page.addInitScript(() => {
      let chance = 1; // the form's games have no seed
      crypto.getRandomValues = (words) => words.fill(2 * (chance = (chance * 48271) % 2147483647));
    });
    await phone.open(`?players=Ann,bot:hard&target=2000&mode=${mode}`);
    const views = await page.evaluate(async () => {
      const seen = new Set();
      for (let touch = 0, chance = 1; touch < 250; touch++) {
        chance = (chance * 48271) % 2147483647;
        const front = [...document.querySelectorAll("#page, dialog[open]")].at(-1);
        const buttons = [...front.querySelectorAll("button:not([aria-disabled])")];
        const playing = [...front.querySelectorAll(".push, header button")];
        const choices = buttons.filter(({ textContent }) => !/a file|Language/.test(textContent));
        const pool = touch % 2 && playing.length ? playing : choices;
        pool[chance % pool.length].click();
        await new Promise(queueMicrotask);
        window.virtualClock.run(chance % 1500);
        seen.add(front.textContent);
      }
      return seen.size;
    });
    expect(views).toBeGreaterThan(30);
  });
}
