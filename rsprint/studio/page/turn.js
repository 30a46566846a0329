// Lets only one tab edit the project. Any other tab says so, and offers to take over.

import { api, el, state, t, takeState } from "./core.js";
import { closeDialogs, reopenDialogs } from "./dialogs.js";
import { dropEdits, resendEdits, sendEverything } from "./edits.js";
import { button } from "./elements.js";
import { takeTurn } from "./link.js";
import { dropUnsentMemory, sendMemory } from "./memory.js";
import { tell } from "./notice.js";

const RETRY = 2000; // milliseconds between two tries for a turn that may have become free

let hasWaited = false;
let trying = Promise.resolve();

const takeOver = button(t("turn.take"), () => beginEditing({ force: true }), { class: "primary" });
const waiting = el("p", { class: "hint", role: "status" });
export const otherTab = el(
  "section",
  { class: "other-tab", "aria-label": t("turn.title") },
  el("h2", {}, t("turn.title")),
  el("p", {}, t("turn.about")),
  takeOver,
  waiting,
);

function wait() {
  [state.has_turn, hasWaited] = [false, true];
  // The other tab's work is the newer.
  dropEdits();
  dropUnsentMemory();
  closeDialogs();
  document.body.dataset.view = "waiting";
}

/** Reopen the job and dialogs that were open before a reload, or in the tab that was editing. */
async function resume() {
  await sendMemory();
  const { place } = await api("POST", `editing?browser=${encodeURIComponent(navigator.languages)}`);
  const { view: lastView = "", dialogs = [] } = JSON.parse(place ?? "{}");
  const view = hasWaited ? lastView : history.state?.view;
  await resendEdits();
  const answer = await api("GET", "state", undefined, view ?? "");
  takeState({ ...answer, has_turn: true }, true);
  if (state.is_restored) tell(t("restored"), t("restored.about"));
  if (view === lastView && view === state.view) reopenDialogs(dialogs);
}

/**
 * Make this tab the editing one if no other is, or with `force` in any case. Resolves when decided.
 */
export function beginEditing({ force = false } = {}) {
  if (force) waiting.textContent = t("turn.waiting");
  trying = trying.then(async () => {
    if (state.has_turn) return;
    if (await takeTurn({ force, finish: sendEverything, onLost: wait })) await resume();
    else if (!hasWaited) wait();
    waiting.textContent = "";
  });
  return trying;
}

setInterval(() => hasWaited && !state.has_turn && !document.hidden && beginEditing(), RETRY);
