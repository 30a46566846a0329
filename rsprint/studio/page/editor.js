// The figure editor: a dialog with a drawing board, the solver's verdict, and a button to save.

import { button, fill, historyStep, labelled, newestOnly, remarks, select, svgAddress } from "./elements.js";
import { Board, onBoard } from "./board.js";
import { api, el, form, language, send, t } from "./core.js";
import { forgetOnClose, openDialog, reopeners } from "./dialogs.js";
import { linkTo } from "./link.js";
import { remembered, rememberedField } from "./memory.js";
import { tell } from "./notice.js";

const TOOLS = ["triangles", "eye", "line"];

/**
 * Open the figure editor on a figure's file or code, or else on the unfinished drawing.
 * With `joinsBook`, a new figure is also added to the open job's book.
 */
export async function openEditor(entry, joinsBook = false) {
  const start = await startFrom(entry);
  if (start.faults) return openDialog(t("ws_draw"), remarks(start.faults));
  // Unfinished work is taken up again only where it started from this very figure.
  const memory = remembered(entry ? `drawing ${JSON.stringify(start)}` : "drawing");
  const lastTool = remembered("drawing tool");
  const kept = memory.get() ?? start;
  const { replaces = "", kind, turn, author } = start;
  const board = new Board(kept, changed);
  const undo = button(`↶ ${t("ws_undo")}`, () => board.undo());
  const redo = button(`↷ ${t("ws_redo")}`, () => board.redo());
  const clear = button(t("ws_clear"), () => board.clear());
  const verdict = el("div", { class: "ws-verdict", role: "status" });
  const name = el("input", { type: "text", required: true, value: kept.name, oninput: keep });
  const colours = new Set(["", kept.colour ?? "", ...form.figure_colours]);
  const colour = select([...colours], (each) => t(`ws_colour_${each || "level"}`, {}, each), kept.colour ?? "", changed);
  const add = el("button", { class: "primary" }, t(replaces ? "ws_replace_figure" : joinsBook ? "ws_add_figure" : "ws_keep_figure"));
  const code = el("input", { type: "text", placeholder: t("ws_code"), "aria-label": t("ws_code"), onchange: takeCode });
  const refusal = el("div", { class: "ws-refusal", role: "alert" });
  const cells = () => [...board.cells].map((cell) => cell.split(",").map(Number));

  const drawing = () => ({ cells: cells(), details: board.details, name: name.value, kind, turn, author, colour: colour.value });

  const judge = newestOnly(
    () => (board.cells.size ? api("POST", "drawing/verdict", drawing()) : {}),
    (answer) => {
      verdict.ariaBusy = false;
      add.disabled = !answer.solution || answer.detail_faults.some(Boolean);
      board.markDetails(answer.detail_faults ?? []);
      board.markBare(answer.bare ?? []);
      fill(verdict, report(answer, board.cells.size), answer.message && button(t("ws_repair"), offerRepairs));
    },
  );

  function keep() {
    memory.set({ cells: [...board.cells], details: board.details, name: name.value, colour: colour.value });
  }

  async function offerRepairs({ target }) {
    const { shapes = [], faults } = await api("POST", "drawing/repairs", { cells: cells() });
    if (!target.isConnected) return; // the drawing has changed since
    const offer = (shape) => {
      const added = shape.filter((cell) => !board.cells.has(cell)).length;
      const name = t("ws_repair_by", { added, removed: board.cells.size + added - shape.length });
      const take = () => {
        board.replace(shape);
        board.element.focus();
      };
      return button([board.pictureOf(shape), name], take, { class: "ws-repair" });
    };
    const offers = shapes.map((shape) => shape.map(String)).filter((shape) => board.holds(shape)).map(offer);
    target.replaceWith(...remarks(faults), ...(offers.length ? offers : [el("p", {}, t("ws_no_repair"))]));
    offers[0]?.focus();
  }

  async function takeCode() {
    const coded = await startFrom(code.value.trim());
    if (coded.cells?.length) board.replace(coded.cells, coded.details);
    fill(refusal, remarks(coded.faults));
  }

  function changed() {
    keep();
    // Not `disabled`, which would take the focus from a keyboard.
    undo.ariaDisabled = !board.past.length;
    redo.ariaDisabled = !board.future.length;
    clear.ariaDisabled = !board.cells.size;
    verdict.ariaBusy = add.disabled = true;
    board.markBare([]);
    fill(refusal);
    judge();
  }

  async function submit(event) {
    event.preventDefault();
    add.disabled = true;
    const { faults } = await send("POST", "drawing", { ...drawing(), replaces, joins_book: joinsBook });
    add.disabled = false;
    if (faults) return fill(refusal, remarks(faults));
    memory.set(null);
    dialog.close();
    if (!replaces && !joinsBook) tell(t("ws_kept_figure"));
  }

  function toolChip(tool) {
    const onchange = () => {
      board.useTool(tool);
      lastTool.set(tool);
      help.textContent = t(`ws_help_${tool}`);
    };
    const input = el("input", { type: "radio", name: "tool", checked: tool === (lastTool.get() ?? TOOLS[0]), onchange });
    if (tool === lastTool.get()) onchange();
    return el("label", {}, input, t(`ws_tool_${tool}`));
  }

  const help = el("p", { id: "ws-board-help", class: "ws-help" }, t("ws_help_triangles"));
  const tools = el("div", { class: "chips", role: "radiogroup", "aria-label": t("ws_tool") }, TOOLS.map(toolChip));
  const easel = el("div", { class: "stack" }, el("div", { class: "ws-actions" }, undo, redo, clear, code), tools, board.element);
  const dialog = openDialog(
    t("ws_draw"),
    [el("div", { class: "ws-editor" }, easel, verdict), help],
    el("form", { class: "ws-actions", onsubmit: submit }, refusal, labelled(t("ws_figure_name"), name), labelled(t("ws_figure_colour"), colour), add),
    ["editor", entry, joinsBook],
  );
  forgetOnClose(dialog, lastTool, rememberedField(code, "drawing code"));
  dialog.addEventListener("keydown", (event) => {
    const by = !event.target.matches("[type=text]") && historyStep(event);
    if (by) board[by > 0 ? "redo" : "undo"]();
  });
  board.element.focus();
  changed();
}

