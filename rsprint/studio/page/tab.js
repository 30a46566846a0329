// Stores text for this tab in sessionStorage, so that it survives a reload.

const PREFIX = "rsprint ";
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
