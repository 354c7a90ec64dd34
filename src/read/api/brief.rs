//! Takes a brief from the start of a comment that marks none.

use std::sync::Arc;

use crate::base::text::sentence_ends;
use crate::model::{Block, Docs, Inline, plain};
use crate::read::html::tidy;

/// A first paragraph up to this long is the brief as a whole.
const WHOLE_PARAGRAPH_BYTES: usize = 140;
/// A first sentence shorter than this, such as "Modulus.", says too little alone.
const SHORTEST_BYTES: usize = 40;

impl Docs {
    /// The same with a brief, ready for an entity. `None` if it says nothing.
    pub(crate) fn finish(mut self) -> Option<Arc<Self>> {
        self.take_brief();
        (!self.is_empty()).then(|| Arc::new(self))
    }

    /// Makes the brief the first paragraph of the details.
    pub(crate) fn move_brief_to_details(&mut self) {
        if !self.brief.is_empty() {
            self.details.insert(0, Block::Paragraph(std::mem::take(&mut self.brief)));
        }
    }

    pub(crate) fn take_brief(&mut self) {
        let Some(Block::Paragraph(first)) = self.details.first_mut().filter(|_| self.brief.is_empty()) else { return };
        let is_display = |inline: &Inline| matches!(inline, Inline::Math(formula) if formula.display);
        let block =
            first.iter().position(|inline| is_display(inline) || matches!(inline, Inline::Image(_) | Inline::Clip(_)));
        let mut rest = first.split_off(block.unwrap_or(first.len()));
        if plain(first).len() > WHOLE_PARAGRAPH_BYTES {
            rest.splice(..0, split_after_sentence(first));
        }
        if rest.is_empty() {
            self.brief = std::mem::take(first);
            self.details.remove(0);
        } else {
            self.brief = std::mem::replace(first, rest);
            tidy(&mut self.brief);
            tidy(first);
        }
    }
}

/// Leaves the first sentence in `run`, and returns the rest.
fn split_after_sentence(run: &mut Vec<Inline>) -> Vec<Inline> {
    let mut length = 0;
    for at in 0..run.len() {
        if run[at] == Inline::Break && length >= SHORTEST_BYTES {
            return run.split_off(at);
        }
        let Inline::Text(text) = &mut run[at] else {
            length += plain(&run[at..=at]).len();
            continue;
        };
        let end = sentence_ends(text).find(|&end| length + end >= SHORTEST_BYTES);
        if let Some(end) = end {
            let tail = Inline::Text(text.split_off(end));
            return [tail].into_iter().chain(run.drain(at + 1..)).collect();
        }
        length += text.len();
    }
    Vec::new()
}
