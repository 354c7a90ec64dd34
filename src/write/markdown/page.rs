//! A whole page, with what the rest of the site says of the name that led to it; and one usage rule.

use rustc_hash::FxHashMap;

use super::block::{Writer, explained};
use super::prose::{Look, Prose};
use super::sheet::Sheet;
use super::{Document, Surroundings};
use crate::base::url;
use crate::link::Comparison;
use crate::model::{Generic, Page, Symbol};
use crate::write::excerpt::Excerpt;
use crate::write::quotation::Quotation;
use crate::write::{Subject, source_notices, split_closing};

/// A closing section: its title, and pairs of a label and a command.
type Commands = (&'static str, Vec<(String, String)>);

impl Surroundings<'_> {
    /// The page of `subject`. Where that only has a row on the name, the row comes first.
    pub(crate) fn article(self, subject: &Subject, lists: &[Commands]) -> Document {
        let page = &subject.linked.page;
        let symbol = subject.symbol().filter(|symbol| symbol.qualified() != page.title);
        self.document(subject, symbol.and_then(|symbol| Excerpt::of(page, symbol)), lists)
    }

    pub(super) fn whole_page(self, subject: &Subject) -> Document {
        self.document(subject, None, &[])
    }

    fn document(self, subject: &Subject, excerpt: Option<Excerpt>, lists: &[Commands]) -> Document {
        let (page, writer, mut sheet) = (&subject.linked.page, self.writer(&subject.linked), Sheet::default());
        let inner = Writer { level: 3, ..writer };
        sheet.heading(1, &Prose::plain(&page.title));
        sheet.paragraph(&writer.prose(&page.summary));
        let origin = match self.address_in_site(&subject.linked.path, None) {
            Some(address) => Prose::default().link(&subject.source, address),
            None => Prose::plain(&subject.source),
        };
        sheet.paragraph(&origin.styled(Look::Emphasis));

        let facts = subject.facts_beside_page();
        let facts = facts.iter().fold(Prose::default(), |all, fact| all.line(&Prose::plain(fact)));
        if let Some(mut excerpt) = excerpt.map(|excerpt| inner.excerpt(excerpt)).filter(|own| !own.is_empty()) {
            excerpt.paragraph(&facts);
            excerpt.rule();
            sheet.section(2, &subject.name(), excerpt);
        } else if !facts.is_empty() {
            // On a page of several names, they hold for only one.
            let whose = Some(subject.name()).filter(|name| *name != page.title).unwrap_or_default();
            sheet.paragraph(&explained(Prose::default().code(&whose), &facts));
        }

        let (body, closing) = split_closing(page);
        writer.blocks(&mut sheet, body);
        if let Some(other) = &subject.explanation {
            sheet.section(2, &format!("From {}", other.source), self.quotation(other));
        }
        let meaning =
            |(name, members): (String, _)| explained(Prose::default().code(&name), &Prose::default().names(members));
        sheet.section(2, "Generic types", bullets(page.generics.iter().flat_map(Generic::meanings).map(meaning)));
        writer.blocks(&mut sheet, closing);
        let mut notes = Sheet::default();
        notes.bullets(
            (1..).zip(&page.footnotes).map(|(at, own)| inner.after(Prose::plain(&format!("[{at}] ")), &own.body)),
        );
        sheet.section(2, "Footnotes", notes);
        sheet.section(2, "In other APIs", inner.counterparts(subject));
        for (title, commands) in lists {
            let entry = |(label, command): &(String, String)| match label.is_empty() {
                true => Prose::plain(command),
                false => explained(Prose::plain(label), &Prose::default().code(command)),
            };
            sheet.section(2, title, bullets(commands.iter().map(entry)));
        }
        self.notices(&mut sheet, subject, &inner);

        let places: FxHashMap<_, _> = sheet.places.iter().rev().map(|(name, line)| (name.as_str(), *line)).collect();
        let last = sheet.lines.saturating_sub(1);
        let line = |symbol: &Symbol| places.get(&*symbol.qualified()).map_or(0, |&line| line.min(last));
        Document { symbol_lines: page.symbols.iter().map(line).collect(), text: sheet.text }
    }

    /// Those of the page, of its source, and of the source that it quotes.
    fn notices(self, sheet: &mut Sheet, subject: &Subject, writer: &Writer) {
        let mut notices = writer.sheet(&writer.page.notice);
        let of_source =
            |own: &Subject| self.catalog.sources.get(own.linked.source).into_iter().flat_map(source_notices);
        for notice in of_source(subject) {
            notices.paragraph(&Prose::plain(&notice));
        }
        if let Some(other) = &subject.explanation {
            for notice in of_source(other) {
                notices.paragraph(&Prose::plain(&format!("{}: {notice}", other.source)));
            }
        }
        sheet.section(2, "Notice", notices);
    }

    /// What the page of `other` says about it, and the way to the rest.
    fn quotation(self, other: &Subject) -> Sheet {
        let Some(index) = other.index else { return Sheet::default() };
        let Quotation { summary, blocks } = Quotation::of(&other.linked.page, index);
        // With no footnotes, whose numbers would be taken for those of the page that quotes it.
        let page = &Page { dialect: other.linked.page.dialect.clone(), ..Page::default() };
        let (writer, mut sheet) =
            (Writer { page, level: 3, ..self.writer(&other.linked) }, Sheet::of(&Prose::plain(summary)));
        for block in blocks {
            writer.block(&mut sheet, block);
        }
        sheet.paragraph(&self.way_to(other));
        sheet
    }

    /// The source of `subject`, which links to its page if the site has an address, and the command that shows it.
    pub(super) fn way_to(self, subject: &Subject) -> Prose {
        let is_whole_page = subject.index == Subject::index_on(&subject.linked, None);
        let anchor = (!is_whole_page).then(|| url::symbol_anchor(&subject.name()));
        // Such a name has a page in the nearest version, which is not a version of the name.
        let title = self.catalog.sources.get(subject.linked.source).filter(|_| subject.is_outside_its_version());
        let source = title.map_or(&subject.source, |source| &source.title);
        let mut way = Prose::plain(source).styled(Look::Emphasis).text(" · ");
        if let Some(address) = self.address_in_site(&subject.linked.path, anchor.as_deref()) {
            way = way.link("Whole page", address).text(" · ");
        }
        way.code(&subject.command())
    }

    /// The rule of the page of `subject` that has this id. Unless `is_brief`, the parameter or member that it is on
    /// follows, and then the page.
    pub(crate) fn rule(self, subject: &Subject, id: &str, is_brief: bool) -> Option<String> {
        let ((rule, part), writer) = (subject.usage_rule(id)?, self.writer(&subject.linked));
        let mut sheet = Sheet::default();
        sheet.heading(1, &Prose::plain(id));
        writer.blocks(&mut sheet, &rule.body);
        if !is_brief {
            sheet.quote(part.map(|entry| writer.definition(&entry)).unwrap_or_default());
            sheet.paragraph(&explained(Prose::default().code(&writer.page.title), &writer.prose(&writer.page.summary)));
            sheet.paragraph(&self.way_to(subject));
        }
        Some(sheet.text)
    }
}

impl Writer<'_> {
    /// Names never go without the note on how they differ.
    fn counterparts(&self, subject: &Subject) -> Sheet {
        let (comparisons, mut sheet) = (subject.comparisons(self.site.catalog), Sheet::default());
        for Comparison { topic, sides, note, .. } in &comparisons {
            if comparisons.len() > 1 {
                sheet.heading(self.level, &Prose::plain(topic));
            }
            let sides = sides.iter().filter(|side| subject.is_news(side));
            let names =
                sides.map(|side| Prose::plain(&side.title).text(": ").names(side.names.iter().map(|own| &own.0)));
            sheet.bullets(names.map(|names| Sheet::of(&names)));
            sheet.paragraph(&self.prose(note));
        }
        sheet
    }
}

fn bullets(items: impl Iterator<Item = Prose>) -> Sheet {
    let mut sheet = Sheet::default();
    sheet.bullets(items.map(|item| Sheet::of(&item)));
    sheet
}
