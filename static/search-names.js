// Finds the names that a query matches, and ranks them. src/search/names/tiers.rs explains the tiers.
/* global SearchWords */
/* exported SearchNames */
"use strict";

/** @typedef {{tier: number, entry: Row, rank: number[]}} Match */

class SearchNames {
  static TIERS = { exact: 0, respelled: 1, prefix: 2, parts: 3, scattered: 4, inside: 5, typo: 6 };

  /**
   * @param {NamesFile} file
   * @param {Row[]} pages
   */
  constructor(file, pages) {
    this.file = file;
    this.pages = pages;
    this.keys = file.spellings.map((name) => name.toLowerCase());
    this.letters = file.spellings.map(SearchWords.letters);
    this.entries = SearchWords.rows(file.entries);
    /** @type {number[][]} For each name, the numbers of its entries. */
    this.entriesOf = file.spellings.map(() => []);
    this.entries.forEach((entry, number) => this.entriesOf[entry.name].push(number));
  }

  /**
   * The matches of `query` down to the tier `weakest`, best first, with one for all versions of a symbol.
   * @type {(query: string, weakest: number, filter: SearchFilter) => Match[]}
   */
  find(query, weakest, filter) {
    const [scope, name] = SearchNames.#splitScope(query);
    const isQualified = name !== query && !scope.includes(" ");
    const qualified = isQualified ? new SearchFinder(this, filter, weakest, scope.replace(/^:+/, "")).run(name) : [];
    // A title or an alias may have colons of its own.
    return qualified.length ? qualified : new SearchFinder(this, filter, weakest, "").run(query);
  }

  /**
   * The scope and the last part of a name. A `::` in brackets, or in an operator's name, parts nothing.
   * @param {string} name
   */
  static #splitScope(name) {
    let [depth, last] = [0, -1];
    for (const { 0: sign, index } of name.matchAll(/::|[<(>)]|(?<=^|::)operator[^_\p{Alphabetic}\p{N}]/gu)) {
      if (sign.startsWith("operator")) break;
      if (sign !== "::") depth = Math.max(0, depth + ("<(".includes(sign) ? 1 : -1));
      else if (depth === 0) last = index;
    }
    return last < 0 ? ["", name] : [name.slice(0, last), name.slice(last + 2)];
  }

  /**
   * How the entry with this number matches, unless `filter` keeps it out.
   * @type {(number: number, filter: SearchFilter, tier: number, distance: number, isOtherCase?: boolean) => Match | undefined}
   */
  match(number, filter, tier, distance, isOtherCase = false) {
    const [entry, { listed, mentioned }] = [this.entries[number], this.file.codes];
    const page = this.pages[entry.page];
    if (!filter.admits(page, entry.kind)) return undefined;
    const faults = [entry.standing === listed, isOtherCase, entry.standing === mentioned].map(Number);
    return { tier, entry, rank: [tier, distance, ...faults, filter.remoteness[page.source], entry.merit, number] };
  }

  /**
   * The places in a name's letters where a part starts or ends.
   * @param {number} name
   */
  boundaries(name) {
    const spelling = this.file.spellings[name];
    const starts = [...SearchWords.partSpans(spelling), ...spelling.matchAll(/[^-_\s\p{Alphabetic}\p{N}]/gu)];
    return new Set([...starts.map(({ index }) => SearchWords.letters(spelling.slice(0, index)).length), this.letters[name].length]);
  }
}

/** One pass over the names. They are in order of length, so a tier that fills up has the shortest. */
class SearchFinder {
  static #HITS_PER_TIER = 200;
  static #MEMBERS_PER_FAMILY = 3;

  /** @type {Map<number, Match>} By group. */
  #best = new Map();
  /** @type {Map<number, number>} How many members each family has in `best`. */
  #members = new Map();
  /** How many groups each tier has brought, with those before it. */
  #counts = Object.values(SearchNames.TIERS).map(() => 0);

  /**
   * @param {SearchNames} names
   * @param {SearchFilter} filter
   * @param {number} weakest
   * @param {string} scope
   */
  constructor(names, filter, weakest, scope) {
    this.names = names;
    this.filter = filter;
    this.weakest = weakest;
    this.scope = scope.toLowerCase();
  }

