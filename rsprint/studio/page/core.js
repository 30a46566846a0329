// What every part of the page shares: the server, the settings, the words, and making elements.

import { ask, chosenLanguage, keepLanguage, loadPicture } from "./link.js";

// The server takes the first of these that it speaks.
const wanted = encodeURIComponent(chosenLanguage ?? navigator.languages);

export function switchLanguage(code) {
  keepLanguage(code);
  location.reload();
}

/**
 * The state of the project and of the open job.
 * `view` is that job's id, and empty on the page of all jobs. `has_turn` is true if this tab may
 * edit the project.
 */
export const state = { view: "", job: null, values: {}, defaults: {}, uses: [], memory: {}, has_turn: false };

/**
 * Fires "change" whenever the project has changed, and "view" before it if another job is shown.
 */
export const events = new EventTarget();

const renamed = new Map(); // jobs' new ids, for changes that were made before the renaming was answered
let viewEnd = new AbortController();
let queue = Promise.resolve();

/** Send a request to the server, and return its JSON answer. An error comes back as `faults`. */
export async function api(method, path, body, view = state.view) {
  const url = `api/${path}${path.includes("?") ? "&" : "?"}view=${encodeURIComponent(view)}&language=${wanted}`;
  const data = body === undefined || body instanceof Blob ? body : JSON.stringify(body);
  try {
    return await (await ask(method, url, data)).json();
  } catch (error) {
    return { faults: [{ message: t(error.words ?? "gone") }], is_unanswered: true };
  }
}

export const form = await api("GET", "form");
export const { language } = form;

/** Add an event listener that is removed when another view is shown. */
export function listenInView(type, listener) {
  events.addEventListener(type, listener, { signal: viewEnd.signal });
}

/**
 * Replace the page's state with one from the server. With `isNewView`, the whole view is redrawn.
 */
export function takeState(answer, isNewView = answer.view !== state.view || answer.job?.kind !== state.job?.kind) {
  Object.assign(state, answer);
  if (isNewView) {
    viewEnd.abort();
    viewEnd = new AbortController();
    events.dispatchEvent(new Event("view"));
  }
  events.dispatchEvent(new Event("change"));
}

/** Fire an event, and return a promise that a listener resolves through `detail.resolve`. */
function question(type, detail) {
  return new Promise((resolve) => events.dispatchEvent(new CustomEvent(type, { detail: { ...detail, resolve } })));
}

async function sendNow(method, path, body, view) {
  const data = typeof body === "function" ? body() : body;
  let answer = await api(method, path, data, view);
  if (answer.other_jobs) {
    const others = await question("other-jobs", answer);
    const again = `${path}${path.includes("?") ? "&" : "?"}others=${others}`;
    answer = others ? await api(method, again, data, view) : { faults: [], is_cancelled: true };
  }
  if (answer.is_stale) events.dispatchEvent(new CustomEvent("stale", { detail: answer }));
  if (answer.renamed) renamed.set(...answer.renamed);
  const now = answer.is_stale || answer.is_cancelled ? await api("GET", "state", undefined, view) : answer;
  if (now.values) takeState(now);
  return answer;
}

/**
 * Send a change after all earlier ones, apply the state that comes back, and return the answer.
 * If `body` is a function, it is called just before the request is sent.
 */
export function send(method, path, body, view = state.view) {
  const sent = queue.then(() => sendNow(method, path, body, renamed.get(view) ?? view));
  queue = sent;
  sent.then(() => queue === sent && renamed.clear());
  return sent;
}

/** Return a promise that resolves once the server has answered every change so far. */
export const allAnswered = () => queue;

const shownValues = (keys) => Object.fromEntries(keys.map((key) => [key, state.values[key] ?? null]));

/**
 * Change settings, as in `change({ "tiles.side": "30mm" })`. Null restores the default.
 * The server refuses if the settings' old values differ from `seen`, or from what the page shows.
 */
export function change(values, { typed = false, seen, view = state.view } = {}) {
  const body = () => ({ values, is_typed: typed, seen: seen ?? (view === state.view ? shownValues(Object.keys(values)) : {}) });
  return send("PATCH", "state", body, view);
}

/**
 * Upload a file into the project, and return { name } or { faults }. `kind` says what it must be.
 */
export function upload(file, kind = "") {
  if (file.size > form.upload_bytes) {
    return { faults: [{ message: t("too_large", { limit: form.upload_bytes / 1e6 }) }] };
  }
  return send("POST", `files?name=${encodeURIComponent(file.name)}&kind=${kind}`, file);
}

/**
 * Load a picture that the server draws into an image element. Resolves once loading has started.
 */
export function showPicture(image, path) {
  if (image.dataset.path === path) return;
  image.dataset.path = path;
  return loadPicture(image, `api/${path}`);
}

export function t(key, values = {}, otherwise = key) {
  return (form.words[key] ?? otherwise).replace(/\{(\w+)\}/g, (all, name) => values[name] ?? all);
}

/**
 * Create an element with these attributes and children.
 * Strings among the children become text, never markup. Attributes such as `onclick` are listeners.
 */
export function el(tag, attributes = {}, ...children) {
  const svg = tag.startsWith("svg:");
  const node = svg
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter((child) => child !== false && child != null));
  return node;
}
