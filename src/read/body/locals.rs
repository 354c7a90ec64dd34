//! The parameters and locals of a body, as it is read from top to bottom.

use rustc_hash::FxHashMap;

use super::{Body, MAX_STEPS, is_control_word};
use crate::base::cfamily::KeywordClass::{BasicType, ClassKey, Qualifier, Specifier, TypeOperator};
use crate::base::cfamily::is_keyword;
use crate::base::text::is_word_character;
use crate::model::{Argument, Call, Step};
use crate::read::syntax::spell;

#[derive(Default)]
pub(super) struct Locals<'b> {
    /// For each name, its meanings with the innermost last: the start of a call, where its type can be known.
    meanings: FxHashMap<&'b str, Vec<Option<Call>>>,
    /// The names in the order of their declarations.
    declared: Vec<&'b str>,
    /// The brackets that are open.
    open: Vec<Bracket>,
    /// The type of the declaration that a comma at the present depth would continue.
    continued: Option<String>,
}

struct Bracket {
    /// How many names were declared before it.
    declared: usize,
    /// Whether it may hold the parameters of a lambda or a local function.
    has_parameters: bool,
    is_condition: bool,
    continued: Option<String>,
}

impl<'b> Locals<'b> {
    pub(super) fn new(parameters: &'b [Argument]) -> Self {
        let mut locals = Self::default();
        for Argument { before, name, after, .. } in parameters {
            let written = [&**before, if after.starts_with('[') { " *" } else { "" }].concat();
            locals.declare(name, Some(Call::on_type(written)));
        }
        locals
    }

    /// `None` if `name` is no local. Otherwise its value, if something is known of that.
    pub(super) fn get(&self, name: &str) -> Option<Option<&Call>> {
        self.meanings.get(name)?.last().map(Option::as_ref)
    }

