// The pad designer: a dialog with a template's fields, and a preview of the score sheet.

import { api, el, send, t } from "./core.js";
import { openDialog, reopeners } from "./dialogs.js";
import { button, fill, historyStep, newestOnly, remarks, svgAddress } from "./elements.js";
import { remembered } from "./memory.js";
import { templateFields } from "./template.js";

/**
 * Open the pad designer for the open job's template.
 * With a `file`, it edits that template instead, and changes no job's settings.
 */
export async function openDesigner(file = "") {
  const query = `?template=${encodeURIComponent(file)}`;
  const [start, { things = [] }] = await Promise.all([api("GET", `pad${query}`), api("GET", "things")]);
  if (start.faults) return openDialog(t("ws_design"), remarks(start.faults));
  // Each template has its own unfinished work, which is taken up again.
  const memory = remembered(`pad ${JSON.stringify(start.template)}`);
  const fresh = () => ({ template: structuredClone(start.template), changed: [] });
  let design = memory.get() ?? fresh();
  let steps = [JSON.stringify(design)];
  let at = 0;
  let typedInto;

  const fields = el("div", { class: "ws-template" });
  const sheet = el("img", { alt: t("ws_sheet_preview") });
  const proof = el("div", { class: "ws-proof" }, sheet);
  const general = el("div", { class: "ws-refusal", role: "status" });
  const use = button(t(start.version || file ? "ws_new_sheet" : "ws_use_sheet"), () => finish(""), { class: "primary" });
  const replace = button(t("ws_replace_sheet"), () => finish(start.version), { hidden: !start.version });
  const traveller = (sign, word, by) =>
    button(sign, () => travel(by), { class: "ws-icon", "aria-label": t(word), title: t(word), "aria-disabled": "true" });
  const [undo, redo] = [traveller("↶", "ws_undo", -1), traveller("↷", "ws_redo", 1)];
  const preview = newestOnly(() => api("POST", `pad/preview${query}`, design), show);

  /**
   * Return the element that shows a remark: its column's or row's, its field's, or the dialog's
   * footer.
   */
  function placeOf({ column, row: entry, field = "" }) {
    const at = (name) => fields.querySelector(`[data-remarks="${name}"]`);
    return at(`columns.${column}`) ?? at(`rows.${entry}`) ?? at(field.split(".")[0]) ?? general;
  }

  function show({ sheet: svg, faults = [], notes = [] }) {
    proof.ariaBusy = false;
    use.disabled = replace.disabled = !svg;
    if (svg) sheet.src = svgAddress(svg);
    for (const place of [general, ...fields.querySelectorAll("[data-remarks]")]) fill(place);
    for (const [list, kind] of [[faults, "ws-fault"], [notes, "ws-note"]]) {
      for (const remark of list.filter(({ message }) => message)) {
        const label = remark.field && t(`pad.${remark.field.split(".").at(-1)}`, {}, "");
        const message = label ? t("labelled", { label, text: remark.message }) : remark.message;
        placeOf(remark).append(...remarks([{ message }], kind));
      }
    }
    fields.querySelector(":focus-within > .ws-refusal .ws-fault")?.scrollIntoView({ block: "nearest" });
  }

  /** Record the design as an undo step. Continued typing in one field counts as one step. */
  function keep() {
    const field = document.activeElement.matches("[type=text]") && document.activeElement;
    if (!field || field !== typedInto) at += 1;
    typedInto = field;
    steps = [...steps.slice(0, at), JSON.stringify(design)];
    showSteps();
  }

  function showSteps() {
    undo.ariaDisabled = at === 0;
    redo.ariaDisabled = at === steps.length - 1;
    memory.set(design);
  }

  function travel(by) {
    if (!(at + by in steps)) return;
    at += by;
    design = JSON.parse(steps[at]);
    showSteps();
    draw();
    if (!dialog.contains(document.activeElement)) (by < 0 ? undo : redo).focus();
  }

  function changed(key) {
    if (!design.changed.includes(key)) design.changed.push(key);
    keep();
    proof.ariaBusy = true;
    preview();
  }

  function draw() {
    const pictures = things.filter(({ kind }) => kind === "picture").map(({ name }) => name);
    fill(fields, templateFields(design, { ...start, pictures }, changed));
    preview();
  }

  function restart() {
    design = fresh();
    keep();
    draw();
  }

  async function finish(replaces) {
    const answer = await send("PUT", `pad${query}`, { ...design, replaces });
    if (answer.is_cancelled) return;
    if (answer.faults) return show(answer);
    memory.set(null);
    dialog.close();
  }

  const dialog = openDialog(
    t("ws_design"),
    el("div", { class: "ws-designer" }, fields, proof),
    el("div", { class: "ws-actions" }, general, undo, redo, button(t("ws_restart"), restart, { class: "ws-apart" }), replace, use),
    ["designer", file],
  );
  dialog.addEventListener("keydown", (event) => {
    const by = historyStep(event);
    if (by) travel(by);
  });
  draw();
}

reopeners.designer = openDesigner;
