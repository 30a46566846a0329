// Connects the static site's page to the Python library in a worker, one request at a time.

import { FIRST, LATE, SCRIPTS } from "./contents.js";
import { Store } from "./store.js";
import { markDeleted } from "./tab.js";
import { Turn } from "./turn_lock.js";

const FETCHING = 0.8; // of the progress bar; starting Python takes the rest
const PLACE = `rsprint ${new URL("..", import.meta.url).pathname}`; // names this site's storage
const READ_ONLY = /^(GET |\w+ api\/(builds|list\/table|drawing\/|pad\/preview))/;
const KEPT_ADDRESS = 60_000; // milliseconds that a download has to start

/**
 * Fires "share" while loading, "storage" when `storage` changes, "changed" after each change,
 * "unstored" whenever one could not be stored, and "forgotten" when the project is deleted.
 */
export const progress = new EventTarget();
/**
 * The state of the browser's storage.
 * `trouble` is "full", "forbidden", "overtaken" or null. `waiting` counts the changes not yet
 * stored.
 * `isLasting` is true if the browser has promised not to clear the storage by itself.
 */
export const storage = { trouble: null, waiting: 0, isLasting: false };

const queue = [];
const byBuild = new Map(); // the request that started each build
const pictures = new Map(); // the addresses of those that never change
const otherTabs = new BroadcastChannel(PLACE);
const turn = new Turn(`${PLACE} turn`);
const entrance = Promise.withResolvers();
let current;
let worker;
let isBroken = false;

const announce = (name, detail) => progress.dispatchEvent(new CustomEvent(name, { detail }));
const isChange = (method, url) => !READ_ONLY.test(`${method} ${url}`);
const failure = (words) => Object.assign(new Error(words), { words });

async function fetched({ path }, onBytes = () => {}) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  const pieces = [];
  const reader = response.body.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    pieces.push(next.value);
    onBytes(next.value.length);
  }
  return new Blob(pieces).arrayBuffer();
}

/** Download the runtime and start the worker. Resolves once Python can answer requests. */
export async function start() {
  // Only a worker from a blob is under the page's content security policy.
  const source = `import ${JSON.stringify(new URL("worker.js", import.meta.url))};`;
  worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });
  const started = Promise.withResolvers();
  worker.onerror = started.reject;
  worker.onmessage = ({ data }) => WORKER_MESSAGES[data.kind](data, started);

  const total = Object.values(FIRST).reduce((sum, { size }) => sum + size, 0);
  let bytes = 0;
  function count(more) {
    bytes += more;
    announce("share", (FETCHING * bytes) / total);
  }
  async function send() {
    const files = await Promise.all(Object.entries(FIRST).map(async ([name, file]) => [name, await fetched(file, count)]));
    const message = { kind: "start", files: Object.fromEntries(files), late: Object.keys(LATE), place: PLACE };
    worker.postMessage(message, files.map(([, data]) => data));
    // The page's own scripts load while Python starts.
    for (const name of SCRIPTS) {
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: new URL(name, import.meta.url) }));
    }
  }
  await Promise.all([send(), started.promise]);
}

const WORKER_MESSAGES = {
  starting: ({ share }) => announce("share", FETCHING + (1 - FETCHING) * share),
  started: (_, started) => started.resolve(),
  storage({ trouble }) {
    storage.trouble = trouble;
    announce("storage");
  },
  unstored: () => announce("unstored"),
  async library({ name }) {
    const data = await fetched(LATE[name]).catch(() => null);
    worker.postMessage({ kind: "library", data }, data ? [data] : []);
  },
  progress({ text }) {
    byBuild.set(JSON.parse(text).build, current);
    current.next.resolve({ body: text });
  },
  reply({ reply }) {
    finish(current, reply);
    current = null;
    sendNext();
  },
  broken({ cause }, started) {
    isBroken = true;
    started.reject(new Error(cause));
    for (const request of [current, ...queue.splice(0)].filter(Boolean)) finish(request, { lacks: "site.stopped" });
  },
};

function finish(request, reply) {
  URL.revokeObjectURL(request.flag);
  request.reply = reply;
  request.next.resolve(reply);
}

/**
 * Send the next queued request to the worker.
 * Pictures go last, and a picture that the page no longer needs is skipped.
 */
function sendNext() {
  while (!current && queue.length) {
    const [request] = queue.splice(Math.max(0, queue.findIndex(({ isStale }) => !isStale)), 1);
    if (request.isStale?.()) finish(request, { status: 410 });
    else {
      current = request;
      const { method, url, body, flag } = request;
      worker.postMessage({ kind: "request", method, url, body, flag, isChange: isChange(method, url) });
    }
  }
}

