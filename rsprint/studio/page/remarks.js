// Collects the current errors and notes. `events` fires "remarks" when they change.

import { events } from "./core.js";

const bySource = new Map();

export const remarks = () => [...bySource.values()].flat();

events.addEventListener("view", () => bySource.clear());

export const hasFaults = () => remarks().some(({ kind }) => kind === "fault");

/** Replace the errors and notes from one source. With `key`, all are shown beside that field. */
export function report(source, { faults = [], notes = [] }, key) {
  const marked = (kind) => (each) => ({ ...each, kind, key: key ?? each.key });
  const now = [...faults.map(marked("fault")), ...notes.filter(({ message }) => message).map(marked("note"))];
  if (JSON.stringify(now) === JSON.stringify(bySource.get(source) ?? [])) return;
  bySource.set(source, now);
  events.dispatchEvent(new Event("remarks"));
}
