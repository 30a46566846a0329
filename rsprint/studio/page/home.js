// The home page: the project's jobs, and buttons that start a new job.

import { api, el, events, form, send, showPicture, state, t } from "./core.js";
import { sendEverything } from "./edits.js";
import { button, fill, follow, newestOnly, notTwice, remarks } from "./elements.js";
import { historyButtons } from "./history.js";
import { remembered } from "./memory.js";
import { tell, warn } from "./notice.js";
import { showPane } from "./panes.js";
import { renamingField } from "./renaming.js";
import { thingsButton } from "./things.js";
import { kindIcon, openView, PRINTER, starterName } from "./views.js";

const pathOf = ({ id }) => `jobs/${encodeURIComponent(id)}`;

/** Send a request that changes the list of jobs, and show a warning if it is refused. */
async function changeJobs(method, path, body) {
  await sendEverything();
  const answer = await send(method, path, body);
  if (answer.faults) warn(t("jobs.refused"), ...answer.faults.map(({ message }) => message));
  return answer;
}

export const renameJob = (job, name) => changeJobs("PUT", `${pathOf(job)}/name`, { name });
export const switchKind = (job, kind) => changeJobs("PUT", `${pathOf(job)}/kind?kind=${kind}`);

async function startNextEvening(job) {
  if ((await changeJobs("POST", `${pathOf(job)}/next`)).added) tell(t("job.next.done", state.job), t("job.next.about"));
}

export const nextEveningButton = (job) =>
  job.is_evening && button(t("job.next"), notTwice(() => startNextEvening(job)), { class: "next" });

async function deleteJob(job) {
  if ((await changeJobs("DELETE", pathOf(job))).values) tell(t("job.deleted", job), t("job.deleted.about"));
}

function pictureOf(job) {
  const image = el("img", { alt: "", loading: "lazy", onload: () => image.classList.add("loaded") });
  showPicture(image, `${pathOf(job)}/picture.svg?version=${state.version}`);
  return el("span", { class: "job-picture" }, kindIcon(job.kind), image);
}

function jobCard(job) {
  const isRenaming = remembered(`renaming ${job.id}`);
  function showRenaming(on) {
    isRenaming.set(on || null);
    [name.hidden, field.input.hidden] = [on, !on];
    if (on) field.input.select();
  }
  const field = renamingField({
    key: job.id,
    name: job.name,
    label: t("things.rename", job),
    onLeave: () => showRenaming(false),
    async onRename(text) {
      showRenaming(false);
      const answer = await renameJob(job, text);
      if (answer.renamed) job.id = answer.renamed[1];
      return answer;
    },
  });
  const after = (action) => notTwice(() => Promise.resolve(field.commit()).then(action));
  const open = after(() => openView(job.id));
  const name = button(job.name, open, { class: "job-name" });
  const quiet = (word, action) => button(t(word), action, { class: "quiet" });
  const card = el(
    "li",
    { role: "group", "aria-label": job.name },
    el("div", { class: "job-open", onclick: open }, pictureOf(job)),
    el("div", { class: "job-words" }, name, field.input, el("small", {}, kindIcon(job.kind), starterName(job.kind))),
    el(
      "div",
      { class: "job-actions" },
      job.is_job_file && quiet("job.rename", () => showRenaming(true)),
      quiet("things.copy", after(() => changeJobs("POST", `${pathOf(job)}/copy`))),
      quiet("things.delete", after(() => deleteJob(job))),
      nextEveningButton(job),
    ),
  );
  [name.hidden, field.input.hidden] = [Boolean(isRenaming.get()), !isRenaming.get()];
  return card;
}

function starterButton({ name, kind, group, about, colour }) {
  async function start() {
    const { job } = await changeJobs("POST", `jobs?starter=${name}`);
    // A narrow window shows one pane. A job that needs names starts with its questions.
    showPane(group === "packs" && job && name !== "game" ? "settings" : "preview");
  }
  const isCard = ["packs", "parts"].includes(group);
  const words = el("span", {}, el("b", {}, starterName(name)), " ", el("small", {}, t(`start.${name}.about`, {}, about)));
  const node = button(isCard ? [kindIcon(kind), words] : starterName(name), notTwice(start), { "data-starter": name });
  node.style.setProperty("--hue", colour);
  return node;
}

function starters() {
  const inGroup = (...groups) => form.starters.filter(({ group }) => groups.includes(group)).map(starterButton);
  const chips = (group) => [el("h3", {}, t(`start.${group}`)), el("div", { class: "chips" }, inGroup(group))];
  return el(
    "section",
    { class: "starters", "aria-label": t("make") },
    el("h2", {}, t("make")),
    el("div", { class: "starter-cards" }, inGroup("packs", "parts")),
    chips("machines"),
    chips("more"),
  );
}

function myJobs() {
  const heading = el("h2", { tabindex: -1 }, t("jobs.mine"));
  const list = el("div", {});
  let shown;
  function show({ jobs = [], faults }) {
    const now = JSON.stringify([jobs, faults, state.version]);
    if (now === shown) return;
    shown = now;
    const hadFocus = list.contains(document.activeElement);
    const cards = jobs.length ? el("ul", { class: "job-cards" }, jobs.map(jobCard)) : el("p", { class: "no-jobs" }, t("jobs.none"));
    fill(list, faults ? remarks(faults) : cards);
    home.dataset.jobs = jobs.length;
    if (hadFocus) heading.focus();
    list.querySelector("input:not([hidden])")?.focus();
  }
  const tools = [button(t("printer"), () => openView(PRINTER)), thingsButton(), ...historyButtons()];
  const node = el("section", { class: "my-jobs", "aria-label": t("jobs.mine") }, el("header", {}, heading, tools), list);
  return follow(node, newestOnly(() => api("GET", "jobs"), show));
}

export const home = el("div", { class: "home" });

events.addEventListener("view", () => {
  delete home.dataset.jobs;
  fill(home, !state.job && [myJobs(), starters()]);
});
