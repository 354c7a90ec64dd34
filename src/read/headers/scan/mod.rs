//! Cuts a file into statements, and keeps track of the scope that each is in.
//!
//! Of a function's body, only the calls are read. Scopes are kept on a stack, not in recursion, so no file can nest too deep.

mod bodies;
mod check;
mod declare;
mod inner;
mod labels;
mod macros;
mod modules;
mod notes;
mod types;

use std::mem::take;
use std::sync::Arc;

use notes::Notes;
use rustc_hash::FxHashSet;

use super::comment::{CommentEnvironment, Note};
use super::detached::DetachedComment;
use super::preprocess::{Event, Expansion, Stream};
use crate::base::diagnostic::{Diagnostic, Position};
use crate::model::{Access, Api, CodeFile, Entity, MemberRole, Place};
use crate::read::syntax::{Opening, Piece, opening};

/// What is nested deeper than this is skipped.
const MAX_SCOPES: usize = 64;
/// In a longer statement, a brace can only be part of a value.
const MAX_HEAD_PIECES: usize = 4096;
/// A longer beginning is not repeated for each branch of an `#if`.
const MAX_BEGINNING_PIECES: usize = 64;

/// What one file holds.
#[derive(Default)]
pub(super) struct Scan {
    pub(super) api: Api,
    pub(super) detached: Vec<DetachedComment>,
    /// The units that it includes, each with the scope that the include is in.
    pub(super) inclusions: Vec<(usize, String)>,
    pub(super) diagnostics: Vec<Diagnostic>,
    /// Whether the vendor's conventions say so of the groups that it defines.
    pub(super) drops_empty_groups: bool,
    /// By their qualified names. One stays inline when it is opened again without the keyword.
    pub(super) inline_namespaces: FxHashSet<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum ScopeKind {
    #[default]
    Namespace,
    Class,
    Enum,
}

#[derive(Default)]
struct Scope<'a> {
    kind: ScopeKind,
    qualified: String,
    access: Access,
    /// The access that `\privatesection` or its kin gave to what follows. Unlike a label's, it holds for macros.
    section: Access,
    /// What the last label makes of the functions that follow.
    role: MemberRole,
    /// Whether a module exports all in it.
    is_exported: bool,
    /// Whether nothing in it is documented, as with `\internal`.
    is_hidden: bool,
    /// The title that `\name` gave to what follows.
    heading: Option<Arc<str>>,
    /// The class or enum, by its place among the entities.
    entity: usize,
    /// What stands for it in the statement that goes on after its body: `typedef struct name`.
    text_after_body: Vec<Piece<'a>>,
    /// In an enum, the value of the next constant that is given none. `None` once the count can't be trusted.
    count: Option<Count>,
}

/// So many `steps` after the last constant with a written value, or after zero.
struct Count {
    after: Option<String>,
    steps: u32,
    /// The condition of the last constant, without which the count is another.
    condition: Option<Arc<str>>,
}

/// What came before an open `#if`. Each of its branches gets it.
struct BeforeIf<'a> {
    /// The start of a statement, where each branch has its own end for it.
    beginning: Vec<Piece<'a>>,
    note: Option<Note>,
}

struct Scanner<'a> {
    stream: Stream<'a>,
    environment: &'a CommentEnvironment<'a>,
    /// The file's path within its source.
    file: Arc<str>,
    scan: Scan,
    scope: Scope<'a>,
    outer: Vec<Scope<'a>>,
    statement: Vec<Piece<'a>>,
    /// The condition where the statement starts.
    condition: Option<Arc<str>>,
    /// Whether the statement starts inside a `\cond` that doesn't hold.
    is_skipped: bool,
    /// The parentheses and square brackets that are open in the statement.
    depth: usize,
    /// How long the statement was when its first parenthesis closed.
    first_group_end: usize,
    /// Whether the statement is past an `=`, where macros stay as they are written, and at what depth.
    value_depth: Option<usize>,
    /// The class or enum whose body the statement has just closed.
    closed: Option<Scope<'a>>,
    before_ifs: Vec<BeforeIf<'a>>,
    /// Whether the file is a unit of a module, which shows only what it exports.
    is_module: bool,
    notes: Notes,
}

/// Reads the source's file `file`. The `inline_namespaces` are those of other files.
pub(super) fn scan<'a>(
    stream: Stream<'a>,
    file: Arc<str>,
    environment: &'a CommentEnvironment<'a>,
    inline_namespaces: FxHashSet<String>,
) -> Scan {
    let mut scanner = Scanner {
        stream,
        environment,
        file,
        scan: Scan { inline_namespaces, ..Scan::default() },
        scope: Scope::default(),
        outer: Vec::new(),
        statement: Vec::new(),
        condition: None,
        is_skipped: false,
        depth: 0,
        first_group_end: 0,
        value_depth: None,
        closed: None,
        before_ifs: Vec::new(),
        is_module: false,
        notes: Notes::default(),
    };
    while let Some(event) = scanner.stream.next(scanner.is_in_statement()) {
        scanner.event(event);
    }
    scanner.finish()
}

