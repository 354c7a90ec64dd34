// How text falls into words and a name into parts, as in src/search/words.rs, and what else the engine's parts share.
/* exported SearchWords */
"use strict";

class SearchWords {
  static #WORD = /(?:[\p{Alphabetic}\p{N}_]|[\u0300-\u036f])+/gu;
  static #PART = (() => {
    const [letter, upper, lower, ideograph] = ["[\\p{Alphabetic}\\p{N}]", "\\p{Uppercase}", "\\p{Lowercase}", "[\\u2e80-\\u9fff]"];
    const startsPart = [`(?<=${lower})${upper}`, `(?!(?<=${upper}).s(?!${lower}))${upper}${lower}`, "(?<!\\d)\\d", `(?<=${ideograph})`, ideograph].join("|");
    return new RegExp(`${letter}(?:[\\u0300-\\u036f]|(?!${startsPart})${letter})*`, "gu");
  })();

  /** A flag, a language, a version, or else a word, as in src/search/signs.rs. */
  static #PROSE_WORD = (() => {
    const whole = /** @param {string} pattern */ (pattern) => `${pattern}(?![\\p{Alphabetic}\\p{N}_])`;
    const flag = "(?<=^|[ \\n([`'\"|/,])--?[A-Za-z][a-z0-9]*(?:-[a-z0-9]+)*(?!-[a-z0-9])";
    const signed = [flag, "[A-Za-z][a-z]*\\+\\+\\d*", "[A-Za-z]#", "v?\\d+(?:\\.\\d+)+(?!\\.\\d)"];
    return new RegExp([...signed.map(whole), SearchWords.#WORD.source].join("|"), "gu");
  })();
  /** @type {Record<string, string>} The letters that have no plain one in them. */
  static #PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };

  /** @type {(text: string) => RegExpExecArray[]} Each word with the signs that belong to it, and its place. */
  static proseSpans = (text) => [...text.matchAll(SearchWords.#PROSE_WORD)];

  /** @type {(text: string) => string[]} */
  static proseWords = (text) => text.match(SearchWords.#PROSE_WORD) ?? [];

  /** @type {(word: string) => boolean} */
  static isSigned = (word) => /[-+#.]/.test(word);

  /** @type {(word: string) => string[]} The forms that a word is found by, its own first: `v1.2.3` by `1.2.3` and `1.2`. */
  static forms(word) {
    const form = SearchWords.folded(word).replace(/^v(?=\d+\.)/, "");
    return [form, ...(form.match(/^\d+\.\d+(?=\.)|^.*\+\+(?=\d)/) ?? [])];
  }

  /** @type {(text: string) => string[]} */
  static words = (text) => text.match(SearchWords.#WORD) ?? [];

  /** @type {(name: string) => RegExpExecArray[]} */
  static partSpans = (name) => [...name.matchAll(SearchWords.#PART)];

  /** @type {(name: string) => string[]} `clEnqueueNDRange2D` is `cl`, `Enqueue`, `ND`, `Range` and `2D`. */
  static parts = (name) => name.match(SearchWords.#PART) ?? [];

  /** @type {(word: string) => boolean} */
  static isCompound = (word) => SearchWords.parts(word)[0] !== word;

  /** @type {(text: string) => string} In lower case and without accents. */
  static folded(text) {
    if (!/[^ -~]/.test(text)) return text.toLowerCase();
    return text.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f]|[ßæœøłđıς]/g, (letter) => SearchWords.#PLAIN[letter] ?? "");
  }

  /** @type {(text: string) => string} Folded and without separators. */
  static letters = (text) => SearchWords.folded(text).replace(/[-_\s]/g, "");

  /** @type {(text: string) => number} In UTF-8. */
  static bytes = (text) => (/[^ -~]/.test(text) ? new TextEncoder().encode(text) : text).length;

  /**
   * Compares ranks. Their numbers are in the order in which they decide, and less is better.
   * @type {(a: number[], b: number[]) => number}
   */
  static compare(a, b) {
    const at = a.findIndex((number, at) => number !== b[at]);
    return at < 0 ? 0 : a[at] - b[at];
  }

  /**
   * How many letters must be added, dropped, changed or swapped to turn `a` into `b`. Infinity if more than `most`.
   * @type {(a: string, b: string, most: number) => number}
   */
  static slips(a, b, most) {
    if (a === b) return 0;
    if (most === 0 || Math.abs(a.length - b.length) > most) return Infinity;
    let same = 0;
    while (a[same] === b[same]) same++;
    const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same];
    /** @type {(x: number, y: number) => number} */
    const after = (x, y) => 1 + SearchWords.slips(a.slice(same + x), b.slice(same + y), most - 1);
    return Math.min(after(1, 0), after(0, 1), after(1, 1), isSwap ? after(2, 2) : Infinity);
  }

  /** @type {<T>(list: T[], rankOf: (item: T) => (number | boolean)[]) => T[]} Equal ranks keep their order. */
  static sortedBy(list, rankOf) {
    const ranked = list.map((item) => ({ item, rank: rankOf(item).map(Number) }));
    return ranked.sort((a, b) => SearchWords.compare(a.rank, b.rank)).map(({ item }) => item);
  }
}
