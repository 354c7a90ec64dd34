//! Each run of text that names a constant of a registry, with what surrounds it.

use rustc_hash::FxHashMap;

use crate::base::text::underscored;
use crate::link::registries::Registries;
use crate::model::{Block, Cell, Inline, Page, PageId, Part, Role, SectionRole, each_inline, plain};

/// By the constant's name, in the order of the pages.
pub(super) type Mentions<'a> = FxHashMap<&'a str, Vec<Mention<'a>>>;

/// The part of a page that a mention is in, the most telling first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    Parameters,
    Prose,
    Errors,
    /// Code, or some cell of a table but the first.
    Elsewhere,
}

/// One run of text that names a constant.
#[derive(Clone, Copy)]
pub(in crate::link) struct Mention<'a> {
    pub(super) page: PageId,
    pub(super) place: Place,
    pub(super) run: &'a [Inline],
    /// Whether the run is a term, or in a row's first cell.
    pub(in crate::link) is_label: bool,
    /// The other cells of that row.
    pub(super) rest_of_row: &'a [Cell],
    /// Those of the entry in the list of parameters that it is in.
    pub(in crate::link) terms: &'a [Vec<Inline>],
}

impl Mention<'_> {
    /// Whether it agrees that `parameter` takes the constant, which is in that parameter's group: by being under the
    /// parameter or in a paragraph on it, or by giving the constant a row or a term.
    pub(in crate::link) fn backs(&self, parameter: &str) -> bool {
        match self.place {
            Place::Parameters if !self.terms.is_empty() => self.parameters().any(|own| own == parameter),
            Place::Parameters | Place::Prose => self.is_label || self.is_beside(parameter),
            Place::Errors | Place::Elsewhere => false,
        }
    }

    /// Whether its run names `parameter` too.
    fn is_beside(&self, parameter: &str) -> bool {
        self.run.iter().any(|inline| matches!(inline, Inline::Code(Role::Parameter, name) if plain(name) == parameter))
    }

    /// The names of the parameters whose text it is in.
    pub(super) fn parameters(&self) -> impl Iterator<Item = String> {
        self.terms.iter().flat_map(|term| plain(term).split(',').map(|name| name.trim().to_owned()).collect::<Vec<_>>())
    }
}

struct Walk<F> {
    visit: F,
}

/// Adds the mentions on `page` to `found`.
pub(super) fn collect<'a>(id: PageId, page: &'a Page, registries: &'a Registries, found: &mut Mentions<'a>) {
    each(id, page, |word, mention| {
        let Some(record) = registries.get(word) else { return };
        let mentions = found.entry(record.name).or_default();
        if mentions.last().is_none_or(|last| !std::ptr::eq(last.run, mention.run)) {
            mentions.push(mention);
        }
    });
}

/// Visits each word of `page` that may be a constant's name.
pub(in crate::link) fn each<'a>(id: PageId, page: &'a Page, visit: impl FnMut(&'a str, Mention<'a>)) {
    let around = Mention { page: id, place: Place::Prose, run: &[], is_label: false, rest_of_row: &[], terms: &[] };
    Walk { visit }.blocks(&page.body, around);
}

impl<'a, F: FnMut(&'a str, Mention<'a>)> Walk<F> {
    /// `outer` is what a mention here would be, but for its run.
    fn blocks(&mut self, blocks: &'a [Block], outer: Mention<'a>) {
        for block in blocks {
            match block {
                Block::Section(section) => {
                    let place = match section.role {
                        SectionRole::Parameters => Place::Parameters,
                        SectionRole::Errors => Place::Errors,
                        SectionRole::Notice | SectionRole::Index | SectionRole::SeeAlso => continue,
                        _ => outer.place,
                    };
                    self.blocks(&section.body, Mention { place, ..outer });
                }
                Block::Connections(_) | Block::UsageRules(_) => {}
                Block::Members(members) => {
                    for member in members {
                        self.blocks(member.own_blocks(), outer);
                    }
                }
                Block::Table(table) => {
                    for (first, rest_of_row) in table.rows.iter().filter_map(|row| row.split_first()) {
                        self.blocks(&first.body, Mention { is_label: true, rest_of_row, ..outer });
                        for cell in rest_of_row {
                            self.blocks(&cell.body, Mention { place: Place::Elsewhere, ..outer });
                        }
                    }
                }
                Block::Definitions(definitions) => {
                    for definition in definitions {
                        for term in &definition.terms {
                            self.run(Mention { run: term, is_label: true, ..outer });
                        }
                        let is_parameter = outer.place == Place::Parameters && outer.terms.is_empty();
                        let terms = if is_parameter { &definition.terms } else { outer.terms };
                        self.blocks(&definition.body, Mention { terms, ..outer });
                    }
                }
                _ => {
                    let is_code = matches!(block, Block::Code(_) | Block::Signatures(_));
                    let around = Mention { place: if is_code { Place::Elsewhere } else { outer.place }, ..outer };
                    block.parts(&mut |part| match part {
                        Part::Blocks(children) => self.blocks(children, around),
                        Part::Inlines(run) => self.run(Mention { run, ..around }),
                    });
                }
            }
        }
    }

    fn run(&mut self, mention: Mention<'a>) {
        each_inline(mention.run, &mut |inline| {
            let Inline::Text(text) = inline else { return };
            for (_, word) in underscored(text) {
                (self.visit)(word, mention);
            }
        });
    }
}
