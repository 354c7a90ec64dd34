//! A file's tokens by their places, and the few shapes that can be told by looking back from one.

use std::ops::Range;
use std::sync::Arc;

use crate::base::cfamily::{Language, Token, TokenKind, Word};

/// How many tokens a template's arguments or a qualified name may have.
pub(super) const LONGEST_LOOK: usize = 48;

pub(super) struct Syntax {
    pub(super) text: Arc<str>,
    /// All but the comments.
    pub(super) tokens: Vec<Token>,
    /// `None` for a dialect of the user's, whose keywords only its pages know.
    pub(super) language: Option<Language>,
    pub(super) file_name: String,
}

impl Syntax {
    /// Empty past the end.
    pub(super) fn at(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| token.text(&self.text))
    }

    /// Whether the tokens `at` and `at + 1` are both in the code, or in one directive.
    fn are_joined(&self, at: usize) -> bool {
        matches!(self.tokens.get(at..at + 2), Some([a, b]) if a.in_directive == b.in_directive && b.kind != TokenKind::Directive)
    }

    /// The token before this one. Empty if the edge of a directive lies between them.
    pub(super) fn before(&self, at: usize) -> &str {
        if at > 0 && self.are_joined(at - 1) { self.at(at - 1) } else { "" }
    }

    pub(super) fn after(&self, at: usize) -> &str {
        if self.are_joined(at) { self.at(at + 1) } else { "" }
    }

    pub(super) fn is_word(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == TokenKind::Word)
    }

    /// The place of the token before this one, if that is a word.
    pub(super) fn word_before(&self, at: usize) -> Option<usize> {
        (!self.before(at).is_empty() && self.is_word(at - 1)).then(|| at - 1)
    }

    /// What the language reserves the word as.
    pub(super) fn reserved(&self, at: usize) -> Option<Word> {
        self.language.unwrap_or(Language::C).classify(self.at(at))
    }

    /// The name of the directive that starts with this token.
    pub(super) fn directive(&self, at: usize) -> Option<&str> {
        (self.tokens.get(at)?.kind == TokenKind::Directive).then(|| self.at(at)[1..].trim_start())
    }

    /// How many tokens start before this byte.
    pub(super) fn count_before(&self, offset: usize) -> usize {
        self.tokens.partition_point(|token| token.start < offset)
    }

    /// Whether a line ends between the token and this later byte, with no backslash to continue it.
    pub(super) fn ends_line(&self, at: usize, offset: usize) -> bool {
        let gap = self.text.get(self.tokens[at].end..offset).unwrap_or_default();
        gap.match_indices('\n').any(|(end, _)| !gap[..end].trim_end_matches('\r').ends_with('\\'))
    }

    /// Whether the tokens from `at` on spell `text` with no space in it: `<<<` is two tokens, and `>>>` three.
    pub(super) fn spells(&self, at: usize, text: &str) -> bool {
        self.tokens.get(at).is_some_and(|token| self.text[token.start..].starts_with(text))
    }

    /// The place of the template's name, if this token can be the `>` that ends its arguments.
    pub(super) fn template_closed_at(&self, close: usize) -> Option<usize> {
        let mut depth = 0;
        for at in (close.saturating_sub(LONGEST_LOOK)..=close).rev() {
            match self.at(at) {
                ">" => depth += 1,
                _ if depth == 0 => return None,
                "<" if depth == 1 => return self.word_before(at),
                "<" => depth -= 1,
                "," | "::" | "*" | "&" | "..." => {}
                _ if matches!(self.tokens[at].kind, TokenKind::Word | TokenKind::Number) => {}
                _ => return None,
            }
        }
        None
    }

    /// The word that ends just before `at`, past its template's arguments if it has any.
    pub(super) fn name_before(&self, at: usize) -> Option<usize> {
        if self.before(at) == ">" { self.template_closed_at(at - 1) } else { self.word_before(at) }
    }

    /// The qualified name that ends with the word `last`, without templates' arguments, and its tokens.
    pub(super) fn path(&self, last: usize) -> (String, Range<usize>) {
        let (mut path, mut first) = (self.at(last).to_owned(), last);
        while self.before(first) == "::" && last - first < LONGEST_LOOK {
            path.insert_str(0, "::");
            // In `return ::open()`, the name starts at the top level.
            let Some(outer) = self.name_before(first - 1).filter(|&outer| self.reserved(outer).is_none()) else {
                first -= 1;
                break;
            };
            path.insert_str(0, self.at(outer));
            first = outer;
        }
        (path, first..last + 1)
    }
}
