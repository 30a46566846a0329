// Names to tick, correct and remove, with their count.

import { el, send, t } from "./core.js";
import { removeButton } from "./files.js";

/** `onAnswer` gets the answer to the last of its changes. `fixed` names can only be ticked. */
export function rosterList(onAnswer, { fixed = false } = {}) {
  const list = el("ol", { class: "roster" });
  const count = el("p", { class: "roster-count", role: "status" });
  let people = [];
  let unanswered = 0;

  async function give(next, isNew = false) {
    draw(next);
    const names = next.map(({ name }) => name);
    const absent = next.filter(({ is_in: isIn }) => !isIn).map(({ name }) => name);
    unanswered += 1;
    const answer = await send("PUT", "list", { names, absent, is_new: isNew });
    unanswered -= 1;
    if (!unanswered) onAnswer(answer);
  }

  function row(index) {
    const alter = (change) => give(people.with(index, { ...people[index], ...change }));
    const tick = el("input", { type: "checkbox", onchange: () => alter({ is_in: tick.checked }) });
    if (fixed) return el("li", {}, el("label", {}, tick, el("span", {})));
    const name = el("input", {
      "aria-label": t("player", { number: index + 1 }),
      autocomplete: "off",
      onchange: () => alter({ name: name.value.trim() }),
    });
    function remove() {
      give(people.toSpliced(index, 1));
      list.children[Math.min(index, people.length - 1)]?.lastChild.focus();
    }
    return el("li", {}, tick, name, removeButton("", remove));
  }

  /** Rows stay, and only their values change, so that the focus stays too. */
  function draw(next) {
    const before = people;
    people = next;
    while (list.children.length > people.length) list.lastChild.remove();
    while (list.children.length < people.length) list.append(row(list.children.length));
    for (const [index, { name, is_in: isIn }] of people.entries()) {
      const [tick, text, remove] = list.children[index].querySelectorAll("input, span, button");
      Object.assign(tick, { checked: isIn, ariaLabel: t("list.takes_part", { name }) });
      if (name !== before[index]?.name) text[fixed ? "textContent" : "value"] = name;
      remove?.setAttribute("aria-label", t("remove", { name }));
    }
    const present = people.filter(({ is_in: isIn }) => isIn).length;
    const words = present < people.length ? "list.some" : present === 1 ? "list.one" : "list.count";
    count.textContent = people.length ? t(words, { count: people.length, present }) : "";
  }

  const joining = (names) => names.map((name) => ({ name, is_in: true }));
  return {
    list,
    count,
    isEmpty: () => people.length === 0,
    /** An answer from before a change that is still on its way would undo that on the screen. */
    show: (next) => unanswered || draw(next),
    /** The name of someone who is unticked brings them back. */
    add(names) {
      const isBack = ({ name, is_in: isIn }) => !isIn && names.includes(name);
      const back = people.filter(isBack).map(({ name }) => name);
      const staying = people.map((each) => ({ ...each, is_in: each.is_in || isBack(each) }));
      give([...staying, ...joining(names.filter((name) => !back.includes(name)))]);
      if (!back.length) list.scrollTop = list.scrollHeight;
    },
    startAnew: (names) => give(joining(names), true),
  };
}
