// One setting: its label, control, help and remarks.

import { controlFor } from "./controls.js";
import { el, events, state, t } from "./core.js";
import { currentValue, isWaiting } from "./edits.js";
import { labelOf } from "./names.js";
import { widgets } from "./widgets.js";

export function remarkLine({ kind, message, file, line, entry, key }) {
  const elsewhere = file && (file !== state.file || !key) && (line ? t("line", { file, line }) : file);
  const place = elsewhere || (entry != null && t("entry", { number: entry + 1 }));
  return el("p", { class: kind }, el("b", {}, `${place || t(kind)}: `), message);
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
  events.addEventListener("change", update);
}

export function fieldRow(described) {
  const field = { ...described };
  const { key } = field;
  const widget = widgets[key]?.(field);
  const control = widget ? { node: widget } : controlFor(field);
  if (!widget) keepCurrent(key, control);

  const { input } = control;
  const about = t(`about.${key}`, {}, field.about);
  const said = el("div", { id: `${key}-remarks`, "aria-live": "polite" });
  const node = el(
    input ? "div" : "fieldset",
    { class: field.is_switch ? "field switch" : "field", "data-key": key },
    el(input ? "label" : "legend", { for: input && `${key}-input` }, labelOf(key)),
    control.node,
    said,
    el("p", { id: `${key}-help`, class: "hint" }, about),
  );
  input?.setAttribute("id", `${key}-input`);
  (input ?? node).setAttribute("aria-describedby", `${key}-remarks ${key}-help`);

  /** Tells whether there is something new to read. */
  function showRemarks(remarks) {
    const lines = remarks.map(remarkLine);
    if (lines.map((line) => line.textContent).join("") === said.textContent) return false;
    said.replaceChildren(...lines);
    input?.setAttribute(
      "aria-invalid",
      remarks.some((remark) => remark.kind === "fault"),
    );
    return lines.length > 0;
  }

  /** A pack or a part may take another value than the setting's own default. */
  function showDefault(value = described.default) {
    if (value === field.default) return;
    field.default = value;
    control.show?.(currentValue(key));
  }
  return { node, about, showRemarks, showDefault };
}
