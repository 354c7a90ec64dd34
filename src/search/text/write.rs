//! Writes the full-text index: the passages, the vocabulary, tantivy's segment and the browser's scores.

use rayon::prelude::*;
use tantivy::fieldnorm::FieldNormReader;
use tantivy::query::Bm25Weight;

use super::invert::{Inverter, Term};
use super::passages::{HEADING, Passages, SUMMARY};
use super::{Field, Text, rarity, segment};
use crate::base::diagnostic::Result;
use crate::link::Library;
use crate::search::store::{Pool, Sections, StringList, damaged};

/// The browser's scores are whole numbers of this part of a point.
const SCORE_STEPS: f32 = 32.0;

/// How long one field is on each page.
#[derive(Default)]
pub(super) struct Lengths {
    /// In tantivy's encoding.
    pub(super) norms: Vec<u8>,
    pub(super) total: u64,
}

impl Text {
    pub(in crate::search) fn write(library: &Library) -> Result<Sections> {
        let pages: Vec<_> = library.pages.par_iter().map(|linked| Passages::of(&linked.page)).collect();
        let (mut sections, mut inverter) = (Sections::default(), Inverter::new());
        let lengths = add_pages(&pages, &mut inverter, &mut sections);

        let mut order: Vec<_> = (0..inverter.terms.len()).collect();
        order.sort_unstable_by_key(|&number| &inverter.terms[number].text);
        let terms: Vec<_> = order.iter().map(|&number| &inverter.terms[number]).collect();
        let (written, ()) = {
            let mut vocabulary = Sections::default();
            let results = rayon::join(
                || segment::write(&terms, &lengths, &mut sections),
                || {
                    write_forms(&inverter, &order, &mut vocabulary);
                    vocabulary.strings("terms", terms.iter().map(|term| &term.text).collect());
                    vocabulary.strings("scores", scores(&terms, &lengths));
                },
            );
            sections.append(vocabulary);
            results
        };
        written.map_err(damaged)?;
        sections.lines("passages", pages.into_iter().map(Passages::into_lines));
        Ok(sections)
    }
}

/// Inverts every passage, and stores where it is.
fn add_pages<'a>(pages: &'a [Passages], inverter: &mut Inverter<'a>, sections: &mut Sections) -> [Lengths; 3] {
    let mut anchors = Pool::default();
    let (mut places, mut starts) = (Vec::new(), vec![[0]]);
    let mut lengths = Field::ALL.map(|_| Lengths::default());
    for (page, passages) in (0..).zip(pages) {
        let (mut position, mut counts) = (0, Field::ALL.map(|_| 0));
        for (number, (passage, anchor)) in (0..).zip(passages.iter()) {
            let field = match number {
                HEADING => Field::Heading,
                SUMMARY => Field::Summary,
                _ => Field::Body,
            };

            places.push([position, anchors.number(anchor)]);
            let count = inverter.add(passage, field, page, position);
            counts[field as usize] += count;
            // The gap keeps a phrase within one passage.
            position += count + 1;
        }
        counts[Field::Body as usize] = counts.iter().sum();
        for (lengths, count) in lengths.iter_mut().zip(counts) {
            lengths.norms.push(FieldNormReader::fieldnorm_to_id(count));
            lengths.total += u64::from(count);
        }
        starts.push([places.len() as u32]);
    }

    sections.strings("anchors", anchors.list);
    sections.rows("passage places", places);
    sections.rows("passage starts", starts);
    lengths
}

/// `order` lists the terms' numbers in the order in which they are stored.
fn write_forms(inverter: &Inverter, order: &[usize], sections: &mut Sections) {
    let mut stored = vec![0; order.len()];
    (0..).zip(order).for_each(|(place, &number)| stored[number] = place);
    let mut forms: Vec<_> = inverter.forms.iter().collect();
    forms.sort_unstable();
    sections.rows("form terms", forms.iter().map(|&(_, &term)| [stored[term as usize]]));
    sections.strings("forms", forms.into_iter().map(|(form, _)| form).collect());
}

/// For each term, its pages and the score that tantivy gives it on each, so that the browser only has to add.
fn scores(terms: &[&Term], lengths: &[Lengths; 3]) -> StringList {
    let pages = lengths[0].norms.len() as u64;
    // A weight is costly to make, and differs between terms only by their rarity.
    let weights = lengths.each_ref().map(|lengths| {
        let average = lengths.total as f32 / pages as f32;
        Bm25Weight::for_one_term_without_explain(0, pages, average).boost_by(1.0 / rarity(0, pages))
    });
    let (mut list, mut packed, mut sums) = (StringList::default(), String::new(), vec![0.0; pages as usize]);
    for term in terms {
        for field in Field::ALL {
            let (found, norms) = (&term.pages[field as usize], &lengths[field as usize].norms);
            let factor = field.boost() * rarity(found.len() as u64, pages) * SCORE_STEPS;
            for &(page, count) in found {
                sums[page as usize] += factor * weights[field as usize].score(norms[page as usize], count);
            }
        }
        let mut last = 0;
        for &(page, _) in &term.pages[Field::Body as usize] {
            push_number(&mut packed, page - std::mem::replace(&mut last, page));
            push_number(&mut packed, (std::mem::take(&mut sums[page as usize]) + 0.5) as u32);
        }
        list.push(&packed);
        packed.clear();
    }
    list
}

/// Appends `number` five bits a character, lowest first: counted from `(` while more follow, and the last from `]`.
/// None of these characters needs an escape in JavaScript.
fn push_number(packed: &mut String, mut number: u32) {
    while number >= 32 {
        packed.push(char::from(b'(' + (number % 32) as u8));
        number /= 32;
    }
    packed.push(char::from(b']' + number as u8));
}
