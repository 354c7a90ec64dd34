//! The call that the cursor is in.

use super::Code;
use super::outline::{Role, Sort};
use crate::lsp::vocabulary::Vocabulary;
use crate::model::SymbolId;

/// A call of something that the site documents.
pub(in crate::lsp) struct Call<'a> {
    pub(in crate::lsp) callee: SymbolId,
    /// Its name, as the code has it.
    pub(in crate::lsp) written: &'a str,
    /// The place of the argument that the cursor is in, from 0.
    pub(in crate::lsp) argument: usize,
    /// How many arguments it has so far, those after the cursor too.
    pub(in crate::lsp) arguments: usize,
}

impl Code {
    /// The innermost bracket that is open at this byte.
    fn bracket_at(&self, offset: usize) -> Option<usize> {
        let last = self.syntax.count_before(offset).checked_sub(1)?;
        let bracket = self.outline.open_after(last);
        if self.syntax.tokens[last].in_directive && self.syntax.ends_line(last, offset) {
            let (directive, _) = self.outline.outwards(bracket).find(|&(_, role)| role == Role::Directive)?;
            return self.outline.around(directive);
        }
        bracket
    }

    /// The innermost call around this byte. If that is of something unknown, the calls around it don't count.
    pub(in crate::lsp) fn call_at(&self, vocabulary: &Vocabulary, offset: usize) -> Option<Call<'_>> {
        for (bracket, role) in self.outline.outwards(self.bracket_at(offset)) {
            if !matches!(role, Role::Expression | Role::Parameters | Role::Initializer) {
                return None;
            }
            // Past parentheses that only group, `sizeof(...)`, `vec3(...)`, an index and a list in braces.
            let is_callee = |&name: &usize| self.syntax.at(bracket) == "(" && self.syntax.reserved(name).is_none();
            let Some(name) = self.callee(bracket).filter(is_callee) else { continue };
            let commas = self.commas(bracket);
            let argument = commas.partition_point(|&comma| self.syntax.tokens[comma].start < offset);
            let (callee, written) = (self.meaning(vocabulary, name)?, self.syntax.at(name));
            return Some(Call { callee, written, argument, arguments: commas.len() + 1 });
        }
        None
    }

    /// The word that names what the parenthesis `open` calls.
    fn callee(&self, open: usize) -> Option<usize> {
        let launch = open.checked_sub(2).and_then(|inside| self.outline.outwards(self.outline.around(inside)).next());
        let name = match launch {
            Some((start, Role::Launch)) if self.outline.around(open) != Some(start) => self.syntax.name_before(start),
            _ => self.syntax.name_before(open),
        }?;
        // `Ring ring(4)` calls a constructor.
        let declared = self.outline.declared(name).filter(|declared| declared.token == name);
        if let Some(Sort::Value(Some(written))) = declared.map(|declared| declared.sort) {
            return Some(written.name);
        }
        Some(name)
    }

    /// Those that part the arguments after the parenthesis `open`.
    fn commas(&self, open: usize) -> Vec<usize> {
        let (syntax, mut commas) = (&self.syntax, Vec::new());
        for at in open + 1..syntax.tokens.len() {
            match self.outline.around(at) {
                Some(inner) if inner > open => {}
                Some(own) if own == open && syntax.at(at) == "," => commas.push(at),
                // Those in `pair<int, int>(...)` are the template's.
                Some(own) if own == open => {
                    if matches!(syntax.after(at), "(" | "{" | "::")
                        && let Some(template) = syntax.template_closed_at(at)
                    {
                        commas.truncate(commas.partition_point(|&comma| comma < template));
                    }
                }
                _ => break,
            }
        }
        commas
    }
}
