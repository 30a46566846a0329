// Unfinished work that is not in the project yet. It outlives a reload, and a restart too.

import { api, form } from "./core.js";
import { inTab, keepInTab } from "./tab.js";

const unsent = new Map();
let isSending = false;

export function recall(key) {
  // The tab's own copy is the newer one, if a reload came before the server had it.
  return JSON.parse((inTab(`memory ${key}`) ?? form.memory[key]) || "null");
}

/** Null forgets it. */
export async function remember(key, value) {
  const text = value === null ? "" : JSON.stringify(value);
  keepInTab(`memory ${key}`, text);
  unsent.set(key, text);
  if (isSending) return;
  isSending = true;
  for (const entry of unsent) {
    unsent.delete(entry[0]);
    await api("PUT", "memory", entry);
  }
  isSending = false;
}
