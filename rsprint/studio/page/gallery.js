// The gallery, in which the user picks figures by their pictures and puts them in order.

import { button, fill, followValues, labelled, newestOnly, remarks } from "./elements.js";
import { api, change, el, showPicture, state, t } from "./core.js";
import { forgetOnClose, openDialog, reopeners } from "./dialogs.js";
import { openEditor } from "./editor.js";
import { remembered, rememberedField } from "./memory.js";
import { sequence } from "./sequence.js";

const BOOK = "tangram.figures";
const ORDER = "tangram.order";
const FILTERS = ["tangram.grade", "tangram.kind", "tangram.tiles"];
const DECIDING = [...FILTERS, "tangram.generate", "tangram.word"];
const IN_STRIP = 7;

const chosenFor = (key) => api("GET", `figures/chosen?key=${key}`);
const counted = (count) => t(count === 1 ? "ws_one_chosen" : "ws_chosen", { count });
const total = (entries) => entries.reduce((sum, { count = 1 }) => sum + count, 0);

function picture({ entry, own, count }, alt = "") {
  if (count === 0) return el("span", { class: "ws-missing", "aria-hidden": "true" }, "?");
  const name = encodeURIComponent(entry);
  const image = el("img", { loading: "lazy", draggable: "false", alt, title: alt || null });
  showPicture(image, own ? `figures/own.svg?entry=${name}&version=${state.files_version}` : `figures/library/${name}.svg`);
  return image;
}

export function figurePicker({ key }) {
  const strip = el("div", { class: "ws-strip" });
  const summary = el("div", { class: "ws-summary", role: "status" });
  const refresh = newestOnly(
    () => chosenFor(key),
    ({ entries = [], held_back: heldBack = [] }) => {
      // The user's own come first, so that a new drawing is seen to arrive.
      const shown = entries.toSorted((a, b) => !a.own - !b.own).slice(0, IN_STRIP);
      const more = entries.length - shown.length;
      fill(strip, shown.map((each) => picture(each, each.name)), more && el("span", {}, `+${more}`));
      const unfilter = () => change(Object.fromEntries(FILTERS.map((filter) => [filter, null])));
      fill(
        summary,
        el("p", {}, counted(total(entries))),
        state.values[key] && button(t("ws_usual"), () => change({ [key]: null }), { class: "quiet" }),
        heldBack.length && [
          el("p", { class: "ws-note" }, t("ws_held_back", { count: heldBack.length })),
          button(t("ws_unfilter"), unfilter),
        ],
      );
    },
  );
  const actions = el(
    "div",
    { class: "ws-actions" },
    button(t(key === BOOK ? "ws_choose" : "ws_choose_first"), () => openGallery(key)),
    key === BOOK && button(t("ws_order"), openOrder),
    key === BOOK && button(t("ws_draw"), () => openEditor(null, true)),
  );
  return followValues(el("div", { class: "ws-picker" }, strip, summary, actions), [key, ...DECIDING], refresh);
}

