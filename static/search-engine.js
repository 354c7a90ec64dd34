// Search without a server, over the scripts that src/search/browser.rs writes. It puts names, signatures and text
// into one list as src/search/blend.rs does, and tests/search/queries.json holds both to the same answers.
/* global SearchFilter, SearchNames, SearchRequest, SearchSignatures, SearchText, SearchWords */
/* exported SearchEngine */
"use strict";

/** @typedef {{columns: string[], numbers: number[]}} Table */
/** @typedef {Record<string, number>} Row */
/**
 * @typedef {object} NamesFile
 * @property {{sources: {name: string, version: string | null, key: string, label: string, age: number}[], dialects: string[]}} site
 * @property {[string, number[]][]} kinds
 * @property {Record<"member" | "page" | "mentioned" | "listed", number>} codes
 * @property {Table} pages
 * @property {string[]} pageStrings
 * @property {string[]} spellings
 * @property {Table} entries
 * @property {string[]} entryStrings
 * @property {string[]} wordShards
 * @property {number[]} textShards
 */
/** @typedef {{file: NamesFile, pages: Row[], names: SearchNames, text: SearchText, signatures: () => Promise<SearchSignatures>}} SearchIndex */

class SearchEngine {
  static #MAX_QUERY_BYTES = 512;
  static #MAX_HITS = 100;

  /** @type {Map<string, {stamp: string, content: any}>} */
  #shards = new Map();
  /** @type {Promise<SearchIndex> | undefined} */
  #index;
  /** Ends each shard's address. A new one gets past every cache. */
  #suffix = "";

  /** @type {(load: (name: string, suffix?: string) => Promise<unknown>) => Promise<SearchEngine>} */
  static async open(load) {
    await Promise.all(["words", "stem", "request", "names", "signatures", "text", "snippets"].map((part) => load(`search-${part}`)));
    return new SearchEngine(load);
  }

