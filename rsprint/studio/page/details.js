// Draws and finds a figure's eyes and lines. Points are in tile sides, from the board's corner.

import { el } from "./core.js";

const SIDE = 2; // in the board's units
const USUAL_SIZE = { eye: 0.3, spot: 0.14 };
const USUAL_WIDTH = 0.04;
const REACH = 0.12; // within which a tap means a detail
const LEAST_BEND = 0.08; // a stroke that strays less is a straight line

const distance = ([x, y], [u, v]) => Math.hypot(x - u, y - v);
const sizeOf = ({ form, size }) => size || (USUAL_SIZE[form] ?? USUAL_WIDTH);

export const inSides = ({ x, y }) => [x, y].map((value) => Number((value / SIDE).toFixed(2)));

function distanceToSegment(point, start, end) {
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  return distance(point, [start[0] + share * dx, start[1] + share * dy]);
}

export function detailAt(details, point) {
  return details.findLast((detail) => {
    const { form, points } = detail;
    const before = (index) => (form in USUAL_SIZE ? points[index] : (points[index - 1] ?? points[0]));
    const reach = Math.max(REACH, sizeOf(detail) / 2);
    return points.some((end, index) => distanceToSegment(point, before(index), end) < reach);
  });
}

/** Return the straight line or curve that fits a pointer's stroke, or null if it was only a tap. */
export function lineAlong(way) {
  const [start, end] = [way[0], way.at(-1)];
  if (distance(start, end) < REACH) return null;
  const stray = (point) => distanceToSegment(point, start, end);
  const farthest = way.reduce((best, point) => (stray(point) > stray(best) ? point : best));
  if (stray(farthest) < LEAST_BEND) return { form: "line", points: [start, end] };
  return { form: "curve", points: [start, farthest, end] };
}

/** Return the SVG path of a detail. Smooth forms use a Catmull-Rom spline, as they do on paper. */
function pathThrough({ form, points }) {
  const isClosed = ["patch", "blob"].includes(form);
  const pull = ["curve", "blob"].includes(form) ? 1 / 6 : 0;
  const last = points.length - 1;
  const at = (index) => (isClosed ? points.at(index % points.length) : points[Math.max(0, Math.min(last, index))]);
  const handle = (index, way) => at(index).map((value, axis) => value + way * pull * (at(index + 1)[axis] - at(index - 1)[axis]));
  const starts = isClosed ? points : points.slice(1);
  return `M${at(0)}${starts.map((_, index) => `C${handle(index, 1)} ${handle(index + 1, -1)} ${at(index + 1)}`).join("")}`;
}

export function drawnDetail(detail) {
  const { form, points, light } = detail;
  const disc = ([cx, cy], share, kind) => el("svg:circle", { cx, cy, r: (share * sizeOf(detail)) / 2, class: kind });
  const shapes = {
    eye: () => points.flatMap((point) => [disc(point, 1, "light"), disc(point, 0.58)]),
    spot: () => points.map((point) => disc(point, 1, light && "light")),
  }[form]?.() ?? [el("svg:path", { d: pathThrough(detail), "stroke-width": sizeOf(detail), class: light ? `${form} light` : form })];
  return el("svg:g", { transform: `scale(${SIDE})` }, shapes);
}
