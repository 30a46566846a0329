// The form: the view's common settings, then the others folded by section.

import { el, events, form, t } from "./core.js";
import { fieldRow, remarkLine } from "./field.js";
import { labelOf, sectionName } from "./names.js";
import { showPane } from "./panes.js";
import { remarks } from "./remarks.js";
import { view } from "./views.js";

const GENERAL = "general";

const rows = new Map(form.fields.map((field) => [field.key, fieldRow(field)]));
const sectionOf = (key) => (key.includes(".") ? key.replace(/\.\w+$/, "") : GENERAL);
const sectionsOf = (parts) => parts.flatMap((part) => [part.name, ...part.options.map(sectionOf)]);

export const settings = el("section", { class: "settings", "aria-label": t("settings") });
export const generalRemarks = el("div", { class: "remarks", role: "alert" });

function isUsed(key) {
  if (view.pack) return view.pack.uses.includes(key);
  const [section] = sectionOf(key).split(".");
  const shown = form.parts.filter((part) => view.parts.includes(part.name));
  // A section that nothing asks for may matter to any part.
  const isClaimed = ["pack", ...sectionsOf(form.parts)].includes(section);
  return !isClaimed || [GENERAL, ...sectionsOf(shown)].includes(section);
}

function arrange() {
  const common = [...new Set(view.common)].filter((key) => rows.has(key));
  const rest = [...rows.keys()].filter((key) => !common.includes(key));
  const nodes = (keys) => keys.map((key) => rows.get(key).node);
  for (const [key, row] of rows) {
    row.node.hidden = !isUsed(key) && !common.includes(key);
    row.showDefault(view.pack?.defaults[key]);
  }
  function fold(name) {
    const keys = rest.filter((key) => sectionOf(key) === name);
    const summary = el("summary", {}, sectionName(name));
    return el("details", { hidden: !keys.some(isUsed) }, summary, nodes(keys));
  }
  settings.replaceChildren(
    el("h2", {}, t("settings.common")),
    ...nodes(common),
    el("h2", {}, t("settings.more")),
    ...[...new Set(rest.map(sectionOf))].map(fold),
  );
  settings.scrollTop = 0;
}

function unfold(key) {
  const { node } = rows.get(key);
  const section = node.closest("details");
  node.hidden = false;
  if (section) Object.assign(section, { hidden: false, open: true });
}

function goTo(key) {
  const { node } = rows.get(key);
  showPane("settings");
  unfold(key);
  node.scrollIntoView({ block: "center" });
  const controls = [...node.querySelectorAll("input, select, textarea, button")];
  controls.find((control) => control.offsetParent)?.focus();
}

/** Says why the preview stands still, and leads to the fields at fault. */
export const faultLinks = el("div", { class: "stalled", hidden: true });

function showRemarks() {
  const all = remarks();
  for (const [key, row] of rows) {
    if (row.showRemarks(all.filter((remark) => remark.key === key))) unfold(key);
  }
  const [placed, general] = [true, false].map((has) =>
    all.filter(({ key }) => rows.has(key) === has),
  );
  generalRemarks.replaceChildren(...general.map(remarkLine));
  const faulty = new Set(placed.filter(({ kind }) => kind === "fault").map(({ key }) => key));
  const link = (key) => el("button", { onclick: () => goTo(key) }, labelOf(key));
  faultLinks.replaceChildren(t("stalled"), ...[...faulty].map(link));
  faultLinks.hidden = faulty.size === 0;
}

events.addEventListener("view", arrange);
events.addEventListener("remarks", showRemarks);
arrange();
showRemarks();
