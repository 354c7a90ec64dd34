//! The pieces that compiled pages share: their frame, their table of facts and their links.

use itertools::Itertools;

use super::{Compiler, facts, quoting};
use crate::base::url;
use crate::link::registries::Record;
use crate::link::words::ordinary_words;
use crate::model::*;

/// One row of a page's table of facts.
pub(super) type Fact = (&'static str, Vec<Inline>);

pub(super) fn joined(items: impl IntoIterator<Item = Vec<Inline>>) -> Vec<Inline> {
    Itertools::intersperse(items.into_iter(), vec![Inline::text(", ")]).flatten().collect()
}

/// The facts that have something to say, if any do.
pub(super) fn fact_table(facts: Vec<Fact>) -> Option<Block> {
    let row = |(label, content): Fact| vec![Cell::of_run(vec![Inline::strong(label)]), Cell::of_run(content)];
    let rows: Vec<_> = facts.into_iter().filter(|(_, content)| !content.is_empty()).map(row).collect();
    (!rows.is_empty()).then(|| Block::Table(Box::new(Table { rows, ..Table::default() })))
}

/// A section of what other pages say, which search and backlinks have from there.
pub(super) fn listing(title: &str, body: Vec<Block>) -> Section {
    Section { id: Some(url::heading_anchor(title)), title: vec![Inline::text(title)], role: SectionRole::Index, body }
}

/// `0x0502 (1282)`, `-54`, or nothing.
pub(super) fn value(literal: Option<&str>, number: Option<i128>) -> Vec<Inline> {
    let (decimal, code) = (number.map(|number| number.to_string()), |text: &str| Inline::code(Role::Literal, text));
    match (literal, decimal.as_deref()) {
        (Some(literal), Some(decimal)) if literal.trim_start_matches('+') != decimal => {
            vec![code(literal), Inline::text(" ("), code(decimal), Inline::text(")")]
        }
        (literal, decimal) => literal.or(decimal).map(code).into_iter().collect(),
    }
}

pub(super) fn extensions(record: Record<'_>) -> Vec<Inline> {
    joined(record.facts.history.extensions.iter().map(|name| vec![Inline::code(Role::Plain, name)]))
}

/// The text of the term, or the last cell of the row, that defines `name`.
pub(super) fn beside<'a>(page: &'a Page, name: &str) -> Option<&'a [Block]> {
    let mut found = None;
    each_block(&page.body, &mut |block| match block {
        Block::Definitions(definitions) => {
            let own = definitions.iter().find(|definition| definition.terms.iter().any(|term| defines(term, name)));
            found = found.or(own.map(|definition| &definition.body[..]));
        }
        Block::Table(table) => {
            let starts = |cell: &Cell| matches!(cell.body.first(), Some(Block::Paragraph(run)) if defines(run, name));
            let own = table.rows.iter().find(|row| row.len() > 1 && starts(&row[0]));
            found = found.or(own.and_then(|row| Some(&row.last()?.body[..])));
        }
        _ => {}
    });
    found
}

