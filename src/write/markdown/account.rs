//! What a page or a comment says of one symbol, in the few parts that a pop-up has.

use std::slice;

use super::block::{explained, is_predicate};
use super::gist::{Company, closed, gist, joined, paragraphs};
use super::prose::Prose;
use crate::base::text::collapsed;
use crate::link::{find_word, leading_declaration};
use crate::model::*;
use crate::write::Subject;
use crate::write::excerpt::Excerpt;
use crate::write::placed_cells::{PlacedCell, heading, place, place_some};
use crate::write::quotation::is_place_of;

/// A cell up to this long is a type or a value.
const LABEL_BYTES: usize = 60;
/// A summary is looked for in its page by this many of its first bytes, as its end may be cut.
const SUMMARY_START_BYTES: usize = 48;
/// A page with more names is a chapter, whose general text is about none of them.
const MOST_COMPANIONS: usize = 40;

#[derive(Default)]
pub(super) struct Account {
    /// What it is or does.
    pub(super) summary: Prose,
    /// What follows that, as far as there is room.
    pub(super) details: Prose,
    /// The short cells of its table row, each after its heading.
    pub(super) cells: Vec<Prose>,
    pub(super) returns: Prose,
    pub(super) warning: Prose,
    /// Why it is deprecated, or what to use instead.
    pub(super) deprecation: Prose,
}

impl Account {
    /// That of its page, or of the name that it is an alias of, or of the source that explains it.
    pub(super) fn of_subject(subject: &Subject) -> Self {
        let page = &subject.linked.page;
        if let Some(other) = subject.explanation.as_ref().filter(|_| Self::is_borrowed(subject)) {
            return Self::of_subject(other);
        }
        match subject.original().map(|(index, _)| index).or(subject.index) {
            Some(index) => Self::of(page, &page.symbols[index]),
            None => {
                let details = gist(description(page).unwrap_or(&page.body));
                Self { summary: Prose::of(&page.summary), details, ..Self::default() }
            }
        }
    }

    /// Whether another source speaks for `subject`: its first declaration has no comment, and that source has a text.
    pub(super) fn is_borrowed(subject: &Subject) -> bool {
        let first = subject.symbol().and_then(|symbol| symbol.declarations.first());
        subject.explanation.is_some() && first.is_some_and(|own| own.docs.as_ref().is_none_or(|docs| docs.is_empty()))
    }

    fn of(page: &Page, symbol: &Symbol) -> Self {
        if symbol.declarations.is_empty() {
            return Self::in_document(page, symbol);
        }
        let lead = leading_declaration(&symbol.declarations);
        let mut account = lead.docs.as_deref().map(Self::in_comment).unwrap_or_default();
        if account.summary.is_empty() && account.details.is_empty() {
            account.summary = Prose::plain(&symbol.summary);
        }
        if !symbol.declarations.iter().all(Entity::is_deprecated) {
            account.deprecation = Prose::default();
        } else if account.deprecation.is_empty() {
            account.deprecation = Prose::plain(lead.declaration.deprecation.as_deref().unwrap_or_default());
        }
        account
    }

    fn in_comment(docs: &Docs) -> Self {
        let values = docs.return_values.iter().flat_map(|value| &value.names);
        Self {
            summary: Prose::of(&docs.brief),
            details: gist(&docs.details),
            returns: if docs.returns.is_empty() { Prose::default().names(values) } else { gist(&docs.returns) },
            warning: notes(&docs.details, is_warning).next().unwrap_or_default(),
            deprecation: gist(docs.deprecated.as_deref().unwrap_or_default()),
            cells: Vec::new(),
        }
    }

