// The dialog that shows a list as a table, in which the user ticks the columns and rows with names.

import { api, el, t } from "./core.js";
import { forgetOnClose, openDialog } from "./dialogs.js";
import { button, fill, labelled, newestOnly, remarks } from "./elements.js";
import { remembered } from "./memory.js";

const NAMES_SHOWN = 6;

/**
 * Let the user pick the names in a list, and return { names, column, sheet, rows }, or null if
 * cancelled.
 * `reading` has either a `file` or a `text`.
 */
export function pickNames(reading, reopen) {
  const { promise, resolve } = Promise.withResolvers();
  const ticked = remembered(`columns ${reading.file ?? ""}`);
  let { column = "", sheet = "", rows = "" } = ticked.get() ?? reading;
  let names = [];
  let drawn;
  let isCleared = false; // whoever has taken the last tick away is about to set another
  const sheets = el("div", { class: "ws-filters" });
  const table = el("table", { class: "ws-table" });
  const warning = el("p", { class: "ws-note", hidden: true }, t("list.doubts"));
  const result = el("div", { class: "ws-count", role: "status" });
  const use = button(t("list.use"), finish, { class: "primary", disabled: true });
  const ask = newestOnly(() => api("POST", "list/table", { ...reading, column, sheet, rows }), show);

  const tickedRows = () => [...table.querySelectorAll("tbody :checked")].map(({ value }) => value).join(",");

  function choose(next) {
    [column, sheet, rows] = [next.column ?? column, next.sheet ?? sheet, next.rows];
    isCleared = !("sheet" in next) && ("column" in next ? !column : !rows);
    ticked.set({ column, sheet, rows });
    use.disabled = true;
    ask();
  }

  /**
   * Add a column to the chosen ones, or remove it. Columns are joined in the order they were
   * ticked.
   */
  function tickColumn(letter, isOn) {
    const others = column.split(",").filter((each) => each && each !== letter);
    choose({ column: [...others, ...(isOn ? [letter] : [])].join(","), rows: "" });
  }

  function drawTable({ letters, rows: lines, sheets: offered }) {
    function head(letter) {
      const box = el("input", { type: "checkbox", value: letter, onchange: () => tickColumn(letter, box.checked) });
      return el("th", { scope: "col" }, el("label", {}, box, t("list.column", { letter })));
    }
    function row({ line, cells }) {
      const onchange = () => choose({ rows: tickedRows() });
      const box = el("input", { type: "checkbox", value: line, "aria-label": t("list.row", { line }), onchange });
      return el("tr", {}, el("th", { scope: "row" }, el("label", {}, box, String(line), el("small", {}))), cells.map((cell) => el("td", {}, cell)));
    }
    fill(table, el("thead", {}, el("tr", {}, el("td", {}), letters.map(head))), el("tbody", {}, lines.map(row)));
    if (offered.length < 2 || sheets.firstChild) return;
    const onchange = ({ target }) => choose({ sheet: target.value, column: "", rows: "" });
    const options = offered.map((value) => el("option", { value, selected: value === drawn }, value));
    fill(sheets, labelled(t("label.scores.sheet"), el("select", { onchange }, options)));
  }

  /** Update the table's checkboxes in place, so that the keyboard focus is not lost. */
  function showTicks(lines) {
    for (const box of table.querySelectorAll("thead input")) box.checked = column.split(",").includes(box.value);
    for (const [index, row] of [...table.tBodies[0].rows].entries()) {
      const { is_ticked: isTicked, doubt } = lines[index];
      Object.assign(row.querySelector("input"), { checked: isTicked, disabled: !column });
      row.querySelector("small").textContent = doubt ?? "";
      row.classList.toggle("doubtful", Boolean(doubt));
    }
    warning.hidden = !lines.some(({ doubt }) => doubt);
  }

  function show(answer) {
    if (answer.faults) return fill(result, remarks(answer.faults));
    const isFirst = drawn !== answer.sheet;
    if (isFirst) {
      drawn = answer.sheet;
      drawTable(answer);
    }
    if (!isCleared) {
      ({ column, sheet } = answer);
      showTicks(answer.rows);
    }
    if (isFirst) table.querySelector(".doubtful")?.scrollIntoView({ block: "center" });
    names = isCleared ? [] : answer.names;
    use.disabled = !names.length;
    const first = [...names.slice(0, NAMES_SHOWN), ...(names.length > NAMES_SHOWN ? ["…"] : [])];
    const told = names.length ? t("list.gives", { count: names.length, names: first.join(", ") }) : t("list.tick");
    fill(result, answer.errors.length ? remarks(answer.errors) : el("p", {}, told));
  }

  function finish() {
    resolve({ names, column, sheet, rows: column && tickedRows() });
    dialog.close();
  }

  const scroller = el("div", { class: "ws-scroller", tabindex: 0, role: "group", "aria-label": t("list.rows") }, table);
  const dialog = openDialog(
    reading.file ?? t("list.pasted"),
    [el("p", { class: "ws-help" }, t("list.pick.about")), warning, sheets, scroller],
    el("div", { class: "ws-actions" }, result, button(t("cancel"), () => dialog.close()), use),
    reopen,
  );
  forgetOnClose(dialog, ticked);
  dialog.addEventListener("close", () => resolve(null));
  ask();
  return promise;
}
