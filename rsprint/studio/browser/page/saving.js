// Saving on the static site: every change is stored at once, and a zip moves the project elsewhere.

import { el, form, send, state, t } from "./core.js";
import { openDialog, reopeners } from "./dialogs.js";
import { fetchFile } from "./downloads.js";
import { sendEverything } from "./edits.js";
import { button, fill, remarks } from "./elements.js";
import { copyOffer } from "./lasting.js";
import { forgetProject, progress, storage } from "./link.js";
import { tell } from "./notice.js";
import { forgetIfDeleted, forgetTab } from "./tab.js";

let isAtRisk = false; // whether there is work that is neither stored nor downloaded

async function downloadProject() {
  await sendEverything();
  if (await fetchFile("project", "rsprint-project.zip")) [isAtRisk, offer.hidden] = [false, true];
}

const offer = copyOffer(downloadProject);

async function openProject(file) {
  if (file.size > form.project_bytes) return { faults: [{ message: t("too_large", { limit: form.project_bytes / 1e6 }) }] };
  await sendEverything();
  const answer = await send("PUT", "project", file);
  if (!answer.faults) tell(t("site.opened", { file: file.name }), t("site.opened.about"));
  return answer;
}

const forgetAll = () => confirm(t("site.forget.sure")) && forgetProject();

/** Forget this tab's state and reload it, so that it shows nothing of a deleted project. */
function startAfresh() {
  forgetTab();
  history.replaceState({ ...history.state, view: "" }, "");
  [isAtRisk, storage.waiting] = [false, 0];
  location.reload();
}

function openProjectDialog(dropped) {
  const messageBox = el("div", { role: "alert" });
  async function take(file) {
    const { faults } = await openProject(file);
    input.value = "";
    if (faults) fill(messageBox, el("b", {}, t("site.refused")), remarks(faults, "ws-fault ws-reason"));
    else dialog.close();
  }
  const input = el("input", { type: "file", accept: ".zip", onchange: () => take(input.files[0]) });
  const choice = (name, ...controls) => el("section", {}, el("p", {}, t(`site.${name}.about`)), controls);
  const body = el(
    "div",
    { class: "project" },
    el("p", { class: storage.trouble ? "fault" : null }, t(`site.${storage.trouble ?? (storage.isLasting ? "kept.about" : "kept.for_now.about")}`)),
    choice("download", button(t("site.download"), downloadProject, { class: "primary" })),
    choice("open", el("label", { class: "button pick" }, input, t("site.open")), messageBox),
    choice("forget", button(t("site.forget"), forgetAll)),
  );
  const dialog = openDialog(t("site.project"), body, el("p", { class: "ws-help" }, t("site.private")), ["project"]);
  if (dropped instanceof File) take(dropped);
}

reopeners.project = openProjectDialog;

let told = null;
const standing = el("span", { class: "hint kept" }, el("span", {}), el("span", {}, t("site.keeping")));
const warning = el("div", { class: "unkept", role: "alert" });

function update() {
  standing.hidden = Boolean(storage.trouble);
  standing.firstChild.textContent = t(storage.isLasting ? "site.kept" : "site.kept.for_now");
  standing.dataset.lasting = storage.isLasting;
  standing.dataset.waiting = storage.waiting > 0;
  if (told === storage.trouble) return;
  told = storage.trouble;
  fill(warning, storage.trouble && [el("p", {}, t(`site.${storage.trouble}`)), button(t("site.download"), downloadProject)]);
  if (!storage.trouble) isAtRisk = false;
}

export const saving = [el("div", { class: "saving" }, standing, button(t("site.project"), openProjectDialog)), warning];

progress.addEventListener("storage", update);
progress.addEventListener("forgotten", startAfresh);
addEventListener("pageshow", ({ persisted }) => persisted && forgetIfDeleted() && startAfresh());
progress.addEventListener("unstored", () => (isAtRisk = true));
update();
addEventListener("beforeunload", (event) => (isAtRisk || storage.waiting > 0) && event.preventDefault());
// Before the studio's own listeners, which would take a zip for one more file.
addEventListener(
  "drop",
  (event) => {
    const [file] = event.dataTransfer.files;
    if (!state.has_turn || !/\.zip$/i.test(file?.name)) return;
    event.preventDefault();
    event.stopPropagation();
    openProjectDialog(file);
  },
  true,
);
