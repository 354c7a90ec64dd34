//! Finds what a document says of each parameter of a function, or of each member of a structure.

use super::company::Company;
use super::gist::{joined, paragraphs};
use super::passage::description;
use super::prose::Prose;
use crate::link::{find_word, identifiers};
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
    /// What else the sections on parameters say, each with its group.
    texts: Vec<(&'a [Block], usize)>,
    passage: &'a [Block],
}

impl<'a> Lists<'a> {
    /// `passage` is the part of the page that is about `symbol`, unless all of it is.
    pub(super) fn of(page: &'a Page, symbol: &'a Symbol, passage: Option<&'a [Block]>) -> Self {
        let company = Company::of(page, symbol);
        let passage = passage.or_else(|| company.others.is_empty().then(|| description(page))).unwrap_or_default();
        let mut lists = Self { entries: Vec::new(), groups: vec![Vec::new()], company, texts: Vec::new(), passage };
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
            let names = terms.iter().flat_map(|term| names_in(term)).chain(other_name(body)).collect();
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
                _ => self.texts.push((std::slice::from_ref(block), group)),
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
        if name.is_empty() {
            return Prose::default();
        }
        let has_it = |entry: &&Entry| entry.names.iter().any(|own| own == name);
        let mut found: Vec<_> =
            self.entries.iter().filter(has_it).filter(|own| own.is_for_it || own.group == group).collect();
        if found.iter().any(|entry| entry.is_for_it) {
            found.retain(|entry| entry.is_for_it);
        }
        let words = |entry: &Entry| joined(paragraphs(entry.body)).words();
        let entry = match found[..] {
            [] => {
                let texts = self.texts.iter().filter(|(_, own)| *own == group).map(|(blocks, _)| *blocks);
                let mut found = texts.chain([self.passage]).map(|blocks| self.in_text(blocks, name));
                return found.find(|text| !text.is_empty()).unwrap_or_default();
            }
            [only] => Some(only),
            [first, ..] if self.company.others.is_empty() => Some(first),
            _ => found.iter().copied().find(|entry| self.company.is_named_in(&words(entry))),
        };
        let Some(entry) = entry else { return Prose::default() };
        let mut all: Vec<_> = paragraphs(entry.body).collect();
        if let Some(first) = all.first_mut().filter(|_| other_name(entry.body).is_some()) {
            *first = Prose::default().code(&entry.names[0]).text(" ").then(first);
        }
        // Where each function has a paragraph of its own, those of the others are left out.
        let has_own = all.iter().any(|paragraph| self.company.is_named_in(&paragraph.words()));
        joined(all.into_iter().filter(|paragraph| !has_own || !self.company.is_about_others(&paragraph.words())))
    }

    /// The entry or the sentence that is about the parameter `name`, in a text on the function.
    fn in_text(&self, blocks: &[Block], name: &str) -> Prose {
        for block in blocks {
            match block {
                Block::List(list) => {
                    let mut texts = list.items.iter().map(|item| self.in_text(&item.body, name));
                    if let Some(text) = texts.find(|text| !text.is_empty()) {
                        return text;
                    }
                }
                Block::Definitions(entries) => {
                    let has_it = |term: &Vec<Inline>| names_in(term).iter().any(|own| own == name);
                    if let Some(entry) = entries.iter().find(|entry| entry.terms.iter().any(has_it)) {
                        return joined(paragraphs(&entry.body));
                    }
                }
                Block::Paragraph(run) if find_word(&plain_view(run), name).is_some() => {
                    let text = Prose::of(run);
                    let words = text.words();
                    let is_about_it =
                        |sentence: &str| is_subject(name, sentence) && !self.company.is_about_others(sentence);
                    if let Some(sentence) = text.sentences().into_iter().find(|own| is_about_it(&words[own.clone()])) {
                        // A paragraph that starts with it is all about it.
                        return if sentence.start == 0 { text } else { text.slice(sentence) };
                    }
                }
                _ => {}
            }
        }
        Prose::default()
    }
}

/// Whether `sentence` starts like "offset is", "size and offset specify" or "The offset argument".
fn is_subject(name: &str, sentence: &str) -> bool {
    const VERBS: [&str; 9] =
        ["is", "are", "specifies", "specify", "identifies", "identify", "refers", "points", "will"];
    let mut words = sentence.split(' ');
    if sentence.starts_with("The ") {
        return words.nth(1) == Some(name) && matches!(words.next(), Some("argument" | "parameter"));
    }
    let mut has_it = false;
    while let Some(word) = words.next() {
        has_it |= word.trim_end_matches(',') == name;
        if !word.ends_with(',') && word != "and" {
            match words.next() {
                Some("and") => {}
                next => return has_it && next.is_some_and(|verb| VERBS.contains(&verb)),
            }
        }
    }
    false
}

/// The names in a term: `x, y and z`, `const float *p`, `size [in]`, `origin[3]`, `float[4] colour`.
fn names_in(term: &[Inline]) -> Vec<String> {
    let text = plain(term).replace("::", " ");
    let outside_brackets = text.split(['[', ']']).step_by(2).collect::<Vec<_>>().join(" ");
    let list = outside_brackets.replace(" and ", ",").replace(" or ", ",");
    let name = |piece: &str| identifiers(piece.split(['(', ':']).next()?).last().map(str::to_owned);
    list.split([',', '/']).filter_map(name).collect()
}

/// The other name in an entry that goes on like "in qxRead and size in qxWrite is".
fn other_name(body: &[Block]) -> Option<String> {
    let Some(Block::Paragraph(run)) = body.first() else { return None };
    match plain(run).split_whitespace().take(5).collect::<Vec<_>>()[..] {
        ["in", _, "and", name, "in"] => Some(name.to_owned()),
        _ => None,
    }
}
