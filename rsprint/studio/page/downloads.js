// One PDF, or everything in view as a zip.

import { el, t } from "./core.js";
import { sendEdits } from "./edits.js";
import { jobRunner } from "./jobs.js";
import { tell, warn } from "./notice.js";
import { requestFor, view } from "./views.js";

export const downloadProgress = el("div", { class: "stack" });

export const adviceFor = ({ advice, true_size }) =>
  [advice, true_size && t("true_size")].filter(Boolean).join(" · ");

async function make(parts, formats) {
  await sendEdits();
  const runner = jobRunner(); // its own, so that one download does not cancel another
  downloadProgress.append(runner.node);
  const answer = await runner.run({ parts, formats });
  runner.node.remove();
  if (answer?.faults) warn(t("download.failed"), ...answer.faults.map((fault) => fault.message));
  return answer?.files && answer;
}

function fetchFile(job, path) {
  el("a", { href: `api/jobs/${job}/${path}`, download: true }).click();
}

export async function downloadPdf({ part, name }) {
  const answer = await make(requestFor(part), ["pdf"]);
  const made = answer?.documents.find((each) => each.name === name);
  if (!made) return;
  fetchFile(answer.job, `files/${encodeURIComponent(name)}.pdf`);
  tell(
    t("download.done", { file: `${name}.pdf` }),
    t("download.print", { advice: adviceFor(made) }),
  );
}

async function downloadZip() {
  const answer = await make(view.request, ["pdf", "svg"]);
  if (!answer) return;
  fetchFile(answer.job, "zip");
  const advice = answer.documents.map((each) => `${each.name}.pdf: ${adviceFor(each)}`);
  const others = answer.files.filter((name) => !/^svg\/|\.pdf$/.test(name));
  tell(t("download.zip", { count: answer.files.length }), ...advice, others.join(", "));
}

export const downloadAll = el(
  "button",
  { class: "primary", onclick: downloadZip },
  t("download.all"),
);
