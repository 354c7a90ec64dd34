//! Finds the name in a function, variable, typedef or parameter.
//!
//! The tokens up to the first parenthesis, bracket or `=` are cut into units. The last unit is the name, unless
//! it is a macro that trails the name, or the name is inside the parentheses, as a function pointer's is.

use std::ops::Range;

use super::Parsed;
use super::macro_names::{is_decoration, is_layout_attribute, is_macro_like};
use super::statement::Statement;
use super::units::{Unit, UnitKind};
use crate::base::cfamily::KeywordClass::*;
use crate::base::cfamily::{TokenKind, is_keyword};
use crate::base::names::class_name;
use crate::model::{Argument, Declaration, Kind};

/// Where the parts of one declarator are.
struct Declarator {
    /// All before the name and the parentheses around it.
    units: Vec<Unit>,
    /// The `(*` of a function pointer.
    nesting: Range<usize>,
    /// Empty where there is none.
    name: Range<usize>,
    /// Where what follows the name starts.
    rest: usize,
}

impl Statement<'_> {
    /// Reads functions, variables and typedefs from `start` on. `class` is what a constructor would be called.
    pub(super) fn declarators(&self, start: usize, class: &str) -> Parsed {
        let mut first = self.declarator(start..self.len(), class, false);
        let is_typed = first.units.iter().any(Unit::is_type);
        if self.is(first.rest, ":") && !class.is_empty() && (first.name.is_empty() || !is_typed) {
            // A bit-field without a name, whose type may have been taken for one.
            let end = self.find(first.rest..self.len(), ",").unwrap_or(self.len());
            let kind = if is_macro_like(self.text(first.name.start)) { UnitKind::MacroLike } else { UnitKind::Name };
            first.units.extend((!first.name.is_empty()).then(|| Unit { kind, range: first.name.clone() }));
            return Parsed::Declarations(self.further_declarators(&first.units, end, class));
        }
        if first.name.is_empty() {
            let only_macros = first.units.iter().all(|unit| !matches!(unit.kind, UnitKind::Name | UnitKind::Builtin));
            let is_silent = only_macros && first.rest == self.len();
            return if is_silent { Parsed::Declarations(Vec::new()) } else { Parsed::Unreadable };
        }
        let mut declaration = self.named(first.name.clone());
        let constructor = if declaration.out_of_line { class_name(&declaration.scope) } else { class };
        let is_operator = self.find(first.name.clone(), "operator").is_some();
        // No macro has a scope, though one may stand for a constructor's.
        let is_constructor = declaration.name == constructor || declaration.out_of_line && !is_typed;
        let is_special = is_operator || declaration.name.starts_with('~') || is_constructor;
        let has_parameters = self.opens(first.rest, "(");
        let is_guide =
            has_parameters && !is_special && self.is(self.after(first.rest), "->") && self.may_lead_guide(&first.units);
        if !(is_typed || is_guide || is_special && has_parameters) {
            return match has_parameters {
                true => Parsed::MacroUse,
                _ if first.rest == self.len() && is_macro_like(&declaration.name) => Parsed::Declarations(Vec::new()),
                _ => Parsed::Unreadable,
            };
        }
        let is_typeless =
            is_guide || is_special && (!declaration.name.starts_with("operator") || is_conversion(&declaration.name));
        (declaration.qualifiers, declaration.returns) = self.prefix(&first.units, is_typeless);
        let ends_list = |&at: &usize| self.is(at, ",") || has_parameters && matches!(self.text(at), ":" | "requires");
        let end =
            self.outer(first.rest..self.len()).find(ends_list).filter(|&at| self.is(at, ",")).unwrap_or(self.len());
        let mut declarations = vec![self.complete(declaration, &first, end)];
        declarations.extend(self.further_declarators(&first.units, end, class));
        Parsed::Declarations(declarations)
    }

    /// Whether these hold no type, as those before a deduction guide don't.
    fn may_lead_guide(&self, units: &[Unit]) -> bool {
        units.iter().all(|unit| matches!(unit.kind, UnitKind::Specifier | UnitKind::MacroLike | UnitKind::Call))
    }

    /// Those after the comma at `start`, which share the type in the `units` of the first.
    fn further_declarators(&self, units: &[Unit], start: usize, class: &str) -> Vec<Declaration> {
        let shared = units.iter().position(|unit| unit.kind == UnitKind::Sign).unwrap_or(units.len());
        let mut declarations = Vec::new();
        for range in self.split(start..self.len()) {
            let next = self.declarator(range.clone(), class, false);
            if !next.name.is_empty() {
                let mut declaration = self.named(next.name.clone());
                (declaration.qualifiers, declaration.returns) = self.prefix(&units[..shared], false);
                for unit in &next.units {
                    self.push_spelled(&mut declaration.returns, unit.range.clone());
                }
                declarations.push(self.complete(declaration, &next, range.end));
            }
        }
        declarations
    }

    /// A declaration with only its name, and the scope and arguments that were written with it.
    pub(super) fn named(&self, range: Range<usize>) -> Declaration {
        let operator = self.find(range.clone(), "operator");
        let last_scope = self.outer(range.start..operator.unwrap_or(range.end)).filter(|&at| self.is(at, "::")).last();
        let start = last_scope.map_or(range.start, |at| at + 1);
        let scope = self.spelled(range.start..last_scope.unwrap_or(range.start)).trim_start_matches(':').to_owned();
        let (name, arguments) = match operator {
            Some(at) if self.is_word(at + 1) => (self.spelled(at..range.end), String::new()),
            Some(at) => {
                let end = (at + 2..range.end).find(|&at| self.is(at, "<")).unwrap_or(range.end);
                ((at..end).map(|at| self.text(at)).collect(), self.spelled(end..range.end))
            }
            None => {
                let end = self.find(start..range.end, "<").unwrap_or(range.end);
                (self.spelled(start..end), self.spelled(end..range.end))
            }
        };
        Declaration { out_of_line: !scope.is_empty(), scope, name, arguments, ..Declaration::default() }
    }

    /// Adds the kind, and what stands between the name and `end`.
    fn complete(&self, mut declaration: Declaration, declarator: &Declarator, end: usize) -> Declaration {
        self.push_spelled(&mut declaration.returns, declarator.nesting.clone());
        let rest = declarator.rest;
        let is_value =
            matches!(self.kind(rest + 1), Some(TokenKind::Number | TokenKind::String | TokenKind::Character));
        // `const Key UP(SHIFT, ARROW)` makes a constant.
        let is_constant = || {
            let is_plain = declaration.returns.starts_with("const ") && !declaration.returns.ends_with(['*', '&']);
            let is_operand = |part: Range<usize>| part.len() == 1 && is_macro_like(self.text(part.start));
            is_plain
                && is_macro_like(&declaration.name)
                && !self.is(rest + 1, ")")
                && self.split(self.inside(rest)).all(is_operand)
        };
        if self.opens(rest, "(") && !is_value && !is_constant() {
            // Old headers wrap the list in a macro, and so in two pairs of parentheses.
            let is_doubled = self.opens(rest + 1, "(") && self.after(rest + 1) + 1 == self.after(rest);
            let list = self.inside(rest + usize::from(is_doubled));
            declaration.parameters = Some(self.split(list).map(|range| self.argument(range)).collect());
            declaration.suffix = self.function_suffix(self.after(rest)..end);
        } else {
            let value = self.outer(rest..end).find(|&at| matches!(self.text(at), "=" | ":" | "{")).unwrap_or(end);
            let is_trailer = |&at: &usize| self.is_word(at) && !is_keyword(self.text(at), &[FunctionSuffix]);
            declaration.kind = Kind::Variable;
            declaration.suffix = self.spelled(rest..self.outer(rest..value).find(is_trailer).unwrap_or(value));
            if self.is(value, "{") {
                declaration.suffix += &self.value(value..end);
            } else if value < end {
                declaration.suffix += &format!(" {} {}", self.text(value), self.value(value + 1..end));
            }
        }
        if declaration.has_qualifier("typedef") {
            declaration.kind = Kind::Type;
        }
        declaration
    }

    /// What follows the parameters, without unknown macros and a constructor's initialisers.
    fn function_suffix(&self, range: Range<usize>) -> String {
        let end = self.outer(range.clone()).find(|&at| matches!(self.text(at), ":" | "try")).unwrap_or(range.end);
        let (mut suffix, mut keeps_group) = (String::new(), true);
        for at in self.outer(range.start..end) {
            match self.text(at) {
                "->" | "requires" | "=" => return format!("{suffix} {} {}", self.text(at), self.spelled(at + 1..end)),
                "(" | "[" | ")" if keeps_group => suffix += &self.spelled(at..self.after(at)),
                text => {
                    keeps_group = is_keyword(text, &[FunctionSuffix]) || matches!(text, "&" | "&&");
                    if keeps_group {
                        suffix.extend([" ", text]);
                    }
                }
            }
        }
        suffix
    }

    pub(super) fn argument(&self, range: Range<usize>) -> Argument {
        let end = self.find(range.clone(), "=").unwrap_or(range.end);
        let default = self.value(end + 1..range.end);
        let declarator = self.declarator(range.start..end, "", true);
        if declarator.name.len() != 1 {
            return Argument { before: self.spelled(range.start..end), default, ..Argument::default() };
        }
        let mut before = String::new();
        for unit in &declarator.units {
            self.push_spelled(&mut before, unit.range.clone());
        }
        self.push_spelled(&mut before, declarator.nesting);
        let name = self.text(declarator.name.start).to_owned();
        Argument { before, name, after: self.spelled(declarator.rest..end), default }
    }

    /// The qualifiers and the type. Unknown macros count as qualifiers where something else is the type.
    fn prefix(&self, units: &[Unit], is_typeless: bool) -> (String, String) {
        let is_unknown = |unit: &Unit| matches!(unit.kind, UnitKind::MacroLike | UnitKind::Call);
        let is_tagged = |at: usize| at > 0 && is_keyword(self.text(units[at - 1].range.start), &[ClassKey]);
        let has_type = is_typeless || units.iter().any(|unit| unit.is_type() && !is_unknown(unit));
        let before_signs = units.iter().position(|unit| unit.kind == UnitKind::Sign).unwrap_or(units.len());
        let unknown = (0..before_signs).rev().filter(|&at| !has_type && is_unknown(&units[at]));
        let the_type = unknown.min_by_key(|&at| is_decoration(self.text(units[at].range.start)));
        let (mut qualifiers, mut returns) = (String::new(), String::new());
        for (at, unit) in units.iter().enumerate() {
            let word = self.text(unit.range.start);
            let is_kernel = word == "kernel" && units.get(at + 1).is_some_and(|next| self.is(next.range.start, "void"));
            let is_decorating = is_unknown(unit) && the_type != Some(at) && !is_tagged(at);
            if unit.kind == UnitKind::Specifier || is_kernel || is_decorating {
                let word = if matches!(word, "__inline" | "__inline__") { "inline" } else { word };
                if word != "export" && !qualifiers.split(' ').any(|had| had == word) {
                    qualifiers.extend([if qualifiers.is_empty() { "" } else { " " }, word]);
                    qualifiers += &self.value(unit.range.start + 1..unit.range.end);
                }
            } else {
                self.push_spelled(&mut returns, unit.range.clone());
            }
        }
        (qualifiers, returns)
    }

    fn declarator(&self, range: Range<usize>, class: &str, is_parameter: bool) -> Declarator {
        let (mut units, stop) = self.units(range.clone(), class);
        if stop < range.end && self.encloses_name(stop) {
            return self.nested(units, stop);
        }
        let mut rest = stop;
        let is_known = |unit: &Unit| matches!(unit.kind, UnitKind::Builtin | UnitKind::Name | UnitKind::Sign);
        while let [earlier @ .., name, last] = units.as_slice()
            && last.kind == UnitKind::MacroLike
            && (name.kind == UnitKind::Name && earlier.iter().any(is_known) || self.trails_type(earlier, last))
        {
            if self.opens(rest, "(") && !self.is(rest + 1, "(") {
                rest = self.after(rest);
            }
            units.pop();
        }
        let is_name = units.split_last().is_some_and(|(last, earlier)| {
            let is_tag = earlier.last().is_some_and(|unit| is_keyword(self.text(unit.range.start), &[ClassKey]));
            matches!(last.kind, UnitKind::Name | UnitKind::MacroLike)
                && !is_tag
                && (!is_parameter || earlier.iter().any(Unit::is_type))
        });
        let name = units.pop_if(|_| is_name).map_or(stop..stop, |unit| unit.range);
        Declarator { units, nesting: stop..stop, name, rest }
    }

    /// Whether `last` is the attribute in `typedef struct {...} NAME PACKED`.
    fn trails_type(&self, earlier: &[Unit], last: &Unit) -> bool {
        matches!(earlier, [first, key, _] if self.is(first.range.start, "typedef") && is_keyword(self.text(key.range.start), &[ClassKey]))
            && is_layout_attribute(self.text(last.range.start))
    }

    /// Whether the parenthesis at `open` is around a name, not around parameters.
    pub(super) fn encloses_name(&self, open: usize) -> bool {
        self.opens(open, "(")
            && (matches!(self.text(open + 1), "*" | "&" | "^") || matches!(self.text(self.after(open)), "(" | "["))
    }

    fn nested(&self, mut units: Vec<Unit>, open: usize) -> Declarator {
        let close = self.after(open) - 1;
        if self.is(open + 1, "operator") {
            return Declarator { units, nesting: open..open, name: open + 1..close, rest: close + 1 };
        }
        if self.is_word(open + 1) && self.is(open + 2, ",") {
            // An unknown macro joins its arguments to the name, which is none of them.
            return Declarator { units, nesting: open..open, name: open..open, rest: open };
        }
        let ends_name = |&at: &usize| match self.text(at) {
            "(" => !matches!(self.text(at + 1), "*" | "&" | "^"),
            text => matches!(text, ")" | "["),
        };
        let end = (open + 1..close).find(ends_name).unwrap_or(close);
        let has_name = self.is_word(end - 1) && !is_keyword(self.text(end - 1), &[Qualifier, ClassKey, BasicType]);
        let name = end - usize::from(has_name)..end;
        if name.start == open + 1 && end == close {
            // `int (max)(int)`, or a macro that makes the name.
            let has_type = units.iter().rev().skip(1).any(Unit::is_type);
            units.pop_if(|unit| has_type && unit.kind == UnitKind::MacroLike);
            return Declarator { units, nesting: open..open, name, rest: close + 1 };
        }
        Declarator { units, nesting: open..name.start, name, rest: end }
    }
}

/// Whether `name` is that of an operator that converts to a type.
fn is_conversion(name: &str) -> bool {
    name.strip_prefix("operator ")
        .is_some_and(|rest| !["new", "delete", "co_await"].iter().any(|it| rest.starts_with(it)))
}
