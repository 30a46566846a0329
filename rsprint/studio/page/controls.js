// Creates the input control for each kind of setting.
// A control has a `node`, and `show(value)` to display a value. If it has an `input`, the field's
// label points to that.

import { el, state, t } from "./core.js";
import { edit } from "./edits.js";
import { entrantsControl } from "./entrants.js";
import { fileBox, filePicker } from "./files.js";
import { choiceName, choiceNameIn, labelOf } from "./names.js";
import { playersControl } from "./players.js";

const MOST_CHIPS = 6;
const LONGEST_LINE = 120;
const OTHER = "\n"; // no choice is spelled like this

const asList = (value) => [value ?? []].flat();
const orNull = (value) => (value.length ? value : null);

export function controlFor(field) {
  const { shape, choices, bounds } = field;
  const entry = shape.members.find((member) => member.kind === "list")?.members[0];
  if (entry) return (entry.fields ? playersControl : entrantsControl)(field, line(field));
  if (field.is_switch) return toggle(field, ["no", "yes"]);
  if (field.key === "type_size") return toggle(field, choices);
  if (field.is_list) {
    if (choices.length && !shape.file_kind) return chips(field, choices);
    if (bounds && bounds[1] - bounds[0] < MOST_CHIPS) return chips(field, range(...bounds));
    return shape.file_kind && !choices.length ? files(field) : lines(field);
  }
  if (choices.length) return field.takes_others ? openChoice(field) : choice(field);
  return shape.file_kind ? files(field) : line(field);
}

function range(least, most) {
  return Array.from({ length: most - least + 1 }, (_, index) => String(least + index));
}

function toggle(field, [off, on]) {
  const onchange = () => edit(field.key, input.checked ? on : off);
  const input = el("input", { type: "checkbox", role: "switch", onchange });
  const show = (value) => {
    input.checked = (value ?? field.default) === on;
  };
  return { node: input, input, show };
}

function menu({ key, choices, default: usual }, onchange) {
  const options = choices.map((value) => el("option", { value }, choiceNameIn(key, value)));
  return el("select", { onchange }, !usual && el("option", { value: "" }, "–"), options);
}

function choice(field) {
  const input = menu(field, () => edit(field.key, orNull(input.value)));
  const show = (value) => {
    input.value = value ?? field.default;
  };
  return { node: input, input, show };
}

function openChoice(field) {
  const own = line({ ...field, default: "" });
  const input = menu(field, () => {
    other.hidden = input.value !== OTHER;
    if (other.hidden) edit(field.key, orNull(input.value));
  });
  const other = el("div", { class: "beside" }, own.node);
  const node = el("div", { class: "stack" }, input, other);
  function show(value) {
    const given = value ?? field.default;
    other.hidden = !given || field.choices.includes(given);
    input.value = other.hidden ? given : OTHER;
    own.show(other.hidden ? null : given);
  }
  input.append(el("option", { value: OTHER }, t("other")));
  own.input.setAttribute("aria-label", t("other.label", { label: labelOf(field.key) }));
  if (field.shape.file_kind) {
    const take = ([name]) => {
      show(name);
      edit(field.key, name);
    };
    other.append(filePicker(field.key, field.shape.file_kind, node, take));
  }
  return { node, input, show };
}

/**
 * Return a text control for a setting.
 * Numbers are typed as text too, because the library parses their units and reports errors.
 */
function line(field) {
  const { key, shape, bounds, unit } = field;
  const isProse = !bounds && !shape.file_kind && shape.most > LONGEST_LINE;
  const input = el(isProse ? "textarea" : "input", {
    class: bounds && "number",
    inputmode: bounds && !unit && "numeric",
    autocomplete: "off",
    oninput: () => edit(key, orNull(input.value), { typed: true }),
  });
  const show = (value) => {
    if (input.value !== (value ?? "")) input.value = value ?? "";
    input.placeholder = bounds && unit ? field.default.replace(unit.trim(), "") : field.default;
  };
  const unitName = unit && el("span", { class: "hint" }, t(`unit.${unit.trim()}`, {}, unit));
  return { node: el("div", { class: "beside" }, input, unitName), input, show };
}

function lines({ key, choices, shape }) {
  const entries = () => input.value.split("\n").filter((entry) => entry.trim());
  const oninput = () => edit(key, orNull(entries()), { typed: true });
  const input = el("textarea", { placeholder: t("one_a_line"), oninput });
  const show = (value) => {
    input.value = asList(value).join("\n");
  };
  const add = (more) => {
    show([...new Set([...entries(), ...more])]);
    oninput();
  };
  const offers = choices.map((value) =>
    el("button", { onclick: () => add([value]) }, `+ ${choiceName(value)}`),
  );
  const node = el("div", { class: "stack" }, input);
  const picker = shape.file_kind && filePicker(key, shape.file_kind, node, add, { multiple: true });
  if (picker) node.append(el("div", { class: "chips" }, offers, picker));
  return { node, input, show };
}

function chips({ key }, choices) {
  const ticked = () => [...node.querySelectorAll(":checked")].map((box) => box.value);
  const node = el("div", { class: "chips", onchange: () => edit(key, orNull(ticked())) });
  function show(value) {
    const given = asList(value);
    const chip = (each) => {
      const box = el("input", { type: "checkbox", value: each, checked: given.includes(each) });
      return el("label", {}, box, choiceName(each));
    };
    node.replaceChildren(...[...new Set([...choices, ...given])].map(chip));
  }
  return { node, show };
}

function files({ key, shape, is_list: multiple }) {
  const onChange = (names) => edit(key, multiple ? orNull(names) : (names[0] ?? null));
  const box = fileBox(key, shape.file_kind, onChange, { multiple });
  const shared = el("p", { class: "hint" });
  function show(value) {
    const names = value ? [] : asList(state.defaults[key]);
    shared.textContent = names.length ? t("labelled", { label: t("printer"), text: names.join(", ") }) : "";
    box.show(asList(value));
  }
  return { node: el("div", {}, box.node, shared), show };
}
