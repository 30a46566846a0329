// What every part of the page shares: the server, the settings, the words, and making elements.

import { ask, chosenLanguage, keepLanguage, loadPicture } from "./link.js";

// The server takes the first of these that it speaks.
const wanted = encodeURIComponent(chosenLanguage ?? navigator.languages);

export function switchLanguage(code) {
  keepLanguage(code);
  location.reload();
}

/** The server's JSON answer. A refusal is an answer too, with `faults`. */
export async function api(method, path, body) {
  const url = `api/${path}${path.includes("?") ? "&" : "?"}language=${wanted}`;
  const data = body === undefined || body instanceof Blob ? body : JSON.stringify(body);
  try {
    return await (await ask(method, url, data)).json();
  } catch (error) {
    return { faults: [{ message: t(error.words ?? "gone") }] };
  }
}

export const form = await api("GET", `form?browser=${encodeURIComponent(navigator.languages)}`);
export const { language } = form;
export const state = await api("GET", "state");

/** Fires "change" whenever `state` or a file of the draft has changed. */
export const events = new EventTarget();

let queue = Promise.resolve();

/** Sends a change after all earlier ones, and takes over the state that comes back. */
export function send(method, path, body) {
  queue = queue.then(async () => {
    const answer = await api(method, path, body);
    if (answer.values) {
      Object.assign(state, answer);
      events.dispatchEvent(new Event("change"));
    }
    return answer;
  });
  return queue;
}

/** As in change({ "tiles.side": "30mm" }). Null goes back to the default. */
export function change(values, { typed = false } = {}) {
  return send("PATCH", typed ? "state?typed" : "state", values);
}

/** Gives { name } to put in a setting, or { faults }. */
export function upload(file) {
  if (file.size > form.upload_bytes) {
    return { faults: [{ message: t("too_large", { limit: form.upload_bytes / 1e6 }) }] };
  }
  return send("POST", `files?name=${encodeURIComponent(file.name)}`, file);
}

/** Has an image show one of the library's pictures. Resolves once that is on its way. */
export function showPicture(image, path) {
  if (image.dataset.path === path) return;
  image.dataset.path = path;
  return loadPicture(image, `api/${path}`);
}

export function t(key, values = {}, otherwise = key) {
  return (form.words[key] ?? otherwise).replace(/\{(\w+)\}/g, (all, name) => values[name] ?? all);
}

/** Strings among the children become text, never markup. `onclick` and the like are listeners. */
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
