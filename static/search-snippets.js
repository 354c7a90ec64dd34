// Finds phrases in a page's text and cuts snippets from it, as in src/search/text/snippet.rs.
/* global SearchWords, searchStem */
/* exported SearchSnippets */
"use strict";

/** @typedef {{snippet: string, highlights: number[][], anchor: string}} Snippet */
/** @typedef {{start: number, end: number, term: string}} Mark */

class SearchSnippets {
  static #LENGTH = 170;
  static #LEAD = 30;
  static #PHRASE_WORTH = 1000;

  /** @type {Map<string, string[][]>} For each word met, the query's terms at each of its positions. */
  #analyses = new Map();

  /** @param {TextQuery} query */
  constructor({ terms, phrases }) {
    this.terms = new Set([...terms, ...phrases.flat()]);
    this.phrases = phrases;
  }

  /** @type {(word: string) => string[]} Those of the query that a word or a part has. */
  #termsOf(word) {
    return SearchWords.forms(word).map(searchStem).filter((term) => this.terms.has(term));
  }

  /** @type {(text: string) => number[][]} The start and end of each match, in code points. */
  highlights(text) {
    return this.#marks(text).map(({ start, end }) => [start, end].map((at) => [...text.slice(0, at)].length));
  }

  /** @param {Passage[]} passages */
  hasPhrases(passages) {
    const all = passages.map(({ text }) => this.#positions(text));
    return this.phrases.every((phrase) => all.some((positions) => SearchSnippets.#has(positions, phrase)));
  }

  /**
   * From the first passage with the most of the query, where rare words count for more. At worst, from the summary.
   * @type {(passages: Passage[], rarities: Map<string, number>) => Snippet}
   */
  of([, ...passages], rarities) {
    const worths = passages.map(({ text }) => this.#worth(this.#positions(text), rarities));
    const { text, anchor } = passages[worths.indexOf(worths.reduce((a, b) => Math.max(a, b)))];
    const marks = this.#marks(text);
    const [start, end] = SearchSnippets.#window(text, marks);
    const lead = start > 0 ? "…" : "";
    /** @param {number} at */
    const column = (at) => [...(lead + text.slice(start, at))].length;
    const highlights = marks.filter((mark) => start <= mark.start && mark.end <= end).map((mark) => [column(mark.start), column(mark.end)]);
    return { snippet: lead + text.slice(start, end) + (end < text.length ? "…" : ""), highlights, anchor };
  }

  /**
   * The parts of a word take a position each, and the whole shares the first.
   * @param {string} text
   */
  #positions(text) {
    return SearchWords.proseWords(text).flatMap((word) => {
      const analysis = this.#analyses.get(word)
        ?? SearchWords.parts(word).map((part, at) => (at ? [part] : [part, word]).flatMap((form) => this.#termsOf(form)));
      this.#analyses.set(word, analysis);
      return analysis;
    });
  }

  /** @type {(positions: string[][], phrase: string[]) => boolean} */
  static #has(positions, phrase) {
    return positions.some((_, start) => phrase.every((term, at) => positions[start + at]?.includes(term)));
  }

  /** @type {(positions: string[][], rarities: Map<string, number>) => number} */
  #worth(positions, rarities) {
    const terms = new Set(positions.flat());
    const phrases = this.phrases.filter((phrase) => SearchSnippets.#has(positions, phrase));
    return [...rarities].reduce((sum, [term, rarity]) => sum + (terms.has(term) ? rarity : 0), phrases.length * SearchSnippets.#PHRASE_WORTH);
  }

  /** @type {(text: string) => Mark[]} Where the query's terms are: whole words, or else their parts. */
  #marks(text) {
    /** @type {(form: string, start: number) => Mark | undefined} */
    const mark = (form, start) => {
      const [term] = this.#termsOf(form);
      return term === undefined ? undefined : { start, end: start + form.length, term };
    };
    return SearchWords.proseSpans(text).flatMap(({ 0: word, index }) =>
      mark(word, index) ?? SearchWords.partSpans(word).flatMap((part) => mark(part[0], index + part.index) ?? []));
  }

  /**
   * The first stretch of `text` that shows the most distinct terms, cut between words where it has any.
   * @type {(text: string, marks: Mark[]) => number[]}
   */
  static #window(text, marks) {
    const length = SearchSnippets.#LENGTH;
    const starts = [0, ...marks.map(({ start }) => {
      const from = Math.max(start - SearchSnippets.#LEAD, 0);
      return from + text.slice(from, start).indexOf(" ") + 1;
    })];
    const varieties = starts.map((from) => new Set(marks.filter(({ start, end }) => start >= from && end <= from + length).map(({ term }) => term)).size);
    const start = starts[varieties.indexOf(Math.max(...varieties))];
    if (start + length >= text.length) return [start, text.length];
    const space = text.slice(start, start + length).lastIndexOf(" ");
    return [start, start + (space > length / 2 ? space : length)];
  }
}
