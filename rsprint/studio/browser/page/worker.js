// Runs the library under Pyodide. The page hands in every file, and nothing here uses the network.

import { RUNTIME } from "./contents.js";
import { decoded } from "./decoder.js";
import { Store } from "./store.js";

const LIBRARIES = "/libraries";
const FOLDER = "/kept";

const runtimeModules = Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(RUNTIME + name)));
let pyodide;
let bridge;
let store;
let library; // that is being waited for

const tell = (kind, more) => postMessage({ kind, ...more });

/** Convert a Python object to plain JavaScript values, and release it. */
function plain(proxy) {
  const value = proxy.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
  proxy.destroy();
  return value;
}

const gunzipped = (data, headers) => new Response(new Blob([data]).stream().pipeThrough(new DecompressionStream("gzip")), { headers });

async function start({ files, late, place }) {
  const given = {
    "pyodide.asm.wasm": gunzipped(files.wasm, { "Content-Type": "application/wasm" }),
    "python_stdlib.zip": gunzipped(files.python),
  };
  const archives = [files.libraries, files.rsprint].map((data) => gunzipped(data).arrayBuffer());
  const [{ loadPyodide }, { default: createPyodideModule }] = await runtimeModules;
  const networked = self.fetch;
  self.fetch = async (url) => given[String(url).split("/").at(-1)];
  pyodide = await loadPyodide({
    indexURL: new URL(RUNTIME, import.meta.url).href,
    createPyodideModule,
    lockFileContents: new TextDecoder().decode(files.lock),
  });
  self.fetch = networked;
  tell("starting", { share: 0.4 });
  for (const archive of archives) unpack(await archive);
  pyodide.runPython(`import sys; sys.path.insert(0, "${LIBRARIES}"); sys.dont_write_bytecode = True`);
  const Bridge = pyodide.pyimport("rsprint.studio.browser.bridge.Bridge");
  tell("starting", { share: 0.8 });
  store = new Store(place, (trouble) => tell("storage", { trouble }));
  bridge = Bridge(FOLDER, await store.read(), late);
  tell("started");
}

function unpack(archive) {
  pyodide.unpackArchive(archive, "zip", { extractDir: LIBRARIES });
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
}

function isStillThere(flag) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", flag, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/**
 * Pass a request to Python, and return its answer.
 * If Python first needs a library or a decoded picture, supply that and ask again.
 */
async function answered({ method, url, body, flag }) {
  const data = new Uint8Array(await new Blob([body ?? ""]).arrayBuffer());
  const isWanted = () => !flag || isStillThere(flag);
  for (;;) {
    const { needs, ...answer } = plain(bridge.answer(method, url, data, isWanted, (text) => tell("progress", { text })));
    if (!needs) return answer;
    if (needs === "picture") bridge.take_picture(answer.key, await decoded(answer.data, JSON.parse(answer.request)));
    else {
      library = Promise.withResolvers();
      tell("library", answer);
      const archive = await library.promise;
      if (!archive) return { lacks: "site.missing" };
      unpack(archive);
    }
  }
}

async function answeredAndKept(request) {
  // A tab that begins to edit takes over what other tabs have stored before.
  const newer = request.url.startsWith("api/editing") && (await store.readIfNewer());
  if (newer) bridge.reopen(newer);
  const reply = await answered(request);
  // What is being typed is no reason to offer full storage the file that it refused once more.
  if (store.trouble === "full" && request.url.startsWith("api/memory")) return reply;
  // Someone who deletes a file to make room does not want it kept for undoing.
  const deletesFile = request.method === "DELETE" && request.url.startsWith("api/things/");
  if (deletesFile && store.trouble === "full") bridge.forget_history();
  if (await store.write((isWhole) => plain(bridge.changes(isWhole)))) bridge.mark_stored();
  else tell("unstored");
  return reply;
}

async function reply(request) {
  tell("reply", { reply: await (request.isChange ? answeredAndKept : answered)(request) });
}

self.onmessage = async ({ data }) => {
  try {
    await { start, request: reply, library: () => library.resolve(data.data) }[data.kind](data);
  } catch (error) {
    console.error(error);
    tell("broken", { cause: String(error) });
  }
};
