// Shows the preview's documents one below the other, with scrolling, paging and zoom.

import { el, t } from "./core.js";
import { Pages } from "./pages.js";

const PAGES_ACROSS = [6, 4, 3, 2, 1, 2 / 3, 1 / 2, 1 / 3];
const WIDE = 640; // pixels from which two pages lie side by side at first
const AHEAD = 200; // pixels beyond the view in which pages are drawn too

let shown = [];
let zoom = null;

const content = el("div", { class: "content" });
export const viewer = el(
  "div",
  { class: "viewer", tabindex: 0, role: "group", "aria-label": t("pages.all"), onscroll: draw },
  content,
);

const tool = (name, sign, onclick) =>
  el("button", { class: "icon", "aria-label": t(name), title: t(name), onclick }, sign);
const jump = el("select", {
  "aria-label": t("document"),
  onchange: () => turnTo(shown[jump.selectedIndex], 0),
});
const number = el("input", {
  inputmode: "numeric",
  "aria-label": t("page"),
  onchange: () => turnTo(here(), (parseInt(number.value, 10) || 1) - 1),
});
const total = el("span", { class: "hint" });
export const tools = el(
  "div",
  { class: "tools", inert: true },
  jump,
  tool("page.previous", "‹", () => leaf(-1)),
  number,
  total,
  tool("page.next", "›", () => leaf(1)),
  tool("zoom.out", "−", () => zoomBy(-1)),
  tool("zoom.in", "+", () => zoomBy(1)),
);

const readingLine = () => viewer.scrollTop + 2;
const here = () => shown.findLast(({ node }) => node.offsetTop <= readingLine()) ?? shown[0];
const zoomStep = () => zoom ?? PAGES_ACROSS.indexOf(viewer.clientWidth < WIDE ? 1 : 2);

function turnTo(pages, index) {
  if (pages) viewer.scrollTop = pages.topOf(Math.min(Math.max(index, 0), pages.count - 1));
  draw();
}

function leaf(direction) {
  const pages = here();
  if (!pages) return;
  const index = pages.pageAt(readingLine()) + direction * pages.columns;
  const neighbour = shown[shown.indexOf(pages) + direction];
  if ((index >= 0 && index < pages.count) || !neighbour) turnTo(pages, index);
  else turnTo(neighbour, direction > 0 ? 0 : Infinity);
}

function zoomBy(steps) {
  zoom = Math.min(Math.max(zoomStep() + steps, 0), PAGES_ACROSS.length - 1);
  rearrange();
}

/** Apply a change, lay the pages out again, and keep the same page in view. */
function rearrange(change) {
  const pages = here();
  const index = pages?.pageAt(readingLine());
  const into = pages && (viewer.scrollTop - pages.topOf(index)) / pages.rowHeight;
  change?.();
  for (const each of shown) each.layOut(content.clientWidth, PAGES_ACROSS[zoomStep()]);
  // So that the last page, too, can be turned to the top.
  const spare = viewer.clientHeight - (shown.at(-1)?.rowHeight ?? Infinity);
  content.style.paddingBottom = `${Math.max(spare, 0)}px`;
  if (shown.includes(pages)) {
    viewer.scrollTop = pages.topOf(Math.min(index, pages.count - 1)) + into * pages.rowHeight;
  }
  return draw();
}

function draw() {
  const pages = here();
  if (pages) {
    jump.selectedIndex = shown.indexOf(pages);
    number.value = pages.pageAt(readingLine()) + 1;
    total.textContent = `/ ${pages.count}`;
  }
  const [top, bottom] = [viewer.scrollTop - AHEAD, viewer.scrollTop + viewer.clientHeight + AHEAD];
  return Promise.all(shown.map((each) => each.draw(top, bottom)));
}

export const hasPages = () => shown.length > 0;

/** Show a build's documents, with the guide last. Resolves when the visible pages are drawn. */
export function showDocuments({ documents, build }) {
  const isGuide = ({ name }) => name === "start-here";
  const take = (document) => {
    const pages = shown.find((old) => old.document.name === document.name) ?? new Pages();
    pages.take(document, build);
    return pages;
  };
  return rearrange(() => setDocuments(documents.toSorted((a, b) => isGuide(a) - isGuide(b)).map(take)));
}

function setDocuments(next) {
  // Elements that stay are not moved, since that would take the focus from them.
  for (const old of shown) if (!next.includes(old)) old.node.remove();
  next.forEach(({ node }, index) => {
    if (content.children[index] !== node)
      content.insertBefore(node, content.children[index] ?? null);
  });
  shown = next;
  jump.replaceChildren(...shown.map(({ title }) => el("option", {}, title)));
  tools.inert = shown.length === 0;
}

export function clearViewer() {
  rearrange(() => setDocuments([]));
}

new ResizeObserver(() => rearrange()).observe(viewer);
