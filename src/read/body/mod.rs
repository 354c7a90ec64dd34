//! Finds the calls in a function's body.
//!
//! It knows no types but those that the body spells out. It does know every parameter and local, so none of them is
//! ever reported as a name.

mod locals;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::base::cfamily::KeywordClass::{BasicType, ClassKey, Introducer, Qualifier, SpelledOperator, TypeOperator};
use crate::base::cfamily::is_keyword;
use crate::model::{Argument, Call, Step};
use crate::read::syntax::{Piece, spell};
use locals::Locals;

/// A `<` whose `>` is further away than this is "less than".
const MAX_ARGUMENT_PIECES: usize = 256;
/// An expression is followed no further than this.
const MAX_STEPS: usize = 32;

/// Functions whose result has the type that is their template's argument, each with what they add to it.
const TYPED_BY_ARGUMENT: [(&str, &str); 8] = [
    ("static_cast", ""),
    ("dynamic_cast", ""),
    ("const_cast", ""),
    ("reinterpret_cast", ""),
    ("std::make_shared", " *"),
    ("std::make_unique", " *"),
    ("std::static_pointer_cast", " *"),
    ("std::dynamic_pointer_cast", " *"),
];

struct Body<'b> {
    pieces: &'b [Piece<'b>],
    /// For each piece, the place after it, or after all that it encloses.
    after: Vec<usize>,
}

/// The expressions in a constructor's `: a(x), b{y}`, without the names of the members.
pub(super) fn initializers<'a>(head: &[Piece<'a>]) -> Vec<Piece<'a>> {
    let (mut inner, mut depth, mut has_started) = (Vec::new(), 0, false);
    for piece in head {
        let was_inside = depth > 0;
        depth += i32::from(piece.is("(") || piece.is("{")) - i32::from(piece.is(")") || piece.is("}"));
        if has_started && (was_inside || depth > 0) {
            inner.push(piece.clone());
        }
        has_started |= depth == 0 && piece.is(":");
    }
    if let Some(last) = inner.last() {
        inner.push(Piece { text: ";".into(), ..*last });
    }
    inner
}

/// Each call among the `pieces` of the body of a function with these `parameters`, once.
pub(super) fn calls(pieces: &[Piece<'_>], parameters: &[Argument]) -> Vec<Call> {
    if !pieces.iter().any(|piece| piece.is("(")) {
        return Vec::new();
    }
    let (body, mut locals) = (Body::new(pieces), Locals::new(parameters));
    let (mut calls, mut at) = (Vec::new(), 0);
    while at < pieces.len() {
        if let Some(end) = locals.note(&body, at) {
            at = end;
            continue;
        }
        if let Some((mut call, _)) = body.expression(at, &locals) {
            while call.steps.pop_if(|step| *step != Step::Invoke).is_some() {}
            if call.steps.iter().any(|step| matches!(step, Step::Name(_) | Step::Member(_))) {
                calls.push(call);
            }
        }
        at += 1;
    }
    calls.into_iter().unique().collect()
}

/// The names that never mean anything but a parameter or a local in this body.
pub(super) fn local_names<'b>(pieces: &'b [Piece<'b>], parameters: &'b [Argument]) -> FxHashSet<&'b str> {
    let (body, mut locals) = (Body::new(pieces), Locals::new(parameters));
    let (mut others, mut at) = (FxHashSet::default(), 0);
    while at < pieces.len() {
        let end = locals.note(&body, at);
        if end.is_none() && (matches!(body.before(at), "." | "->" | "::") || locals.get(body.text(at)).is_none()) {
            others.insert(body.text(at));
        }
        // What `using a::b;` brings in is no local.
        others.extend(end.filter(|&end| body.before(end - 1) == "::").map(|end| body.before(end)));
        at = end.unwrap_or(at + 1);
    }
    locals.all_names().filter(|name| !others.contains(name)).collect()
}

/// Whether `word` starts a statement or an expression, and so is neither a type nor a function.
fn is_control_word(word: &str) -> bool {
    // GLSL's and OpenCL's keywords are ordinary names elsewhere, so the table's class of other words won't do.
    matches!(
        word,
        "if" | "else"
            | "for"
            | "while"
            | "do"
            | "switch"
            | "case"
            | "default"
            | "return"
            | "goto"
            | "break"
            | "continue"
            | "new"
            | "delete"
            | "throw"
            | "try"
            | "catch"
            | "sizeof"
            | "alignof"
            | "typeid"
            | "asm"
            | "noexcept"
            | "operator"
            | "co_await"
            | "co_return"
            | "co_yield"
    ) || is_keyword(word, &[Introducer, SpelledOperator])
}

