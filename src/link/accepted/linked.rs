//! The constants behind a link in a parameter's comment: "The [key](@ref keys) to test".

use super::listed::items;
use super::slots::Slot;
use super::tokens::{constant_called, words};
use crate::model::*;

/// One constant alone is no list.
const SHORTEST_LIST: usize = 2;
/// A link that comes later says where to read on, and not what the parameter is.
const MOST_WORDS_BEFORE: usize = 4;

/// Those of the group, or of the tables in the section, that the start of `run` calls the slot one of.
pub(super) fn constants(slot: &Slot<'_>, run: &[Inline]) -> Vec<SymbolId> {
    let Some(Location { page, anchor }) = destination(slot, run) else { return Vec::new() };
    let (library, target) = (slot.library, &slot.library.pages[*page].page);
    let mut names = Vec::new();
    each_block(&target.body, &mut |block| match block {
        Block::Members(members) if anchor.is_none() && target.kind == PageKind::Group => {
            names.extend(members.iter().filter_map(name_of).map(String::from));
        }
        Block::Section(section) if anchor.is_some() && section.id == *anchor => {
            each_block(&section.body, &mut |block| {
                let labels = items(block).into_iter().flat_map(|(labels, _)| labels);
                names.extend(
                    labels.filter(|_| matches!(block, Block::Table(_))).map(|run| plain(run).trim().to_owned()),
                );
            });
        }
        _ => {}
    });
    let found: Vec<_> = names.iter().filter_map(|name| constant_called(library, name, slot.viewpoint())).collect();
    // Among functions and types, a few constants are on anything.
    let is_list = found.len() >= SHORTEST_LIST && 10 * found.len() >= 9 * names.len();
    if is_list { found } else { Vec::new() }
}

/// A comment's links stay as they are written, so this looks for the copy on the page.
fn destination<'a>(slot: &Slot<'a>, run: &[Inline]) -> Option<&'a Location> {
    let at = run.iter().position(|inline| matches!(inline, Inline::Link(_)))?;
    let (before, text) = (words(&run[..at]), plain(&run[at..=at]));
    let is_noun = |(word, _): &(&str, bool)| word.starts_with(char::is_alphabetic) && !word.eq_ignore_ascii_case("see");
    if before.len() > MOST_WORDS_BEFORE
        || !before.iter().all(is_noun)
        || before.iter().any(|(word, _)| *word == "number")
    {
        return None;
    }
    let mut found = None;
    each_block(&slot.library.pages[slot.id.page].page.body, &mut |block| {
        let Block::Definitions(entries) = block else { return };
        let is_own = |term: &Vec<Inline>| words(term).iter().any(|(word, _)| *word == slot.name);
        for entry in entries.iter().filter(|entry| entry.terms.iter().any(is_own)) {
            each_link(&entry.body, &mut |link| match &link.target {
                Target::Resolved(location) if plain(&link.content) == text => found = found.or(Some(location)),
                _ => {}
            });
        }
    });
    found
}

fn name_of(member: &Member) -> Option<&str> {
    match member {
        Member::Entry { body, .. } => Some(&split_entry(body).0.first()?.symbol),
        Member::Pointer(pointer) => Some(&pointer.first.signature.symbol),
        Member::Named { .. } => None,
    }
}
