// The choice of what to make: which parts that takes, and which settings come first.

import { el, events, form, t } from "./core.js";
import { recall, remember } from "./memory.js";
import { partName } from "./names.js";
import { showPane } from "./panes.js";

const BASICS = ["paper", "language"];
const PACK_OUTPUTS = ["pack", "start-here"];
// One that has no parts is the pack of its name.
const VIEWS = {
  game: {
    common: ["players", "language", "theme", "title", "tiles.side", "tiles.backs"],
    icon: "M2 16 16 7l14 9-14 9zM9 16h.1M23 16h.1M16 12h.1M16 20h.1",
  },
  present: {
    common: ["players", "picture", "title", "dedication", "theme"],
    asksFirst: true,
    icon: "M4 11h24v6H4zM6 17v11h20V17M16 11v17M16 11C9 11 8 3 12 4s4 7 4 7 0-6 4-7 3 7-4 7",
  },
  class: {
    common: ["scores.entrants", "pack.age", "pack.weeks", "title", "theme"],
    asksFirst: true,
    icon: "M2 12l14-7 14 7-14 7zM8 15v8q8 6 16 0v-8M30 12v9",
  },
  club: {
    common: ["scores.entrants", "tournament.rounds", "tournament.table_size", "tournament.results", "title"],
    asksFirst: true,
    icon: "M9 5h14v8a7 7 0 0 1-14 0zM9 8H4q0 7 6 8M23 8h5q0 7-6 8M16 20v7M10 27h12",
  },
  puzzles: {
    parts: ["book"],
    common: ["tangram.figures", "tangram.title", "tangram.word", "tangram.hints", "book.size"],
    icon: "M16 9C12 6 8 6 3 7v17c5-1 9-1 13 2 4-3 8-3 13-2V7c-5-1-9-1-13 2v17",
  },
  worksheets: {
    parts: ["worksheets"],
    common: [
      "worksheets.kind",
      "worksheets.tiles",
      "worksheets.grade",
      "worksheets.count",
      "worksheets.week",
      "worksheets.title",
    ],
    icon: "m5 27 2-8L22 4l6 6-15 15zM7 19l6 6M19 7l6 6",
  },
  pads: {
    parts: ["scores"],
    common: [
      "scores.template",
      "players",
      "scores.each",
      "scores.entrants",
      "scores.title",
      "scores.rows",
      "scores.plain",
      "scores.size",
      "scores.copies",
    ],
    icon: "M6 4h20v24H6zM6 11h20M6 17h20M6 23h20M13 4v24",
  },
  machine: {
    parts: ["tiles"],
    common: ["tiles.cutter", "tiles.sheet", "tiles.kerf", "tiles.side", "players", "theme"],
    icon: "M4 5h24M12 5v7h8V5M16 12v7M4 27h9l3-4 3 4h9",
  },
};
const MORE_ICON = "M6 6h8v8H6zM18 6h8v8h-8zM6 18h8v8H6zM22 18v8M18 22h8";

const offered = Object.values(VIEWS).flatMap((each) => each.parts ?? []);
const others = form.parts.filter((part) => !offered.includes(part.name));

/**
 * The view that is chosen. `events` fires "view" when it changes.
 * It shows the outputs `parts`, which `request` makes. A `pack` has defaults of its own.
 */
export const view = {};

function radio(group, value, ...content) {
  function onchange() {
    remember(group, value);
    choose();
    if (VIEWS[value]?.asksFirst) showPane("settings");
  }
  const input = el("input", { type: "radio", name: group, value, onchange });
  return el("label", { class: value }, input, ...content);
}

function card(name, path) {
  const icon = el(
    "svg:svg",
    { viewBox: "0 0 32 32", "aria-hidden": "true" },
    el("svg:path", { d: path }),
  );
  const words = [el("b", {}, t(`view.${name}`)), el("small", {}, t(`view.${name}.about`))];
  return radio("view", name, icon, el("span", {}, words));
}

const cards = el(
  "div",
  { class: "views", role: "radiogroup", "aria-label": t("make") },
  Object.entries(VIEWS).map(([name, { icon }]) => card(name, icon)),
  card("more", MORE_ICON),
);
const more = el(
  "div",
  { class: "chips", role: "radiogroup", "aria-label": t("view.more") },
  others.map(({ name }) => radio("part", name, partName(name))),
  radio("part", "kit", t("view.kit")),
);
export const viewChoice = el("nav", { "aria-label": t("make") }, cards, more);

function viewOf(name, part) {
  const pack = form.packs.find((each) => each.name === name);
  if (pack) return { ...VIEWS[name], pack, parts: PACK_OUTPUTS, request: ["pack", name] };
  if (name in VIEWS) return VIEWS[name];
  const chosen = others.find((each) => each.name === part);
  if (chosen) return { parts: [part], common: chosen.options };
  // The library leaves out what does not fit only when it is asked for the kit as a whole.
  const inKit = form.parts.filter((each) => each.in_kit !== "no").map((each) => each.name);
  return { parts: [...inKit, "start-here"], request: [], common: VIEWS.game.common };
}

/** What to ask for, to get one of the view's outputs. A pack and a guide need the whole. */
export const requestFor = (part) => (PACK_OUTPUTS.includes(part) ? view.request : [part]);

function choose() {
  const [name, part] = [cards, more].map((group) => group.querySelector(":checked").value);
  more.hidden = name !== "more";
  const { parts, request = parts, common, pack } = viewOf(name, part);
  Object.assign(view, { name: name === "more" ? part : name, parts, request, pack, common: [...common, ...BASICS] });
  events.dispatchEvent(new Event("view"));
}

for (const group of [cards, more]) {
  const inputs = [...group.querySelectorAll("input")];
  const kept = inputs.find((input) => input.value === recall(input.name));
  (kept ?? inputs[0]).checked = true;
}
choose();
