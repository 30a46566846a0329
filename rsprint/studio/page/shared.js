// Shows a figure or task whose code is in the page's URL, with its hints and its solution.

import { api, el, t } from "./core.js";
import { openDialog } from "./dialogs.js";
import { openEditor } from "./editor.js";
import { button, remarks, svgAddress } from "./elements.js";
import { beginEditing } from "./turn.js";

let dialog;

/** Open the puzzle that the URL names, if any, and resolve when its dialog is closed. */
export async function openShared() {
  const code = new URLSearchParams(location.hash.slice(1).replace(/^(figure=|task=)?/, "code=")).get("code");
  if (!code) return;
  const { faults, title, about, question, hints, solution, is_figure: isFigure } = await api(
    "GET",
    `shared?code=${encodeURIComponent(code)}`,
  );
  dialog?.close();
  const done = button(t("ws_done"), () => dialog.close(), { class: "primary" });
  if (faults) dialog = openDialog(t("shared.unknown"), remarks(faults), el("div", { class: "ws-actions" }, done));
  else {
    const steps = [
      [t("shared.question"), question],
      ...hints.map((hint, index) => [t("shared.hint", { number: index + 1 }), hint]),
      [t("shared.solution"), solution],
    ];
    const image = el("img", {});
    const show = ([alt, svg]) => Object.assign(image, { alt, src: svgAddress(svg) });
    const chip = (step, index) =>
      el("label", {}, el("input", { type: "radio", name: "step", checked: !index, onchange: () => show(step) }), step[0]);
    const chips = el("div", { class: "chips", role: "radiogroup", "aria-label": t("shared.show") }, steps.map(chip));
    const edit = isFigure && button(t("shared.edit"), () => beginEditing({ force: true }).then(() => openEditor(code)));
    show(steps[0]);
    dialog = openDialog(
      title,
      el("div", { class: "ws-shared" }, el("p", {}, about, isFigure && `. ${t("shared.lay")}`), chips, image),
      el("div", { class: "ws-actions" }, edit, done),
    );
  }
  const own = dialog;
  const { promise, resolve } = Promise.withResolvers();
  own.addEventListener("close", () => {
    if (own !== dialog) return;
    // So that a reload shows the studio, and the same link opens again.
    history.replaceState(history.state, "", location.pathname);
    resolve();
  });
  return promise;
}

addEventListener("hashchange", () => openShared().then(() => beginEditing()));
