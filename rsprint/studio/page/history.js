// Undo and redo for changes to the project. Each step opens the job that it changes.

import { el, send, state, t } from "./core.js";
import { sendEverything } from "./edits.js";
import { follow, historyStep } from "./elements.js";

export async function travel(way) {
  await sendEverything();
  await send("POST", way);
}

function button(way, sign) {
  const name = t(`ws_${way}`);
  const node = el("button", { class: "icon", "aria-label": name, title: name, onclick: () => travel(way) }, sign);
  // Not `disabled`, which would take the focus from a keyboard.
  return follow(node, () => node.setAttribute("aria-disabled", !state[`can_${way}`]));
}

export const historyButtons = () => [button("undo", "↶"), button("redo", "↷")];

addEventListener("keydown", (event) => {
  // Text fields and dialogs have a history of their own.
  if (!state.has_turn || event.target.closest("dialog, textarea, input:not([type])")) return;
  const by = historyStep(event);
  if (by) travel(by > 0 ? "redo" : "undo");
});
