// The open job's form: its main settings first, then the others in folding sections.

import { el, events, form, listenInView, state, t } from "./core.js";
import { button, fill } from "./elements.js";
import { fieldRow, remarkLine } from "./field.js";
import { historyButtons } from "./history.js";
import { kindMenu } from "./job_bar.js";
import { remembered, rememberedField } from "./memory.js";
import { choiceName, helpOf, labelOf, sectionName } from "./names.js";
import { showPane } from "./panes.js";
import { remarks } from "./remarks.js";
import { thingsButton } from "./things.js";
import { openView, PRINTER } from "./views.js";

const GENERAL = "general";
const SHARED = "shared";

export const settings = el("section", { class: "settings", "aria-label": t("settings") });
export const generalRemarks = el("div", { class: "remarks", role: "alert" });
/** The element that says why the preview is not updated, and links to the fields with errors. */
export const faultLinks = el("div", { class: "stalled", hidden: true });

const fields = el("div", { class: "fields" });
let search;
let slots = new Map(); // by key: its `field`, the `node` that holds its row, and that `row` once it was shown
let valuesInForce = {};

function sectionOf({ key, is_shared: isShared }) {
  if (isShared && state.job.is_job_file && key !== "tiles.backs") return SHARED;
  return key.includes(".") ? key.replace(/\.\w+$/, "") : GENERAL;
}

/** Return all remarks, with those about a list's column and rows moved to the entrants' field. */
const placedRemarks = () =>
  remarks().map((remark) => (form.list_choice_keys.includes(remark.key) ? { ...remark, key: "scores.entrants" } : remark));

function matches(field, words) {
  const text = `${sectionName(sectionOf(field))} ${labelOf(field.key)} ${helpOf(field)}`.toLowerCase();
  return words.every((word) => text.includes(word));
}

/**
 * Show the settings that affect the job or have errors, and hide those that do not match the
 * search.
 */
function showUsed() {
  const words = search.value.toLowerCase().match(/\S+/g);
  const faulty = placedRemarks().flatMap(({ kind, key }) => (kind === "fault" ? key : []));
  for (const [key, slot] of slots) {
    const isUsed = (state.uses.includes(key) && !form.list_choice_keys.includes(key)) || faulty.includes(key);
    const isShown = isUsed && (!words || matches(slot.field, words));
    // A field that is being mended stays, until something else changes.
    slot.node.hidden = !isShown && !slot.node.contains(document.activeElement);
    if (isShown && !slot.row) {
      slot.row = fieldRow(slot.field);
      slot.node.append(slot.row.node);
    }
    slot.row?.showDefault(valuesInForce[key]);
  }
  for (const fold of fields.querySelectorAll(":scope > details")) {
    fold.hidden = !fold.querySelector(".slot:not([hidden]), .job-kind");
    if (words) fold.open = true;
  }
  fields.dataset.searching = Boolean(words);
  const count = fields.querySelectorAll(".slot:not([hidden])").length;
  fields.firstChild.textContent = words ? t("search.found", { count }) : "";
}

/** Show the values that the preview was made with as the fields' defaults. */
export function showDefaults(values = {}) {
  valuesInForce = values;
  for (const [key, { row }] of slots) row?.showDefault(valuesInForce[key]);
}

function fold(name, keys) {
  const isOpen = remembered(`fold ${name}`);
  const onclick = () => isOpen.set(!node.open || null);
  const node = el("details", { open: isOpen.get() }, el("summary", { onclick }, sectionName(name)));
  if (name === SHARED) node.append(el("p", { class: "hint" }, t("shared.about")));
  node.append(...keys.map((key) => slots.get(key).node));
  if (name === GENERAL && state.job.is_job_file) node.append(el("label", { class: "job-kind" }, t("job.kind"), kindMenu(state.job)));
  return node;
}

/** Return a button that opens the shared settings, and shows the paper and the language. */
function printerLink() {
  const inForce = (key) => choiceName(state.values[key] ?? state.defaults[key] ?? slots.get(key).field.default);
  const values = el("small", {});
  listenInView("change", () => {
    values.textContent = ["paper", "language"].map(inForce).join(" · ");
  });
  return button([el("b", {}, t("printer")), " ", values], () => openView(PRINTER), { class: "printer-link" });
}

function drawForm({ asks_first: asksFirst, is_printer: isPrinter }) {
  slots = new Map(form.fields.map((field) => [field.key, { field, node: el("div", { class: "slot", hidden: true }) }]));
  const first = asksFirst.filter((key) => slots.has(key));
  const others = Map.groupBy(form.fields.filter(({ key }) => !first.includes(key)), sectionOf);
  const names = [...others.keys()].sort((a, b) => (a === SHARED) - (b === SHARED));
  fill(
    fields,
    el("p", { class: "hint", role: "status" }),
    isPrinter ? el("p", { class: "lead" }, t("printer.about")) : el("h2", {}, t("settings.common")),
    first.map((key) => slots.get(key).node),
    !isPrinter && printerLink(),
    el("h2", {}, t("settings.more")),
    names.map((name) => fold(name, others.get(name).map(({ key }) => key))),
  );
  search = el("input", { type: "search", placeholder: t("search"), "aria-label": t("search.settings"), oninput: showUsed });
  rememberedField(search, "search");
  fill(settings, el("div", { class: "toolbar" }, historyButtons(), thingsButton(), search), fields);
  settings.scrollTop = 0;
}

function unfold(key) {
  const { node } = slots.get(key);
  const section = node.closest("details");
  if (section && !node.hidden) section.open = true;
}

function goTo(key) {
  const { node } = slots.get(key);
  showPane("settings");
  search.value = "";
  search.dispatchEvent(new Event("input"));
  unfold(key);
  node.scrollIntoView({ block: "center" });
  const controls = [...node.querySelectorAll("input, select, textarea, button")];
  controls.find((control) => control.offsetParent)?.focus();
}

function showRemarks() {
  const all = placedRemarks();
  showUsed();
  for (const [key, { row }] of slots) {
    if (row?.showRemarks(all.filter((remark) => remark.key === key))) unfold(key);
  }
  generalRemarks.replaceChildren(...all.filter(({ key }) => !slots.has(key)).map(remarkLine));
  const faulty = new Set(all.filter(({ kind, key }) => kind === "fault" && slots.has(key)).map(({ key }) => key));
  const link = (key) => el("button", { onclick: () => goTo(key) }, labelOf(key));
  faultLinks.replaceChildren(t("stalled"), ...[...faulty].map(link));
  faultLinks.hidden = faulty.size === 0;
}

events.addEventListener("view", () => {
  [slots, valuesInForce] = [new Map(), {}];
  if (!state.job) return fill(settings);
  drawForm(state.job);
  listenInView("remarks", showRemarks);
  listenInView("change", showRemarks);
});
