//! One file as tokens, with each directive and each documentation comment as a single token.

use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;

use super::comments::{heads_next_line, pointed};
use super::hidden::Hidden;
use crate::base::cfamily::{self, Token, TokenKind};
use crate::model::{Format, SourceConfig};
use crate::read::headers::comment::{Aliases, Marker, further_documentation, is_licence};
use crate::read::syntax::split_macro;
use crate::read::vendor::Conventions;

pub(crate) struct Unit {
    pub(crate) path: Arc<Path>,
    pub(crate) text: String,
    /// Those of the vendor whose file this is.
    pub(in crate::read) conventions: &'static Conventions,
    /// What the vendor's compiler defines.
    pub(super) assumed: Vec<Macro>,
    pub(crate) hidden: Hidden,
    pub(super) tokens: Vec<CompactToken>,
    pub(super) directives: Vec<Directive>,
}

/// A token, in few bytes. A directive's `start` is its place in [`Unit::directives`].
#[derive(Clone, Copy)]
pub(super) struct CompactToken {
    pub(super) start: u32,
    pub(super) end: u32,
    pub(super) line: u32,
    pub(super) kind: TokenKind,
    pub(super) spaced: bool,
    /// Whether a comment is about what comes before it.
    pub(super) trails: bool,
    /// Whether it starts inside a `\cond` that doesn't hold.
    pub(super) is_hidden: bool,
}

pub(super) struct Directive {
    pub(super) action: Action,
    /// Its place in [`Unit::tokens`].
    pub(super) token: usize,
    /// How many more brackets open than close between the directive before and this one.
    pub(super) opened_before: i32,
}

pub(super) enum Action {
    /// `#if`, `#elif` or `#else`.
    Branch(Branch),
    EndIf,
    Define(Macro),
    Undefine(String),
    /// With its quotes or angle brackets, and the unit that it names if that is within reach.
    Include(String, Option<usize>),
}

pub(super) struct Branch {
    pub(super) is_first: bool,
    /// As `#if` would have it. Empty for `#else`.
    pub(super) test: String,
    /// The directive that ends it.
    pub(super) end: usize,
    /// Whether all it asks is that the macro that it defines next isn't defined yet.
    pub(super) is_guard: bool,
}

#[derive(Debug)]
pub(crate) struct Macro {
    pub(crate) name: String,
    pub(crate) parameters: Option<Vec<String>>,
    /// On one line, without comments.
    pub(crate) body: String,
    /// The documentation comments amid its body, each after so many bytes of it.
    pub(super) comments: Vec<(usize, String)>,
    /// Whether it only keeps its file from being read twice.
    pub(crate) is_guard: bool,
}

impl Macro {
    /// Reads what follows `#define`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (name, parameters, body) = split_macro(text)?;
        Some(Self { name: name.to_owned(), parameters, body: body.to_owned(), comments: Vec::new(), is_guard: false })
    }
}

#[derive(Default)]
struct Builder<'a> {
    text: &'a str,
    hidden: Hidden,
    /// Where the comments start that are documentation without a marker.
    unmarked: Vec<usize>,
    tokens: Vec<CompactToken>,
    directives: Vec<Directive>,
    /// The branches that have not ended yet.
    open: Vec<usize>,
    opened: i32,
    /// Whether the last comment has a `<`, and yet is about what follows it.
    is_marker_misused: bool,
    line: u32,
    line_end: usize,
}

/// The next line feed, or the end of `text`.
fn line_end(text: &str, from: usize) -> usize {
    memchr::memchr(b'\n', &text.as_bytes()[from..]).map_or(text.len(), |length| from + length)
}

impl Unit {
    pub(super) fn new(path: Arc<Path>, text: String, aliases: &Aliases, settings: &SourceConfig) -> Self {
        let conventions = Conventions::of(Format::Headers, settings, &text);
        let assumed = conventions.assumed_macros.iter().filter_map(|name| Macro::parse(&format!("{name} 1"))).collect();
        let hidden = Hidden::find(&path, &text, aliases, &conventions.enabled_sections(settings));
        let (tokens, line_end) = (Vec::with_capacity(text.len() / 5), line_end(&text, 0));
        let unmarked = further_documentation(&path, &text, settings);
        let mut builder = Builder { text: &text, hidden, unmarked, tokens, line: 1, line_end, ..Builder::default() };
        builder.run();
        let Builder { hidden, tokens, directives, .. } = builder;
        Self { path, text, conventions, assumed, hidden, tokens, directives }
    }

