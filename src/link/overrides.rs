//! Pairs each virtual function with those that it overrides, and hands down the comments that overrides lack.

use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;

use super::Library;
use crate::base::cfamily::KeywordClass::ClassKey;
use crate::base::cfamily::{is_keyword, tokens};
use crate::base::names::qualify;
use crate::model::*;

/// How many of a name's overloads are compared with those of a base, each with each.
const MAX_OVERLOADS: usize = 64;

/// One of a symbol's declarations.
#[derive(Clone, Copy, PartialEq)]
struct Overload {
    symbol: SymbolId,
    index: usize,
}

/// What one declaration has to do with those further up.
struct Lineage {
    own: Overload,
    /// The nearest in each base.
    overrides: Vec<Overload>,
    /// Those whose comments it takes, nearest first. All but the last have `\inheritdoc`.
    authors: Vec<Overload>,
}

/// Needs every class's bases.
pub(super) fn connect(library: &mut Library) {
    let symbols = (0..library.catalog.sources.len()).flat_map(|source| library.all_symbols(source));
    let declared: Vec<_> = symbols.filter(|&id| !library.symbol(id).declarations.is_empty()).collect();
    let lineages: Vec<_> = declared.par_iter().flat_map_iter(|&id| lineages(library, id)).collect();
    let comments: Vec<_> = lineages.par_iter().map(|lineage| inherited_comment(library, lineage)).collect();
    for (Lineage { own, overrides, authors }, docs) in lineages.into_iter().zip(comments) {
        for base in overrides {
            let relation = library.relation(RelationKind::Overrides, base.symbol);
            let relations = &mut library.pages[own.symbol.page].page.symbols[own.symbol.index].relations;
            if !relations.contains(&relation) {
                relations.push(relation);
            }
            overriding(library, own).overrides.push(base.symbol);
            // Another source's function lists its overrides once, and not for each of their versions.
            let source = library.pages[own.symbol.page].source;
            if source == library.pages[base.symbol.page].source || library.catalog.age(source) == 0 {
                overriding(library, base).overridden_by.push(own.symbol);
            }
        }
        if let Some(docs) = docs {
            overriding(library, own).described_by = authors.last().map(|author| author.symbol);
            give_comment(library, own, docs);
        }
    }
}

fn entity(library: &Library, overload: Overload) -> &Entity {
    &library.symbol(overload.symbol).declarations[overload.index]
}

fn overriding(library: &mut Library, Overload { symbol, index }: Overload) -> &mut Overriding {
    library.pages[symbol.page].page.symbols[symbol.index].declarations[index].overriding.get_or_insert_default()
}

fn give_comment(library: &mut Library, Overload { symbol: id, index }: Overload, docs: Docs) {
    let page = &mut library.pages[id.page].page;
    let symbol = &mut page.symbols[id.index];
    if symbol.declarations[..index].iter().all(|earlier| earlier.docs.is_none()) {
        symbol.summary = plain(&docs.brief);
        if id.index == 0 {
            page.summary.clone_from(&docs.brief);
        }
    }
    let entity = &mut symbol.declarations[index];
    (entity.docs, entity.documented_with) = (Some(Arc::new(docs)), None);
    symbol.availability.deprecated |= symbol.declarations.iter().all(Entity::is_deprecated);
}

/// Using-declarations come last, and override nothing.
fn overloads(library: &Library, symbol: SymbolId) -> impl Iterator<Item = Overload> + Clone + use<> {
    let own =
        library.symbol(symbol).declarations.iter().take(MAX_OVERLOADS).take_while(|it| !it.declaration.is_alias());
    (0..own.count()).map(move |index| Overload { symbol, index })
}

fn asks_to_inherit(entity: &Entity) -> bool {
    entity.docs.as_ref().is_some_and(|docs| docs.inherits)
}

fn lineages(library: &Library, id: SymbolId) -> Vec<Lineage> {
    let lines = namesakes_by_base(library, id);
    let mut found = Vec::new();
    for own in overloads(library, id).take_while(|_| !lines.is_empty()) {
        let written = entity(library, own);
        let (mut overrides, mut candidates) = (Vec::new(), Vec::new());
        for namesakes in &lines {
            let alike = alike(library, &written.declaration, namesakes);
            // A function that doesn't say so is virtual all the same if one further up is.
            let is_override = alike.iter().chain([&own]).any(|&it| {
                let declaration = &entity(library, it).declaration;
                says_override(declaration) || it != own && declaration.has_qualifier("virtual")
            });
            if is_override {
                overrides.extend(alike.first());
            }
            if asks_to_inherit(written) || is_override && !written.has_own_docs() {
                candidates.extend(alike.into_iter().filter(|&it| entity(library, it).has_own_docs()));
            }
        }
        let authors = candidates.into_iter().take_while_inclusive(|&it| asks_to_inherit(entity(library, it))).collect();
        found.push(Lineage { own, overrides: overrides.into_iter().dedup().collect(), authors });
    }
    found
}

