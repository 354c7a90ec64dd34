// Comforts for reading: copy buttons, the outline's marker, and a version switcher that follows the symbol.
(() => {
  "use strict";

  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

  /** @returns {string} The id that the address points at. */
  function addressedId() {
    try {
      return decodeURIComponent(location.hash.slice(1));
    } catch {
      return "";
    }
  }

  /** @param {HTMLElement} code */
  async function copy(code) {
    try {
      await navigator.clipboard.writeText(code.textContent ?? "");
    } catch {
      // Plain http on another host has no clipboard API.
      getSelection()?.selectAllChildren(code);
      document.execCommand("copy");
    }
  }

  function addCopyButtons() {
    for (const code of all("main .signature > pre, main .code > pre:last-of-type")) {
      const button = Object.assign(document.createElement("button"), { className: "icon copy", title: "Copy" });
      button.setAttribute("aria-label", "Copy");
      button.addEventListener("click", async () => {
        await copy(code);
        button.classList.add("done");
        setTimeout(() => button.classList.remove("done"), 1500);
      });
      code.after(button);
    }
  }

  /** The build can only estimate the width that a table needs: the fonts are the reader's. */
  function stackTablesThatOverflow() {
    const observer = new ResizeObserver((changes) => {
      const overflowing = changes.map(({ target }) => target).filter((box) => box.scrollWidth > box.clientWidth + 1);
      // A change of size from in here would be reported as a loop.
      requestAnimationFrame(() => {
        const needs = overflowing.map((box) => Math.max(box.scrollWidth, parseFloat(getComputedStyle(box).fontSize)));
        overflowing.forEach((box, at) => /** @type {HTMLElement} */ (box).style.setProperty("--needs", `${needs[at]}px`));
      });
    });
    all(".table[data-needs]").forEach((box) => observer.observe(box));
  }

  /** Lets the keyboard reach whatever scrolls, and only that. */
  function makeScrollersFocusable() {
    const observer = new ResizeObserver((changes) => {
      for (const { target } of changes) {
        if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
        else target.removeAttribute("tabindex");
      }
    });
    all(".table, .code > pre, .formula, .drawing, main :has(> math)").forEach((scroller) => observer.observe(scroller));
  }

  function followScrollInOutline() {
    const links = all(".outline a");
    const headings = links.map((link) => document.getElementById(decodeURIComponent(link.getAttribute("href") ?? "").slice(1)));
    const mark = () => {
      const passed = headings.findLastIndex((heading) => heading && heading.getBoundingClientRect().top < innerHeight / 4);
      links.forEach((link, at) => (link.ariaCurrent = at === passed ? "location" : null));
    };
    addEventListener("scroll", mark, { passive: true });
  }

  /** Whether the address points at a signature or a definition. */
  const isAtSymbol = () => document.getElementById(addressedId())?.matches(".signature, .members tr, span") ?? false;

  /** @typedef {string | {note: string}} Moved A symbol's address in another version, or what is known of its absence. */

  function followSymbolInVersions() {
    const root = document.documentElement.dataset.root ?? "";
    for (const link of all(".versions a[data-moved]")) {
      const [page, note] = [link.getAttribute("href") ?? "", link.querySelector("span")];
      const pageNote = note?.textContent ?? "";
      const moved = new Map(Object.entries(/** @type {Record<string, Moved>} */ (JSON.parse(link.dataset.moved ?? "{}"))));
      const update = () => {
        const there = moved.get(addressedId());
        // Any other id is a section's, which is of no use where the page has become a part of another.
        const keepsId = there === undefined && !("missing" in link.dataset) && (!page.includes("#") || isAtSymbol());
        const own = keepsId && location.hash ? page.split("#")[0] + location.hash : page;
        link.setAttribute("href", typeof there === "string" ? root + there : own);
        if (!note) return;
        if (typeof there === "object") note.textContent = `${addressedId()}: ${there.note}`;
        else note.textContent = there ? "" : pageNote;
      };
      update();
      addEventListener("hashchange", update);
    }
    for (const menu of all(".versions")) {
      addEventListener("click", (event) => menu.contains(/** @type {Node} */ (event.target)) || menu.removeAttribute("open"));
      addEventListener("keydown", (event) => event.key === "Escape" && menu.removeAttribute("open"));
    }
  }

  /** Few pages have tabs, so the others are spared their script. */
  function loadTabs() {
    if (!document.querySelector(".tabs")) return;
    const src = `${document.documentElement.dataset.root ?? ""}static/tabs.js`;
    document.head.append(Object.assign(document.createElement("script"), { src }));
  }

  /** Paper can't be unfolded. */
  function unfoldForPrint() {
    addEventListener("beforeprint", () => {
      const folded = all("main details:not([open])");
      folded.forEach((details) => details.setAttribute("open", ""));
      addEventListener("afterprint", () => folded.forEach((details) => details.removeAttribute("open")), { once: true });
    });
  }

  loadTabs();
  addCopyButtons();
  stackTablesThatOverflow();
  makeScrollersFocusable();
  followScrollInOutline();
  followSymbolInVersions();
  unfoldForPrint();
})();
