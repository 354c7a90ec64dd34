//! What the resolver is asked about a file of code that is no part of the site.

use rustc_hash::FxHashSet;

use super::code::is_distinctive;
use crate::base::cfamily::is_identifier;
use crate::base::names::{class_name, qualify};
use crate::link::words::identifiers;
use crate::link::{DialectName, Library};
use crate::model::{Access, Block, Kind, PageId, RelationKind, SymbolId, defines, each_block, plain};
use crate::project::PresetSource;

impl DialectName {
    /// Whether `name`, one of its own, can be nobody else's: `clFinish` but not `clamp`.
    pub(crate) fn reserves(&self, name: &str) -> bool {
        let is_lower = |c: char| c.is_ascii_lowercase();
        let has = |prefix: &String| {
            let rest = name.strip_prefix(prefix).unwrap_or_default();
            !(rest.is_empty() || prefix.ends_with(is_lower) && rest.starts_with(is_lower))
        };
        if self.prefixes.is_empty() { is_distinctive(name) } else { self.prefixes.iter().any(has) }
    }
}

impl Library {
    /// Whether any source has a symbol with this name, in any scope. The first call builds every table of names.
    pub(crate) fn has_name(&self, name: &str) -> bool {
        !self.holders_of(name).is_empty()
    }

    /// For each page: the place in [`crate::link::Catalog::dialects`] of the language or API that it documents.
    /// A team's own pages have none, even if their code is written in one.
    pub(crate) fn documented_dialects(&self) -> Vec<Option<usize>> {
        let dialects = &self.catalog.dialects;
        let mut found = vec![None; self.pages.len()];
        for source in &self.catalog.sources {
            let settings = &source.settings;
            let may_be_mixed =
                source.format.is_code() && settings.builtin.is_none() && PresetSource::of(settings).is_none();
            let dialect_of = |page: PageId| {
                let key = self.dialect_of(page).filter(|_| !may_be_mixed || self.is_in_reference(page))?;
                dialects.iter().position(|dialect| dialect.key == key)
            };
            // Beside a copy of `cl.h`, the headers with none of its names are the team's.
            let mut files_of_dialect = FxHashSet::default();
            for id in source.pages.clone() {
                let page = &self.pages[id].page;
                found[id] = dialect_of(id);
                if found[id].is_some_and(|at| page.symbols.iter().any(|own| dialects[at].reserves(&own.name))) {
                    files_of_dialect.insert(&page.file);
                }
            }
            for id in source.pages.clone().filter(|_| may_be_mixed) {
                found[id].take_if(|_| !files_of_dialect.contains(&self.pages[id].page.file));
            }
        }
        found
    }

    /// The member `name` of the type `owner`, of its bases, or of what it is a typedef of.
    pub(crate) fn member_called(&self, owner: SymbolId, name: &str) -> Option<SymbolId> {
        let qualified = qualify(&self.symbol(owner).qualified(), name);
        self.in_scope(self.pages[owner.page].source, &qualified, "").first().copied()
    }

    /// The public fields and methods of an object of the type `owner`. A name may come twice.
    pub(crate) fn members_of_object(&self, owner: SymbolId) -> Vec<SymbolId> {
        let class = self.related(owner, RelationKind::AliasOf).next().unwrap_or(owner);
        let mut members = Vec::new();
        for class in [class].into_iter().chain(self.ancestors(class)) {
            let scope = self.symbol(class).qualified();
            for (index, symbol) in self.pages[class.page].page.symbols.iter().enumerate() {
                let is_of_object = matches!(symbol.kind, Kind::Field | Kind::Variable | Kind::Function)
                    && is_identifier(&symbol.name)
                    && symbol.name != class_name(&scope);
                let is_public = symbol.declarations.first().is_none_or(|first| first.access == Access::Public);
                if symbol.scope == scope && is_of_object && is_public {
                    members.push(SymbolId { page: class.page, index });
                }
            }
        }
        members
    }

    /// The type of a field, or the one that a function returns, and whether it is a pointer to that.
    pub(crate) fn type_of_value(&self, id: SymbolId) -> Option<(SymbolId, bool)> {
        let (scope, written) = self.written_type(id).or_else(|| {
            let (before, after) = self.around_member_name(id)?;
            let name = identifiers(&before).last()?;
            Some(("", [name, if before.contains('*') || after.starts_with('[') { "*" } else { "" }].concat()))
        })?;
        let name = written.trim_end_matches([' ', '*']);
        Some((self.type_called(name, self.viewpoint(id.page, scope))?, name.len() < written.len()))
    }

    /// What stands before and after the name of a refpage's member, whose term in a list is its declaration.
    pub(in crate::link) fn around_member_name(&self, id: SymbolId) -> Option<(String, String)> {
        let (symbol, mut found) = (self.symbol(id), None);
        let name = Some(symbol.qualified()).filter(|_| self.is_part(id))?;
        each_block(&self.pages[id.page].page.body, &mut |block| {
            let Block::Definitions(definitions) = block else { return };
            found = found.or_else(|| definitions.iter().flat_map(|it| &it.terms).find(|term| defines(term, &name)));
        });
        plain(found?).rsplit_once(&symbol.name).map(|(before, after)| (before.to_owned(), after.to_owned()))
    }
}
