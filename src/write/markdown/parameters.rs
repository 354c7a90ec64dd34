//! Finds what a document says of each parameter of a function, or of each member of a structure.

use super::account::Passage;
use super::gist::{Company, joined, paragraphs};
use super::prose::Prose;
use crate::base::cfamily::is_identifier;
use crate::link::identifiers;
use crate::model::*;

/// A term of a list of parameters, or a row of a table of them.
pub(super) struct Entry<'a> {
    pub(super) names: Vec<String>,
    pub(super) terms: Vec<&'a [Inline]>,
    pub(super) body: &'a [Block],
    /// Which of [`Lists::groups`] it follows.
    group: usize,
    /// Whether its section's title names the function.
    is_for_it: bool,
}

/// The lists of parameters on one page that may be about one of its symbols.
pub(super) struct Lists<'a> {
    pub(super) entries: Vec<Entry<'a>>,
    /// The page's signatures. Those that follow a list begin a new group, which that list isn't about.
    groups: Vec<Vec<&'a Signature>>,
    company: Company<'a>,
    passage: &'a [Block],
}

impl<'a> Lists<'a> {
    pub(super) fn of(page: &'a Page, symbol: &'a Symbol) -> Self {
        let passage = Passage::of(page, symbol).0.map_or(&[][..], |passage| passage.blocks);
        let mut lists =
            Self { entries: Vec::new(), groups: vec![Vec::new()], company: Company::of(page, symbol), passage };
        each_block(&page.body, &mut |block| match block {
            Block::Signatures(signatures) => {
                if lists.entries.last().is_some_and(|last| last.group + 1 == lists.groups.len())
                    && lists.groups.last().is_some_and(|group| !group.is_empty())
                {
                    lists.groups.push(Vec::new());
                }
                if let Some(group) = lists.groups.last_mut() {
                    group.extend(signatures);
                }
            }
            Block::Section(section) if section.role == SectionRole::Parameters => lists.read(section),
            _ => {}
        });
        lists
    }

    fn read(&mut self, section: &'a Section) {
        let title = plain(&section.title);
        if self.company.is_about_others(&title) {
            return;
        }
        let (group, is_for_it) = (self.groups.len() - 1, self.company.is_named_in(&title));
        let mut add = |terms: Vec<&'a [Inline]>, body: &'a [Block]| {
            let names = terms.iter().flat_map(|term| names_in(term)).collect();
            self.entries.push(Entry { names, terms, body, group, is_for_it });
        };
        for block in &section.body {
            match block {
                Block::Definitions(entries) => {
                    for entry in entries {
                        add(entry.terms.iter().map(Vec::as_slice).collect(), &entry.body);
                    }
                }
                Block::Table(table) => {
                    for row in &table.rows {
                        if let [first, .., last] = &row[..]
                            && let [Block::Paragraph(term)] = &first.body[..]
                        {
                            add(vec![term], &last.body);
                        }
                    }
                }
                _ => {}
            }
        }
    }

    /// The signatures of the symbol with this qualified name, each with the number of its group.
    pub(super) fn signatures(&self, name: &str) -> Vec<(&'a Signature, usize)> {
        let all = self.groups.iter().enumerate().flat_map(|(at, group)| group.iter().map(move |&own| (own, at)));
        all.filter(|(signature, _)| signature.symbol == name).collect()
    }

    /// What is said of the parameter `name` of the signatures of `group`. In doubt, nothing.
    pub(super) fn text(&self, name: &str, group: usize) -> Prose {
        let has_it = |entry: &&Entry| entry.names.iter().any(|own| own == name);
        let mut found: Vec<_> =
            self.entries.iter().filter(has_it).filter(|own| own.is_for_it || own.group == group).collect();
        if found.iter().any(|entry| entry.is_for_it) {
            found.retain(|entry| entry.is_for_it);
        }
        let words = |entry: &Entry| joined(paragraphs(entry.body)).words();
        let entry = match found[..] {
            [] => return self.in_passage(name),
            [only] => Some(only),
            // One entry may have the name alone, and another among several.
            [first, ..] if self.company.others.is_empty() => Some(first),
            _ => found.iter().copied().find(|entry| self.company.is_named_in(&words(entry))),
        };
        let all: Vec<_> = paragraphs(entry.map_or(&[], |entry| entry.body)).collect();
        // Where each function has a paragraph of its own, those of the others are left out.
        let has_own = all.iter().any(|paragraph| self.company.is_named_in(&paragraph.words()));
        joined(all.into_iter().filter(|paragraph| !has_own || !self.company.is_about_others(&paragraph.words())))
    }

    /// The entry or the sentence that is about the parameter `name`, in a table row on the function.
    fn in_passage(&self, name: &str) -> Prose {
        for block in self.passage {
            match block {
                Block::Definitions(entries) => {
                    let has_it = |term: &Vec<Inline>| names_in(term).iter().any(|own| own == name);
                    if let Some(entry) = entries.iter().find(|entry| entry.terms.iter().any(has_it)) {
                        return joined(paragraphs(&entry.body));
                    }
                }
                Block::Paragraph(run) => {
                    let text = Prose::of(run);
                    let words = text.words();
                    let is_about_it =
                        |sentence: &str| is_subject(name, sentence) && !self.company.is_about_others(sentence);
                    if let Some(sentence) = text.sentences().into_iter().find(|own| is_about_it(&words[own.clone()])) {
                        return text.slice(sentence);
                    }
                }
                _ => {}
            }
        }
        Prose::default()
    }
}

/// Whether `sentence` starts like "offset is" or "The offset argument".
fn is_subject(name: &str, sentence: &str) -> bool {
    match sentence.split(' ').take(3).collect::<Vec<_>>()[..] {
        ["The", own, "argument" | "parameter"] | [own, "is" | "specifies" | "must", _] => own == name,
        _ => false,
    }
}

/// The names in a term: `x, y and z`, `const float *p`, `size [in]`, `origin[3]`.
fn names_in(term: &[Inline]) -> Vec<String> {
    let text = plain(term).replace(" and ", ",").replace(" or ", ",");
    let name = |piece: &str| identifiers(piece.split(['[', '(', ':']).next()?).last().map(str::to_owned);
    text.split([',', '/']).filter_map(name).filter(|name| is_identifier(name)).collect()
}
