// The Snowball English stemmer, which tantivy uses. The index lists the stem of each word that the site has, so this
// is for the others: `rounded` finds `rounding`.
/* exported searchStem */
"use strict";

/** @type {(word: string) => string} The stem of a word in lower case. */
const searchStem = (() => {
  /** @type {(list: string) => Map<string, string>} From `ending:replacement` pairs. */
  const table = (list) => new Map(list.split(/\s+/).map((pair) => [pair.split(":")[0], pair.split(":")[1] ?? ""]));
  const IRREGULAR = table(`skis:ski skies:sky idly:idl gently:gentl ugly:ugli early:earli
    only:onli singly:singl sky:sky news:news howe:howe atlas:atlas cosmos:cosmos bias:bias andes:andes`);
  const NOT_PARTICIPLES = /^((even|inn|out|cann|herr|earr)ing|(proc|exc|succ)eed)(ly)?$/;
  const DERIVED = table(`tional:tion enci:ence anci:ance abli:able entli:ent izer:ize ization:ize ational:ate ation:ate
    ator:ate alism:al aliti:al alli:al fulness:ful ousli:ous ousness:ous iveness:ive iviti:ive biliti:ble bli:ble ogi:og
    ogist:og fulli:ful lessli:less li`);
  const ADJECTIVAL = table("tional:tion ational:ate alize:al icate:ic iciti:ic ical:ic ful ness ative");
  const RESIDUAL = table("al ance ence er ic able ible ant ement ment ent ism ate iti ous ive ize ion");
  /** What must come before these endings. */
  const AFTER = new Map([["ogi", /l$/], ["li", /[cdeghkmnrt]$/], ["ion", /[st]$/]]);
  const SHORT_SYLLABLE = /([^aeiouy][aeiouy][^aeiouywxY]|^[aeiouy][^aeiouy]|past)$/;

  /** @type {(word: string, from: number) => number} Where the first consonant after a vowel ends. */
  const regionAfter = (word, from) => from + (word.slice(from).match(/^.*?[aeiouy][^aeiouy]/)?.[0].length ?? word.length);

  /** @type {(word: string, endings: Map<string, string>, regionOf: (ending: string) => number) => string} */
  function replaceLongest(word, endings, regionOf) {
    const [ending] = [...endings.keys()].filter((ending) => word.endsWith(ending)).sort((a, b) => b.length - a.length);
    if (!ending) return word;
    const rest = word.slice(0, -ending.length);
    return rest.length >= regionOf(ending) && (AFTER.get(ending)?.test(rest) ?? true) ? rest + endings.get(ending) : word;
  }

  /** @param {string} word */
  function singular(word) {
    if (word.endsWith("sses")) return word.slice(0, -2);
    if (/ie[ds]$/.test(word)) return word.slice(0, word.length > 4 ? -2 : -1);
    return /[aeiouy].*[^us]s$/.test(word) ? word.slice(0, -1) : word;
  }

  /** @type {(word: string, region: number) => string} */
  function withoutParticiple(word, region) {
    const [, rest, ending] = word.match(/^(.*?)(eed|ed|ing)(?:ly)?$/) ?? [];
    if (NOT_PARTICIPLES.test(word)) return word;
    if (/^[^aeiouy]ying$/.test(word)) return `${word[0]}ie`;
    if (ending === "eed") return rest.length >= region ? `${rest}ee` : word;
    if (!ending || !/[aeiouy]/.test(rest)) return word;
    if (/([bdfgmnprt])\1$/.test(rest)) return /^[aeo]..$/.test(rest) ? rest : rest.slice(0, -1);
    return /(at|bl|iz)$/.test(rest) || (rest.length === region && SHORT_SYLLABLE.test(rest)) ? `${rest}e` : rest;
  }

  /** @param {string} word */
  const american = (word) => word.replace(/(?<=.{4}[lmnrt])is(e[sdr]?|ing|ations?)$/, "iz$1").replace(/(?<=...)our(s|ed|ing)?$/, "or$1");

  return (form) => {
    if (IRREGULAR.has(form) || !/^[a-z]{3,}$/.test(form)) return IRREGULAR.get(form) ?? form;
    // A capital Y is one that sounds as a consonant.
    let word = american(form).replace(/(^|[aeiouy])y/g, "$1Y");
    const first = word.match(/^(arsen|commun|emerg|gener|inter|later|organ|past|univers)/)?.[0].length ?? regionAfter(word, 0);
    const second = regionAfter(word, first);
    word = withoutParticiple(singular(word), first).replace(/(?<=.[^aeiouy])[yY]$/, "i");
    word = replaceLongest(word, DERIVED, () => first);
    word = replaceLongest(word, ADJECTIVAL, (ending) => (ending === "ative" ? second : first));
    word = replaceLongest(word, RESIDUAL, () => second);
    const rest = word.slice(0, -1);
    const isSilent = word.endsWith("e") && rest.length >= (SHORT_SYLLABLE.test(rest) ? second : first);
    return (isSilent || (word.endsWith("ll") && rest.length >= second) ? rest : word).toLowerCase();
  };
})();