    fn in_document(page: &Page, symbol: &Symbol) -> Self {
        let company = Company::of(page, symbol);
        let is_page_summary = collapsed(&plain(&page.summary)) == symbol.summary;
        let is_titled = symbol.is_called(&page.title);
        let summary = match is_page_summary || symbol.summary.is_empty() && is_titled {
            true => Prose::of(&page.summary),
            false => Prose::plain(&symbol.summary),
        };
        let mut account = Self { summary, ..Self::default() };
        let (passage, cells) = Passage::of(page, symbol);
        if let Some(Passage { blocks, .. }) = passage {
            account.cells = cells;
            account.continue_with(blocks, symbol, &company, is_page_summary);
            account.warning = notes(blocks, is_warning).next().unwrap_or_default();
            account.deprecation = notes(blocks, |tone| tone == Tone::Deprecated).next().unwrap_or_default();
        }
        let is_subject = is_titled || symbol.standing == Standing::Declared && company.others.len() <= MOST_COMPANIONS;
        if is_subject && !page.is_compiled {
            if passage.is_none() {
                account.describe(page, symbol, &company);
            }
            account.add_from_sections(page, symbol, &company);
        }
        account
    }

    /// Goes on from the summary in the `blocks` that it was taken from, which have its markup too.
    fn continue_with(&mut self, blocks: &[Block], symbol: &Symbol, company: &Company, is_page_summary: bool) {
        let text = self.rest_from_summary(blocks, company).unwrap_or_else(|| {
            let text = joined(paragraphs(blocks).filter(|own| !company.is_about_others(&own.words())));
            // Where a name is only mentioned, the rest of the text is about something else.
            if symbol.standing > Standing::Defined && !self.summary.is_empty() { Prose::default() } else { text }
        });
        let text = if is_predicate(&text) { explained(Prose::default().code(&symbol.name), &text) } else { text };
        let is_heading = symbol.has_stock_summary || is_page_summary && symbol.standing != Standing::Declared;
        if !text.is_empty() && (is_heading || self.summary.is_empty() || self.summary_in(&text).is_some()) {
            self.lead_with(&text);
        } else {
            self.details = text;
        }
    }

    fn lead_with(&mut self, text: &Prose) {
        let end = text.sentences().first().map_or(0, |first| first.end);
        (self.summary, self.details) = (text.slice(0..end), text.slice(end..text.len()));
    }

    fn summary_in(&self, text: &Prose) -> Option<usize> {
        let summary = self.summary.words().to_ascii_lowercase();
        let start = summary[..summary.floor_char_boundary(SUMMARY_START_BYTES)].trim_end_matches(['.', '…', ':', ' ']);
        text.words().to_ascii_lowercase().find(start).filter(|_| !start.is_empty())
    }

    /// The text of `blocks` from the sentence that has the summary, up to where it turns to another name.
    fn rest_from_summary(&self, blocks: &[Block], company: &Company) -> Option<Prose> {
        let has_summary =
            |block: &Block| matches!(block, Block::Paragraph(run) if self.summary_in(&Prose::of(run)).is_some());
        let mut rest = paragraphs(&blocks[blocks.iter().position(has_summary)?..]);
        let first = rest.next()?;
        let at = self.summary_in(&first)?;
        let first = first.slice(first.sentences().iter().find(|own| own.end > at)?.start..first.len());
        Some(joined([first].into_iter().chain(rest.take_while(|own| !company.is_about_others(&own.words())))))
    }

    /// Takes the start of the page's description, or on a page of several names the first paragraph that has its own.
    fn describe(&mut self, page: &Page, symbol: &Symbol, company: &Company) {
        let Some(blocks) = description(page) else { return };
        if !page.summary.is_empty()
            && Prose::of(&page.summary) != self.summary
            && let Some(text) = self.rest_from_summary(blocks, company)
        {
            return self.lead_with(&text);
        }
        let opens_with_it = |block: &Block| {
            let Block::Paragraph(run) = block else { return false };
            let text = Prose::of(run);
            text.sentences().first().is_some_and(|first| company.is_named_in(&text.words()[first.clone()]))
        };
        let is_titled = symbol.is_called(&page.title) || symbol.is_called(&page.name);
        let start = blocks.iter().position(opens_with_it).filter(|_| !company.others.is_empty());
        let Some(start) = start.or((company.others.is_empty() || is_titled).then_some(0)) else { return };
        let text = joined(paragraphs(&blocks[start..]).take_while(|own| !company.is_about_others(&own.words())));
        if !text.is_empty() && (symbol.has_stock_summary || self.summary_in(&text) == Some(0)) {
            self.lead_with(&text);
        } else {
            self.details = text;
        }
    }

