// The choice of what to make: which parts that takes, and which settings come first.

import { el, events, form, t } from "./core.js";
import { partName } from "./names.js";

const BASICS = ["paper", "language"];
const VIEWS = {
  game: {
    parts: form.parts.filter((part) => part.in_kit !== "no").map((part) => part.name),
    wholeKit: true,
    common: ["players", "language", "theme", "title", "tiles.side", "tiles.backs"],
    icon: "M2 16 16 7l14 9-14 9zM9 16h.1M23 16h.1M16 12h.1M16 20h.1",
  },
  puzzles: {
    parts: ["book", "tangram"],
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
      "scores.title",
      "scores.rows",
      "scores.plain",
      "scores.size",
      "scores.copies",
    ],
    icon: "M6 4h20v24H6zM6 11h20M6 17h20M6 23h20M13 4v24",
  },
  tournament: {
    parts: ["tournament"],
    common: [
      "scores.entrants",
      "tournament.rounds",
      "tournament.table_size",
      "title",
      "tournament.results",
    ],
    icon: "M9 5h14v8a7 7 0 0 1-14 0zM9 8H4q0 7 6 8M23 8h5q0 7-6 8M16 20v7M10 27h12",
  },
};
const MORE_ICON = "M6 6h8v8H6zM18 6h8v8h-8zM6 18h8v8H6zM22 18v8M18 22h8";

const offered = Object.values(VIEWS).flatMap((each) => each.parts);
const others = form.parts.filter((part) => !offered.includes(part.name));

/** The view that is chosen. `events` fires "view" when it changes. */
export const view = {};

function radio(group, value, ...content) {
  const input = el("input", { type: "radio", name: group, value, onchange: choose });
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
);
export const viewChoice = el("nav", { "aria-label": t("make") }, cards, more);

function choose() {
  const [name, part] = [cards, more].map((group) => group.querySelector(":checked").value);
  sessionStorage.setItem("view", name);
  sessionStorage.setItem("part", part);
  more.hidden = name !== "more";
  const { parts, common, wholeKit } = VIEWS[name] ?? {
    parts: [part],
    common: others.find((each) => each.name === part).options,
  };
  // The library leaves out what does not fit only when it is asked for the kit as a whole.
  Object.assign(view, { parts, request: wholeKit ? [] : parts, common: [...common, ...BASICS] });
  events.dispatchEvent(new Event("view"));
}

for (const group of [cards, more]) {
  const inputs = [...group.querySelectorAll("input")];
  const kept = inputs.find((input) => input.value === sessionStorage.getItem(input.name));
  (kept ?? inputs[0]).checked = true;
}
choose();
