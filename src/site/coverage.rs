//! How much of the public code has a comment.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::base::names::{enclosing, is_internal_namespace, parts};
use crate::link::{Library, SourceId};
use crate::model::*;
use crate::project::PresetSource;
use crate::source::Folder;

/// The names and parameters of the newest version of each of the user's own sources of code.
#[derive(Default)]
pub(crate) struct Coverage {
    /// Each overload counts as one.
    pub(crate) names: Share,
    pub(crate) parameters: Share,
    /// Sorted by file and line. A function without a comment is one gap, whatever its parameters.
    pub(crate) gaps: Vec<Gap>,
}

#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct Share {
    pub(crate) documented: usize,
    pub(crate) total: usize,
}

/// A declaration, or one of its parameters, that no comment describes.
pub(crate) struct Gap {
    /// Empty where Doxygen's output doesn't say, as is a `line` of zero.
    pub(crate) file: PathBuf,
    pub(crate) line: u32,
    pub(crate) kind: Kind,
    pub(crate) name: String,
    pub(crate) parameter: Option<String>,
}

impl Share {
    fn count(&mut self, is_documented: bool) {
        self.documented += usize::from(is_documented);
        self.total += 1;
    }
}

impl Coverage {
    pub(crate) fn of(library: &Library) -> Self {
        let mut coverage = Self::default();
        for (id, source) in library.catalog.sources.iter().enumerate() {
            let is_own = source.settings.builtin.is_none() && PresetSource::of(&source.settings).is_none();
            if is_own && source.format.is_code() && library.catalog.age(id) == 0 {
                coverage.add_source(library, id);
            }
        }
        coverage.gaps.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
        coverage
    }

    /// Of names and parameters together, or `None` if there are none. Rounded down to a hundredth, so 100 means all.
    pub(crate) fn percent(&self) -> Option<f64> {
        let documented = self.names.documented + self.parameters.documented;
        let hundredths = (10_000 * documented).checked_div(self.names.total + self.parameters.total)?;
        Some(hundredths as f64 / 100.0)
    }

    fn add_source(&mut self, library: &Library, id: SourceId) {
        let source = &library.catalog.sources[id];
        // The files that Doxygen's output names are not in its folder.
        let folder = Folder::open(&source.settings).ok().filter(|_| source.format == Format::Headers);
        let root = folder.map(|folder| folder.root().to_owned()).unwrap_or_default();
        let symbols = || library.pages[source.pages.clone()].iter().flat_map(|linked| &linked.page.symbols);
        let is_guarded = |symbol: &&Symbol| symbol.declarations.iter().all(|entity| entity.access != Access::Public);
        let classes = symbols().filter(|symbol| symbol.kind.is_class());
        let guarded: FxHashSet<_> = classes.filter(is_guarded).map(Symbol::qualified).collect();
        for symbol in symbols().filter(|symbol| symbol.kind != Kind::Namespace) {
            let is_in_guarded = enclosing(&symbol.scope).any(|scope| guarded.contains(scope));
            if !is_in_guarded && !parts(&symbol.scope).any(is_internal_namespace) {
                self.add_symbol(library, symbol, &root);
            }
        }
    }

    fn add_symbol(&mut self, library: &Library, symbol: &Symbol, root: &Path) {
        let mut declarations: Vec<_> = symbol.declarations.iter().filter(|entity| wants_comment(entity)).collect();
        if symbol.kind == Kind::Function {
            declarations.retain(|entity| entity.declaration.kind == Kind::Function);
        } else {
            // A macro has a definition in each branch, and `typedef struct a a` declares one name twice.
            declarations.sort_by_key(|entity| !has_comment(entity));
            declarations.truncate(1);
        }
        for entity in declarations {
            let gap = |parameter: Option<&String>| Gap {
                file: root.join(&*entity.place.file),
                line: entity.place.line,
                kind: symbol.kind,
                name: symbol.qualified().into_owned(),
                parameter: parameter.cloned(),
            };
            let is_documented = has_comment(entity) || is_alias_of_documented(library, symbol);
            self.names.count(is_documented);
            if !is_documented {
                self.gaps.push(gap(None));
            }
            // A comment that was written for another declaration answers for its parameters there.
            let is_inherited = entity.overriding.as_ref().is_some_and(|it| it.described_by.is_some());
            let is_borrowed = is_documented && (entity.documented_with.is_some() || is_inherited);
            let parameters = entity.declaration.parameters.iter().flatten().map(|parameter| &parameter.name);
            for name in parameters.filter(|name| !name.is_empty() && *name != "...") {
                let mut described = entity.docs.iter().flat_map(|docs| &docs.parameters);
                let is_described = is_borrowed || described.any(|it| it.names.contains(name) && !it.body.is_empty());
                self.parameters.count(is_described);
                if is_documented && !is_described {
                    self.gaps.push(gap(Some(name)));
                }
            }
        }
    }
}

fn has_comment(entity: &Entity) -> bool {
    entity.docs.as_ref().is_some_and(|docs| !docs.is_empty())
}

/// Whether it is public, has a name, and declares something of its own that the compiler doesn't make.
fn wants_comment(entity: &Entity) -> bool {
    let Declaration { kind, name, suffix, .. } = &entity.declaration;
    let is_compilers = *kind == Kind::Function && (suffix.contains("= default") || suffix.contains("= delete"));
    let is_named = name.starts_with(|c: char| c.is_alphanumeric() || "_~$".contains(c));
    let is_repeat = entity.declaration.is_alias() || entity.declaration.is_deduction_guide();
    entity.access == Access::Public && is_named && !is_compilers && !is_repeat
}

/// Whether it is a typedef that only repeats the name of a documented struct or enum, whose summary it then has.
fn is_alias_of_documented(library: &Library, symbol: &Symbol) -> bool {
    symbol.relations.iter().any(|relation| match relation.referent {
        Referent::Symbol(id) if relation.kind == RelationKind::AliasOf => {
            let original = library.symbol(id);
            original.summary == symbol.summary && original.declarations.iter().any(has_comment)
        }
        _ => false,
    })
}
