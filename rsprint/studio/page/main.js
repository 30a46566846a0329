// Assembles the page from its parts, and starts the studio.

import { el, form, language, send, state, switchLanguage, t } from "./core.js";
import { toasts } from "./dialogs.js";
import { downloadAll, downloadProgress } from "./downloads.js";
import { select } from "./elements.js";
import { home } from "./home.js";
import { jobBar } from "./job_bar.js";
import { entered, onOutsideChange } from "./link.js";
import { notice } from "./notice.js";
import { paneSwitch } from "./panes.js";
import { preview } from "./preview.js";
import { saving } from "./saving.js";
import { generalRemarks, settings } from "./settings.js";
import { openShared } from "./shared.js";
import { beginEditing, otherTab } from "./turn.js";

const languageMenu = select(form.languages, (code) => t(`choice.${code}`), language, switchLanguage);
Object.assign(languageMenu, { className: "language", ariaLabel: t("studio.language") });
const heading = el(
  "h1",
  {},
  el("img", { src: new URL("tile.svg", import.meta.url), alt: "" }),
  el("span", {}, el("b", {}, "Rot"), el("i", {}, " & "), "Schwarz ", el("small", {}, t("studio"))),
);

document.documentElement.lang = language;
document.title = heading.textContent;
toasts.append(downloadProgress, notice);
document.body.append(
  el("header", { class: "top" }, heading, languageMenu, saving, downloadAll),
  jobBar,
  el("main", {}, home, otherTab, generalRemarks, paneSwitch, settings, preview),
  toasts,
);
onOutsideChange(() => state.has_turn && send("GET", "state"));
// A shared puzzle needs no turn, and so takes none from another tab.
entered.then(openShared).then(() => beginEditing());
