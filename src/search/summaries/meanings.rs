//! The terms that a name or a summary is about, with what the thesaurus adds.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{LONGEST_PHRASE, each_form};
use crate::base::tables::Interner;
use crate::search::thesaurus::{Synonyms, Thesaurus};
use crate::search::words::Stems;

/// How surely a text is about a word that it has in short or in full, and about another word for the same.
const SAME_WORD: f64 = 0.95;
const OTHER_WORD: f64 = 0.8;

/// A term that a text is about. The numbers are those of a [`super::Tie`].
#[derive(Clone, Copy)]
pub(super) struct Meaning {
    pub(super) term: u32,
    pub(super) strength: f64,
    pub(super) share: f64,
}

/// One word of a text.
#[derive(Clone, Copy)]
pub(super) struct Word {
    pub(super) term: u32,
    pub(super) is_small: bool,
    pub(super) is_weak: bool,
}

/// Another way to say something.
#[derive(Clone)]
struct Rewording {
    words: Vec<Word>,
    strength: f64,
    needs_dialect: bool,
}

/// Turns texts into meanings, and numbers their terms.
#[derive(Default)]
pub(super) struct Interpreter {
    pub(super) terms: Interner,
    stems: Stems,
    words: FxHashMap<String, Word>,
    /// By the terms of what they reword.
    rewordings: FxHashMap<Vec<u32>, Vec<Rewording>>,
    /// The terms below this are those of the thesaurus.
    first_own_term: u32,
}

impl Interpreter {
    pub(super) fn new() -> Self {
        let mut interpreter = Self::default();
        interpreter.learn(&Thesaurus::get().general, false);
        interpreter.learn(&Thesaurus::get().gpu, true);
        interpreter.first_own_term = interpreter.terms.strings.len() as u32;
        interpreter
    }

    fn learn(&mut self, synonyms: &Synonyms, needs_dialect: bool) {
        let short = synonyms.short.iter().map(|(short, long)| (vec![short.as_str(), long], SAME_WORD));
        for (group, strength) in short.chain(synonyms.groups().map(|group| (group, OTHER_WORD))) {
            let ways: Vec<_> = group.iter().map(|way| self.words_in(way)).collect();
            for (at, way) in ways.iter().enumerate() {
                let others = ways.iter().enumerate().filter(|&(other, _)| other != at);
                let others = others.map(|(_, words)| Rewording { words: words.clone(), strength, needs_dialect });
                self.rewordings.entry(way.iter().map(|word| word.term).collect()).or_default().extend(others);
            }
        }
    }

    pub(super) fn word(&mut self, form: &str) -> Word {
        if let Some(&word) = self.words.get(form) {
            return word;
        }
        let (stem, lists) = (self.stems.of(form), &Thesaurus::get().words);
        let is_weak = lists.weak.has(form) || form.strip_suffix('s').is_some_and(|single| lists.weak.has(single));
        let word = Word { term: self.terms.number(&stem), is_small: lists.small.has(form), is_weak };
        self.words.insert(form.to_owned(), word);
        word
    }

    pub(super) fn words(&mut self, forms: &[String]) -> Vec<Word> {
        forms.iter().map(|form| self.word(form)).collect()
    }

    /// The words of the [`super::forms`] of `text`.
    pub(super) fn words_in(&mut self, text: &str) -> Vec<Word> {
        let mut words = Vec::with_capacity(text.len() / 4);
        each_form(text, |form| words.push(self.word(form)));
        words
    }

    /// The two words that a name has as one part, if each is in the thesaurus or a part of other names: `syncthreads`.
    pub(super) fn halves(&mut self, part: &str, name_parts: &FxHashSet<&str>) -> Option<[Word; 2]> {
        let listed = |half: &str| {
            let is_known = half.len() >= 4 && name_parts.contains(half) || Thesaurus::stand_ins().contains_key(half);
            is_known.then(|| half.to_owned())
        };
        let mut splits = (3..part.len().saturating_sub(2)).filter_map(|at| part.split_at_checked(at));
        let [first, second] = splits.find_map(|(first, second)| Some([listed(first)?, listed(second)?]))?;
        Some([self.word(&first), self.word(&second)])
    }

    /// What `words` are about, where each has this strength and share.
    pub(super) fn meanings(&mut self, words: &[(Word, f64, f64)], has_dialect: bool) -> Vec<Meaning> {
        let terms: Vec<_> = words.iter().map(|(word, ..)| word.term).collect();
        let mut meanings = Vec::with_capacity(4 * words.len());
        for (start, &(word, strength, share)) in words.iter().enumerate() {
            if !word.is_small {
                meanings.push(Meaning { term: word.term, strength, share });
            }
            let listed = terms[start..].iter().take(LONGEST_PHRASE).take_while(|&&term| term < self.first_own_term);
            for end in start + 1..=start + listed.count() {
                let Some(rewordings) = self.rewordings.get(&terms[start..end]) else { continue };
                let share: f64 = words[start..end].iter().map(|(.., share)| share).sum();
                let mut phrases = vec![(terms[start..end].to_vec(), share)];
                for rewording in rewordings.iter().filter(|rewording| has_dialect || !rewording.needs_dialect) {
                    let own: Vec<_> = rewording.words.iter().map(|word| word.term).collect();
                    let (strength, share) = (strength * rewording.strength, share * rewording.strength);
                    let telling = rewording.words.iter().filter(|word| !word.is_small);
                    let count = telling.clone().count() as f64;
                    meanings.extend(telling.map(|word| Meaning { term: word.term, strength, share: share / count }));
                    // `sync` is "synchronize", and so is about waiting.
                    let further = self.rewordings.get(&own).filter(|_| rewording.strength == SAME_WORD);
                    for next in further.into_iter().flatten().filter(|next| next.strength == OTHER_WORD) {
                        if let [only] = next.words[..]
                            && (has_dialect || !next.needs_dialect)
                        {
                            meanings.push(Meaning {
                                term: only.term,
                                strength: strength * OTHER_WORD,
                                share: share * OTHER_WORD,
                            });
                        }
                    }
                    phrases.push((own, share));
                }
                // A query that has the words in this order gets a little more.
                for (phrase, share) in phrases.into_iter().filter(|(phrase, _)| phrase.len() > 1) {
                    let stems: Vec<_> = phrase.iter().map(|&term| self.terms.strings[term as usize].as_str()).collect();
                    let term = self.terms.number(&stems.join(" "));
                    meanings.push(Meaning { term, strength: 0.0, share: share / 3.0 });
                }
            }
        }
        strongest(meanings)
    }
}

/// One for each term, with the most strength and share that it has.
pub(super) fn strongest(mut meanings: Vec<Meaning>) -> Vec<Meaning> {
    meanings.sort_unstable_by_key(|meaning| meaning.term);
    meanings.dedup_by(|later, kept| {
        if later.term == kept.term {
            (kept.strength, kept.share) = (kept.strength.max(later.strength), kept.share.max(later.share));
        }
        later.term == kept.term
    });
    meanings
}
