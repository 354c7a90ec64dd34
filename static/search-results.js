// The results page, and the 404 page's suggestions. search.js loads this only there.
/* global SearchCounter */
/* exported SearchResults */
"use strict";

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
 * @property {"typo" | "similar" | null} [miss]
 */
/** @typedef {{q: string, limit: number, offset?: number, prefer?: string, source?: string, version?: string, kind?: string}} Query */
/** @typedef {{hits?: Hit[], notes?: string[], error?: string}} Answer */
/**
 * What search.js lends.
 * @typedef {object} SearchTools
 * @property {string} root
 * @property {HTMLInputElement} input
 * @property {(name: string) => Promise<unknown>} load
 * @property {(query: object, signal: AbortSignal) => Promise<Answer>} askServer
 * @property {() => SearchEngine | undefined} engine None where a server answers.
 * @property {(show: (answer: Answer, query: Query, signal: AbortSignal) => void, wait: (message: string) => void) => (query?: Query, cause?: Event) => void} searcher
 * @property {(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]) => HTMLElement} element
 * @property {(hit: Hit) => HTMLElement} hitItem
 * @property {(answer: Answer, query: Query) => HTMLElement[]} remarks
 * @property {(answer: Answer, text: string, total: number) => string} outcome
 */

/** Keeps the results page in step with its address. It writes the same markup as search.html. */
class SearchResults {
  static #PAGE_HITS = 20;
  static #MOST_HITS = 100;
  static #SUGGESTIONS = 8;
  static #PAUSE_BEFORE_COUNTS_MS = 150;

  /** @type {{key: string, counts: Counts} | undefined} The last counts, which the other pages of a search share. */
  #counted;
  /** Whether the hits are those that the server wrote, perhaps with the user's own template. */
  #isRendered;
  /** Whether the first hit gets the focus when it comes. */
  #isEntered = false;

  /** @type {(tools: SearchTools, results: Element | null, suggestions: Element | null) => void} */
  static start(tools, results, suggestions) {
    if (results) new SearchResults(tools, results);
    if (!suggestions) return;
    // Unlike decodeURIComponent, this forgives a stray `%`.
    const path = new URLSearchParams(`p=${location.pathname.replace(/[+&]/g, encodeURIComponent)}`).get("p") ?? "";
    const q = path.split("/").map((file) => file.replace(/\.x?html$/, "")).findLast((file) => file && file !== "index");
    const search = tools.searcher(({ hits }) => suggestions.replaceChildren(...SearchResults.#hitList(tools, hits)), () => {});
    if (q && q !== "404") search({ q, limit: SearchResults.#SUGGESTIONS });
  }

  /** @type {(tools: SearchTools, hits?: Hit[]) => HTMLElement[]} */
  static #hitList({ element, hitItem }, hits) {
    return hits?.length ? [element("ol", { class: "hits" }, ...hits.map(hitItem))] : [];
  }

  /**
   * @param {SearchTools} tools
   * @param {Element} results
   */
  constructor(tools, results) {
    const { element, input, root } = tools;
    this.tools = tools;
    this.results = results;
    this.#isRendered = results.hasAttribute("data-rendered");
    const isComplete = this.#isRendered && document.querySelector("main > .search-count");
    // A user's template may have none of these parts.
    /** @type {(where: "before" | "after", tag: string, name: string, attributes?: object) => HTMLElement} */
    const part = (where, tag, name, attributes) => {
      const made = document.querySelector(`main > .${name}`) ?? element(tag, { class: name, ...attributes });
      if (!made.isConnected) results[where](made);
      return /** @type {HTMLElement} */ (made);
    };
    if (!document.querySelector("link[href$='static/results.css']")) {
      results.before(element("link", { rel: "stylesheet", href: `${root}static/results.css` }));
    }
    this.filters = part("before", "nav", "search-filters", { "aria-label": "Filters" });
    this.status = Object.assign(part("before", "p", "search-count"), { role: "status", tabIndex: -1 });
    this.active = part("before", "div", "search-active");
    this.notes = part("before", "div", "search-notes");
    this.pages = part("after", "nav", "search-pages", { "aria-label": "Pages of results" });
    this.search = tools.searcher((answer, query, signal) => this.#show(answer, query, signal), (message) => this.#clear(message));
    this.#listen();
    // What was typed before this script came.
    if (input.value.trim() !== this.#query().q) this.#type();
    else if (!isComplete) this.#refresh();
    if (!input.value) input.focus();
  }

  #listen() {
    const { results, tools: { input } } = this;
    input.addEventListener("input", (event) => this.#type(event));
    input.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#refresh();
      this.#isEntered = true;
    });
    addEventListener("popstate", () => this.#followAddress());
    addEventListener("click", (event) => {
      const link = event.target instanceof Element && event.target.closest(":is(.search-filters, .search-active, .search-pages, .search-examples) a");
      if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      // Staying on this page keeps the index that it has loaded.
      event.preventDefault();
      if (link.href !== location.href) history.pushState(null, "", link.href);
      this.#followAddress();
      this.status.focus({ preventScroll: true });
      scrollTo(0, 0);
    });
    addEventListener("keydown", (event) => {
      const stops = [input, ...document.querySelectorAll(".search-examples:not([hidden]) a"), ...results.querySelectorAll("a")];
      const at = event.target === this.status ? 0 : stops.findIndex((stop) => stop === event.target);
      const next = stops[{ ArrowDown: at + 1, ArrowUp: at - 1, Escape: 0 }[event.key] ?? -1];
      if (at < 0 || !(next instanceof HTMLElement) || next === event.target || event.isComposing) return;
      event.preventDefault();
      next.focus();
    });
  }

  /** @type {() => Query} What the address asks for. */
  #query() {
    const given = new URLSearchParams(location.search);
    /** @type {(name: string) => number} */
    const number = (name) => (/^\d+$/.test(given.get(name) ?? "") ? Math.min(Number(given.get(name)), 1e6) : 0);
    const limit = Math.min(number("limit") || SearchResults.#PAGE_HITS, SearchResults.#MOST_HITS);
    const filters = [...given].filter(([name, value]) => value && ["source", "version", "kind", "prefer"].includes(name));
    return { ...Object.fromEntries(filters), q: given.get("q")?.trim() ?? "", limit, offset: ((number("page") || 1) - 1) * limit };
  }

  /** @type {(changes: Record<string, string>) => string} This page's query string, where an empty value removes a parameter. */
  #changed(changes) {
    const parameters = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) parameters.set(name, value);
      else parameters.delete(name);
    }
    return `?${parameters}`;
  }

  /** @type {(changes: Record<string, string>, cause?: Event) => void} */
  #replace(changes, cause) {
    const address = this.#changed(changes);
    this.#isRendered = false;
    try {
      history.replaceState(null, "", address === "?" ? location.pathname : address);
    } catch {
      // Safari limits how often the address may change.
    }
    this.#refresh(cause);
  }