impl Compiler<'_> {
    /// An empty page under the heading `category`.
    pub(super) fn page(&self, name: String, title: &str, category: &str, record: Option<Record<'_>>) -> Page {
        let origin = record.map(|record| format!("{} and from ", record.file)).unwrap_or_default();
        let notice = format!("Compiled from {origin}the pages that it links to, whose copyright and licences apply.");
        Page {
            name,
            title: title.to_owned(),
            notice: vec![Block::Paragraph(vec![Inline::Text(notice)])].into(),
            placement: Placement { category: vec![category.to_owned()], ..Placement::default() },
            dialect: self.dialect.map(|dialect| dialect.name.clone()),
            is_compiled: true,
            ..Page::default()
        }
    }

    /// `name`, or a name in `folder` if an author's page has that one.
    pub(super) fn free_name(&self, name: &str, folder: &str) -> String {
        let holder = self.library.page_called(self.source, name);
        let is_taken = holder.is_some_and(|page| self.library.pages[page].page.name == name);
        if is_taken { format!("{folder}/{name}") } else { name.to_owned() }
    }

    pub(super) fn symbol(&self, record: Record<'_>, standing: Standing, summary: &[Inline]) -> Symbol {
        let kind = facts::kind_of(record, self.dialect);
        let mut symbol = Symbol { standing, summary: plain(summary), ..Symbol::new(record.name, kind) };
        facts::adopt(&mut symbol, record, self.library.catalog.sources[self.source].settings.version.as_deref());
        symbol
    }

    /// What the API is called in a sentence.
    pub(super) fn api_title<'r>(&'r self, record: Record<'r>) -> &'r str {
        record.companion.unwrap_or(&self.library.catalog.sources[self.source].title)
    }

    /// What the registry says of any name.
    pub(super) fn registered_facts(&self, record: Record<'_>) -> Vec<Fact> {
        // Every writer says by itself what provides such a name.
        let is_stated = record.facts.history.provision.is_some();
        let versions = Some(record.history().description()).filter(|text| !text.is_empty() && !is_stated);
        let extensions = if is_stated { Vec::new() } else { extensions(record) };
        let original = record.facts.alias_of.iter().map(|name| Inline::code(Role::Plain, name));
        vec![
            ("Value", value(record.facts.literal.as_deref(), record.facts.number)),
            ("Versions", versions.map(Inline::Text).into_iter().collect()),
            (if record.is_core() { "Also in extensions" } else { "Extensions" }, extensions),
            ("Another name for", original.collect()),
            ("Other names", self.other_names(record.name)),
        ]
    }

    /// Each alias of `name`, with the extension that has it.
    pub(super) fn other_names(&self, name: &str) -> Vec<Inline> {
        joined(self.aliases.get(name).into_iter().flatten().map(|alias| {
            let extension = alias.facts.history.extensions.first().filter(|_| !alias.is_core());
            let note = extension.map(|extension| Inline::Text(format!(" ({extension})")));
            [Inline::code(Role::Literal, alias.name)].into_iter().chain(note).collect()
        }))
    }

    /// Leads to the other version that has an author's text on `name`.
    pub(super) fn explained_elsewhere(&self, name: &str) -> Fact {
        let link = self.other_explanation(name).map(|id| {
            let source = self.library.source_of(id.page);
            let reach = Reach::Source(source.settings.key());
            let target = Target::Symbol { name: name.to_owned(), scope: String::new(), reach };
            Inline::link(target, vec![Inline::Text(source.label())], None)
        });
        ("Explained in", link.into_iter().collect())
    }

    /// A link to a symbol of this source. It goes by name, as the pages are about to get other numbers.
    pub(super) fn symbol_link(&self, id: SymbolId) -> Inline {
        let name = self.library.symbol(id).qualified().into_owned();
        let fragment = (!facts::is_own_page(self.library, id)).then(|| name.clone());
        let target = Target::Page { name: self.library.pages[id.page].page.name.clone(), fragment };
        Inline::link(target, vec![Inline::code(Role::Function, name)], None)
    }

    pub(super) fn page_link(&self, page: PageId) -> Inline {
        let Page { name, title, .. } = &self.library.pages[page].page;
        let label = if title.contains(' ') { Inline::text(title) } else { Inline::code(Role::Function, title) };
        Inline::link(Target::page(name), vec![label], None)
    }

    /// A copy of the text beside the constant `id`, or else its summary.
    pub(super) fn meaning(&self, id: SymbolId) -> Vec<Block> {
        let (page, symbol) = (&self.library.pages[id.page].page, self.library.symbol(id));
        match beside(page, &symbol.name).filter(|body| ordinary_words(&quoting::text_of(body)) > 0) {
            Some(body) => quoting::blocks(body, page),
            None if symbol.summary.is_empty() => Vec::new(),
            None => vec![Block::Paragraph(vec![Inline::text(&symbol.summary)])],
        }
    }
}
