//! The page of one name: a function with its overloads, a class, an enum, a namespace and so on.

use std::collections::BTreeSet;
use std::sync::Arc;

use itertools::Itertools;

use super::connections::{as_doxygen_lists, cross_references};
use super::contents::Contents;
use super::homes::speakers;
use super::inherited::MOST_HEIRS_IN_LINE;
use super::prose::{Layout, fact};
use super::{Composer, deprecation, list};
use crate::base::names::split_scope;
use crate::link::resolve::{Usage, Viewpoint};
use crate::model::*;

/// How far back a declaration looks for others with the same comment.
const MAX_RUNS_COMPARED: usize = 32;

/// Declarations that share a comment, or have none.
struct Run<'a> {
    docs: Option<&'a Arc<Docs>>,
    entities: Vec<&'a Entity>,
}

/// The runs of each rank of overload in turn.
fn runs(entities: &[Entity]) -> Vec<Run<'_>> {
    // A class's deduction guides come after it, and share nothing with it.
    let guides = entities.iter().position(|it| it.declaration.is_deduction_guide()).filter(|&at| at > 0);
    let (entities, guides) = entities.split_at(guides.unwrap_or(entities.len()));
    let is_function = entities.first().is_some_and(|first| first.declaration.kind == Kind::Function);
    // Other kinds of declaration follow the functions, and go with the last of them.
    let ranks = entities.chunk_by(|last, next| !is_function || next.overload_rank <= last.overload_rank);
    ranks.chain([guides]).flat_map(runs_of_one_rank).collect()
}

/// The documented runs in their order, then all that has no comment.
fn runs_of_one_rank<'a>(entities: &'a [Entity]) -> Vec<Run<'a>> {
    let (mut runs, mut silent) = (Vec::<Run<'a>>::new(), Vec::new());
    for entity in entities {
        let Some(docs) = &entity.docs else {
            silent.push(entity);
            continue;
        };
        let is_same = |run: &&mut Run<'a>| run.docs.is_some_and(|had| Arc::ptr_eq(had, docs) || had == docs);
        match runs.iter_mut().rev().take(MAX_RUNS_COMPARED).find(is_same) {
            Some(run) => run.entities.push(entity),
            None => runs.push(Run { docs: Some(docs), entities: vec![entity] }),
        }
    }
    if !silent.is_empty() {
        runs.push(Run { docs: None, entities: silent });
    }
    runs
}

/// Makes one `typedef struct a {…} a` of the `signatures` of `struct a` and of its typedef, which are among `entities`.
fn join_typedef(signatures: &mut Vec<Signature>, entities: &[&Entity]) {
    let (tagged, own) = (entities[0], &entities[0].declaration);
    let repeats_it = |typedef: &&Entity| {
        let alias = &typedef.declaration;
        let is_same = alias.kind == Kind::Type && own.name == alias.name && tagged.condition == typedef.condition;
        is_same && alias.suffix.is_empty() && alias.returns == format!("{} {}", own.qualifiers, own.name)
    };
    if let Some(at) = entities.iter().position(repeats_it) {
        let has_body = tagged.definition.is_some() || !tagged.enumerators.is_empty();
        let body = if has_body { " {…}" } else { "" };
        signatures[0].qualifiers = format!("typedef {} {}{}{body}", own.qualifiers, own.name, own.suffix);
        signatures[0].suffix.clear();
        signatures.remove(at);
    }
}

fn aside(content: Vec<Inline>) -> Block {
    Block::Paragraph(vec![Inline::Styled(Style::Emphasis, content)])
}

