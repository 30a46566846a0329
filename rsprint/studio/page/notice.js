// Shows a notice about the last action, until it is closed or replaced.

import { el, events, t } from "./core.js";
import { hasFaults } from "./remarks.js";

export const notice = el("div", { class: "notice", role: "status" });

export function tell(title, ...lines) {
  const paragraphs = lines.map((line) => el("p", {}, line));
  notice.classList.remove("warning");
  notice.replaceChildren(
    el("div", {}, el("b", {}, title), paragraphs),
    el("button", { class: "quiet icon", "aria-label": t("notice.close"), onclick: clearNotice }, "×"),
  );
}

export function warn(...words) {
  tell(...words);
  notice.classList.add("warning");
}
export const clearNotice = () => notice.replaceChildren();

events.addEventListener("view", clearNotice);
events.addEventListener("stale", ({ detail }) => warn(t("stale"), ...detail.faults.map(({ message }) => message)));
// Good news must not cover a fault that came after it, and a warning goes with the last fault.
let hadFaults = false;
events.addEventListener("remarks", () => {
  if (notice.matches(".warning") ? hadFaults && !hasFaults() : hasFaults()) clearNotice();
  hadFaults = hasFaults();
});

// It would read as a part of the question.
events.addEventListener("other-jobs", clearNotice);
