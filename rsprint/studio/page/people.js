// Settings that are either a number of people or the people themselves.

import { api, el, t } from "./core.js";
import { currentValue, edit } from "./edits.js";
import { fileBox, removeButton } from "./files.js";
import { choiceName } from "./names.js";
import { widgets } from "./widgets.js";

const NO_COLOUR = "#ffffff";
// Another list has other columns.
export const NEW_LIST = { "scores.column": null, "scores.sheet": null };

const isCount = (value) => value === null || (typeof value === "string" && /^\d*$/.test(value));

// Names stay at hand while a number or a file is in force, through a reload too.
const putAside = (key, names) => sessionStorage.setItem(`aside ${key}`, JSON.stringify(names));
const setAside = (key) => JSON.parse(sessionStorage.getItem(`aside ${key}`)) ?? [];

/** Shows one of several ways to give a value, with a choice between them. */
function ways(key, panels, onChoose) {
  const radios = {};
  const chips = Object.keys(panels).map((way) => {
    const onchange = () => {
      open(way);
      onChoose(way);
    };
    radios[way] = el("input", { type: "radio", name: `${key} way`, onchange });
    return el("label", {}, radios[way], t(`way.${way}`));
  });
  function open(way) {
    radios[way].checked = true;
    for (const [name, panel] of Object.entries(panels)) panel.hidden = name !== way;
  }
  const choice = el("div", { class: "chips" }, chips);
  return { node: el("div", { class: "stack" }, choice, Object.values(panels)), open };
}

export function entrantsControl({ key }, count) {
  let file = null;
  const names = el("textarea", {
    rows: 6,
    "aria-label": t("way.names"),
    placeholder: t("names.paste"),
    oninput: () => give("names"),
  });
  const said = el("p", { class: "hint", "aria-live": "polite" });
  /** The server reads the text as it would a file. A later input overtakes this one. */
  async function giveNames() {
    const text = names.value;
    // The lines go first, so that a reload loses nothing, and stay if they give no list.
    const lines = text.split("\n").filter((line) => line.trim());
    edit(key, lines.length ? lines : null, { typed: true });
    const read = text.trim() ? await api("POST", "names", text) : { names: [] };
    if (text !== names.value || typed.hidden) return;
    said.textContent = (read.remarks ?? read.faults ?? []).map((each) => each.message).join(" · ");
    if (read.names?.length && read.names.join("\n") !== lines.join("\n")) {
      edit(key, read.names, { typed: true });
    }
  }
  const typed = el("div", { class: "stack" }, names, said);
  const box = fileBox(key, ([name = null]) => {
    file = name;
    for (const choice of Object.keys(NEW_LIST).filter(currentValue)) edit(choice, null);
    open("file");
    give("file");
  });
  function give(way) {
    if (way === "names") return giveNames();
    if (names.value.trim()) putAside(key, names.value.split("\n"));
    edit(key, (way === "count" ? count.input.value : file) || null);
  }
  const { node, open } = ways(key, { count: count.node, names: typed, file: box.node }, give);
  function show(value) {
    const way = isCount(value) ? "count" : Array.isArray(value) ? "names" : "file";
    file = way === "file" ? value : null;
    count.show(way === "count" ? value : null);
    names.value = (way === "names" ? value : setAside(key)).join("\n");
    box.show(file ? [file.file ?? file] : []);
    open(way);
  }
  count.input.setAttribute("aria-label", t("way.count"));
  // A list may be dropped anywhere on the field, whichever way is open.
  node.addEventListener("dragenter", (event) => {
    if (event.dataTransfer.types.includes("Files")) open("file");
  });
  return { node, show };
}

export function playersControl({ key, shape, default: usual }, count) {
  const { most, members } = shape.members.find((member) => member.kind === "list");
  let players = [];
  const list = el("ol", { class: "players" });
  const add = el("button", { onclick: () => resize([...players, {}]) }, t("player.add"));

  function give(options) {
    const given = (player) => Object.entries(player).filter(([, value]) => value);
    const entries = players.map((player) => ({ name: "", ...Object.fromEntries(given(player)) }));
    edit(key, entries, options);
  }
  function draw() {
    const row = (player, index) => {
      const remove = players.length > 1 && (() => resize(players.toSpliced(index, 1)));
      return playerRow(key, members[0].fields, player, index + 1, give, remove);
    };
    list.replaceChildren(...players.map(row));
    add.hidden = players.length >= most;
  }
  function resize(next) {
    players = next;
    draw();
    give();
    list.lastChild.querySelector("input").focus();
  }
  function onChoose(way) {
    if (way === "count") {
      putAside(key, players);
      count.show(players.length);
      return edit(key, count.input.value);
    }
    const length = Math.min(Math.max(parseInt(count.input.value, 10) || usual, 1), most);
    players = Array.from({ length }, (_, index) => players[index] ?? {});
    draw();
    give();
  }
  const names = el("div", { class: "stack" }, list, add);
  const { node, open } = ways(key, { count: count.node, names }, onChoose);
  function show(value) {
    const named = Array.isArray(value);
    const asPlayer = (each) => (typeof each === "string" ? { name: each } : { ...each });
    players = (named ? value : setAside(key)).map(asPlayer);
    count.show(named ? null : value);
    draw();
    open(named ? "names" : "count");
  }
  count.input.setAttribute("aria-label", t("way.count"));
  return { node, show };
}

function playerRow(key, fields, player, number, give, remove) {
  const title = t("player", { number });
  const set = (name, value, options) => {
    player[name] = value;
    give(options);
  };
  const name = el("input", {
    value: player.name,
    placeholder: title,
    "aria-label": title,
    autocomplete: "off",
    oninput: () => set("name", name.value, { typed: true }),
  });
  const back = el("div", { class: "stack back", hidden: true });
  const fold = el("button", { "aria-expanded": "false", onclick: unfold }, t("player.back"));
  function unfold() {
    if (!back.firstChild) back.append(...backControls(key, fields, player, set));
    back.hidden = !back.hidden;
    fold.setAttribute("aria-expanded", !back.hidden);
  }
  const top = el("div", { class: "beside" }, name, fold, remove && removeButton(title, remove));
  return el(
    "li",
    {},
    el("div", { role: "group", "aria-label": t("player.of", { number }) }, top, back),
  );
}

function backControls(key, fields, player, set) {
  const pick = (pattern) => set("pattern", pattern || null);
  const option = (value) =>
    el("option", { value, selected: value === player.pattern }, choiceName(value));
  const patterns =
    widgets.back?.(player.pattern, pick) ??
    el(
      "select",
      { "aria-label": t("player.pattern"), onchange: (event) => pick(event.target.value) },
      el("option", { value: "" }, t("player.pattern")),
      fields.pattern.choices.map(option),
    );
  const colour = el("input", {
    type: "color",
    value: player.colour ?? NO_COLOUR,
    oninput: () => set("colour", colour.value, { typed: true }),
  });
  function forgetColour() {
    colour.value = NO_COLOUR;
    set("colour", null);
  }
  const reset = el("button", { class: "quiet", onclick: forgetColour }, t("player.usual"));
  const picture = fileBox(key, ([name]) => set("picture", name), { text: t("player.picture") });
  picture.show(player.picture ? [player.picture] : []);
  const colours = el("label", { class: "beside" }, colour, t("player.colour"));
  return [patterns, el("div", { class: "beside" }, colours, reset), picture.node];
}
