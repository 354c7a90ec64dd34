//! What a page or a comment says of one symbol, in the few parts that a pop-up has.

use super::block::{explained, is_predicate};
use super::company::Company;
use super::gist::{closed, gist, joined, paragraphs};
use super::passage::{Passage, description, sections};
use super::prose::Prose;
use crate::base::text::{capitalised, collapsed};
use crate::link::leading_declaration;
use crate::model::*;
use crate::write::Subject;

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
                let details = gist(description(page));
                Self { summary: Prose::of(&page.summary), details, ..Self::default() }
            }
        }
    }

    /// Whether another source speaks for `subject`: its first declaration has no comment, and that source has a text.
    pub(super) fn is_borrowed(subject: &Subject) -> bool {
        let first = subject.symbol().and_then(|symbol| symbol.declarations.first());
        subject.explanation.is_some() && first.is_some_and(|own| own.docs.as_ref().is_none_or(|docs| docs.is_empty()))
    }

    /// See [`Prose::renamed`].
    pub(super) fn rename(&mut self, pairs: &[(String, String)]) {
        for part in [&mut self.summary, &mut self.details, &mut self.returns, &mut self.warning] {
            *part = part.renamed(pairs);
        }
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
            returns: if docs.returns.is_empty() {
                Prose::default().names(values)
            } else {
                without_verb(gist(&docs.returns))
            },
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
            true => purpose(page),
            false => Prose::plain(&symbol.summary),
        };
        let mut account = Self { summary, ..Self::default() };
        let passage = Passage::of(page, symbol);
        if let Some(Passage { blocks, .. }) = &passage {
            account.continue_with(blocks, symbol, &company, is_page_summary);
        }
        if let Some(Passage { blocks, cells, .. }) = passage.as_ref().filter(|_| symbol.standing <= Standing::Defined) {
            account.cells.clone_from(cells);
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

    /// Takes the start of the page's description, or on a page of several names the first paragraph that starts with its own.
    fn describe(&mut self, page: &Page, symbol: &Symbol, company: &Company) {
        let blocks = description(page);
        if !page.summary.is_empty()
            && purpose(page) != self.summary
            && let Some(text) = self.rest_from_summary(blocks, company)
        {
            return self.lead_with(&text);
        }
        let opens_with_it = |block: &Block| {
            let Block::Paragraph(run) = block else { return false };
            company.is_named_in(company.subject(&plain(run)))
        };
        let is_titled = symbol.is_called(&page.title) || symbol.is_called(&page.name);
        let start = blocks.iter().position(opens_with_it).filter(|_| !company.others.is_empty());
        let Some(start) = start.or((company.others.is_empty() || is_titled).then_some(0)) else { return };
        let text = joined(paragraphs(&blocks[start..]).take_while(|own| !company.is_about_others(&own.words())));
        if !text.is_empty() && (symbol.has_stock_summary || self.summary_in(&text) == Some(0)) {
            self.lead_with(&text);
        } else if !text.words().starts_with("If ") {
            // A description that starts with a special case doesn't say what it does.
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
        let prose = sections(page)
            .filter(|own| matches!(own.role, SectionRole::Other | SectionRole::Remarks | SectionRole::Synopsis));
        for blocks in [&*page.body].into_iter().chain(prose.map(|own| &own.body)) {
            fill(&mut self.warning, notes(blocks, is_warning).find(is_own));
            fill(&mut self.deprecation, notes(blocks, |tone| tone == Tone::Deprecated).find(is_own));
        }
        for section in sections(page) {
            let result = match &*plain(&section.title).to_lowercase() {
                "deprecated" => {
                    fill(&mut self.deprecation, Some(gist(&section.body)));
                    None
                }
                "returns" | "return value" | "return values" => Some(without_verb(gist(&section.body))),
                "success codes" => Some(gist(&section.body).text(" on success")),
                _ if section.role == SectionRole::Errors => result_in(&gist(&section.body), company),
                _ => None,
            };
            fill(&mut self.returns, result.filter(|_| symbol.kind == Kind::Function));
        }
    }
}

/// The summary of a page. Some sets of pages start it with a small letter, to follow a name and a dash.
fn purpose(page: &Page) -> Prose {
    let mut purpose = Prose::of(&page.summary);
    if let Some(first) = purpose.spans.first_mut().filter(|span| !span.setting.is_code) {
        let word = first.text.split(' ').next().unwrap_or_default();
        if word.bytes().all(|byte| byte.is_ascii_lowercase()) && !page.symbols.iter().any(|own| own.name == word) {
            first.text = capitalised(&first.text);
        }
    }
    purpose
}

/// What the first sentence of `text` says it returns, if it starts like "qxOpen returns" or "Returns".
fn result_in(text: &Prose, company: &Company) -> Option<Prose> {
    let (sentence, words) = (text.sentences().into_iter().next()?, text.words());
    let subject = company.subject(&words[sentence.clone()]);
    let predicate = text.slice(subject.len()..sentence.end);
    let result = without_verb(predicate.clone());
    (result != predicate && !company.is_about_others(subject)).then(|| closed(result))
}

/// `text` without a "Returns" at its start, which the label has.
fn without_verb(text: Prose) -> Prose {
    match text.words().split_once(' ') {
        Some((verb @ ("Returns" | "returns" | "Return" | "return"), _)) => text.slice(verb.len()..text.len()),
        _ => text,
    }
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
