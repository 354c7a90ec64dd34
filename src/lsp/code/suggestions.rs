//! The names that may be typed at the cursor, the likeliest first.

use std::cmp::Reverse;
use std::sync::{Mutex, PoisonError};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Code;
use super::syntax::LONGEST_LOOK;
use crate::base::cfamily::{Language, TokenKind, Word};
use crate::lsp::vocabulary::{Entry, Reach, Vocabulary};
use crate::model::{Kind, SymbolId};

/// An editor asks again as more is typed, and nobody reads this far.
const MOST_SUGGESTIONS: usize = 100;
/// Of the members of a class, or the constants that fit, people do read all.
const MOST_FITTING: usize = 250;

/// One name to offer.
pub(in crate::lsp) struct Suggestion {
    pub(in crate::lsp) name: String,
    pub(in crate::lsp) id: SymbolId,
    /// Whether it is one of the constants that the parameter or the field accepts.
    pub(in crate::lsp) is_accepted: bool,
}

/// The answer at one place.
#[derive(Default)]
pub(crate) struct Suggestions {
    pub(in crate::lsp) names: Vec<Suggestion>,
    pub(in crate::lsp) has_more: bool,
    /// Whether they follow a `.`, a `->` or a `::`.
    pub(in crate::lsp) are_members: bool,
}

/// Names with their order, in which less is better.
type Ranked = Vec<((bool, bool, bool, Reverse<u32>, usize), String, SymbolId)>;

/// The best global names for each first letter that was asked for, and for none.
#[derive(Default)]
pub(in crate::lsp) struct Starts(Mutex<FxHashMap<(Reach, String), Ranked>>);

impl Starts {
    fn get(&self, key: (Reach, String), rank: impl FnOnce() -> Ranked) -> Ranked {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_insert_with(rank).clone()
    }
}

impl Code {
    pub(crate) fn suggestions(&self, vocabulary: &Vocabulary, offset: usize) -> Suggestions {
        let Some((typed, last)) = self.typed_at(offset) else { return Suggestions::default() };
        let (syntax, at) = (&self.syntax, last.unwrap_or(0));
        let before = last.map_or("", |last| syntax.at(last));
        let (fitting, others) = match before {
            "." | "->" => (self.members(vocabulary, at, typed), Vec::new()),
            "::" => {
                let qualifier = syntax.name_before(at).filter(|&name| syntax.reserved(name).is_none());
                let scopes =
                    qualifier.map_or_else(|| vec![String::new()], |name| self.spellings(&syntax.path(name).0, at));
                (Vec::new(), self.in_scopes(vocabulary, &scopes, typed))
            }
            // After `float`, a new name is being made up.
            _ if last
                .is_some_and(|last| syntax.reserved(last) == Some(Word::Type) && !syntax.ends_line(last, offset))
                && !typed.starts_with("__") =>
            {
                Default::default()
            }
            _ => (
                self.accepted(vocabulary, offset, last, typed),
                self.in_scopes(vocabulary, &self.spellings("", at), typed),
            ),
        };
        let most = fitting.len().clamp(MOST_SUGGESTIONS, MOST_FITTING);
        let has_more = fitting.len() + others.len() > most;
        let all = fitting.into_iter().chain(others);
        let names = all.unique_by(|suggestion| suggestion.name.clone()).take(most).collect();
        Suggestions { names, has_more, are_members: matches!(before, "." | "->" | "::") }
    }

    /// The start of the word that is being typed, which may be empty, and the token before it.
    /// `None` in a comment, a string or a number.
    fn typed_at(&self, offset: usize) -> Option<(&str, Option<usize>)> {
        let (syntax, text) = (&self.syntax, self.text());
        let comment = self.comments[..self.comments.partition_point(|comment| comment.start < offset)].last();
        if comment.is_some_and(|it| offset < it.end || offset == it.end && !is_closed_comment(&text[it.clone()])) {
            return None;
        }
        let Some(last) = syntax.count_before(offset).checked_sub(1) else { return Some(("", None)) };
        let token = syntax.tokens[last];
        match token.kind {
            _ if self.is_prose(last) && !syntax.ends_line(last, offset) => None,
            _ if token.end < offset => Some(("", Some(last))),
            TokenKind::Word => Some((&text[token.start..offset], last.checked_sub(1))),
            TokenKind::Punctuation => Some(("", Some(last))),
            _ => None,
        }
    }