impl<'b> Body<'b> {
    fn new(pieces: &'b [Piece<'b>]) -> Self {
        let (mut after, mut open) = (Vec::from_iter(1..=pieces.len()), Vec::new());
        for (at, piece) in pieces.iter().enumerate() {
            match piece.text.as_bytes() {
                [b'(' | b'[' | b'{'] => open.push(at),
                [b')' | b']' | b'}'] if let Some(start) = open.pop() => after[start] = at + 1,
                _ => {}
            }
        }
        Self { pieces, after }
    }

    /// Empty outside the body.
    fn text(&self, at: usize) -> &'b str {
        self.pieces.get(at).map_or("", |piece| &piece.text)
    }

    fn before(&self, at: usize) -> &'b str {
        self.text(at.wrapping_sub(1))
    }

    fn is_word(&self, at: usize) -> bool {
        self.pieces.get(at).is_some_and(Piece::is_word)
    }

    /// The place after a template's arguments, if some start at `open`. Otherwise `open` itself.
    fn after_arguments(&self, open: usize) -> usize {
        if self.text(open) != "<" {
            return open;
        }
        let (mut at, mut depth) = (open, 0);
        while at < open + MAX_ARGUMENT_PIECES {
            match self.text(at) {
                "<" => depth += 1,
                ">" if depth == 1 => return at + 1,
                ">" => depth -= 1,
                "" | ";" | ")" | "]" | "{" | "}" | "||" => break,
                "&&" if !matches!(self.text(at + 1), ">" | ",") => break,
                _ => {}
            }
            at = self.after[at];
        }
        open
    }

    /// The name that starts at `start`, without its templates' arguments, and where its last word is.
    fn name(&self, start: usize) -> Option<(String, usize)> {
        let (mut name, mut at) = (String::new(), start);
        for _ in 0..MAX_STEPS {
            if self.text(at) == "::" {
                name.push_str("::");
                at += 1 + usize::from(self.text(at + 1) == "template");
            }
            if !self.is_word(at) {
                return None;
            }
            name.push_str(self.text(at));
            match self.after_arguments(at + 1) {
                next if self.text(next) == "::" => at = next,
                _ => return Some((name, at)),
            }
        }
        None
    }

    /// The place after the word at `at`, and after its template's arguments if a call follows them.
    fn after_callee(&self, at: usize) -> usize {
        Some(self.after_arguments(at + 1)).filter(|&end| self.text(end) == "(").unwrap_or(at + 1)
    }

    /// The expression that starts with the name at `start`, and its end. `None` if nothing can be known of it.
    fn expression(&self, start: usize, locals: &Locals<'_>) -> Option<(Call, usize)> {
        let (first, before) = (self.text(start), self.before(start));
        let is_rooted =
            first == "::" && before != ">" && (!self.is_word(start.wrapping_sub(1)) || is_control_word(before));
        let goes_on = matches!(self.text(start + 1), "(" | "." | "->" | "::" | "<" | "<<" | "[");
        if !(is_rooted || goes_on && self.is_word(start))
            || matches!(before, "." | "->" | "::" | "~" | "template" | "operator" | "new" | ".*" | "->*")
            || is_control_word(first)
            || is_keyword(first, &[BasicType, ClassKey, Qualifier, TypeOperator])
        {
            return None;
        }
        let (name, last) = self.name(start)?;
        let end = self.after_callee(last);
        let typed = TYPED_BY_ARGUMENT.iter().find(|(function, _)| *function == name && end > last + 1);
        let (call, end) = match (locals.get(first), typed) {
            // A local alias or class, as in `Local::make()`.
            (Some(_), _) if last > start => return None,
            (Some(value), _) => (value?.clone(), start + 1),
            (None, Some((_, addition))) => {
                (locals.value_of_type(spell(&self.pieces[last + 2..end - 1]) + addition)?, self.after[end])
            }
            _ if name == "this" => (Call::starting_with(Step::This), end),
            _ => (Call::starting_with(Step::Name(name)), end),
        };
        Some(self.with_steps(call, end))
    }

    /// `call` with the operations from `at` on, and their end.
    fn with_steps(&self, mut call: Call, mut at: usize) -> (Call, usize) {
        while call.steps.len() < MAX_STEPS {
            let member = at + 1 + usize::from(self.text(at + 1) == "template");
            match self.text(at) {
                "(" => call.steps.push(Step::Invoke),
                "[" => call.steps.push(Step::Index),
                // A kernel's launch.
                "<<" if self.text(at + 1) == "<"
                    && let Some(end) = (at..at + MAX_ARGUMENT_PIECES)
                        .find(|&at| self.text(at) == "(" && self.before(at).ends_with('>')) =>
                {
                    at = end;
                    continue;
                }
                access @ ("." | "->") if self.is_word(member) && self.text(member + 1) != "::" => {
                    if access == "->" {
                        call.steps.push(Step::Dereference);
                    }
                    call.steps.push(Step::Member(self.text(member).to_owned()));
                    at = self.after_callee(member);
                    continue;
                }
                _ => break,
            }
            at = self.after[at];
        }
        (call, at)
    }
}