impl Composer<'_> {
    pub(super) fn symbol_body(&self, id: SymbolId) -> Vec<Block> {
        let (lead, mut runs) = (self.lead(id), runs(&self.library.symbol(id).declarations));
        let is_function = lead.declaration.kind == Kind::Function;
        // A struct's page is about the struct, even if only the function of the same name has a comment.
        let main = match runs.iter().filter(|run| run.docs.is_some()).count() {
            _ if !is_function && lead.docs.is_none() => {
                runs.iter().position(|run| run.docs.is_none()).map(|at| runs.remove(at))
            }
            2.. if is_function => None,
            _ => Some(runs.remove(0)),
        };
        if let Some(main) = main {
            return self.about_one_comment(id, &main, &runs);
        }
        let mut body = Vec::from_iter(self.facts(id));
        for run in &runs {
            body.push(Block::Rule);
            self.push_run(&mut body, run, true);
        }
        body.extend(cross_references([self.references(id)]));
        body
    }

    fn about_one_comment(&self, id: SymbolId, main: &Run<'_>, others: &[Run<'_>]) -> Vec<Block> {
        let (kind, qualified) = (self.library.symbol(id).kind, self.library.symbol(id).qualified());
        let companions = list(&self.listed.companions, id).iter().map(|&id| self.lead(id));
        let aliases = companions.filter(|entity| entity.declaration.kind == Kind::Type && !entity.declaration.is_tag());
        // `typedef struct a a` belongs beside `struct a`.
        let (typedefs, others): (Vec<_>, Vec<_>) = others.iter().partition(|run| {
            run.docs.is_none() && run.entities.iter().all(|entity| entity.declaration.kind == Kind::Type)
        });
        let mut body = Vec::new();
        if kind != Kind::Namespace || self.lead(id).declaration.is_alias() {
            let beside = typedefs.iter().flat_map(|run| &run.entities).copied().chain(aliases);
            let entities: Vec<_> = main.entities.iter().copied().chain(beside).collect();
            let mut signatures = self.signatures(main);
            signatures.extend(entities[signatures.len()..].iter().map(|entity| self.signature(entity)));
            join_typedef(&mut signatures, &entities);
            body.push(Block::Signatures(signatures));
        }
        body.extend(self.facts(id));
        body.extend(self.remarks(main, false));
        body.extend(self.graph(id, GraphKind::Inheritance));
        let constants = main.entities.iter().filter_map(|entity| self.enumerators(entity));
        let mut around = Contents::new(self, id.page, &qualified, &|_| true).members_of(id);
        around.tables.splice(..0, constants.map(|table| Block::section("Constants", SectionRole::Other, vec![table])));
        let middle = &mut around.details;
        let title = |run: &Run<'_>| match &run.entities[0].declaration {
            guide if guide.is_deduction_guide() => "Deduction guides",
            other if other.kind == Kind::Function && kind == Kind::Function => "Other overloads",
            _ => "Also declared as",
        };
        for (title, runs) in &others.into_iter().chunk_by(|run| title(run)) {
            let mut blocks = Vec::new();
            for run in runs {
                self.push_run(&mut blocks, run, false);
            }
            middle.push(Block::section(title, SectionRole::Other, blocks));
        }
        middle.extend(cross_references([as_doxygen_lists(&main.entities), self.references(id)]));
        match main.docs {
            Some(docs) => body.extend(self.prose(docs, &qualified, Layout::Sections, around)),
            None => body.extend(around.into_blocks()),
        }
        body
    }

    /// The entry of a symbol on another's page.
    pub(super) fn push_entry(&self, body: &mut Vec<Block>, id: SymbolId) {
        let runs = runs(&self.library.symbol(id).declarations);
        for run in &runs {
            self.push_run(body, run, runs.len() > 1);
        }
        body.extend(self.references(id));
    }

    fn push_run(&self, body: &mut Vec<Block>, run: &Run<'_>, has_rivals: bool) {
        let mut signatures = self.signatures(run);
        join_typedef(&mut signatures, &run.entities);
        let scope = &run.entities[0].declaration.scope;
        let mut text = self.remarks(run, has_rivals);
        text.extend(run.docs.into_iter().flat_map(|docs| self.whole(docs, scope)));
        text.extend(run.entities.iter().filter_map(|entity| self.enumerators(entity)));
        text.extend(as_doxygen_lists(&run.entities));
        match body.last_mut() {
            Some(Block::Signatures(earlier)) if text.is_empty() => earlier.extend(signatures),
            _ => body.push(Block::Signatures(signatures)),
        }
        body.extend(text);
    }

    fn signatures(&self, run: &Run<'_>) -> Vec<Signature> {
        let mut signatures: Vec<_> = run.entities.iter().map(|entity| self.signature(entity)).collect();
        deprecation::mark(&mut signatures, &run.entities);
        // A member is listed by the access of its first overload, which the others needn't have.
        let first = &run.entities[0].declaration;
        let is_mixed = |id: SymbolId| self.library.symbol(id).declarations.iter().any(|it| it.access == Access::Public);
        for (signature, entity) in signatures.iter_mut().zip(&run.entities) {
            if entity.access == Access::Protected
                && self.library.declared(self.source, &first.qualified()).is_some_and(is_mixed)
            {
                signature.remark.insert_str(0, if signature.remark.is_empty() { "Protected" } else { "Protected. " });
            }
        }
        signatures
    }

    /// The way to what a using-declaration brings in.
    fn origin(&self, alias: &Declaration) -> Option<Block> {
        let target = alias.is_alias().then(|| self.library.declared(self.source, &alias.alias_of))??;
        let label = if alias.is_constructor() { "Inherits the constructors of:" } else { "Stands for:" };
        fact(label, [self.link(target, split_scope(&alias.scope).0)])
    }

    /// What a reader should know before a run's comment: whose it is, and what an attribute adds to it.
    fn remarks(&self, run: &Run<'_>, has_rivals: bool) -> Vec<Block> {
        let first = run.entities[0];
        let mut remarks = Vec::from_iter(deprecation::notice(&run.entities));
        remarks.extend(run.entities.iter().filter_map(|entity| self.origin(&entity.declaration)));
        remarks.extend(self.overriding(run));
        let scope = &first.declaration.scope;
        let author = first.documented_with.as_ref().filter(|&name| *name != first.declaration.name);
        let from = Viewpoint { source: Some(self.source), scope, ..Viewpoint::default() };
        if let Some(author) = author.and_then(|name| self.library.resolve_symbol(name, Usage::Word, from)) {
            let link = self.link(author, scope);
            remarks.push(aside(vec![Inline::text("Shares the description of "), link, Inline::text(".")]));
        } else if has_rivals && run.entities.iter().any(|entity| entity.documented_with.is_some()) {
            remarks.push(aside(vec![Inline::text("These share one description, which was written for the first.")]));
        }
        remarks
    }

    /// The counterparts of a run's members in bases and in derived classes.
    fn overriding(&self, run: &Run<'_>) -> Vec<Block> {
        let known = run.entities.iter().filter_map(|entity| entity.overriding.as_deref());
        let namespace = split_scope(&run.entities[0].declaration.scope).0;
        let line = |label, ids: Vec<SymbolId>| fact(label, ids.into_iter().unique().map(|id| self.link(id, namespace)));
        let overrides: Vec<_> = known.clone().flat_map(|it| it.overrides.clone()).collect();
        let author = known.clone().find_map(|it| it.described_by);
        let lines = match author {
            Some(author) if overrides == [author] => [line("Overrides, and is described by:", overrides), None],
            _ => [line("Overrides:", overrides), line("Described by:", Vec::from_iter(author))],
        };
        let heirs = line("Overridden by:", known.flat_map(|it| it.overridden_by.clone()).collect());
        lines.into_iter().flatten().chain(heirs).collect()
    }

    /// Where a symbol stands: its header, groups and relatives.
    fn facts(&self, id: SymbolId) -> Option<Block> {
        let (library, symbol, file) = (self.library, self.library.symbol(id), &*self.lead(id).place.file);
        let has_header = self.shows_locations && symbol.kind != Kind::Namespace && self.files.contains_key(file);
        let header = Inline::link(Target::page(file_page(file)), vec![Inline::code(Role::Literal, file)], None);
        let groups: BTreeSet<_> = speakers(&symbol.declarations).flat_map(|entity| &entity.groups).collect();
        let groups = groups.into_iter().filter_map(|group| library.page_called(self.source, &group_page(group)));
        let topic = |page| Inline::link(Target::Resolved(Location { page, anchor: None }), Vec::new(), None);
        let link = |id| self.link(id, &symbol.scope);
        let outside = symbol.relations.iter().filter_map(|relation| match relation {
            Relation { kind: RelationKind::Inherits, name, referent: Referent::Outside(address) } => {
                Some(Inline::link(Target::External(address.clone()), vec![Inline::code(Role::Plain, name)], None))
            }
            _ => None,
        });
        let module = self.modules.get(file).filter(|_| symbol.kind != Kind::Namespace);
        let heirs = match list(&self.listed.derived, id) {
            heirs if heirs.len() > MOST_HEIRS_IN_LINE => {
                let table = Target::Page { name: String::new(), fragment: Some("derived-classes".to_owned()) };
                vec![Inline::link(table, vec![Inline::Text(format!("{} classes", heirs.len()))], None)]
            }
            heirs => heirs.iter().copied().map(link).collect(),
        };
        let facts = [
            self.specialises(id),
            fact("Module:", module.map(|&name| Inline::code(Role::Literal, name))),
            fact(if module.is_some() { "File:" } else { "Header:" }, has_header.then_some(header)),
            fact("Part of:", groups.map(topic)),
            fact("Inherits from:", library.ancestors(id).into_iter().map(link).chain(outside)),
            fact("Inherited by:", heirs),
        ];
        let mut line = Vec::new();
        for fact in facts {
            let Some(Block::Paragraph(content)) = fact else { continue };
            if !line.is_empty() {
                line.push(Inline::text(" · "));
            }
            line.extend(content);
        }
        (!line.is_empty()).then_some(Block::Paragraph(line))
    }
}
