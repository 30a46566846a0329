// The project's figures, pads, lists and pictures, whether or not a setting uses them.

import { api, change, el, send, state, t, upload } from "./core.js";
import { openDesigner } from "./designer.js";
import { fetchFile } from "./downloads.js";
import { openEditor } from "./editor.js";
import { button, fill, follow, newestOnly, openDialog, remarks } from "./elements.js";
import { namesIn, openList, useList } from "./entrants.js";
import { labelOf } from "./names.js";
import { warn } from "./notice.js";

const KINDS = ["figure", "pad", "list", "results", "picture", "font"];
// The settings that each kind can be used for at once.
const USES = {
  pad: ["scores.template"],
  list: ["scores.entrants", "players"],
  results: ["tournament.results"],
  picture: ["picture", "scores.logo"],
  font: ["font"],
};

const pathOf = (name) => `things/${encodeURIComponent(name)}`;

async function use(key, name) {
  if (key === "scores.entrants") return useList(name);
  if (key !== "players") return change({ [key]: name });
  const { names } = await namesIn({ file: name });
  if (names?.length) await change({ players: names });
}

async function open({ name, kind }) {
  if (kind === "figure") return openEditor(name);
  if (kind === "list") return openList(name);
  if (kind !== "pad") return fetchFile(pathOf(name), name);
  if (state.values["scores.template"] !== name) await use("scores.template", name);
  openDesigner();
}

function openThings() {
  const body = el("div", { class: "ws-things" }, t("working"));
  const said = el("div", { class: "ws-refusal", role: "alert" });
  const undo = button(`↶ ${t("ws_undo")}`, () => send("POST", "undo"));
  const done = button(t("ws_done"), () => dialog.close(), { class: "primary" });
  const dialog = openDialog(t("things"), body, el("div", { class: "ws-actions" }, said, undo, done));

  async function ask(method, name, wish) {
    fill(said, remarks((await send(method, pathOf(name), wish)).faults));
  }
  let seen;
  function show({ things = [], faults }) {
    if (seen === JSON.stringify([things, faults])) return;
    seen = JSON.stringify([things, faults]);
    const hadFocus = body.contains(document.activeElement);
    const groups = KINDS.map((kind) => [kind, things.filter((thing) => thing.kind === kind)]);
    const group = ([kind, own]) =>
      own.length > 0 &&
      el("section", {}, el("h3", {}, t(`things.${kind}`)), own.map((thing) => row(thing, ask)));
    const help = el("p", { class: "ws-help" }, t(things.length ? "things.about" : "things.none"));
    fill(body, remarks(faults), help, groups.map(group));
    if (hadFocus) done.focus();
  }
  follow(body, newestOnly(() => api("GET", "things"), show));
}

function row(thing, ask) {
  const { name, kind, used } = thing;
  const stem = el("input", {
    value: name.replace(/\.\w+$/, ""),
    "aria-label": t("things.rename", { name }),
    onchange: () => ask("PATCH", name, { name: stem.value }),
  });
  const offers = (USES[kind] ?? []).filter((key) => !used.includes(key));
  const uses = used.length ? t("things.used", { labels: used.map(labelOf).join(", ") }) : t("things.unused");
  return el(
    "div",
    { class: "ws-thing", role: "group", "aria-label": name },
    el("div", {}, stem, el("small", {}, `${name} · ${uses}`)),
    el(
      "div",
      { class: "ws-actions" },
      offers.map((key) => button(t("things.use", { label: labelOf(key) }), () => use(key, name))),
      button(t("things.open"), () => open(thing)),
      button(t("things.copy"), () => ask("POST", name)),
      button(t("things.delete"), () => ask("DELETE", name)),
    ),
  );
}

export const thingsButton = el("button", { onclick: openThings }, t("things"));

// A file that misses every field is taken all the same, and the page asks what it is for.
addEventListener("drop", async ({ target, dataTransfer: { files } }) => {
  if (!files.length || target.closest("[data-takes-files]")) return;
  const answers = await Promise.all([...files].map(upload));
  const faults = answers.flatMap((answer) => answer.faults ?? []);
  if (faults.length) warn(t("things.refused"), ...faults.map((fault) => fault.message));
  else if (!document.querySelector("dialog[open]")) openThings();
});
