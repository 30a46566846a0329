// A control that switches between ways to give a value, such as a number or names.

import { el, t } from "./core.js";

export function ways(key, panels, onChoose) {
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
