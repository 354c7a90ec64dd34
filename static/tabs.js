// Makes tabs of the panels in each `.tabs`, and opens whatever hides the place that a link leads to.
(() => {
  "use strict";

  /** @type {Map<Element, () => void>} What selects each panel. */
  const selectors = new Map();

  /**
   * A tab with the text of a panel's title. A button can hold no link, and takes over the title's own id.
   * @param {HTMLElement} panel
   * @param {string} spareId
   */
  function buttonFor(panel, spareId) {
    const button = document.createElement("button");
    const title = /** @type {HTMLElement} */ (panel.firstElementChild);
    const anchor = title.querySelector(":scope > span[id]:empty");
    anchor?.remove();
    button.append(...title.cloneNode(true).childNodes);
    for (const control of button.querySelectorAll("a, button")) control.replaceWith(...control.childNodes);
    for (const copy of button.querySelectorAll("[id]")) copy.removeAttribute("id");
    button.id = anchor?.id ?? spareId;
    panel.id = `${button.id}:panel`;
    button.setAttribute("role", "tab");
    button.setAttribute("aria-controls", panel.id);
    panel.setAttribute("role", "tabpanel");
    panel.setAttribute("aria-labelledby", button.id);
    return button;
  }

  /**
   * @param {Element} set
   * @param {number} number Its place among the page's sets.
   */
  function makeTabs(set, number) {
    const panels = /** @type {HTMLElement[]} */ ([...set.children]);
    const buttons = panels.map((panel, at) => buttonFor(panel, `tabs:${number}:${at}`));
    /** @param {number} chosen */
    const select = (chosen) => {
      panels.forEach((panel, at) => {
        buttons[at].setAttribute("aria-selected", String(at === chosen));
        buttons[at].tabIndex = at === chosen ? 0 : -1;
        if (at === chosen) panel.removeAttribute("hidden");
        else panel.setAttribute("hidden", "until-found");
        if (at === chosen) panel.tabIndex = 0;
        else panel.removeAttribute("tabindex");
      });
    };
    buttons.forEach((button, at) => {
      selectors.set(panels[at], () => select(at)).set(button, () => select(at));
      panels[at].addEventListener("beforematch", () => select(at));
      button.addEventListener("click", () => select(at));
      button.addEventListener("keydown", (event) => {
        const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
        if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        const next = (to + buttons.length) % buttons.length;
        select(next);
        buttons[next].focus();
      });
    });
    const list = Object.assign(document.createElement("div"), { className: "tab-list" });
    list.setAttribute("role", "tablist");
    list.append(...buttons);
    set.prepend(list);
    select(Math.max(0, panels.findLastIndex((panel) => "selected" in panel.dataset)));
  }

  /**
   * Opens the tabs and folds around an id.
   * @param {string} hash
   * @returns {Element | null} What has the id.
   */
  function reveal(hash) {
    let target;
    try {
      target = document.getElementById(decodeURIComponent(hash.slice(1)));
    } catch {
      return null;
    }
    for (let around = target; around; around = around.parentElement) {
      selectors.get(around)?.();
      if (around !== target && around instanceof HTMLDetailsElement) around.open = true;
    }
    return target;
  }

  const sets = document.querySelectorAll("main .tabs:has(> .tab > .tab-title)");
  if (!sets.length) return;
  sets.forEach(makeTabs);

  // The panels that closed have moved whatever is below them. After a reload or a step back, the browser knows better.
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const target = reveal(location.hash);
  if (navigation?.type !== "reload" && navigation?.type !== "back_forward") target?.scrollIntoView();
  addEventListener("hashchange", () => {
    const isHidden = !document.querySelector(":target")?.checkVisibility();
    const target = reveal(location.hash);
    if (isHidden) target?.scrollIntoView();
  });
  // A link to the address that is already shown changes no hash.
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (link && link.pathname === location.pathname) reveal(link.hash);
  });
})();
