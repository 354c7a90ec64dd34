//! The page of one name: a function with its overloads, a class, an enum, a namespace and so on.

use std::sync::Arc;

use super::catalog::{Catalog, SubjectId};
use super::contents::{Sheet, heading};
use super::names::{file_page, group_page};
use super::prose::{Layout, borrowed_brief, fact, is_deprecated, symbol};
use super::{Docs, Entity};
use crate::model::*;

/// How far back a declaration looks for others with the same comment.
const MAX_RUNS_COMPARED: usize = 32;

/// Declarations that share a comment, or have none.
struct Run<'a> {
    docs: Option<&'a Arc<Docs>>,
    entities: Vec<&'a Entity>,
}

/// The documented runs in their order, then all that has no comment.
fn runs<'a>(entities: &[&'a Entity]) -> Vec<Run<'a>> {
    let (mut runs, mut silent) = (Vec::<Run<'a>>::new(), Vec::new());
    for &entity in entities {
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
    runs.extend((!silent.is_empty()).then_some(Run { docs: None, entities: silent }));
    runs
}

fn aside(content: Vec<Inline>) -> Block {
    Block::Paragraph(vec![Inline::Styled(Style::Emphasis, content)])
}

impl Catalog<'_> {
    pub(super) fn subject_page(&self, id: SubjectId) -> Page {
        let subject = &self.subjects[id];
        let (lead, declaration) = (subject.lead, &subject.lead.declaration);
        let mut sheet = Sheet::new(self, &subject.page, &subject.qualified);
        sheet.symbols.push(self.symbol(id));
        let mut runs = runs(&subject.entities);
        // A struct's page is about the struct, even if only the function of the same name has a comment.
        let (main, others) = match runs.iter().filter(|run| run.docs.is_some()).count() {
            _ if declaration.kind != Kind::Function && lead.docs.is_none() => (runs.pop(), runs),
            2.. if declaration.kind == Kind::Function => (None, runs),
            _ => (Some(runs.remove(0)), runs),
        };
        let mut body = Vec::new();
        match &main {
            Some(main) => self.push_main(&mut body, id, main, &others, &mut sheet),
            None => {
                body.extend(self.facts(id));
                for (number, run) in others.iter().enumerate() {
                    let repeats_summary = number == 0 && run.docs == lead.docs.as_ref();
                    body.push(Block::Rule);
                    self.push_run(&mut body, run, !repeats_summary, true, &mut sheet.symbols);
                }
            }
        }
        Page {
            name: subject.page.clone(),
            kind: match declaration.kind {
                Kind::Namespace => PageKind::Namespace,
                _ if declaration.is_class() => PageKind::Class,
                _ => PageKind::Reference,
            },
            title: subject.qualified.clone(),
            summary: lead.docs.as_ref().map(|docs| docs.brief.clone()).unwrap_or_default(),
            symbols: sheet.symbols,
            body,
            notice: self.files.get(&*lead.place.file).map(|file| file.notice.clone()).unwrap_or_default(),
            file: lead.place.file.to_string(),
            placement: self.placement(id),
            ..Page::default()
        }
    }

    /// The body of a page that is about one comment.
    fn push_main(
        &self,
        body: &mut Vec<Block>,
        id: SubjectId,
        main: &Run<'_>,
        others: &[Run<'_>],
        sheet: &mut Sheet<'_, '_>,
    ) {
        let subject = &self.subjects[id];
        let is_alias = |id: &&SubjectId| self.subjects[**id].lead.declaration.kind == Kind::Type;
        let aliases: Vec<_> = subject.companions.iter().filter(is_alias).map(|&id| self.subjects[id].lead).collect();
        sheet
            .symbols
            .extend(aliases.iter().map(|alias| Symbol { summary: symbol(subject.lead).summary, ..symbol(alias) }));
        // `typedef struct a a` belongs beside `struct a`.
        let (typedefs, others): (Vec<_>, Vec<_>) = others.iter().partition(|run| {
            run.docs.is_none() && run.entities.iter().all(|entity| entity.declaration.kind == Kind::Type)
        });
        if subject.lead.declaration.kind != Kind::Namespace {
            let shown = main.entities.iter().chain(typedefs.iter().flat_map(|run| &run.entities)).chain(&aliases);
            body.push(Block::Signatures(shown.map(|entity| self.signature(entity)).collect()));
        }
        body.extend(self.facts(id));
        body.extend(self.remarks(main, false));
        let mut middle = Vec::new();
        let constants = main.entities.iter().filter_map(|entity| self.enumerators(entity, &mut sheet.symbols));
        middle.extend(constants.map(|table| Block::section("Constants", SectionRole::Other, vec![table])));
        middle.extend(sheet.members_of(id));
        for run in others {
            let mut blocks = Vec::new();
            self.push_run(&mut blocks, run, true, false, &mut sheet.symbols);
            let is_overload =
                run.entities[0].declaration.kind == Kind::Function && subject.lead.declaration.kind == Kind::Function;
            let title = if is_overload { "Other overloads" } else { "Also declared as" };
            middle.push(Block::section(title, SectionRole::Other, blocks));
        }
        let references = call_graph(main);
        middle.extend(
            (!references.is_empty()).then(|| Block::section("Cross-references", SectionRole::Index, references)),
        );
        match main.docs {
            Some(docs) => body.extend(self.prose(docs, &subject.qualified, Layout::Sections, middle)),
            None => body.extend(middle),
        }
    }

    /// The entry of a subject on another's page.
    pub(super) fn push_entry(&self, body: &mut Vec<Block>, id: SubjectId, symbols: &mut Vec<Symbol>) {
        symbols.push(self.symbol(id));
        let runs = runs(&self.subjects[id].entities);
        runs.iter().for_each(|run| self.push_run(body, run, true, runs.len() > 1, symbols));
    }

    fn push_run(
        &self,
        body: &mut Vec<Block>,
        run: &Run<'_>,
        with_brief: bool,
        has_rivals: bool,
        symbols: &mut Vec<Symbol>,
    ) {
        let signatures = run.entities.iter().map(|entity| self.signature(entity));
        let scope = &run.entities[0].declaration.scope;
        let mut text = self.remarks(run, has_rivals);
        text.extend(run.docs.into_iter().flat_map(|docs| {
            if with_brief { self.whole(docs, scope) } else { self.prose(docs, scope, Layout::Labels, Vec::new()) }
        }));
        text.extend(run.entities.iter().filter_map(|entity| self.enumerators(entity, symbols)));
        text.extend(call_graph(run));
        match body.last_mut() {
            Some(Block::Signatures(earlier)) if text.is_empty() => earlier.extend(signatures),
            _ => body.push(Block::Signatures(signatures.collect())),
        }
        body.extend(text);
    }

    /// What a reader should know before a run's comment: whose it is, and what an attribute adds to it.
    fn remarks(&self, run: &Run<'_>, has_rivals: bool) -> Vec<Block> {
        let first = run.entities[0];
        let mut remarks = Vec::new();
        if run.entities.iter().all(|it| it.declaration.deprecated)
            && run.docs.is_none_or(|docs| docs.deprecated.is_none())
        {
            remarks.push(Block::Admonition(Admonition { tone: Tone::Deprecated, ..Admonition::default() }));
        }
        let scope = &first.declaration.scope;
        let author = first.documented_with.as_ref().filter(|&name| *name != first.declaration.name);
        if let Some(author) = author.and_then(|name| self.find(name, scope)) {
            remarks.push(aside(vec![
                Inline::text("Shares the description of "),
                self.link(author, scope),
                Inline::text("."),
            ]));
        } else if has_rivals && run.entities.iter().any(|entity| entity.documented_with.is_some()) {
            remarks.push(aside(vec![Inline::text("These share one description, which was written for the first.")]));
        }
        remarks
    }

    /// Where a subject stands: its header, groups and relatives.
    fn facts(&self, id: SubjectId) -> Vec<Block> {
        let subject = &self.subjects[id];
        let (declaration, mut line) = (&subject.lead.declaration, Vec::new());
        let mut groups: Vec<_> =
            subject.entities.iter().flat_map(|it| &it.groups).filter_map(|it| self.groups.get(&**it)).collect();
        groups.sort_by_key(|group| &group.id);
        groups.dedup_by_key(|group| &group.id);
        let file = self.files.get(&*subject.lead.place.file).filter(|_| declaration.kind != Kind::Namespace);
        let header = file.filter(|_| !self.api.hides_locations).map(|file| {
            Inline::link(Target::page(file_page(&file.path)), vec![Inline::code(Role::Literal, &*file.path)], None)
        });
        let topics = groups.iter().map(|group| Inline::link(Target::page(group_page(&group.id)), Vec::new(), None));
        let links = |ids: &[SubjectId]| ids.iter().map(|&id| self.link(id, &declaration.scope)).collect::<Vec<_>>();
        let facts = [
            fact("Header:", header),
            fact("Part of:", topics),
            fact("Inherits from:", links(&self.ancestors(id))),
            fact("Inherited by:", links(&subject.derived)),
        ];
        for fact in facts.into_iter().flatten() {
            if let Block::Paragraph(content) = fact {
                line.extend((!line.is_empty()).then(|| Inline::text(" · ")).into_iter().chain(content));
            }
        }
        if line.is_empty() { Vec::new() } else { vec![Block::Paragraph(line)] }
    }

    fn symbol(&self, id: SubjectId) -> Symbol {
        let subject = &self.subjects[id];
        let summary = plain(&borrowed_brief(subject.entities.iter().find_map(|entity| entity.docs.as_deref())));
        let mut peers = subject.entities.iter().filter(|it| it.declaration.kind == subject.lead.declaration.kind);
        Symbol { summary, deprecated: peers.all(|entity| is_deprecated(entity)), ..symbol(subject.lead) }
    }

    fn placement(&self, id: SubjectId) -> Placement {
        let subject = &self.subjects[id];
        let above = self.principal(id).or(subject.parent);
        let parent = above.map(|parent| &self.subjects[parent]).filter(|parent| parent.owns_page);
        let group = self.group_of(id).map(|group| group_page(&group.id));
        let parent = group.or_else(|| parent.map(|parent| parent.page.clone()));
        let category =
            if parent.is_some() { Vec::new() } else { vec![heading(subject.lead.declaration.kind).to_owned()] };
        let label = parent.is_some().then(|| subject.lead.declaration.name.clone());
        Placement { parent, category, order: None, label }
    }
}

/// "References" and "Referenced by", for all of a run.
fn call_graph(run: &Run<'_>) -> Vec<Block> {
    let line = |label, links: fn(&Entity) -> &[Inline]| {
        let mut seen = rustc_hash::FxHashSet::default();
        let all = run.entities.iter().flat_map(|entity| links(entity));
        fact(label, all.filter(|link| seen.insert(plain(std::slice::from_ref(link)))).cloned())
    };
    [line("References:", |it| &it.references), line("Referenced by:", |it| &it.referenced_by)]
        .into_iter()
        .flatten()
        .collect()
}
