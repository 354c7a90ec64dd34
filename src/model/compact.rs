//! Giving back the room that a page's lists and strings took while they grew.
//!
//! Most lists hold one item and have room for four. A site keeps all its pages in memory, so the spare room is better
//! used for the next page.

use super::{Block, Inline, Page, PartMut};

impl Page {
    pub(crate) fn compact(&mut self) {
        self.symbols.shrink_to_fit();
        for list in self.block_lists_mut() {
            blocks(list);
        }
    }
}

fn blocks(list: &mut Vec<Block>) {
    list.shrink_to_fit();
    for block in list {
        match block {
            Block::Signatures(signatures) => {
                signatures.shrink_to_fit();
                signatures.iter_mut().flat_map(|signature| &mut signature.parameters).for_each(Vec::shrink_to_fit);
            }
            Block::Definitions(definitions) => definitions.iter_mut().for_each(|it| it.terms.shrink_to_fit()),
            Block::Table(table) => table.head.iter_mut().chain(&mut table.rows).for_each(Vec::shrink_to_fit),
            _ => {}
        }
        block.parts_mut(&mut |part| match part {
            PartMut::Blocks(children) => blocks(children),
            PartMut::Inlines(run) => inlines(run),
        });
    }
}

fn inlines(run: &mut Vec<Inline>) {
    run.shrink_to_fit();
    for inline in run {
        if let Inline::Text(text) = inline {
            text.shrink_to_fit();
        } else if let Some(children) = inline.children_mut() {
            inlines(children);
        }
    }
}
