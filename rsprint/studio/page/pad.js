// Score sheets: the built-in ones, and the designer for one's own.

import { button, fill, follow, labelled, newestOnly, openDialog, remarks, setting, svgAddress } from "./elements.js";
import { api, change, el, language, send, state, t } from "./core.js";
import { swatches } from "./swatches.js";

const CONTENTS = ["blank", "number", "name"];
const NAMED_ROWS = ["players", "entrants"];

export function padPicker({ key, choices }) {
  const builtIn = swatches({
    label: t("ws_sheet"),
    kind: "ws-sheets",
    choices,
    picture: (name) => `api/pads/${name}.svg?language=${language}`,
    current: () => setting(key),
    onPick: (name) => change({ [key]: name }),
  });
  const own = el("div", { class: "ws-actions" });
  const offer = ({ name, used }) =>
    button(t("ws_own_sheet", { file: name }), () => change({ [key]: name }), {
      class: "ws-own",
      "aria-pressed": String(used.includes(key)),
    });
  function show({ things = [] }) {
    const focused = [...own.children].indexOf(document.activeElement);
    fill(own, things.filter(({ kind }) => kind === "pad").map(offer));
    own.children[focused]?.focus();
  }
  const refresh = newestOnly(() => api("GET", "things"), show);
  const actions = el("div", { class: "ws-actions" }, button(t("ws_design"), openDesigner));
  let seen;
  return follow(el("div", { class: "ws-picker" }, builtIn, own, actions), () => {
    const now = JSON.stringify([setting(key), state.files_version]);
    if (now !== seen) refresh();
    seen = now;
  });
}

export async function openDesigner() {
  const start = await api("GET", "pad");
  if (start.faults) return openDialog(t("ws_design"), remarks(start.faults));
  // Each template has its own unfinished work, which is taken up again.
  const memory = `pad ${JSON.stringify([start.rest, start.columns.map(({ written }) => written)])}`;
  let pad = JSON.parse(sessionStorage.getItem(memory)) ?? structuredClone(start);

  const top = el("div", { class: "ws-filters" });
  const list = el("ol", { class: "ws-columns", "aria-label": t("ws_columns") });
  const sheet = el("img", { alt: t("ws_sheet_preview") });
  const proof = el("div", { class: "ws-proof" }, sheet);
  const general = el("div", { class: "ws-refusal", role: "status" });
  const add = button(`+ ${t("ws_add_column")}`, addColumn);
  const use = button(t(start.version ? "ws_new_sheet" : "ws_use_sheet"), () => finish(""), { class: "primary" });
  const replace = button(t("ws_replace_sheet"), () => finish(start.version), { hidden: !start.version });
  const design = () => ({ ...pad, columns: pad.columns.map(({ written }) => written) });
  const preview = newestOnly(() => api("POST", "pad/preview", design()), show);

  function show({ sheet: svg, faults = [], notes = [] }) {
    proof.ariaBusy = false;
    use.disabled = replace.disabled = !svg;
    if (svg) sheet.src = svgAddress(svg);
    const about = (column) => [
      ...remarks(faults.filter((each) => (each.column ?? null) === column)),
      ...remarks(notes.filter((each) => (each.column ?? null) === column), "ws-note"),
    ];
    fill(general, about(null));
    for (const [index, row] of [...list.children].entries()) fill(row.lastChild, about(index));
    list.querySelector("li:focus-within .ws-fault")?.scrollIntoView({ block: "nearest" });
  }

  function changed() {
    sessionStorage.setItem(memory, JSON.stringify(pad));
    proof.ariaBusy = true;
    preview();
  }

  function drawColumns() {
    const actions = { changed, move, remove };
    fill(list, pad.columns.map((column, index) => columnRow(column, index, pad.columns.length, actions)));
    changed();
  }

  function focus(index, selector) {
    (list.children[index]?.querySelector(selector) ?? add).focus();
  }

  function addColumn() {
    pad.columns.push({ written: {}, ...pad.blank, parts: [] });
    drawColumns();
    focus(pad.columns.length - 1, "input");
  }

  function move(index, by) {
    if (!pad.columns[index + by]) return;
    pad.columns.splice(index + by, 0, ...pad.columns.splice(index, 1));
    drawColumns();
    focus(index + by, `[data-move="${by}"]`);
  }

  function remove(index) {
    pad.columns.splice(index, 1);
    drawColumns();
    focus(index, "input");
  }

  function draw() {
    fill(top, titleField(pad, changed), rowFields(pad, start.rows, changed));
    drawColumns();
  }

  function restart() {
    pad = structuredClone(start);
    draw();
  }

  async function finish(replaces) {
    const answer = await send("PUT", "pad", { ...design(), replaces });
    if (answer.faults) return show(answer);
    sessionStorage.removeItem(memory);
    dialog.close();
  }

  const controls = el("div", {}, top, el("h3", {}, t("ws_columns")), list, add);
  const dialog = openDialog(
    t("ws_design"),
    el("div", { class: "ws-designer" }, controls, proof),
    el("div", { class: "ws-actions" }, general, button(t("ws_restart"), restart), replace, use),
  );
  draw();
}

