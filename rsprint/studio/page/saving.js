// The save button, and the line that says whether there are unsaved changes.

import { el, events, send, state, t } from "./core.js";
import { sendEverything } from "./edits.js";
import { tell, warn } from "./notice.js";
import { hasFaults } from "./remarks.js";

async function save() {
  await sendEverything();
  const { saved, notes, faults } = await send("POST", "save");
  if (!saved) return warn(t("saved.not"), ...faults.map(({ file, line, message }) => (line ? t("labelled", { label: t("line", { file, line }), text: message }) : message)));
  const messages = notes.map((note) => note.message);
  const title = saved.length ? t("saved.files", { files: saved.join(", ") }) : t("saved.all");
  if (hasFaults()) warn(t("saved.faulty"), title, t("saved.in", state), ...messages);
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
