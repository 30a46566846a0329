// Downloads one PDF or a zip of all files, and lists the print jobs.

import { el, events, form, state, t } from "./core.js";
import { sendEverything } from "./edits.js";
import { fill } from "./elements.js";
import { buildRunner } from "./builds.js";
import { addressOf } from "./link.js";
import { documentName } from "./names.js";
import { clearNotice, tell, warn } from "./notice.js";

export const downloadProgress = el("div", { class: "stack" });

const counted = (key, count, values) => t(count === 1 ? `${key}.one` : key, { count, ...values });

export const adviceFor = ({ advice, true_size }) =>
  [advice, true_size && t("true_size")].filter(Boolean).join(" · ");

/**
 * Return text that says how many sheets of paper and card the documents need.
 * Backs that are printed on another job's sheets are not counted again.
 */
function sheetsFor(documents) {
  const jobs = documents.map(({ print_job: job }) => job).filter((job) => job && !job.backs_of);
  const stocks = [...Map.groupBy(jobs, ({ stock }) => stock)];
  const sheets = (own) => own.reduce((sum, job) => sum + job.sheets, 0);
  return stocks.map(([stock, own]) => counted(`sheets.${stock}`, sheets(own))).join(", ");
}

async function make(parts, formats) {
  clearNotice();
  await sendEverything();
  const runner = buildRunner(); // its own, so that one download does not cancel another
  downloadProgress.append(runner.node);
  const answer = await runner.run({ parts, formats });
  runner.node.remove();
  if (answer?.faults) warn(t("download.failed"), ...answer.faults.map((fault) => fault.message));
  return answer?.files && answer;
}

/** Start the download of a file, and return whether that worked. */
export async function fetchFile(path, name) {
  try {
    el("a", { href: await addressOf(`api/${path}`), download: name }).click();
    return true;
  } catch (error) {
    warn(t("download.failed"), error.words ? t(error.words) : error.message);
    return false;
  }
}

export async function downloadPdf({ part, name }) {
  const answer = await make(form.parts.includes(part) ? [part] : [], ["pdf"]);
  const made = answer?.documents.find((each) => each.name === name);
  if (!made) return;
  const file = `${name}.pdf`;
  if (!(await fetchFile(`builds/${answer.build}/files/${encodeURIComponent(file)}`, file))) return;
  tell(t("download.done", { file }), t("download.print", { advice: adviceFor(made) }), sheetsFor([made]));
}

async function downloadZip() {
  const { name } = state.job;
  const answer = await make([], ["pdf", "svg"]);
  if (!answer) return;
  if (!(await fetchFile(`builds/${answer.build}/zip`, `${name}.zip`))) return;
  tell(t("download.zip", { count: answer.files.length }), t("download.guide"));
}

const jobList = el("div", { id: "print-jobs", class: "print-jobs", popover: true });
const summary = el("button", { class: "quiet jobs", popovertarget: jobList.id, hidden: true });

/**
 * Show the list of print jobs for the preview's documents, with their sheets and printing advice.
 */
export function showPrintJobs(documents) {
  const printed = documents.filter(({ print_job: job }) => job);
  const entry = (each) =>
    el("li", {}, el("b", {}, documentName(each)), el("span", {}, sheetsFor([each])), el("small", {}, adviceFor(each)));
  summary.hidden = printed.length === 0;
  fill(summary, el("b", {}, counted("jobs", printed.length)), " ", el("span", {}, sheetsFor(printed)));
  fill(jobList, el("h2", {}, t("jobs.title")), el("ol", {}, printed.map(entry)));
}

events.addEventListener("view", () => showPrintJobs([]));

export const downloadAll = [
  summary,
  jobList,
  el("button", { class: "primary download", onclick: downloadZip }, t("download.all")),
];
