// Puts the page together.

import { el, form, language, send, switchLanguage, t } from "./core.js";
import { downloadAll, downloadProgress } from "./downloads.js";
import { onOutsideChange } from "./link.js";
import { notice } from "./notice.js";
import { paneSwitch } from "./panes.js";
import { preview, refresh } from "./preview.js";
import { saving } from "./saving.js";
import { generalRemarks, settings } from "./settings.js";
import "./shared.js";
import { viewChoice } from "./views.js";

function switchTo(other) {
  const onclick = () => switchLanguage(other);
  return el("button", { class: "quiet", lang: other, onclick }, t(`choice.${other}`));
}

const languageSwitches = form.languages.filter((code) => code !== language).map(switchTo);

const heading = el(
  "h1",
  {},
  el("img", { src: new URL("tile.svg", import.meta.url), alt: "" }),
  el("span", {}, el("b", {}, "Rot"), el("i", {}, " & "), "Schwarz ", el("small", {}, t("studio"))),
);

document.documentElement.lang = language;
document.title = heading.textContent;
document.body.append(
  el("header", { class: "top" }, heading, languageSwitches, saving, downloadAll),
  viewChoice,
  el("main", {}, generalRemarks, paneSwitch, settings, preview),
  el("div", { class: "toasts" }, downloadProgress, notice),
);
onOutsideChange(() => send("GET", "state"));
refresh();
