// The button that saves, and whether there is anything to save.

import { el, events, send, state, t } from "./core.js";
import { sendEdits } from "./edits.js";
import { tell } from "./notice.js";
import { report } from "./remarks.js";

async function save() {
  await sendEdits();
  const { saved, notes, faults } = await send("POST", "save");
  report("save", { faults });
  if (!saved) return;
  const messages = notes.map((note) => note.message);
  tell(t("saved.files", { files: saved.join(", ") }), t("saved.in", state), ...messages);
}

const standing = el("span", { class: "unsaved", role: "status" });
export const saving = el(
  "div",
  { class: "saving" },
  standing,
  el("button", { onclick: save }, t("save")),
);

function update() {
  const text = state.unsaved ? t("unsaved") : "";
  if (standing.textContent !== text) standing.textContent = text;
}

events.addEventListener("change", update);
update();
