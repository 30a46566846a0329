// Edits on their way to the server. They are kept in the tab until it has them, for a reload.

import { change, state } from "./core.js";
import { report } from "./remarks.js";
import { inTab, keepInTab } from "./tab.js";

const TYPING_PAUSE = 40; // milliseconds

const waiting = JSON.parse(inTab("edits") ?? "{}");
const unsent = new Map(Object.keys(waiting).map((key) => [key, {}])); // with how each was made
let timer;
let lastSent;

export const isWaiting = (key) => key in waiting;
export const currentValue = (key) => (isWaiting(key) ? waiting[key] : state.values[key]) ?? null;

function remember() {
  keepInTab("edits", JSON.stringify(waiting));
}

export function edit(key, value, { typed = false } = {}) {
  waiting[key] = value;
  unsent.set(key, { typed });
  remember();
  clearTimeout(timer);
  if (typed) timer = setTimeout(sendEdits, TYPING_PAUSE);
  else sendEdits();
}

async function sendEdit(key, how) {
  const value = waiting[key];
  const { faults = [] } = await change({ [key]: value }, how);
  if (waiting[key] === value && !unsent.has(key)) delete waiting[key];
  remember();
  report(key, { faults }, key);
}

/** Resolves once the server has every edit made so far. */
export function sendEdits() {
  for (const [key, how] of unsent) lastSent = sendEdit(key, how);
  unsent.clear();
  return lastSent;
}

await sendEdits();
