//! The tokens of one file, from every branch that can be read.
//!
//! Between statements, a branch that isn't chosen is read too, if its brackets balance. Within a statement only
//! the chosen one is, since two halves of different declarations don't make one.

mod macros;

use std::borrow::Cow;
use std::cell::OnceCell;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

pub(crate) use macros::Expansion;

use self::macros::MAX_TOKENS_PER_FILE;
use super::comments::points_back;
use super::program::{Known, Program};
use super::unit::{Action, Branch, CompactToken, Macro, Unit};
use super::{condition, sections};
use crate::base::cfamily::TokenKind;
use crate::base::diagnostic::{Diagnostic, Position};
use crate::read::syntax::Piece;

/// A label names no more than this many of the innermost conditions.
pub(crate) const MAX_TERMS: usize = 6;

pub(crate) enum Event<'a> {
    /// A token as it stands in the file.
    Written(Piece<'a>),
    /// A token that came out of a macro.
    Expanded(Piece<'a>),
    Comment {
        text: Cow<'a, str>,
        line: u32,
        trails: bool,
    },
    Define(&'a Macro, u32),
    /// With the unit that it names, if that is within reach.
    Include(Option<usize>),
    /// An `#if` starts, whether or not its first branch is read.
    If,
    /// A later branch starts.
    Else,
    /// A branch ends. What one that wasn't chosen leaves unfinished is no part of what follows.
    Leave {
        was_chosen: bool,
    },
    EndIf,
}

/// An `#if` that the stream is inside.
#[derive(Default)]
struct OpenConditional<'a> {
    /// What the earlier branches' failing means.
    failed: Vec<String>,
    /// Whether an earlier branch is certain to be the one.
    is_closed: bool,
    /// Whether any of its branches has been read.
    is_read: bool,
    /// The branch that is being read, if one is.
    branch: Option<OpenBranch<'a>>,
}

#[derive(Default)]
struct OpenBranch<'a> {
    chosen: bool,
    /// Whether all the branches around it are chosen too.
    is_active: bool,
    terms: Vec<String>,
    label: OnceCell<Option<Arc<str>>>,
    /// The macros that it changes, each with the definition that comes back into force when it ends.
    shadowed: FxHashMap<&'a str, Option<Known<'a>>>,
}

pub(crate) struct Stream<'a> {
    program: &'a Program<'a>,
    id: usize,
    pub(super) unit: &'a Unit,
    pub(super) at: usize,
    /// Expanded pieces, last first.
    pub(super) pending: Vec<Piece<'a>>,
    groups: Vec<OpenConditional<'a>>,
    /// What the file itself has defined or undefined so far.
    own: FxHashMap<&'a str, Option<Known<'a>>>,
    reach: OnceCell<Vec<bool>>,
    budget: usize,
    kept: usize,
    /// The terms under which the last directive lets a statement go on as it does.
    choice: Vec<String>,
    /// Whether the last token is inside a `\cond` that doesn't hold.
    pub(crate) is_hidden: bool,
    pub(crate) faults: Vec<Diagnostic>,
}

impl<'a> Stream<'a> {
    pub(crate) fn new(program: &'a Program<'a>, id: usize) -> Self {
        Self {
            program,
            id,
            unit: &program.units[id],
            at: 0,
            pending: Vec::new(),
            groups: Vec::new(),
            own: FxHashMap::default(),
            reach: OnceCell::new(),
            budget: MAX_TOKENS_PER_FILE,
            kept: 0,
            choice: Vec::new(),
            is_hidden: false,
            faults: Vec::new(),
        }
    }

