//! The tokens of one file, from every branch that can be read.
//!
//! Between statements, a branch that isn't chosen is read too, if its brackets balance. Within a statement only
//! the chosen one is, since two halves of different declarations don't make one.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::comments::points_back;
use super::expand::{Expander, MAX_DEPTH, Mode, may_affect_syntax};
use super::program::{Known, Program};
use super::unit::{Action, Branch, CompactToken, Macro, Unit};
use super::{condition, sections};
use crate::base::cfamily::{KeywordClass, TokenKind, is_identifier, is_keyword};
use crate::base::diagnostic::{Diagnostic, Position};
use crate::read::syntax::{
    Piece, deprecation_attribute, is_macro_like, is_never_expanded, is_qualifying, names_deprecation, pieces, spell,
};

/// The tokens that one use of a macro may make, counting those on the way.
const MAX_TOKENS_PER_USE: usize = 1_000_000;
/// The same for all the uses in a file.
const MAX_TOKENS_PER_FILE: usize = 20_000_000;
/// The tokens that macros may leave in a file. They become declarations and pages, which take far more memory.
const MAX_KEPT_TOKENS: usize = 250_000;
/// The tokens that a use may make in a class, in a branch that isn't chosen. Such uses tend to make members by the thousand.
const MAX_OPTIONAL_TOKENS: usize = 1_000;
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

/// What came of an attempt to expand a word.
pub(crate) enum Expansion {
    /// The word stays.
    None,
    /// What it stands for comes next.
    Done,
    /// It makes too much, or is not to be expanded. This is the call.
    Refused(String),
}

