// Answers a question in words with the symbols and titles that fit it. src/search/summaries/mod.rs explains the numbers.
/* global SearchFilter, SearchNames, SearchShards, SearchWords, searchStem */
/* exported SearchSummaries */
"use strict";

/** @typedef {{terms: Map<string, number>, api?: {place: Place, word: string}, wordsNeeded: number}} Question */
/** @typedef {{score: number, match: Match, fitsWell: boolean, isSure: boolean}} Scored */

class SearchSummaries {
  static #WHOLE = 15;
  static #PLAIN_WEIGHT = 40;
  static #BASE_SHARE = 0.75;
  static #SENTENCE_WORDS = 5;
  static #MOST = { words: 12, rarity: 5, subjects: 10, looseSubjects: 4 };
  static #LEAST = { fit: 0.45, goodFit: 0.85, sure: 0.7, shareOfBest: 0.25 };
  static #FACTORS = { weakWord: 0.3, nearby: 1.25, elsewhere: 0.4, repeat: 0.8 };

  /**
   * @param {SearchIndex} index
   * @param {SearchFilter} filter
   */
  constructor({ file, names, shards }, filter) {
    this.file = file;
    this.names = names;
    this.shards = shards;
    this.filter = filter;
  }

  /** @type {(request: SearchRequest, spelled: TextQuery) => Promise<Scored[]>} */
  async find(request, spelled) {
    const [{ terms, api, wordsNeeded }, whole] = [await this.#question(request, spelled), SearchSummaries.#WHOLE];
    const asked = [...terms.values()].reduce((a, b) => a + b, 0);
    /** @type {Map<number, {words: number, present: number, strength: number, share: number}>} */
    const fits = new Map();
    for (const [term, worth] of terms) {
      for (const [subject, strength, share] of await this.#ties(term)) {
        const fit = fits.get(subject) ?? { words: 0, present: 0, strength: 0, share: 0 };
        fit.words += Number(worth > 0);
        fit.present += worth / asked;
        fit.strength += ((worth / asked) * strength) / whole;
        fit.share += share / whole;
        fits.set(subject, fit);
      }
    }
    const aboutPlace = new Set((api ? await this.#ties(searchStem(api.word)) : []).flatMap(([subject, strength]) => (strength / whole >= SearchSummaries.#LEAST.sure ? subject : [])));
    /** @param {Entry} entry */
    const isInPlace = (entry) => !api || SearchFilter.isIn(api.place, entry);
    const scored = [...fits].filter(([, fit]) => fit.present >= SearchSummaries.#LEAST.fit && fit.words >= wordsNeeded).flatMap(([subject, fit]) => {
      const own = this.names.entriesOf[this.names.entries[subject].name].filter((entry) => entry.subject === subject && (aboutPlace.has(subject) || isInPlace(entry)));
      const [match] = SearchNames.ranked(this.names.admitted(own, this.filter));
      if (!match) return [];
      const nearness = this.filter.remoteness[match.entry.source] < 2 ? SearchSummaries.#FACTORS.nearby : 1;
      const place = isInPlace(match.entry) ? 1 : SearchSummaries.#FACTORS.elsewhere;
      const fitness = fit.strength * fit.strength * fit.strength * (SearchSummaries.#BASE_SHARE + fit.share);
      const score = ((fitness * match.entry.weight) / SearchSummaries.#PLAIN_WEIGHT) * nearness * place;
      return { score, match, fitsWell: fit.present >= SearchSummaries.#LEAST.goodFit, isSure: fit.strength >= SearchSummaries.#LEAST.sure };
    });
    const best = SearchSummaries.#leaders(scored);
    if (!/[<>=*/^&|+]/.test(request.text) && request.text.split(" ").length < SearchSummaries.#SENTENCE_WORDS) return best;
    // Only this tells `x < y` from `x <= y`, or a summary that is quoted from its siblings'.
    const rows = await Promise.all(best.map(({ match }) => this.shards.row("entries", match.entry.number)));
    return SearchWords.sortedBy(best, (own) => [!rows[best.indexOf(own)][0][2].toLowerCase().includes(request.text.toLowerCase())]);
  }

  /** @type {(term: string) => Promise<number[][]>} Each as its subject, strength and share. */
  async #ties(term) {
    const [[, packed] = ["", ""]] = await this.shards.rows("summaries", term);
    const numbers = SearchShards.unpack(packed, 3);
    return Array.from({ length: numbers.length / 3 }, (_, at) => numbers.slice(3 * at, 3 * at + 3));
  }

  /** @type {(request: SearchRequest, spelled: TextQuery) => Promise<Question>} */
  async #question(request, spelled) {
    const [{ site, words: lists, subjectCount }, typed] = [this.file, SearchWords.proseWords(request.text)];
    const forms = [];
    /** @type {Question["api"]} */
    let api;
    for (let at = 0; at < typed.length; at++) {
      /** @param {number} count */
      const placeOf = (count) => at + count <= typed.length && count < typed.length && site.places[SearchWords.folded(typed.slice(at, at + count).join(""))];
      const [word, place] = [typed[at], placeOf(2) || placeOf(1)];
      if (place && api) forms.push(api.word);
      if (place) api = { place, word: SearchWords.folded(word) };
      else if (SearchWords.isSigned(word) || /^[A-Za-z]{1,4}$/.test(word)) forms.push(SearchWords.forms(word)[0]);
      else forms.push(...SearchWords.parts(word).map(SearchWords.folded));
      if (placeOf(2)) at++;
    }
    const words = forms.slice(0, SearchSummaries.#MOST.words);
    const weighed = await Promise.all(words.filter((word) => !lists.small.includes(word)).map(async (word) => {
      const isKnown = typed.length === 1 || (await this.#ties(searchStem(word))).length;
      const term = (!isKnown && spelled.guesses.get(word)) || searchStem(word);
      const rarity = Math.min(Math.log1p(subjectCount / ((await this.#ties(term)).length + 1)), SearchSummaries.#MOST.rarity);
      return { term, worth: lists.weak.includes(word) ? rarity * SearchSummaries.#FACTORS.weakWord : rarity };
    }));
    const stems = weighed.length ? words.map(searchStem) : [];
    const phrases = [2, 3].flatMap((length) => stems.slice(length - 1).map((_, at) => ({ term: stems.slice(at, at + length).join(" "), worth: 0 })));
    const terms = new Map();
    for (const { term, worth } of [...weighed, ...phrases]) terms.set(term, terms.get(term) ?? worth);
    const telling = words.filter((word) => !lists.small.includes(word) && !lists.weak.includes(word));
    return { terms, api, wordsNeeded: Math.min(new Set(telling.map(searchStem)).size, 2) };
  }

  /** @type {(scored: Scored[]) => Scored[]} The few that come before the text. */
  static #leaders(scored) {
    /** @param {Scored[]} all */
    const bestFirst = (all) => SearchWords.sortedBy(all, ({ score, match }) => [-score, ...match.rank]);
    const least = scored.reduce((most, { score }) => Math.max(most, score), 0) * SearchSummaries.#LEAST.shareOfBest;
    const names = new Set();
    const discounted = bestFirst(scored.filter(({ score }) => score >= least)).map((own) => {
      const discount = names.has(own.match.entry.name) ? SearchSummaries.#FACTORS.repeat : 1;
      names.add(own.match.entry.name);
      return { ...own, score: own.score * discount };
    });
    const { subjects, looseSubjects } = SearchSummaries.#MOST;
    return bestFirst(discounted).filter(({ fitsWell }, at) => fitsWell || at < looseSubjects).slice(0, subjects);
  }
}
