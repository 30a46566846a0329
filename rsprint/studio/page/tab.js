// Stores text for this tab in sessionStorage, so that it survives a reload.

const PREFIX = "rsprint ";
const DELETION = "deletion";
const kept = new Map();

export function inTab(key) {
  try {
    return kept.has(key) ? kept.get(key) : sessionStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Store a text for this tab. Null deletes it. */
export function keepInTab(key, text) {
  kept.set(key, text);
  try {
    if (text === null) sessionStorage.removeItem(PREFIX + key);
    else sessionStorage.setItem(PREFIX + key, text);
  } catch {
    // Storage is full or forbidden, and then it lasts until the reload.
  }
}

export function forgetTab() {
  try {
    for (const key of Object.keys(sessionStorage).filter((each) => each.startsWith(PREFIX))) sessionStorage.removeItem(key);
  } catch {
    // Then nothing was kept there.
  }
}

/** Record that the project was deleted, for the tabs that show another page at the moment. */
export function markDeleted() {
  try {
    localStorage.setItem(PREFIX + DELETION, Math.random());
  } catch {
    // Then no tab could store anything either.
  }
}

/** Forget this tab's texts if the project was deleted since it stored them, and return whether it was. */
export function forgetIfDeleted() {
  try {
    const last = localStorage.getItem(PREFIX + DELETION);
    if (last === sessionStorage.getItem(PREFIX + DELETION)) return false;
    forgetTab();
    keepInTab(DELETION, last);
    return true;
  } catch {
    return false;
  }
}

forgetIfDeleted();