    /// What the page as a whole says of results, pitfalls and deprecation, unless it says that of another name.
    fn add_from_sections(&mut self, page: &Page, symbol: &Symbol, company: &Company) {
        let is_own = |text: &Prose| !text.is_empty() && !company.is_about_others(&text.words());
        let fill = |part: &mut Prose, text: Option<Prose>| {
            if let Some(text) = text.filter(|text| part.is_empty() && is_own(text)) {
                *part = text;
            }
        };
        let sections =
            || page.body.iter().filter_map(|block| if let Block::Section(own) = block { Some(own) } else { None });
        let prose = sections()
            .filter(|own| matches!(own.role, SectionRole::Other | SectionRole::Remarks | SectionRole::Synopsis));
        for blocks in [&page.body].into_iter().chain(prose.map(|own| &own.body)) {
            fill(&mut self.warning, notes(blocks, is_warning).find(is_own));
            fill(&mut self.deprecation, notes(blocks, |tone| tone == Tone::Deprecated).find(is_own));
        }
        for section in sections() {
            let title = plain(&section.title).to_lowercase();
            if title == "deprecated" {
                fill(&mut self.deprecation, Some(gist(&section.body)));
            } else if symbol.kind != Kind::Function {
            } else if matches!(&*title, "returns" | "return value" | "return values" | "success codes") {
                let text = gist(&section.body);
                fill(&mut self.returns, Some(if title == "success codes" { text.text(" on success") } else { text }));
            } else if section.role == SectionRole::Errors {
                fill(&mut self.returns, paragraphs(&section.body).next().and_then(|first| result_in(&first, company)));
            }
        }
    }
}

/// What follows the verb of `text`, if it starts like "qxOpen returns" or "Returns".
fn result_in(text: &Prose, company: &Company) -> Option<Prose> {
    let first = text.slice(text.sentences().first()?.clone());
    let words = first.words().to_ascii_lowercase();
    let at = find_word(&words, "returns").or_else(|| find_word(&words, "return"))?;
    let subject = &first.words()[..at];
    let is_filler = |word: &str| matches!(word, "" | "and" | "or" | "This" | "The" | "function" | "It");
    let is_subject = |word: &str| is_filler(word) || company.own.contains(&word) || company.others.contains(&word);
    let is_its = subject.split([' ', ',']).all(is_subject) && !company.is_about_others(subject);
    is_its.then(|| closed(first.slice(words[at..].find(' ').map_or(words.len(), |space| at + space)..words.len())))
}

fn is_warning(tone: Tone) -> bool {
    matches!(tone, Tone::Warning | Tone::Caution)
}

/// The text of each admonition among `blocks` whose tone is wanted.
fn notes(blocks: &[Block], is_wanted: fn(Tone) -> bool) -> impl Iterator<Item = Prose> {
    blocks.iter().filter_map(move |block| match block {
        Block::Admonition(note) | Block::Callout { note, .. } if is_wanted(note.tone) => Some(gist(&note.body)),
        _ => None,
    })
}

/// The running text of a refpage.
fn description(page: &Page) -> Option<&[Block]> {
    let section = |is_it: &dyn Fn(&Section) -> bool| {
        page.body.iter().find_map(|block| match block {
            Block::Section(section) if is_it(section) => Some(&section.body[..]),
            _ => None,
        })
    };
    section(&|own| plain(&own.title).eq_ignore_ascii_case("description"))
}

