//! The functions and types of a registry that have no page, and the lists of a type's or a group's constants.

use itertools::Itertools;

use super::parts::{extensions, fact_table, joined, listing, value};
use super::{Additions, Compiler, quoting};
use crate::link::registries::Record;
use crate::model::*;

/// One constant alone is no list.
const SMALLEST_GROUP: usize = 2;
const SENTENCES_OF_MEANING: usize = 2;

impl Compiler<'_> {
    pub(super) fn add_declarations(&self, additions: &mut Additions) {
        let is_declaration = |record: &Record<'_>| !matches!(record.facts.kind, Kind::Constant | Kind::ErrorCode);
        for record in self.registries.records().filter(is_declaration) {
            let documented = self.explanations(self.source, record.name).next();
            if documented.is_none() && !self.is_due(record) {
                continue;
            }
            let constants = self.constant_tables(record.name, additions);
            match self.own_page(record.name) {
                Some(page) if !constants.is_empty() => additions.sections.push((page, listing("Constants", constants))),
                None if documented.is_none() || !constants.is_empty() => {
                    additions.pages.push(self.declaration_page(record, documented, constants));
                }
                _ => {}
            }
        }
        for &group in self.groups.keys().sorted().filter(|group| self.has_group_page(group)) {
            let (first, title) = (self.groups[group][0], format!("{group} constants"));
            let mut page = self.page(group_page(group), &title, "Constants", Some(first));
            page.placement.category.push(group.to_owned());
            page.placement.label = Some(format!("All of {group}"));
            page.summary = vec![Inline::Text(format!("A group in the registry of {}", self.api_title(first)))];
            page.body.extend(fact_table(vec![("Taken by", self.group_takers([group]))]));
            page.body.push(Block::Section(listing("Constants", self.constant_tables(group, additions))));
            additions.pages.push(page);
        }
        self.add_other_names(additions);
    }

    /// Whether `group` is a type, or is not only for the parameters of extensions and of other versions.
    pub(super) fn is_in_use(&self, group: &str) -> bool {
        let is_taken = |functions: &Vec<Record<'_>>| functions.iter().any(|&function| self.is_due(function));
        self.registries.get(group).is_some() || self.takers.get(group).is_none_or(is_taken)
    }

    /// Links to the pages of this version's functions that have a parameter of one of `groups`.
    pub(super) fn group_takers<'g>(&self, groups: impl IntoIterator<Item = &'g str>) -> Vec<Inline> {
        let functions = groups.into_iter().filter_map(|group| self.takers.get(group)).flatten();
        let documented = functions.filter_map(|function| self.explanations(self.source, function.name).next());
        joined(documented.map(|id| id.page).unique().map(|page| vec![self.page_link(page)]))
    }

    /// Whether `group` is no type, and needs a page for its constants.
    fn has_group_page(&self, group: &str) -> bool {
        let mut members = self.groups.get(group).into_iter().flatten().filter(|&&member| self.is_due(member));
        self.registries.get(group).is_none() && self.is_in_use(group) && members.nth(SMALLEST_GROUP - 1).is_some()
    }

    pub(super) fn group_link(&self, group: &str) -> Inline {
        if self.has_group_page(group) {
            Inline::link(Target::page(group_page(group)), vec![Inline::text(group)], None)
        } else {
            Inline::code(Role::Type, group)
        }
    }

    /// `documented` is where an author explains it in passing.
    pub(super) fn declaration_page(
        &self,
        record: Record<'_>,
        documented: Option<SymbolId>,
        constants: Vec<Block>,
    ) -> Page {
        let (api, kind) = (self.api_title(record), record.facts.kind);
        let (category, noun) = match kind {
            Kind::Function => ("Functions without a page", "A function"),
            Kind::Macro => ("Constants", "A macro"),
            Kind::Extension => ("Extensions", "An extension"),
            _ => ("Types", "A type"),
        };
        let mut page = self.page(self.free_name(record.name, "declarations"), record.name, category, Some(record));
        // Another version's words on a function still say what it is for.
        let elsewhere = self.other_explanation(record.name).filter(|_| kind == Kind::Function);
        let borrowed =
            elsewhere.map(|id| plain(&self.library.pages[id.page].page.summary)).filter(|text| !text.is_empty());
        let own = format!("{noun} of {api}{}", if constants.is_empty() { "" } else { ", and its constants" });
        let has_stock_summary = borrowed.is_none();
        page.summary = vec![Inline::Text(borrowed.unwrap_or(own))];
        // A bare declaration gives way to any page that an author wrote, in whichever version.
        let standing = if constants.is_empty() { Standing::Defined } else { Standing::Declared };
        let symbol = self.symbol(record, standing, &page.summary);
        page.symbols = vec![Symbol { is_secondary: elsewhere.is_some(), has_stock_summary, ..symbol }].into();
        page.body.extend(match &record.facts.prototype {
            Some(prototype) => Some(Block::Signatures(vec![(**prototype).clone()])),
            None if record.facts.definition.is_empty() => None,
            None => Some(Block::code(Some("c".to_owned()), &record.facts.definition)),
        });
        let mut facts = self.registered_facts(record);
        let kin = documented.map(|id| id.page).or_else(|| self.page_of_kin(record));
        facts.extend(documented.is_none().then(|| self.explained_elsewhere(record.name)));
        facts.push(("See also", kin.map(|page| self.page_link(page)).into_iter().collect()));
        page.body.extend(fact_table(facts));
        if !constants.is_empty() {
            page.body.push(Block::Section(listing("Constants", constants)));
        }
        page
    }

    /// The page that a name forwards to, or that a function's name is an elaboration of: `glUniform` for `glUniform1d`.
    fn page_of_kin(&self, Record { name, facts, .. }: Record<'_>) -> Option<PageId> {
        let starts_part = |&(at, c): &(usize, char)| 2 * at >= name.len() && (c.is_uppercase() || c.is_ascii_digit());
        let stems = name.char_indices().rev().filter(starts_part).map(|(at, _)| &name[..at]);
        let mut names = [name].into_iter().chain(stems.filter(|_| facts.kind == Kind::Function));
        names.find_map(|name| self.library.page_called(self.source, name))
    }

    /// The constants of a type or a group in this version. A type's are followed by those of extensions.
    fn constant_tables(&self, group: &str, additions: &Additions) -> Vec<Block> {
        let members = self.groups.get(group).into_iter().flatten().copied();
        let (core, others): (Vec<_>, Vec<_>) = members.sorted_by_key(|it| it.facts.number).partition(|it| it.is_core());
        let name_and_value = |record: Record<'_>| {
            // Without its spaces, a shift stays on one line.
            let literal = record.facts.literal.as_ref().map(|literal| literal.replace(" << ", "<<"));
            let value = value(literal.as_deref(), record.facts.number.filter(|_| literal.is_none()));
            [vec![Inline::code(Role::Constant, record.name)], value]
        };
        let core_row = |record: Record<'_>| {
            let since = record.facts.history.since().map(Inline::text).into_iter().collect();
            let rows = self.explanations(self.source, record.name).filter(|id| !additions.secondary.contains(id));
            let meaning = rows.take(1).flat_map(|id| self.short_meaning(id)).collect();
            name_and_value(record).into_iter().chain([since, meaning]).collect()
        };
        let extension_row =
            |record: Record<'_>| name_and_value(record).into_iter().chain([extensions(record)]).collect();
        let core = core.into_iter().filter(|&record| self.is_due(record)).map(core_row).collect();
        let others = others.into_iter().filter(|_| self.registries.get(group).is_some()).map(extension_row).collect();
        let core = table("", &["Constant", "Value", "Since", "Meaning"], core);
        core.into_iter().chain(table("From extensions", &["Constant", "Value", "Extension"], others)).collect()
    }

    /// The first sentences of a constant's row. The very first is often only a condition.
    fn short_meaning(&self, id: SymbolId) -> Vec<Inline> {
        let summary = &self.library.symbol(id).summary;
        match self.meaning(id).first() {
            Some(Block::Paragraph(text)) if plain(text).starts_with(summary) => {
                quoting::sentences(text).into_iter().take(SENTENCES_OF_MEANING).collect_vec().join(&Inline::text(" "))
            }
            _ => vec![Inline::text(summary)],
        }
    }

    /// Lets the names that extensions have for a function find its page, which then says so.
    fn add_other_names(&self, additions: &mut Additions) {
        let mut on_pages = Vec::new();
        for (&name, aliases) in self.aliases.iter().sorted_by_key(|(name, _)| **name) {
            let is_function = |id: &SymbolId| self.library.symbol(*id).kind == Kind::Function;
            let Some(function) = self.explanations(self.source, name).find(is_function) else { continue };
            let unknown = aliases
                .iter()
                .filter(|alias| !alias.is_core() && self.library.table(self.source).all(alias.name).is_empty());
            additions.page_aliases.extend(unknown.map(|alias| (function.page, alias.name.to_owned())));
            on_pages.push((function, name));
        }
        on_pages.sort_unstable();
        for own in on_pages.chunk_by(|(a, _), (b, _)| a.page == b.page) {
            let item = |&(_, name): &(SymbolId, &str)| {
                let line = [vec![Inline::code(Role::Literal, name), Inline::text(" is also ")], self.other_names(name)];
                ListItem::new(vec![Block::Paragraph(line.concat())])
            };
            let body = vec![Block::List(List { items: own.iter().map(item).collect(), ..List::default() })];
            additions.sections.push((own[0].0.page, listing("Other names", body)));
        }
    }
}

fn group_page(group: &str) -> String {
    format!("groups/{group}")
}

/// A table without its empty columns, if it has any rows.
fn table(caption: &str, headings: &[&str], rows: Vec<Vec<Vec<Inline>>>) -> Option<Block> {
    let is_used: Vec<_> = (0..headings.len()).map(|column| rows.iter().any(|row| !row[column].is_empty())).collect();
    let cells = |row: Vec<Vec<Inline>>| {
        row.into_iter().zip(&is_used).filter(|(_, used)| **used).map(|(run, _)| Cell::of_run(run)).collect()
    };
    let head = vec![cells(headings.iter().map(|&heading| vec![Inline::text(heading)]).collect())];
    let caption = Some(caption).filter(|caption| !caption.is_empty()).map(Inline::text).into_iter().collect();
    (!rows.is_empty())
        .then(|| Block::Table(Box::new(Table { caption, head, rows: rows.into_iter().map(cells).collect() })))
}
