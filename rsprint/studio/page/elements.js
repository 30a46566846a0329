// Small elements and helpers that several of the page's modules use.

import { el, events, form, listenInView, send, state } from "./core.js";

export function fieldOf(key) {
  return form.fields.find((field) => field.key === key);
}

export function setting(key) {
  return state.values[key] ?? state.defaults[key] ?? fieldOf(key).default;
}

/**
 * Call `update` now and after each change, until the view or the dialog that holds `node` closes.
 */
export function follow(node, update) {
  const stop = () => events.removeEventListener("change", update);
  listenInView("change", update);
  node.closest("dialog")?.addEventListener("close", stop);
  update();
  return node;
}

/** Call `update` now, and whenever one of these settings or a project file changes. */
export function followValues(node, keys, update) {
  let seen;
  return follow(node, () => {
    const now = JSON.stringify([state.files_version, ...keys.map((key) => state.values[key])]);
    if (now !== seen) update();
    seen = now;
  });
}

/**
 * Return a function that runs `ask`, one call at a time, and passes only the newest answer to
 * `show`.
 */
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

/**
 * Return -1 for the undo shortcut, 1 for redo and 0 for other keys. It stops the browser's own
 * undo.
 */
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

/** Return a button for each answer to a question. A click applies that answer to the job. */
export function answerButtons(answers = []) {
  const give = ({ label, ...answer }) => button(label, notTwice(() => send("PUT", "answer", answer)));
  return answers.length > 0 && el("span", { class: "answers" }, answers.map(give));
}

export function svgAddress(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/**
 * Wrap a click listener so that it ignores the second click of a double click.
 * That click may land on another element that has moved into the same place.
 */
export const notTwice = (action) => (event) => event.detail > 1 || action(event);

/** Return a drop-down menu of these values, which calls `onValue` with the chosen one. */
export function select(values, nameOf, current, onValue) {
  const options = values.map((value) => el("option", { value, selected: value === current }, nameOf(value)));
  return el("select", { onchange: ({ target }) => onValue(target.value) }, options);
}
