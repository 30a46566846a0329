// The form: the view's common settings, then the others folded by section.

import { el, events, form, t } from "./core.js";
import { fieldRow, remarkLine } from "./field.js";
import { historyButtons } from "./history.js";
import { labelOf, sectionName } from "./names.js";
import { showPane } from "./panes.js";
import { remarks } from "./remarks.js";
import { thingsButton } from "./things.js";
import { view } from "./views.js";

const GENERAL = "general";

const rows = new Map(form.fields.map((field) => [field.key, fieldRow(field)]));
const sectionOf = (key) => (key.includes(".") ? key.replace(/\.\w+$/, "") : GENERAL);
const sectionsOf = (parts) => parts.flatMap((part) => [part.name, ...part.options.map(sectionOf)]);

export const settings = el("section", { class: "settings", "aria-label": t("settings") });
export const generalRemarks = el("div", { class: "remarks", role: "alert" });

const search = el("input", {
  type: "search",
  placeholder: t("search"),
  "aria-label": t("search.settings"),
  oninput: arrange,
});
const fields = el("div", { class: "fields" });
settings.append(el("div", { class: "toolbar" }, historyButtons, thingsButton, search), fields);

/** Any setting whose section, label or help has all these words, whatever the view. */
function showFound(words) {
  const found = [...rows].filter(([key, { about }]) => {
    const text = `${sectionName(sectionOf(key))} ${labelOf(key)} ${about}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const sections = Map.groupBy(found, ([key]) => sectionOf(key));
  for (const [, { node }] of found) node.hidden = false;
  fields.replaceChildren(
    el("p", { class: "hint", role: "status" }, t("search.found", { count: found.length })),
    ...[...sections].flatMap(([name, own]) => [
      el("h2", {}, sectionName(name)),
      ...own.map(([, { node }]) => node),
    ]),
  );
}

function isUsed(key) {
  if (view.pack) return view.pack.uses.includes(key);
  const [section] = sectionOf(key).split(".");
  const shown = form.parts.filter((part) => view.parts.includes(part.name));
  // A section that nothing asks for may matter to any part.
  const isClaimed = ["pack", ...sectionsOf(form.parts)].includes(section);
  return !isClaimed || [GENERAL, ...sectionsOf(shown)].includes(section);
}

function arrange() {
  const words = search.value.toLowerCase().match(/\S+/g);
  if (words) return showFound(words);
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
  fields.replaceChildren(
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
  if (!node.isConnected) startView();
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

function startView() {
  search.value = "";
  arrange();
}

events.addEventListener("view", startView);
events.addEventListener("remarks", showRemarks);
arrange();
showRemarks();
