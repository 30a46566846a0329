// Runs the site's first screen. The studio loads behind it, and replaces it when the user asks.

import { enter, keepLanguage, progress, start } from "./link.js";

const root = document.documentElement;
const all = (selector) => [...document.querySelectorAll(`.welcome ${selector}`)];
let isAskedFor = location.hash.length > 1;

/**
 * Add a history entry for the studio, so that a reload stays there and Back leads to the first
 * screen.
 */
function markInside() {
  if (!history.state?.isInside) history.pushState({ ...history.state, isInside: true }, "");
}

function enterIfAsked() {
  if (root.dataset.stage !== "ready" || !isAskedFor) return;
  root.dataset.stage = "studio";
  markInside();
  enter();
}

function ask() {
  isAskedFor = true;
  for (const button of all(".enter")) button.ariaBusy = true;
  enterIfAsked();
}

async function load() {
  try {
    await start();
    await import("./main.js");
  } catch (error) {
    console.error(error);
    root.dataset.stage = "failed";
    return;
  }
  root.dataset.stage = "ready";
  enterIfAsked();
  try {
    await navigator.serviceWorker.register("offline.js");
    await navigator.serviceWorker.ready;
    root.dataset.offline = "";
  } catch {
    // Without https or storage, the studio still works while the network does.
  }
}

for (const button of all(".enter")) button.addEventListener("click", ask);
for (const button of all("[data-language]")) {
  button.addEventListener("click", () => {
    keepLanguage(button.dataset.language);
    location.reload();
  });
}
progress.addEventListener("share", ({ detail }) => {
  for (const bar of all("progress")) bar.value = detail;
});
addEventListener("hashchange", ask);
addEventListener("popstate", () => {
  if (document.querySelector("dialog[open]") && !location.hash) return; // the studio closes that, and stays
  isAskedFor = Boolean(history.state?.isInside || location.hash);
  if (root.dataset.stage === "studio" && !isAskedFor) root.dataset.stage = "ready";
  for (const button of all(".enter")) button.ariaBusy = isAskedFor;
  enterIfAsked();
});
if (isAskedFor || history.state?.isInside) ask();
// The first screen's own files come first.
if (root.dataset.stage === "loading") {
  if (document.readyState === "complete") load();
  else addEventListener("load", load);
}