impl<'a> Scanner<'a> {
    fn is_in_enum(&self) -> bool {
        self.scope.kind == ScopeKind::Enum
    }

    /// Whether what comes next must continue what came before.
    fn is_in_statement(&self) -> bool {
        match self.scope.kind {
            ScopeKind::Enum => self.depth > 0 || self.statement.last().is_some_and(|last| last.is("=") || last.is("|")),
            _ => !self.statement.is_empty() && !self.is_lone_macro(),
        }
    }

    fn event(&mut self, event: Event<'a>) {
        if matches!(event, Event::Comment { .. } | Event::If | Event::Else | Event::Leave { .. }) {
            self.end_lone_macro(None);
        }
        // Only one branch among the parameters is read, so the signature holds only with that one.
        let is_in_signature = self.depth > 0 && self.value_depth != Some(0) && !self.is_in_enum();
        if is_in_signature && matches!(event, Event::If | Event::Else | Event::EndIf) {
            self.condition = self.stream.narrowed(self.condition.as_deref());
        }
        match event {
            Event::Written(piece) if piece.is_word() && (self.property(&piece) || self.expand(&piece)) => {}
            Event::Written(piece) | Event::Expanded(piece) => self.piece(piece),
            Event::Comment { text, line, trails } => self.comment(&text, line, trails),
            Event::Define(definition, line) => self.define(definition, line),
            Event::Include(unit) => {
                self.scan.inclusions.extend(unit.map(|unit| (unit, self.scope.qualified.clone())));
                self.scope.count = None;
                if !self.stream.is_before_default() {
                    self.end_preamble();
                }
            }
            Event::If => self.enter_if(),
            Event::Else => self.enter_else(),
            Event::Leave { .. } if self.is_in_enum() && !self.is_in_statement() => self.end_statement(false),
            Event::Leave { was_chosen: false } => self.clear_statement(),
            Event::Leave { was_chosen: true } => {}
            Event::EndIf => _ = self.before_ifs.pop(),
        }
    }

    fn awaits_value(&self) -> bool {
        self.statement.last().is_some_and(|last| last.is("="))
    }

    fn enter_if(&mut self) {
        let is_plain = self.statement.len() <= MAX_BEGINNING_PIECES
            && self.depth == 0
            && (self.value_depth.is_none() || self.awaits_value());
        let is_shared = is_plain && self.closed.is_none() && !self.is_in_enum();
        let beginning = if is_shared { self.statement.clone() } else { Vec::new() };
        self.before_ifs.push(BeforeIf { beginning, note: self.notes.pending.clone() });
    }

    fn enter_else(&mut self) {
        let Some(BeforeIf { beginning, note }) = self.before_ifs.last() else { return };
        self.notes.pending = self.notes.pending.take().or_else(|| note.clone());
        if self.statement.is_empty() && !beginning.is_empty() {
            (self.statement, self.is_skipped) = (beginning.clone(), self.stream.is_hidden);
            self.value_depth = self.awaits_value().then_some(0);
        }
        if !beginning.is_empty() {
            self.condition = self.stream.condition();
        }
    }

    /// Returns whether `word` was a macro that has been dealt with.
    fn expand(&mut self, word: &Piece<'a>) -> bool {
        let names_constant = self.is_in_enum() && self.statement.is_empty() && matches!(self.stream.peek(), "," | "=");
        let is_label = labels::role_of_label(&word.text).is_some() && self.stream.peek() == ":";
        if self.value_depth.is_some() || names_constant || is_label {
            return false;
        }
        let previous = self.statement.last().filter(|_| !self.is_lone_macro() || self.statement[0].line == word.line);
        match self.stream.expand(word, previous, self.scope.kind == ScopeKind::Class) {
            Expansion::None => return false,
            Expansion::Done => {}
            Expansion::Refused(call) => self.macro_use(call, word.line),
        }
        true
    }

    fn piece(&mut self, piece: Piece<'a>) {
        if self.stream.is_hidden != self.is_skipped && !self.crosses_condition(&piece) {
            return;
        }
        self.end_lone_macro(Some(&piece));
        if self.statement.is_empty() {
            (self.condition, self.is_skipped) = (self.stream.condition(), self.stream.is_hidden);
        }
        match &*piece.text {
            ";" => return self.end_statement(false),
            "," if self.depth == 0 && self.is_in_enum() && !self.is_in_angle_brackets() => {
                return self.end_statement(false);
            }
            // Objective-C is not read, and its `@end` has no semicolon.
            "end" if self.statement.last().is_some_and(|last| last.is("@")) => {
                (self.notes.pending, self.notes.last) = (None, 0..0);
                return self.clear_statement();
            }
            "{" => return self.open_brace(piece),
            "}" => return self.close_brace(),
            ":" if self.depth == 0 && self.access_label() => return self.clear_statement(),
            "(" | "[" => self.depth += 1,
            ")" | "]" => {
                self.depth = self.depth.saturating_sub(1);
                if self.depth == 0 && self.first_group_end == 0 {
                    self.first_group_end = self.statement.len() + 1;
                }
                self.value_depth.take_if(|depth| *depth > self.depth);
            }
            "=" if self.starts_value() => self.value_depth = self.value_depth.or(Some(self.depth)),
            "," => _ = self.value_depth.take_if(|depth| *depth == self.depth),
            _ => {}
        }
        self.statement.push(piece);
    }