/// For each base of the class of the member `id`, its namesakes there and further up. For a class, those bases.
fn namesakes_by_base(library: &Library, id: SymbolId) -> Vec<Vec<SymbolId>> {
    let symbol = library.symbol(id);
    let is_asking = symbol.declarations.iter().any(asks_to_inherit);
    let class = match symbol.kind {
        kind if kind.is_class() => is_asking.then_some(id),
        kind if (kind == Kind::Function || is_asking) && !symbol.scope.is_empty() => {
            library.declared(library.pages[id.page].source, &symbol.scope)
        }
        _ => None,
    };
    let namesake = |ancestor: SymbolId| {
        let name = || qualify(&library.symbol(ancestor).qualified(), &symbol.name);
        if class == Some(id) { Some(ancestor) } else { library.declared(library.pages[ancestor.page].source, &name()) }
    };
    let bases = class.into_iter().flat_map(|class| library.related(class, RelationKind::Inherits));
    let line =
        |base| [base].into_iter().chain(library.ancestors(base)).filter_map(namesake).filter(|&it| it != id).collect();
    bases.map(line).filter(|line: &Vec<_>| !line.is_empty()).collect()
}

/// The declarations of `namesakes` that have the parameters of `own`, nearest first.
fn alike(library: &Library, own: &Declaration, namesakes: &[SymbolId]) -> Vec<Overload> {
    let all = namesakes.iter().flat_map(|&id| overloads(library, id));
    let (shape, declaration) = (shape_of(own), |it: &Overload| &entity(library, *it).declaration);
    let same: Vec<_> = all.clone().filter(|it| shape_of(declaration(it)) == shape).collect();
    if !same.is_empty() || !says_override(own) {
        return same;
    }
    // It overrides something, so a typedef hides the likeness. One candidate is no guess.
    let may_fit = |it: &Overload| {
        let (types, is_const) = shape_of(declaration(it));
        let is_virtual = declaration(it).has_qualifier("virtual") || says_override(declaration(it));
        is_virtual && (types.len(), is_const) == (shape.0.len(), shape.1)
    };
    let fitting: Vec<_> = all.filter(may_fit).collect();
    if fitting.iter().map(|it| shape_of(declaration(it))).all_equal() { fitting } else { Vec::new() }
}

fn says_override(declaration: &Declaration) -> bool {
    declaration.suffix.split(' ').any(|word| matches!(word, "override" | "final"))
}

/// The types of a function's parameters, and whether it is `const`.
fn shape_of(declaration: &Declaration) -> (Vec<String>, bool) {
    let types = declaration.parameters.iter().flatten().map(|it| plain_type(&[&*it.before, &it.after].concat()));
    (types.filter(|spelled| spelled != "void").collect(), declaration.suffix.split(' ').any(|word| word == "const"))
}

/// A type without what may differ in an override: the scopes of its names, and where or whether a value is `const`.
fn plain_type(written: &str) -> String {
    let (mut words, mut is_const) = (Vec::new(), false);
    for word in tokens(written).map(|token| token.text(written)) {
        match word {
            "::" => _ = words.pop_if(|last: &mut &str| !matches!(*last, "<" | "," | "(")),
            "const" => is_const = true,
            "int" if matches!(words.last(), Some(&("unsigned" | "long" | "short"))) => {}
            _ if is_keyword(word, &[ClassKey]) => {}
            _ => {
                if matches!(word, "*" | "&" | "&&" | ">" | ",") && std::mem::take(&mut is_const) {
                    words.push("const");
                }
                words.push(word);
            }
        }
    }
    words.join(" ")
}

/// The comments of the authors, furthest first, with what each nearer one adds.
fn inherited_comment(library: &Library, Lineage { own, authors, .. }: &Lineage) -> Option<Docs> {
    let heir = entity(library, *own);
    let mut comments = authors.iter().rev().filter_map(|&author| {
        let (written, is_foreign) = (
            entity(library, author),
            library.pages[author.symbol.page].source != library.pages[own.symbol.page].source,
        );
        let mut docs = Docs::clone(written.docs.as_ref()?);
        adapt(&mut docs, &written.declaration, &heir.declaration, is_foreign);
        Some(docs)
    });
    let mut docs = comments.next()?;
    for nearer in comments.chain(heir.docs.as_deref().filter(|_| heir.has_own_docs()).cloned()) {
        docs.parameters.retain(|far| nearer.parameters.iter().all(|near| near.names != far.names));
        if !nearer.returns.is_empty() {
            docs.returns.clear();
        }
        docs.absorb(&nearer);
    }
    Some(docs)
}

/// Makes the comment of `author` fit `heir`, whose parameters may have other names.
fn adapt(docs: &mut Docs, author: &Declaration, heir: &Declaration, is_foreign: bool) {
    let pairs = author.parameters.iter().flatten().zip(heir.parameters.iter().flatten());
    let pairs: Vec<_> = pairs.map(|(old, new)| (&*old.name, &*new.name)).filter(|(_, new)| !new.is_empty()).collect();
    docs.rename_parameters(&pairs);
    docs.each_run_mut(&mut |run| adapt_run(run, is_foreign));
}

/// The copy has no ids and gives no warnings. Pages of another source can't be named from the heir's.
fn adapt_run(run: &mut Vec<Inline>, is_foreign: bool) {
    for mut inline in std::mem::take(run) {
        if let Some(children) = inline.children_mut() {
            adapt_run(children, is_foreign);
        }
        match &mut inline {
            Inline::Anchor(_) => continue,
            Inline::Link(link)
                if is_foreign && matches!(link.target, Target::Page { .. } | Target::Id(_) | Target::Qualified(_)) =>
            {
                run.append(&mut link.content);
                continue;
            }
            Inline::Link(link) => link.position = None,
            _ => {}
        }
        run.push(inline);
    }
}