    fn members(&self, vocabulary: &Vocabulary, sign: usize, typed: &str) -> Vec<Suggestion> {
        let library = &vocabulary.library;
        let members = self.object(vocabulary, sign).map(|class| library.members_of_object(class)).unwrap_or_default();
        let member = |id| Suggestion { name: library.symbol(id).name.clone(), id, is_accepted: false };
        let is_started = |name: &str| name.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed));
        members.into_iter().map(member).filter(|member| is_started(&member.name)).collect()
    }

    /// The constants that fit here and have `typed` anywhere in them, as all of one API's start alike.
    fn accepted(&self, vocabulary: &Vocabulary, offset: usize, last: Option<usize>, typed: &str) -> Vec<Suggestion> {
        let library = &vocabulary.library;
        let names = match last.and_then(|last| self.assigned_field(vocabulary, last)) {
            Some(field) => library.accepted_by_field(field),
            None => (self.call_at(vocabulary, offset))
                .map(|call| library.accepted_by_parameter(call.callee, call.argument))
                .unwrap_or_default(),
        };
        let typed = typed.to_ascii_lowercase();
        let fitting = names.into_iter().filter(|name| name.to_ascii_lowercase().contains(&typed));
        let known = fitting.filter_map(|name| Some((vocabulary.find(self.reach, &name)?, name)));
        known.map(|(id, name)| Suggestion { name, id, is_accepted: true }).take(MOST_FITTING + 1).collect()
    }

    /// The field in `info.usage = A | `, whose last token is `last`.
    fn assigned_field(&self, vocabulary: &Vocabulary, last: usize) -> Option<SymbolId> {
        let syntax = &self.syntax;
        let mut back = (last.saturating_sub(LONGEST_LOOK)..=last).rev();
        let sign = back.find(|&at| !syntax.is_word(at) && !matches!(syntax.at(at), "|" | "::"))?;
        let field = syntax.word_before(sign).filter(|_| matches!(syntax.at(sign), "=" | "|=" | "==" | "!=" | "&"))?;
        self.meaning(vocabulary, field).filter(|&id| vocabulary.library.symbol(id).kind == Kind::Field)
    }

    /// The best of the names in these scopes that start with `typed`: one more than is offered, if there are so many.
    fn in_scopes(&self, vocabulary: &Vocabulary, scopes: &[String], typed: &str) -> Vec<Suggestion> {
        let found = scopes.iter().flat_map(|scope| {
            let rank = || self.in_scope(vocabulary, scope, typed);
            // Every word starts so, and tens of thousands of names may fit.
            let is_start = scope.is_empty() && typed.len() <= 1;
            if is_start { vocabulary.starts.get((self.reach, typed.to_owned()), rank) } else { rank() }
        });
        let best = found.k_smallest_by(MOST_SUGGESTIONS + 1, |a, b| (a.0, &a.1).cmp(&(b.0, &b.1)));
        best.map(|(_, name, id)| Suggestion { name, id, is_accepted: false }).collect()
    }

    fn in_scope(&self, vocabulary: &Vocabulary, scope: &str, typed: &str) -> Ranked {
        let is_kernel = !self.reach.has_host_code;
        // Host code may hold a shader in a macro, so `gl_Position` has a hover there. But `gl` starts a call of the API.
        let mut dialects = vocabulary.library.catalog.dialects.iter();
        let shaders = dialects.position(|it| Language::named(&it.key) == Some(Language::Glsl)).filter(|_| !is_kernel);
        let order = |name: &str, entry: &Entry| {
            // OpenCL's host API is in the same dialect as its kernels.
            let is_of_api = is_kernel && vocabulary.is_reserved(name);
            let is_offered = entry.weight > 0
                && (shaders.is_none() || vocabulary.dialect_of(entry.id) != shaders)
                && !(is_of_api && vocabulary.library.symbol(entry.id).kind == Kind::Function);
            let is_remote = is_of_api || vocabulary.is_built_in(entry.id) != is_kernel;
            // `starts_with` calls `memcmp`, which takes far longer for an empty literal than for any other text.
            let has_other_case = !typed.is_empty() && !name.starts_with(typed);
            is_offered.then_some((
                has_other_case,
                name.len() > typed.len(),
                is_remote,
                Reverse(entry.weight),
                name.len(),
            ))
        };
        let best = vocabulary.best_starting_with(self.reach, (scope, typed), MOST_SUGGESTIONS + 1, order);
        best.into_iter().map(|(order, name, id)| (order, name.to_owned(), id)).collect()
    }
}

fn is_closed_comment(comment: &str) -> bool {
    comment.strip_prefix("/*").is_some_and(|rest| rest.ends_with("*/"))
}
