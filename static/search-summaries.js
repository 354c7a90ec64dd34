// Answers a question in words with the symbols and titles that fit it. src/search/summaries/mod.rs explains the numbers.
/* global SearchFilter, SearchNames, SearchShards, SearchWords, searchStem */
/* exported SearchSummaries */
"use strict";

/** @typedef {{terms: Map<string, number>, places: {place: Place, term: string}[], wordsNeeded: number}} Question */
/** @typedef {{score: number, match: Match, fitsWell: boolean}} Scored */

class SearchSummaries {
  static #WHOLE = 15;
  static #PLAIN_WEIGHT = 40;
  static #MOST = { words: 12, rarity: 5, subjects: 10, looseSubjects: 4 };
  static #LEAST = { fit: 0.55, goodFit: 0.85, shareOfBest: 0.3 };
  static #FACTORS = { weakWord: 0.3, nearby: 1.25, repeat: 0.8 };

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

  /** @type {(request: SearchRequest, spelled: TextQuery) => Promise<Match[]>} */
  async find(request, spelled) {
    const [{ terms, places, wordsNeeded }, whole] = [await this.#question(request, spelled), SearchSummaries.#WHOLE];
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
    const aboutPlace = new Set((await Promise.all(places.map(({ term }) => this.#ties(term)))).flat().map(([subject]) => subject));
    /** @param {Entry} entry */
    const isInPlace = (entry) => !places.length || places.some(({ place }) => SearchFilter.isIn(place, entry));
    const scored = [...fits].filter(([, fit]) => fit.present >= SearchSummaries.#LEAST.fit && fit.words >= wordsNeeded).flatMap(([subject, fit]) => {
      const own = this.names.entriesOf[this.names.entries[subject].name].filter((entry) => entry.subject === subject && (aboutPlace.has(subject) || isInPlace(entry)));
      const [match] = SearchNames.ranked(this.names.admitted(own, this.filter));
      if (!match) return [];
      const nearness = this.filter.remoteness[match.entry.source] < 2 ? SearchSummaries.#FACTORS.nearby : 1;
      const score = ((fit.strength * fit.strength * (0.5 + fit.share) * match.entry.weight) / SearchSummaries.#PLAIN_WEIGHT) * nearness * (isInPlace(match.entry) ? 1 : 0.5);
      return { score, match, fitsWell: fit.present >= SearchSummaries.#LEAST.goodFit };
    });
    const best = SearchSummaries.#leaders(scored);
    if (!/[<>=*/^&|+]/.test(request.text)) return best;
    // Only this tells `x < y` from `x <= y`.
    const rows = await Promise.all(best.map(({ entry }) => this.shards.row("entries", entry.number)));
    return SearchWords.sortedBy(best, (match) => [!rows[best.indexOf(match)][0][2].toLowerCase().includes(request.text.toLowerCase())]);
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
    /** @type {[Question["places"], string[]]} */
    const [places, forms] = [[], []];
    for (let at = 0; at < typed.length; at++) {
      /** @param {number} count */
      const placeOf = (count) => at + count <= typed.length && count < typed.length && site.places[SearchWords.folded(typed.slice(at, at + count).join(""))];
      const [word, place] = [typed[at], placeOf(2) || placeOf(1)];
      if (place) places.push({ place, term: searchStem(SearchWords.folded(word)) });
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
    return { terms, places, wordsNeeded: Math.min(new Set(telling.map(searchStem)).size, 2) };
  }

  /** @type {(scored: Scored[]) => Match[]} The few that come before the text. */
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
    return bestFirst(discounted).filter(({ fitsWell }, at) => fitsWell || at < looseSubjects).slice(0, subjects).map(({ match }) => match);
  }
}