    pub(crate) fn next(&mut self, in_statement: bool) -> Option<Event<'a>> {
        if let Some(piece) = self.pending.pop() {
            return Some(match piece.kind {
                TokenKind::Comment => {
                    Event::Comment { trails: points_back(&piece.text), text: piece.text, line: piece.line }
                }
                _ => Event::Expanded(piece),
            });
        }
        loop {
            let raw = *self.unit.tokens.get(self.at)?;
            (self.at, self.is_hidden) = (self.at + 1, raw.is_hidden);
            let CompactToken { kind, spaced, line, trails, .. } = raw;
            let event = match kind {
                TokenKind::Directive => self.directive(raw, in_statement),
                TokenKind::Comment => {
                    let shown = self.unit.hidden.comment(&self.unit.text, raw.start as usize..raw.end as usize);
                    shown.map(|text| Event::Comment { text, line, trails })
                }
                _ => Some(Event::Written(Piece { text: self.unit.spelling(raw).into(), kind, spaced, line })),
            };
            if event.is_some() {
                return event;
            }
        }
    }

    /// The spelling of the next token. Empty at the end.
    pub(crate) fn peek(&self) -> &str {
        let written = || self.unit.tokens.get(self.at).map_or("", |&raw| self.unit.spelling(raw));
        self.pending.last().map_or_else(written, |piece| &piece.text)
    }

    /// Gives each piece up to the `close` that matches an `open` which has just been read, and that too.
    /// With each comes whether it is hidden.
    pub(crate) fn rest_of_group(&mut self, [open, close]: [u8; 2], mut take: impl FnMut(Piece<'a>, bool)) {
        let mut depth = 1;
        while depth > 0
            && let Some(event) = self.next(true)
        {
            if let Event::Written(piece) | Event::Expanded(piece) = event {
                depth += i32::from(piece.text.as_bytes() == [open]) - i32::from(piece.text.as_bytes() == [close]);
                take(piece, self.is_hidden);
            }
        }
    }

    /// The condition that what comes next depends on.
    pub(crate) fn condition(&self) -> Option<Arc<str>> {
        let label = || {
            let innermost: Vec<_> = self.terms().take(MAX_TERMS).collect();
            let terms: Vec<_> = innermost.into_iter().rev().unique().collect();
            (!terms.is_empty()).then(|| condition::conjunction(&terms).into())
        };
        self.groups.last()?.branch.as_ref()?.label.get_or_init(label).clone()
    }

    /// The condition of a statement that had `condition` before the last directive, which is inside it.
    pub(crate) fn narrowed(&self, condition: Option<&str>) -> Option<Arc<str>> {
        let known: Vec<_> = condition.into_iter().flat_map(|it| it.split(" && ")).collect();
        let added = self.choice.iter().map(String::as_str).filter(|term| !known.contains(term));
        let terms: Vec<_> = condition.into_iter().chain(added.take(MAX_TERMS.saturating_sub(known.len()))).collect();
        (!terms.is_empty()).then(|| condition::conjunction(&terms).into())
    }

    /// Whether [`Stream::condition`] leaves some of the outer conditions out.
    pub(crate) fn is_condition_cut(&self) -> bool {
        self.terms().nth(MAX_TERMS).is_some()
    }

    /// The conditions of the open branches, innermost first.
    fn terms(&self) -> impl Iterator<Item = &str> {
        let branches = self.groups.iter().rev().filter_map(|group| group.branch.as_ref());
        branches.flat_map(|branch| branch.terms.iter().rev().map(String::as_str))
    }

    fn is_active(&self) -> bool {
        self.groups.iter().rev().find_map(|group| group.branch.as_ref()).is_none_or(|branch| branch.is_active)
    }

    fn directive(&mut self, raw: CompactToken, in_statement: bool) -> Option<Event<'a>> {
        self.choice.clear();
        let place = raw.start as usize;
        let action = &self.unit.directives[place].action;
        if matches!(action, Action::EndIf | Action::Branch(Branch { is_first: false, .. }))
            && let Some(ended) = self.groups.last_mut()?.branch.take()
        {
            for (name, earlier) in ended.shadowed {
                let known = self.own.entry(name).or_default();
                *known = earlier.or(known.map(|known| Known { is_dormant: true, ..known }));
            }
            // The directive is read again once the scanner has dealt with the end of the branch.
            self.at -= 1;
            return Some(Event::Leave { was_chosen: ended.chosen });
        }
        match action {
            Action::Branch(branch) => self.branch(branch, place, in_statement),
            Action::EndIf => {
                let group = self.groups.pop()?;
                if !group.is_read {
                    self.choice = group.failed;
                }
                Some(Event::EndIf)
            }
            Action::Include(_, unit) => Some(Event::Include(*unit)),
            Action::Define(definition) => {
                self.set(&definition.name, Some(definition));
                Some(Event::Define(definition, raw.line))
            }
            Action::Undefine(name) => {
                self.set(name, None);
                None
            }
        }
    }

    /// A branch that isn't chosen changes a macro only until it ends. A macro that it adds is then dormant.
    fn set(&mut self, name: &'a str, definition: Option<&'a Macro>) {
        if !self.is_active() {
            let earlier = self.known(name);
            let mut branches = self.groups.iter_mut().rev().filter_map(|group| group.branch.as_mut());
            if let Some(branch) = branches.find(|branch| !branch.chosen) {
                branch.shadowed.entry(name).or_insert(earlier);
            }
        }
        self.own.insert(name, definition.map(|definition| Known { definition, is_dormant: false }));
    }

    fn branch(&mut self, branch: &'a Branch, place: usize, in_statement: bool) -> Option<Event<'a>> {
        let outcome = self.program.outcomes[self.id][place];
        if outcome.is_past_limit {
            let fault = Diagnostic::warning("limit", "this condition is too long or too deep to compute")
                .hint("it may nest 63 deep and expand to 4,096 tokens; settle its macros in `defines`");
            self.warn_once(fault, self.unit.tokens[self.at - 1].line);
        }
        let is_active = outcome.chosen && self.is_active();
        if branch.is_first {
            self.groups.push(OpenConditional::default());
        }
        let group = self.groups.last_mut()?;
        let is_settled = outcome.settled || self.program.settles_conditions();
        let is_no_choice =
            branch.is_guard || is_settled || outcome.chosen && sections::is_folding_marker(self.unit, branch);
        let label = if is_no_choice { String::new() } else { condition::label(&branch.test) };
        let is_hidden_from_doxygen = label.starts_with('!') && label.contains("DOXYGEN") && label.contains("SKIP");
        let is_ruled_out = group.is_closed || is_settled && !outcome.chosen;
        let is_read = !is_ruled_out
            && (outcome.chosen || outcome.balanced && !in_statement)
            && !(is_hidden_from_doxygen && outcome.balanced && !in_statement);
        let mut terms = group.failed[group.failed.len().saturating_sub(MAX_TERMS)..].to_vec();
        group.is_closed |= outcome.settled && outcome.chosen;
        // Which language or tool reads the header is not a condition that its users meet.
        if !label.is_empty() && !condition::names(&label).all(|name| name.to_ascii_uppercase().contains("DOXYGEN")) {
            let label = label.strip_prefix("__cplusplus && ").filter(|rest| !rest.contains("||")).unwrap_or(&label);
            group.failed.push(condition::negated(label));
            terms.push(label.to_owned());
        }
        terms.retain(|term| term != "__cplusplus");
        if is_read {
            group.is_read = true;
            if in_statement {
                self.choice.clone_from(&terms);
            }
            group.branch = Some(OpenBranch { chosen: outcome.chosen, is_active, terms, ..OpenBranch::default() });
        } else {
            self.at = self.unit.directives[branch.end].token;
        }
        if branch.is_first { Some(Event::If) } else { is_read.then_some(Event::Else) }
    }

    /// One warning with each remedy is enough for a file.
    fn warn_once(&mut self, fault: Diagnostic, line: u32) {
        if !self.is_hidden && self.faults.iter().all(|had| had.hint != fault.hint) {
            self.faults.push(fault.at(Position::line(self.unit.path.clone(), line)));
        }
    }
}