    /// What its `#include`s name, each once.
    pub(crate) fn includes(&self) -> Vec<String> {
        let names = self.directives.iter().filter_map(|directive| match &directive.action {
            Action::Include(name, _) if !self.tokens[directive.token].is_hidden => Some(name),
            _ => None,
        });
        names.unique().cloned().collect()
    }

    /// Its text without the documentation, which pages show or were asked to hide. Every line keeps its number.
    pub(crate) fn listing(&self) -> String {
        let (mut code, mut copied) = (String::with_capacity(self.text.len()), 0);
        for &raw in self.tokens.iter().filter(|raw| raw.kind == TokenKind::Comment) {
            let comment = self.spelling(raw);
            if !is_licence(comment, raw.line) {
                code.push_str(self.text[copied..raw.start as usize].trim_end_matches([' ', '\t']));
                code.extend(comment.matches('\n'));
                copied = raw.end as usize;
            }
        }
        code + &self.text[copied..]
    }

    pub(super) fn spelling(&self, raw: CompactToken) -> &str {
        if raw.kind == TokenKind::Directive { "#" } else { &self.text[raw.start as usize..raw.end as usize] }
    }
}

impl Builder<'_> {
    fn run(&mut self) {
        let (mut tokens, mut end) = (cfamily::tokens(self.text).peekable(), 0);
        while let Some(token) = tokens.next() {
            match token.kind {
                TokenKind::Comment => self.comment(token, false),
                TokenKind::Directive => {
                    let rest =
                        std::iter::from_fn(|| tokens.next_if(|it| it.in_directive && it.kind != TokenKind::Directive));
                    self.directive(token, rest);
                }
                _ => {
                    self.opened += match self.text.as_bytes()[token.start] {
                        b'{' | b'(' => 1,
                        b'}' | b')' => -1,
                        _ => 0,
                    };
                    let raw = self.raw(token);
                    self.tokens.push(CompactToken { spaced: token.start > end, ..raw });
                    end = token.end;
                }
            }
        }
        while !self.open.is_empty() {
            self.push_directive(Action::EndIf, self.tokens[self.tokens.len() - 1]);
        }
    }

    fn raw(&mut self, token: Token) -> CompactToken {
        while self.line_end < token.start {
            self.line += 1;
            self.line_end = line_end(self.text, self.line_end + 1);
        }
        CompactToken {
            is_hidden: self.hidden.has(token.start),
            start: token.start as u32,
            end: token.end as u32,
            line: self.line,
            kind: token.kind,
            spaced: true,
            trails: false,
        }
    }

    fn comment(&mut self, token: Token, in_define: bool) {
        let unmarked =
            || self.unmarked.binary_search(&token.start).ok().map(|_| Marker::of_plain(token.text(self.text)));
        let Some(marker) = Marker::of(token.text(self.text)).or_else(unmarked) else { return };
        let (text, raw) = (self.text, self.raw(token));
        if let Some(last) = self.tokens.last_mut().filter(|last| last.kind == TokenKind::Comment && marker.is_line) {
            let (earlier, gap) = (&text[last.start as usize..], &text[last.end as usize..token.start]);
            let column = |at: usize| text[..at].bytes().rev().take(256).take_while(|&byte| byte != b'\n').count();
            let is_alike = self.is_marker_misused && marker.points_back && !last.trails
                || last.trails == marker.points_back
                || last.trails && column(last.start as usize) == column(token.start);
            if earlier.starts_with("//") && is_alike && gap.trim_matches([' ', '\t']) == "\n" {
                last.end = raw.end;
                return;
            }
        }
        // People forget the `<`. A comment that ends a line of code is about that code.
        let ends_line =
            text[token.end..].trim_start_matches([' ', '\t']).bytes().next().is_none_or(|byte| byte == b'\n');
        let follows_code = self.tokens.last().is_some_and(|last| {
            let is_code = !matches!(last.kind, TokenKind::Comment | TokenKind::Directive);
            is_code
                && last.line == raw.line
                && !matches!(&text[last.start as usize..last.end as usize], "{" | "}" | ":" | "(" | ">")
        });
        let opens_list = self.tokens.last().is_some_and(|last| {
            last.kind == TokenKind::Punctuation && matches!(&text[last.start as usize..last.end as usize], "{" | ":")
        });
        self.is_marker_misused =
            marker.points_back && heads_next_line(text, token.range(), opens_list || self.is_marker_misused);
        let trails = marker.points_back && !self.is_marker_misused || ends_line && (follows_code || in_define);
        self.tokens.push(CompactToken { trails, ..raw });
    }

    fn directive(&mut self, head: Token, rest: impl Iterator<Item = Token>) {
        let raw = self.raw(head);
        let (mut text, mut end, mut comments) = (String::new(), head.end, Vec::new());
        for token in rest {
            if token.kind == TokenKind::Comment {
                comments.push((text.len(), end, token));
                continue;
            }
            if token.start > std::mem::replace(&mut end, token.end) && !text.is_empty() {
                text.push(' ');
            }
            text.push_str(token.text(self.text));
        }
        let branch = |is_first, test| Action::Branch(Branch { is_first, test, end: 0, is_guard: false });
        let action = match head.text(self.text)[1..].trim_start() {
            "if" => branch(true, text),
            "ifdef" => branch(true, format!("defined({text})")),
            "ifndef" => branch(true, format!("!defined({text})")),
            "elif" => branch(false, text),
            "elifdef" => branch(false, format!("defined({text})")),
            "elifndef" => branch(false, format!("!defined({text})")),
            "else" => branch(false, String::new()),
            "endif" => Action::EndIf,
            "undef" => Action::Undefine(text),
            "include" | "include_next" | "import" => Action::Include(text, None),
            "define" => {
                let Some(mut definition) = Macro::parse(&text) else { return };
                definition.is_guard = self.mark_guard(&definition);
                // The comments of a list of items are about those. Otherwise the last is about the macro.
                let body = text.len() - definition.body.len();
                let is_amid = |&(at, _, token): &(usize, usize, Token)| {
                    (body.saturating_sub(1)..text.len()).contains(&at) && Marker::of(token.text(self.text)).is_some()
                };
                if comments.iter().any(is_amid) {
                    let in_body = comments.drain(..).filter(|&(at, ..)| at + 1 >= body);
                    definition.comments = in_body.filter_map(|it| self.body_comment(it, body)).collect();
                }
                comments.retain(|&(at, ..)| at == text.len());
                self.push_directive(Action::Define(definition), raw);
                for (_, _, comment) in comments {
                    self.comment(comment, true);
                }
                return;
            }
            _ => return,
        };
        self.push_directive(action, raw);
    }

    /// A comment `at` so many bytes of a definition whose `body` starts there. The code before it ends at `code_end`.
    fn body_comment(&self, (at, code_end, token): (usize, usize, Token), body: usize) -> Option<(usize, String)> {
        let comment = self.hidden.comment(self.text, token.range())?;
        let ends_line = self.text[token.end..].trim_start_matches([' ', '\t', '\\', '\r']).starts_with('\n');
        let follows_code = at > body && !self.text[code_end..token.start].contains('\n');
        let trails = Marker::of(&comment)?.points_back || ends_line && follows_code;
        // Before the body, one that points back is about the macro or its last parameter.
        (at > body || !trails).then(|| (at.saturating_sub(body), pointed(comment, trails).into_owned()))
    }

    /// Marks the `#ifndef` just before `definition` if it tests that macro. Returns whether it guards a file.
    fn mark_guard(&mut self, definition: &Macro) -> bool {
        let Some(Directive { action: Action::Branch(branch), token, .. }) = self.directives.last_mut() else {
            return false;
        };
        let tested = branch.test.strip_prefix('!').and_then(|test| test.trim_start().strip_prefix("defined"));
        let is_next = self.tokens[*token + 1..].iter().all(|raw| raw.kind == TokenKind::Comment);
        branch.is_guard =
            branch.is_first && is_next && tested.is_some_and(|it| it.trim_matches([' ', '(', ')']) == definition.name);
        let is_named_so =
            ["_H", "_HPP", "_INCLUDED"].iter().any(|end| definition.name.trim_end_matches('_').ends_with(end));
        branch.is_guard
            && definition.parameters.is_none()
            && (definition.body.is_empty() || definition.body == "1" && is_named_so)
    }

    fn push_directive(&mut self, action: Action, raw: CompactToken) {
        let place = self.directives.len();
        if matches!(action, Action::EndIf | Action::Branch(Branch { is_first: false, .. })) {
            // One without an `#if` means nothing.
            let Some(ended) = self.open.pop() else { return };
            if let Action::Branch(branch) = &mut self.directives[ended].action {
                branch.end = place;
            }
        }
        if matches!(action, Action::Branch(_)) {
            self.open.push(place);
        }
        let opened_before = std::mem::take(&mut self.opened);
        self.directives.push(Directive { action, token: self.tokens.len(), opened_before });
        self.tokens.push(CompactToken { kind: TokenKind::Directive, start: place as u32, ..raw });
    }
}
