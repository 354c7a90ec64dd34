//! Which macros hold where the stream is, and their expansion within limits.

use super::{Event, Stream};
use crate::base::cfamily::{KeywordClass, is_identifier, is_keyword};
use crate::base::diagnostic::Diagnostic;
use crate::read::headers::preprocess::expand::{Expander, MAX_DEPTH, Mode, may_affect_syntax};
use crate::read::headers::preprocess::program::Known;
use crate::read::headers::preprocess::unit::Macro;
use crate::read::syntax::{
    Piece, deprecation_attribute, is_macro_like, is_never_expanded, is_qualifying, names_deprecation, pieces, spell,
};

/// The tokens that one use of a macro may make, counting those on the way.
const MAX_TOKENS_PER_USE: usize = 1_000_000;
/// The same for all the uses in a file.
pub(super) const MAX_TOKENS_PER_FILE: usize = 20_000_000;
/// The tokens that macros may leave in a file. They become declarations and pages, which take far more memory.
const MAX_KEPT_TOKENS: usize = 250_000;
/// The tokens that a use may make in a class, in a branch that isn't chosen. Such uses tend to make members by the thousand.
const MAX_OPTIONAL_TOKENS: usize = 1_000;

/// What came of an attempt to expand a word.
pub(crate) enum Expansion {
    /// The word stays.
    None,
    /// What it stands for comes next.
    Done,
    /// It makes too much, or is not to be expanded. This is the call.
    Refused(String),
}

impl<'a> Stream<'a> {
    pub(super) fn known(&self, name: &str) -> Option<Known<'a>> {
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

    /// Whether this is `int name(...)` for a function that a macro of the same name stands in for.
    fn shadows_function(&self, definition: &Macro, previous: Option<&Piece<'a>>) -> bool {
        let follows_type = previous
            .is_some_and(|piece| matches!(&*piece.text, "*" | "&" | ")") || piece.is_word() && !piece.is("extern"));
        let first = pieces(&definition.body, 0).next();
        // Pasting is usually left to a second macro, so that the arguments are expanded first.
        let inner = first.as_ref().and_then(|first| self.lookup(&first.text));
        let decorates = first.is_none_or(|first| is_keyword(&first.text, &[KeywordClass::Attribute]) || first.is("["))
            && definition.name.starts_with('_');
        let makes_name = [Some(definition), inner].iter().flatten().any(|it| it.body.contains("##"))
            || definition.parameters.iter().flatten().any(|it| *it == definition.body);
        follows_type && !is_macro_like(&definition.name) && !decorates && !makes_name
    }
}
