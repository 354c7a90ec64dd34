//! The type of an object, where the file or the site spells it out.

use super::Code;
use super::declarations::Written;
use super::outline::{Declared, Role, Sort};
use super::syntax::LONGEST_LOOK;
use crate::lsp::vocabulary::Vocabulary;
use crate::model::SymbolId;

/// How many steps of `a.b[0].c()` are followed.
pub(super) const LONGEST_CHAIN: usize = 12;

/// A type of the site, and whether the value is a pointer to it or an array of it.
type Value = (SymbolId, bool);

impl Code {
    /// The type whose member follows the `.` or the `->` at `sign`.
    pub(super) fn object(&self, vocabulary: &Vocabulary, sign: usize) -> Option<SymbolId> {
        self.object_within(vocabulary, sign, LONGEST_CHAIN)
    }

    pub(super) fn object_within(&self, vocabulary: &Vocabulary, sign: usize, steps: usize) -> Option<SymbolId> {
        let steps = steps.checked_sub(1)?;
        let (class, is_pointer) = match self.syntax.before(sign) {
            "{" | "," => self.initialized(vocabulary, sign, steps)?,
            _ => self.value_before(vocabulary, sign, steps)?,
        };
        // Otherwise an operator of the class gives something else.
        (is_pointer == (self.syntax.at(sign) == "->")).then_some(class)
    }

    /// That of the expression that ends before the token `end`.
    fn value_before(&self, vocabulary: &Vocabulary, end: usize, steps: usize) -> Option<Value> {
        let (syntax, library, steps) = (&self.syntax, &vocabulary.library, steps.checked_sub(1)?);
        let opener = || self.outline.open_after(end.checked_sub(2)?);
        match syntax.before(end) {
            "this" => Some((vocabulary.find(self.reach, self.outline.scope(end))?, true)),
            "]" => {
                let (class, is_array) = self.value_before(vocabulary, opener()?, steps)?;
                is_array.then_some((class, false))
            }
            ")" => {
                let callee = self.meaning_within(vocabulary, syntax.name_before(opener()?)?, steps)?;
                if library.symbol(callee).kind.is_type() {
                    Some((callee, false))
                } else {
                    library.type_of_value(callee)
                }
            }
            _ => {
                let word = syntax.word_before(end)?;
                match self.outline.declared(word) {
                    Some(&Declared { token, sort: Sort::Value(written), .. }) if syntax.at(written?.name) == "auto" => {
                        self.deduced(vocabulary, token, steps)
                    }
                    Some(&Declared { sort: Sort::Value(written), .. }) => self.written_type(vocabulary, written?),
                    _ => library.type_of_value(self.meaning_within(vocabulary, word, steps)?),
                }
            }
        }
    }

    /// That of the variable in `auto name = a::b().c;`. An operator in what it is given leaves that unknown.
    fn deduced(&self, vocabulary: &Vocabulary, name: usize, steps: usize) -> Option<Value> {
        let (syntax, around) = (&self.syntax, self.outline.around(name));
        let outermost =
            (name + 2..syntax.tokens.len()).take(LONGEST_LOOK).filter(|&at| self.outline.around(at) == around);
        let mut arguments_end = 0;
        for at in outermost.filter(|_| syntax.after(name) == "=" && syntax.is_word(name + 2)) {
            match syntax.at(at) {
                _ if at <= arguments_end => {}
                ";" => return self.value_before(vocabulary, at, steps),
                "<" => {
                    arguments_end =
                        (at..at + LONGEST_LOOK).find(|&end| syntax.template_closed_at(end) == Some(at - 1))?
                }
                "::" | "." | "->" | "(" | ")" | "[" | "]" => {}
                _ if syntax.is_word(at) && syntax.reserved(at).is_none() => {}
                _ => break,
            }
        }
        None
    }

    fn written_type(&self, vocabulary: &Vocabulary, Written { name, is_pointer }: Written) -> Option<Value> {
        let id = match self.outline.declared(name) {
            Some(declared) if self.hides(vocabulary, declared, name) => self.documented(vocabulary, declared),
            _ => self.named(vocabulary, &self.syntax.path(name).0, name),
        };
        id.filter(|&id| vocabulary.library.symbol(id).kind.is_type()).map(|id| (id, is_pointer))
    }

    /// What the braces around the dot at `sign` give a value to: `Type name = { .field` or `a.b = { .field`.
    fn initialized(&self, vocabulary: &Vocabulary, sign: usize, steps: usize) -> Option<Value> {
        let syntax = &self.syntax;
        let (brace, Role::Initializer) = self.outline.outwards(self.outline.around(sign)).next()? else { return None };
        let end = if syntax.before(brace) == "=" { brace - 1 } else { brace };
        let temporary =
            || self.written_type(vocabulary, Written { name: syntax.word_before(brace)?, is_pointer: false });
        self.value_before(vocabulary, end, steps).or_else(temporary)
    }
}
