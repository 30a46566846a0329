// Runs builds on the server, shows their progress, and cancels them.

import { api, el, t } from "./core.js";

const SILENCE_BEFORE_PROGRESS = 1000; // milliseconds, after which a build is likely waiting for its turn

/** Return an object that runs one build at a time, and shows a progress bar if it takes a while. */
export function buildRunner(onCancel = () => {}) {
  let current = new AbortController();
  const label = el("span", { role: "status" });
  const bar = el("progress", { "aria-label": t("working") });
  const onclick = () => {
    stop();
    onCancel();
  };
  const cancel = el("button", { onclick }, t("cancel"));
  const node = el("div", { class: "progress", hidden: true }, label, bar, cancel);

  function stop() {
    current.abort();
    node.hidden = true;
  }

  function showProgress(progress) {
    const text = progress?.label ?? t("working");
    node.hidden = false;
    if (label.textContent !== text) label.textContent = text;
    if (progress?.count) bar.value = progress.done / progress.count;
    else bar.removeAttribute("value");
  }

  /** Run a build, and return its result, or null if it was cancelled or replaced by a newer one. */
  async function run(request) {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    const waiting = setTimeout(() => signal.aborted || showProgress(), SILENCE_BEFORE_PROGRESS);
    let answer = await api("POST", "builds", request);
    clearTimeout(waiting);
    while (answer.build && !answer.done && !signal.aborted) {
      showProgress(answer.progress);
      answer = await api("GET", `builds/${answer.build}`);
    }
    if (signal.aborted) {
      if (answer.build) api("DELETE", `builds/${answer.build}`);
      return null;
    }
    node.hidden = true;
    return answer;
  }
  return { node, run, stop };
}
