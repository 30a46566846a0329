// Rebuilds the preview whenever the settings change.

import { el, events, form, state, t } from "./core.js";
import { clearViewer, hasPages, showDocuments, tools, viewer } from "./viewer.js";
import { showPrintJobs } from "./downloads.js";
import { buildRunner } from "./builds.js";
import { report } from "./remarks.js";
import { faultLinks, showDefaults } from "./settings.js";
import { inTab, keepInTab } from "./tab.js";

const RETRY = 1000; // milliseconds

let newest = 0;

const runner = buildRunner(() => {
  newest += 1;
  settle(t("cancelled"), el("button", { onclick: refresh }, t("resume")));
});
const standing = el("div", { class: "standing", role: "status" });

export const preview = el(
  "section",
  { class: "preview", "aria-label": t("preview") },
  el("h2", { class: "unseen" }, t("preview")),
  tools,
  viewer,
  el("div", { class: "floating" }, faultLinks, standing, runner.node),
);

function settle(...message) {
  preview.dataset.busy = false;
  standing.replaceChildren(...message);
}

async function refresh() {
  const turn = ++newest;
  if (!state.job) return runner.stop();
  preview.dataset.busy = true;
  standing.replaceChildren();
  // After a reload or a change of job, too, a fault leaves the last good pages.
  const memory = `preview ${form.series} ${state.view} ${state.job.kind}`;
  const answer = await runner.run({});
  if (!answer) return;
  // It gave way to a change. If that was refused, no newer preview follows by itself.
  if (!answer.documents && !answer.faults) return setTimeout(() => turn === newest && refresh(), RETRY);
  report("preview", answer);
  if (answer.documents) {
    showPrintJobs(answer.documents);
    showDefaults(answer.values_in_force);
    keepInTab(memory, JSON.stringify(answer));
    await showDocuments(answer);
  } else if (!hasPages() && inTab(memory)) await showDocuments(JSON.parse(inTab(memory)));
  if (turn === newest) settle(answer.documents?.length === 0 ? t("no_pages") : "");
}

events.addEventListener("view", clearViewer);
events.addEventListener("change", refresh);
