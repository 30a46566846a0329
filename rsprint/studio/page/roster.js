// An editable list of names, which can be ticked, corrected and removed.

import { el, send, t } from "./core.js";
import { removeButton } from "./files.js";
import { remembered } from "./memory.js";

/**
 * Return an editable list of names. With `fixed`, names can only be ticked.
 * `onAnswer` receives the server's answer to the last change.
 */
export function rosterList(onAnswer, { fixed = false } = {}) {
  const list = el("ol", { class: "roster" });
  const count = el("p", { class: "roster-count", role: "status" });
  const correction = remembered("name being corrected"); // the name as it was, and as typed so far
  let people = [];
  let unanswered = 0;

  const asSent = (some) => ({
    names: some.map(({ name }) => name),
    absent: some.filter(({ is_in: isIn }) => !isIn).map(({ name }) => name),
  });

  async function give(next, isNew = false) {
    const request = { ...asSent(next), is_new: isNew, seen: asSent(people) };
    draw(next);
    unanswered += 1;
    const answer = await send("PUT", "list", request);
    unanswered -= 1;
    if (!unanswered) onAnswer(answer);
  }

  async function correct(index, text) {
    const typed = JSON.stringify(correction.get());
    await give(people.with(index, { ...people[index], name: text.trim() }));
    if (JSON.stringify(correction.get()) === typed) correction.set(null);
  }

  /** Show these people, and apply a correction that a reload interrupted. */
  function show(next) {
    const isFirst = people.length === 0;
    draw(next);
    const [before, text] = (isFirst && !fixed && correction.get()) || [];
    const index = people.findIndex(({ name }) => name === before);
    if (index >= 0 && text.trim()) correct(index, text);
  }

  function row(index) {
    const alter = (change) => give(people.with(index, { ...people[index], ...change }));
    const tick = el("input", { type: "checkbox", onchange: () => alter({ is_in: tick.checked }) });
    if (fixed) return el("li", {}, el("label", {}, tick, el("span", {})));
    const name = el("input", {
      "aria-label": t("player", { number: index + 1 }),
      autocomplete: "off",
      oninput: () => correction.set([people[index].name, name.value]),
      onchange: () => correct(index, name.value),
    });
    function remove() {
      give(people.toSpliced(index, 1));
      list.children[Math.min(index, people.length - 1)]?.lastChild.focus();
    }
    return el("li", {}, tick, name, removeButton("", remove));
  }

  /** Update the list's rows in place, so that the keyboard focus is not lost. */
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
    /**
     * Show these people, unless a change is still unanswered, which they would undo on the screen.
     */
    show: (next) => unanswered || show(next),
    /** Add names to the list. A name that is there but unticked is ticked again. */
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
