// Undo and redo, for every change to the project.

import { el, events, send, state, t } from "./core.js";
import { sendEdits } from "./edits.js";
import { historyStep } from "./elements.js";
import { tell } from "./notice.js";

async function travel(way) {
  await sendEdits();
  await send("POST", way);
}

function button(way, sign) {
  const name = t(`ws_${way}`);
  const node = el(
    "button",
    { class: "icon", "aria-label": name, title: name, onclick: () => travel(way) },
    sign,
  );
  // Not `disabled`, which would take the focus from a keyboard.
  const update = () => node.setAttribute("aria-disabled", !state[`can_${way}`]);
  events.addEventListener("change", update);
  update();
  return node;
}

export const historyButtons = [button("undo", "↶"), button("redo", "↷")];

addEventListener("keydown", (event) => {
  
  // Text fields and dialogs have a history of their own.
  if (event.target.closest("dialog, textarea, input:not([type])")) return;
  const by = historyStep(event);
  if (by) travel(by > 0 ? "redo" : "undo");
});

if (state.is_restored) tell(t("restored"), t("restored.about"));
