//! The values that an author lists for a slot: in its own entry, or where the description announces them.

use std::mem::take;

use super::sentences::{self, leading_values};
use super::slots::Slot;
use super::tokens::{Token, constant_called, tokens, words};
use super::types::enumerators;
use crate::link::Library;
use crate::link::words::identifiers;
use crate::model::*;

/// How many paragraphs may stand between an announcement and its list.
const MOST_PARAGRAPHS_BETWEEN: usize = 2;
/// What a parameter is called that holds the value of whatever the one before it names.
const VALUE_NAMES: [&str; 3] = ["param", "params", "value"];

/// What the text says of one slot.
#[derive(Default)]
pub(super) struct Listed {
    /// In the order of the text.
    pub(super) values: Vec<SymbolId>,
    pub(super) denied: Vec<SymbolId>,
    /// Whether the text says what the slot may be, and doesn't only give a default or a case.
    pub(super) is_firm: bool,
}

struct Reader<'a, 'b> {
    slot: &'b Slot<'a>,
    /// The values of the parameter before the slot, if the slot's own are explained under each of those.
    keys: Vec<SymbolId>,
    /// While a list of the slot's values is awaited: how many more paragraphs may come first.
    patience: Option<usize>,
    /// Whether the last paragraph of the slot's own entry said that its values are further down.
    points_below: bool,
    listed: Listed,
}

pub(super) fn for_slot(slot: &Slot<'_>) -> Listed {
    let previous = slot.previous().filter(|previous| VALUE_NAMES.contains(&slot.name) && previous.name != slot.name);
    let keys = previous.map(|previous| read(&previous, Vec::new()).values).unwrap_or_default();
    let mut listed = read(slot, keys);
    listed.values.extend(constant_called(slot.library, slot.default.trim_start_matches([' ', '=']), slot.viewpoint()));
    listed
}

fn read(slot: &Slot<'_>, keys: Vec<SymbolId>) -> Listed {
    let mut reader = Reader { slot, keys, patience: None, points_below: false, listed: Listed::default() };
    let page = &slot.library.pages[slot.id.page].page;
    match slot.docs {
        _ if slot.name.is_empty() => {}
        Some(Some(docs)) => reader.comment(docs),
        Some(None) => {}
        None => reader.blocks(&page.body, false),
    }
    let Reader { keys, mut listed, .. } = reader;
    listed.values.retain(|id| !keys.contains(id));
    // What one function of a page refuses, another may take.
    let has_slot = |signature: &&Signature| signature.parameters.iter().flatten().any(|it| it.name == slot.name);
    let is_other = |signature: &Signature| !slot.library.symbol(slot.id).is_called(&signature.symbol);
    if !listed.denied.is_empty() && signatures_in(&page.body).into_iter().filter(has_slot).any(is_other) {
        listed.denied.clear();
    }
    listed
}

impl Reader<'_, '_> {
    fn comment(&mut self, docs: &Docs) {
        let is_field = self.slot.parameters.is_empty();
        for described in docs.parameters.iter().filter(|it| it.names.iter().any(|name| name == self.slot.name)) {
            self.entry(&described.body);
            if let (true, Some(Block::Paragraph(run))) = (self.listed.values.is_empty(), described.body.first()) {
                self.listed.values = super::linked::constants(self.slot, run);
            }
        }
        if is_field {
            self.patience = Some(usize::MAX);
        }
        self.paragraph(&docs.brief, is_field);
        self.blocks(&docs.details, is_field);
    }

    /// Reads the slot's own text. If that has no values but says that they are below, the next list has them.
    fn entry(&mut self, body: &[Block]) {
        let count = self.listed.values.len();
        self.patience = Some(usize::MAX);
        self.blocks(body, true);
        self.patience = (take(&mut self.points_below) && self.listed.values.len() == count).then_some(usize::MAX);
    }

