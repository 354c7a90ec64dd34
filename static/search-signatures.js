// Search by signature, as in src/search/signatures.rs. What doesn't fit costs Infinity.
/* global SearchShards, SearchWords */
/* exported SearchSignatures */
"use strict";

/** @typedef {{description: string, isAny: boolean, costs: number[], bindings: (Binding | undefined)[]}} Wanted One type of a query, with what each stored type costs and is taken for. */
/** @typedef {{generic: string, member: string}} Binding A generic type, and the member that it is taken for. */

class SearchSignatures {
  static ARROW = /->|→/;
  static #COSTS = { generic: 1, moreWords: 2, otherOrder: 3, unaskedPointer: 4 };
  static #MAX_PARAMETERS = 24;

  /** @type {(index: SearchIndex) => Promise<SearchSignatures>} */
  static async open({ shards, names }) {
    const [types, shapes, overloads] = await Promise.all(["types", "shapes", "overloads"].map((table) => shards.whole(table)));
    /** @param {number} at */
    const column = (at) => overloads.flatMap((shard) => SearchShards.unpack(shard[at], 1));
    return new SearchSignatures(names, types.flat(), shapes.flat().map((shape) => SearchShards.unpack(shape)), column(0), column(1));
  }

  /**
   * @param {SearchNames} names
   * @param {string[]} types
   * @param {number[][]} shapes
   * @param {number[]} overloadEntries
   * @param {number[]} overloadShapes
   */
  constructor(names, types, shapes, overloadEntries, overloadShapes) {
    this.names = names;
    this.types = types.map((type) => type.split("|").map((list) => list.split(" ")));
    this.shapes = shapes;
    this.overloads = overloadEntries.map((entry, at) => ({ entry: names.entries[entry], shape: overloadShapes[at] }));
  }

  /**
   * The functions that fit a query with an arrow, best first, each with the overload that fits.
   * @type {(query: string, filter: SearchFilter) => {match: Match, overload: number}[]}
   */
  find(query, filter) {
    const [left, ...right] = query.split(SearchSignatures.ARROW);
    const listed = SearchSignatures.#split(left).map(SearchSignatures.#describe).filter((type) => !["|", "|void"].includes(type));
    if (!SearchWords.words(query).length || listed.length > SearchSignatures.#MAX_PARAMETERS) return [];
    const returns = this.#wanted(SearchSignatures.#describe(right.join(" ")));
    const parameters = left.trim() ? listed.map((type) => this.#wantedParameter(type)) : undefined;
    const costs = this.shapes.map((shape) => SearchSignatures.#cost(shape, returns, parameters));
    const fitting = this.overloads.flatMap(({ entry, shape }, overload) =>
      (costs[shape] < Infinity ? this.names.admitted([entry], filter, { distance: costs[shape] }).map((match) => ({ match, overload })) : []));
    const best = new Map(SearchWords.sortedBy(fitting, ({ match }) => match.rank).reverse().map((found) => [found.match.entry.group, found]));
    // Of functions that fit equally well, the one that is better known is likelier meant.
    return SearchWords.sortedBy([...best.values()], ({ match: { distance, isExplained, entry, quality } }) =>
      [distance, !isExplained, filter.remoteness[entry.source], -entry.weight, ...quality, entry.number]);
  }

  /** @type {(description: string) => Wanted} A parameter's last word is its name, if only the rest is a type. */
  #wantedParameter(description) {
    const [whole, [, start, last]] = [this.#wanted(description), description.match(/^(.*?(\w+)) [^ ]+$/) ?? []];
    const isNamed = start && (/ \w$/.test(description) || whole.costs.every((cost) => cost === Infinity));
    return isNamed && this.types.some(([, own, members]) => own.at(-1) === last || members.includes(last)) ? this.#wanted(start) : whole;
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
    const bindings = this.types.map(([, own, , [generic] = [""]]) => {
      const member = words.find((word) => !own.includes(word));
      return !isAny && generic && member ? { generic, member } : undefined;
    });
    return { description, isAny, costs, bindings };
  }

  /** @type {(a?: Binding, b?: Binding) => boolean} Whether one call can't have both. */
  static #contradict(a, b) {
    if (!a || !b) return false;
    if (a.generic === b.generic) return a.member !== b.member;
    const [first, second] = [a, b].map(({ generic, member }) => (/\d$/.test(generic) ? undefined : member.match(/\d+$/)?.[0]));
    return a.generic.endsWith("m") === b.generic.endsWith("m") && Boolean(first && second) && first !== second;
  }

  /** @type {(shape: number[], returns: Wanted, parameters?: Wanted[]) => number} */
  static #cost([returned, ...stored], returns, parameters) {
    if (!parameters) return returns.costs[returned];
    if (parameters.length !== stored.length) return Infinity;
    const wanted = [returns, ...parameters];
    /** @param {number[]} types */
    const total = (types) => {
      const clashes = wanted.some((a, x) => wanted.some((b, y) =>
        (types[x] === types[y] && !a.isAny && !b.isAny && a.description !== b.description)
        || SearchSignatures.#contradict(a.bindings[types[x]], b.bindings[types[y]])));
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
