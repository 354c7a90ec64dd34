//! The one pass that makes an outline. It takes any tokens in any order.

use std::mem::take;

use rustc_hash::FxHashMap;

use super::{Declared, Outline, Place, Role, Sort};
use crate::base::cfamily::KeywordClass::ClassKey;
use crate::base::cfamily::{TokenKind, is_elementary_keyword, is_keyword};
use crate::base::names::{qualify, split_scope, unqualified};
use crate::lsp::code::declarations::Written;
use crate::lsp::code::syntax::{LONGEST_LOOK, Syntax};

/// Each name is looked for in every scope around it and in every namespace in use, so both have a bound.
const LONGEST_SCOPE_BYTES: usize = 256;
const MOST_NAMESPACES: usize = 32;

pub(super) fn outline(syntax: &Syntax) -> Outline {
    let outline = Outline { scopes: vec![String::new()], ..Outline::default() };
    let mut pass = Pass { syntax, outline, open: vec![Bracket::default()], names: Names::default() };
    for at in 0..syntax.tokens.len() {
        pass.read(at);
    }
    pass.outline
}

struct Pass<'a> {
    syntax: &'a Syntax,
    outline: Outline,
    /// Starts with the file itself, which is never closed.
    open: Vec<Bracket>,
    names: Names<'a>,
}

#[derive(Default)]
struct Bracket {
    token: Option<usize>,
    role: Role,
    scope: u32,
    is_local: bool,
    /// How many names were in sight before it.
    names: usize,
    statement: Statement,
}

/// What has been read since the last statement ended.
#[derive(Default)]
struct Statement {
    continued: Option<Written>,
    is_typedef: bool,
    /// The role of the brace that would follow, and the name of its scope.
    head: Option<(Role, String)>,
    /// The word that names the class.
    class: Option<usize>,
    /// How many names were in sight before its parameters, which last until it or its block ends.
    names: Option<usize>,
}

/// The file's names that are in sight, as places in [`Outline::declared`].
#[derive(Default)]
struct Names<'a> {
    /// The innermost is the last.
    meanings: FxHashMap<&'a str, Vec<u32>>,
    order: Vec<&'a str>,
    macros: FxHashMap<&'a str, u32>,
}

impl Names<'_> {
    fn forget_after(&mut self, count: usize) {
        for name in self.order.drain(count.min(self.order.len())..) {
            self.meanings.entry(name).or_default().pop();
        }
    }
}