impl<'a> Company<'a> {
    pub(super) fn of(page: &'a Page, symbol: &'a Symbol) -> Self {
        let is_other = |other: &&Symbol| {
            other.name != symbol.name && other.kind == symbol.kind && other.standing == Standing::Declared
        };
        let own = [&symbol.name].into_iter().chain(symbol.members.iter().take(MOST_COMPANIONS));
        let others =
            page.symbols.iter().filter(is_other).filter(|other| !other.is_secondary || other.relations.is_empty());
        Self { own: own.map(String::as_str).collect(), others: others.map(|other| other.name.as_str()).collect() }
    }
}

/// The part of a document that is about one symbol, or about a few together.
#[derive(Clone, Copy)]
pub(super) struct Passage<'a> {
    pub(super) blocks: &'a [Block],
    /// What it stands under in a list.
    pub(super) term: &'a [Inline],
}

impl<'a> Passage<'a> {
    /// With the other cells of its row, where they are short.
    pub(super) fn of(page: &'a Page, symbol: &Symbol) -> (Option<Self>, Vec<Prose>) {
        let name = symbol.qualified();
        let entry = |entry: &'a Definition| {
            let term = entry.terms.iter().find(|term| defines(term, &name)).map_or(&[][..], Vec::as_slice);
            Self { blocks: &entry.body, term }
        };
        match Excerpt::of(page, symbol) {
            Some(Excerpt::Blocks(blocks)) => (Some(Self { blocks, term: &[] }), Vec::new()),
            Some(Excerpt::Definition(own)) => (Some(entry(own)), Vec::new()),
            Some(Excerpt::Rows(table, rows)) => Self::in_row(table, rows.start, &name),
            None => (entry_in_description(page, &symbol.name).map(entry), Vec::new()),
        }
    }

    fn in_row(table: &'a Table, at: usize, name: &str) -> (Option<Self>, Vec<Prose>) {
        let (head, row) = (place(&table.head), place_some(&table.rows, at..at + 1).concat());
        let has_it = |cell: &Cell| cell.body.iter().any(|block| is_place_of(block, name));
        let size = |cell: &Cell| gist(&cell.body).len();
        let own = row.iter().position(|placed| has_it(placed.cell)).unwrap_or(0);
        // In a later column, a name may be part of the text on another.
        if own > 0
            && let Some(block @ Block::Paragraph(_)) = row[own].cell.body.iter().find(|block| is_place_of(block, name))
            && gist(slice::from_ref(block)).len() > name.len() + LABEL_BYTES / 4
        {
            return (Some(Self { blocks: slice::from_ref(block), term: &[] }), Vec::new());
        }
        let mut others: Vec<_> =
            row.iter().enumerate().filter(|&(column, _)| column != own).map(|(_, it)| it).collect();
        let Some(longest) = (0..others.len()).max_by_key(|&column| size(others[column].cell)) else {
            return (None, Vec::new());
        };
        let labelled =
            |placed: &&PlacedCell| Some(explained(gist(&heading(&head, placed)?.body), &gist(&placed.cell.body)));
        // Among short cells, the longest is no more of a description than the others.
        let is_text = others.len() == 1 || gist(&others[longest].cell.body).words().matches(' ').count() > 2;
        let passage = is_text.then(|| Self { blocks: &others.remove(longest).cell.body, term: &[] });
        others.retain(|placed| placed.cell.body.len() == 1 && (1..=LABEL_BYTES).contains(&size(placed.cell)));
        (passage.or(Some(Self { blocks: &[], term: &[] })), others.iter().filter_map(labelled).collect())
    }
}

/// The entry for `name` in a list by which a page tells its functions apart.
fn entry_in_description<'a>(page: &'a Page, name: &str) -> Option<&'a Definition> {
    let lists = description(page)?
        .iter()
        .filter_map(|block| if let Block::Definitions(own) = block { Some(own) } else { None });
    let has_it = |term: &Vec<Inline>| plain(term).split(',').any(|own| own.trim() == name);
    lists.flatten().find(|entry| entry.terms.iter().any(has_it))
}
