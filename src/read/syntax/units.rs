//! Cuts the start of a declarator into units: specifiers, types, names, signs and unknown macros.

use std::ops::Range;

use super::macro_names::is_macro_like;
use super::statement::Statement;
use crate::base::cfamily::KeywordClass::*;
use crate::base::cfamily::is_keyword;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum UnitKind {
    Specifier,
    Modifier,
    Builtin,
    /// A type or the declared name, perhaps qualified and with template arguments.
    Name,
    /// A lone word that is spelled like a macro. It may still be a type or the name.
    MacroLike,
    /// An unknown macro with its arguments.
    Call,
    Sign,
}

pub(super) struct Unit {
    pub(super) kind: UnitKind,
    pub(super) range: Range<usize>,
}

impl Unit {
    pub(super) fn is_type(&self) -> bool {
        matches!(self.kind, UnitKind::Builtin | UnitKind::Name | UnitKind::MacroLike | UnitKind::Call)
    }
}

impl Statement<'_> {
    /// The units at the start of `range`, and where they stop.
    pub(super) fn units(&self, range: Range<usize>, class: &str) -> (Vec<Unit>, usize) {
        let (mut units, mut at, mut has_type) = (Vec::with_capacity(4), range.start, false);
        while at < range.end {
            let text = self.text(at);
            let has_group = self.opens(at + 1, "(");
            let with_group = if has_group { self.after(at + 1) } else { at + 1 };
            let leads_type = || !has_type && self.starts_type(at + 1, range.end);
            let (kind, end) = match text {
                "*" | "&" | "&&" | "^" | "..." => (UnitKind::Sign, at + 1),
                "::" | "~" => (UnitKind::Name, self.name_end(at)),
                // The arguments of a macro that has been defined as nothing: `void *(Extends) next`.
                "(" if self.is_word(self.after(at))
                    && self.after(at) + 1 == range.end
                    && self.follows_pointer(at, &units) =>
                {
                    at = self.after(at);
                    continue;
                }
                _ if !self.is_word(at) => break,
                _ if is_keyword(text, &[BasicType]) => (UnitKind::Builtin, at + 1),
                _ if is_keyword(text, &[Specifier]) => (UnitKind::Specifier, at + 1),
                _ if is_keyword(text, &[SpecifierWithArguments]) => (UnitKind::Specifier, with_group),
                _ if has_group && is_keyword(text, &[TypeOperator]) => {
                    (UnitKind::Builtin, if self.is(with_group, "::") { self.name_end(with_group) } else { with_group })
                }
                // C has no keyword `class`.
                "class" if has_type => (UnitKind::Name, at + 1),
                _ if is_keyword(text, &[Qualifier, ClassKey]) => (UnitKind::Modifier, at + 1),
                _ if is_keyword(text, &[AddressSpace, ObjectAccess]) && leads_type() => (UnitKind::Modifier, at + 1),
                _ if has_group && text != class && text != "operator" && self.is_call(at, has_type, range.end) => {
                    (UnitKind::Call, with_group)
                }
                _ => match self.name_end(at) {
                    end if end == at + 1 && is_macro_like(text) => (UnitKind::MacroLike, end),
                    end => (UnitKind::Name, end),
                },
            };
            let unit = Unit { kind, range: at..end.min(range.end) };
            has_type |= unit.is_type();
            at = unit.range.end;
            units.push(unit);
        }
        (units, at)
    }

    /// Whether the parenthesis at `open` comes after a `*`, and is around no pointer of its own.
    fn follows_pointer(&self, open: usize, units: &[Unit]) -> bool {
        units.last().is_some_and(|last| last.kind == UnitKind::Sign) && !self.encloses_name(open)
    }

    /// Whether the word at `at` is a type rather than the declared name.
    fn starts_type(&self, at: usize, end: usize) -> bool {
        let is_followed = at + 1 < end && (self.is_word(at + 1) || self.is(at + 1, "*"));
        at < end && self.is_word(at) && (is_followed || self.text(at).ends_with("_t"))
    }

    /// The end of the qualified name that starts at `start`.
    pub(super) fn name_end(&self, start: usize) -> usize {
        let mut at = start + usize::from(self.is(start, "::"));
        loop {
            at += usize::from(matches!(self.text(at), "~" | "template"));
            if self.is(at, "operator") && !matches!(self.text(at + 1), "" | ")") {
                let sign = at + 1 + usize::from(self.is(at + 1, "("));
                return self.find(sign..self.len(), "(").unwrap_or(at + 1);
            }
            if !self.is_word(at) {
                return at;
            }
            at = if self.opens(at + 1, "<") { self.after(at + 1) } else { at + 1 };
            if !self.is(at, "::") {
                return at;
            }
            at += 1;
        }
    }

    /// Whether the word at `at` and its parentheses are a macro, with the declared name still to come.
    fn is_call(&self, at: usize, has_type: bool, end: usize) -> bool {
        /// More macros than this don't trail one declaration.
        const LOOKAHEAD: usize = 16;
        if self.encloses_name(at + 1) || has_type && !is_macro_like(self.text(at)) {
            return false;
        }
        let mut following = self.outer(self.after(at + 1)..end).take(LOOKAHEAD);
        let decides = following.find_map(|next| match self.text(next) {
            "*" | "~" | "::" => Some(true),
            "&" | "&&" | "(" => None,
            "requires" => Some(false),
            _ if !self.is_word(next) => Some(false),
            word if is_keyword(word, &[FunctionSuffix]) || has_type && is_macro_like(word) => None,
            _ => Some(true),
        });
        decides.unwrap_or(false)
    }
}