function enqueue(request) {
  request.next = Promise.withResolvers();
  if (isBroken) finish(request, { lacks: "site.stopped" });
  else queue.push(request);
  sendNext();
  return request.next.promise;
}

/**
 * Cancel a queued or running request.
 * A busy worker receives no messages, so it polls a blob URL instead, which is revoked here.
 */
function cancel(request) {
  URL.revokeObjectURL(request.flag);
  if (queue.includes(request)) finish(...queue.splice(queue.indexOf(request), 1), { body: '{"done": true}' });
}

function replyTo(method, url, body) {
  const number = Number(url.match(/^api\/builds\/(\d+)\?/)?.[1]);
  const running = byBuild.get(number);
  if (running && method === "DELETE") {
    cancel(running);
    return { body: "{}" };
  }
  if (running) {
    running.next = Promise.withResolvers();
    return running.reply ?? running.next.promise;
  }
  const isBuild = method === "POST" && url.startsWith("api/builds?");
  const isPreview = isBuild && !JSON.parse(body).formats;
  // A change need not wait for a preview that it puts out of date.
  if (isPreview || url.startsWith("api/state") || (isChange(method, url) && !url.startsWith("api/memory"))) {
    for (const request of [current, ...queue]) if (request?.isPreview) cancel(request);
  }
  return enqueue({ method, url, body, isPreview, flag: isBuild ? URL.createObjectURL(new Blob()) : "" });
}

function asResponse({ lacks, body, status, headers }) {
  if (lacks) throw failure(lacks);
  return new Response(body, { status, headers });
}

export async function ask(method, url, body) {
  if (isChange(method, url) && !turn.isHeld) throw failure("turn.title");
  if (!isChange(method, url) || /^api\/(memory|editing)/.test(url)) return asResponse(await replyTo(method, url, body));
  storage.waiting += 1;
  announce("storage");
  const reply = await replyTo(method, url, body);
  storage.waiting -= 1;
  announce("storage");
  if (reply.status === 200) announce("changed", `${method} ${url}`);
  return asResponse(reply);
}

/** Resolves when the user has left the first screen and entered the studio. */
export const entered = entrance.promise;
export const enter = entrance.resolve;

/** Ask for the right to edit the project, as `takeTurn` in the local studio's link.js does. */
export const takeTurn = (request) => turn.take(request);

/** Do nothing: on the site, no other program can change the project. */
export const onOutsideChange = () => {};

otherTabs.onmessage = () => announce("forgotten");

/** Delete the stored project, in all tabs. This works even if the worker has crashed. */
export async function forgetProject() {
  worker.terminate();
  await new Store(PLACE, () => {}).clear();
  markDeleted();
  otherTabs.postMessage("forgotten");
  announce("forgotten");
}

const arrivals = new WeakMap();
const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      watcher.unobserve(target);
      arrivals.get(target)();
    }
  },
  { rootMargin: "200px" },
);

export async function loadPicture(image, url) {
  const isStale = () => `api/${image.dataset.path}` !== url;
  if (!pictures.has(url) && image.loading === "lazy") {
    await new Promise((resolve) => {
      arrivals.set(image, resolve);
      watcher.observe(image);
    });
  }
  const address = pictures.get(url) ?? (await drawn(url, isStale));
  if (!address || isStale()) return;
  image.src = address;
  if (!pictures.has(url)) image.decode().finally(() => URL.revokeObjectURL(address)).catch(() => {});
}

async function drawn(url, isStale) {
  const reply = await enqueue({ method: "GET", url, isStale });
  if (reply.status !== 200) return null;
  const address = URL.createObjectURL(await asResponse(reply).blob());
  if (reply.headers["Cache-Control"] && !url.startsWith("api/builds/")) pictures.set(url, address);
  return address;
}

export async function addressOf(url) {
  const response = await ask("GET", url);
  if (!response.ok) throw new Error((await response.json()).faults[0].message);
  const address = URL.createObjectURL(await response.blob());
  setTimeout(() => URL.revokeObjectURL(address), KEPT_ADDRESS);
  return address;
}

/** Return a link that opens a figure by its code. What follows the # is never sent to the host. */
export const linkTo = (code) => new URL(`../#${code}`, import.meta.url).href;

// No cookie, since that would go to the host.
export const chosenLanguage = document.documentElement.dataset.chosen;

export function keepLanguage(language) {
  history.replaceState({ ...history.state, language }, "");
  try {
    localStorage.setItem("rsprint-language", language);
  } catch {
    // This tab's history keeps it.
  }
}
