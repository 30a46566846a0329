// The figure editor: a board, what the solver says of it, and the way into the book.

import { button, fill, labelled, newestOnly, openDialog, remarks, svgAddress } from "./elements.js";
import { Board } from "./board.js";
import { api, el, language, send, t } from "./core.js";

export function openEditor() {
  const kept = JSON.parse(localStorage.getItem("drawing")) ?? { cells: [], name: "" };
  const board = new Board(kept.cells, changed);
  const undo = button(`↶ ${t("ws_undo")}`, () => board.undo());
  const redo = button(`↷ ${t("ws_redo")}`, () => board.redo());
  const clear = button(t("ws_clear"), () => board.clear());
  const verdict = el("div", { class: "ws-verdict", role: "status" });
  const name = el("input", { type: "text", required: true, value: kept.name, oninput: keep });
  const add = el("button", { class: "primary" }, t("ws_add_figure"));
  const refusal = el("div", { class: "ws-refusal", role: "alert" });
  const cells = () => [...board.cells].map((cell) => cell.split(",").map(Number));

  const judge = newestOnly(
    () => (board.cells.size ? api("POST", "drawing/verdict", { cells: cells() }) : {}),
    (answer) => {
      verdict.ariaBusy = false;
      add.disabled = !answer.solution;
      board.markBare(answer.bare ?? []);
      fill(verdict, report(answer, board.cells.size));
    },
  );

  function keep() {
    localStorage.setItem("drawing", JSON.stringify({ cells: [...board.cells], name: name.value }));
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
    const { faults } = await send("POST", "drawing", { cells: cells(), name: name.value });
    add.disabled = false;
    if (faults) return fill(refusal, remarks(faults));
    localStorage.removeItem("drawing");
    dialog.close();
  }

  const help = el("p", { id: "ws-board-help", class: "ws-help" }, t("ws_board_help"));
  const easel = el("div", {}, el("div", { class: "ws-actions" }, undo, redo, clear), board.element);
  const dialog = openDialog(
    t("ws_draw"),
    [el("div", { class: "ws-editor" }, easel, verdict), help],
    el("form", { class: "ws-actions", onsubmit: submit }, refusal, labelled(t("ws_figure_name"), name), add),
  );
  dialog.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (event.target === name || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) board.redo();
    else board.undo();
  });
  board.element.focus();
  changed();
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
    el("p", { class: "ws-level" }, answer.level, el("span", { "aria-hidden": "true" }, pips)),
    ways && el("p", {}, ways),
    sets > 1 && el("p", {}, t("ws_sets", { count: sets })),
    answer.any_nine && el("p", {}, t("ws_any_nine")),
    el("img", { alt: t("ws_solution"), src: svgAddress(answer.solution) }),
  ];
}
