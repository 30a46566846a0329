// Creates the form row of one setting: its label, control, help and remarks.

import { controlFor } from "./controls.js";
import { change, el, form, listenInView, state, t } from "./core.js";
import { currentValue, isWaiting } from "./edits.js";
import { answerButtons, button, follow } from "./elements.js";
import { helpOf, labelOf } from "./names.js";
import { widgets } from "./widgets.js";

export function remarkLine({ kind, message, file, line, entry, key, answers }) {
  const elsewhere = file && (file !== state.job?.file || !key) && (line ? t("line", { file, line }) : file);
  const isShared = elsewhere && key && file === form.shared_file;
  const place = (isShared && t("printer")) || elsewhere || (entry != null && t("entry", { number: entry + 1 }));
  const choices = answerButtons(answers);
  return el("p", { class: kind }, el("b", {}, t("labelled", { label: place || t(kind), text: "" })), message, choices);
}

function keepCurrent(key, control) {
  let shown;
  function update() {
    const value = JSON.stringify(state.values[key] ?? null);
    // The echo of the control's own edit must not disturb the typing.
    if (value !== shown && !isWaiting(key)) control.show(currentValue(key));
    shown = value;
  }
  update();
  listenInView("change", update);
  listenInView(`refused ${key}`, () => control.show(currentValue(key)));
}

/** Return a line that shows when a job overrides a shared setting, with a button to reset it. */
function overrideLine(key) {
  const back = button(t("shared.back"), () => change({ [key]: null }), { class: "quiet" });
  const node = el("p", { class: "hint override" }, t("shared.own"), " ", back);
  return follow(node, () => {
    node.hidden = !(key in state.values);
  });
}

export function fieldRow(described) {
  const { key } = described;
  const field = { ...described, choices: state.choices[key] ?? described.choices };
  const widget = widgets[key]?.(field);
  const control = widget ? { node: widget } : controlFor(field);
  if (!widget) keepCurrent(key, control);

  const { input } = control;
  const messageBox = el("div", { id: `${key}-remarks`, "aria-live": "polite" });
  const node = el(
    input ? "div" : "fieldset",
    { class: input?.role === "switch" ? "field switch" : "field", "data-key": key },
    el(input ? "label" : "legend", { for: input && `${key}-input` }, labelOf(key)),
    control.node,
    messageBox,
    field.is_shared && state.job.is_job_file && overrideLine(key),
    el("p", { id: `${key}-help`, class: "hint" }, helpOf(field)),
  );
  input?.setAttribute("id", `${key}-input`);
  (input ?? node).setAttribute("aria-describedby", `${key}-remarks ${key}-help`);

  /** Show the setting's errors and notes, and return whether there are new ones. */
  function showRemarks(remarks) {
    const lines = remarks.map(remarkLine);
    if (lines.map((line) => line.textContent).join("") === messageBox.textContent) return false;
    messageBox.replaceChildren(...lines);
    input?.setAttribute(
      "aria-invalid",
      remarks.some((remark) => remark.kind === "fault"),
    );
    return lines.length > 0;
  }

  /** Show the default that applies now, which may come from the shared keys, a pack or a part. */
  function showDefault(valuesInForce) {
    const value = valuesInForce ?? state.defaults[key] ?? described.default;
    if (String(value) === String(field.default)) return;
    field.default = value;
    control.show?.(currentValue(key));
  }
  showDefault();
  return { node, showRemarks, showDefault };
}
