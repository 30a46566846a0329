// Switches between the settings and the preview, in a window that is too narrow for both.

import { el, t } from "./core.js";
import { inTab, keepInTab } from "./tab.js";

const buttons = ["preview", "settings"].map((name) =>
  el("button", { value: name, onclick: () => showPane(name) }, t(name)),
);
export const paneSwitch = el("div", { class: "panes" }, buttons);

export function showPane(name) {
  document.body.dataset.pane = name;
  keepInTab("pane", name);
  for (const button of buttons) button.setAttribute("aria-pressed", button.value === name);
}

showPane(inTab("pane") ?? "preview");
