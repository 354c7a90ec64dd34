//! Which symbol a name in code stands for, where it may as well be a local variable or another library's.

use super::Viewpoint;
use crate::base::cfamily::is_elementary_keyword;
use crate::link::{Library, SourceId};
use crate::model::{Format, Kind, PageKind, Standing, SymbolId};

/// Whether `name` is too unlike an ordinary word to be somebody's local variable: `clFinish`, `get_local_id`, `a::b`.
pub(crate) fn is_distinctive(name: &str) -> bool {
    let inner_capital = name.bytes().skip(1).any(|byte| byte.is_ascii_uppercase());
    name.len() > 3 && (inner_capital || name.contains(['_', ':']))
}

/// The words of C and C++ themselves. A reference may explain them, but a link on each one would only be noise.
pub(crate) fn is_language_word(name: &str) -> bool {
    is_elementary_keyword(name) || matches!(name, "main" | "std")
}

impl Library {
    pub(super) fn in_code(&self, name: &str, from: Viewpoint<'_>) -> Option<SymbolId> {
        if name.len() < 2 || is_language_word(name) {
            return None;
        }
        let home = self.home_dialect(from);
        let dialect = from.dialect.or(home);
        let own = self.in_own_code(name, from).filter(|id| {
            // GL's pages share a source with GLSL's, whose `length` is no variable of the host's code.
            self.dialect_of(id.page).is_none_or(|theirs| dialect.is_none_or(|d| d == theirs) || is_distinctive(name))
        });
        // What OpenCL 1.2 lacks is not to be found in another version, or in an API that has nothing to do with it.
        if own.is_some() || (dialect.is_some() && dialect == home) {
            return self.or_in_sibling(own, name, from).or_else(|| self.in_specification(name, home?, from));
        }
        self.in_code_elsewhere(name, from)
    }

    /// A type or keyword that a reference uses, and leaves to its language's specification: OpenGL's `vec4`.
    fn in_specification(&self, name: &str, dialect: &str, from: Viewpoint<'_>) -> Option<SymbolId> {
        let is_book = |source: &SourceId| self.catalog.sources[*source].format == Format::Asciidoc;
        let mut found =
            self.other_holders(name, from).filter(is_book).filter_map(|source| self.table(source).best(name));
        found.find(|&id| {
            self.dialect_of(id.page) == Some(dialect) && matches!(self.symbol(id).kind, Kind::Type | Kind::Keyword)
        })
    }

    /// What `name` means in the viewpoint's source, or in one that goes with it.
    pub(super) fn in_reference(&self, name: &str, from: Viewpoint<'_>) -> Option<SymbolId> {
        self.or_in_sibling(self.in_own_code(name, from), name, from)
    }

    /// OpenCL's pages only mention `GL_TEXTURE_2D`, and OpenGL's explain it.
    fn or_in_sibling(&self, own: Option<SymbolId>, name: &str, from: Viewpoint<'_>) -> Option<SymbolId> {
        let is_own = match own {
            Some(id) => self.symbol(id).standing <= Standing::Defined,
            None => from.source.is_some_and(|source| self.table(source).has_scoped(name)),
        };
        if is_own { own } else { self.in_sibling(name, from).or(own) }
    }

    fn in_own_code(&self, name: &str, from: Viewpoint<'_>) -> Option<SymbolId> {
        self.in_code_of(from.source?, name, from)
    }

    /// What `name` means in one source.
    fn in_code_of(&self, source: SourceId, name: &str, from: Viewpoint<'_>) -> Option<SymbolId> {
        let id = self.visible(source, name, from).or_else(|| {
            let mut scoped = self.table(source).ending_with(self, name);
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

    /// A sentence's `Ring` is the team's own class, but its `step` need not be OpenCL's function.
    pub(super) fn is_teams_type(&self, id: SymbolId) -> bool {
        self.dialect_of(id.page).is_none() && self.symbol(id).kind.is_type()
    }

    /// What `name` means in the other sources, if they agree on it.
    pub(super) fn in_code_elsewhere(&self, name: &str, from: Viewpoint<'_>) -> Option<SymbolId> {
        let (spoken, is_guide) = (from.dialect, self.is_in_guide(from));
        if !(is_guide || spoken.is_some() || is_distinctive(name)) {
            return None;
        }
        let mut found: Vec<_> =
            self.other_holders(name, from).filter_map(|source| self.in_code_of(source, name, from)).collect();
        if spoken.is_some() && found.iter().any(|id| self.dialect_of(id.page) == spoken) {
            found.retain(|id| self.dialect_of(id.page) == spoken);
        } else if !is_distinctive(name) {
            found.retain(|&id| is_guide && self.is_teams_type(id));
        }
        self.keep_most_authoritative(&mut found);
        let first = *found.first()?;
        let dialect = self.dialect_of(first.page);
        let agree =
            found.len() == 1 || (dialect.is_some() && found.iter().all(|id| self.dialect_of(id.page) == dialect));
        agree.then_some(first)
    }
}
