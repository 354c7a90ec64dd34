// Replaces the short sidebar that is written into each page with the source's whole navigation, and filters it.
(() => {
  "use strict";

  /**
   * As the navigation script has it: a label alone is the page `label.html`.
   * @typedef {string | [label: string, address: string | null, children?: Packed[]]} Packed
   * @typedef {{label: string, address: string | null, children: Packed[]}} Node
   */

  /** More matches than this take longer to draw than to narrow down. */
  const MOST_MATCHES = 300;

  const sidebar = /** @type {HTMLElement | null} */ (document.querySelector(".sidebar"));
  const tree = sidebar?.querySelector(".tree");
  const navigation = /** @type {Packed[] | undefined} */ (Reflect.get(window, "refsiteNavigation"));
  if (!sidebar || !tree || !navigation) return;
  const index = new URL(sidebar.dataset.index ?? "", location.href);
  const trail = (sidebar.dataset.trail ?? "").split(".").filter(Boolean).map(Number);

  /** @type {(packed: Packed) => Node} */
  const unpack = (packed) =>
    typeof packed === "string"
      ? { label: packed, address: `${packed}.html`, children: [] }
      : { label: packed[0], address: packed[1], children: packed[2] ?? [] };

  /**
   * @param {Node} node
   * @param {number[] | null} rest The trail from this node to the current page, if it is on the way.
   * @param {boolean} open
   * @returns {HTMLLIElement}
   */
  function item(node, rest, open) {
    const li = document.createElement("li");
    const label = document.createElement(node.address === null ? "span" : "a");
    label.textContent = node.label;
    if (node.address !== null) label.setAttribute("href", new URL(node.address, index).href);
    if (rest?.length === 0) label.setAttribute("aria-current", "page");
    if (node.children.length === 0) {
      li.append(label);
      return li;
    }

    const row = li.appendChild(Object.assign(document.createElement("div"), { className: "row" }));
    const list = li.appendChild(document.createElement("ul"));
    const toggle = document.createElement("button");
    if (node.address === null) {
      toggle.textContent = node.label;
    } else {
      toggle.setAttribute("aria-label", `Pages under ${node.label}`);
      row.append(label);
    }
    row.append(toggle);
    /** @param {boolean} expanded */
    const show = (expanded) => {
      if (expanded && !list.firstChild) fill(list, node.children, rest, open);
      list.hidden = !expanded;
      toggle.setAttribute("aria-expanded", String(expanded));
    };
    toggle.addEventListener("click", () => show(Boolean(list.hidden)));
    show(open || rest !== null);
    return li;
  }

  /**
   * @param {Element} list
   * @param {Packed[]} nodes
   * @param {number[] | null} rest
   * @param {boolean} open Whether every branch starts expanded.
   */
  function fill(list, nodes, rest, open) {
    list.replaceChildren();
    nodes.forEach((node, at) => list.append(item(unpack(node), rest?.[0] === at ? rest.slice(1) : null, open)));
  }

  /** @type {(label: string, words: string[]) => string[]} */
  const lacking = (label, words) => words.filter((word) => !label.toLowerCase().includes(word));

  /**
   * The nodes whose label has every word, under their ancestors.
   * @param {Packed[]} nodes
   * @param {string[]} words
   * @param {{left: number}} budget
   * @returns {Packed[]}
   */
  function matching(nodes, words, budget) {
    return nodes.flatMap((packed) => {
      if (budget.left <= 0) return [];
      const { label, address, children } = unpack(packed);
      const missing = lacking(label, words);
      const kept = matching(children, missing, budget);
      if (missing.length > 0 && kept.length === 0) return [];
      budget.left -= 1;
      return [/** @type {Packed} */ ([label, address, kept])];
    });
  }

  function revealCurrent() {
    const shelves = sidebar?.querySelector(".shelves");
    const current = sidebar?.querySelector("[aria-current]");
    if (!shelves || !current) return;
    const offset = current.getBoundingClientRect().top - shelves.getBoundingClientRect().top;
    if (offset > shelves.clientHeight * 0.8) shelves.scrollTop += offset - shelves.clientHeight / 2;
  }

  fill(tree, navigation, trail, false);
  for (const link of sidebar.querySelectorAll("a")) {
    if (!tree.contains(link) && link.pathname === location.pathname) link.setAttribute("aria-current", "page");
  }
  revealCurrent();

  const filter = sidebar.querySelector("input");
  const typedWords = () => filter?.value.toLowerCase().match(/\S+/g) ?? [];
  filter?.addEventListener("input", () => {
    const words = typedWords();
    if (words.length === 0) return fill(tree, navigation, trail, false);
    const found = matching(navigation, words, { left: MOST_MATCHES });
    fill(tree, found.length > 0 ? found : [["No title matches.", null]], null, true);
  });
  filter?.addEventListener("keydown", (event) => {
    const words = typedWords();
    if (event.key !== "Enter" || event.isComposing || words.length === 0) return;
    const named = [...tree.querySelectorAll("a")].find((link) => lacking(link.text, words).length === 0);
    (named ?? /** @type {HTMLElement | null} */ (tree.querySelector("li > a")))?.click();
  });

  const menu = /** @type {HTMLElement | null} */ (document.querySelector(".bar .menu"));
  /** @param {boolean} open */
  const showDrawer = (open) => {
    sidebar.classList.toggle("open", open);
    menu?.setAttribute("aria-expanded", String(open));
    if (open) revealCurrent();
  };
  menu?.addEventListener("click", () => showDrawer(!sidebar.classList.contains("open")));
  document.querySelector(".column")?.addEventListener("click", () => showDrawer(false));
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !sidebar.classList.contains("open")) return;
    showDrawer(false);
    menu?.focus();
  });
})();