reopeners.editor = openEditor;

async function startFrom(entry) {
  if (!entry) return { cells: [], name: "" };
  const figure = await api("GET", `drawing?entry=${encodeURIComponent(entry)}`);
  if (figure.faults) return figure;
  const placed = onBoard(figure);
  return placed ? { ...figure, ...placed } : { faults: [{ message: t("ws_too_large") }] };
}

function report(answer, triangles) {
  if (answer.faults) return remarks(answer.faults);
  if (!triangles) return [el("h3", {}, t("ws_empty")), el("p", {}, t("ws_empty_help"))];
  const size = answer.tiles
    ? t("ws_tiles", { count: answer.tiles })
    : t(triangles === 1 ? "ws_one_triangle" : "ws_triangles", { count: triangles });
  if (!answer.solution) {
    return [
      el("h3", {}, size, el("span", { class: "ws-badge" }, t("ws_unsolved"))),
      ...remarks([answer], "ws-reason"),
      answer.bare.length && el("p", { class: "ws-bare" }, t("ws_bare")),
    ];
  }
  const { grade, grades, sets, solutions } = answer;
  const pips = grade && "◆".repeat(grade) + "◇".repeat(grades - grade);
  const ways = solutions && t("ws_solutions", { count: solutions.toLocaleString(language) });
  return [
    el("h3", {}, size, el("span", { class: "ws-badge ws-good" }, t("ws_solved"))),
    ...remarks(answer.detail_faults.filter(Boolean).map((message) => ({ message })), "ws-fault ws-reason"),
    answer.detail_faults.length && el("img", { alt: t("ws_challenge"), src: svgAddress(answer.picture) }),
    el("p", { class: "ws-level" }, grade ? answer.level : t("ws_among", answer), el("span", { "aria-hidden": "true" }, pips)),
    ways && el("p", {}, ways),
    sets > 1 && el("p", {}, t("ws_sets", { count: sets })),
    answer.any_nine && el("p", {}, t("ws_any_nine")),
    el("p", { class: "ws-help" }, answer.code ? t("ws_share", answer) : t("ws_no_code")),
    answer.code && linkTo(answer.code) && linkLine(linkTo(answer.code)),
    el("img", { alt: t("ws_solution"), src: svgAddress(answer.solution) }),
  ];
}
function linkLine(href) {
  async function copy({ target }) {
    await navigator.clipboard.writeText(href);
    target.textContent = t("ws_copied");
  }
  const link = el("a", { href, target: "_blank", class: "ws-help" }, t("ws_link"));
  return el("div", { class: "beside" }, link, navigator.clipboard && button(t("ws_copy"), copy));
}
