// Controls for uploading files, which are picked or dropped on their field.

import { el, events, t, upload } from "./core.js";
import { notTwice } from "./elements.js";
import { warn } from "./notice.js";
import { report } from "./remarks.js";

// A file that misses its field would otherwise open in place of the studio.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
}

/**
 * Return a button that picks and uploads files, and make `zone` accept dropped files.
 * `onAdded` receives the names of those that could be read as a file of this `kind`.
 */
export function filePicker(key, kind, zone, onAdded, { multiple = false, text = t("file.pick") } = {}) {
  async function add(files) {
    const answers = await Promise.all([...files].slice(0, multiple ? undefined : 1).map((file) => upload(file, kind)));
    const names = answers.flatMap((answer) => answer.name ?? []);
    const faults = answers.flatMap((answer) => answer.faults ?? []);
    report(`upload ${key}`, { faults }, key);
    // A refusal stands until the next change.
    events.addEventListener("change", () => report(`upload ${key}`, {}), { once: true });
    input.value = "";
    // In a dialog, the field that shows the refusal is out of sight.
    if (faults.length && zone.closest("dialog")) warn(t("things.refused"), ...faults.map(({ message }) => message));
    if (names.length) onAdded(names);
  }
  const input = el("input", { type: "file", multiple, onchange: () => add(input.files) });
  zone.dataset.takesFiles = "";
  zone.addEventListener("dragover", () => zone.classList.add("dropping"));
  zone.addEventListener("dragleave", () => zone.classList.remove("dropping"));
  zone.addEventListener("drop", (event) => {
    zone.classList.remove("dropping");
    add(event.dataTransfer.files);
  });
  return el("label", { class: "button pick" }, input, text);
}

/** Return a control that lists the chosen files, with buttons to add and remove them. */
export function fileBox(key, kind, onChange, options = {}) {
  let names = [];
  const list = el("ul", {});
  const node = el("div", { class: "drop" });
  const set = (next) => {
    show(next);
    onChange(next);
  };
  const picker = filePicker(
    key,
    kind,
    node,
    (added) => set([...new Set([...(options.multiple ? names : []), ...added])]),
    options,
  );
  function entry(name) {
    const onclick = () => {
      set(names.filter((other) => other !== name));
      picker.control.focus();
    };
    return el("li", {}, el("span", {}, name), removeButton(name, onclick));
  }
  function show(next) {
    names = next;
    list.replaceChildren(...names.map(entry));
  }
  node.append(list, picker, el("span", { class: "hint" }, t("file.drop")));
  return { node, show };
}

export function removeButton(name, onclick) {
  return el("button", { class: "quiet icon", "aria-label": t("remove", { name }), onclick: notTwice(onclick) }, "×");
}
