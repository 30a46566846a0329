// The control for the players: their number, or their names and backs.

import { el, state, t } from "./core.js";
import { currentValue, edit } from "./edits.js";
import { fileBox, removeButton } from "./files.js";
import { remembered } from "./memory.js";
import { backSwatches } from "./swatches.js";
import { ways } from "./ways.js";

const NO_COLOUR = "#ffffff";
const ROWS_AT_FIRST = 2;

export function playersControl({ key, shape, default: usual }, count) {
  const { most } = shape.members.find((member) => member.kind === "list");
  const setAside = remembered(key);
  let players = [];
  const list = el("ol", { class: "players" });
  const add = el("button", { onclick: () => resize([...players, {}]) }, t("player.add"));

  const unnamed = el("p", { class: "hint" }, t("list.none", { count: usual }));

  function give(options) {
    unnamed.hidden = true;
    const given = (player) => Object.entries(player).filter(([, value]) => value);
    const entries = players.map((player) => ({ name: "", ...Object.fromEntries(given(player)) }));
    edit(key, entries, options);
  }
  function draw() {
    const row = (player, index) => {
      const remove = players.length > 1 && (() => resize(players.toSpliced(index, 1)));
      return playerRow(key, player, index + 1, give, remove);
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
      // Names stay at hand while a number is in force.
      if (Array.isArray(currentValue(key))) setAside.set(players);
      else return;
      count.show(players.length);
      return edit(key, count.input.value);
    }
    const length = Math.min(Math.max(parseInt(count.input.value, 10) || usual, 1), most);
    const aside = setAside.get() ?? [];
    players = Array.from({ length: Math.max(length, aside.length) }, (_, index) => aside[index] ?? {});
    draw();
    give();
  }
  const names = el("div", { class: "stack" }, list, add, unnamed);
  const { node, open } = ways(key, { count: count.node, names }, onChoose);
  function show(value) {
    const named = Array.isArray(value);
    const asPlayer = (each) => (typeof each === "string" ? { name: each } : { ...each });
    players = named ? value.map(asPlayer) : Array.from({ length: ROWS_AT_FIRST }, () => ({}));
    unnamed.hidden = named;
    count.show(named ? null : value);
    draw();
    open(named || (value === null && state.defaults["tiles.names"] === "yes") ? "names" : "count");
  }
  count.input.setAttribute("aria-label", t("way.count"));
  return { node, show };
}

function playerRow(key, player, number, give, remove) {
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
    if (!back.firstChild) back.append(...backControls(key, player, set));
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

function backControls(key, player, set) {
  const pick = (pattern) => set("pattern", pattern || null);
  const patterns = backSwatches(player.pattern, pick);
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
  const picture = fileBox(key, "picture", ([name]) => set("picture", name), { text: t("player.picture") });
  picture.show(player.picture ? [player.picture] : []);
  const colours = el("label", { class: "beside" }, colour, t("player.colour"));
  return [patterns, el("div", { class: "beside" }, colours, reset), picture.node];
}
