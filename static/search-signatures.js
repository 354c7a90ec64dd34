// Search by signature, as in src/search/signatures.rs. What doesn't fit costs Infinity.
/* global SearchNames, SearchWords */
/* exported SearchSignatures */
"use strict";

/** @typedef {{types: string[], shapes: number[][], overloads: Table, texts: string[]}} SignaturesFile */
/** @typedef {{description: string, isAny: boolean, costs: number[]}} Wanted One type of a query, and what each stored type costs. */

class SearchSignatures {
  static ARROW = /->|→/;
  static #COSTS = { generic: 1, moreWords: 2, otherOrder: 3, unaskedPointer: 4 };
  static #MAX_PARAMETERS = 24;

  /**
   * @param {SignaturesFile} file
   * @param {SearchNames} names
   */
  constructor(file, names) {
    this.file = file;
    this.names = names;
    this.overloads = SearchWords.rows(file.overloads);
    this.types = file.types.map((type) => type.split("|").map((list) => list.split(" ")));
  }

  /**
   * The functions that fit a query with an arrow, best first, each with the signature that fits.
   * @type {(query: string, filter: SearchFilter) => (Match & {text: string})[]}
   */
  find(query, filter) {
    const [left, ...right] = query.split(SearchSignatures.ARROW);
    const listed = SearchSignatures.#split(left).map(SearchSignatures.#describe).filter((type) => !["|", "|void"].includes(type));
    if (!SearchWords.words(query).length || listed.length > SearchSignatures.#MAX_PARAMETERS) return [];
    const returns = this.#wanted(SearchSignatures.#describe(right.join(" ")));
    const parameters = left.trim() ? listed.map((type) => this.#wanted(type)) : undefined;
    const costs = this.file.shapes.map((shape) => SearchSignatures.#cost(shape, returns, parameters));
    const fitting = this.overloads.flatMap(({ entry, shape, text }) => {
      const found = costs[shape] < Infinity && this.names.match(entry, filter, SearchNames.TIERS.exact, costs[shape]);
      if (!found) return [];
      // Of functions that fit equally well, the one that more sources and versions have is likelier meant.
      const spelling = [...this.names.file.spellings[found.entry.name]].map((character) => character.charCodeAt(0));
      const rank = [...found.rank.slice(0, -1), -this.names.entriesOf[found.entry.name].length, ...spelling, 0, entry, text];
      return { ...found, rank, text: this.file.texts[text] };
    });
    return fitting.sort((a, b) => SearchWords.compare(a.rank, b.rank));
  }

  /**
   * Splits at the commas outside template arguments.
   * @param {string} list
   */
  static #split(list) {
    const types = [""];
    let depth = 0;
    for (const character of list) {
      depth += Number(character === "<") - Number(character === ">");
      if (character === "," && depth === 0) types.push("");
      else types[types.length - 1] += character;
    }
    return types;
  }

  /**
   * A type as `*|const float`: a star for a pointer, and its words without template arguments.
   * @param {string} type
   */
  static #describe(type) {
    const outer = type.replace(/<(.*>)?/, " ");
    return `${/[*[]/.test(outer) ? "*" : ""}|${SearchWords.words(outer).join(" ").toLowerCase()}`;
  }

  /** @type {(description: string) => Wanted} */
  #wanted(description) {
    const [[isPointer], words] = description.split("|").map((list) => list.split(" "));
    const isAny = ["", "_"].includes(words.join(" "));
    const { generic, moreWords, unaskedPointer } = SearchSignatures.#COSTS;
    const costs = this.types.map(([[hasPointer], own, members]) => {
      if (isAny) return 0;
      const lacking = words.filter((word) => !own.includes(word));
      if ((isPointer && !hasPointer) || !lacking.every((word) => members.includes(word))) return Infinity;
      return (hasPointer && !isPointer ? unaskedPointer : 0) + (lacking.length ? generic : 0) + (own.length > words.length ? moreWords : 0);
    });
    return { description, isAny, costs };
  }

  /** @type {(shape: number[], returns: Wanted, parameters?: Wanted[]) => number} */
  static #cost([returned, ...stored], returns, parameters) {
    if (!parameters) return returns.costs[returned];
    if (parameters.length !== stored.length) return Infinity;
    const wanted = [returns, ...parameters];
    /** @param {number[]} types */
    const total = (types) => {
      // One `gentype` can't be both `float` and `int`.
      const clashes = wanted.some((a, x) => wanted.some((b, y) => types[x] === types[y] && !a.isAny && !b.isAny && a.description !== b.description));
      return clashes ? Infinity : wanted.reduce((sum, { costs }, at) => sum + costs[types[at]], 0);
    };
    const inOrder = total([returned, ...stored]);
    if (inOrder < Infinity) return inOrder;
    const reordered = parameters.map(({ costs }) => {
      const left = stored.map((type) => costs[type]);
      return stored.splice(left.indexOf(Math.min(...left)), 1)[0];
    });
    return total([returned, ...reordered]) + SearchSignatures.#COSTS.otherOrder;
  }
}
