//! The constants of a type: an enum's, those of its bits, or those that a refpage gives it.

use super::groups::{Fit, Group};
use super::listed;
use super::slots::{Slot, type_name};
use super::tokens::constant_called;
use crate::base::names::{qualify, unqualified};
use crate::link::resolve::{Usage, Viewpoint, is_language_word};
use crate::link::{Library, SourceId};
use crate::model::*;

/// How many typedefs are followed. They may go round in a circle.
const MAX_TYPEDEFS: usize = 16;
/// How many of the pages that have a type are read.
const MAX_PAGES: usize = 3;
/// The value of a last constant that is only there to make its enum 32 bits wide.
const WIDENING_VALUE: i128 = i32::MAX as i128;

/// What is known of the type `name` of `slot`. Refpages on the type are read only if it `may_be_listed`.
pub(super) fn constants(slot: &Slot<'_>, name: &str, may_be_listed: bool) -> Option<Group> {
    let (library, mut name, mut from) = (slot.library, name, slot.viewpoint());
    for _ in 0..MAX_TYPEDEFS {
        if name == "bool" {
            return Some(Group::NONE);
        }
        if name.is_empty() || is_language_word(name) {
            return None;
        }
        let id = type_called(library, name, from);
        let own = id.and_then(|id| of_symbol(library, id)).or_else(|| truth_values(library, name, from));
        let found = own.or_else(|| may_be_listed.then(|| in_references(library, name, from)).flatten());
        if found.is_some() {
            return found;
        }
        let id = id?;
        (name, from) = (stands_for(library.symbol(id))?, library.viewpoint(id.page, &library.symbol(id).scope));
    }
    None
}

fn type_called(library: &Library, name: &str, from: Viewpoint<'_>) -> Option<SymbolId> {
    let in_any = || library.resolve_symbol(name, Usage::Code, from).filter(|&id| library.symbol(id).kind.is_type());
    library.resolve_symbol(name, Usage::Type, from).or_else(in_any)
}

/// The type that a typedef or a `using` names.
fn stands_for(symbol: &Symbol) -> Option<&str> {
    symbol.declarations.iter().find_map(|Entity { declaration, .. }| match declaration {
        _ if declaration.is_alias() => Some(declaration.alias_of.as_str()),
        Declaration { kind: Kind::Type, parameters: None, suffix, returns, .. } => {
            type_name(if suffix.is_empty() { returns } else { declaration.value() }, "")
        }
        _ => None,
    })
}

fn of_symbol(library: &Library, id: SymbolId) -> Option<Group> {
    let symbol = library.symbol(id);
    if let Some(group) = library.group_taken(id, 0) {
        return Some(group.clone());
    }
    // No constant is an object of a class, whatever a comment names.
    if symbol.kind.is_class() && symbol.declarations.iter().any(|it| it.declaration.is_class()) {
        return Some(Group::NONE);
    }
    let in_comment = || {
        let slots = symbol.declarations.iter().map(|entity| Slot::of_typedef(library, id, entity));
        group(slots.flat_map(|slot| listed::for_slot(&slot).values).collect(), Fit::OfType)
    };
    group(enumerators(library, id), Fit::Exact).or_else(|| bits(library, id)).or_else(in_comment)
}

fn group(members: Vec<SymbolId>, fit: Fit) -> Option<Group> {
    (!members.is_empty()).then_some(Group { members, fit })
}

/// The constants of an enum, the deprecated ones last.
pub(super) fn enumerators(library: &Library, id: SymbolId) -> Vec<SymbolId> {
    if let Some(group) = library.group_taken(id, 0) {
        return group.members.clone();
    }
    let source = library.pages[id.page].source;
    let names = library.symbol(id).declarations.iter().flat_map(|entity| {
        let scope = entity.declaration.scope_of_constants();
        entity.enumerators.iter().map(move |constant| qualify(&scope, &constant.declaration.name))
    });
    let mut found: Vec<_> = names.filter_map(|name| library.declared(source, &name)).collect();
    let is_filler = |symbol: &Symbol| {
        let name = symbol.name.to_ascii_lowercase();
        symbol.number == Some(WIDENING_VALUE) && (name.contains("enum") || name.contains("force"))
    };
    found.retain(|&id| !is_filler(library.symbol(id)));
    found.sort_by_key(|&id| library.symbol(id).availability.deprecated);
    found
}

/// C has no enum that holds several of its constants, so `LayerFlags` is an integer beside the enum `LayerFlagBits`.
fn bits(library: &Library, id: SymbolId) -> Option<Group> {
    let symbol = library.symbol(id);
    let (stem, rest) = symbol.name.rsplit_once("Flags")?;
    let name = qualify(&symbol.scope, &format!("{stem}FlagBits{rest}"));
    group(enumerators(library, library.declared(library.pages[id.page].source, &name)?), Fit::Exact)
}

/// `GL_TRUE` and `GL_FALSE` for `GLboolean`, and so on.
fn truth_values(library: &Library, name: &str, from: Viewpoint<'_>) -> Option<Group> {
    let name = name.to_ascii_uppercase();
    let prefix = name.split_once("BOOL")?.0.trim_end_matches('_');
    let value =
        |word| constant_called(library, &[prefix, if prefix.is_empty() { "" } else { "_" }, word].concat(), from);
    group(vec![value("TRUE")?, value("FALSE")?], Fit::Exact)
}

/// What refpages say of the type: the viewpoint's own, or for code the newest of its dialect.
fn in_references(library: &Library, name: &str, from: Viewpoint<'_>) -> Option<Group> {
    let (own, dialect) = (from.source?, library.dialect_of(from.page?));
    let is_refpages = |source: &SourceId| library.catalog.sources[*source].format.is_refpages();
    let sources = match dialect {
        _ if is_refpages(&own) => &[own],
        Some(_) => library.holders_of(name),
        None => &[],
    };
    let namesakes = sources.iter().copied().filter(is_refpages).flat_map(|source| library.table(source).all(name));
    let is_same =
        |id: &&SymbolId| library.dialect_of(id.page) == dialect && library.symbol(**id).kind != Kind::Function;
    namesakes.filter(is_same).take(MAX_PAGES).find_map(|&id| group(on_refpage(library, id), Fit::OfType))
}

/// The constants of the type's page that start with its name, or else those that a table there gives it.
fn on_refpage(library: &Library, id: SymbolId) -> Vec<SymbolId> {
    let (page, name) = (&library.pages[id.page].page, unqualified(&library.symbol(id).name));
    let is_named_after = |symbol: &Symbol| {
        symbol.kind == Kind::Constant && symbol.name.strip_prefix(name).is_some_and(|rest| rest.starts_with('_'))
    };
    let named = page.symbols.iter().enumerate().filter(|(_, symbol)| is_named_after(symbol));
    let named: Vec<_> = named.map(|(index, _)| SymbolId { page: id.page, index }).collect();
    if named.len() > 1 { named } else { listed::for_type(library, id) }
}