    fn blocks(&mut self, blocks: &[Block], is_own: bool) {
        for block in blocks {
            match block {
                Block::Paragraph(run) => self.paragraph(run, is_own),
                Block::Section(section) => match section.role {
                    SectionRole::Parameters => self.parameters(&section.body),
                    SectionRole::Other | SectionRole::Remarks | SectionRole::Synopsis => {
                        self.blocks(&section.body, is_own);
                    }
                    _ => {}
                },
                Block::List(_) | Block::Definitions(_) | Block::Table(_) => self.list(block, is_own),
                Block::Quote(body) | Block::Figure { body, .. } => self.blocks(body, is_own),
                _ => {}
            }
        }
    }

    fn parameters(&mut self, blocks: &[Block]) {
        for block in blocks {
            let Block::Definitions(entries) = block else {
                self.blocks(std::slice::from_ref(block), false);
                continue;
            };
            for Definition { terms, body } in entries {
                if terms.iter().any(|term| words(term).iter().any(|(word, _)| *word == self.slot.name)) {
                    self.entry(body);
                } else {
                    self.aside(body);
                }
            }
        }
    }

    /// Reads text that is on something else, and counts only where it names the slot.
    fn aside(&mut self, blocks: &[Block]) {
        let patience = self.patience.take();
        self.blocks(blocks, false);
        self.patience = patience;
    }

    fn paragraph(&mut self, run: &[Inline], is_own: bool) {
        if !(is_own || self.patience.is_some() || names(run, self.slot)) {
            return;
        }
        let tokens = tokens(run, self.slot);
        let (values, length) = leading_values(&tokens);
        // "`A` - what it does", as an item of a list.
        let is_awaited = self.patience.is_some_and(|left| is_own || left <= MOST_PARAGRAPHS_BETWEEN);
        if is_awaited && length > 0 && tokens.get(length).is_none_or(|sign| sign.is("- – — :")) {
            self.add(&values);
            self.listed.is_firm = true;
            self.patience = self.patience.filter(|_| is_own).or(Some(0));
            return;
        }
        let said = sentences::read(&tokens, is_own);
        self.add(&said.values);
        self.listed.is_firm |= said.is_firm;
        self.listed.denied.extend(constants(&said.denied));
        if is_own {
            self.points_below = said.announces == Some(true) && tokens.iter().any(|token| token.is("below"));
        }
        let last_sentence = tokens.rsplit(|token| token.is(".")).find(|sentence| !sentence.is_empty());
        let ends_on_flags = self.slot.is_of_flags() && last_sentence.is_some_and(|it| it.contains(&Token::Own));
        self.patience = match said.announces {
            Some(true) if is_own => Some(usize::MAX),
            Some(true) => said.values.is_empty().then_some(MOST_PARAGRAPHS_BETWEEN),
            Some(false) => None,
            None if ends_on_flags => self.patience.max(Some(0)),
            None => self.patience.and_then(|left| left.checked_sub(1)),
        };
    }

    fn list(&mut self, block: &Block, is_own: bool) {
        let is_wanted = self.heads_table(block).unwrap_or(self.patience.is_some());
        let count = self.listed.values.len();
        for (labels, bodies) in items(block) {
            let mut names_slot = false;
            for body in &bodies {
                each_run(body, &mut |run| names_slot = names_slot || names(run, self.slot));
            }
            if !(is_wanted || names_slot || !self.keys.is_empty()) {
                continue;
            }
            let values: Vec<_> = labels.into_iter().flat_map(|run| leading_values(&tokens(run, self.slot)).0).collect();
            let is_key = constants(&values).any(|id| self.keys.contains(&id));
            if is_wanted && !is_key {
                self.listed.values.extend(constants(&values));
            }
            for body in bodies {
                if is_key && matches!(block, Block::Definitions(_)) {
                    self.entry(body);
                    self.patience = None;
                } else if values.is_empty() {
                    // The text on a constant is about that one, whatever else it names.
                    self.aside(body);
                }
            }
        }
        self.listed.is_firm |= is_wanted && self.listed.values.len() > count;
        if !is_own && is_wanted && self.listed.values.len() > count {
            self.patience = None;
        }
    }

