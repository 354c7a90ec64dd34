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

  /** Lets the keyboard reach whatever scrolls, and only that. */
  function makeScrollersFocusable() {
    const observer = new ResizeObserver((changes) => {
      for (const { target } of changes) {
        if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
        else target.removeAttribute("tabindex");
      }
    });
    all(".table, .code > pre, .formula, main :has(> math)").forEach((scroller) => observer.observe(scroller));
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

  function followSymbolInVersions() {
    const root = document.documentElement.dataset.root ?? "";
    for (const link of all(".versions a[data-moved]")) {
      const [page, note] = [link.getAttribute("href") ?? "", link.querySelector("span")];
      const pageNote = note?.textContent ?? "";
      const moved = new Map(Object.entries(/** @type {Record<string, string | null>} */ (JSON.parse(link.dataset.moved ?? "{}"))));
      const update = () => {
        const there = moved.get(addressedId());
        const hash = there === undefined && !("missing" in link.dataset) ? location.hash : "";
        link.setAttribute("href", there ? root + there : page + hash);
        if (note) note.textContent = there === null ? `has no ${addressedId()}` : there ? "" : pageNote;
      };
      update();
      addEventListener("hashchange", update);
    }
    for (const menu of all(".versions")) {
      addEventListener("click", (event) => menu.contains(/** @type {Node} */ (event.target)) || menu.removeAttribute("open"));
      addEventListener("keydown", (event) => event.key === "Escape" && menu.removeAttribute("open"));
    }
  }

  /** Paper can't be unfolded. */
  function unfoldForPrint() {
    addEventListener("beforeprint", () => {
      const folded = all("main details:not([open])");
      folded.forEach((details) => details.setAttribute("open", ""));
      addEventListener("afterprint", () => folded.forEach((details) => details.removeAttribute("open")), { once: true });
    });
  }

  addCopyButtons();
  makeScrollersFocusable();
  followScrollInOutline();
  followSymbolInVersions();
  unfoldForPrint();
})();
