// The bar above an open job, with a back button, the job's name and its kind.

import { el, events, form, state, t } from "./core.js";
import { button, fill } from "./elements.js";
import { nextEveningButton, renameJob, switchKind } from "./home.js";
import { renamingField } from "./renaming.js";
import { kindIcon, openView, starterName } from "./views.js";

export const jobBar = el("nav", { class: "job-bar", "aria-label": t("job") });

export function kindMenu(job) {
  const options = form.kinds.map((kind) => el("option", { value: kind, selected: kind === job.kind }, starterName(kind)));
  return el("select", { "aria-label": t("job.kind"), onchange: ({ target }) => switchKind(job, target.value) }, options);
}

function draw(job) {
  const field = renamingField({ key: job.id, name: job.name, label: t("job.name"), onRename: (text) => renameJob(job, text) });
  async function goBack() {
    await field.commit();
    openView("");
  }
  const back = button([el("span", { "aria-hidden": "true" }, "‹ "), el("span", {}, t("jobs.mine"))], goBack, { "aria-label": t("jobs.mine") });
  if (job.is_job_file) fill(jobBar, back, kindIcon(job.kind), field.input, el("small", {}, starterName(job.kind)), nextEveningButton(job));
  else fill(jobBar, back, el("h2", {}, job.name), !job.is_printer && [kindMenu(job), nextEveningButton(job)].filter(Boolean));
  (field.isUnfinished ? field.input : back).focus();
}

events.addEventListener("view", () => (state.job ? draw(state.job) : fill(jobBar)));
