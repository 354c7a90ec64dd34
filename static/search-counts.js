// Without a server: the filters that a query could be given, with their counts, as in src/search/counts.rs.
/* exported SearchCounter */
"use strict";

/** @typedef {"source" | "version" | "kind"} FilterKey */
/** @typedef {{value: string, label: string, count: number, chosen: boolean, query: string}} Choice */
/** @typedef {{total: number, filters: {label: string, without: string}[], counts: Record<FilterKey, Choice[]>}} Counts */
/** @typedef {{key: FilterKey, value: string, start: number, end: number}} TypedFilter */
/** @typedef {Awaited<ReturnType<SearchEngine["site"]>>} CountedSite */

class SearchCounter {
  /** @type {Record<string, string>} The kinds that another covers. */
  static #WIDER_KINDS = { struct: "type", class: "type", union: "type", enum: "type", error_code: "constant" };

  /** @type {TypedFilter[]} Those that name something. */
  #typed = [];

  /**
   * @param {SearchEngine} engine
   * @param {Query} query
   * @param {number} total
   * @param {AbortSignal} signal
   */
  constructor(engine, query, total, signal) {
    this.engine = engine;
    this.query = query;
    this.total = total;
    this.signal = signal;
  }

  /**
   * Rejects soon after the signal.
   * @param {(filters: Counts["filters"]) => void} showActive Gets the filters in force, which are known long before the rest.
   * @returns {Promise<Counts>}
   */
  async counts(showActive) {
    const { total, engine } = this;
    for (const filter of SearchCounter.#typedFilters(this.query.q)) {
      // As a parameter, a filter that names nothing is refused.
      if (!(await engine.search({ q: "", limit: 0, [filter.key]: filter.value })).error) this.#typed.push(filter);
    }
    const site = await engine.site();
    const sources = SearchCounter.#sourceOptions(site);
    const filters = this.#activeFilters(sources);
    showActive(filters);
    if (!total && !filters.length) return { total, filters, counts: { source: [], version: [], kind: [] } };
    const counts = { source: await this.#sources(sources), version: await this.#versions(site), kind: await this.#kinds(site) };
    return { total, filters, counts };
  }

  /** @type {(query: Query) => string} */
  static #queryString({ q, source, version, kind, prefer }) {
    const written = new URLSearchParams({ q });
    for (const [name, value] of Object.entries({ source, version, kind, prefer })) {
      if (value) written.set(name, value);
    }
    return String(written);
  }

  /** @type {(text: string) => TypedFilter[]} The words outside quotes that are written like filters. */
  static #typedFilters(text) {
    const found = [];
    for (const { 0: word, index: start } of text.matchAll(/["“”][^"“”]*["“”]|[^\s"“”]+/g)) {
      const [, key, value] = word.match(/^(in|source|version|kind):([^:].*)/i) ?? [];
      if (!key) continue;
      found.push({ key: /** @type {FilterKey} */ (key.toLowerCase().replace(/^in$/, "source")), value, start, end: start + word.length });
    }
    return found;
  }

  /** @type {(site: CountedSite) => string[][]} The value and the label of each source. */
  static #sourceOptions({ sources }) {
    const newest = sources.filter(({ age }) => !age);
    const titles = newest.map(({ label, version }) => label.slice(0, label.length - (version ?? "").length).trimEnd());
    return newest.map(({ name }, at) => {
      const isShared = titles.indexOf(titles[at]) !== titles.lastIndexOf(titles[at]);
      return [`${name}/`, isShared ? `${titles[at]} (${name})` : titles[at]];
    });
  }

  /** @type {(key: FilterKey) => string[]} What is asked for under `key`, typed or not. */
  #values(key) {
    const typed = this.#typed.filter((filter) => filter.key === key).map(({ value }) => value);
    return [...new Set([this.query[key] ?? "", ...typed].filter(Boolean).map((value) => value.toLowerCase()))];
  }

  /** @type {(dropped: TypedFilter[]) => Query} */
  #withoutTyped(dropped) {
    let { q } = this.query;
    for (const { start, end } of dropped.toReversed()) q = `${q.slice(0, start).trimEnd()} ${q.slice(end).trimStart()}`;
    return { ...this.query, q: q.trim() };
  }

  /** @type {(...keys: FilterKey[]) => Query} Filters with one key are alternatives, so a choice replaces them all. */
  #without(...keys) {
    const query = this.#withoutTyped(this.#typed.filter(({ key }) => keys.includes(key)));
    for (const key of keys) delete query[key];
    return query;
  }

  /** @param {string[][]} sources */
  #activeFilters(sources) {
    const filters = [];
    for (const [key, title] of /** @type {const} */ ([["source", "Source"], ["version", "Version"], ["kind", "Kind"]])) {
      const value = this.query[key];
      if (!value) continue;
      const label = sources.find(([own]) => key === "source" && own === value)?.[1] ?? value.replaceAll("_", " ");
      filters.push({ label: `${title}: ${label}`, without: SearchCounter.#queryString({ ...this.query, [key]: "" }) });
    }
    for (const filter of this.#typed) {
      filters.push({ label: this.query.q.slice(filter.start, filter.end), without: SearchCounter.#queryString(this.#withoutTyped([filter])) });
    }
    return filters;
  }

  /** @param {string[][]} options */
  #sources(options) {
    const values = this.#values("source");
    // A version that was chosen for one source says nothing of another.
    const open = values.length ? this.#without("source", "version") : this.#without("source");
    return options.length < 2 ? [] : this.#choices(open, "source", values, options);
  }

  /** @param {CountedSite} site */
  #versions(site) {
    const sources = this.#values("source");
    if (sources.length !== 1) return [];
    const [name, version] = sources[0].split("/");
    const versions = site.sources.filter((source) => source.name.toLowerCase() === name).sort((a, b) => a.age - b.age);
    const options = versions.flatMap((source) => (source.version ? [[source.version, source.version]] : []));
    if (options.length < 2) return [];
    const open = version ? { ...this.#without("source", "version"), source: `${name}/` } : this.#without("version");
    return this.#choices(open, "version", this.#values("version").concat(version || []), options);
  }

  /** @param {CountedSite} site */
  #kinds(site) {
    return this.#choices(this.#without("kind"), "kind", this.#values("kind"), site.kinds.map((kind) => [kind, kind.replace("_", " ")]));
  }

  /**
   * `open` has no filter under `key`, where the query has `values`.
   * @type {(open: Query, key: FilterKey, values: string[], options: string[][]) => Promise<Choice[]>}
   */
  async #choices(open, key, values, options) {
    const [choices, empty] = [/** @type {Choice[]} */ ([]), new Set()];
    for (const [value, label] of [["", "All"], ...options]) {
      const chosen = value ? values.length === 1 && values[0] === value.toLowerCase() : !values.length;
      // What narrows a search without hits has none. An empty query is the exception, as a filter alone lists.
      const isHopeless = (open.q && empty.has("")) || (key === "kind" && empty.has(SearchCounter.#WIDER_KINDS[value]));
      if (isHopeless && !chosen) continue;
      const query = chosen ? this.query : { ...open, [key]: value };
      const count = chosen ? this.total : await this.#count(query);
      if (count) choices.push({ value, label, count, chosen, query: SearchCounter.#queryString(query) });
      else empty.add(value);
    }
    return choices;
  }

  /** @param {Query} query */
  async #count(query) {
    // The engine works on this thread, so keys get their turn between counts.
    await new Promise((resume) => setTimeout(resume));
    this.signal.throwIfAborted();
    return this.engine.count(query);
  }
}
