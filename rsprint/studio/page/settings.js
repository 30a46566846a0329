// The form: the view's common settings, then the others folded by section.

import { el, events, form, state, t } from "./core.js";
import { OF_THE_LIST } from "./entrants.js";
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

/** Hides what would not change the view's pages, unless it is at fault. */
function showUsed() {
  if (search.value.trim()) return;
  const used = (view.pack ? [view.pack.name] : view.parts).flatMap((name) => state.uses[name] ?? []);
  const faulty = placedRemarks().flatMap(({ kind, key }) => (kind === "fault" ? key : []));
  for (const [key, { node }] of rows) {
    const isShown = (used.includes(key) && !OF_THE_LIST.includes(key)) || faulty.includes(key);
    // A field that is being mended stays, until the view changes or something else does.
    node.hidden = !isShown && !node.contains(document.activeElement);
  }
  for (const section of fields.querySelectorAll(":scope > details")) {
    section.hidden = !section.querySelector(".field:not([hidden])");
  }
}

/** `took` has the values that the pages were made with, where no default tells. */
export function showDefaults(took = {}) {
  for (const [key, row] of rows) row.showDefault(took[key] ?? view.pack?.defaults[key]);
}

function arrange() {
  const words = search.value.toLowerCase().match(/\S+/g);
  if (words) return showFound(words);
  const common = [...new Set(view.common)].filter((key) => rows.has(key));
  const rest = [...rows.keys()].filter((key) => !common.includes(key));
  const nodes = (keys) => keys.map((key) => rows.get(key).node);
  function fold(name) {
    const keys = rest.filter((key) => sectionOf(key) === name);
    return el("details", {}, el("summary", {}, sectionName(name)), nodes(keys));
  }
  fields.replaceChildren(
    el("h2", {}, t("settings.common")),
    ...nodes(common),
    el("h2", {}, t("settings.more")),
    ...[...new Set(rest.map(sectionOf))].map(fold),
  );
  showUsed();
  settings.scrollTop = 0;
}

const placedRemarks = () =>
  remarks().map((remark) => (OF_THE_LIST.includes(remark.key) ? { ...remark, key: "scores.entrants" } : remark));

function unfold(key) {
  const { node } = rows.get(key);
  const section = node.closest("details");
  if (section && !node.hidden) section.open = true;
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
  const all = placedRemarks();
  showUsed();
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
  showDefaults();
  arrange();
}

events.addEventListener("view", startView);
events.addEventListener("remarks", showRemarks);
events.addEventListener("change", showUsed);
startView();
showRemarks();
