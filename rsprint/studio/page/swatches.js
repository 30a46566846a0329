// Radio buttons that show a picture of each choice.

import { fieldOf, follow, setting } from "./elements.js";
import { change, el, showPicture, t } from "./core.js";
import { choiceName, labelOf } from "./names.js";

let groups = 0;

/**
 * Return a group of radio buttons with pictures.
 * `picture(choice)` returns a picture's path, and `current()` the selected choice.
 */
export function swatches({ label, choices, picture, current, onPick, kind }) {
  const name = `swatches-${groups++}`;
  const options = choices.map((value) => ({
    value,
    input: el("input", { type: "radio", name, value, onchange: () => onPick(value) }),
    image: el("img", { alt: "", loading: "lazy" }),
  }));
  const cards = options.map(({ value, input, image }) =>
    el("label", { class: "ws-card" }, input, image, el("span", {}, choiceName(value))),
  );
  const group = el("div", { class: `ws-swatches ${kind}`, role: "radiogroup", "aria-label": label }, cards);
  return follow(group, () => {
    for (const { value, input, image } of options) {
      input.checked = value === current();
      showPicture(image, picture(value));
    }
  });
}

/**
 * Return the theme and palette as query parameters. An invalid value is replaced by its default.
 */
function look(instead = {}) {
  const valid = (key) => (fieldOf(key).choices.includes(setting(key)) ? setting(key) : fieldOf(key).default);
  return new URLSearchParams({ theme: valid("theme"), palette: valid("palette"), ...instead });
}

export function lookSwatches({ key, choices }) {
  return swatches({
    label: labelOf(key),
    kind: "ws-looks",
    choices,
    picture: (choice) => `swatches/look.svg?${look({ [key]: choice })}`,
    current: () => setting(key),
    onPick: (choice) => change({ [key]: choice }),
  });
}

function patternsIn(shape) {
  return shape.fields?.pattern ? choicesIn(shape.fields.pattern) : shape.members.flatMap(patternsIn);
}

function choicesIn(shape) {
  return shape.choices ?? shape.members.flatMap(choicesIn);
}

export function backSwatches(currentPattern, onPick) {
  let picked = currentPattern;
  return swatches({
    label: t("ws_back"),
    kind: "ws-backs",
    choices: patternsIn(fieldOf("players").shape),
    picture: (pattern) => `swatches/backs/${pattern}.svg?${look()}`,
    current: () => picked,
    onPick: (pattern) => {
      picked = pattern;
      onPick(pattern);
    },
  });
}
