//! Statements about which names are in reach: modules, their exports and imports, and `using namespace`.

use super::{Scanner, ScopeKind};
use crate::base::names::split_scope;
use crate::model::{Declaration, Kind};
use crate::read::api::is_source_file;
use crate::read::headers::comment;
use crate::read::syntax::spell;

impl Scanner<'_> {
    /// Takes the statement as `module ...`, `import ...` or `using namespace ...`, if it is.
    pub(super) fn scope_statement(&mut self) -> bool {
        let is_exported = self.is_exported();
        let Some((keyword, rest)) = self.statement[usize::from(is_exported)..].split_first() else { return false };
        if keyword.is("using") && rest.first().is_some_and(|next| next.is("namespace")) {
            self.scan.api.used_namespaces.push((self.file.clone(), spell(&rest[1..])));
            return true;
        }
        // Neither word is reserved, and C has `module *load(void)`.
        let is_plain = self.scope.kind == ScopeKind::Namespace
            && matches!(&*keyword.text, "module" | "import")
            && rest.iter().all(|piece| !matches!(&*piece.text, "(" | "*" | "&" | "=" | "," | "::"));
        if !is_plain || keyword.is("import") {
            return is_plain;
        }
        let name = spell(rest).replace(' ', "");
        let is_first = self.scan.api.entities.iter().all(|entity| entity.declaration.kind == Kind::Macro);
        if !(is_exported || self.is_module || name.is_empty() || is_first && is_source_file(&self.file)) {
            return false;
        }
        // A header that is a module only on request exports through a macro, which is empty otherwise.
        self.is_module |= self.condition.is_none();
        if is_exported && self.is_module {
            self.notes.file.module = Some(name);
            if let Some(mut note) = self.notes.pending.take().filter(|note| !note.is_hidden) {
                comment::bind(&mut note.docs, "");
                self.notes.file.docs.absorb(&note.docs);
            }
        }
        true
    }

    /// Whether the statement starts with `export`.
    pub(super) fn is_exported(&self) -> bool {
        self.statement.first().is_some_and(|first| first.is("export"))
    }

    /// Whether the statement's names stay inside the file's module. A member goes with its class.
    pub(super) fn is_unexported(&self) -> bool {
        self.is_module && self.scope.kind == ScopeKind::Namespace && !self.scope.is_exported && !self.is_exported()
    }

    /// A source file's using-declarations offer nothing to others, but tell which class a definition is of.
    pub(super) fn take_out_own_aliases(&mut self, declarations: &mut Vec<Declaration>) {
        if self.scope.kind == ScopeKind::Namespace && is_source_file(&self.file) {
            for alias in declarations.extract_if(.., |declaration| declaration.is_alias()) {
                self.scan.api.used_namespaces.push((self.file.clone(), split_scope(&alias.alias_of).0.to_owned()));
            }
        }
    }
}