    /// Also those whose blocks have ended.
    pub(super) fn all_names(&self) -> impl Iterator<Item = &'b str> {
        self.meanings.keys().copied()
    }

    /// A value of the type `written`, unless the body itself declares that type.
    pub(super) fn value_of_type(&self, written: String) -> Option<Call> {
        let is_local = written.split(|c| !is_word_character(c)).any(|word| matches!(self.get(word), Some(None)));
        (!is_local).then(|| Call::on_type(written))
    }

    fn declare(&mut self, name: &'b str, value: Option<Call>) {
        if !name.is_empty() {
            self.meanings.entry(name).or_default().push(value);
            self.declared.push(name);
        }
    }

    /// Takes note of the piece at `at`. If a declaration starts there, the result is the place after its name.
    pub(super) fn note(&mut self, body: &Body<'b>, at: usize) -> Option<usize> {
        let (text, before) = (body.text(at), body.before(at));
        let end = match before {
            "," if let Some(written) = self.continued.clone() => self.declarator(body, at, &written),
            // After the `:` of a label, but not after that of `a ? b : c * d()`.
            ":" if !body.is_word(at + 1) && body.text(at + 3) == "(" => None,
            "" | ";" | "{" | "}" | ":" | "else" => self.declaration(body, at),
            "(" | "," if self.open.last().is_some_and(|open| open.has_parameters) => {
                self.declaration(body, at).inspect(|_| self.continued = None)
            }
            "(" if self.open.last().is_some_and(|open| open.is_condition) => self.declaration(body, at),
            // A lambda's `[name = value]`.
            "[" | "," | "&" if body.is_word(at) && body.text(at + 1) == "=" => {
                self.declare(text, None);
                None
            }
            _ => None,
        };
        match text {
            _ if end.is_some() => {}
            ";" => self.continued = None,
            "(" | "[" | "{" => {
                let follows_function = self.declared.last() == Some(&before) && body.text(body.after[at]) == "{";
                let has_parameters = text == "(" && (matches!(before, "]" | "catch") || follows_function);
                let is_condition = text == "(" && matches!(before, "for" | "if" | "while" | "switch");
                let continued = self.continued.take();
                self.open.push(Bracket { declared: self.declared.len(), has_parameters, is_condition, continued });
            }
            ")" | "]" | "}" => self.close(text == "}"),
            _ => {}
        }
        end
    }

    /// What parentheses declare is for the statement after them, so it lasts until the block ends.
    fn close(&mut self, is_block: bool) {
        let Some(Bracket { declared, continued, .. }) = self.open.pop() else { return };
        self.continued = continued;
        if is_block {
            for name in self.declared.drain(declared..) {
                self.meanings.entry(name).or_default().pop();
            }
        }
    }

    fn declaration(&mut self, body: &Body<'b>, start: usize) -> Option<usize> {
        let (first, second) = (body.text(start), body.text(start + 1));
        let defines_class = is_keyword(first, &[ClassKey]) && matches!(body.text(start + 2), "{" | ":");
        if defines_class || matches!(first, "using" | "namespace") && body.text(start + 2) == "=" {
            self.declare(second, None);
            return Some(start + 2);
        }
        if first == "using" && second != "namespace" {
            let (name, last) = body.name(start + 1).filter(|&(_, last)| body.text(last + 1) == ";")?;
            self.declare(body.text(last), Some(Call::starting_with(Step::Name(name))));
            return Some(last + 1);
        }
        if !body.is_word(start) && first != "::" {
            return None;
        }
        let is_prefix = |at: &usize| {
            let word = body.text(*at);
            matches!(word, "typedef" | "typename") || is_keyword(word, &[Specifier, Qualifier, ClassKey])
        };
        let from = start + (start..start + MAX_STEPS).take_while(is_prefix).count();
        let basic = (from..from + MAX_STEPS).take_while(|&at| is_keyword(body.text(at), &[BasicType])).count();
        let end = match body.text(from) {
            _ if basic > 0 => from + basic,
            word if is_keyword(word, &[TypeOperator]) => *body.after.get(from + 1)?,
            word if is_control_word(word) => return None,
            _ => body.after_arguments(body.name(from)?.1 + 1),
        };
        let may_declare = body.is_word(end) || matches!(body.text(end), "*" | "&" | "&&" | "[" | "(");
        let written = may_declare.then(|| spell(&body.pieces[from..end]))?;
        let after = self.declarator(body, end, &written)?;
        if first == "typedef" {
            self.declare(body.before(after), None);
        }
        self.continued = Some(written);
        Some(after)
    }

    /// Declares the name at or after `start`, whose declaration starts with the type `written`.
    fn declarator(&mut self, body: &Body<'b>, start: usize, written: &str) -> Option<usize> {
        let is_mark =
            |at: &usize| matches!(body.text(*at), "*" | "&" | "&&") || is_keyword(body.text(*at), &[Qualifier]);
        let at = start + (start..start + MAX_STEPS).take_while(is_mark).count();
        let is_function_pointer = body.text(at) == "("
            && matches!(body.text(at + 1), "*" | "&")
            && body.text(at + 3) == ")"
            && body.text(at + 4) == "(";
        if is_function_pointer || body.text(at) == "[" && written == "auto" {
            for name in (at..body.after[at]).filter(|&at| body.is_word(at)) {
                self.declare(body.text(name), None);
            }
            return Some(body.after[at]);
        }
        let next = body.text(at + 1);
        if !body.is_word(at)
            || is_control_word(body.text(at))
            || !matches!(next, "=" | ";" | "," | "(" | "{" | "[" | ")" | ":")
        {
            return None;
        }
        // `if (ready && poll())` and `while (flags & mask)` declare nothing, but `catch (Fault& fault)` does.
        let is_operand = at > start && matches!(next, "(" | "[" | ")");
        if is_operand && self.open.last().is_some_and(|open| open.is_condition) {
            return None;
        }
        let value = if written == "auto" {
            self.deduced(body, at + 1)
        } else {
            let is_pointer = next == "[" || (start..at).any(|at| body.text(at) == "*");
            self.value_of_type([written, if is_pointer { " *" } else { "" }].concat())
        };
        self.declare(body.text(at), value);
        Some(at + 1)
    }

    /// The value of an `auto` variable, whose `=`, or whose `:` in a loop over a range, is at `sign`.
    fn deduced(&self, body: &Body<'b>, sign: usize) -> Option<Call> {
        if body.text(sign) == "=" && body.text(sign + 1) == "new" {
            return self.value_of_type(body.name(sign + 2)?.0 + " *");
        }
        let is_lone = body.is_word(sign + 1) && matches!(body.text(sign + 2), ";" | ")");
        let (mut value, end) = match body.text(sign + 1) {
            name if is_lone => {
                let named = || Call::starting_with(Step::Name(name.to_owned()));
                (self.get(name).map_or_else(|| Some(named()), Option::<&Call>::cloned)?, sign + 2)
            }
            _ => body.expression(sign + 1, self)?,
        };
        if body.text(sign) == ":" {
            value.steps.push(Step::Element);
        }
        (matches!(body.text(sign), "=" | ":") && matches!(body.text(end), ";" | ")")).then_some(value)
    }
}
