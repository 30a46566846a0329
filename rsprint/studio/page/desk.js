// The documents laid out one below the other, to scroll, leaf through and zoom.

import { el, t } from "./core.js";
import { Sheaf } from "./sheaf.js";

const PAGES_ACROSS = [6, 4, 3, 2, 1, 2 / 3, 1 / 2, 1 / 3];
const WIDE = 640; // pixels from which two pages lie side by side at first
const AHEAD = 200; // pixels beyond the view in which pages are drawn too

let sheaves = [];
let zoom = null;

const content = el("div", { class: "content" });
export const desk = el(
  "div",
  { class: "desk", tabindex: 0, role: "group", "aria-label": t("pages.all"), onscroll: draw },
  content,
);

const tool = (name, sign, onclick) =>
  el("button", { class: "icon", "aria-label": t(name), title: t(name), onclick }, sign);
const jump = el("select", {
  "aria-label": t("document"),
  onchange: () => turnTo(sheaves[jump.selectedIndex], 0),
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

const readingLine = () => desk.scrollTop + 2;
const here = () => sheaves.findLast(({ node }) => node.offsetTop <= readingLine()) ?? sheaves[0];
const zoomStep = () => zoom ?? PAGES_ACROSS.indexOf(desk.clientWidth < WIDE ? 1 : 2);

function turnTo(sheaf, index) {
  if (sheaf) desk.scrollTop = sheaf.topOf(Math.min(Math.max(index, 0), sheaf.count - 1));
  draw();
}

function leaf(direction) {
  const sheaf = here();
  if (!sheaf) return;
  const index = sheaf.pageAt(readingLine()) + direction * sheaf.columns;
  const neighbour = sheaves[sheaves.indexOf(sheaf) + direction];
  if ((index >= 0 && index < sheaf.count) || !neighbour) turnTo(sheaf, index);
  else turnTo(neighbour, direction > 0 ? 0 : Infinity);
}

function zoomBy(steps) {
  zoom = Math.min(Math.max(zoomStep() + steps, 0), PAGES_ACROSS.length - 1);
  rearrange();
}

/** Makes a change, and keeps the same page in view. */
function rearrange(change) {
  const sheaf = here();
  const index = sheaf?.pageAt(readingLine());
  const into = sheaf && (desk.scrollTop - sheaf.topOf(index)) / sheaf.rowHeight;
  change?.();
  for (const each of sheaves) each.layOut(content.clientWidth, PAGES_ACROSS[zoomStep()]);
  // So that the last page, too, can be turned to the top.
  const spare = desk.clientHeight - (sheaves.at(-1)?.rowHeight ?? Infinity);
  content.style.paddingBottom = `${Math.max(spare, 0)}px`;
  if (sheaves.includes(sheaf)) {
    desk.scrollTop = sheaf.topOf(Math.min(index, sheaf.count - 1)) + into * sheaf.rowHeight;
  }
  return draw();
}

function draw() {
  const sheaf = here();
  if (sheaf) {
    jump.selectedIndex = sheaves.indexOf(sheaf);
    number.value = sheaf.pageAt(readingLine()) + 1;
    total.textContent = `/ ${sheaf.count}`;
  }
  const [top, bottom] = [desk.scrollTop - AHEAD, desk.scrollTop + desk.clientHeight + AHEAD];
  return Promise.all(sheaves.map((each) => each.draw(top, bottom)));
}

export const partInView = () => here()?.document.part;

/** Takes these parts' documents from the answer. Resolves when the pages in view are drawn. */
export function showParts(parts, { documents, job }, order) {
  return rearrange(() => {
    const fresh = documents
      .filter(({ part }) => parts.includes(part))
      .map((document) => {
        const sheaf = sheaves.find((old) => old.document.name === document.name) ?? new Sheaf();
        sheaf.take(document, job);
        return sheaf;
      });
    const rank = ({ document }) => order.indexOf(document.part);
    const kept = sheaves.filter((old) => rank(old) >= 0 && !parts.includes(old.document.part));
    setSheaves([...kept, ...fresh].sort((a, b) => rank(a) - rank(b)));
  });
}

function setSheaves(next) {
  // Elements that stay are not moved, since that would take the focus from them.
  for (const old of sheaves) if (!next.includes(old)) old.node.remove();
  next.forEach(({ node }, index) => {
    if (content.children[index] !== node)
      content.insertBefore(node, content.children[index] ?? null);
  });
  sheaves = next;
  jump.replaceChildren(...sheaves.map(({ title }) => el("option", {}, title)));
  tools.inert = sheaves.length === 0;
}

export function clearDesk() {
  rearrange(() => setSheaves([]));
}

new ResizeObserver(() => rearrange()).observe(desk);
