// The service worker, which keeps one whole version of the site for visits without a network.
// Every file but index.html has its version in its path, so no two versions can mix.
// The build puts VERSION and FILES above this text.

/* global VERSION, FILES */

const PREFIX = `rsprint ${self.registration.scope} `;
const NETWORK_TIMEOUT = 3000; // milliseconds that the network has to bring a newer first page
const IGNORE_VARY = { ignoreVary: true }; // a path has one content, whatever the host says
const isFirstPage = (url) => [".", "index.html"].some((name) => new URL(name, location).pathname === new URL(url).pathname);

/** Cache all files of this version, or none. The host may be in the middle of an update. */
async function install() {
  const first = await fetch(".", { cache: "no-cache" });
  if (!(await first.clone().text()).includes(VERSION)) throw new Error("the site has changed");
  const cache = await caches.open(PREFIX + VERSION);
  try {
    for (const [path, integrity] of Object.entries(FILES)) {
      const response = (await caches.match(path, IGNORE_VARY)) ?? (await fetch(path, { integrity }));
      await cache.put(path, response);
    }
    await cache.put(".", first);
  } catch (error) {
    await caches.delete(PREFIX + VERSION);
    throw error;
  }
  await self.skipWaiting();
}

/** Delete the caches of older versions, except the last one, which an open tab may still use. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function firstPage(request) {
  const kept = await caches.match(".", { ...IGNORE_VARY, cacheName: PREFIX + VERSION });
  if (!kept) return fetch(request);
  try {
    const newest = await fetch(".", { cache: "no-cache", signal: AbortSignal.timeout(NETWORK_TIMEOUT) });
    await newest.clone().arrayBuffer(); // a connection can stall after the headers too
    return newest.ok && !newest.redirected ? newest : kept;
  } catch {
    return kept;
  }
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(self.registration.scope)) return;
  event.respondWith(isFirstPage(request.url) ? firstPage(request) : caches.match(request, IGNORE_VARY).then((kept) => kept ?? fetch(request)));
});