impl Pass<'_> {
    fn top(&mut self) -> &mut Bracket {
        self.open.last_mut().expect("the file is never closed")
    }

    fn read(&mut self, at: usize) {
        let (syntax, token) = (self.syntax, self.syntax.tokens[at]);
        if at > 0 && syntax.tokens[at - 1].in_directive && syntax.before(at).is_empty() {
            while self.close().is_some_and(|role| role != Role::Directive) {}
        }
        let (text, role) = (syntax.at(at), self.top().role);
        match text {
            ")" | "]" if matches!(role, Role::Parameters | Role::Loop | Role::Expression) => _ = self.close(),
            ">" if role == Role::Launch && syntax.spells(at - 2, ">>>") && syntax.after(at) != ">" => _ = self.close(),
            "}" => self.end_block(),
            ";" => self.end_statement(),
            "=" => self.top().statement.head = None,
            _ => {}
        }
        let around = self.top().token.map(|token| token as u32);
        let declared = if token.kind == TokenKind::Word { self.word(at) } else { None };
        match text {
            "(" => self.parenthesis(at),
            "[" => self.open(at, Role::Expression, ""),
            "{" => self.brace(at),
            "<<" if syntax.spells(at, "<<<") && syntax.before(at) != "operator" => self.open(at, Role::Launch, ""),
            _ if token.kind == TokenKind::Directive => self.open(at, Role::Directive, ""),
            _ => {}
        }
        let scope = self.top().scope;
        self.outline.places.push(Place { around, scope, declared });
    }

    fn open(&mut self, at: usize, role: Role, name: &str) {
        let (mut scope, names) = (self.top().scope, self.names.order.len());
        let outer = &self.outline.scopes[scope as usize];
        if !name.is_empty() && outer.len() + name.len() < LONGEST_SCOPE_BYTES {
            self.outline.scopes.push(qualify(outer, name));
            scope = self.outline.scopes.len() as u32 - 1;
        }
        let is_local = self.top().is_local || !matches!(role, Role::Outer | Role::Class | Role::Enum);
        let parameters = if role == Role::Body { self.top().statement.names.take() } else { None };
        let names = parameters.unwrap_or(names);
        self.outline.roles.insert(at, role);
        self.open.push(Bracket { token: Some(at), role, scope, is_local, names, statement: Statement::default() });
    }

    /// Closes the innermost bracket, and gives its role.
    fn close(&mut self) -> Option<Role> {
        let Bracket { role, names, scope, .. } = self.open.pop_if(|bracket| bracket.token.is_some())?;
        match role {
            Role::Outer => {}
            // Only a scoped enum keeps its constants to itself.
            Role::Enum if scope == self.top().scope => {}
            Role::Parameters | Role::Loop | Role::Expression => {
                if self.names.order.len() > names {
                    self.top().statement.names.get_or_insert(names);
                }
            }
            _ => self.names.forget_after(names),
        }
        Some(role)
    }

    /// Closes the parentheses that a line which is still being typed has left open.
    fn close_unfinished(&mut self) {
        while !self.top().role.is_braces() && self.top().role != Role::Directive {
            self.close();
        }
    }

    fn end_block(&mut self) {
        self.close_unfinished();
        // A macro may close what the code opens.
        if self.top().role != Role::Directive && matches!(self.close(), Some(Role::Outer | Role::Body)) {
            self.top().statement = Statement::default();
        }
    }

    fn end_statement(&mut self) {
        if self.top().role != Role::Loop {
            self.close_unfinished();
        }
        let top = self.top();
        // Braces after a macro, or those of GLSL's `uniform Light { ... }`.
        if let (Role::Initializer, Some(brace)) = (top.role, top.token) {
            top.role = Role::Body;
            self.outline.roles.insert(brace, Role::Body);
        }
        if let Some(names) = take(&mut self.top().statement).names {
            self.names.forget_after(names);
        }
    }

    fn parenthesis(&mut self, at: usize) {
        let (syntax, around, name) = (self.syntax, self.top().role, self.syntax.word_before(at));
        let declared = name.and_then(|name| self.outline.declared(name).filter(|declared| declared.token == name));
        let is_function = match declared.map(|declared| declared.sort) {
            Some(Sort::Macro) => syntax.tokens[at - 1].end == syntax.tokens[at].start,
            Some(Sort::Function) => true,
            _ => around == Role::Class || around == Role::Outer && name.is_some_and(|name| syntax.before(name) == "::"),
        };
        let statement = &mut self.top().statement;
        if is_function && !matches!(statement.head, Some((Role::Body, _))) {
            let path = name.map(|name| syntax.path(name).0).unwrap_or_default();
            statement.head = Some((Role::Body, split_scope(&path).0.to_owned()));
        }
        let role = match syntax.before(at) {
            "for" => Role::Loop,
            "]" | "catch" => Role::Parameters,
            _ if is_function => Role::Parameters,
            _ => Role::Expression,
        };
        self.open(at, role, "");
    }

    fn brace(&mut self, at: usize) {
        let (before, around) = (self.syntax.before(at), self.top().role);
        let (role, name) = self.top().statement.head.take().unwrap_or_else(|| {
            let role = match before {
                "\"C\"" | "\"C++\"" => Role::Outer,
                _ if around == Role::Initializer && before != ")" => Role::Initializer,
                "" | ")" | "]" | ";" | "{" | "}" | ":" | "else" | "do" | "try" | "const" | "mutable" => Role::Body,
                _ => Role::Initializer,
            };
            (role, String::new())
        });
        self.open(at, role, &name);
    }

    /// The declaration that the word belongs to, which may start here.
    fn word(&mut self, at: usize) -> Option<u32> {
        let (syntax, word) = (self.syntax, self.syntax.at(at));
        match word {
            "typedef" => self.top().statement.is_typedef = true,
            "namespace" | "using" => self.namespace(at),
            _ if is_keyword(word, &[ClassKey]) => self.class(at),
            _ if is_elementary_keyword(word) || matches!(syntax.before(at), "." | "->" | "::") => {}
            _ if let Some(sort) = self.sort(at) => {
                let number = self.outline.declared.len() as u32;
                let is_local = self.top().is_local && !matches!(sort, Sort::Macro);
                self.outline.declared.push(Declared { token: at, sort, is_local });
                if let Sort::Macro = sort {
                    self.names.macros.insert(word, number);
                } else {
                    self.names.meanings.entry(word).or_default().push(number);
                    self.names.order.push(word);
                }
                return Some(number);
            }
            _ => {
                return self
                    .names
                    .meanings
                    .get(word)
                    .and_then(|all| all.last())
                    .or(self.names.macros.get(word))
                    .copied();
            }
        }
        None
    }

    /// What the word is declared as, if it is.
    fn sort(&mut self, at: usize) -> Option<Sort> {
        let (syntax, before, after) = (self.syntax, self.syntax.before(at), self.syntax.after(at));
        if !before.is_empty() && syntax.directive(at - 1) == Some("define") {
            return Some(Sort::Macro);
        }
        let Bracket { role, is_local, statement, .. } = self.top();
        let is_listed = match role {
            Role::Enum => matches!(before, "{" | ","),
            Role::Parameters => syntax.tokens[at].in_directive,
            _ => false,
        };
        if is_listed {
            return Some(Sort::Value(None));
        }
        if statement.class == Some(at) || before == "using" && after == "=" {
            return Some(Sort::Type);
        }
        if statement.class.is_some() && before == "}" {
            return Some(if statement.is_typedef { Sort::Type } else { Sort::Value(None) });
        }
        // The macro in `class EXPORT Ring`, and the bases.
        if matches!(statement.head, Some((Role::Class | Role::Enum, _))) {
            return None;
        }
        let written = syntax.declared_type(at, *role, statement.continued)?;
        statement.continued = Some(written).filter(|_| role.is_block() || *role == Role::Loop);
        Some(match after {
            _ if statement.is_typedef => Sort::Type,
            "(" if !*is_local => Sort::Function,
            _ => Sort::Value(Some(written)),
        })
    }

    fn class(&mut self, key: usize) {
        let syntax = self.syntax;
        let Some(name) = syntax.defined_class(key).filter(|_| self.top().role.is_block()) else { return };
        let is_enum = syntax.at(key) == "enum" || syntax.before(key) == "enum";
        let has_scope = name != key && syntax.at(key) != "enum";
        let scope = if has_scope { syntax.path(name).0 } else { String::new() };
        let statement = &mut self.top().statement;
        statement.class = Some(name);
        statement.head = Some((if is_enum { Role::Enum } else { Role::Class }, scope));
    }

    /// Takes note of what `namespace` or `using` starts.
    fn namespace(&mut self, at: usize) {
        let syntax = self.syntax;
        let path_after = |at: usize| {
            let is_in_path = |at: &usize| syntax.is_word(*at) || syntax.at(*at) == "::";
            let last = at + (at + 1..at + LONGEST_LOOK).take_while(is_in_path).count();
            let path = if last > at { syntax.path(last).0 } else { String::new() };
            (path.trim_start_matches("::").to_owned(), last + 1)
        };
        let (path, end) = path_after(at);
        let Outline { namespaces, aliases, .. } = &mut self.outline;
        match (syntax.before(at), syntax.at(at), syntax.at(end)) {
            ("using", "namespace", _) if namespaces.len() < MOST_NAMESPACES && !namespaces.contains(&path) => {
                namespaces.push(path);
            }
            (_, "namespace", "=") => _ = aliases.insert(path, path_after(end).0),
            (_, "namespace", "{") => self.top().statement.head = Some((Role::Outer, path)),
            (_, "using", ";") if syntax.after(at) != "namespace" => {
                _ = aliases.insert(unqualified(&path).to_owned(), path)
            }
            _ => {}
        }
    }
}
