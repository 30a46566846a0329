// What the gallery, the swatches, the figure editor and the pad designer share.

import { el, events, form, listenInView, send, state } from "./core.js";

export function fieldOf(key) {
  return form.fields.find((field) => field.key === key);
}

export function setting(key) {
  return state.values[key] ?? state.defaults[key] ?? fieldOf(key).default;
}

/** Calls `update` now and after each change, until the view or the dialog that `node` is in has gone. */
export function follow(node, update) {
  const stop = () => events.removeEventListener("change", update);
  listenInView("change", update);
  node.closest("dialog")?.addEventListener("close", stop);
  update();
  return node;
}

/** Like `follow`, but only when one of these settings has changed, or a file. */
export function followValues(node, keys, update) {
  let seen;
  return follow(node, () => {
    const now = JSON.stringify([state.files_version, ...keys.map((key) => state.values[key])]);
    if (now !== seen) update();
    seen = now;
  });
}

/** One question at a time. An answer that a later call has overtaken is dropped. */
export function newestOnly(ask, show) {
  let calls = 0;
  let waiting = false;
  return async () => {
    calls += 1;
    if (waiting) return;
    waiting = true;
    let asked;
    let answer;
    do {
      asked = calls;
      answer = await ask();
    } while (asked !== calls);
    waiting = false;
    show(answer);
  };
}

/** -1 for the keys that undo, and 1 for those that redo. The browser then leaves them alone. */
export function historyStep(event) {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return 0;
  event.preventDefault();
  return key === "y" || event.shiftKey ? 1 : -1;
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat().filter(Boolean));
}

export function button(text, onclick, attributes = {}) {
  return el("button", { type: "button", onclick, ...attributes }, text);
}

export function labelled(text, control, attributes = {}) {
  return el("label", { class: "ws-labelled", ...attributes }, el("span", {}, text), control);
}

export function remarks(list = [], kind = "ws-fault") {
  return list.map(({ message, answers }) => el("p", { class: kind }, message, answerButtons(answers)));
}

/** The answers to a question, each of which changes the job so that it is settled. */
export function answerButtons(answers = []) {
  const give = ({ label, ...answer }) => button(label, notTwice(() => send("PUT", "answer", answer)));
  return answers.length > 0 && el("span", { class: "answers" }, answers.map(give));
}

export function svgAddress(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** A click's listener that ignores the second click of a double click, which may hit what has moved up. */
export const notTwice = (action) => (event) => event.detail > 1 || action(event);

/** Return a menu of these values, which calls `onValue` with the one that is chosen. */
export function select(values, nameOf, current, onValue) {
  const options = values.map((value) => el("option", { value, selected: value === current }, nameOf(value)));
  return el("select", { onchange: ({ target }) => onValue(target.value) }, options);
}
