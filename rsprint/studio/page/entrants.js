// Who takes part: a number, or a list that is typed, pasted or dropped.

import { api, change, el, state, t } from "./core.js";
import { currentValue, edit } from "./edits.js";
import { button, fill, followValues, newestOnly, remarks } from "./elements.js";
import { filePicker } from "./files.js";
import { recall, remember } from "./memory.js";
import { rosterList } from "./roster.js";
import { pickColumn } from "./table.js";
import { ways } from "./ways.js";

const KEY = "scores.entrants";
/** These have no field of their own in a view: the list's controls set them. */
export const OF_THE_LIST = ["scores.column", "scores.sheet", "scores.absent"];
const ALL_KEYS = [KEY, ...OF_THE_LIST];

const isCount = (value) => value === null || (typeof value === "string" && /^\d*$/.test(value));

/** Shows a list's table, and takes that list if its names are accepted. */
export async function openList(file) {
  const inUse = await api("GET", "list");
  const { column, sheet } = inUse.file === file ? inUse : {};
  const picked = await pickColumn({ file, column, sheet });
  if (picked) await change({ [KEY]: file, "scores.column": picked.column, "scores.sheet": picked.sheet });
}

/** Takes a list, and asks for its column if that is in doubt. */
export async function useList(file) {
  const { doubts } = await api("POST", "list/table", { file });
  // One whose column was picked before needs no question.
  if (doubts?.length && !(await api("GET", "list")).picked?.includes(file)) await openList(file);
  else await change({ [KEY]: file });
}

/** The names in a file or in pasted text, and notes on them. It asks where the column is in doubt. */
export async function namesIn(reading) {
  const answer = await api("POST", "list/table", reading);
  if (answer.letters?.length > 1 && answer.doubts.length) return (await pickColumn(reading)) ?? {};
  return { ...answer, faults: answer.faults ?? answer.doubts };
}

export function entrantsControl(_, count) {
  const said = el("div", { "aria-live": "polite" });
  const roster = rosterList(({ faults }) => {
    if (faults) fill(said, remarks(faults));
    refresh();
  });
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
    if (way === "names") return recall(KEY) && change(recall(KEY));
    if (isCount(currentValue(KEY))) return;
    remember(KEY, Object.fromEntries(ALL_KEYS.map((key) => [key, state.values[key] ?? null])));
    edit(KEY, count.input.value || null);
  }

  const adder = adding(roster, said);
  const { node, open } = ways(KEY, { count: count.node, names }, onChoose);
  const picker = filePicker(KEY, node, ([name]) => useList(name));
  const drop = el("div", { class: "drop" }, picker, el("span", { class: "hint" }, t("list.drop")));
  names.append(source, roster.list, adder.node, said, drop, others);
  count.input.setAttribute("aria-label", t("way.count"));
  followValues(node, ALL_KEYS, refresh);
  function show(value) {
    count.show(isCount(value) ? value : null);
    if (value !== null || names.hidden === count.node.hidden) open(value && isCount(value) ? "count" : "names");
    refresh();
  }
  return { node, show };
}

/** A box for further names. A whole list may be meant for another occasion, so it offers both. */
function adding(roster, said) {
  const memory = "names to add";
  const text = el("textarea", {
    rows: 2,
    "aria-label": t("list.add.label"),
    placeholder: t("names.paste"),
    oninput(event) {
      remember(memory, text.value || null);
      update();
      if (event.inputType === "insertFromPaste" && roster.isEmpty()) take(roster.add);
    },
    // One name needs no question, and so is not left behind on the way to a download.
    onblur: ({ relatedTarget }) => isOneName() && !actions.contains(relatedTarget) && document.hasFocus() && take(roster.add),
    onkeydown(event) {
      if (event.key !== "Enter" || event.shiftKey || text.value.includes("\n")) return;
      event.preventDefault();
      take(roster.add);
    },
  });
  const anew = button(t("list.new"), () => take(roster.startAnew));
  const waiting = el("p", { class: "note" }, t("list.waiting"));
  const actions = el("div", { class: "ws-actions" }, button(t("list.add"), () => take(roster.add)), anew, waiting);

  const isOneName = () => !/[\n,;\t]/.test(text.value.trim());

  function update() {
    actions.hidden = !text.value.trim();
    anew.hidden = roster.isEmpty();
  }

  async function take(give) {
    const typed = text.value;
    if (!typed.trim()) return;
    const { names = [], faults, notes } = isOneName() ? { names: [typed] } : await namesIn({ text: typed });
    fill(said, remarks(faults), remarks(notes?.filter(({ message }) => message), "ws-note"));
    if (!names.length) return;
    text.value = text.value.replace(typed, "");
    remember(memory, text.value || null);
    give(names);
    if (actions.contains(document.activeElement)) text.focus();
    update();
  }

  text.value = recall(memory) ?? "";
  return { node: el("div", { class: "stack" }, text, actions), update };
}
