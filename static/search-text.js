// Full text, as in src/search/text/mod.rs. The shards hold tantivy's score for each word on each page, so ranking is
// adding. They hold no positions, so a phrase is looked for in the text of the pages that have all of its words.
/* global SearchSnippets, SearchWords, searchStem */
/* exported SearchText */
"use strict";

/** @typedef {{terms: [string, string][], forms: (string | [string, string])[]}} WordsFile */
/** @typedef {{scores: Map<string, string>, forms: Map<string, string>}} Vocabulary Each term's packed scores, and each form's term. */
/** @typedef {{text: string, anchor: string}} Passage */
/**
 * A query as terms of the index.
 * @typedef {object} TextQuery
 * @property {string[]} terms
 * @property {string[][]} phrases Each must be on a page. An empty term stands for a word that no page has.
 * @property {string} verbatim A query of several words, in lower case and with its signs.
 * @property {number} missing How many words no page has, even with a guess.
 * @property {boolean} hasUnknownWord Whether some word isn't in the text as it was typed.
 */

class SearchText {
  static #MAX_TERMS = 24;
  static #NEARBY_BOOST = 1.3;
  static #VERBATIM_BOOST = 1.5;
  /** The text of this many pages is on its way while one is read. */
  static #READ_AHEAD = 6;

  /** @type {Map<number, Vocabulary>} */
  #vocabularies = new Map();

  /**
   * @param {NamesFile} file
   * @param {Row[]} pages
   * @param {(name: string) => Promise<any>} shard
   */
  constructor(file, pages, shard) {
    this.file = file;
    this.pages = pages;
    this.shard = shard;
  }