  /** @type {(query: Query) => Promise<number>} How many hits there are in all. */
  async count(query) {
    return (await SearchEngine.#answer(await (this.#index ??= this.#open()), { ...query, offset: 0 }, Infinity)).hits?.length ?? 0;
  }

  /** The sources, and the names of the kinds. */
  async site() {
    const { file } = await (this.#index ??= this.#open());
    return { sources: file.site.sources, kinds: file.kinds.map(([name]) => name) };
  }

  /** @param {(name: string, suffix: string) => Promise<unknown>} load Runs a script of static/, once for each suffix. */
  constructor(load) {
    this.load = load;
    /** @type {(name: string, stamp: string, content: unknown) => unknown} */
    const refsiteSearchData = (name, stamp, content) => this.#shards.set(name, { stamp, content });
    Object.assign(globalThis, { refsiteSearchData });
  }

  /** @type {(query: Query) => Promise<Answer>} Answers like /api/search. */
  async search(query) {
    const [bytes, most] = [new TextEncoder().encode(query.q).length, SearchEngine.#MAX_QUERY_BYTES];
    if (bytes > most) return { error: `the query has ${bytes} bytes, and the limit is ${most}` };
    const index = this.#index ??= this.#open();
    try {
      return await SearchEngine.#answer(await index, query);
    } catch {
      // A shard is gone or is of another build: the site was rebuilt under this page, or a cache kept some old files.
      if (this.#index === index) {
        this.#suffix = `?${Date.now()}`;
        this.#index = this.#open();
      }
      return SearchEngine.#answer(await this.#index, query);
    }
  }

  /** @type {(index: SearchIndex, query: Query, limit?: number) => Promise<Answer>} */
  static async #answer(index, query, limit = Math.min(query.limit, SearchEngine.#MAX_HITS)) {
    const filter = new SearchFilter(index.file, query.prefer ?? "");
    for (const key of /** @type {const} */ (["source", "version", "kind"])) {
      if (query[key] && !filter.add(key, query[key])) return { error: `there is no ${key} \`${query[key]}\`` };
    }
    const request = SearchRequest.parse(query.q, filter);
    const blend = new SearchBlend(index, filter, (query.offset ?? 0) + limit);
    if (request.text || filter.isSet()) await blend.addAll(request);
    return { hits: blend.hits.slice(query.offset), notes: [] };
  }

  /** @type {(name: string, stamp?: string) => Promise<{stamp: string, content: any}>} */
  async #shard(name, stamp) {
    await this.load(`search/${name}`, this.#suffix);
    const shard = this.#shards.get(name);
    if (!shard || (stamp && shard.stamp !== stamp)) throw new Error(`${name}.js is not of the same build as names.js`);
    return shard;
  }

  /** @type {() => Promise<SearchIndex>} */
  async #open() {
    const { stamp, content: file } = await this.#shard("names");
    /** @type {(name: string) => Promise<any>} */
    const content = async (name) => (await this.#shard(name, stamp)).content;
    const pages = SearchWords.rows(file.pages);
    const names = new SearchNames(file, pages);
    /** @type {SearchSignatures | undefined} */
    let opened;
    const signatures = async () => (opened ??= new SearchSignatures(await content("signatures"), names));
    return { file, pages, names, signatures, text: new SearchText(file, pages, content) };
  }
}

/** The hits so far. */
class SearchBlend {
  static #NAMES_BEFORE_PROSE = 4;

  /** @type {Hit[]} */
  hits = [];
  /** @type {Set<number>} The groups of the entries that are shown. */
  #entries = new Set();
  /** @type {Set<number>} The groups of the pages that a hit leads to. */
  #pages = new Set();

  /**
   * @param {SearchIndex} index
   * @param {SearchFilter} filter
   * @param {number} limit
   */
  constructor(index, filter, limit) {
    this.index = index;
    this.filter = filter;
    this.limit = limit;
  }

  /** @type {(request: SearchRequest) => Promise<void>} */
  async addAll(request) {
    const [{ names, text, signatures }, { exact, respelled, prefix, parts, typo }] = [this.index, SearchNames.TIERS];
    const matches = names.find(request.text, request.phrases.length ? exact : typo, this.filter);
    const whole = matches.filter(({ tier }) => tier <= respelled);
    this.#addNames(whole);
    if (!whole.length && !request.phrases.length) {
      const fitting = SearchSignatures.ARROW.test(request.text) ? (await signatures()).find(request.text, this.filter) : [];
      if (fitting.length) return this.#addNames(fitting);
      const callee = request.callee();
      if (callee) return this.addAll(new SearchRequest(callee));
      // `Ring::pu` is on its way to a member, and not a way to say `Ring`.
      if (!matches.length || !request.text.includes("::")) this.#addNames(this.#otherReadings(request));
    }

    const near = matches.filter(({ tier }) => tier > respelled && tier < typo);
    const typos = matches.filter(({ tier }) => tier === typo);
    /** @param {number} last */
    const upTo = (last) => near.filter(({ tier }) => tier <= last).length;
    const isProse = request.text.includes(" ");
    const early = isProse ? upTo(prefix) + SearchBlend.#NAMES_BEFORE_PROSE : upTo(parts);
    this.#addNames(near.slice(0, early));
    if (this.hits.length >= this.limit) return;
    const query = await text.query(request);
    // A word that the text has is no typo.
    if (query.hasUnknownWord) this.#addNames(typos);
    if (!isProse) this.#addNames(near.slice(early));
    for (const { page, anchor, ...snippet } of await text.find(query, this.filter, this.#pages, this.limit - this.hits.length)) {
      this.#pages.add(this.index.pages[page].group);
      this.hits.push({ ...this.#pageHit(page, anchor), ...snippet });
    }
    this.#addNames([...near.slice(early), ...typos]);
  }

  /**
   * The names that a query spells exactly if it is read another way: `cuda sin`, `glm mix`, `threadIdx.x`.
   * @param {SearchRequest} request
   */
  #otherReadings(request) {
    /** @type {(name: string, filter?: SearchFilter) => Match[]} */
    const exactly = (name, filter) => (filter ? this.index.names.find(name, SearchNames.TIERS.exact, filter) : []);
    const [, first, rest] = request.text.match(/^(.*?) (.*)$/) ?? [];
    const placed = rest ? [exactly(rest, this.filter.narrowedTo(first)), exactly(first, this.filter.narrowedTo(rest))] : [];
    return [...placed, ...request.namesWithin().map((name) => exactly(name, this.filter))].find((matches) => matches.length) ?? [];
  }

  /** @param {(Match & {text?: string})[]} matches */
  #addNames(matches) {
    const { file, pages } = this.index;
    for (const { entry, text } of matches) {
      if (this.hits.length >= this.limit) return;
      const { group } = pages[entry.page];
      const addsNothing = this.#entries.has(entry.group) || (entry.role === file.codes.page && this.#pages.has(group));
      this.#pages.add(group);
      this.#entries.add(entry.group);
      if (addsNothing) continue;
      const [scope, anchor, summary, note] = [entry.scope, entry.anchor, entry.summary, entry.note].map((number) => file.entryStrings[number]);
      const own = { name: file.spellings[entry.name], scope, kind: file.kinds[entry.kind][0], summary, snippet: text ?? (note || summary) };
      this.hits.push({ ...this.#pageHit(entry.page, anchor), ...own });
    }
  }

  /**
   * @param {number} page
   * @param {string} anchor
   */
  #pageHit(page, anchor) {
    const [{ site, kinds, pageStrings }, row] = [this.index.file, this.index.pages[page]];
    const { name: source, version, label } = site.sources[row.source];
    const [path, name, summary] = [row.path, row.title, row.summary].map((number) => pageStrings[number]);
    const url = path.split("/").map(encodeURIComponent).join("/") + (anchor && `#${encodeURIComponent(anchor)}`);
    return { name, scope: "", kind: kinds[row.kind][0], source, version, source_label: label, url, summary, snippet: summary, highlights: [] };
  }
}
