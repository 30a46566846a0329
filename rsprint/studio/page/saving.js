// The button that saves, and whether there is anything to save.

import { el, events, send, state, t } from "./core.js";
import { sendEdits } from "./edits.js";
import { tell, warn } from "./notice.js";
import { hasFaults, report } from "./remarks.js";

async function save() {
  await sendEdits();
  const { saved, notes, faults, is_faulty: isFaulty } = await send("POST", "save");
  report("save", { faults });
  if (!saved) return;
  const messages = notes.map((note) => note.message);
  const title = t("saved.files", { files: saved.join(", ") });
  if (isFaulty || hasFaults()) warn(t("saved.faulty"), title, t("saved.in", state), ...messages);
  else tell(title, t("saved.in", state), ...messages);
}

const standing = el("span", { class: "unsaved", role: "status" });
export const saving = el(
  "div",
  { class: "saving" },
  standing,
  el("button", { onclick: save }, t("save")),
);

function update() {
  const text = state.unsaved ? t(state.is_safe ? "unsaved" : "unsaved.unsafe") : "";
  if (standing.textContent !== text) standing.textContent = text;
}

events.addEventListener("change", update);
update();
