//! Statements that their first keyword gives away: classes, enums, namespaces, aliases and templates.

use std::ops::Range;

use itertools::Itertools;

use super::macro_names::{is_decoration, is_macro_like};
use super::statement::Statement;
use super::{Parsed, Piece};
use crate::base::cfamily::KeywordClass::{
    BasicType, ClassKey, Qualifier, Specifier, SpecifierWithArguments, TypeOperator,
};
use crate::base::cfamily::is_keyword;
use crate::base::names::{class_name, qualify};
use crate::model::{Declaration, Kind};

/// What a `{` opens, judging by the statement before it.
#[derive(Debug)]
pub(crate) enum Opening {
    /// With the parts of its name, and whether each is inline. An unnamed one, and `extern "C"`, have none.
    Namespace(Vec<(String, bool)>),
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
    if let Some(parts) = statement.namespace() {
        return Opening::Namespace(parts);
    }
    if end > 0 && matches!(statement.text(end - 1), "extern" | "export") {
        return Opening::Namespace(Vec::new());
    }
    if statement.ends_in_arguments() {
        return Opening::Initializer;
    }
    if let Some(mut head) = statement.type_head(start, true) {
        statement.apply_attributes(&mut head);
        return Opening::Type(Box::new(Declaration { template, scope: qualify(scope, &head.scope), ..head }));
    }
    let outer: Vec<_> = statement.outer(start..end).map(|at| statement.text(at)).collect();
    let Some(parameters) = outer.iter().position(|&text| text == "(") else {
        return if outer.is_empty() && template.is_empty() { Opening::Body } else { Opening::Initializer };
    };
    let is_assigned = !outer.contains(&"operator") && outer.contains(&"=");
    let initializes_member = outer[parameters..].contains(&":") && !matches!(outer.last(), Some(&("(" | "{" | "...")));
    let is_requirement = outer.ends_with(&["requires"])
        || outer.ends_with(&["requires", "("]) && outer[..outer.len() - 2].contains(&"requires");
    if is_assigned || initializes_member || is_requirement { Opening::Initializer } else { Opening::Body }
}