    /// Deals with a `\cond` or an `\endcond` before `piece`, and tells whether the piece counts.
    ///
    /// Whole statements are read even if they are hidden, to know their names and scopes. Of a statement that is hidden
    /// in part, as a base class or a parameter may be, that part is passed over.
    fn crosses_condition(&mut self, piece: &Piece<'a>) -> bool {
        self.end_lone_macro(None);
        let ends_constant = piece.is(",") && self.depth == 0 && self.is_in_enum();
        if self.statement.is_empty() || ends_constant || matches!(&*piece.text, ";" | "{" | "}") {
            return true;
        }
        if self.is_skipped && self.closed.is_none() {
            self.clear_statement();
        }
        !self.stream.is_hidden
    }

    /// Whether an `=` here is followed by a value, not by a type or a template's next parameter.
    fn starts_value(&self) -> bool {
        let is_typed =
            self.depth == 0 && self.statement.first().is_some_and(|first| first.is("template") || first.is("using"));
        !is_typed && self.statement.last().is_some_and(|last| !last.is("operator"))
    }

    /// Whether an enumerator's value has a template's arguments open, as in `A = Max<1, 2>::value`.
    fn is_in_angle_brackets(&self) -> bool {
        let recent = &self.statement[self.statement.len().saturating_sub(256)..];
        let opens = recent.windows(2).filter(|pair| pair[0].is_word() && pair[1].is("<") && !pair[1].spaced).count();
        opens > recent.iter().filter(|piece| piece.is(">")).count()
    }

    fn open_brace(&mut self, brace: Piece<'a>) {
        let is_value = self.depth > 0 || self.is_in_enum() || self.statement.len() > MAX_HEAD_PIECES;
        match if is_value { Opening::Initializer } else { opening(&self.statement, &self.scope.qualified) } {
            Opening::Initializer => {
                let is_shown = !self.stream.is_hidden;
                if is_shown {
                    self.statement.push(brace);
                }
                self.stream.rest_of_group(*b"{}", |piece, is_hidden| {
                    if is_shown && !is_hidden {
                        self.statement.push(piece);
                    }
                });
            }
            Opening::Body => self.function_body(),
            _ if self.outer.len() >= MAX_SCOPES => {
                let message = format!("scopes are nested more than {MAX_SCOPES} deep, and this one is skipped");
                self.warn(Diagnostic::warning("too-deep", message).hint("look for a `}` that is missing"), brace.line);
                self.clear_statement();
                self.stream.rest_of_group(*b"{}", |_, _| {});
            }
            Opening::Namespace(parts) => self.open_namespace(&parts),
            Opening::Type(declaration) => self.open_type(*declaration),
        }
    }

    fn push_scope(&mut self, scope: Scope<'a>) {
        self.clear_statement();
        self.outer.push(std::mem::replace(&mut self.scope, scope));
    }

    fn close_brace(&mut self) {
        self.end_statement(false);
        // One that closes nothing was opened by a macro whose definition is out of reach.
        let Some(outer) = self.outer.pop() else { return };
        let mut closed = std::mem::replace(&mut self.scope, outer);
        self.leave_scope();
        if closed.kind != ScopeKind::Namespace {
            self.statement = take(&mut closed.text_after_body);
            self.condition = self.scan.api.entities[closed.entity].condition.clone();
            self.is_skipped = self.scan.api.entities[closed.entity].access == Access::Skipped;
            self.closed = Some(closed);
        }
    }

    fn clear_statement(&mut self) {
        self.statement.clear();
        self.notes.inner.clear();
        self.is_skipped = false;
        (self.depth, self.first_group_end, self.value_depth, self.closed) = (0, 0, None, None);
    }

    fn place(&self, line: u32) -> Place {
        Place { file: self.file.clone(), line }
    }

    fn position(&self, line: u32) -> Position {
        Position::line(self.environment.path.clone(), line)
    }

    fn warn(&mut self, warning: Diagnostic, line: u32) {
        self.scan.diagnostics.push(warning.at(self.position(line)));
    }

    fn entities(&mut self) -> &mut [Box<Entity>] {
        &mut self.scan.api.entities
    }

    fn finish(mut self) -> Scan {
        self.end_lone_macro(None);
        self.end_statement(false);
        while !self.outer.is_empty() {
            self.close_brace();
            self.end_statement(false);
        }
        self.leave_scope();
        self.scan.api.files.push(CodeFile {
            path: self.file,
            is_described: self.notes.describes_file,
            ..self.notes.file
        });
        self.scan.diagnostics.append(&mut self.stream.faults);
        self.scan
    }
}
