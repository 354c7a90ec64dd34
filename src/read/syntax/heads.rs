//! Statements that their first keyword gives away: classes, enums, namespaces, aliases and templates.

use std::ops::Range;

use super::macro_names::{is_decoration, is_macro_like};
use super::statement::Statement;
use super::{Parsed, Piece};
use crate::base::cfamily::KeywordClass::{ClassKey, Specifier, SpecifierWithArguments, TypeOperator};
use crate::base::cfamily::is_keyword;
use crate::base::names::{class_name, qualify};
use crate::model::{Declaration, Kind};

/// What a `{` opens, judging by the statement before it.
#[derive(Debug)]
pub(crate) enum Opening {
    /// With its name, which may be nested. An inline or unnamed one, and `extern "C"`, have none.
    Namespace(String),
    /// A class or an enum, whose name may be empty.
    Type(Box<Declaration>),
    /// A function's body, which ends the statement.
    Body,
    /// A value, after which the statement goes on.
    Initializer,
}

pub(crate) fn opening(pieces: &[Piece<'_>], scope: &str) -> Opening {
    let statement = Statement::new(pieces);
    let (template, start) = statement.template();
    let end = statement.len();
    if let Some(name) = statement.namespace() {
        return Opening::Namespace(name);
    }
    if end > 0 && matches!(statement.text(end - 1), "extern" | "export") {
        return Opening::Namespace(String::new());
    }
    if let Some(head) = statement.type_head(start, true) {
        let (scope, deprecated) = (qualify(scope, &head.scope), statement.deprecated);
        return Opening::Type(Box::new(Declaration { template, scope, deprecated, ..head }));
    }
    let outer: Vec<_> = statement.outer(start..end).map(|at| statement.text(at)).collect();
    let Some(parameters) = outer.iter().position(|&text| text == "(") else {
        return if outer.is_empty() && template.is_empty() { Opening::Body } else { Opening::Initializer };
    };
    let is_assigned = !outer.contains(&"operator") && outer.contains(&"=");
    let initializes_member = outer[parameters..].contains(&":") && !matches!(outer.last(), Some(&("(" | "{" | "...")));
    let is_requirement = outer.ends_with(&["requires"]) || outer.ends_with(&["requires", "requires", "("]);
    if is_assigned || initializes_member || is_requirement { Opening::Initializer } else { Opening::Body }
}

/// Reads a statement, given without its semicolon or body.
pub(crate) fn parse(pieces: &[Piece<'_>], scope: &str) -> Parsed {
    let statement = Statement::new(pieces);
    let ((template, start), end) = (statement.template(), statement.len());
    let keyword = statement.outer(start..end).find(|&at| !statement.is_preamble(at)).unwrap_or(end);
    let has = |text| statement.find(start..end, text).is_some();
    let mut declarations = match statement.text(keyword) {
        "static_assert" | "_Static_assert" | "template" | "catch" | "import" | "module" | "@" => Vec::new(),
        _ if has("friend") && !has("(") => Vec::new(),
        "using" | "concept" => Vec::from_iter(statement.alias(keyword)),
        "namespace" => match statement.namespace() {
            Some(name) if !name.is_empty() => vec![Declaration::of_namespace(&name)],
            _ => Vec::new(),
        },
        _ if let Some(head) = statement.type_head(start, false) => vec![head],
        _ => match statement.declarators(start, class_name(scope)) {
            Parsed::Declarations(declarations) => declarations,
            other => return other,
        },
    };
    for declaration in &mut declarations {
        if declaration.name.is_empty() {
            return Parsed::Unreadable;
        }
        declaration.template.clone_from(&template);
        declaration.scope = qualify(scope, &declaration.scope);
        declaration.deprecated = statement.deprecated;
    }
    Parsed::Declarations(declarations)
}

impl Statement<'_> {
    /// Whether the token at `at` can come before the keyword that tells what a statement is.
    fn is_preamble(&self, at: usize) -> bool {
        let is_macro = |at| self.is_word(at) && is_macro_like(self.text(at));
        is_keyword(self.text(at), &[Specifier, SpecifierWithArguments])
            || is_macro(at)
            || self.is(at, "(") && at > 0 && is_macro(at - 1)
    }

    /// The last `template <...>` at the start, with its constraint, and where the rest starts.
    fn template(&self) -> (String, usize) {
        let first = self.outer(0..self.len()).find(|&at| !self.is_preamble(at)).unwrap_or(0);
        let (mut last, mut at) = (first, first);
        while self.is(at, "template") && self.opens(at + 1, "<") {
            (last, at) = (at, self.after(at + 1));
        }
        if at == first {
            return (String::new(), 0);
        }
        let mut joins = self.is(at, "requires");
        while joins {
            at += 1 + usize::from(self.is(at + 1, "!"));
            if self.is(at, "requires") {
                at = if self.is(at + 1, "(") { self.after(at + 1) } else { at + 1 };
            }
            at = if self.is_word(at) { self.name_end(at) } else { self.after(at) };
            joins = matches!(self.text(at), "&&" | "||");
        }
        (self.spelled(last..at), at.min(self.len()))
    }

    /// The names in a statement that is only `template <...>`.
    pub(super) fn template_parameters(&self) -> Vec<String> {
        let name = |range: Range<usize>| {
            let end = self.find(range.clone(), "=").unwrap_or(range.end);
            let is_named = end > range.start + 1 && self.is_word(end - 1);
            if is_named { self.text(end - 1).to_owned() } else { String::new() }
        };
        self.split(self.inside(1)).map(name).collect()
    }

    /// `using Name = type`, or a concept.
    fn alias(&self, keyword: usize) -> Option<Declaration> {
        let equals = self.find(keyword..self.len(), "=").filter(|_| self.is_word(keyword + 1))?;
        let value = equals + 1..self.len();
        Some(Declaration {
            kind: Kind::Type,
            qualifiers: self.text(keyword).to_owned(),
            name: self.text(keyword + 1).to_owned(),
            suffix: format!(" = {}", if self.is(keyword, "using") { self.spelled(value) } else { self.value(value) }),
            ..Declaration::default()
        })
    }

    /// The name in a namespace's head, without its inline parts.
    fn namespace(&self) -> Option<String> {
        let keyword = self.find(0..self.len(), "namespace").filter(|_| self.find(0..self.len(), "=").is_none())?;
        let (mut parts, mut at) = (Vec::new(), keyword + 1);
        let mut is_inline = keyword > 0 && self.is(keyword - 1, "inline");
        while self.is_word(at) && !self.is(at + 1, "(") {
            if self.is(at, "inline") {
                (is_inline, at) = (true, at + 1);
                continue;
            }
            if !std::mem::take(&mut is_inline) && !is_version(self.text(at)) {
                parts.push(self.text(at));
            }
            if !self.is(at + 1, "::") {
                break;
            }
            at += 2;
        }
        Some(parts.join("::"))
    }

    /// The class or enum that the statement is the head of. Without a body, `struct a b` is a variable.
    fn type_head(&self, start: usize, has_body: bool) -> Option<Declaration> {
        let is_key = |at: usize| is_keyword(self.text(at), &[ClassKey]);
        let leads = |at| self.is_preamble(at) || has_body && self.is_word(at) && !is_key(at);
        let key = self.outer(start..self.len()).find(|&at| !leads(at)).filter(|&at| is_key(at))?;
        if !has_body && self.find(start..key, "typedef").is_some() {
            return None;
        }
        let after_key = key + 1 + usize::from(self.is(key, "enum") && is_key(key + 1));
        let colon = self.find(after_key..self.len(), ":").unwrap_or(self.len());
        let is_final = colon > after_key + 1 && matches!(self.text(colon - 1), "final" | "sealed");
        let (mut at, mut names) = (after_key, Vec::new());
        while at < colon - usize::from(is_final) {
            let word = self.text(at);
            let is_specifier = is_keyword(word, &[Specifier, SpecifierWithArguments]);
            if !self.is_word(at) && word != "::" || word == "operator" || is_keyword(word, &[TypeOperator]) {
                return None;
            } else if !self.opens(at + 1, "(") {
                let end = self.name_end(at);
                if !is_specifier {
                    names.push(at..end);
                }
                at = end;
            } else if is_specifier || is_macro_like(word) && (names.is_empty() || self.after(at + 1) < colon) {
                at = self.after(at + 1);
            } else {
                return None;
            }
        }
        let is_exported = |name: &Range<usize>| is_decoration(self.text(name.start));
        if !has_body && !names.split_last().is_some_and(|(_, others)| others.iter().all(is_exported)) {
            return None;
        }
        // Of `class EXPORT Name FINAL`, the name is the word that looks least like a macro.
        let macro_likeness = |name: &&Range<usize>| (is_exported(name), is_macro_like(self.text(name.start)));
        let mut head =
            names.iter().rev().min_by_key(macro_likeness).map(|name| self.named(name.clone())).unwrap_or_default();
        head.name += &std::mem::take(&mut head.arguments);
        head.qualifiers = self.spelled(key..after_key);
        head.kind = match self.text(key) {
            "struct" => Kind::Struct,
            "class" => Kind::Class,
            "union" => Kind::Union,
            _ => Kind::Enum,
        };
        head.suffix = if is_final { " final".to_owned() } else { String::new() };
        if colon < self.len() {
            head.suffix += &format!(" : {}", self.spelled(colon + 1..self.len()));
        }
        if head.is_class() {
            let is_access = |at: &usize| matches!(self.text(*at), "public" | "protected" | "private" | "virtual");
            for base in self.split(colon + 1..self.len()) {
                head.bases.push(self.spelled(base.clone().find(|at| !is_access(at)).unwrap_or(base.end)..base.end));
            }
        }
        Some(head)
    }
}

/// Whether a namespace is named like `__v1` or `_V2`. Users never spell those.
fn is_version(name: &str) -> bool {
    let number = name.trim_start_matches('_').trim_start_matches(['v', 'V']);
    name.starts_with('_') && !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit())
}