/// An `#if` that the stream is inside.
#[derive(Default)]
struct OpenConditional<'a> {
    /// What the earlier branches' failing means.
    failed: Vec<String>,
    /// Whether an earlier branch is certain to be the one.
    is_closed: bool,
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
            Action::EndIf => self.groups.pop().map(|_| Event::EndIf),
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
            let fault =
                Diagnostic::warning("limit", "this condition is too long or too deep to compute, and counts as false")
                    .hint("it may nest 64 deep and expand to 4,096 tokens; settle its macros in `defines`");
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
            group.branch = Some(OpenBranch { chosen: outcome.chosen, is_active, terms, ..OpenBranch::default() });
        } else {
            self.at = self.unit.directives[branch.end].token;
        }
        if branch.is_first { Some(Event::If) } else { is_read.then_some(Event::Else) }
    }

    fn known(&self, name: &str) -> Option<Known<'a>> {
        if let Some(given) = self.program.given.get(name) {
            return given.map(|definition| Known { definition, is_dormant: false });
        }
        let reaches = |unit: usize| self.reach.get_or_init(|| self.program.reach(self.id))[unit];
        self.own.get(name).copied().unwrap_or_else(|| self.program.imported(name, self.id, reaches))
    }

    pub(crate) fn lookup(&self, name: &str) -> Option<&'a Macro> {
        let Known { definition, is_dormant } = self.known(name)?;
        (!is_dormant || self.may_stand_in(definition)).then_some(definition)
    }

    /// Whether a dormant macro is the best guess at one that the compiler or the build would define.
    ///
    /// One that renames something, or is itself named like ordinary code, would change what is valid without it.
    fn may_stand_in(&self, Macro { name, parameters, body, .. }: &Macro) -> bool {
        let renames = is_identifier(body) && !is_macro_like(body) && !is_qualifying(body) || body.contains("##");
        match parameters {
            _ if is_keyword(name, &[KeywordClass::Introducer, KeywordClass::Other]) => false,
            Some(_) => is_macro_like(name) || !self.is_active(),
            None => is_macro_like(name) && !renames,
        }
    }

    /// Expands `word`, which has just been read, if it is a macro that shapes the declaration.
    /// `previous` is the piece before it in its statement.
    pub(crate) fn expand(&mut self, word: &Piece<'a>, previous: Option<&Piece<'a>>, in_class: bool) -> Expansion {
        let Some(definition) = self.lookup(&word.text).filter(|it| !is_never_expanded(&it.name)) else {
            return Expansion::None;
        };
        let is_wanted = match definition.parameters {
            Some(_) => self.peek() == "(" && !self.shadows_function(definition, previous),
            None => may_affect_syntax(definition),
        };
        if !is_wanted {
            return Expansion::None;
        }
        let is_optional = in_class && previous.is_none() && !self.is_active();
        let budget = self.budget.min(if is_optional { MAX_OPTIONAL_TOKENS } else { MAX_TOKENS_PER_USE });
        let mode =
            if previous.is_some_and(|piece| piece.is("namespace")) { Mode::Everything } else { Mode::SyntaxOnly };
        let (mut output, mut call) = (Vec::new(), vec![word.clone()]);
        for round in 0..MAX_DEPTH {
            let callee = self.lookup(&call[0].text).filter(|it| it.parameters.is_some() && self.peek() == "(");
            if callee.is_none() && round > 0 {
                output.append(&mut call);
                break;
            }
            if callee.is_some()
                && let Some(Event::Written(open)) = self.next(true)
            {
                call.push(open);
                self.read_arguments(&mut call);
            }
            let Some(expanded) = self.run(&call, mode, budget) else { return self.refuse(&call, is_optional) };
            if round == 0 && previous.is_none() && self.is_left_as_call(definition, &expanded) {
                return Expansion::Refused(spell(&call));
            }
            output.extend(expanded);
            // The last word may be a macro whose arguments follow in the file.
            call = Vec::from_iter(output.pop());
            if call.is_empty() {
                break;
            }
        }
        self.pending.extend(output.into_iter().chain(call).rev());
        Expansion::Done
    }

    /// Whether a macro that makes whole declarations is not among those that `expand_only` allows to.
    fn is_left_as_call(&self, definition: &Macro, expansion: &[Piece<'a>]) -> bool {
        let Some(allowed) = &self.program.settings.expand_only else { return false };
        let count = |text| expansion.iter().filter(|piece| piece.is(text)).count();
        let is_whole = expansion.last().is_some_and(|last| last.is(";") || last.is("}") || self.peek() == ";");
        definition.parameters.is_some()
            && is_whole
            && count("{") == count("}")
            && !allowed.contains(&definition.name)
            && !self.program.given.contains_key(&*definition.name)
    }

    /// What `call` stands for, or `None` if that is past a limit.
    fn run(&mut self, call: &[Piece<'a>], mode: Mode, budget: usize) -> Option<Vec<Piece<'a>>> {
        let lookup = |name: &str| self.lookup(name);
        let mut expander = Expander::new(&lookup, budget);
        let result = expander.expanded(call, mode);
        let Expander { budget: left, met_deprecation, .. } = expander;
        self.budget = self.budget.saturating_sub(budget - left);
        let mut output = result.ok()?;
        if met_deprecation && !output.iter().any(|piece| piece.text.trim_matches('_') == "deprecated") {
            let arguments = if names_deprecation(&call[0].text) { call.len() } else { 1 };
            output.splice(..0, deprecation_attribute(&call[..arguments]));
        }
        if self.kept + output.len() > MAX_KEPT_TOKENS {
            return None;
        }
        self.kept += output.len();
        Some(output)
    }

    fn refuse(&mut self, call: &[Piece<'a>], is_optional: bool) -> Expansion {
        let name = &call[0].text;
        let fault = if is_optional {
            let message = format!(
                "the members that `{name}` declares are not listed: it makes over {MAX_OPTIONAL_TOKENS} tokens, in a branch that is not taken"
            );
            Diagnostic::warning("limit", message).hint("to list them, choose the branch with `defines`")
        } else {
            let message = format!("the macro `{name}` expands past the limit, and is left as it is");
            Diagnostic::warning("macro-limit", message).hint(format!(
                "macros may nest {MAX_DEPTH} deep, go through {MAX_TOKENS_PER_USE} tokens in a use and \
                 {MAX_TOKENS_PER_FILE} in a file, and leave {MAX_KEPT_TOKENS} in a file; give this one a simpler \
                 definition in `defines`"
            ))
        };
        self.warn_once(fault, call[0].line);
        Expansion::Refused(spell(call))
    }

    /// One warning with each remedy is enough for a file.
    fn warn_once(&mut self, fault: Diagnostic, line: u32) {
        if !self.is_hidden && self.faults.iter().all(|had| had.hint != fault.hint) {
            self.faults.push(fault.at(Position::line(self.unit.path.clone(), line)));
        }
    }

    /// Whether this is `int name(...)` for a function that a macro of the same name stands in for.
    fn shadows_function(&self, definition: &Macro, previous: Option<&Piece<'a>>) -> bool {
        let follows_type = previous
            .is_some_and(|piece| matches!(&*piece.text, "*" | "&" | ")") || piece.is_word() && !piece.is("extern"));
        let first = pieces(&definition.body, 0).next();
        let decorates = first.is_none_or(|first| is_keyword(&first.text, &[KeywordClass::Attribute]) || first.is("["))
            && definition.name.starts_with('_');
        let makes_name =
            definition.body.contains("##") || definition.parameters.iter().flatten().any(|it| *it == definition.body);
        follows_type && !is_macro_like(&definition.name) && !decorates && !makes_name
    }
}