/// Reads a statement, given without its semicolon or body.
pub(crate) fn parse(pieces: &[Piece<'_>], scope: &str) -> Parsed {
    let statement = Statement::new(pieces);
    let ((template, start), end) = (statement.template(), statement.len());
    let keyword = statement.outer(start..end).find(|&at| !statement.is_preamble(at)).unwrap_or(end);
    let has = |text| statement.find(start..end, text).is_some();
    let mut declarations = match statement.text(keyword) {
        "static_assert" | "_Static_assert" | "template" | "catch" | "@" => Vec::new(),
        _ if has("friend") && !has("(") => Vec::new(),
        "using" => statement.aliases(keyword),
        // Neither is a keyword of C.
        "concept" | "namespace" if statement.is_word(keyword + 1) && has("=") => statement.aliases(keyword),
        "namespace" => {
            let parts = statement.namespace().unwrap_or_default();
            let name = parts.iter().filter(|(_, is_inline)| !is_inline).map(|(part, _)| part).join("::");
            if name.is_empty() { Vec::new() } else { vec![Declaration::of_namespace(&name)] }
        }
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
        statement.apply_attributes(declaration);
    }
    Parsed::Declarations(declarations)
}

/// Reads one constant of the enum `scope`.
pub(crate) fn enumerator(pieces: &[Piece<'_>], scope: &str) -> Option<Declaration> {
    let statement = Statement::new(pieces);
    let name = statement.outer(0..statement.len()).find(|&at| statement.is_word(at))?;
    let value = statement.find(name..statement.len(), "=").map(|equals| statement.value(equals + 1..statement.len()));
    let mut declaration = Declaration {
        kind: Kind::Constant,
        name: statement.text(name).to_owned(),
        scope: scope.to_owned(),
        suffix: value.filter(|value| !value.is_empty()).map(|value| format!(" = {value}")).unwrap_or_default(),
        ..Declaration::default()
    };
    statement.apply_attributes(&mut declaration);
    Some(declaration)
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
            // A compiler's own traits are called like functions.
            let is_built_in = self.text(at).starts_with("__") && self.opens(at + 1, "(");
            at += usize::from(is_built_in);
            at = if self.is_word(at) || self.is(at, "::") { self.name_end(at) } else { self.after(at) };
            joins = matches!(self.text(at), "&&" | "||");
        }
        (self.spelled(last..at), at.min(self.len()))
    }

    /// The names in a statement that is only `template <...>`.
    pub(super) fn template_parameters(&self) -> Vec<String> {
        self.split(self.inside(1)).map(|range| self.template_parameter(range)).collect()
    }

    /// The name of one parameter of a template. Empty if it has none.
    pub(super) fn template_parameter(&self, range: Range<usize>) -> String {
        self.template_parameter_name(range).map_or("", |at| self.text(at)).to_owned()
    }

    fn template_parameter_name(&self, range: Range<usize>) -> Option<usize> {
        let last = self.find(range.clone(), "=").unwrap_or(range.end).checked_sub(1)?;
        let is_name = self.is_word(last) && !is_keyword(self.text(last), &[BasicType, ClassKey, Qualifier]);
        (last > range.start && is_name && !self.is(last - 1, "::")).then_some(last)
    }

    /// `class, int requires ...` for a statement that is only `template <typename T, int N = 1> requires ...`.
    pub(super) fn template_shape(&self) -> String {
        let kind = |range: Range<usize>| {
            let end = self.template_parameter_name(range.clone()).or_else(|| self.find(range.clone(), "="));
            let kind = self.spelled(range.start..end.unwrap_or(range.end));
            if self.is(range.start, "template") { "template".to_owned() } else { kind.replace("typename", "class") }
        };
        let mut shape = self.split(self.inside(1)).map(kind).join(", ");
        self.push_spelled(&mut shape, self.after(1)..self.len());
        shape
    }

    /// The parts of the name in a namespace's head, and whether each is inline.
    fn namespace(&self) -> Option<Vec<(String, bool)>> {
        let keyword = self.find(0..self.len(), "namespace").filter(|_| self.find(0..self.len(), "=").is_none())?;
        let (mut parts, mut at) = (Vec::new(), keyword + 1);
        let mut is_inline = keyword > 0 && self.is(keyword - 1, "inline");
        while self.is_word(at) && !self.is(at + 1, "(") {
            if self.is(at, "inline") {
                (is_inline, at) = (true, at + 1);
                continue;
            }
            parts.push((self.text(at).to_owned(), std::mem::take(&mut is_inline) || is_version(self.text(at))));
            if !self.is(at + 1, "::") {
                break;
            }
            at += 2;
        }
        Some(parts)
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
        // C has `struct CALL_INFO last;`.
        let is_only_exported = |name: &Range<usize>| {
            let word = self.text(name.start).trim_end_matches('_');
            is_exported(name) && (self.is(key, "class") || word.rsplit('_').next().is_some_and(is_decoration))
        };
        if !has_body && !names.split_last().is_some_and(|(_, others)| others.iter().all(is_only_exported)) {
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
                let name = base.clone().find(|at| !is_access(at)).unwrap_or(base.end);
                let has = |word| self.find(base.start..name, word).is_some();
                if has("private") || head.kind == Kind::Class && !has("public") && !has("protected") {
                    head.private_bases.push(head.bases.len());
                }
                head.bases.push(self.spelled(name..base.end));
            }
        }
        Some(head)
    }
}

/// Whether a namespace is named like `__v1`, `_V2` or `__cxx11`. Users never spell those.
fn is_version(name: &str) -> bool {
    let number = name.trim_start_matches('_').trim_start_matches(['v', 'V']).trim_start_matches("cxx");
    name.starts_with('_') && !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit())
}
