// Opens modal dialogs, and reopens them after a reload.

import { el, events, state, t } from "./core.js";
import { button } from "./elements.js";
import { rememberForProject } from "./memory.js";

/** The functions that reopen a dialog after a reload, by name. */
export const reopeners = {};

/**
 * The element that holds the notices. It moves into the topmost dialog, which would otherwise cover
 * it.
 */
export const toasts = el("div", { class: "toasts" });

let open = []; // each with its `dialog`, and how to `reopen` it

export const topDialog = () => open.at(-1)?.dialog;

function keepPlace() {
  const dialogs = open.flatMap(({ reopen }) => (reopen ? [reopen] : []));
  rememberForProject("place", { view: state.view, dialogs });
}

function setOpen(entries) {
  open = entries;
  if (topDialog()) topDialog().lastChild.before(toasts);
  else document.body.append(toasts);
  keepPlace();
}

/**
 * Open a modal dialog, and return it. It is removed from the page when it closes.
 * `reopen` is a list: the name of one of the `reopeners`, and then its arguments.
 */
export function openDialog(title, body, footer, reopen) {
  const close = button("×", () => dialog.close(), { "aria-label": t("ws_close"), class: "ws-icon" });
  const dialog = el(
    "dialog",
    { class: "ws-dialog", "aria-label": title },
    el("div", { class: "ws-head" }, el("h2", {}, title), close),
    el("div", { class: "ws-body" }, body),
    el("div", { class: "ws-foot" }, footer),
  );
  dialog.addEventListener("close", () => {
    setOpen(open.filter((each) => each.dialog !== dialog));
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  setOpen([...open, { dialog, reopen }]);
  return dialog;
}

/** Clear these remembered values when the dialog closes. A reload keeps them. */
export function forgetOnClose(dialog, ...memories) {
  dialog.addEventListener("close", () => {
    for (const memory of memories) memory.set(null);
  });
}

export async function reopenDialogs(dialogs) {
  for (const [name, ...more] of dialogs) await reopeners[name]?.(...more);
}

/** Close all dialogs except that of a shared puzzle, which belongs to no job. */
export function closeDialogs() {
  for (const { dialog } of open.toReversed()) if (!dialog.querySelector(".ws-shared")) dialog.close();
}

events.addEventListener("view", () => {
  closeDialogs();
  keepPlace();
});

events.addEventListener("other-jobs", ({ detail: { other_jobs: names, can_copy: canCopy, resolve } }) => {
  const answer = (text, value, attributes) => button(t(text), () => dialog.close(value), attributes);
  const primary = { class: "primary" };
  const dialog = openDialog(
    t("others.title"),
    el("div", { class: "ws-question" }, el("p", {}, t("others.about")), el("ul", {}, names.map((name) => el("li", {}, name)))),
    el(
      "div",
      { class: "ws-actions" },
      answer("cancel", ""),
      answer("others.change", "change", canCopy ? {} : primary),
      canCopy && answer("others.keep", "keep", primary),
    ),
  );
  dialog.addEventListener("close", () => resolve(dialog.returnValue));
});