async function openGallery(key) {
  const [body, footer] = [el("div", {}, t("ws_loading")), el("div", { class: "ws-actions" })];
  const dialog = openDialog(t(key === BOOK ? "ws_choose" : "ws_choose_first"), body, footer, ["gallery", key]);
  const seen = { [key]: state.values[key] ?? null };
  const [library, chosen] = await Promise.all([api("GET", "figures"), chosenFor(key)]);
  if (library.faults || chosen.faults) return fill(body, remarks(library.faults ?? chosen.faults));

  const before = chosen.entries.map(({ entry }) => entry);
  const ticks = remembered(`ticks ${key}`);
  const picked = new Set(String(ticks.get()?.before) === String(before) ? ticks.get().picked : before);
  const offered = library.figures.filter(({ id, small }) => key === BOOK || small || picked.has(id));
  const figures = [
    ...chosen.entries.filter(({ own }) => own),
    ...chosen.unchosen,
    ...offered.map((figure) => ({ ...figure, entry: figure.id })),
  ].sort((a, b) => picked.has(b.entry) - picked.has(a.entry));
  const cards = figures.map((figure) => card(figure, (on) => pick([figure], on)));
  const distinct = (name) => [...new Set(offered.map((figure) => figure[name]))];
  const collection = filter("collection", key === BOOK ? Object.keys(library.collections) : [], narrow);
  const kind = filter("kind", distinct("kind"), narrow);
  const level = filter("level", distinct("level"), narrow);
  const onlyPicked = el("input", { type: "checkbox", onchange: narrow });
  const search = el("input", { type: "search", oninput: narrow });
  const filters = Object.entries({ collection, kind, level, onlyPicked, search });
  forgetOnClose(dialog, ticks, ...filters.map(([name, input]) => rememberedField(input, `gallery ${name}`)));
  const count = el("p", { class: "ws-count", role: "status" });
  const nothing = el("p", { class: "ws-note" }, t("ws_nothing"));

  function shown() {
    return figures.filter(
      (figure) =>
        figure.name.toLowerCase().includes(search.value.trim().toLowerCase()) &&
        (!collection.value || library.collections[collection.value].includes(figure.id)) &&
        (!kind.value || figure.kind === kind.value) &&
        (!level.value || figure.level === level.value) &&
        (!onlyPicked.checked || picked.has(figure.entry)),
    );
  }

  function narrow() {
    const visible = shown();
    for (const [index, each] of cards.entries()) each.hidden = !visible.includes(figures[index]);
    nothing.hidden = visible.length > 0;
  }

  function pick(some, on) {
    for (const { entry } of some) picked[on ? "add" : "delete"](entry);
    if (some.length) ticks.set({ before, picked: [...picked] });
    for (const [index, each] of cards.entries()) each.control.checked = picked.has(figures[index].entry);
    const all = figures.filter(({ entry }) => picked.has(entry));
    count.textContent = picked.size ? counted(total(all)) : t("ws_none_chosen");
  }

  const selects = Object.entries({ collection, kind, level }).filter(([, select]) => select.length > 2);
  fill(
    body,
    el(
      "div",
      { class: "ws-filters" },
      labelled(t("search"), search),
      selects.map(([name, select]) => labelled(t(`ws_${name}`), select)),
      el("label", { class: "ws-check" }, onlyPicked, t("ws_only_chosen")),
      button(t("ws_take_shown"), () => pick(shown(), true)),
      button(t("ws_drop_shown"), () => pick(shown(), false)),
    ),
    el("div", { class: "ws-gallery" }, cards),
    nothing,
  );
  function finish() {
    if (String([...picked]) !== String(before)) change({ [key]: picked.size ? [...picked] : null }, { seen });
    dialog.close();
  }
  const cancel = button(t("cancel"), () => dialog.close());
  fill(footer, count, cancel, button(t("ws_done"), finish, { class: "primary" }));
  pick([], true);
  narrow();
}

/** Open a dialog in which the user reorders the book's figures. */
async function openOrder() {
  const [body, footer] = [el("div", {}, t("ws_loading")), el("div", { class: "ws-actions" })];
  const dialog = openDialog(t("ws_order"), body, footer, ["order"]);
  const seen = { [BOOK]: state.values[BOOK] ?? null };
  const { entries, faults } = await chosenFor(BOOK);
  if (faults) return fill(body, remarks(faults));
  const unfinished = remembered("order");
  const place = ({ entry }) => unfinished.get()?.entries.indexOf(entry) ?? 0;
  let order = unfinished.get()?.order ?? state.values[ORDER] ?? "level";
  entries.sort((a, b) => place(a) - place(b));
  forgetOnClose(dialog, unfinished);

  function changeOrder(next) {
    order = next;
    unfinished.set({ order, entries: entries.map(({ entry }) => entry) });
  }

  function draw() {
    if (order === "level") entries.sort(({ ease: a }, { ease: b }) => a[0] - b[0] || a[1] - b[1]);
    const list = sequence({
      entries,
      kind: "ws-order",
      name: ({ name }) => name,
      content: (figure, index) => el("div", {}, picture(figure), el("b", {}, `${index + 1} · ${figure.name}`)),
      onChange: () => changeOrder("given"),
    });
    fill(body, el("p", { class: "ws-help" }, t("ws_order_help")), list);
  }
  function byLevel() {
    changeOrder("level");
    draw();
  }
  function finish() {
    const given = { [BOOK]: entries.map(({ entry }) => entry), [ORDER]: order };
    if (unfinished.get()) change(order === "given" ? given : { [ORDER]: null }, { seen });
    dialog.close();
  }
  const cancel = button(t("cancel"), () => dialog.close());
  fill(footer, button(t("choice.level"), byLevel), cancel, button(t("ws_done"), finish, { class: "primary" }));
  draw();
}

Object.assign(reopeners, { gallery: openGallery, order: openOrder });

function filter(name, values, onchange) {
  const options = values.map((value) => el("option", { value }, t(`ws_${name}_${value}`, {}, value)));
  return el("select", { onchange }, el("option", { value: "" }, t("ws_any")), options);
}

function card(figure, onToggle) {
  const about = figure.own ? t("ws_own") : `${figure.level} · ${t("ws_tiles", { count: figure.tiles })}`;
  return el(
    "label",
    { class: "ws-card" },
    el("input", { type: "checkbox", onchange: (event) => onToggle(event.target.checked) }),
    picture(figure),
    el("span", {}, figure.name),
    el("small", {}, about),
    remarks(figure.faults),
  );
}
