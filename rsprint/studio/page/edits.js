// Sends edits to the server. The tab stores each edit until it has arrived, in case of a reload.

import { allAnswered, change, events, state } from "./core.js";
import { sendMemory } from "./memory.js";
import { report } from "./remarks.js";
import { inTab, keepInTab } from "./tab.js";

const TYPING_PAUSE = 40; // milliseconds

// Each has its `view`, `key` and `value`, whether it was `typed`, and whether it `isSent`.
let waiting = JSON.parse(inTab("edits") ?? "[]");
let timer;

const waitingFor = (key) => waiting.findLast((each) => each.view === state.view && each.key === key);

export const isWaiting = (key) => Boolean(waitingFor(key));
export const currentValue = (key) => (isWaiting(key) ? waitingFor(key).value : state.values[key]) ?? null;

function setWaiting(edits) {
  waiting = edits;
  keepInTab("edits", JSON.stringify(waiting));
}

export function edit(key, value, { typed = false } = {}) {
  const others = waiting.filter((each) => each.isSent || each !== waitingFor(key));
  setWaiting([...others, { view: state.view, key, value, typed }]);
  clearTimeout(timer);
  if (typed) timer = setTimeout(sendEdits, TYPING_PAUSE);
  else sendEdits();
}

async function sendEdit(own, seen) {
  const { view, key, value, typed } = own;
  own.isSent = true;
  const answer = await change({ [key]: value }, { typed, view, seen });
  // A reload cuts a request off, and the next page then sends the edit again.
  if (answer.is_unanswered && own === waitingFor(key)) own.isSent = false;
  else setWaiting(waiting.filter((each) => each !== own));
  if (view !== state.view) return;
  if (answer.is_stale || answer.is_cancelled) events.dispatchEvent(new Event(`refused ${key}`));
  else report(key, { faults: answer.faults }, key);
}

function sendEdits() {
  for (const each of waiting.filter(({ isSent }) => !isSent)) sendEdit(each);
}

/** Send all pending edits and unfinished work, and resolve once the server has them. */
export async function sendEverything() {
  sendEdits();
  await allAnswered();
  await sendMemory();
}

/**
 * Send the edits that a reload interrupted. Some may have arrived, so old values are not checked.
 */
export const resendEdits = () => Promise.all(waiting.map((each) => sendEdit(each, {})));

export const dropEdits = () => setWaiting([]);
