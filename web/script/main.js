// Starts the page.
/* global showFailure */
import { listenToKeys } from "./keys.js";
import { wantedLanguage } from "./language.js";
import { Page } from "./page.js";
import { Runtime } from "./runtime.js";
import { watchTouches } from "./touches.js";
import { draw, placeInFront } from "./views/screen.js";
import { _ } from "./words.js";

async function start() {
  const page = new Page(await Runtime.load(wantedLanguage()), draw);
  await page.open();
  document.getElementById("splash")?.remove();
  listenToKeys(page);
  watchTouches(placeInFront);
  addEventListener("error", (event) => {
    // With no `error` it is only a warning, or comes from a script that the browser has added.
    if (event.error) page.tell(_("Something has gone wrong. Reload the page to go on."));
  });
  await new Promise(requestAnimationFrame); // the rest must not hold up the first picture
  await page.loadTheRest();
  keepForOffline(page).catch((error) => console.warn("This will not work offline:", error));
}

/** @param {Page} page */
async function keepForOffline(page) {
  const workers = navigator.serviceWorker;
  let hasVersion = Boolean(workers.controller);
  workers.oncontrollerchange = () => {
    page.outdated = hasVersion;
    hasVersion = true;
  };
  await workers.register("service-worker.js");
}

start().catch((error) => {
  console.error(error);
  showFailure("Part of it did not arrive or would not run. Check the connection, and reload.");
});
