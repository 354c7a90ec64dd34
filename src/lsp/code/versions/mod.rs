//! The names in a file that its project's targets object to. Code that looks after versions by itself is left alone.

mod branches;
mod condition;
mod excuses;
#[cfg(test)]
mod tests;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Code;
use super::outline::Sort;
use crate::base::cfamily::TokenKind;
use crate::link::{Macro, Objection, ObjectionKind, Targets, is_distinctive};
use crate::lsp::vocabulary::Vocabulary;
use crate::model::{Kind, SymbolId};
use branches::Branches;
use condition::Value;
use excuses::Excuses;

/// Each use of a name that is too new, deprecated or removed, with its bytes, in order.
pub(crate) fn findings(code: &Code, vocabulary: &Vocabulary) -> Vec<(Range<usize>, Objection)> {
    let mut found = findings_in_text(code, vocabulary);
    // A header of the project may stand in for what a newer version has.
    found.retain(|(bytes, _)| !code.calls_own_header(vocabulary, code.syntax.count_before(bytes.start)));
    found
}

fn findings_in_text(code: &Code, vocabulary: &Vocabulary) -> Vec<(Range<usize>, Objection)> {
    if vocabulary.targets.is_empty() {
        return Vec::new();
    }
    let of_shader = shader_targets(code, vocabulary);
    let mut walk = Walk {
        code,
        vocabulary,
        targets: of_shader.as_ref().unwrap_or(&vocabulary.targets),
        branches: Branches::default(),
        excuses: Excuses::of(code),
        own_macros: FxHashSet::default(),
        objections: FxHashMap::default(),
    };
    let (mut found, mut at) = (Vec::new(), 0);
    let mut mentions = code.mentions(vocabulary).into_iter().peekable();
    while let Some(token) = code.tokens().get(at) {
        if token.kind == TokenKind::Directive {
            // The API's own header, or a loader's, declares every version.
            let Some(next) = walk.follow_directive(at) else { return Vec::new() };
            at = next;
            continue;
        }
        if token.kind == TokenKind::Word && walk.branches.is_compiled() {
            walk.follow_test(at);
            while mentions.next_if(|mention| mention.token < at).is_some() {}
            let id = mentions.next_if(|mention| mention.token == at).map(|mention| mention.id);
            found.extend(walk.objection_at(at, id).map(|objection| (token.range(), objection)));
        }
        at += 1;
    }
    found
}

/// The calls that [`Targets::is_host_call`] accepts, each with its offset, in order.
pub(crate) fn host_calls<'a>(code: &'a Code, targets: &Targets) -> Vec<(&'a str, usize)> {
    let (syntax, mut calls) = (&code.syntax, Vec::new());
    if !code.reach.has_host_code {
        return calls;
    }
    for (at, token) in code.tokens().iter().enumerate() {
        let is_call = syntax.is_word(at) && syntax.after(at) == "(" && !code.is_prose(at);
        if is_call && code.outline.declared(at).is_none() && targets.is_host_call(syntax.at(at)) {
            calls.push((syntax.at(at), token.start));
        }
    }
    calls
}

/// Those of a shader that has a `#version`.
fn shader_targets(code: &Code, vocabulary: &Vocabulary) -> Option<Targets> {
    let dialect = code.dialect()?;
    let at = (0..code.tokens().len()).find(|&at| code.syntax.directive(at) == Some("version"))?;
    vocabulary.targets.for_shader(&vocabulary.library, dialect, &operands(code, at).join(" "))
}

/// The tokens of the directive that starts `at`, without its name.
fn operands(code: &Code, at: usize) -> Vec<&str> {
    (at..).map(|at| code.syntax.after(at)).take_while(|text| !text.is_empty()).collect()
}

/// One pass over a file's tokens.
struct Walk<'a> {
    code: &'a Code,
    vocabulary: &'a Vocabulary,
    targets: &'a Targets,
    branches: Branches,
    excuses: Excuses<'a>,
    /// A file may supply a constant that old headers lack.
    own_macros: FxHashSet<&'a str>,
    objections: FxHashMap<(Option<SymbolId>, &'a str), Option<Objection>>,
}

