// The picker for a season's evenings, which lists the project's workbooks with checkboxes.

import { api, change, el, language, state, t } from "./core.js";
import { fill, follow, newestOnly } from "./elements.js";
import { filePicker } from "./files.js";

const stem = (name) => name.replace(/\.\w+$/, "");

export function eveningsPicker({ key }) {
  const list = el("ul", { class: "evenings" });
  const chosen = () => [state.values[key] ?? []].flat();
  const add = (names) => change({ [key]: [...new Set([...chosen(), ...names])] });
  const drop = el("div", { class: "drop" });
  drop.append(filePicker(key, "results", drop, add, { multiple: true }), el("span", { class: "hint" }, t("file.drop")));
  let drawn;

  function row(name) {
    const onchange = () => (box.checked ? add([name]) : change({ [key]: chosen().filter((each) => each !== name) }));
    const box = el("input", { type: "checkbox", value: name, onchange });
    return el("li", {}, el("label", {}, box, el("span", {}, name), el("small", {})));
  }

  /**
   * Update the checkboxes. They are redrawn only if the files differ, so that the focus is not
   * lost.
   */
  function show({ things = [] }) {
    const workbooks = things.filter(({ kind }) => kind === "results").map(({ name }) => name);
    const names = [...new Set([...workbooks, ...chosen()])].sort((a, b) => stem(a).localeCompare(stem(b), language, { numeric: true }));
    if (drawn !== JSON.stringify(names)) fill(list, names.length ? names.map(row) : el("li", { class: "hint" }, t("season.none")));
    drawn = JSON.stringify(names);
    for (const box of list.querySelectorAll("input")) {
      const place = chosen().indexOf(box.value);
      box.checked = place >= 0;
      box.parentNode.lastChild.textContent = place < 0 ? "" : t("season.evening", { number: place + 1 });
    }
  }
  return follow(el("div", { class: "stack" }, list, drop), newestOnly(() => api("GET", "things"), show));
}
