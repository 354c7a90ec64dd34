// Replaces the short sidebar that is written into each page with the source's whole navigation, and filters it and
// the source's symbols.
(async () => {
  "use strict";

  /**
   * As the navigation script has it: a label alone is the page `label.html`.
   * @typedef {string | [label: string, address: string | null, children?: Packed[], heading?: string]} Packed
   * @typedef {{label: string, address: string | null, children: Packed[]}} Node
   * @typedef {[address: string, symbols: (string | [name: string, anchor: string, members: string[]])[], scope?: string, anchor?: string]} PackedPage
   * @typedef {{name: string, address: string, members: string[]}} NamedSymbol
   */

  /** More matches than this take longer to draw than to narrow down. */
  const MOST_MATCHES = 300;
  const MOST_SYMBOLS = 100;
  /** Up to this `distance`, a name is the one that was typed. */
  const FARTHEST_EXACT = 2;

  const sidebar = /** @type {HTMLElement | null} */ (document.querySelector(".sidebar"));
  const tree = sidebar?.querySelector(".tree");
  if (!sidebar || !tree) return;
  const index = new URL(sidebar.dataset.index ?? "", location.href);

  /** @type {(name: string) => Promise<unknown>} Runs a script beside the source's index. One that fails is let be. */
  const load = (name) => new Promise((done) => {
    document.head.append(Object.assign(document.createElement("script"), { src: new URL(`index.${name}.js`, index).href, onload: done, onerror: done }));
  });

  /** @type {(name: string, variable: string) => Promise<unknown>} What a script set. Large data comes in pieces. */
  async function dataOf(name, variable) {
    const data = Reflect.get(window, variable);
    if (typeof data !== "number") return data;
    const pieces = await Promise.all(Array.from({ length: data }, (_, at) => load(`${name}.${at + 2}`).then(() => Reflect.get(window, variable + at))));
    return pieces.includes(undefined) ? undefined : JSON.parse(pieces.join(""));
  }

  const navigation = /** @type {Packed[] | undefined} */ (await dataOf("navigation", "refsiteNavigation"));
  if (!navigation) return;
  const trail = (sidebar.dataset.trail ?? "").split(".").filter(Boolean).map(Number);

  /** @type {(packed: Packed) => Node} */
  const unpack = (packed) =>
    typeof packed === "string"
      ? { label: packed, address: `${packed}.html`, children: [] }
      : { label: packed[0], address: packed[1], children: packed[2] ?? [] };

  /** Between the parts of a name or a path: after `_`, `::` or `/`, before `<`, and at a capital within a word. */
  const BETWEEN_PARTS = /(?<=[^\s_]_+|::|\/)(?=[^\s_/])|(?<=\w)(?=<)|(?<=[a-z\d])(?=[A-Z][a-z])|(?<=[a-z])(?=[A-Z])/;
  /** A shorter word fits on a line of its own at any depth. */
  const LONG_WORD = /\S{16}/;

  /**
   * Unlike a character, `<wbr>` is not copied or searched.
   * @param {Element} element
   * @param {string} label
   */
  function writeLabel(element, label) {
    const parts = label.split(/(?<= )/).flatMap((word) => (LONG_WORD.test(word) ? word.split(BETWEEN_PARTS) : [word]));
    element.append(...parts.flatMap((part, at) => (at === 0 || parts[at - 1].endsWith(" ") ? [part] : [document.createElement("wbr"), part])));
    element.normalize();
  }

  /**
   * @param {Node} node
   * @param {number[] | null} rest The trail from this node to the current page, if it is on the way.
   * @param {boolean} open
   * @returns {HTMLLIElement}
   */
  function item(node, rest, open) {
    const li = document.createElement("li");
    const label = document.createElement(node.address === null ? "span" : "a");
    writeLabel(label, node.label);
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
      writeLabel(toggle, node.label);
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
    nodes.forEach((node, at) => {
      const heading = typeof node === "string" ? undefined : node[3];
      if (heading) list.append(Object.assign(document.createElement("li"), { className: "kind", textContent: heading }));
      list.append(item(unpack(node), rest?.[0] === at ? rest.slice(1) : null, open));
    });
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

  /** @type {NamedSymbol[]} */
  let symbols = [];
  /** @type {Promise<void> | undefined} */
  let loading;

  /** A source has thousands of symbols, so only a reader who uses the filter pays for them. Titles work without. */
  function loadSymbols() {
    loading ??= load("symbols").then(async () => {
      const pages = /** @type {PackedPage[]} */ ((await dataOf("symbols", "refsiteSymbols")) ?? []);
      symbols = pages.flatMap(([page, own, scope, outer]) => {
        /** @type {(name: string) => [string, string, string[]]} */
        const plain = (name) => (name.startsWith("::") ? [scope + name, `${outer}.${name.slice(2)}`, []] : [name, name, []]);
        return own.map((packed) => {
          const [name, anchor, members] = typeof packed === "string" ? plain(packed) : packed;
          return { name, address: anchor ? `${page}#${encodeURIComponent(anchor)}` : page, members };
        });
      });
      if (typed()) showMatches();
    });
    return loading;
  }

  /**
   * How closely `name` is what was typed, from 0: the very name, in another letter case, without its scope, its start.
   * @param {string} name
   */
  function distance(name) {
    const [own, wanted] = [name.toLowerCase(), typed().toLowerCase()];
    return [name === typed(), own === wanted, own.endsWith(`::${wanted}`), own.startsWith(wanted), true].indexOf(true);
  }

  /**
   * The symbols whose name has every word, closest first. A family's member is found only by its whole name.
   * @param {string[]} words
   * @returns {[label: string, address: string][]}
   */
  function matchingSymbols(words) {
    const found = [];
    for (const { name, address, members } of symbols) {
      const member = members.find((own) => own.toLowerCase() === typed().toLowerCase());
      const label = member ?? name;
      if (lacking(label, words).length === 0) found.push({ label, address, distance: distance(label) });
    }
    found.sort((a, b) => a.distance - b.distance || a.label.length - b.label.length || a.label.localeCompare(b.label));
    return found.map(({ label, address }) => [label, address]);
  }

  /** @type {(nodes: Packed[]) => Node[]} */
  const flattened = (nodes) => nodes.map(unpack).flatMap((node) => [node, ...flattened(node.children)]);

  const filter = sidebar.querySelector("input");
  const typed = () => filter?.value.trim() ?? "";
  const typedWords = () => typed().toLowerCase().match(/\S+/g) ?? [];

  /** Exact names come first, so that what Enter takes is in sight. Then come titles, and then the other symbols. */
  const showMatches = () => {
    const words = typedWords();
    if (words.length === 0) return fill(tree, navigation, trail, false);
    const titles = matching(navigation, words, { left: MOST_MATCHES });
    const shown = new Set(flattened(titles).map(({ label, address }) => `${label} ${address}`));
    const others = matchingSymbols(words).filter(([label, address]) => !shown.has(`${label} ${address}`));
    const exact = others.filter(([label]) => distance(label) <= FARTHEST_EXACT).slice(0, MOST_SYMBOLS);
    const rest = others.slice(exact.length);
    /** @type {Packed[]} */
    const listed = rest.slice(0, MOST_SYMBOLS);
    if (rest.length > listed.length) listed.push([`and ${rest.length - listed.length} more`, null]);
    /** @type {Packed[]} */
    const found = [...exact, ...titles];
    if (listed.length > 0) found.push(["Symbols", null, listed]);
    fill(tree, found.length > 0 ? found : [["No title or symbol matches.", null]], null, true);
  };

  const openBestMatch = () => {
    const links = [...tree.querySelectorAll("a")];
    const named = links.filter((link) => lacking(link.text, typedWords()).length === 0);
    const exact = named.filter((link) => distance(link.text) <= FARTHEST_EXACT);
    exact.sort((a, b) => distance(a.text) - distance(b.text));
    (exact[0] ?? named[0] ?? links.find((link) => link.parentElement?.tagName === "LI"))?.click();
  };

  filter?.addEventListener("focus", loadSymbols);
  filter?.addEventListener("input", () => {
    loadSymbols();
    showMatches();
  });
  filter?.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing && typed()) loadSymbols().then(openBestMatch);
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
  // A symbol on this very page would be left behind the drawer.
  addEventListener("hashchange", () => showDrawer(false));
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !sidebar.classList.contains("open")) return;
    showDrawer(false);
    menu?.focus();
  });
})();
