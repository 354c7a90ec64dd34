//! Each constant's home: the row that explains it, or else an entry of its own.

use indexmap::IndexMap;
use itertools::Itertools;

use super::facts::kind_of;
use super::mentions::{Mention, Place};
use super::parts::{fact_table, joined, listing};
use super::usage::Use;
use super::{Additions, Compiler, quoting};
use crate::base::text::{summary, underscored};
use crate::link::registries::Record;
use crate::link::words::ordinary_words;
use crate::model::*;

/// An entry has this many quotations, and links to the other pages.
const MOST_QUOTATIONS: usize = 8;
const SENTENCES_FROM_A_PAGE: usize = 3;
const LONGEST_SENTENCE: usize = 480;
/// A sentence with more names is a list of what some parameter takes. One of those from a page is enough.
const MOST_NAMES: usize = 5;
/// A run with fewer ordinary words is a label or a bare list.
const FEWEST_WORDS: usize = 2;

impl Compiler<'_> {
    pub(super) fn add_constants(&self, additions: &mut Additions) {
        for record in self.registries.records().filter(|&record| kind_of(record, self.dialect) == Kind::Constant) {
            let uses = self.usage.uses_of(record);
            let mut rows: Vec<_> = self.explanations(self.source, record.name).collect();
            let relevance = |id: &SymbolId| uses.iter().position(|own| own.page == id.page).unwrap_or(usize::MAX);
            rows.sort_by_key(|id| (self.library.symbol(*id).standing, relevance(id)));
            if let Some((_, others)) = rows.split_first() {
                additions.secondary.extend(others);
            } else if self.is_due(record) || !record.is_core() && !uses.is_empty() {
                additions.pages.push(self.constant_page(record, &uses));
            }
        }
    }

    pub(super) fn constant_page(&self, record: Record<'_>, uses: &[Use<'_>]) -> Page {
        let mut groups =
            record.facts.groups.iter().map(String::as_str).filter(|group| self.is_in_use(group)).collect_vec();
        // That of its own call first, and then the narrowest, which says most about it.
        let own_group = uses.iter().find_map(|own| own.group);
        groups.sort_by_key(|&group| (Some(group) != own_group, self.groups[group].len()));
        let accepted_by = self.accepted_by(uses);
        // With no page to confirm it, all that is known is where the group goes.
        let unconfirmed = groups.iter().copied().filter(|_| accepted_by.is_empty());
        let mut facts = self.registered_facts(record);
        facts.extend([
            ("Group", joined(groups.iter().map(|group| vec![self.group_link(group)]))),
            ("Calls that take the group", self.group_takers(unconfirmed)),
            ("Accepted by", accepted_by),
            self.explained_elsewhere(record.name),
        ]);
        // In a folder, as `CL_DEVICE_TYPE` and `cl_device_type` are one file on some systems.
        let mut page = self.page(format!("constants/{}", record.name), record.name, "Constants", Some(record));
        let group = groups.first().copied();
        page.placement.category.push(group.unwrap_or("Others").to_owned());
        let summary = self.constant_summary(record, uses.first());
        let has_stock_summary = summary.is_none();
        page.summary = summary.unwrap_or_else(|| {
            let place = group.map(|group| format!(", in {group}")).unwrap_or_default();
            vec![Inline::Text(format!("A constant of {}{place}", self.api_title(record)))]
        });
        let is_secondary = uses.is_empty() && self.other_explanation(record.name).is_some();
        page.symbols =
            vec![Symbol { is_secondary, has_stock_summary, ..self.symbol(record, Standing::Defined, &page.summary) }]
                .into();
        page.body.extend(fact_table(facts));
        if !uses.is_empty() {
            page.body.push(Block::Section(listing("What the pages say", self.quotations(record.name, uses))));
        }
        page
    }

    /// A line for each name of a parameter, with its calls. A page with several of them stands for them all.
    fn accepted_by(&self, uses: &[Use<'_>]) -> Vec<Inline> {
        let mut by_parameters = IndexMap::<_, Vec<_>>::new();
        for own in uses.iter().filter(|own| !own.takers.is_empty()) {
            let link = if let [only] = own.takers[..] { self.symbol_link(only) } else { self.page_link(own.page) };
            by_parameters.entry(&own.parameters).or_default().push(vec![link]);
        }
        let lines = by_parameters.into_iter().map(|(parameters, links)| {
            let names = joined(parameters.iter().map(|&name| vec![Inline::code(Role::Parameter, name)]));
            [names, vec![Inline::text(" of ")], joined(links), vec![Inline::text(".")]].concat()
        });
        lines.collect_vec().join(&Inline::Break)
    }

    /// What the first pages say of the constant `name`, and links to the rest. Pages that say the same share an entry.
    fn quotations(&self, name: &str, uses: &[Use<'_>]) -> Vec<Block> {
        let (mut alike, mut unquoted) = (IndexMap::<String, (Vec<_>, Vec<Block>)>::new(), Vec::new());
        for own in uses {
            let body = if alike.len() < MOST_QUOTATIONS { self.sentences_on(name, own) } else { Vec::new() };
            let (link, body) = (vec![self.page_link(own.page)], body.into_iter().map(Block::Paragraph).collect_vec());
            if body.is_empty() {
                unquoted.push(link);
            } else {
                alike.entry(quoting::text_of(&body)).or_insert((Vec::new(), body)).0.push(link);
            }
        }
        let quotes =
            alike.into_values().map(|(links, body)| Definition { terms: vec![joined(links)], body }).collect_vec();
        let lead = Inline::text(if quotes.is_empty() { "Named in " } else { "Also named in " });
        let rest = (!unquoted.is_empty()).then(|| [vec![lead], joined(unquoted), vec![Inline::text(".")]].concat());
        (!quotes.is_empty())
            .then_some(Block::Definitions(quotes))
            .into_iter()
            .chain(rest.map(Block::Paragraph))
            .collect()
    }

    fn sentences_on(&self, name: &str, own: &Use<'_>) -> Vec<Vec<Inline>> {
        let page = &self.library.pages[own.page].page;
        let mut found: Vec<Vec<Inline>> = Vec::new();
        for mention in own.mentions.iter().filter(|mention| mention.place != Place::Elsewhere) {
            let row =
                gloss(name, mention).map(|said| labelled(Inline::code(Role::Constant, name), quoting::run(said, page)));
            for sentence in row.map_or_else(|| quoting::sentences_with(mention.run, name, page), |row| vec![row]) {
                let text = plain(&sentence);
                let is_one_more_list = !found.is_empty() && underscored(&text).count() > MOST_NAMES;
                if text.len() > LONGEST_SENTENCE || ordinary_words(&text) < FEWEST_WORDS || is_one_more_list {
                    continue;
                }
                // "Must be one of these" needs its subject.
                let parameters = mention.parameters().join(", ");
                let subject =
                    (!parameters.is_empty() && !mention.is_label).then(|| Inline::code(Role::Parameter, parameters));
                found.push(if let Some(subject) = subject { labelled(subject, sentence) } else { sentence });
            }
            found.dedup();
            if found.len() >= SENTENCES_FROM_A_PAGE {
                break;
            }
        }
        found.truncate(SENTENCES_FROM_A_PAGE);
        found
    }

    /// What the most relevant page takes it for or says of it.
    fn constant_summary(&self, record: Record<'_>, first: Option<&Use<'_>>) -> Option<Vec<Inline>> {
        if let Some(own) = first.filter(|own| !own.takers.is_empty()) {
            let function = &self.library.symbol(own.takers[0]).name;
            let call = if own.takers.len() == 1 { function } else { &self.library.pages[own.page].page.title };
            let said = own.mentions.iter().find_map(|mention| gloss(record.name, mention)).map(plain);
            let said =
                said.filter(|said| ordinary_words(said) >= FEWEST_WORDS).map(|said| format!(": {}", summary(&said)));
            let rest = Inline::Text(format!(" in {call}{}", said.unwrap_or_default()));
            return Some(vec![Inline::text("A value for "), Inline::code(Role::Parameter, own.parameters[0]), rest]);
        }
        let sentences = first.map(|own| self.sentences_on(record.name, own)).unwrap_or_default();
        let opens = |text: &String| text.strip_prefix(record.name).is_some_and(|rest| rest.starts_with([' ', ':']));
        let sentence = sentences.iter().map(|run| plain(run)).find(opens)?;
        let gloss = sentence[record.name.len()..].trim_start().strip_prefix([':', '-', '–']);
        Some(vec![Inline::Text(summary(gloss.unwrap_or(&sentence).trim()))])
    }
}

/// The other cell of a row that has only `name` in its first. Those of a wider row make no sense without the head.
fn gloss<'a>(name: &str, mention: &Mention<'a>) -> Option<&'a [Inline]> {
    let [Cell { body, .. }] = mention.rest_of_row else { return None };
    let Block::Paragraph(said) = body.first()? else { return None };
    (plain(mention.run).trim() == name).then_some(said)
}

fn labelled(label: Inline, text: Vec<Inline>) -> Vec<Inline> {
    [vec![label, Inline::text(": ")], text].concat()
}
