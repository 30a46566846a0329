// Switches between jobs. The browser's Back and Forward lead through the jobs that were open.

import { el, events, form, send, state, t } from "./core.js";
import { topDialog } from "./dialogs.js";
import { sendEverything } from "./edits.js";
import { partName } from "./names.js";

export const PRINTER = "printer";

/** Open the job with this id, or the page of all jobs if the id is empty. */
export async function openView(id) {
  await sendEverything();
  return send("GET", "state", undefined, id);
}

export const starterName = (name) => t(`start.${name}`, {}, partName(name));

/** Return the icon of a kind of job, in its colour. */
export function kindIcon(kind) {
  const { icon, colour } = form.starters.find((starter) => starter.kind === kind);
  const node = el("svg:svg", { class: "kind", viewBox: "0 0 32 32", "aria-hidden": "true" }, el("svg:path", { d: icon }));
  node.style.setProperty("--hue", colour);
  return node;
}

let here = history.state;

events.addEventListener("view", () => {
  const isFirst = history.state?.view === undefined;
  here = { ...history.state, view: state.view };
  if (isFirst) history.replaceState(here, "");
  else if (history.state.view !== state.view) history.pushState(here, "");
  document.body.dataset.view = state.job ? "job" : "home";
});

addEventListener("popstate", () => {
  if (location.hash) return;
  // On a phone, going back is the usual way to close a dialog.
  if (topDialog()) {
    topDialog().close();
    history.pushState(here, "");
  } else if (state.has_turn && (history.state?.view ?? "") !== state.view) openView(history.state?.view ?? "");
});
