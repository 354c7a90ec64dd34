//! Whether a word is being declared, as far as its neighbours tell. No header is read, so most types are unknown.

use super::outline::Role;
use super::syntax::{LONGEST_LOOK, Syntax};
use crate::base::cfamily::KeywordClass::{ClassKey, Qualifier, SpelledOperator};
use crate::base::cfamily::{POINTER_TEMPLATES, SEQUENCE_TEMPLATES, Word, is_keyword};

/// The type that a name is declared with.
#[derive(Clone, Copy)]
pub(super) struct Written {
    /// The last word of the type's name.
    pub(super) name: usize,
    /// Also for an array, and for what the standard library has in place of either.
    pub(super) is_pointer: bool,
}

impl Syntax {
    /// The type of the word `at`, if it is declared there. `around` is the innermost bracket's role, and `continued`
    /// the type of a declaration that a comma would go on with.
    pub(super) fn declared_type(&self, at: usize, around: Role, continued: Option<Written>) -> Option<Written> {
        let next = self.after(at);
        let is_end = match next {
            "=" | ";" | "," | ")" | "[" | "{" | ":" => true,
            "(" => around.is_block(),
            _ => false,
        };
        if !is_end {
            return None;
        }
        let is_mark = |text: &str| matches!(text, "*" | "&" | "&&") || is_keyword(text, &[Qualifier]);
        let start = at - (0..LONGEST_LOOK).take_while(|steps| is_mark(self.before(at - steps))).count();
        let has = |signs: &[&str]| (start..at).any(|mark| signs.contains(&self.at(mark)));
        let is_pointer = next == "[" || has(&["*"]);
        if self.before(start) == "," {
            return continued.map(|first| Written { is_pointer, ..first });
        }
        let name = self.name_before(start).filter(|&name| self.may_be_type(name))?;

        let (path, tokens) = self.path(name);
        let lead = self.before(tokens.start);
        let is_type = self.reserved(name).is_some() || path.ends_with("_t") || is_keyword(lead, &[Qualifier, ClassKey]);
        // `a * b`, `a & b` and `a < b, c > d` are expressions too, but not of use at a statement's start.
        let may_be_expression = has(&["*", "&", "&&"]) || name + 1 < start;
        let starts_statement = matches!(lead, "" | ";" | "{" | "}")
            || self.word_before(tokens.start).is_some_and(|word| !self.starts_expression(word));
        let is_declaration = match around {
            _ if self.tokens[at].in_directive => is_type,
            // A line that is still being typed has no semicolon.
            Role::Body if self.ends_line(at - 1, self.tokens[at].start) => false,
            _ if is_type || !may_be_expression => true,
            Role::Parameters => matches!(lead, "(" | ",") || starts_statement,
            Role::Loop => lead == "(" && matches!(next, "=" | ":"),
            _ => around.is_block() && (starts_statement || lead == ":" && around == Role::Class),
        };
        if !is_declaration {
            return None;
        }
        let template = path.strip_prefix("std::").unwrap_or(&path);
        let is_holder = POINTER_TEMPLATES.contains(&template) || SEQUENCE_TEMPLATES.contains(&template);
        if is_holder && self.after(name) == "<" && !is_pointer {
            let pointee = (name + 2..start).take_while(|&inner| !matches!(self.at(inner), "<" | ">" | ","));
            return pointee.last().map(|name| Written { name, is_pointer: true });
        }
        Some(Written { name, is_pointer })
    }

    fn may_be_type(&self, at: usize) -> bool {
        let is_plain = || !is_keyword(self.at(at), &[SpelledOperator]) && self.at(at) != "defined";
        self.at(at) == "auto" || self.reserved(at).map_or_else(is_plain, |word| word == Word::Type)
    }

    /// Whether the word is one such as `return`.
    fn starts_expression(&self, at: usize) -> bool {
        let word = self.at(at);
        matches!(word, "return" | "case" | "throw" | "sizeof" | "delete" | "co_return" | "co_yield")
            || is_keyword(word, &[SpelledOperator])
    }

    /// The name of the class or enum that the word `key`, such as `struct`, starts the definition of.
    /// That is `key` itself for one without a name.
    pub(super) fn defined_class(&self, key: usize) -> Option<usize> {
        let is_in_name = |at: &usize| self.is_word(*at) && self.at(*at) != "final" || self.at(*at) == "::";
        let last = key + (key + 1..key + LONGEST_LOOK).take_while(is_in_name).count();
        matches!(self.after(last), "{" | ":" | "final").then_some(last)
    }
}
