// Walks through every kind of view, with six long names.
import { CROWD, LANDED_MS, NEXT_PLAYER_MS } from "./phone.js";

/** Calls `look` at each. */
export async function tour(phone, look, players = CROWD) {
  const visit = async (name, ...buttons) => {
    for (const button of buttons) await phone.tap(button);
    await look(name);
    while (await phone.dialog.count()) await phone.key("Escape");
  };
  await phone.open(`?players=${players}&target=3000&seed=19`);
  await look("welcome");
  await visit("form", "New game");
  await visit("help", "How to play");
  await phone.tap("Roll", LANDED_MS);
  await look("turn");
  await phone.tap("Die \\d: wild");
  await look("wild");
  await phone.tap("Green");
  await visit("hint", "Hint");
  await phone.tap("Stop");
  await look("banked");
  await phone.wait(NEXT_PLAYER_MS);
  await look("between");
  await visit("menu", "Menu");
  await visit("player", "Menu", "Players", "1");
  await visit("name", "Menu", "Players", "1", "Type a name");
  await phone.tap("Roll", 300);
  await look("rolling");
  await phone.wait(LANDED_MS);
  await look("last round");
  await phone.playToTheEnd();
  await look("end");
  await visit("sheet", "Score sheet", "Maximiliana Wood, round 1");
  await visit("records", "Menu", "Records");
  await phone.open(`?players=${players}&mode=pad`);
  await look("question");
  await phone.tap("Start");
  await phone.tap("Blue");
  await look("pad");
  await phone.open(`?players=${players}&mode=scan&seed=14`);
  await phone.tap("Roll", LANDED_MS);
  await look("jail");
  await phone.wait(NEXT_PLAYER_MS);
  await visit("scan", "Menu");
}