impl<'a> Walk<'a> {
    /// The place of the next token to look at. `None` if the directive defines a version's or an extension's own macro.
    fn follow_directive(&mut self, at: usize) -> Option<usize> {
        let (name, operands) = (self.code.syntax.directive(at).unwrap_or_default(), operands(self.code, at));
        let end = at + 1 + operands.len();
        match (name, &operands[..]) {
            ("define", [defined, ..]) => {
                if self.targets.is_announcement(defined) {
                    return None;
                }
                self.own_macros.insert(defined);
                return Some(at + 2);
            }
            ("if" | "ifdef" | "ifndef", _) => self.branches.open(self.condition(name, &operands, end)),
            ("elif" | "elifdef" | "elifndef", _) => self.branches.go_on(self.condition(name, &operands, end)),
            ("else", _) => self.branches.go_on(Value::Number(1)),
            ("endif", _) => self.branches.close(),
            ("extension", [extension, .., state]) | ("pragma", ["OPENCL", "EXTENSION", extension, .., state])
                if *state != "disable" && self.branches.is_compiled() =>
            {
                self.excuses.note_extension(extension, self.targets);
            }
            _ => {}
        }
        Some(end)
    }

    /// `end` is the place of the token after the directive.
    fn condition(&self, directive: &str, operands: &[&str], end: usize) -> Value {
        let syntax = &self.code.syntax;
        let is_defined_next = |name: &&str| syntax.directive(end) == Some("define") && syntax.after(end) == *name;
        let tested = operands.iter().rfind(|&&operand| operand != ")");
        // An include guard, or a default.
        if (directive == "ifndef" || operands.starts_with(&["!", "defined"])) && tested.is_some_and(is_defined_next) {
            return Value::Unrelated;
        }
        let start: &[&str] = match directive {
            "ifdef" | "elifdef" => &["defined"],
            "ifndef" | "elifndef" => &["!", "defined"],
            _ => &[],
        };
        condition::evaluate(&[start, operands].concat(), |name| self.macro_called(name))
    }

    fn macro_called(&self, name: &str) -> Option<Macro> {
        self.targets.macro_called(name, self.code.dialect()).or_else(|| {
            let id = self.vocabulary.find(self.code.reach, name)?;
            let objection = self.targets.objection(&self.vocabulary.library, id, name)?;
            (objection.kind != ObjectionKind::Deprecated).then_some(Macro::ABSENT)
        })
    }

    /// Looks at the word `at`, which may start `if (GLEW_VERSION_4_3)`, `if (glClipControl)` or `if (version >= 43)`.
    fn follow_test(&mut self, at: usize) {
        let syntax = &self.code.syntax;
        if syntax.at(at) != "if" || syntax.tokens[at].in_directive || self.excuses.is_tested(at) {
            return;
        }
        let announces = |inner: usize| {
            let word = syntax.at(inner);
            let is_function = |id: SymbolId| self.vocabulary.library.symbol(id).kind == Kind::Function;
            let is_pointer =
                || syntax.after(inner) != "(" && self.vocabulary.find(self.code.reach, word).is_some_and(is_function);
            let known = (self.targets.is_version_flag(word) || is_pointer()).then(|| self.macro_called(word))??;
            Some(!matches!(known, Macro::Flag { is_defined: true, .. }))
        };
        if let Some(end) = self.excuses.end_of_test(at, announces) {
            self.excuses.note_test(end);
        }
    }

    /// `id` is what the word `at` means, if the site has it.
    fn objection_at(&mut self, at: usize, id: Option<SymbolId>) -> Option<Objection> {
        let (code, library, targets) = (self.code, &*self.vocabulary.library, self.targets);
        let (syntax, word) = (&code.syntax, code.syntax.at(at));
        let is_call = syntax.after(at) == "(";
        if id.is_none() && !self.may_be_built_in(at) {
            return None;
        }
        let known = self.objections.entry((id, word)).or_insert_with(|| match id {
            Some(id) => targets.objection(library, id, word),
            None => targets.objection_in_language(library, code.dialect()?, word),
        });
        let objection = known.as_ref().filter(|objection| is_call || !objection.is_for_calls)?;
        // The file that declares a function must name it, in whichever version.
        let is_own =
            code.outline.declared(at).is_some_and(|own| own.token == at || !matches!(own.sort, Sort::Value(_)));
        // A loader fills in pointers to whatever functions there are.
        let is_loaded = syntax.after(at) == "=" && id.is_some_and(|id| library.symbol(id).kind == Kind::Function);
        let is_excused = is_own || is_loaded || self.own_macros.contains(word) || self.excuses.cover(at, objection);
        (!is_excused).then(|| objection.clone())
    }

    /// Whether a word that the site doesn't document stands where a name of the file's language could.
    fn may_be_built_in(&self, at: usize) -> bool {
        let syntax = &self.code.syntax;
        self.code.dialect().is_some()
            && !matches!(syntax.before(at), "." | "->" | "::")
            && self.code.outline.declared(at).is_none()
            && (syntax.after(at) == "(" || syntax.reserved(at).is_some() || is_distinctive(syntax.at(at)))
    }
}