function input(type, value, onValue) {
  return el("input", { type, value, oninput: (event) => onValue(event.target.value) });
}

function select(prefix, values, current, onValue) {
  const options = values.map((value) => el("option", { value, selected: value === current }, t(prefix + value)));
  return el("select", { onchange: (event) => onValue(event.target.value) }, options);
}

function titleField(pad, changed) {
  const control = input("text", pad.title, (title) => {
    Object.assign(pad, { title, retitled: true });
    pad.rest.title = title;
    changed();
  });
  return labelled(t("ws_title"), control, { class: "ws-labelled ws-wide" });
}

/** Rows are a number, a word, or the starting template's own list of names. */
function rowFields(pad, startRows, changed) {
  const listed = Array.isArray(startRows);
  const kindOf = (rows) => (Array.isArray(rows) ? "listed" : NAMED_ROWS.includes(rows) ? rows : "count");
  const set = (rows) => {
    pad.rows = pad.rest.rows = rows;
    countField.hidden = kindOf(rows) !== "count";
    changed();
  };
  const counted = kindOf(pad.rows) === "count";
  const count = input("number", counted ? pad.rows : pad.usual_rows, set);
  const countField = labelled(t("ws_row_count"), count, { hidden: !counted });
  const kinds = ["count", ...NAMED_ROWS, ...(listed ? ["listed"] : [])];
  const kind = select("ws_rows_", kinds, kindOf(pad.rows), (value) =>
    set({ count: count.value, listed: startRows }[value] ?? value),
  );
  return [labelled(t("ws_rows"), kind, { class: "ws-labelled ws-wide" }), countField];
}

/** A column with parts is as wide as they are together, so they grow alike. */
function resize(column, width) {
  const { written, parts } = column;
  const whole = parts.reduce((sum, part) => sum + part.width, 0);
  column.width = width;
  if (!parts.length) written.width = `${Number(width)}mm`;
  for (const [index, part] of parts.entries()) {
    written.parts[index].width = `${Number(((part.width * width) / whole).toFixed(2))}mm`;
  }
}

function columnRow(column, index, count, { changed, move, remove }) {
  const { written, parts } = column;
  const editing = (edit) => (value) => {
    edit(value);
    changed();
  };
  const rename = editing((label) => (column.label = written.label = label));
  const refill = editing((content) => (written.content = content));
  const tool = (sign, word, onclick, more) =>
    button(sign, onclick, { class: "ws-icon", "aria-label": t(word), title: t(word), ...more });
  const mover = (sign, word, by) =>
    tool(sign, word, () => move(index, by), {
      "data-move": by,
      "aria-disabled": String(index + by < 0 || index + by >= count),
    });
  const about = [
    written.repeat && t(`ws_repeat_${written.repeat}`, {}, t("ws_repeat", { count: written.repeat })),
    parts.map(({ label }) => label).join(" | "),
  ].filter(Boolean);
  return el(
    "li",
    { role: "group", "aria-label": t("ws_column", { number: index + 1 }) },
    labelled(t("ws_heading"), input("text", column.label, rename)),
    labelled(t("ws_width"), input("number", column.width, editing((width) => resize(column, width)))),
    labelled(t("ws_content"), select("ws_content_", CONTENTS, written.content, refill)),
    el(
      "div",
      { class: "ws-tools" },
      mover("↑", "ws_earlier", -1),
      mover("↓", "ws_later", 1),
      tool("×", "ws_remove", () => remove(index)),
    ),
    about.length > 0 && el("small", {}, about.join(": ")),
    el("div", { class: "ws-refusal", role: "status" }),
  );
}
