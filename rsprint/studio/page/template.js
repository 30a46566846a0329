// Creates the controls for a score sheet's template from its model. They edit the template in
// place.

import { el, t } from "./core.js";
import { labelled, select } from "./elements.js";
import { filePicker } from "./files.js";
import { choiceName } from "./names.js";
import { sequence } from "./sequence.js";

const COLOURS = ["firebrick", "darkorange", "gold", "green", "teal", "royalblue", "purple", "deeppink", "dimgrey"];

const remarksFor = (name) => el("div", { class: "ws-refusal", role: "status", "data-remarks": name });
const row = (...controls) => el("div", { class: "ws-row" }, controls.flat());
const wide = { class: "ws-labelled ws-wide" };

const memberOf = (shape, kind) => (shape.kind === "either" ? shape.members : [shape]).find((each) => each.kind === kind);
const isLabel = (shape) => Boolean(memberOf(shape, "table"));
const nameOfChoice = (key, value) => t(`pad.${key}.${value}`, {}, "") || choiceName(value);

function input(value, onValue, attributes) {
  return el("input", { type: "text", value, oninput: ({ target }) => onValue(target.value), ...attributes });
}

/** Return the form sections for a template. `onChange` receives the key that has changed. */
export function templateFields({ template, changed }, start, onChange) {
  const texts = new Map(start.texts.map(([label, text]) => [JSON.stringify(label), text]));
  // A label in several languages stays so, until someone types over it.
  const textOf = (label = "") => (typeof label === "string" ? label : texts.get(JSON.stringify(label)));
  const context = { textOf, pictures: start.pictures };
  const sections = [];
  for (const [key, shape] of Object.entries(start.model.fields).filter(([own]) => own !== "format")) {
    const value = (changed.includes(key) ? undefined : start.in_force[key]) ?? template[key];
    const control = controlFor(key, shape, value, setter(template, key, shape, () => onChange(key)), context);
    const isList = Boolean(memberOf(shape, "list"));
    // Single values share a section with their neighbours.
    if (isList || !sections.at(-1)?.line) {
      const line = !isList && row();
      sections.push({ line, node: el("section", {}, isList && el("h3", {}, t(`pad.${key}`)), line) });
    }
    const { line, node } = sections.at(-1);
    (line || node).append(...[control].flat());
    node.append(remarksFor(key));
  }
  return sections.map(({ node }) => node);
}

/**
 * Return a function that sets a key of an object, or deletes it if the value is empty or the
 * default.
 */
function setter(object, key, shape, onChange) {
  return (value) => {
    if (value.length === 0 || value === shape.usual) delete object[key];
    else object[key] = value;
    onChange();
  };
}

function controlFor(key, shape, value, set, context) {
  const field = (control, attributes) => labelled(t(`pad.${key}`), control, attributes);
  if (isLabel(shape)) return field(input(context.textOf(value), set), wide);
  if (shape.kind === "list") return listOf(key, shape, value ?? [], set, context);
  if (shape.kind === "either") return numberOrOther(key, shape, value ?? shape.usual, set, context);
  if (shape.file_kind) return pictureField(key, t(`pad.${key}`), shape, value, set, context);
  if (shape.kind === "choice") {
    const values = shape.usual ? shape.choices : ["", ...shape.choices];
    return field(select(values, (each) => nameOfChoice(key, each || "unset"), value ?? shape.usual, set));
  }
  if (shape.written_as === "COLOUR") return field(colourInput(value, set));
  if (shape.written_as === "SWITCH") {
    const box = el("input", { type: "checkbox", checked: value === "yes", onchange: () => set(box.checked ? "yes" : "no") });
    return el("label", { class: "ws-check" }, box, t(`pad.${key}`));
  }
  const unit = shape.written_as === "LENGTH" ? "mm" : "";
  const give = (text) => set(/\d$/.test(text) ? text + unit : text);
  return field(input(value?.replace(/mm$/, ""), give, { inputmode: "decimal", placeholder: shape.usual }));
}

/** Return a menu of the common colours, which also has the template's own colour. */
function colourInput(value = "", set) {
  const menu = select([...new Set(["", value, ...COLOURS])], (each) => t(`pad.colour.${each || "unset"}`, {}, each), value, set);
  for (const option of menu.options) option.style.color = option.value;
  return menu;
}

