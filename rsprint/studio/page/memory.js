// Stores unfinished work that is not part of the project yet, so that a reload or restart keeps it.

import { api, events, state } from "./core.js";
import { inTab, keepInTab } from "./tab.js";

// What the server may not have yet. The tab keeps it too, in case a reload comes first.
let unsent = JSON.parse(inTab("memory") ?? "{}");
let sending = null;
let ofView = {};

events.addEventListener("view", () => {
  ofView = { ...state.memory };
});

function setUnsent(entries) {
  unsent = entries;
  keepInTab("memory", JSON.stringify(unsent));
}

async function sendAll() {
  while (Object.keys(unsent).length) {
    const sent = unsent;
    const { faults } = await api("PUT", "memory", sent);
    if (faults) break;
    setUnsent(Object.fromEntries(Object.entries(unsent).filter(([key, text]) => sent[key] !== text)));
  }
  sending = null;
}

/** Send the unsent unfinished work to the server, and resolve once it has all arrived. */
export function sendMemory() {
  if (Object.keys(unsent).length) sending ??= sendAll();
  return sending;
}

export const dropUnsentMemory = () => setUnsent({});

/** Store a value that belongs to no job. Null deletes it. */
export function rememberForProject(key, value) {
  if (!state.has_turn) return;
  setUnsent({ ...unsent, [key]: value === null ? "" : JSON.stringify(value) });
  sendMemory();
}

/** Return `get()` and `set(value)` for a stored value of the open job. Setting null deletes it. */
export function remembered(key) {
  const [view, texts] = [state.view, ofView];
  return {
    get: () => JSON.parse(texts[key] || "null"),
    set(value) {
      if (value === null && !texts[key]) return;
      texts[key] = value === null ? "" : JSON.stringify(value);
      rememberForProject(`${view}/${key}`, value);
    },
  };
}

/** Restore what was last typed or chosen in an input, and store its value from now on. */
export function rememberedField(input, key) {
  const [memory, property] = [remembered(key), input.type === "checkbox" ? "checked" : "value"];
  if (memory.get() !== null) input[property] = memory.get();
  input.addEventListener("input", () => memory.set(input[property] || null));
  return memory;
}
