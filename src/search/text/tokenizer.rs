//! Turns a page's text into terms for tantivy.
//!
//! A *form* is a word or a part of one folded, and a *term* is a form's stem. The parts of a word take a
//! position each, and the whole shares the first.
//!
//! Each line is a passage, whose positions count up from the byte offset of its first word. A passage has no more
//! parts than bytes, so no phrase spans two passages, and a position tells which passage it is in.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard};

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tantivy::tokenizer::{Token, TokenStream, Tokenizer};

use crate::base::locks::locked;
use crate::search::signs::{is_signed, next_prose_word, signed_forms};
use crate::search::words::{Stems, folded, is_compound, parts};

/// Longer runs of letters are hashes or encoded data.
const MAX_FORM_BYTES: usize = 96;

/// tantivy has a clone for each field, and they share one vocabulary.
#[derive(Clone, Default)]
pub(super) struct PassageTokenizer(Arc<Mutex<Vocabulary>>);

/// The words met so far. Each is split once, and each form is stemmed once.
#[derive(Default)]
struct Vocabulary {
    /// Each word as it is spelled, and its stretch of `tokens`.
    words: FxHashMap<Box<str>, Range<usize>>,
    tokens: Vec<WordToken>,
    /// The term of each form.
    forms: FxHashMap<String, Arc<str>>,
    stems: Stems,
}

struct WordToken {
    term: Arc<str>,
    takes_position: bool,
}

impl PassageTokenizer {
    /// Each form that was met, with its term, sorted.
    pub(super) fn take_forms(&self) -> Vec<(String, Arc<str>)> {
        locked(&self.0).forms.drain().sorted_unstable().collect()
    }
}

impl Vocabulary {
    fn tokens_of(&mut self, word: &str) -> Range<usize> {
        if let Some(tokens) = self.words.get(word) {
            return tokens.clone();
        }
        let start = self.tokens.len();
        let mut parts = parts(word).filter(|part| part.len() <= MAX_FORM_BYTES).peekable();
        if parts.peek().is_some() && word.len() <= MAX_FORM_BYTES && is_compound(word) {
            let whole = folded(word);
            for form in if is_signed(word) { signed_forms(&whole) } else { vec![whole.as_str()] } {
                self.add_token(form, false);
            }
        }
        for part in parts {
            self.add_token(part, true);
        }
        self.words.insert(word.into(), start..self.tokens.len());
        start..self.tokens.len()
    }

    fn add_token(&mut self, spelling: &str, takes_position: bool) {
        let term = self.forms.entry(folded(spelling)).or_insert_with_key(|form| self.stems.of(form).into());
        self.tokens.push(WordToken { term: term.clone(), takes_position });
    }
}

pub(super) struct PassageTokens<'a> {
    text: &'a str,
    vocabulary: MutexGuard<'a, Vocabulary>,
    /// What is left of the current word, in [`Vocabulary::tokens`].
    pending: Range<usize>,
    next_position: usize,
    /// Its offsets are those of the whole word.
    token: Token,
}

impl Tokenizer for PassageTokenizer {
    type TokenStream<'a> = PassageTokens<'a>;

    fn token_stream<'a>(&'a mut self, text: &'a str) -> PassageTokens<'a> {
        PassageTokens { text, vocabulary: locked(&self.0), pending: 0..0, next_position: 0, token: Token::default() }
    }
}

impl TokenStream for PassageTokens<'_> {
    fn advance(&mut self) -> bool {
        while self.pending.is_empty() {
            let Some(word) = next_prose_word(self.text, self.token.offset_to) else { return false };
            if self.text.as_bytes()[self.token.offset_to..word.start].contains(&b'\n') {
                self.next_position = word.start;
            }
            (self.token.offset_from, self.token.offset_to) = (word.start, word.end);
            self.pending = self.vocabulary.tokens_of(&self.text[word]);
        }
        let WordToken { term, takes_position } = &self.vocabulary.tokens[self.pending.start];
        self.pending.start += 1;
        self.token.text.clear();
        self.token.text.push_str(term);
        self.token.position = self.next_position;
        self.next_position += usize::from(*takes_position);
        true
    }

    fn token(&self) -> &Token {
        &self.token
    }

    fn token_mut(&mut self) -> &mut Token {
        &mut self.token
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_whole_and_in_parts_and_a_passage_starts_at_its_offset() {
        let mut tokens = Vec::new();
        let mut note = |token: &Token| tokens.push(format!("{}@{}", token.text, token.position));
        PassageTokenizer::default().token_stream("Rounding __ get_ID\n(rounded) x").process(&mut note);
        assert_eq!(tokens, ["round@0", "get_id@1", "get@1", "id@2", "round@20", "x@21"]);
    }
}