  #followAddress() {
    this.tools.input.value = this.#query().q;
    this.#isRendered = false;
    this.#refresh();
  }

  /** @param {Event} [cause] */
  #type(cause) {
    this.#replace({ q: this.tools.input.value.trim(), page: "" }, cause);
  }

  /** @param {Event} [cause] */
  #refresh(cause) {
    const query = { ...this.#query(), q: this.tools.input.value.trim() };
    const isAsked = Boolean(query.q || query.source || query.version || query.kind);
    document.title = `Search${query.q && `: ${query.q}`} · ${document.title.split(" · ").at(-1)}`;
    document.querySelector(".search-examples")?.toggleAttribute("hidden", isAsked);
    this.#isEntered = false;
    this.results.ariaBusy = isAsked ? "true" : null;
    // Until they are replaced, their links lead to the last query.
    for (const part of [this.filters, this.active, this.pages]) part.inert = true;
    this.search(isAsked ? query : undefined, cause);
    if (!isAsked) this.#clear("");
  }

  /** @param {string} message */
  #clear(message) {
    this.status.textContent = message;
    if (!this.#isRendered) this.results.replaceChildren();
    for (const part of [this.filters, this.active, this.notes, this.pages]) part.replaceChildren();
  }

  /** @type {(answer: Answer, query: Query, signal: AbortSignal) => Promise<void>} */
  async #show(answer, query, signal) {
    const [{ hits = [], error }, { offset = 0, limit }, { outcome, remarks }] = [answer, query, this.tools];
    if (!this.#isRendered || (!hits.length && !error)) this.results.replaceChildren(...SearchResults.#hitList(this.tools, hits));
    this.results.ariaBusy = null;
    this.notes.replaceChildren(...remarks(answer, query));
    if (this.#isEntered) this.results.querySelector("a")?.focus();
    if (error) {
      this.#clear(outcome(answer, query.q, 0));
      const without = this.#changed({ source: "", version: "", kind: "" }).slice(1);
      return this.#showActive(query.source || query.version || query.kind ? [{ label: "All filters", without }] : []);
    }

    /** @param {number} total */
    const showTotal = (total) => {
      if (signal.aborted) return;
      const pages = Math.max(Math.ceil(total / limit), 1);
      if (offset >= pages * limit) return this.#replace({ page: pages > 1 ? String(pages) : "" });
      const message = outcome(answer, query.q, total) + (pages > 1 ? `, page ${offset / limit + 1} of ${pages}` : "");
      if (this.status.textContent !== message) this.status.textContent = message;
      this.#showPages(offset / limit + 1, pages);
    };
    const isLast = hits.length < limit && (hits.length > 0 || !offset);
    if (isLast) showTotal(offset + hits.length);
    else this.status.textContent = "Counting…";
    const key = JSON.stringify({ ...query, offset: 0 });
    try {
      const counts = this.#counted?.key === key ? this.#counted.counts : await this.#count(query, signal, showTotal);
      this.#counted = { key, counts };
      showTotal(counts.total);
      if (!signal.aborted) this.#showFilters(counts);
    } catch (fault) {
      if (signal.aborted) return;
      this.status.textContent = `Can't count the results: ${fault instanceof Error ? fault.message : fault}.`;
      for (const part of [this.filters, this.active]) part.replaceChildren();
      this.#showPages(offset / limit + 1, offset / limit + (hits.length < limit ? 1 : 2));
    }
  }

  /** @type {(query: Query, signal: AbortSignal, showTotal: (total: number) => void) => Promise<Counts>} */
  async #count(query, signal, showTotal) {
    // Counts take many searches, which are wasted if the next key is on its way.
    await new Promise((resume) => setTimeout(resume, SearchResults.#PAUSE_BEFORE_COUNTS_MS));
    signal.throwIfAborted();
    const engine = this.tools.engine();
    if (!engine) {
      const answer = await this.tools.askServer({ ...query, limit: 1, offset: 0, counts: 1 }, signal);
      if (answer.error) throw new Error(answer.error);
      return /** @type {Counts} */ (answer);
    }
    const [total] = await Promise.all([engine.count(query), this.tools.load("search-counts")]);
    showTotal(total);
    return new SearchCounter(engine, query, total, signal).counts((filters) => signal.aborted || this.#showActive(filters));
  }

  /** @param {string} queryString */
  #address(queryString) {
    const parameters = new URLSearchParams(queryString);
    const { limit } = this.#query();
    if (limit !== SearchResults.#PAGE_HITS) parameters.set("limit", String(limit));
    return `?${parameters}`;
  }

  /** @param {Counts["filters"]} filters */
  #showActive(filters) {
    this.active.inert = false;
    this.active.replaceChildren(...filters.map(({ label, without }) =>
      this.tools.element("a", { href: this.#address(without), "aria-label": `Remove ${label}` }, label)));
  }

  /** @param {Counts} counts */
  #showFilters({ filters, counts }) {
    const { element } = this.tools;
    /** @param {Choice} choice */
    const item = ({ label, count, chosen, query }) => element("li", {},
      element("a", { href: this.#address(query), ...(chosen && { "aria-current": "true" }) }, `${label} `, element("span", {}, String(count))));
    const groups = Object.entries({ Source: counts.source, Version: counts.version, Kind: counts.kind }).filter(([, choices]) => choices.length);
    this.filters.inert = false;
    this.filters.replaceChildren(...groups.map(([title, choices]) =>
      element("div", {}, element("b", {}, title), element("ul", { "aria-label": title }, ...choices.map(item)))));
    this.#showActive(filters);
  }

  /** @type {(current: number, last: number) => void} The ends, and two pages to either side. */
  #showPages(current, last) {
    const { element } = this.tools;
    /** @type {(page: number, label: string, attributes?: object) => HTMLElement} */
    const link = (page, label, attributes) => element("a", { href: this.#changed({ page: page > 1 ? String(page) : "" }), ...attributes }, label);
    const parts = current > 1 ? [link(current - 1, "Previous", { rel: "prev" })] : [];
    for (let page = 1; last > 1 && page <= last; page++) {
      const distance = Math.abs(page - current);
      if (distance <= 2 || page === 1 || page === last) parts.push(link(page, String(page), distance ? {} : { "aria-current": "page" }));
      else if (distance === 3) parts.push(element("span", {}, "…"));
    }
    if (current < last) parts.push(link(current + 1, "Next", { rel: "next" }));
    this.pages.inert = false;
    this.pages.replaceChildren(...parts);
  }
}
