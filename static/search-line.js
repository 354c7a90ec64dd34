// What may matter in a line from a log or a program, as in src/search/line.rs.
/* global SearchWords */
/* exported SearchLine */
"use strict";

/** @typedef {{text: string, before: string, after: string, isNumber: boolean, forms: string[]}} LineToken */

class SearchLine {
  static #MAX_NAMES = 16;
  static #TOKEN = /[A-Za-z_]\w*(?:::[A-Za-z_]\w*)*|-?\d\w*(?:\.\w+)*/g;
  static #CALL = /^(?:<[\w ,:*<>]*>)?( ?)\((\s*[\w:]+\s*\()?/;
  static #LOCATION = /(?:\.[A-Za-z]\w*[:(]|\d[:(]|\b[Ll]ine[ :=]*)$/;

  /**
   * @param {string} typed
   * @param {IndexFile} file
   */
  constructor(typed, file) {
    const line = typed.replaceAll("−", "-");
    const tokens = [...line.matchAll(SearchLine.#TOKEN)].map(({ 0: text, index }) => ({
      text,
      before: line.slice(0, index),
      after: line.slice(index + text.length),
      isNumber: /^[-\d]/.test(text),
      forms: [...SearchWords.parts(text), text, text.replace(/[^A-Z].*/, "")].map((form) => form.toLowerCase()),
    })).filter(({ before }) => !/[A-Za-z\d]$/.test(before));
    this.file = file;
    /** The APIs that it names, or whose names it has. */
    this.apis = tokens.flatMap(({ forms }) => forms.flatMap((form) => file.site.places[form] ?? []));
    /** The names that are called, the likeliest to matter first, then the other identifiers. */
    this.names = this.#names(line, tokens);
    this.numbers = /[;{]$/.test(line) ? [] : this.#numbers(tokens.filter(({ text }) => !file.words.small.includes(text.toLowerCase())));
    /** Whether it has the signs of code or of a log, and so is no question. */
    this.isPasted = /[(;=]|: /.test(line) || this.numbers.some(({ text }) => /^-|x/.test(text));
  }

  /** @type {(text: string) => bigint | undefined} The value of `-54`, `1282` or `0x0502u`. */
  static integer(text) {
    const [, minus, digits] = text.match(/^(-?)(0x[\da-f]+|\d+)[ul]*$/i) ?? [];
    return digits ? BigInt(digits) * (minus ? -1n : 1n) : undefined;
  }

  /** @type {(line: string, tokens: LineToken[]) => {text: string, isCalled: boolean}[]} */
  #names(line, tokens) {
    const isStatement = /[;{=]/.test(line);
    const ranked = tokens.flatMap(({ text, before, after, isNumber }, at) => {
      const [isIdentifier, [call, space, inner]] = [SearchWords.isCompound(text), after.match(SearchLine.#CALL) ?? []];
      const isCalled = Boolean(call) && (isIdentifier || isStatement || (!space && (/['"`‘]$/.test(before) || (at < 3 && /[),(]$/.test(line)))));
      if (isNumber || !(isCalled || (isIdentifier && text !== line))) return [];
      const rankOfCall = this.file.words.incidental.includes(text) ? 3 : Number(Boolean(inner) && !/[a-z]/.test(text)) * 2;
      return { text, isCalled, rank: isCalled ? rankOfCall : 1 };
    });
    return ranked.sort((a, b) => a.rank - b.rank).slice(0, SearchLine.#MAX_NAMES);
  }

  /** @type {(tokens: LineToken[]) => {text: string, isStatus: boolean}[]} Those that may be the values of constants. */
  #numbers(tokens) {
    const [{ errors, outcomes }, hasApi] = [this.file.words, this.apis.length > 0];
    /** @type {(token: LineToken | undefined, words: string[]) => boolean} */
    const has = (token, words) => words.some((word) => ["", "s", "ed"].some((end) => token?.forms.includes(word + end)));
    /** @param {LineToken} [token] */
    const isCue = (token) => has(token, errors) || (hasApi && has(token, outcomes));
    /** @param {LineToken} [token] */
    const namesApi = (token) => token?.forms.some((form) => form in this.file.site.places);
    const hasFailure = tokens.some((token) => has(token, [...errors, ...outcomes]));
    const numbers = tokens.flatMap(({ text, before, after, isNumber }, at) => {
      const isArgument = before.split("(").length > before.split(")").length && (/, ?$/.test(before) || (before.endsWith("(") && after.startsWith(",")));
      if (!isNumber || isArgument || SearchLine.#LOCATION.test(before) || (SearchLine.integer(text) === 0n && tokens.length > 1)) return [];
      const [previous, next, isHexadecimal] = [tokens[at - 1], tokens[at + 1], /^0x/i.test(text)];
      const isStatus = isCue(previous) || (isCue(next) && tokens.length <= 3) || (tokens.length === 2 && Boolean(namesApi(previous ?? next)));
      const standsOut = (isHexadecimal || text.startsWith("-")) && (hasApi || (!next && (hasFailure || isHexadecimal)));
      return isStatus || tokens.length === 1 || standsOut || (hasFailure && namesApi(previous)) ? { text, isStatus } : [];
    });
    return SearchWords.sortedBy(numbers, ({ isStatus }) => [!isStatus]);
  }
}
