// Shows one document's pages in the preview. Only the visible pages exist as elements.

import { el, showPicture, t } from "./core.js";
import { adviceFor, downloadPdf } from "./downloads.js";
import { documentName } from "./names.js";

const GAP = 16; // pixels

export class Pages {
  #pages = new Map(); // by index
  #title = el("h3", {});
  #advice = el("p", { class: "hint" });
  #download = el("button", { onclick: () => downloadPdf(this.document) });
  #area = el("div", { class: "pages" });
  node = el(
    "article",
    {},
    el("header", {}, el("div", {}, this.#title, this.#advice), this.#download),
    this.#area,
  );

  take(document, build) {
    const count = document.pages.length;
    Object.assign(this, { document, build, count });
    this.title = documentName(document);
    this.node.dataset.name = document.name;
    this.#title.textContent = this.title;
    this.#advice.textContent = `${t(count === 1 ? "pages.one" : "pages", { count })} · ${adviceFor(document)}`;
    this.#download.textContent = t("download.pdf");
    this.#download.setAttribute("aria-label", t("download.one", { file: `${document.name}.pdf` }));
  }

  /**
   * Size the pages so that `across` of them fill the width `room`. Less than 1 zooms in beyond it.
   */
  layOut(room, across) {
    const largest = (side) => Math.max(...this.document.pages.map((page) => page[side]));
    this.columns = Math.ceil(across);
    this.columnWidth = (room + GAP) / across;
    this.scale = (this.columnWidth - GAP) / largest(0);
    this.rowHeight = Math.ceil(largest(1) * this.scale) + GAP;
    this.#area.style.width = `${this.columns * this.columnWidth - GAP}px`;
    this.#area.style.height = `${Math.ceil(this.count / this.columns) * this.rowHeight}px`;
  }

  /** Return the index of the first page in the row at this scroll position. */
  pageAt(y) {
    const lastRow = Math.ceil(this.count / this.columns) - 1;
    const row = Math.floor((y - this.#area.offsetTop) / this.rowHeight);
    return Math.min(Math.max(row, 0), lastRow) * this.columns;
  }

  topOf(index) {
    const row = Math.floor(index / this.columns);
    return row ? this.#area.offsetTop + row * this.rowHeight : this.node.offsetTop;
  }

  isBetween(top, bottom) {
    return this.node.offsetTop < bottom && this.node.offsetTop + this.node.offsetHeight > top;
  }

  /**
   * Draw the pages between two scroll positions, remove the others, and resolve when they are
   * drawn.
   */
  draw(top, bottom) {
    const first = this.pageAt(top);
    const last = Math.min(this.pageAt(bottom) + this.columns, this.count);
    const end = this.isBetween(top, bottom) ? last : first;
    for (const [index, page] of this.#pages) {
      if (index >= first && index < end) continue;
      for (const name of ["src", "data-path"]) page.loading?.removeAttribute(name);
      page.node.remove();
      this.#pages.delete(index);
    }
    return Promise.all(Array.from({ length: end - first }, (_, n) => this.#drawPage(first + n)));
  }

  #drawPage(index) {
    if (!this.#pages.has(index)) {
      const node = el("div", { class: "page" });
      this.#area.insertBefore(node, this.#pages.get(index + 1)?.node ?? null);
      this.#pages.set(index, { node });
    }
    const page = this.#pages.get(index);
    const [width, height] = this.document.pages[index];
    Object.assign(page.node.style, {
      left: `${(index % this.columns) * this.columnWidth}px`,
      top: `${Math.floor(index / this.columns) * this.rowHeight}px`,
      width: `${width * this.scale}px`,
      height: `${height * this.scale}px`,
    });
    const path = `builds/${this.build}/pages/${encodeURIComponent(this.document.name)}/${index}.svg`;
    if (page.loading?.dataset.path !== path) {
      const image = el("img", { alt: t("page.alt", { title: this.title, number: index + 1 }) });
      page.loading?.removeAttribute("data-path"); // it is no longer waited for
      page.loading = image;
      // The old picture stays until the new one is ready, so that nothing flickers.
      const swap = () => page.loading === image && page.node.replaceChildren(image);
      page.drawn = showPicture(image, path).then(() => image.decode()).then(swap, () => {});
    }
    return page.drawn;
  }
}
