//! Puts a symbol's signatures and summary where a guide asked for them.
//!
//! This comes after resolving, so the links in the copied signatures already lead where they should.

use super::Library;
use super::resolve::text::Outcome;
use crate::model::{Block, Inline, Signature, SymbolId, Target, replace_blocks};

/// More overloads than this are left to the symbol's own page.
const MAX_SIGNATURES: usize = 12;

pub(super) fn expand(library: &mut Library, outcomes: &[Outcome]) {
    for outcome in outcomes.iter().filter(|outcome| !outcome.embeds.is_empty()) {
        let excerpts: Vec<_> = outcome.embeds.iter().map(|&id| Excerpt::of(library, id)).collect();
        let mut excerpts = excerpts.into_iter();
        for blocks in library.pages[outcome.page].page.block_lists_mut() {
            replace_blocks(blocks, &mut |block| {
                let Block::Embed(link) = block else { return None };
                Some(excerpts.next().into_iter().flat_map(|it| it.into_blocks(link.content.clone())).collect())
            });
        }
    }
}

/// What is shown of an embedded symbol.
struct Excerpt {
    target: Target,
    signatures: Vec<Signature>,
    left_out: usize,
    summary: String,
}

impl Excerpt {
    fn of(library: &Library, id: SymbolId) -> Self {
        let all = library.pages[id.page].page.signatures().swap_remove(id.index);
        // Without a symbol, the copies take no anchor in the guide.
        let copy = |&signature: &&Signature| Signature { symbol: String::new(), ..signature.clone() };
        Self {
            target: Target::Resolved(library.location(id)),
            signatures: all.iter().take(MAX_SIGNATURES).map(copy).collect(),
            left_out: all.len().saturating_sub(MAX_SIGNATURES),
            summary: library.symbol(id).summary.clone(),
        }
    }

    fn into_blocks(self, name: Vec<Inline>) -> impl Iterator<Item = Block> {
        let mut line = vec![Inline::link(self.target, name, None)];
        if !self.summary.is_empty() {
            line.push(Inline::text(format!(": {}", self.summary)));
        }
        if self.left_out > 0 {
            line.push(Inline::text(format!(" (its page has {} more)", self.left_out)));
        }
        let signatures = (!self.signatures.is_empty()).then_some(Block::Signatures(self.signatures));
        signatures.into_iter().chain([Block::Paragraph(line)])
    }
}
