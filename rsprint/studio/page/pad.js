// The picker for score sheet templates: the built-in ones and the project's own.

import { api, change, el, language, state, t } from "./core.js";
import { openDesigner } from "./designer.js";
import { button, fill, followValues, newestOnly, setting } from "./elements.js";
import { swatches } from "./swatches.js";

export function padPicker({ key, choices }) {
  const builtIn = swatches({
    label: t("ws_sheet"),
    kind: "ws-sheets",
    choices,
    picture: (name) => `pads/${name}.svg?language=${language}`,
    current: () => setting(key),
    onPick: (name) => change({ [key]: name }),
  });
  const own = el("div", {});
  let drawn;
  function show({ things = [] }) {
    const pads = things.filter(({ kind }) => kind === "pad");
    const names = pads.map(({ name }) => name);
    const now = JSON.stringify([names, state.files_version]);
    if (now === drawn) return;
    drawn = now;
    const version = state.files_version;
    const cards = swatches({
      label: t("things.pad"),
      kind: "ws-sheets",
      choices: names,
      picture: (name) => `pads/${encodeURIComponent(name)}.svg?version=${version}`,
      current: () => names.find((name) => [name, name.replace(/\.yaml$/, "")].includes(setting(key))),
      onPick: (name) => change({ [key]: name }),
    });
    fill(own, names.length > 0 && cards);
  }
  const refresh = newestOnly(() => api("GET", "things"), show);
  const actions = el("div", { class: "ws-actions" }, button(t("ws_design"), () => openDesigner()));
  return followValues(el("div", { class: "ws-picker" }, builtIn, own, actions), [key], refresh);
}