/**
 * Return a field for choosing a project picture, uploading a new one, or choosing a built-in icon.
 */
function pictureField(key, label, { choices = [] }, value, set, { pictures }) {
  const names = [...new Set(["", value ?? "", ...choices, ...pictures])];
  const nameOf = (name) => (choices.includes(name) ? t(`pad.icon.${name}`) : name || t("pad.logo.none"));
  const menu = select(names, nameOf, value ?? "", set);
  const node = el("div", { class: "ws-row ws-wide", "data-picture": key }, labelled(label, menu, wide));
  function take([name]) {
    if (![...menu.options].some((option) => option.value === name)) menu.append(el("option", { value: name }, name));
    menu.value = name;
    set(name);
  }
  node.append(filePicker("scores.template", "picture", node, take, { text: t("player.picture") }));
  return node;
}

/** Return the controls for a value that is a number, one of several words, or possibly a list. */
function numberOrOther(key, shape, value, set, context) {
  const [words, list] = [memberOf(shape, "choice").choices, memberOf(shape, "list")];
  const entries = Array.isArray(value) ? value : [""];
  const kind = Array.isArray(value) ? "listed" : (words.find((word) => word === value) ?? "count");
  const count = input(kind === "count" ? value : shape.usual, set, { inputmode: "numeric" });
  const countField = labelled(t("ws_row_count"), count, { hidden: kind !== "count" });
  const listed = list && Object.assign(listOf(key, list, entries, set, context), { hidden: kind !== "listed" });
  const menu = select(["count", ...words, ...(list ? ["listed"] : [])], (word) => t(`pad.${key}.${word}`), kind, (word) => {
    countField.hidden = word !== "count";
    if (listed) listed.hidden = word !== "listed";
    set({ count: count.value, listed: entries }[word] ?? word);
  });
  const choice = [labelled(t(`pad.${key}`), menu, wide), countField];
  return listed ? [row(choice), listed] : choice;
}

function listOf(key, { members: [shape], most }, entries, set, context) {
  const model = memberOf(shape, "model");
  const name = (_, index) => t(`pad.${key}.one`, { number: index + 1 });
  function content(entry, index) {
    const replace = (value) => {
      entries[index] = value;
      set(entries);
    };
    if (model) return [...entryFields(entry, model, isLabel(shape), replace, context), remarksFor(`${key}.${index}`)];
    if (shape.file_kind) return pictureField(key, name(entry, index), shape, entry, replace, context);
    return input(context.textOf(entry), replace, { "aria-label": name(entry, index) });
  }
  const blank = () => (model && !isLabel(shape) ? { label: "" } : (shape.choices?.[0] ?? ""));
  const add = { text: t(`pad.${key}.add`), blank, most };
  return sequence({ entries, kind: model ? "ws-boxed" : "", name, content, onChange: () => set(entries), add });
}

/**
 * Return the fields of one column, part or row of a template.
 * With `mayBeLabel`, an entry that has only a label is stored as plain text.
 */
function entryFields(entry, { fields }, mayBeLabel, replace, context) {
  const isObject = typeof entry === "object" && Object.keys(entry).every((key) => key in fields);
  const object = isObject ? entry : { label: entry };
  function changed() {
    // A column with parts is as wide as they are together.
    if (controls.parts) controls.width.hidden = Boolean(object.parts);
    replace(mayBeLabel && Object.keys(object).every((key) => key === "label") ? (object.label ?? "") : object);
  }
  const controls = Object.fromEntries(
    Object.entries(fields).map(([key, shape]) => [key, controlFor(key, shape, object[key], setter(object, key, shape, changed), context)]),
  );
  if (controls.parts) controls.width.hidden = Boolean(object.parts);
  const { label, parts, section, ...others } = controls;
  if (!mayBeLabel) return [row(label, others.width), row(Object.values({ ...others, width: [] }).flat()), parts].filter(Boolean);
  // A long list of rows stays short: each shows its name, and the rest on request.
  const [first, second] = object.section ? [section, label] : [label, section];
  const more = el("details", {}, el("summary", {}, t("pad.more")), row(Object.values(others).flat(), second));
  return [row(first), more];
}