  /** @type {(request: SearchRequest) => Promise<TextQuery>} */
  async query(request) {
    /** @param {string} text */
    const termsOfParts = (text) => Promise.all(SearchWords.parts(text).map((part) => this.#known(part)));
    const typed = SearchWords.words(request.text).filter((word) => SearchWords.parts(word).length).slice(0, SearchText.#MAX_TERMS);
    const known = await Promise.all(typed.map((word) => this.#known(word)));
    const phrases = await Promise.all(request.phrases.map(termsOfParts));
    const found = await Promise.all(typed.map(async (word, at) => {
      if (known[at]) return [known[at]];
      const split = await termsOfParts(word);
      if (!SearchWords.isCompound(word) || split.includes("")) return [await this.#guess(word.toLowerCase(), at + 1 === typed.length)];
      // Alone, `max_work_group` is a piece of a longer name. Among other words, it may be the user's own.
      if (typed.length === 1) phrases.push(split);
      return split;
    }));
    const terms = [...new Set(found.flat().filter(Boolean))].sort().slice(0, SearchText.#MAX_TERMS);
    const asTyped = await Promise.all(typed.map((word) => word.toLowerCase()).map(async (form) => (await this.#vocabulary(form)).forms.has(form)));
    const verbatim = typed.length > 1 ? request.text.replaceAll('"', "").toLowerCase() : "";
    return { terms, phrases, verbatim, missing: found.flat().filter((term) => !term).length, hasUnknownWord: asTyped.includes(false) };
  }

  /**
   * The best `limit` pages outside the groups `shown`, with one for all versions of a page, each with its snippet.
   * @type {(query: TextQuery, filter: SearchFilter, shown: Set<number>, limit: number) => Promise<(Snippet & {page: number})[]>}
   */
  async find(query, filter, shown, limit) {
    const asked = query.terms.length + query.missing;
    // People ask in sentences, so a longer query may miss some of its words, at a price.
    const needed = asked <= 2 ? asked : Math.ceil(asked / 2);
    const quoted = query.phrases.flat();
    if (query.terms.length < Math.max(needed, 1) || quoted.includes("")) return [];
    const { scoresOf, snippets } = await this.#prepare(query);
    const candidates = this.pages.flatMap((row, page) => {
      const scores = query.terms.flatMap((term) => scoresOf[term].get(page) ?? []);
      if (scores.length < needed || shown.has(row.group) || !filter.admits(row, row.kind)) return [];
      if (!quoted.every((term) => scoresOf[term].has(page))) return [];
      const remoteness = filter.remoteness[row.source];
      const isVerbatim = scores.length === asked && query.verbatim && this.file.pageStrings[row.summary].toLowerCase().includes(query.verbatim);
      const boost = (remoteness < 2 ? SearchText.#NEARBY_BOOST : 1) * (isVerbatim ? SearchText.#VERBATIM_BOOST : 1);
      const score = scores.reduce((a, b) => a + b) * (scores.length / asked) ** 2 * boost;
      return { page, group: row.group, score, nearness: [remoteness, this.file.site.sources[row.source].age, -score, page] };
    });
    const nearest = candidates.toSorted((a, b) => SearchWords.compare(a.nearness, b.nearness));
    const ranked = nearest.toSorted((a, b) => b.score - a.score);

    /** @param {number} page */
    const qualifies = async (page) => !quoted.length || snippets.hasPhrases(await this.#passages(page));
    /** @type {Map<number, number>} The page that is shown for each group. */
    const chosen = new Map();
    for (const [at, { page, group }] of ranked.entries()) {
      if (chosen.size >= limit) break;
      if (chosen.has(group)) continue;
      // A fault is met again when the page's turn comes.
      if (quoted.length) ranked.slice(at, at + SearchText.#READ_AHEAD).forEach((next) => this.#passages(next.page).catch(() => {}));
      if (!(await qualifies(page))) continue;
      for (const version of nearest.filter((other) => other.group === group)) {
        if (!chosen.has(group) && (await qualifies(version.page))) chosen.set(group, version.page);
      }
    }
    return Promise.all([...chosen.values()].map(async (page) => ({ page, ...snippets.of(await this.#passages(page)) })));
  }

  /**
   * Loads each term's score on each page, and what snippets need.
   * @param {TextQuery} query
   */
  async #prepare(query) {
    /** @type {Record<string, Map<number, number>>} */
    const scoresOf = Object.create(null);
    const [forms, rarities] = [new Map(), new Map()];
    for (const term of new Set([...query.terms, ...query.phrases.flat()])) {
      const vocabulary = await this.#vocabulary(term);
      scoresOf[term] = SearchText.#unpack(vocabulary.scores.get(term) ?? "");
      rarities.set(term, Math.log1p((this.pages.length - scoresOf[term].size + 0.5) / (scoresOf[term].size + 0.5)));
      vocabulary.forms.forEach((own, form) => own === term && forms.set(form, term));
    }
    return { scoresOf, snippets: new SearchSnippets(forms, rarities, query.phrases) };
  }

  /**
   * The shard that has the words which start like `word`.
   * @param {string} word
   */
  async #vocabulary(word) {
    const number = this.file.wordShards.findLastIndex((start) => start <= word);
    /** @type {WordsFile} */
    const { terms, forms } = await this.shard(`words-${number}`);
    const vocabulary = this.#vocabularies.get(number)
      ?? { scores: new Map(terms), forms: new Map(forms.map((form) => (typeof form === "string" ? [form, form] : form))) };
    this.#vocabularies.set(number, vocabulary);
    return vocabulary;
  }

  /** @type {(word: string) => Promise<string>} The term of `word`, or nothing. */
  async #known(word) {
    const form = word.toLowerCase();
    const term = (await this.#vocabulary(form)).forms.get(form) ?? searchStem(form);
    return (await this.#vocabulary(term)).scores.has(term) ? term : "";
  }

  /**
   * The commonest term that `form` is the start of, if it may be unfinished, or else one slip away from.
   * @type {(form: string, isLast: boolean) => Promise<string>}
   */
  async #guess(form, isLast) {
    if (!/^[a-z]{3,}$/.test(form)) return "";
    const { forms, scores } = await this.#vocabulary(form);
    const neighbours = [...forms].filter(([own]) => own.startsWith(form.slice(0, 2)));
    const completed = neighbours.filter(([own]) => isLast && own.startsWith(form));
    const near = completed.length ? completed : neighbours.filter(([own]) => form.length >= 5 && SearchWords.slips(form, own, 1) <= 1);
    const pageCounts = near.map(([, term]) => SearchText.#unpack(scores.get(term) ?? "").size);
    return near[pageCounts.indexOf(pageCounts.reduce((a, b) => Math.max(a, b), 0))]?.[1] ?? "";
  }

  /** @type {(page: number) => Promise<Passage[]>} */
  async #passages(page) {
    const number = this.file.textShards.findLastIndex((start) => start <= page);
    /** @type {string[][]} */
    const runs = (await this.shard(`text-${number}`))[page - this.file.textShards[number]];
    return runs.flatMap(([anchor, ...passages]) => passages.map((text) => ({ text, anchor })));
  }

  /**
   * Reads what `push_number` in src/search/text/scores.rs wrote: steps from page to page, each with its score.
   * @param {string} packed
   */
  static #unpack(packed) {
    const [MORE, LAST, numbers] = ["(".charCodeAt(0), "]".charCodeAt(0), [0]];
    for (let at = 0, shift = 0; at < packed.length; at++) {
      const code = packed.charCodeAt(at);
      numbers[numbers.length - 1] += (code - (code < LAST ? MORE : LAST)) << shift;
      shift = code < LAST ? shift + 5 : 0;
      if (!shift) numbers.push(0);
    }
    /** @type {Map<number, number>} */
    const scores = new Map();
    for (let at = 0, page = 0; at + 1 < numbers.length; at += 2) scores.set((page += numbers[at]), numbers[at + 1]);
    return scores;
  }
}