  /** @param {string} query */
  run(query) {
    const [{ exact, respelled }, letters] = [SearchNames.TIERS, SearchWords.letters(query)];
    this.#byStart(query);
    if (letters && this.weakest > exact) {
      this.#byLetters(letters, !query.includes(" "));
      this.#byScatteredParts(query);
      if (this.#counts[respelled] === 0) this.#byTypo(letters);
      if (!this.#best.size && letters.length >= 6 && !/[ \d]/.test(query)) this.#byMistypedStart(letters);
    }
    return [...this.#best.values()].sort((a, b) => SearchWords.compare(a.rank, b.rank));
  }

  /**
   * Whether a match in `tier` could still be shown.
   * @param {number} tier
   */
  #wants(tier) {
    return tier <= SearchNames.TIERS.respelled || (tier <= this.weakest && this.#counts[tier] < SearchFinder.#HITS_PER_TIER);
  }

  /** @param {string} query */
  #byStart(query) {
    const key = query.toLowerCase();
    this.names.keys.forEach((own, name) => {
      if (!own.startsWith(key)) return;
      const tier = own === key ? SearchNames.TIERS.exact : SearchNames.TIERS.prefix;
      if (this.#wants(tier)) this.#offer(name, tier, 0, !this.names.file.spellings[name].startsWith(query));
    });
  }

  /** @type {(letters: string, isOneWord: boolean) => void} */
  #byLetters(letters, isOneWord) {
    const { respelled, parts, inside } = SearchNames.TIERS;
    this.names.letters.forEach((own, name) => {
      if (own === letters) return this.#offer(name, respelled, 0);
      if (letters.length < 2 || !own.includes(letters) || !this.#wants(parts)) return;
      const boundaries = this.names.boundaries(name);
      for (const at of SearchFinder.#places(own, letters)) {
        const tier = boundaries.has(at) ? parts : inside;
        const isAllowed = tier === parts || (letters.length >= 3 && isOneWord);
        if (isAllowed && this.#wants(tier)) this.#offer(name, tier, Number(!boundaries.has(at + letters.length)));
      }
    });
  }

  /** @param {string} query */
  #byScatteredParts(query) {
    const [{ scattered }, pieces] = [SearchNames.TIERS, SearchWords.parts(query).map(SearchWords.letters)];
    // In one word, a number belongs where it is: `float5` is not `float_to_565`.
    const isNumbered = !query.includes(" ") && /\d/.test(query);
    if (pieces.length < 2 || isNumbered || pieces.every((piece) => piece.length < 3)) return;
    this.names.letters.forEach((own, name) => {
      if (!pieces.every((piece) => own.includes(piece)) || !this.#wants(scattered)) return;
      const boundaries = this.names.boundaries(name);
      const distances = pieces.map((piece) => {
        const starts = SearchFinder.#places(own, piece).filter((at) => boundaries.has(at));
        if (starts.some((at) => boundaries.has(at + piece.length))) return 0;
        // A letter or two is a word of prose, unless it is a whole part.
        return starts.length && piece.length > 2 ? 1 : Infinity;
      });
      if (!distances.includes(Infinity)) this.#offer(name, scattered, Math.max(...distances));
    });
  }

  /** @param {string} letters */
  #byTypo(letters) {
    const [{ typo }, allowed] = [SearchNames.TIERS, Math.min(Math.floor(letters.length / 4), 2)];
    if (!allowed || !this.#wants(typo)) return;
    const digits = letters.replace(/\D/g, "");
    this.names.letters.forEach((own, name) => {
      const distance = SearchWords.slips(letters, own, allowed);
      if (distance > allowed) return;
      // `float5` is no slip for `float4` or `floatn`: it names a type that doesn't exist.
      const isOtherSize = digits && digits !== own.replace(/\D/g, "");
      if (!isOtherSize || !this.names.entriesOf[name].some((number) => this.names.entries[number].in_family)) this.#offer(name, typo, distance);
    });
  }

  /** @param {string} letters */
  #byMistypedStart(letters) {
    const { typo } = SearchNames.TIERS;
    this.names.letters.forEach((own, name) => {
      const isNear = [-1, 0, 1].some((more) => SearchWords.slips(letters, own.slice(0, letters.length + more), 1) <= 1);
      if (isNear && this.#wants(typo)) this.#offer(name, typo, 1);
    });
  }

  /**
   * Takes the entries of `name` that the filters allow.
   * @type {(name: number, tier: number, distance: number, isOtherCase?: boolean) => void}
   */
  #offer(name, tier, distance, isOtherCase) {
    const [{ codes, entryStrings }, { respelled, inside }] = [this.names.file, SearchNames.TIERS];
    const admitted = this.names.entriesOf[name]
      .flatMap((number) => this.names.match(number, this.filter, tier, distance, isOtherCase) ?? [])
      .filter(({ entry }) => !this.scope || this.#isWanted(entryStrings[entry.scope]))
      .filter(({ entry }) => tier !== inside || entry.role !== codes.page);
    const documented = admitted.filter(({ entry }) => entry.standing !== codes.listed);
    for (const found of documented.length ? documented : admitted) {
      const { group, family, role } = found.entry;
      const best = this.#best.get(group);
      if (!best && role === codes.member) {
        const members = this.#members.get(family) ?? 0;
        if (members >= SearchFinder.#MEMBERS_PER_FAMILY && tier > respelled) continue;
        this.#members.set(family, members + 1);
      }
      if (!best) this.#counts = this.#counts.map((count, own) => count + Number(own >= tier));
      if (!best || SearchWords.compare(found.rank, best.rank) < 0) this.#best.set(group, found);
    }
  }

  /**
   * Whether `scope` ends with the query's, which may leave out the last name's template arguments.
   * @param {string} scope
   */
  #isWanted(scope) {
    return [scope, scope.replace(/<.*>$/, "")].some((own) => `::${own}`.toLowerCase().endsWith(`::${this.scope}`));
  }

  /** @type {(text: string, piece: string) => number[]} */
  static #places(text, piece) {
    const places = [];
    for (let at = text.indexOf(piece); at >= 0; at = text.indexOf(piece, at + piece.length)) places.push(at);
    return places;
  }
}
