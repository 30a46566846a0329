// A board of triangles to paint on, with undo and redo. A cell is "row,column", as on the lattice.

import { el, t } from "./core.js";
import { detailAt, drawnDetail, inSides, lineAlong } from "./details.js";

const ROWS = 9;
const COLUMNS = 19;
const HEIGHT = Math.sqrt(3); // of a row, in half sides
const FINE_STEP = 0.125; // of a side, for the keyboard to place details by
const MOST_UNDOS = 200;
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const range = (length) => [...Array(length).keys()];
const within = (value, length) => Math.max(0, Math.min(length - 1, value));

function corners(row, column) {
  const [base, tip] = (row + column) % 2 ? [row + 1, row] : [row, row + 1];
  return `${column},${base * HEIGHT} ${column + 2},${base * HEIGHT} ${column + 1},${tip * HEIGHT}`;
}

/** Return a figure moved from the origin to the middle of the board, or null if it is too large. */
export function onBoard({ cells, details }) {
  const spare = [ROWS, COLUMNS].map((room, axis) => room - 1 - Math.max(...cells.map((cell) => cell[axis])));
  if (Math.min(...spare) < 0) return null;
  // Even steps, so that each triangle points the same way as before.
  const [down, right] = spare.map((room) => 2 * Math.floor(room / 4));
  const moved = ([x, y]) => [x + right / 2, y + (down * HEIGHT) / 2];
  return {
    cells: cells.map(([row, column]) => `${row + down},${column + right}`),
    details: details.map((detail) => ({ ...detail, points: detail.points.map(moved) })),
  };
}

export class Board {
  past = [];
  future = [];
  #triangles = new Map();
  #cursor = el("svg:polygon", { class: "ws-cursor", "aria-hidden": "true" });
  #layer = el("svg:g", { class: "ws-details", "aria-hidden": "true" });
  #sketch = el("svg:g", { class: "ws-details", "aria-hidden": "true" });
  #pointer = el("svg:circle", { class: "ws-pointer", r: 0.2, "aria-hidden": "true" });
  #tool = "triangles";
  #at;
  #point; // where the keyboard would place a detail
  #way; // of a line that is being drawn
  #stroke;

