// A text field for renaming a job or a file.

import { el } from "./core.js";
import { rememberedField } from "./memory.js";

let clickEnded = Promise.resolve();

addEventListener(
  "pointerdown",
  () => {
    const { promise, resolve } = Promise.withResolvers();
    clickEnded = promise;
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => setTimeout(resolve), { once: true });
  },
  true,
);

/**
 * Return a text field that calls `onRename(text)` on Enter and when it loses the focus.
 * It calls `onLeave()` if the name is unchanged. Await `commit()` before any other action on the
 * item, which may have a new name.
 */
export function renamingField({ key, name, label, onRename, onLeave = () => {} }) {
  const input = el("input", { value: name, "aria-label": label, autocomplete: "off" });
  const memory = rememberedField(input, `rename ${key}`);
  let committed = name;
  let renaming;

  function commit() {
    memory.set(null);
    if (input.value !== committed) {
      committed = input.value;
      renaming = onRename(input.value).then(({ faults }) => {
        if (faults) input.value = committed = name;
      });
    } else if (!renaming) onLeave();
    return renaming;
  }
  // Renaming redraws the list, which would swallow the click that has left the field.
  input.addEventListener("blur", () => input.isConnected && document.hasFocus() && clickEnded.then(commit));
  input.addEventListener("keydown", ({ key: pressed }) => pressed === "Enter" && commit());
  return { input, commit, isUnfinished: input.value !== name };
}