    /// Whether a table is on the slot, if its first heading names a parameter or a type.
    fn heads_table(&self, block: &Block) -> Option<bool> {
        let Block::Table(table) = block else { return None };
        let heading = first_run(&table.head.first()?.first()?.body).map(plain)?;
        let (is_code, heading) = (heading.contains('_'), heading.trim().replace(' ', "_"));
        let is = |name: &str| !name.is_empty() && name.eq_ignore_ascii_case(&heading);
        let is_own = is(self.slot.name)
            || self.slot.name.strip_suffix('s').is_some_and(is)
            || self.slot.type_name().is_some_and(is);
        (is_own || is_code || self.slot.parameters.iter().any(|name| is(name))).then_some(is_own)
    }

    fn add(&mut self, values: &[Token<'_>]) {
        for value in values {
            match *value {
                Token::Constant(id) => self.listed.values.push(id),
                Token::Enum(id) => self.listed.values.extend(enumerators(self.slot.library, id)),
                _ => {}
            }
        }
    }
}

fn constants(tokens: &[Token<'_>]) -> impl Iterator<Item = SymbolId> {
    tokens.iter().filter_map(|token| if let Token::Constant(id) = token { Some(*id) } else { None })
}

/// Whether `run` may name `slot`, which spares most paragraphs a reading.
fn names(run: &[Inline], slot: &Slot<'_>) -> bool {
    // A single letter is an operand, which a page on mathematics has in every line.
    if slot.name.len() == 1 {
        return false;
    }
    let is_in = |text: &str| match slot.docs {
        Some(_) => identifiers(text).any(|word| word.eq_ignore_ascii_case(slot.name)),
        None if slot.name.contains('_') => text.contains(slot.name),
        None => matches!(text.trim().strip_prefix(slot.name), Some("" | "s")),
    };
    let mut found = false;
    each_inline(run, &mut |inline| found = found || matches!(inline, Inline::Text(text) if is_in(text)));
    found
}

fn first_run(blocks: &[Block]) -> Option<&[Inline]> {
    if let Block::Paragraph(run) = blocks.first()? { Some(run) } else { None }
}

/// An item of a list, a definition or a row: the runs that label it, and its text.
type Item<'a> = (Vec<&'a [Inline]>, Vec<&'a [Block]>);

pub(super) fn items(block: &Block) -> Vec<Item<'_>> {
    match block {
        Block::List(list) => {
            list.items.iter().map(|it| (first_run(&it.body).into_iter().collect(), vec![&it.body[..]])).collect()
        }
        Block::Definitions(all) => {
            all.iter().map(|it| (it.terms.iter().map(Vec::as_slice).collect(), vec![&it.body[..]])).collect()
        }
        Block::Table(table) => table.rows.iter().filter_map(|row| row.split_first()).map(row_item).collect(),
        _ => Vec::new(),
    }
}

fn row_item<'a>((first, rest): (&'a Cell, &'a [Cell])) -> Item<'a> {
    let mut labels = Vec::new();
    each_run(&first.body, &mut |run| labels.push(run));
    (labels, rest.iter().map(|cell| &cell.body[..]).collect())
}

/// The constants that a list on the page of the type `id` gives it: beside its name, or in the rows after its own.
pub(super) fn for_type(library: &Library, id: SymbolId) -> Vec<SymbolId> {
    let (name, from) = (&*library.symbol(id).name, library.viewpoint(id.page, ""));
    // A run that starts with anything else is no list of them.
    let listed_in = |run: &[Inline]| {
        let names = words(run).into_iter().map(|(word, _)| word).filter(|word| !matches!(*word, "," | "or" | "and"));
        names.map_while(|word| constant_called(library, word, from)).collect::<Vec<_>>()
    };
    let mut found = Vec::new();
    each_block(&library.pages[id.page].page.body, &mut |block| {
        let items = items(block);
        let is_own = |(labels, _): &Item<'_>| labels.iter().any(|run| plain_view(run).trim() == name);
        let Some(at) = items.iter().position(is_own) else { return };
        for body in &items[at].1 {
            each_run(body, &mut |run| found.extend(listed_in(run)));
        }
        if found.is_empty() && at == 0 {
            let rows = items[1..].iter().map(|(labels, _)| labels.iter().flat_map(|run| listed_in(run)).collect());
            found.extend(rows.take_while(|row: &Vec<_>| !row.is_empty()).flatten());
        }
    });
    found
}
