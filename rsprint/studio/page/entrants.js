// The control for the entrants: a number, or a list of names that is typed, pasted or dropped.

import { api, change, el, form, send, state, t } from "./core.js";
import { reopeners } from "./dialogs.js";
import { currentValue, edit } from "./edits.js";
import { button, fill, followValues, newestOnly, remarks } from "./elements.js";
import { filePicker } from "./files.js";
import { remembered, rememberedField } from "./memory.js";
import { rosterList } from "./roster.js";
import { pickNames } from "./table.js";
import { ways } from "./ways.js";

const KEY = "scores.entrants";
const ALL_KEYS = [KEY, ...form.list_choice_keys];

const isCount = (value) => value === null || (typeof value === "string" && /^\d*$/.test(value));

/** Show a list file as a table, and use it for the job if the user accepts its names. */
export async function openList(file) {
  const inUse = await api("GET", "list");
  const { column, sheet, rows } = inUse.file === file ? inUse : {};
  const picked = await pickNames({ file, column, sheet, rows }, ["list", file]);
  if (picked) await send("PUT", "list/choice", { file, column: picked.column, sheet: picked.sheet, rows: picked.rows });
}

reopeners.list = openList;

/** Use a list file for the job, and first ask the user about any unclear column or row. */
export async function useList(file) {
  const { doubts, faults } = await api("POST", "list/table", { file });
  if (faults || doubts.length) await openList(file);
  else await change({ [KEY]: file });
}

/**
 * Return the names in a file or in pasted text, with notes. It asks the user if they are unclear.
 */
export async function namesIn(reading, reopen) {
  const answer = await api("POST", "list/table", reading);
  if (answer.doubts?.some(({ answers }) => answers?.length)) return (await pickNames(reading, reopen)) ?? {};
  return { ...answer, faults: answer.faults ?? answer.doubts };
}

export function entrantsControl(_, count) {
  const messageBox = el("div", { "aria-live": "polite" });
  const roster = rosterList(({ faults }) => {
    if (faults) fill(messageBox, remarks(faults));
    refresh();
  });
  const setAside = remembered(KEY);
  const source = el("div", { class: "beside roster-head" });
  const anew = button(t("list.new.short"), startEmpty, { class: "quiet" });
  const others = el("div", { class: "chips" });
  const names = el("div", { class: "stack" });
  const refresh = newestOnly(() => Promise.all([api("GET", "list"), api("GET", "things")]), showList);

  function showList([{ roster: people = [], file, has_table: hasTable }, { things = [] }]) {
    roster.show(people);
    const none = isCount(currentValue(KEY)) && t("list.none", { count: count.input.value || count.input.placeholder });
    const table = hasTable && button(t("list.pick"), () => openList(file), { class: "quiet" });
    fill(source, roster.count, el("span", { class: "hint" }, none || file), table, people.length && anew);
    const unused = things.filter(({ kind, used }) => kind === "list" && !used.length);
    fill(others, unused.map(({ name }) => button(t("list.other", { name }), () => useList(name))));
    adder.update();
  }

  function startEmpty() {
    roster.startAnew([]);
    adder.node.querySelector("textarea").focus();
  }

  function onChoose(way) {
    if (way === "names") return setAside.get() && change(setAside.get());
    if (isCount(currentValue(KEY))) return;
    setAside.set(Object.fromEntries(ALL_KEYS.map((key) => [key, state.values[key] ?? null])));
    edit(KEY, count.input.value || null);
  }

  const adder = adding(roster, messageBox);
  const { node, open } = ways(KEY, { count: count.node, names }, onChoose);
  const picker = filePicker(KEY, "list", node, ([name]) => useList(name));
  const drop = el("div", { class: "drop" }, picker, el("span", { class: "hint" }, t("list.drop")));
  names.append(source, roster.list, adder.node, messageBox, drop, others);
  count.input.setAttribute("aria-label", t("way.count"));
  followValues(node, ALL_KEYS, refresh);
  function show(value) {
    count.show(isCount(value) ? value : null);
    if (value !== null || names.hidden === count.node.hidden) open(value && isCount(value) ? "count" : "names");
    refresh();
  }
  return { node, show };
}

/** Return a text box for more names, with buttons to add them or to start a new list with them. */
function adding(roster, messageBox) {
  const text = el("textarea", {
    rows: 2,
    "aria-label": t("list.add.label"),
    placeholder: t("names.paste"),
    oninput(event) {
      update();
      if (event.inputType === "insertFromPaste" && roster.isEmpty()) take("add");
    },
    // One name needs no question, and so is not left behind on the way to a download.
    onblur: ({ relatedTarget }) => isOneName() && !actions.contains(relatedTarget) && document.hasFocus() && take("add"),
    onkeydown(event) {
      if (event.key !== "Enter" || event.shiftKey || text.value.includes("\n")) return;
      event.preventDefault();
      take("add");
    },
  });
  const anew = button(t("list.new"), () => take("startAnew"));
  const waiting = el("p", { class: "note" }, t("list.waiting"));
  const actions = el("div", { class: "ws-actions" }, button(t("list.add"), () => take("add")), anew, waiting);

  const isOneName = () => !/[\n,;\t]/.test(text.value.trim());

  function update() {
    actions.hidden = !text.value.trim();
    anew.hidden = roster.isEmpty();
  }

  /** Parse the names in the text box, and pass them to the roster's method that `way` names. */
  async function take(way) {
    const typed = text.value;
    if (!typed.trim()) return;
    const { names = [], faults, notes } = isOneName() ? { names: [typed] } : await namesIn({ text: typed }, ["pasted", way]);
    fill(messageBox, remarks(faults), remarks(notes?.filter(({ message }) => message), "ws-note"));
    if (!names.length) return;
    text.value = text.value.replace(typed, "");
    memory.set(text.value || null);
    roster[way](names);
    if (actions.contains(document.activeElement)) text.focus();
    update();
  }

  const memory = rememberedField(text, "names to add");
  reopeners.pasted = take;
  return { node: el("div", { class: "stack" }, text, actions), update };
}
