//! The calls that raise an error code, as its page lists them.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::Compiler;
use super::parts::{joined, listing};
use super::quoting::text_of;
use crate::base::text::{collapsed, summary};
use crate::link::enrich::Raised;
use crate::link::registries::Record;
use crate::link::words::identifiers;
use crate::model::*;

/// A page that has more functions than this stands for them by its title.
const MOST_FUNCTIONS_NAMED: usize = 4;
/// A condition stands for its code if one in this many of the pages that raise it gives it.
const RAREST_USUAL_CAUSE: usize = 3;

/// The functions of one page that raise a code.
pub(super) struct Raiser {
    pub(super) functions: Vec<SymbolId>,
    conditions: Vec<Block>,
}

impl Compiler<'_> {
    /// Where every condition names some of a page's functions, it holds for only those.
    pub(super) fn raiser(&self, page: PageId, error: &Raised, conditions: Vec<Vec<Block>>) -> Raiser {
        let Page { symbols, title, .. } = &self.library.pages[page].page;
        let is_raiser = |symbol: &Symbol| {
            symbol.kind == Kind::Function
                && symbol.standing <= Standing::Defined
                && error.by.as_ref().is_none_or(|by| symbol.is_called(by))
        };
        let mut functions: Vec<_> = (0..symbols.len()).filter(|&index| is_raiser(&symbols[index])).collect();
        if functions.len() > 1 && !conditions.is_empty() {
            let named_in = |blocks: &Vec<Block>| {
                let text = text_of(blocks);
                let words: Vec<_> = identifiers(&text).collect();
                // `glTexParameter` stands for all that start with it.
                let is_named =
                    |name: &str| words.contains(&name) || words.contains(&&**title) && name.starts_with(title);
                functions.iter().copied().filter(|&index| is_named(&symbols[index].name)).collect::<Vec<_>>()
            };
            let named: Vec<_> = conditions.iter().map(named_in).collect();
            if named.iter().all(|own| !own.is_empty()) {
                functions.retain(|index| named.iter().any(|own| own.contains(index)));
            }
        }
        let functions = functions.into_iter().map(|index| SymbolId { page, index }).collect();
        Raiser { functions, conditions: conditions.concat() }
    }

    fn is_core(&self, function: SymbolId) -> bool {
        self.registries.get(&self.library.symbol(function).name).is_none_or(Record::is_core)
    }

    /// The condition that most pages give for a code, as a sentence, if enough of them do. The core's calls decide.
    pub(super) fn usual_cause(&self, raisers: &[Raiser]) -> Option<String> {
        let has_core = raisers.iter().any(|raiser| self.is_core(raiser.functions[0]));
        let deciding = raisers.iter().filter(|raiser| !has_core || self.is_core(raiser.functions[0]));
        let mut counts = IndexMap::<String, usize>::new();
        for block in deciding.clone().flat_map(|raiser| &raiser.conditions) {
            let Block::Paragraph(text) = block else { continue };
            *counts.entry(summary(&collapsed(&plain(text)))).or_default() += 1;
        }
        let whole = counts.iter().filter(|(text, _)| !text.ends_with(':'));
        let causes = whole.filter_map(|(text, &count)| Some((text.strip_prefix("If ")?, count)));
        let (cause, count) = causes.min_by_key(|&(_, count)| Reverse(count))?;
        let is_only = counts.len() == 1 && raisers.len() == count;
        let lead = if is_only { "Raised if" } else { "One cause:" };
        (count * RAREST_USUAL_CAUSE >= deciding.count()).then(|| format!("{lead} {cause}"))
    }

    /// The core's calls, then those of extensions.
    pub(super) fn raiser_sections(&self, raisers: Vec<Raiser>) -> Vec<Section> {
        let (mut core, mut others) = (Vec::new(), Vec::new());
        for Raiser { functions, conditions } in raisers {
            let (of_core, of_extensions): (Vec<_>, Vec<_>) = functions.into_iter().partition(|&id| self.is_core(id));
            for (list, functions) in [(&mut core, of_core), (&mut others, of_extensions)] {
                if !functions.is_empty() {
                    list.push(Raiser { functions, conditions: conditions.clone() });
                }
            }
        }
        let lists = [("Raised by", core), ("Raised by calls of extensions", others)];
        let lists = lists.into_iter().filter(|(_, raisers)| !raisers.is_empty());
        lists.map(|(title, raisers)| listing(title, self.raiser_list(raisers))).collect()
    }

    /// Calls that give the same conditions share an entry. What many give comes after what is peculiar to a few,
    /// and the calls that give none come last.
    fn raiser_list(&self, mut raisers: Vec<Raiser>) -> Vec<Block> {
        raisers.sort_by_cached_key(|raiser| self.library.name_order(raiser.functions[0]));
        let mut alike = IndexMap::<String, (Vec<Vec<Inline>>, Vec<Block>)>::new();
        for Raiser { functions, conditions } in raisers {
            let links = &mut alike.entry(text_of(&conditions)).or_insert((Vec::new(), conditions)).0;
            if functions.len() > MOST_FUNCTIONS_NAMED {
                links.push(vec![self.page_link(functions[0].page)]);
            } else {
                links.extend(functions.into_iter().map(|id| vec![self.symbol_link(id)]));
            }
        }
        let silent = alike.shift_remove("").map(|(links, _)| joined(links));
        alike.sort_by_key(|_, (links, _)| links.len() > 2 * MOST_FUNCTIONS_NAMED);
        let entry = |(links, body)| Definition { terms: vec![joined(links)], body };
        let entries: Vec<_> = alike.into_values().map(entry).collect();
        let lead = (!entries.is_empty()).then(|| Inline::text("Also, with no condition given: "));
        let silent = silent.map(|links| Block::Paragraph(lead.into_iter().chain(links).collect()));
        (!entries.is_empty()).then_some(Block::Definitions(entries)).into_iter().chain(silent).collect()
    }
}
