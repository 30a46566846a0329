// Text that this tab keeps through a reload, as far as the browser allows.

const kept = new Map();

export function inTab(key) {
  try {
    return kept.get(key) ?? sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

export function keepInTab(key, text) {
  kept.set(key, text);
  try {
    sessionStorage.setItem(key, text);
  } catch {
    // Storage is full or forbidden, and then it lasts until the reload.
  }
}
export function forgetTab() {
  try {
    for (const key of Object.keys(sessionStorage).filter((each) => /^(memory|preview) |^edits$/.test(each))) {
      sessionStorage.removeItem(key);
    }
  } catch {
    // Then nothing was kept there.
  }
}
