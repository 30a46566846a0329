// An editable list whose entries can be reordered, and optionally added and removed.

import { el, t } from "./core.js";
import { button, fill, notTwice } from "./elements.js";

/**
 * Return an editable list of these entries.
 * `content(entry, index)` returns an entry's elements, and `name(entry, index)` its label.
 * With `add`, which is { text, blank(), most }, entries can be added and removed. Otherwise they
 * can be dragged, since they have no text to select.
 */
export function sequence({ entries, content, name, onChange, add, kind = "" }) {
  const list = el("ol", { class: `ws-sequence ${kind}` });
  const adder = add && button(`+ ${add.text}`, append);
  let dragged;

  function draw() {
    fill(list, entries.map(row));
    if (adder) adder.hidden = entries.length >= (add.most ?? Infinity);
  }

  function changed(index, selector) {
    document.activeElement.blur(); // so that this is a step of its own, apart from any typing
    draw();
    onChange();
    (list.children[index]?.querySelector(selector) ?? adder).focus();
  }

  function append() {
    entries.push(add.blank());
    changed(entries.length - 1, "input");
  }

  function move(from, to) {
    if (to < 0 || to >= entries.length || to === from) return;
    entries.splice(to, 0, ...entries.splice(from, 1));
    changed(to, `:scope > .ws-tools > [data-move="${Math.sign(to - from)}"]`);
  }

  function remove(index) {
    entries.splice(index, 1);
    changed(index, "input");
  }

  function row(entry, index) {
    const tool = (sign, word, onclick, more) =>
      button(sign, onclick, { class: "ws-icon", "aria-label": t(word), title: t(word), ...more });
    const mover = (sign, word, by) =>
      tool(sign, word, () => move(index, index + by), {
        "data-move": by,
        "aria-disabled": String(!(index + by in entries)),
      });
    const tools = [mover("↑", "ws_earlier", -1), mover("↓", "ws_later", 1)];
    const dragging = !add && {
      draggable: "true",
      ondragstart: () => (dragged = index),
      ondragover: (event) => event.preventDefault(),
      ondrop: ({ dataTransfer }) => dataTransfer.files.length || move(dragged, index),
    };
    const [first, ...others] = [content(entry, index)].flat();
    return el(
      "li",
      { role: "group", "aria-label": name(entry, index), ...dragging },
      first,
      el("div", { class: "ws-tools" }, tools, add && tool("×", "ws_remove", notTwice(() => remove(index)))),
      others,
    );
  }

  draw();
  return el("div", { class: "ws-sequence-box" }, list, adder);
}
