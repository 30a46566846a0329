// Keeps the preview in step with the settings.

import { el, events, form, t } from "./core.js";
import { clearViewer, viewer, partInView, showParts, tools } from "./viewer.js";
import { showPrintJobs } from "./downloads.js";
import { jobRunner } from "./jobs.js";
import { report } from "./remarks.js";
import { faultLinks, showDefaults } from "./settings.js";
import { inTab, keepInTab } from "./tab.js";
import { requestFor, view } from "./views.js";

const RETRY = 1000; // milliseconds

let newest = 0;

const runner = jobRunner(() => {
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

export async function refresh() {
  const turn = ++newest;
  const { parts, request } = view;
  let rest = parts;
  preview.dataset.busy = true;
  standing.replaceChildren();
  const first = partInView() ?? parts[0];
  if (parts.length > 1 && requestFor(first) !== request) {
    const answer = await runner.run({ parts: [first] });
    // Faults wait for the whole answer, which has them all, and may just leave this part out.
    if (answer?.documents) {
      rest = parts.filter((part) => part !== first);
      await showParts([first], answer, parts);
    }
    if (turn !== newest) return;
  }
  const answer = await runner.run({ parts: request });
  if (!answer) return;
  // It gave way to a change. If that was refused, no newer preview follows by itself.
  if (!answer.documents && !answer.faults) return setTimeout(() => turn === newest && refresh(), RETRY);
  report("preview", answer);
  if (answer.documents) {
    showPrintJobs(answer.documents);
    showDefaults(answer.took);
  }
  // After a reload or a change of view, too, a fault leaves the last good pages.
  const memory = `preview ${form.series} ${request}`;
  if (answer.documents) {
    keepInTab(memory, JSON.stringify(answer));
    await showParts(rest, answer, parts);
  } else if (!partInView() && inTab(memory)) {
    await showParts(parts, JSON.parse(inTab(memory)), parts);
  }
  if (turn === newest) settle(answer.documents?.length === 0 ? t("no_pages") : "");
}

events.addEventListener("change", refresh);
events.addEventListener("view", () => {
  report("preview", {});
  clearViewer();
  refresh();
});
