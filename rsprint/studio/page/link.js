// Connects the page to the Python library through the local server.
// The static site replaces this file and saving.js with its own.

import { inTab, keepInTab } from "./tab.js";

const YEAR = 365 * 24 * 3600; // seconds
const RENEWAL = 1000; // milliseconds between two renewals of the turn

// A copy of this tab must not pass for it, so the id is kept only while the page reloads.
const tab = crypto.randomUUID();
const tabBeforeReload = inTab("tab") ?? "";
keepInTab("tab", null);
addEventListener("pagehide", () => {
  keepInTab("tab", tab);
  navigator.sendBeacon(`api/turn/end?tab=${tab}`);
});

/** Send a request to the server, and return the `Response`. The URL must already have a query. */
export const ask = (method, url, body) => fetch(`${url}&tab=${tab}`, { method, body });

/**
 * Resolves when the user has entered the studio. The local studio has no first screen to wait for.
 */
export const entered = Promise.resolve();

/**
 * Ask for the right to edit the project, and return whether this tab has it.
 * With `force`, another tab must hand it over. When this tab must, `finish()` sends its last
 * changes, and then `onLost()` is called.
 */
export async function takeTurn({ force, finish, onLost }) {
  const asked = (method, path) => ask(method, `api/${path}`).then((response) => response.json());
  async function renew() {
    const { is_mine: isMine = true, is_wanted: isWanted } = await asked("GET", "turn?").catch(() => ({}));
    if (isMine && !isWanted) return setTimeout(renew, RENEWAL);
    if (isMine) await finish();
    onLost();
    await asked("POST", "turn/end?");
  }
  const answer = await asked("POST", `turn?before=${tabBeforeReload}${force ? "&force" : ""}`).catch(() => ({}));
  if (answer.is_mine) setTimeout(renew, RENEWAL);
  return Boolean(answer.is_mine);
}

/** Make an image element load the picture at this URL. */
export async function loadPicture(image, url) {
  image.src = url;
}

/** Return a URL from which the browser can download the server's file. */
export const addressOf = async (url) => url;

/** Call `look` whenever the window gets the focus, since files may have been edited elsewhere. */
export const onOutsideChange = (look) => addEventListener("focus", look);

/** Return null: a link to the local studio would not open a figure on anybody else's machine. */
export const linkTo = () => null;

// A cookie, since that alone is kept when a new start has another port.
export const chosenLanguage = document.cookie.match(/(?:^|; )rsprint-language=([\w-]+)/)?.[1];

export function keepLanguage(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: older browsers have no cookieStore
  document.cookie = `rsprint-language=${code}; path=/; max-age=${YEAR}; samesite=strict`;
}
