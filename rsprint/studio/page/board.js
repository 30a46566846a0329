// A board of triangles to paint on, with its history. A cell is "row,column", as on the lattice.

import { el, t } from "./core.js";

const ROWS = 9;
const COLUMNS = 19;
const HEIGHT = Math.sqrt(3); // of a row, in half sides
const MOST_UNDOS = 200;
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const range = (length) => [...Array(length).keys()];
const within = (value, length) => Math.max(0, Math.min(length - 1, value));

function corners(row, column) {
  const [base, tip] = (row + column) % 2 ? [row + 1, row] : [row, row + 1];
  return `${column},${base * HEIGHT} ${column + 2},${base * HEIGHT} ${column + 1},${tip * HEIGHT}`;
}

/** A shape that starts at the origin, in the middle of the board. Null if it is too large. */
export function onBoard(shape) {
  const spare = [ROWS, COLUMNS].map((room, axis) => room - 1 - Math.max(...shape.map((cell) => cell[axis])));
  if (Math.min(...spare) < 0) return null;
  // Even steps, so that each triangle points the same way as before.
  const [down, right] = spare.map((room) => 2 * Math.floor(room / 4));
  return shape.map(([row, column]) => `${row + down},${column + right}`);
}

export class Board {
  past = [];
  future = [];
  #triangles = new Map();
  #cursor = el("svg:polygon", { class: "ws-cursor", "aria-hidden": "true" });
  #at;
  #stroke;

  constructor(cells, onChange) {
    this.onChange = onChange;
    const rows = range(ROWS).map((row) =>
      el("svg:g", { role: "row" }, range(COLUMNS).map((column) => this.#triangle(row, column))),
    );
    this.element = el(
      "svg:svg",
      {
        class: "ws-board",
        viewBox: `-0.2 -0.2 ${COLUMNS + 1.4} ${ROWS * HEIGHT + 0.4}`,
        role: "grid",
        tabindex: 0,
        "aria-multiselectable": "true",
        "aria-label": t("ws_board"),
        "aria-describedby": "ws-board-help",
        onpointerdown: (event) => this.#press(event),
        onpointermove: (event) => this.#drag(event),
        onlostpointercapture: () => (this.#stroke = null),
        onkeydown: (event) => this.#key(event),
      },
      rows,
      this.#cursor,
    );
    this.#moveTo(ROWS >> 1, COLUMNS >> 1);
    this.cells = new Set(cells.filter((cell) => this.#triangles.has(cell)));
    this.#draw();
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  clear() {
    if (this.cells.size) this.replace([]);
  }

  replace(cells) {
    this.#remember();
    this.#become(cells);
  }

  holds(cells) {
    return cells.every((cell) => this.#triangles.has(cell));
  }

  /** These cells, with what they add to the drawing and what they take from it. */
  pictureOf(cells) {
    const all = [...new Set([...this.cells, ...cells])];
    const places = all.map((cell) => cell.split(",").map(Number));
    const [[top, bottom], [left, right]] = [0, 1].map((axis) =>
      [Math.min, Math.max].map((end) => end(...places.map((place) => place[axis]))),
    );
    const kind = (cell) => (!cells.includes(cell) ? "removed" : this.cells.has(cell) ? "kept" : "added");
    return el(
      "svg:svg",
      { viewBox: `${left} ${top * HEIGHT} ${right - left + 2} ${(bottom - top + 1) * HEIGHT}`, "aria-hidden": "true" },
      all.map((cell, index) => el("svg:polygon", { class: kind(cell), points: corners(...places[index]) })),
    );
  }

  markBare(cells) {
    const bare = new Set(cells.map(String));
    for (const [cell, triangle] of this.#triangles) triangle.ariaInvalid = bare.has(cell);
  }

  #triangle(row, column) {
    const place = { row: row + 1, column: column + 1 };
    const triangle = el("svg:polygon", {
      id: `ws-cell-${row}-${column}`,
      role: "gridcell",
      points: corners(row, column),
      "data-cell": [row, column],
      "aria-label": t((row + column) % 2 ? "ws_cell_up" : "ws_cell_down", place),
    });
    this.#triangles.set(`${row},${column}`, triangle);
    return triangle;
  }

  #cellAt(x, y) {
    return document.elementFromPoint(x, y)?.dataset.cell;
  }

  /** A stroke that starts on a painted triangle rubs out. */
  #press({ button, isPrimary, pointerId, clientX: x, clientY: y }) {
    if (button !== 0 || !isPrimary) return;
    const cell = this.#cellAt(x, y);
    if (!cell) return;
    this.element.setPointerCapture(pointerId);
    this.#remember();
    this.#stroke = { x, y, on: !this.cells.has(cell) };
    this.#moveTo(...cell.split(",").map(Number));
    this.#paint([cell], this.#stroke.on);
  }

  /** A quick hand jumps over triangles, so the way between two events is followed. */
  #drag({ isPrimary, clientX, clientY }) {
    if (!this.#stroke || !isPrimary) return;
    const { x, y, on } = this.#stroke;
    const steps = Math.ceil(Math.hypot(clientX - x, clientY - y) / 4);
    const shares = range(steps).map((step) => (step + 1) / steps);
    const way = shares.map((share) => this.#cellAt(x + (clientX - x) * share, y + (clientY - y) * share));
    this.#stroke = { x: clientX, y: clientY, on };
    this.#paint(way.filter(Boolean), on);
  }

  #key(event) {
    const [step, from] = [STEPS[event.key], String(this.#at)];
    if (step) {
      this.#moveTo(this.#at[0] + step[0], this.#at[1] + step[1]);
      const both = [from, String(this.#at)];
      if (event.shiftKey && !both.every((cell) => this.cells.has(cell))) {
        this.#remember();
        this.#paint(both, true);
      }
    } else if (event.key === " " || event.key === "Enter") {
      this.#remember();
      this.#paint([from], !this.cells.has(from));
    } else return;
    event.preventDefault();
  }

  #moveTo(row, column) {
    this.#at = [within(row, ROWS), within(column, COLUMNS)];
    this.#cursor.setAttribute("points", corners(...this.#at));
    this.element.setAttribute("aria-activedescendant", this.#triangles.get(String(this.#at)).id);
  }

  #paint(cells, on) {
    if (cells.every((cell) => this.cells.has(cell) === on)) return;
    this.#become(on ? [...this.cells, ...cells] : [...this.cells].filter((cell) => !cells.includes(cell)));
  }

  #remember() {
    this.past = [...this.past, this.cells].slice(-MOST_UNDOS);
    this.future = [];
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.cells);
    this.#become(from.pop());
  }

  #become(cells) {
    this.cells = new Set(cells);
    this.#draw();
    this.onChange();
  }

  #draw() {
    for (const [cell, triangle] of this.#triangles) triangle.ariaSelected = this.cells.has(cell);
  }
}
