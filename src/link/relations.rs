//! The edges of the symbol graph: the names in declarations, resolved.

use itertools::Itertools;
use rayon::prelude::*;

use super::pages::Outline;
use super::resolve::{Found, Usage};
use super::{Library, SourceId, calls, overrides};
use crate::base::names::{class_name, enclosing, parts, without_arguments, without_template_arguments};
use crate::base::text::is_word_character;
use crate::model::*;

/// Fills in the relations of every symbol of code, and of every file.
pub(super) fn relate(library: &mut Library, outlines: &[Outline]) {
    for (source, outline) in outlines.iter().enumerate() {
        let of_file = |file: &CodeFile| {
            Some((library.page_called(source, &file_page(&file.path))?, includes(library, source, file)))
        };
        for (page, relations) in outline.api.files.par_iter().filter_map(of_file).collect::<Vec<_>>() {
            library.pages[page].page.symbols[0].relations = relations;
        }
    }
    // The later pass looks for members through the bases and aliases that the first has found.
    for pass in [bases_and_aliases, uses] {
        let symbols = (0..library.catalog.sources.len()).flat_map(|source| library.all_symbols(source));
        let declared: Vec<_> = symbols.filter(|&id| !library.symbol(id).declarations.is_empty()).collect();
        let found: Vec<_> =
            declared.par_iter().map(|&id| pass(library, id).into_iter().unique().collect_vec()).collect();
        for (id, relations) in declared.into_iter().zip(found) {
            library.pages[id.page].page.symbols[id.index].relations.extend(relations);
        }
    }
    overrides::connect(library);
}

impl Library {
    /// A relation to the symbol `to`.
    pub(super) fn relation(&self, kind: RelationKind, to: SymbolId) -> Relation {
        Relation { kind, name: self.symbol(to).qualified().into_owned(), referent: Referent::Symbol(to) }
    }

    /// A relation to what the resolver has `found` for the name `written`.
    fn relation_to_found(&self, kind: RelationKind, written: &str, found: Option<Found>) -> Relation {
        match found {
            Some(Found::Symbol(id)) => self.relation(kind, id),
            Some(Found::Outside(at)) => {
                let OutsideSymbol { name, address, .. } = self.catalog.outside[at].clone();
                Relation { kind, name, referent: Referent::Outside(address) }
            }
            _ => Relation { kind, name: written.to_owned(), referent: Referent::Unknown },
        }
    }
}

fn includes(library: &Library, source: SourceId, file: &CodeFile) -> Vec<Relation> {
    let relation = |written: &String| {
        let (name, referent) = match library.file_called(source, written, &file.path) {
            Some(page) => (&*library.pages[page].page.file, Referent::Symbol(SymbolId { page, index: 0 })),
            None => (written.trim_matches(['"', '<', '>']), Referent::Unknown),
        };
        Relation { kind: RelationKind::Includes, name: name.to_owned(), referent }
    };
    file.includes.iter().map(relation).unique().collect()
}

fn bases_and_aliases(library: &Library, id: SymbolId) -> Vec<Relation> {
    let symbol = library.symbol(id);
    let mut relations = Vec::new();
    for Entity { declaration, .. } in &symbol.declarations {
        if declaration.is_alias() {
            let own = library.declared(library.pages[id.page].source, &declaration.alias_of).map(Found::Symbol);
            let from = library.viewpoint(id.page, &symbol.scope);
            let found = own.or_else(|| library.resolve(&declaration.alias_of, Usage::Word, from).ok());
            let found = found.filter(|&it| it != Found::Symbol(id));
            if !declaration.is_constructor() {
                relations.push(library.relation_to_found(RelationKind::AliasOf, &declaration.alias_of, found));
            }
            continue;
        }
        let bases = declaration.bases.iter().map(|base| (RelationKind::Inherits, base.as_str()));
        for (kind, written) in bases.chain(aliased(declaration).map(|name| (RelationKind::AliasOf, name))) {
            if depends_on_template(library, id, declaration, written) {
                continue;
            }
            let found = library.resolve(written, Usage::Type, library.viewpoint(id.page, &symbol.scope)).ok();
            // `typedef struct a a` makes no second thing, and `Count<N> : Count<N - 1>` names a class with no symbol.
            let found = found.filter(|&it| it != Found::Symbol(id));
            // `typedef int a` names no symbol.
            if found.is_some() || kind == RelationKind::Inherits {
                relations.push(library.relation_to_found(kind, written, found));
            }
        }
    }
    relations
}

/// The one name that a typedef or a `using` stands for, if it adds no pointer, qualifier or the like.
fn aliased(declaration: &Declaration) -> Option<&str> {
    if declaration.kind != Kind::Type || declaration.parameters.is_some() || declaration.is_concept() {
        return None;
    }
    let written = if declaration.suffix.is_empty() { &declaration.returns } else { declaration.value() };
    let keys = ["struct ", "union ", "enum ", "class ", "typename "];
    let name = keys.iter().find_map(|key| written.strip_prefix(key)).unwrap_or(written);
    // A member of a template may be something else for each of its arguments.
    let is_plain = without_template_arguments(name).chars().all(|c| is_word_character(c) || c == ':');
    (is_plain && !name.is_empty() && !name.contains(">::")).then_some(name)
}

/// Whether `written` starts with a parameter of the template of `declaration`, or of a class around it.
pub(super) fn depends_on_template(library: &Library, id: SymbolId, declaration: &Declaration, written: &str) -> bool {
    let first = class_name(parts(written).next().unwrap_or_default());
    let is_parameter = |declaration: &Declaration| {
        declaration.template.contains(first) && declaration.template_parameters().iter().any(|name| name == first)
    };
    let outer =
        enclosing(&declaration.scope).filter_map(|scope| library.declared(library.pages[id.page].source, scope));
    let mut outer = outer.map(|id| library.symbol(id)).filter(|symbol| symbol.kind.is_class());
    is_parameter(declaration) || outer.any(|class| class.declarations.iter().any(|it| is_parameter(&it.declaration)))
}

fn uses(library: &Library, id: SymbolId) -> Vec<Relation> {
    let (symbol, source) = (library.symbol(id), library.pages[id.page].source);
    let mut relations = calls::made_by(library, id);
    for entity in &symbol.declarations {
        let uses = entity.uses.iter().map(|used| (RelationKind::Uses, used));
        for (kind, Use { written, target }) in uses.chain(entity.used_by.iter().map(|by| (RelationKind::UsedBy, by))) {
            let found = match target {
                Some(Target::Qualified(name)) => library.declared(source, name).map(Found::Symbol),
                Some(Target::Symbol { name, scope, .. }) => {
                    library.resolve(name, Usage::Word, library.viewpoint(id.page, scope)).ok()
                }
                _ if entity.declaration.has_parameter(written) => continue,
                _ => None,
            };
            let is_callable =
                found.and_then(Found::symbol).map_or(written.ends_with("()"), |id| library.is_callable(id));
            let kind = if kind == RelationKind::Uses && is_callable { RelationKind::Calls } else { kind };
            relations.push(library.relation_to_found(kind, without_arguments(written), found));
        }
    }
    relations
}
