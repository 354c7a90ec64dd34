// What a query asks for and allows, as in src/search/request.rs and filter.rs.
/* global SearchWords */
/* exported SearchFilter, SearchRequest */
"use strict";

/** A query's filters. Those with one key are alternatives, and an empty list allows everything. */
class SearchFilter {
  /** @type {Record<"sources" | "dialects" | "versions" | "kinds", number[]>} */
  #allowed = { sources: [], dialects: [], versions: [], kinds: [] };

  /**
   * @param {NamesFile} file
   * @param {string} prefer The source being read.
   */
  constructor(file, prefer) {
    this.file = file;
    this.prefer = prefer;
    /** For each source: 0 if it is being read, 1 if another version of it is, else 2. */
    this.remoteness = file.site.sources.map(({ key, name }) => Number(key !== prefer) + Number(name !== prefer.split("/")[0]));
  }

  /**
   * Adds `key:value`, and says whether that names anything. The start of a name will do.
   * @type {(key: string, value: string) => boolean}
   */
  add(key, typed) {
    const value = typed.toLowerCase();
    if (!value) return false;
    if (key === "in" || key === "source") return this.#addPlace(value) || this.#extend("sources", "key", (own) => own.startsWith(value));
    if (key === "version") return this.#extend("versions", key, (own) => own === value) || this.#extend("versions", key, (own) => own.startsWith(value));
    const named = this.file.kinds.filter(([name]) => key === "kind" && `${name}s`.startsWith(value.replaceAll("-", "_")));
    this.#allowed.kinds.push(...named.flatMap(([, covered]) => covered));
    return named.length > 0;
  }

  /**
   * This filter, narrowed to the source or dialect that is called `word`.
   * @param {string} word
   */
  narrowedTo(word) {
    const narrowed = new SearchFilter(this.file, this.prefer);
    narrowed.#allowed = structuredClone(this.#allowed);
    return this.#isAnywhere() && narrowed.#addPlace(word.toLowerCase()) ? narrowed : undefined;
  }

  isSet() {
    return Object.values(this.#allowed).some((list) => list.length);
  }

  /** @type {(page: Row, kind: number) => boolean} */
  admits(page, kind) {
    const { sources, dialects, versions, kinds } = this.#allowed;
    return (this.#isAnywhere() || sources.includes(page.source) || dialects.includes(page.dialect))
      && (!versions.length || versions.includes(page.source))
      && (!kinds.length || kinds.includes(kind));
  }

  #isAnywhere() {
    return !this.#allowed.sources.length && !this.#allowed.dialects.length;
  }

  /** @param {string} value */
  #addPlace(value) {
    if (this.#extend("sources", "name", (own) => own === value) || this.#extend("sources", "key", (own) => own === value)) return true;
    const dialect = this.file.site.dialects.findIndex((own) => own.toLowerCase() === value);
    if (dialect >= 0) this.#allowed.dialects.push(dialect);
    return dialect >= 0;
  }

  /**
   * Adds the sources whose `field` passes `test` to `list`, and says whether there were any.
   * @param {"sources" | "versions"} list
   * @param {"name" | "key" | "version"} field
   * @param {(own: string) => boolean} test
   */
  #extend(list, field, test) {
    const found = this.file.site.sources.flatMap((source, number) => (test((source[field] ?? "").toLowerCase()) ? [number] : []));
    this.#allowed[list].push(...found);
    return found.length > 0;
  }
}

/** A query without its filters. */
class SearchRequest {
  /**
   * @param {string} text As typed, with its white space collapsed.
   * @param {string[]} phrases What stands between pairs of quotes.
   */
  constructor(text, phrases = []) {
    this.text = text;
    this.phrases = phrases;
  }

  /**
   * Moves the filters that `query` has to `filter`. One that names nothing in the site stays text.
   * @type {(query: string, filter: SearchFilter) => SearchRequest}
   */
  static parse(query, filter) {
    const pieces = query.split(/["“”]/);
    /** @param {number} at */
    const isQuoted = (at) => at % 2 === 1 && at + 1 < pieces.length;
    /** @param {string} word */
    const isFilter = (word) => {
      const colon = word.indexOf(":");
      return colon > 0 && filter.add(word.slice(0, colon).toLowerCase(), word.slice(colon + 1));
    };
    const kept = pieces.map((piece, at) => (isQuoted(at) ? piece : piece.split(/\s/).filter((word) => !isFilter(word)).join(" ")));
    const phrases = pieces.filter((piece, at) => isQuoted(at) && SearchWords.words(piece).length);
    return new SearchRequest(kept.join('"').trim().replace(/\s+/g, " "), phrases);
  }

  /** The function, if this is a pasted call or declaration: `err = clFinish(queue);`, `glm::mix<float>(a,`. */
  callee() {
    const [, head, rest] = this.text.match(/^(.*?)\((.*)$/) ?? [];
    if (head === undefined) return undefined;
    const isOpen = rest.split("(").length >= rest.split(")").length;
    if (!isOpen && !/\)[;{ ]*(const)*$/.test(rest)) return undefined;
    const [, before = "", name = ""] = head.trimEnd().replace(/<.*>$/, "").match(/^(.*?)([\p{Alphabetic}\p{N}_:]*)$/u) ?? [];
    // Prose has brackets too, but after a space or after many words.
    const isCode = this.text.endsWith(";") || head.includes("=") || SearchWords.words(before).length <= (head.endsWith(" ") ? 0 : 2);
    return isCode && SearchWords.words(name).length ? name : undefined;
  }

  /** The names that a scrap of code such as `Ring.push`, `threadIdx.x` or `cl_mem *` may be about, likeliest first. */
  namesWithin() {
    const words = SearchWords.words(this.text);
    // A hyphen or an apostrophe joins words of prose.
    const isScrap = (words.length === 1 || !this.text.includes(" ")) && !/-(?!>)|'/.test(this.text);
    const alone = words.filter((word) => isScrap && word.length > 1 && word !== this.text);
    return [...(words.length === 2 ? [words.join("::")] : []), ...alone.slice(0, 4)];
  }
}
