//! A page for each error code: its value, its meaning, and each call that raises it with that call's conditions.

use std::collections::{BTreeMap, BTreeSet};

use super::conditions::Conditions;
use super::facts::kind_of;
use super::parts::{fact_table, value};
use super::quoting;
use super::raisers::Raiser;
use super::{Additions, Compiler};
use crate::base::text::summary;
use crate::link::enrich::Raised;
use crate::link::misprints::is_misprint;
use crate::link::registries::Record;
use crate::model::*;

impl Compiler<'_> {
    pub(super) fn add_errors(&self, raised: &[Vec<Raised>], additions: &mut Additions) {
        let library = self.library;
        let mut raisers = BTreeMap::<&str, Vec<Raiser>>::new();
        let raised = if self.registries.is_whole { self.raised_by_registry() } else { self.raised_on_pages(raised) };
        for (&page, raised) in &raised {
            let conditions = Conditions::on(&library.pages[page].page, raised);
            for error in raised {
                let Some(code) = self.error_code_meant(&error.code) else { continue };
                if code != error.code {
                    additions.corrections.push((page, error.code.clone(), code.to_owned()));
                }
                let raiser = self.raiser(page, error, conditions.of(error));
                for &function in &raiser.functions {
                    let by = Some(library.symbol(function).qualified().into_owned());
                    additions.raised.push((page, Raised { code: code.to_owned(), by }));
                }
                if !raiser.functions.is_empty() {
                    raisers.entry(code).or_default().push(raiser);
                }
            }
        }
        // Whoever meets an extension's code has only its number, so the newest set has them all.
        let is_newest = |record: &Record<'_>| {
            let with_companion = record.companion.and_then(|title| self.companion_sets[title].last());
            with_companion.or(library.catalog.sources[self.source].versions.last()) == Some(&self.source)
        };
        let is_wanted = |record: &&Record<'_>| if record.is_core() { self.is_due(**record) } else { is_newest(record) };
        let registered = self.error_codes.iter().filter(is_wanted).map(|record| record.name);
        let symbols = library.all_symbols(self.source).map(|id| library.symbol(id));
        let named = symbols.filter(|symbol| symbol.kind == Kind::ErrorCode && symbol.scope.is_empty());
        let named = named.filter_map(|symbol| self.error_code_meant(&symbol.name));
        for code in registered.chain(named).collect::<BTreeSet<_>>() {
            self.add_error(code, raisers.remove(code).unwrap_or_default(), additions);
        }
    }

    /// What `raised` says of this source's pages, and the codes that only the registry knows for errors.
    fn raised_on_pages(&self, raised: &[Vec<Raised>]) -> BTreeMap<PageId, Vec<Raised>> {
        let pages = self.library.catalog.sources[self.source].pages.clone().filter(|&page| !raised[page].is_empty());
        let mut found: BTreeMap<_, _> = pages.map(|page| (page, raised[page].clone())).collect();
        for Record { name, .. } in &self.error_codes {
            let is_on_one_entry = |&page: &PageId| self.library.pages[page].page.kind == PageKind::Reference;
            for page in self.usage.pages_raising(name).filter(is_on_one_entry) {
                let own = found.entry(page).or_default();
                if own.iter().all(|known| known.code != *name) {
                    own.push(Raised { code: (*name).to_owned(), by: None });
                }
            }
        }
        found
    }

    /// `written`, or the registry's code that it misspells. `None` if it is some other constant.
    fn error_code_meant<'s>(&'s self, written: &'s str) -> Option<&'s str> {
        if let Some(record) = self.registries.get(written) {
            let meant = self.registries.original(record).filter(|_| self.registries.is_whole).unwrap_or(record);
            return (kind_of(meant, self.dialect) == Kind::ErrorCode).then_some(meant.name);
        }
        // Another prefix is another library's: `GLU_INVALID_ENUM`.
        let is_meant = |name: &&str| {
            let (prefix, rest) = name.split_at(name.find('_').map_or(0, |at| at + 1));
            rest == written || written.starts_with(prefix) && is_misprint(written, name)
        };
        Some(self.error_codes.iter().map(|record| record.name).find(is_meant).unwrap_or(written))
    }

    fn add_error(&self, code: &str, raisers: Vec<Raiser>, additions: &mut Additions) {
        let (library, record) = (self.library, self.registries.get(code));
        let raises = |id: &SymbolId| raisers.iter().any(|raiser| raiser.functions[0].page == id.page);
        let defined = self.explanations(self.source, code).find(|id| !raises(id));
        let neighbour = raisers.first().map(|raiser| raiser.functions[0]).or(defined);
        // Without a registry, two pages may mean different things by one name.
        let cause = record.and_then(|_| self.usual_cause(&raisers));
        let sections = self.raiser_sections(raisers);
        if let Some(page) = self.own_page(code) {
            return additions.sections.extend(sections.into_iter().map(|section| (page, section)));
        }
        let explained = defined.filter(|&id| !library.symbol(id).has_stock_summary);
        let mut meaning = explained.map(|id| self.meaning(id)).unwrap_or_default();
        if record.is_none() && sections.is_empty() && meaning.is_empty() {
            return;
        }
        additions.secondary.extend(self.explanations(self.source, code));

        let mut symbol = match (record, defined) {
            (Some(record), _) => self.symbol(record, Standing::Declared, &[]),
            (None, Some(id)) => {
                Symbol { standing: Standing::Declared, is_secondary: false, ..library.symbol(id).clone() }
            }
            (None, None) => Symbol::new(code, Kind::ErrorCode),
        };
        let mut page = self.page(self.free_name(code, "errors"), code, "Error codes", record);
        page.dialect = page.dialect.or_else(|| library.pages[neighbour?.page].page.dialect.clone());
        drop_label(&mut meaning, code);
        let stated = take_first_sentence(&mut meaning);
        let cause = cause.filter(|_| stated.is_none());
        symbol.has_stock_summary = stated.is_none() && cause.is_none();
        page.summary = stated.unwrap_or_else(|| {
            vec![Inline::Text(match record.and_then(|record| Some((record.facts.literal.as_ref()?, record))) {
                Some((literal, record)) => format!("Error {literal} of {}.", self.api_title(record)),
                None => "An error code.".to_owned(),
            })]
        });
        symbol.summary = cause.unwrap_or_else(|| summary(&plain(&page.summary)));
        let mut facts =
            record.map_or_else(|| vec![("Value", value(None, symbol.number))], |it| self.registered_facts(it));
        facts.push(("Listed in", defined.map(|id| self.page_link(id.page)).into_iter().collect()));
        page.symbols = vec![symbol].into();
        page.body =
            meaning.into_iter().chain(fact_table(facts)).chain(sections.into_iter().map(Block::Section)).collect();
        additions.pages.push(page);
    }
}

/// Moves the sentence that `blocks` start with out of them.
fn take_first_sentence(blocks: &mut Vec<Block>) -> Option<Vec<Inline>> {
    let Block::Paragraph(text) = blocks.first_mut()? else { return None };
    let mut sentences = quoting::sentences(text).into_iter();
    let first = sentences.next()?;
    *text = sentences.collect::<Vec<_>>().join(&Inline::text(" "));
    if text.is_empty() {
        blocks.remove(0);
    }
    Some(first)
}

/// A meaning may start with the code as a label, which its page has as a title: "`QX_LOST` The device is gone."
fn drop_label(meaning: &mut [Block], code: &str) {
    let Some(Block::Paragraph(run)) = meaning.first_mut() else { return };
    if let [label, Inline::Text(rest), ..] = &mut run[..]
        && plain(std::slice::from_ref(label)) == code
        && rest.strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_uppercase))
    {
        rest.remove(0);
        run.remove(0);
    }
}
