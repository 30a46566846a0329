// Asks the browser for storage that it will not clear, and offers a copy of the work where it refuses.
import { el, events, t } from "./core.js";
import { toasts } from "./dialogs.js";
import { button } from "./elements.js";
import { progress, storage } from "./link.js";

// Work that would hurt to lose: points, a list of names, an added file, a drawn figure and a designed pad.
const PRECIOUS = /^(PUT api\/(points|list|pad)|POST api\/(drawing|files))\?/;

let hasAsked = false;
let isDeclined = false; // until another job is opened

async function takeAnswer(answer) {
  storage.isLasting = Boolean(await answer?.catch(() => false));
  progress.dispatchEvent(new Event("storage"));
}

/** Add a notice that offers a copy after precious work, and return it. `download` makes that copy. */
export function copyOffer(download) {
  const decline = () => (offer.hidden = isDeclined = true);
  const offer = el(
    "div",
    { class: "copy-offer", role: "status", hidden: true },
    el("p", {}, t("site.copy.about")),
    button(t("site.copy"), download),
    button("×", decline, { class: "quiet icon", "aria-label": t("site.copy.decline") }),
  );
  progress.addEventListener("changed", ({ detail }) => {
    // Firefox puts the question to the user, so it waits until there is something to keep.
    if (!hasAsked) takeAnswer(navigator.storage?.persist?.());
    hasAsked = true;
    if (PRECIOUS.test(detail) && !storage.isLasting && !storage.trouble && !isDeclined) offer.hidden = false;
  });
  progress.addEventListener("storage", () => (offer.hidden ||= storage.isLasting));
  events.addEventListener("view", () => (isDeclined = false));
  toasts.append(offer);
  return offer;
}

takeAnswer(navigator.storage?.persisted?.());
