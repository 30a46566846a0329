// The dialog that lists the project's figures, pads, lists and pictures, used or not.

import { api, change, el, send, state, t, upload } from "./core.js";
import { openDesigner } from "./designer.js";
import { openDialog, reopeners, topDialog } from "./dialogs.js";
import { fetchFile } from "./downloads.js";
import { openEditor } from "./editor.js";
import { button, fill, follow, newestOnly, notTwice, remarks } from "./elements.js";
import { namesIn, openList, useList } from "./entrants.js";
import { travel } from "./history.js";
import { labelOf } from "./names.js";
import { warn } from "./notice.js";
import { renamingField } from "./renaming.js";

// For each kind, the settings that it can be used for at once.
const USES = {
  figure: [],
  pad: ["scores.template"],
  list: ["scores.entrants", "players"],
  results: ["tournament.results"],
  picture: ["picture", "scores.logo"],
  font: ["font"],
  language: ["language"],
};

const pathOf = (name) => `things/${encodeURIComponent(name)}`;

async function use(key, name) {
  if (key === "scores.entrants") return useList(name);
  if (key === "tournament.results" && state.job.kind === "standings") return change({ [key]: [state.values[key] ?? [], name].flat() });
  if (key !== "players") return change({ [key]: name });
  const { names } = await namesIn({ file: name }, ["use", key, name]);
  if (names?.length) await change({ players: names });
}

function open({ name, kind }) {
  if (kind === "figure") return openEditor(name);
  if (kind === "pad") return openDesigner(name);
  if (kind === "list" && state.uses.includes("scores.entrants")) return openList(name);
  return fetchFile(pathOf(name), name);
}

function openThings() {
  const body = el("div", { class: "ws-things" }, t("working"));
  const messageBox = el("div", { class: "ws-refusal", role: "alert" });
  const undo = button(`↶ ${t("ws_undo")}`, () => travel("undo"));
  const done = button(t("ws_done"), () => dialog.close(), { class: "primary" });
  const dialog = openDialog(t("things"), body, el("div", { class: "ws-actions" }, messageBox, undo, done), ["things"]);

  async function ask(method, name, request) {
    const answer = await send(method, pathOf(name), request);
    fill(messageBox, remarks(answer.faults));
    return answer;
  }
  let seen;
  function show({ things = [], faults }) {
    if (seen === JSON.stringify([things, faults])) return;
    seen = JSON.stringify([things, faults]);
    const hadFocus = body.contains(document.activeElement);
    const groups = Object.keys(USES).map((kind) => [kind, things.filter((thing) => thing.kind === kind)]);
    const group = ([kind, own]) =>
      own.length > 0 &&
      el("section", {}, el("h3", {}, t(`things.${kind}`)), own.map((thing) => row(thing, ask)));
    const help = el("p", { class: "ws-help" }, t(things.length ? "things.about" : "things.none"));
    fill(body, remarks(faults), help, groups.map(group));
    if (hadFocus) done.focus();
    body.querySelector("[data-unfinished]")?.focus();
  }
  follow(body, newestOnly(() => api("GET", "things"), show));
}

function row({ name: drawnName, kind, used, jobs }, ask) {
  let name = drawnName;
  const field = renamingField({
    key: name,
    name: name.replace(/\.\w+$/, ""),
    label: t("things.rename", { name }),
    async onRename(text) {
      const answer = await ask("PATCH", name, { name: text });
      name = answer.name ?? name;
      return answer;
    },
  });
  if (field.isUnfinished) field.input.dataset.unfinished = "";
  const action = (text, act) => button(text, notTwice(() => Promise.resolve(field.commit()).then(act)));
  const offers = USES[kind].filter((key) => state.uses.includes(key) && !used.includes(key));
  const users = jobs.length ? t("things.used", { jobs: jobs.join(", ") }) : t("things.unused");
  return el(
    "div",
    { class: "ws-thing", role: "group", "aria-label": name },
    el("div", {}, field.input, el("small", {}, `${name} · ${users}`)),
    el(
      "div",
      { class: "ws-actions" },
      offers.map((key) => action(t("things.use", { label: labelOf(key) }), () => use(key, name))),
      action(t("things.open"), () => open({ name, kind })),
      action(t("things.copy"), () => ask("POST", name)),
      action(t("things.delete"), () => ask("DELETE", name)),
    ),
  );
}

export const thingsButton = () => el("button", { onclick: openThings }, t("things"));

Object.assign(reopeners, { things: openThings, use });

// A file that misses every field is taken all the same, and the page asks what it is for.
addEventListener("drop", async ({ target, dataTransfer: { files } }) => {
  if (!state.has_turn || !files.length || target.closest("[data-takes-files]")) return;
  const answers = await Promise.all([...files].map((file) => upload(file)));
  const faults = answers.flatMap((answer) => answer.faults ?? []);
  if (faults.length) warn(t("things.refused"), ...faults.map((fault) => fault.message));
  else if (!topDialog()) openThings();
});
