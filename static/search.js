// The search box, the results page and the 404 page's suggestions. A server answers where there is one.
// Otherwise search-engine.js does, which is loaded with the first query.
/* global SearchEngine */

/**
 * One result, as /api/search has it.
 * @typedef {object} Hit
 * @property {string} name
 * @property {string} scope
 * @property {string} kind
 * @property {string} source_label
 * @property {string} url From the site's root.
 * @property {string} summary
 * @property {string} snippet
 * @property {number[][]} highlights The start and end of each match in `snippet`, in code points.
 */
/** @typedef {{q: string, limit: number, prefer?: string, source?: string, version?: string, kind?: string}} Query */
/** @typedef {{hits?: Hit[], error?: string}} Answer */

(() => {
  "use strict";

  const [POPUP_HITS, PAGE_HITS, SUGGESTIONS] = [9, 50, 8];
  const ENGINE = ["words", "stem", "request", "names", "signatures", "text", "snippets", "engine"];
  const { root = "", source: reading = "", served } = document.documentElement.dataset;
  const input = /** @type {HTMLInputElement} */ (document.querySelector("form input[name=q]"));
  const form = input?.form;
  if (!form) return;
  const parameters = new URLSearchParams(location.search);

  /** @type {Map<string, Promise<unknown>>} */
  const scripts = new Map();
  /** @type {SearchEngine | undefined} */
  let engine;

  /**
   * Runs a script of static/ once. One that fails is tried again by the next query.
   * @param {string} name
   * @param {string} [suffix] A query string.
   */
  function load(name, suffix = "") {
    const src = `${root}static/${name}.js${suffix}`;
    const loading = scripts.get(src) ?? new Promise((onload, reject) => {
      const onerror = () => scripts.delete(src) && reject(new Error(`can't load ${name}.js`));
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
    scripts.set(src, loading);
    return loading;
  }

  /** @type {(query: Query) => Promise<Answer>} */
  async function search(query) {
    try {
      if (served !== undefined) {
        const fields = new URLSearchParams({ ...query, limit: String(query.limit) });
        const endpoint = new URL(`${root}api/search?${fields}`, location.href);
        // fetch() refuses an address that holds a password, and the browser sends the one it knows anyway.
        endpoint.username = endpoint.password = "";
        return await (await fetch(endpoint)).json();
      }
      await Promise.all(ENGINE.map((part) => load(`search-${part}`)));
      engine ??= new SearchEngine(load);
      return await engine.search(query);
    } catch (fault) {
      console.warn(fault);
      return { error: served === undefined ? "the search index could not be loaded" : "the server doesn't answer" };
    }
  }

  /** @type {(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]) => HTMLElement} */
  function element(tag, attributes, ...children) {
    const made = document.createElement(tag);
    Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
    made.append(...children);
    return made;
  }

  /**
   * The same markup as `hits` in components.html.
   * @param {Hit} hit
   */
  function hitItem(hit) {
    /** @type {(part: string, ...children: (Node | string)[]) => HTMLElement} */
    const span = (part, ...children) => element("span", { class: `hit-${part}` }, ...children);
    const characters = [...(hit.snippet || hit.summary)];
    const text = [0, ...hit.highlights.flat()].map((start, at, edges) => {
      const piece = characters.slice(start, edges[at + 1]).join("");
      return at % 2 ? element("mark", {}, piece) : piece;
    });
    const name = span("name", hit.scope && span("scope", `${hit.scope}::`), hit.name);
    const parts = [name, span("kind", hit.kind.replace("_", " ")), span("source", hit.source_label), span("text", ...text)];
    return element("li", { class: "hit" }, element("a", { href: root + hit.url }, ...parts.flatMap((part) => [part, " "])));
  }

  /** @type {(hits?: Hit[]) => HTMLElement[]} */
  const hitList = (hits) => (hits?.length ? [element("ol", { class: "hits" }, ...hits.map(hitItem))] : []);

  /** @type {(answer: Answer, text: string, limit: number) => string} */
  function outcome({ hits = [], error }, text, limit) {
    if (error) return `Can't search: ${error}.`;
    if (hits.length <= 1) return hits.length ? "1 result" : `Nothing matches “${text}”.`;
    return hits.length < limit ? `${hits.length} results` : `The first ${limit} results`;
  }

  /**
   * Keeps the query in the address, so that Back, a reload and a copied link bring it back.
   * @param {string} text
   */
  function remember(text) {
    const address = new URL(location.href);
    if ((address.searchParams.get("q") ?? "") === text) return;
    if (text) address.searchParams.set("q", text);
    else address.searchParams.delete("q");
    try {
      history.replaceState(history.state, "", address);
    } catch {
      // Safari limits how often the address may change.
    }
  }

  /**
   * Gives a function that searches for what the box holds, and hands `show` all but the answers that were overtaken.
   * @param {Omit<Query, "q">} options
   * @param {(answer: Answer, text: string) => void} show
   */
  function searcher(options, show) {
    let [turn, latest] = [0, Promise.resolve({})];
    return async () => {
      const [own, text] = [++turn, input.value.trim()];
      // The engine works on this thread, so what is typed while it is busy becomes one query.
      if (text && served === undefined) await latest;
      if (own !== turn) return;
      const answer = text ? await (latest = search({ ...options, q: text })) : {};
      if (own === turn) show(answer, text);
    };
  }

  /** @param {HTMLFormElement} form */
  function makeCombobox(form) {
    const list = element("ul", { id: "search:hits", role: "listbox", "aria-label": "Results" });
    const status = element("p", { class: "search-status", "aria-hidden": "true" });
    const popup = element("div", { class: "search-popup", hidden: "" }, list, status);
    // Outside the popup, because a region that was hidden doesn't announce what it appears with.
    const announcer = element("p", { class: "search-announcer", role: "status" });
    form.append(popup, announcer);
    Object.assign(input, { role: "combobox", ariaAutoComplete: "list", ariaExpanded: "false", ariaKeyShortcuts: "/ Control+K" });
    input.setAttribute("aria-controls", list.id);
    /** @type {HTMLAnchorElement[]} */
    let options = [];
    let [selected, isWanted, pending] = [0, false, Promise.resolve()];

    /** @param {number} number */
    function select(number) {
      selected = (number + options.length) % options.length;
      options.forEach((option, at) => (option.ariaSelected = String(at === selected)));
      input.setAttribute("aria-activedescendant", options[selected].id);
      options[selected].scrollIntoView({ block: "nearest" });
    }

    /** @param {string} message Empty hides the popup. */
    function present(message) {
      status.textContent = announcer.textContent = message;
      popup.hidden = !message;
      list.hidden = !options.length;
      input.ariaExpanded = String(!popup.hidden && !list.hidden);
      if (input.ariaExpanded === "true") select(0);
      else input.removeAttribute("aria-activedescendant");
    }

    const refresh = searcher({ limit: POPUP_HITS, prefer: reading }, (answer, text) => {
      list.replaceChildren(...(answer.hits ?? []).map(hitItem));
      if (answer.hits?.length) {
        const href = `${root}search.html?${new URLSearchParams({ q: text, ...(reading && { prefer: reading }) })}`;
        list.append(element("li", { class: "hit search-all" }, element("a", { href }, "All results")));
      }
      options = [...list.querySelectorAll("a")];
      options.forEach((option, at) => Object.assign(option, { id: `search:${at}`, role: "option", tabIndex: -1 }));
      [...list.children].forEach((item) => (item.role = "none"));
      present(isWanted && text ? outcome(answer, text, POPUP_HITS) : "");
    });

    function open() {
      isWanted = true;
      remember(input.value.trim());
      if (served === undefined && !engine && input.value.trim()) present("Loading the index…");
      pending = refresh();
    }

    function close() {
      isWanted = false;
      remember("");
      present("");
    }

    input.addEventListener("input", open);
    input.addEventListener("focus", open);
    input.addEventListener("click", () => isWanted || open());
    // Switching to another window leaves the results in place.
    input.addEventListener("blur", () => document.activeElement === input || close());
    popup.addEventListener("mousedown", (event) => event.preventDefault());
    input.addEventListener("keydown", (event) => {
      if (event.isComposing || !["ArrowDown", "ArrowUp", "Escape"].includes(event.key)) return;
      event.preventDefault();
      if (event.key !== "Escape") {
        if (popup.hidden) open();
        else if (options.length) select(selected + (event.key === "ArrowUp" ? -1 : 1));
      } else if (isWanted && input.value) {
        close();
      } else {
        input.value = "";
        input.blur();
      }
    });
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      // A quick typist presses Enter before the answer is in.
      for (let awaited; awaited !== pending; ) await (awaited = pending);
      if (input.ariaExpanded === "true") options[selected].click();
      else if (input.value.trim()) form.submit();
    });

    if (input.value) input.focus();
  }

  /** @type {(form: HTMLFormElement, results: HTMLElement) => void} */
  function makeResultsPage(form, results) {
    const given = [...parameters].filter(([key]) => ["source", "version", "kind", "prefer"].includes(key));
    const status = element("p", { class: "search-count", role: "status" });
    results.before(status);
    const site = document.title.split(" · ").at(-1);
    const refresh = searcher({ ...Object.fromEntries(given), limit: PAGE_HITS }, (answer, text) => {
      remember(text);
      document.title = `Search${text && `: ${text}`} · ${site}`;
      status.textContent = text && outcome(answer, text, PAGE_HITS);
      results.replaceChildren(...hitList(answer.hits));
    });
    input.addEventListener("input", refresh);
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      await refresh();
      results.querySelector("a")?.focus();
    });
    addEventListener("keydown", (event) => {
      const stops = [input, ...results.querySelectorAll("a")];
      const at = stops.findIndex((stop) => stop === event.target);
      const next = { ArrowDown: at + 1, ArrowUp: at - 1, Escape: 0 }[event.key];
      if (at < 0 || next === undefined || next === at || event.isComposing) return;
      event.preventDefault();
      stops[next]?.focus();
    });

    if (!input.value) input.focus();
    else if (!("rendered" in results.dataset)) refresh();
  }

  /**
   * Lists the names that are like the one in the address, as the server does.
   * @param {HTMLElement} place
   */
  async function suggest(place) {
    // Unlike decodeURIComponent, this forgives a stray `%`.
    const path = new URLSearchParams(`p=${location.pathname.replace(/[+&]/g, encodeURIComponent)}`).get("p") ?? "";
    const name = path.split("/").map((file) => file.replace(/\.x?html$/, "")).findLast((file) => file && file !== "index");
    if (name && name !== "404") place.replaceChildren(...hitList((await search({ q: name, limit: SUGGESTIONS })).hits));
  }

  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const isTyping = target.isContentEditable || target.matches?.("input, textarea, select");
    const isCommand = event.ctrlKey || event.metaKey;
    if (isCommand ? event.key !== "k" || event.altKey : event.key !== "/" || isTyping) return;
    event.preventDefault();
    input.focus();
    input.select();
  });

  input.value = parameters.get("q") ?? "";
  const [results, suggestions] = ["search-results", "suggestions"].map((id) => document.querySelector(`main > div#${id}`));
  if (results instanceof HTMLElement) makeResultsPage(form, results);
  else makeCombobox(form);
  if (suggestions instanceof HTMLElement && !("rendered" in suggestions.dataset)) suggest(suggestions);
})();
