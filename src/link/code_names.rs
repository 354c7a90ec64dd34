//! Which symbol a name in code stands for. In doubt it is none, as a wrong link is worse than a missing one.

use super::{Library, SourceId, SymbolId};
use crate::base::cfamily::is_elementary_keyword;
use crate::model::{Kind, PageId, PageKind, Standing};

/// How many of the pages that share a name are looked at for one identifier in code.
const MAX_RIVALS: usize = 16;

/// Whether `name` is too unlike an ordinary word to be somebody's local variable: `clFinish`, `get_local_id`, `a::b`.
pub(super) fn is_distinctive(name: &str) -> bool {
    let inner_capital = name.bytes().skip(1).any(|byte| byte.is_ascii_uppercase());
    name.len() > 3 && (inner_capital || name.contains(['_', ':']))
}

/// The words of C and C++ themselves. A reference may explain them, but a link on each one would only be noise.
pub(super) fn is_language_word(name: &str) -> bool {
    is_elementary_keyword(name) || matches!(name, "main" | "std")
}

impl Library {
    /// The symbol that `name` (perhaps qualified, perhaps a family's member) means in code on the page `from`.
    ///
    /// `language` is the code block's own, if it has one. Fields, and words that many things are called, give `None`.
    pub(crate) fn name_in_code(&self, from: PageId, language: Option<&str>, name: &str) -> Option<SymbolId> {
        if name.len() < 2 || is_language_word(name) {
            return None;
        }
        let own = self.code_name_in(self.pages[from].source, from, name);
        let is_only_source = self.source_of(from).versions.len() == self.catalog.sources.len();
        if own.map_or(is_only_source, |id| self.dialect_of(id.page).is_none()) {
            return own;
        }
        let spoken = language.and_then(|language| self.catalog.dialect_for_language(language));
        let dialect = spoken.or_else(|| self.dialect_of(from));
        let own = own.filter(|id| {
            // GL's pages share a source with GLSL's, whose `length` is no variable of the host's code.
            is_distinctive(name) || self.dialect_of(id.page).is_none_or(|theirs| dialect.is_none_or(|d| d == theirs))
        });
        // A reference stands alone: what OpenCL 1.2 lacks is not to be found in another version or API.
        if own.is_some() || (dialect.is_some() && dialect == self.dialect_of(from)) {
            return own;
        }
        self.code_name_elsewhere(from, spoken, name)
    }

    /// What `name` means in one source, for code on the page `from`.
    pub(super) fn code_name_in(&self, source: SourceId, from: PageId, name: &str) -> Option<SymbolId> {
        let table = self.table(source);
        let subject = self.pages[from].page.symbols.first().filter(|_| self.pages[from].source == source);
        let rivals = table.in_scope(name, subject.map_or("", |symbol| &symbol.scope));
        let here = rivals
            .iter()
            .take(MAX_RIVALS)
            .find(|&&id| id.page == from && self.symbol(id).standing == self.symbol(rivals[0]).standing);
        let id = here.or(rivals.first()).copied().or_else(|| {
            let mut scoped = table.ending_with(self, name);
            let (first, rival) = (scoped.next()?, scoped.next());
            let is_clear = is_distinctive(name) || self.symbol(first).kind.is_type();
            (is_clear && rival.is_none() && !self.is_method(first, name)).then_some(first)
        })?;
        let symbol = self.symbol(id);
        let is_code = !matches!(symbol.kind, Kind::Field | Kind::Page | Kind::Command);
        let is_local = symbol.kind == Kind::Variable && !is_distinctive(name);
        (is_code && !is_local && symbol.standing != Standing::Listed).then_some(id)
    }

    /// Whether the bare `name` is a member function, which could be any other class's as well.
    fn is_method(&self, id: SymbolId, name: &str) -> bool {
        !name.contains("::")
            && self.pages[id.page].page.kind == PageKind::Class
            && self.symbol(id).kind == Kind::Function
    }

    /// What `name` means in the other sources, if they agree on it.
    fn code_name_elsewhere(&self, from: PageId, spoken: Option<&str>, name: &str) -> Option<SymbolId> {
        let versions = &self.source_of(from).versions;
        let is_guide = self.pages[from].page.kind == PageKind::Guide;
        if !(is_guide || spoken.is_some() || is_distinctive(name)) {
            return None;
        }
        let holders = self.holders_of(name).iter().filter(|source| !versions.contains(source));
        let mut found: Vec<_> = holders.filter_map(|&source| self.code_name_in(source, from, name)).collect();
        if spoken.is_some() && found.iter().any(|id| self.dialect_of(id.page) == spoken) {
            found.retain(|id| self.dialect_of(id.page) == spoken);
        } else if !is_distinctive(name) {
            // A guide's `Ring` is the team's own class, but its `step` need not be OpenCL's function.
            found.retain(|&id| is_guide && self.dialect_of(id.page).is_none() && self.symbol(id).kind.is_type());
        }
        self.keep_most_authoritative(&mut found);
        let first = *found.first()?;
        let dialect = self.dialect_of(first.page);
        let agree =
            found.len() == 1 || (dialect.is_some() && found.iter().all(|id| self.dialect_of(id.page) == dialect));
        agree.then_some(first)
    }
}
