// How text falls into words and a name into parts, as in src/search/words.rs, and what else the engine's parts share.
/* exported SearchWords */
"use strict";

class SearchWords {
  static #WORD = /[\p{Alphabetic}\p{N}_]+/gu;
  static #PART = (() => {
    const [letter, upper, lower, ideograph] = ["[\\p{Alphabetic}\\p{N}]", "\\p{Uppercase}", "\\p{Lowercase}", "[\\u2e80-\\u9fff]"];
    const startsPart = [`(?<=${lower})${upper}`, upper + lower, "(?<!\\d)\\d", `(?<=${ideograph})`, ideograph].join("|");
    return new RegExp(`${letter}(?:(?!${startsPart})${letter})*`, "gu");
  })();

  /** @type {(text: string) => RegExpExecArray[]} Each run of letters, digits and underscores, with its place. */
  static wordSpans = (text) => [...text.matchAll(SearchWords.#WORD)];

  /** @type {(text: string) => string[]} */
  static words = (text) => text.match(SearchWords.#WORD) ?? [];

  /** @type {(name: string) => RegExpExecArray[]} */
  static partSpans = (name) => [...name.matchAll(SearchWords.#PART)];

  /** @type {(name: string) => string[]} `clEnqueueNDRange2D` is `cl`, `Enqueue`, `ND`, `Range` and `2D`. */
  static parts = (name) => name.match(SearchWords.#PART) ?? [];

  /** @type {(word: string) => boolean} */
  static isCompound = (word) => SearchWords.parts(word)[0] !== word;

  /** @type {(text: string) => string} In lower case and without separators. */
  static letters = (text) => text.replace(/[-_\s]/g, "").toLowerCase().replaceAll("ς", "σ");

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

  /**
   * A table of src/search/browser.rs, as an object for each row.
   * @type {(table: Table) => Row[]}
   */
  static rows({ columns, numbers }) {
    const rows = [];
    for (let at = 0; at < numbers.length; ) {
      /** @type {Row} */
      const row = {};
      for (const column of columns) row[column] = numbers[at++];
      rows.push(row);
    }
    return rows;
  }
}
