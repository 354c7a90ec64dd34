//! "References", "Referenced by" and "Included by", and the places of graphs.

use itertools::Itertools;

use super::Composer;
use super::outline::Subject;
use super::prose::{fact, with_commas};
use crate::base::names::outwards;
use crate::link::{Source, Way};
use crate::model::*;

/// A longer list is folded.
const MOST_UNFOLDED: usize = 24;

/// What Doxygen's output lists for `entities`, which share a comment. Unlike a relation, it tells overloads apart.
pub(super) fn as_doxygen_lists(entities: &[&Entity]) -> Option<Block> {
    let entry = |Use { written, target }: &Use| match target {
        Some(target) => Inline::link(target.clone(), vec![Inline::code(Role::Literal, written)], None),
        None if entities.iter().any(|it| it.declaration.has_parameter(written)) => {
            Inline::code(Role::Parameter, written)
        }
        None => Inline::code(Role::Literal, written),
    };
    let line = |label, list: fn(&Entity) -> &[Use]| {
        let uses = entities.iter().flat_map(|entity| list(entity)).unique_by(|it| &it.written);
        names(label, uses.map(entry).collect())
    };
    let lines = [line("References", |it| &it.uses), line("Referenced by", |it| &it.used_by)];
    block(lines.into_iter().flatten().collect(), Vec::new())
}

/// The section of a page that is about one name, unless it would be empty.
pub(super) fn cross_references(blocks: impl IntoIterator<Item = Option<Block>>) -> Option<Block> {
    let body: Vec<_> = blocks.into_iter().flatten().collect();
    (!body.is_empty()).then(|| Block::section("Cross-references", SectionRole::Index, body))
}

fn block(lists: Vec<Block>, graphs: Vec<(GraphKind, usize)>) -> Option<Block> {
    (!(lists.is_empty() && graphs.is_empty())).then_some(Block::Connections(Connections { lists, graphs }))
}

fn names(label: &str, links: Vec<Inline>) -> Option<Block> {
    if links.len() <= MOST_UNFOLDED {
        return fact(&format!("{label}:"), links);
    }
    let summary = vec![Inline::text(format!("{label} {} names", links.len()))];
    Some(Block::Details { summary, body: vec![Block::Paragraph(with_commas(links))] })
}

impl Composer<'_> {
    /// What `id` refers to and what refers to it, with the graphs of its calls.
    pub(super) fn references(&self, id: SymbolId) -> Option<Block> {
        let (library, symbol) = (self.library, self.library.symbol(id));
        let link = |&other: &SymbolId| {
            let name = library.symbol(other).qualified();
            let holds = |scope: &&str| name.strip_prefix(scope).is_some_and(|rest| rest.starts_with("::"));
            self.link(other, outwards(&symbol.scope).find(holds).unwrap_or_default())
        };
        let line = |label, ways: [Way; 2], from_doxygen: fn(&Entity) -> &[Use]| {
            let [calls, uses] = ways.map(|way| library.neighbours(id, way));
            if calls.is_empty() && uses.is_empty() || symbol.declarations.iter().any(|it| !from_doxygen(it).is_empty())
            {
                return None;
            }
            names(label, calls.iter().merge(uses).dedup().map(link).collect())
        };
        let lines = [
            line("References", [Way::Callees, Way::Used], |it| &it.uses),
            line("Referenced by", [Way::Callers, Way::Users], |it| &it.used_by),
        ];
        block(lines.into_iter().flatten().collect(), self.graphs(id, &[GraphKind::Calls, GraphKind::Callers]))
    }

    /// The place of one graph, if there is anything to draw.
    pub(super) fn graph(&self, id: SymbolId, kind: GraphKind) -> Option<Block> {
        block(Vec::new(), self.graphs(id, &[kind]))
    }

    /// The section of a file's page on the files that include it.
    pub(super) fn included_by(&self, page: PageId) -> Option<Block> {
        let file = SymbolId { page, index: 0 };
        let link = |&SymbolId { page, .. }: &SymbolId| {
            let path = Inline::code(Role::Literal, &self.library.pages[page].page.file);
            Inline::link(Target::Resolved(Location { page, anchor: None }), vec![path], None)
        };
        let includers = self.library.neighbours(file, Way::IncludedBy);
        if includers.is_empty() {
            return None;
        }
        let mut list = Block::Paragraph(with_commas(includers.iter().map(link)));
        if includers.len() > MOST_UNFOLDED {
            list =
                Block::Details { summary: vec![Inline::text(format!("{} files", includers.len()))], body: vec![list] };
        }
        let body = block(vec![list], self.graphs(file, &[GraphKind::IncludedBy]));
        Some(Block::section("Included by", SectionRole::Index, Vec::from_iter(body)))
    }

    /// Those of `kinds` that are wanted, and in which `id` has an arrow.
    fn graphs(&self, id: SymbolId, kinds: &[GraphKind]) -> Vec<(GraphKind, usize)> {
        let library = self.library;
        let leads_on = |&way: &Way| !library.neighbours(id, way).is_empty() || library.named_ends(id, way).count() > 0;
        let drawn = kinds.iter().filter(|&&kind| Way::of(kind).iter().any(leads_on) && !self.hides(id, kind));
        drawn.map(|&kind| (kind, id.index)).collect()
    }

    /// Whether the source's settings or a comment on `id` turn this graph off.
    fn hides(&self, id: SymbolId, kind: GraphKind) -> bool {
        let Source { settings, pages, .. } = &self.library.catalog.sources[self.source];
        let of_file = match self.outline.subjects[id.page - pages.start] {
            Subject::File(at) if id.index == 0 => Some(self.outline.api.files[at].hidden_graphs),
            _ => None,
        };
        let declarations = self.library.symbol(id).declarations.iter();
        let mut by_comments = declarations.map(|entity| entity.hidden_graphs).chain(of_file);
        settings.graphs == Some(false)
            || settings.hidden_graphs.contains(&kind)
            || by_comments.any(|hidden| hidden.has(kind))
    }
}