  constructor({ cells, details = [] }, onChange) {
    this.details = details;
    this.onChange = onChange;
    const rows = range(ROWS).map((row) =>
      el("svg:g", { role: "row" }, range(COLUMNS).map((column) => this.#triangle(row, column))),
    );
    this.element = el(
      "svg:svg",
      {
        class: "ws-board",
        "data-tool": this.#tool,
        viewBox: `-0.2 -0.2 ${COLUMNS + 1.4} ${ROWS * HEIGHT + 0.4}`,
        role: "grid",
        tabindex: 0,
        "aria-multiselectable": "true",
        "aria-label": t("ws_board"),
        "aria-describedby": "ws-board-help",
        onpointerdown: (event) => this.#press(event),
        onpointermove: (event) => this.#drag(event),
        onpointerup: (event) => this.#way && this.#endLine(this.#pointOf(event)),
        onlostpointercapture: () => {
          this.#stroke = null;
          this.#sketchLine(null);
        },
        onkeydown: (event) => this.#key(event),
      },
      rows,
      this.#layer,
      this.#sketch,
      this.#cursor,
      this.#pointer,
    );
    this.#moveTo(ROWS >> 1, COLUMNS >> 1);
    this.cells = new Set(cells.filter((cell) => this.#triangles.has(cell)));
    this.#draw();
  }

  /** Switch to the drawing tool "triangles", "eye" or "line". */
  useTool(tool) {
    this.#tool = this.element.dataset.tool = tool;
    this.#sketchLine(null);
    const [row, column] = this.#at;
    this.#pointAt(inSides({ x: column + 1, y: (row + 0.5) * HEIGHT }));
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  clear() {
    if (this.cells.size || this.details.length) this.replace([], []);
  }

  replace(cells, details = this.details) {
    this.#remember();
    this.#become(cells, details);
  }

  holds(cells) {
    return cells.every((cell) => this.#triangles.has(cell));
  }

  /**
   * Return a small SVG of the given cells, which marks what they add to the drawing and remove from
   * it.
   */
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

  markDetails(faults) {
    for (const [index, drawn] of [...this.#layer.children].entries()) drawn.classList.toggle("faulty", Boolean(faults[index]));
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

  #pointOf({ clientX, clientY }) {
    return inSides(new DOMPoint(clientX, clientY).matrixTransform(this.element.getScreenCTM().inverse()));
  }

  #pointAt(point) {
    this.#point = point;
    this.#pointer.setAttribute("transform", `translate(${point.map((value) => 2 * value)})`);
  }

  #startDetail(point) {
    if (this.#tool === "line") return this.#sketchLine([point]);
    if (!this.#removeDetail(point)) this.replace(this.cells, [...this.details, { form: "eye", points: [point] }]);
  }

  #removeDetail(point) {
    const detail = detailAt(this.details, point);
    if (detail) this.replace(this.cells, this.details.filter((each) => each !== detail));
    return detail;
  }

  #sketchLine(way) {
    this.#way = way;
    const line = way && lineAlong(way);
    this.#sketch.replaceChildren(...(line ? [drawnDetail(line)] : []));
  }

  /** Finish the line that is being drawn. A mere tap removes the detail under it instead. */
  #endLine(point) {
    const line = lineAlong([...this.#way, point]);
    this.#sketchLine(null);
    if (line) this.replace(this.cells, [...this.details, line]);
    else this.#removeDetail(point);
  }

  /** Start a stroke where the pointer is pressed. One that starts on a painted triangle erases. */
  #press(event) {
    const { button, isPrimary, pointerId, clientX: x, clientY: y } = event;
    if (button !== 0 || !isPrimary) return;
    const cell = this.#cellAt(x, y);
    if (!cell) return;
    this.element.setPointerCapture(pointerId);
    if (this.#tool !== "triangles") return this.#startDetail(this.#pointOf(event));
    this.#remember();
    this.#stroke = { x, y, on: !this.cells.has(cell) };
    this.#moveTo(...cell.split(",").map(Number));
    this.#paint([cell], this.#stroke.on);
  }

  /**
   * Continue a stroke, and paint every triangle between the pointer's last position and this one.
   */
  #drag({ isPrimary, buttons, clientX, clientY }) {
    if (this.#way && buttons) this.#sketchLine([...this.#way, this.#pointOf({ clientX, clientY })]);
    if (!this.#stroke || !isPrimary) return;
    const { x, y, on } = this.#stroke;
    const steps = Math.ceil(Math.hypot(clientX - x, clientY - y) / 4);
    const shares = range(steps).map((step) => (step + 1) / steps);
    const way = shares.map((share) => this.#cellAt(x + (clientX - x) * share, y + (clientY - y) * share));
    this.#stroke = { x: clientX, y: clientY, on };
    this.#paint(way.filter(Boolean), on);
  }

  #keyForDetail(event) {
    const step = STEPS[event.key];
    if (step) {
      const [x, y] = this.#point;
      const [row, column] = [within(y + step[0] * FINE_STEP, 1 + (ROWS * HEIGHT) / 2), within(x + step[1] * FINE_STEP, COLUMNS / 2 + 1)];
      this.#pointAt([column, row]);
      this.#moveTo(Math.floor((2 * row) / HEIGHT), Math.round(2 * column - 1));
      if (this.#way) this.#sketchLine([this.#way[0], this.#point]);
    } else if (event.key === " " || event.key === "Enter") {
      if (this.#way) this.#endLine(this.#point);
      else this.#startDetail(this.#point);
    } else return;
    event.preventDefault();
  }

  #key(event) {
    if (this.#tool !== "triangles") return this.#keyForDetail(event);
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
    this.past = [...this.past, [this.cells, this.details]].slice(-MOST_UNDOS);
    this.future = [];
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push([this.cells, this.details]);
    this.#become(...from.pop());
  }

  #become(cells, details = this.details) {
    this.details = details;
    this.cells = new Set(cells);
    this.#draw();
    this.onChange();
  }

  #draw() {
    this.#layer.replaceChildren(...this.details.map(drawnDetail));
    for (const [cell, triangle] of this.#triangles) triangle.ariaSelected = this.cells.has(cell);
  }
}
