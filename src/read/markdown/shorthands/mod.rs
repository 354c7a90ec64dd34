//! What stands for something else within prose: `:rocket:`, `++ctrl+c++` and `[text](url){ .button }`.
//!
//! These are read from the parsed page, where code is known to be code.

mod keys;
mod shortcodes;
#[cfg(test)]
mod tests;

use std::mem::take;

use super::attributes::Attributes;
use crate::model::{Block, Inline, PartMut, Style};

/// Stands on both sides of a sign that was escaped, so that no shorthand is read across it. Linking drops it.
pub(super) const SEAM: Inline = Inline::Anchor(String::new());

/// Whether the text after a backslash starts with a sign that needs a [`SEAM`].
pub(super) fn needs_seam(escaped: &str) -> bool {
    escaped.starts_with([':', '+', '{']) && !escaped.starts_with(":/")
}

/// Reads the shorthands of one file.
#[derive(Clone, Copy)]
pub(super) struct Shorthands {
    /// Whether `++i++` is a key, as the file has others that can be nothing else.
    has_keys: bool,
}

impl Shorthands {
    pub(super) fn of(text: &str) -> Self {
        Self { has_keys: keys::has_named_key(text) }
    }

    /// The emoji of headings are left for [`emoji_in`], as GitHub makes a heading's id of their names.
    pub(super) fn read(self, blocks: &mut [Block]) {
        for block in blocks.iter_mut().filter(|block| !matches!(block, Block::Code(_))) {
            let is_heading = matches!(block, Block::Section(_));
            block.parts_mut(&mut |part| match part {
                PartMut::Blocks(blocks) => self.read(blocks),
                PartMut::Inlines(run) => {
                    self.read_run(run, is_heading);
                    if !is_heading {
                        emoji_in(run);
                    }
                }
            });
        }
    }

    fn read_run(self, run: &mut Vec<Inline>, is_heading: bool) {
        let mut may_have_one = false;
        for inline in run.iter_mut() {
            match inline {
                Inline::Text(text) => may_have_one |= memchr::memchr3(b':', b'+', b'{', text.as_bytes()).is_some(),
                other => {
                    if let Some(content) = prose_in(other) {
                        self.read_run(content, false);
                    }
                }
            }
        }
        if !may_have_one {
            return;
        }
        take_attribute_lists(run, is_heading);
        shortcodes::replace_icons(run);
        keys::replace(run, self.has_keys);
    }
}

/// Puts emoji in place of their shortcodes.
pub(super) fn emoji_in(run: &mut Vec<Inline>) {
    let mut has_seams = false;
    for at in 0..run.len() {
        let precedes_code = matches!(run.get(at + 1), Some(Inline::Code(..)));
        match &mut run[at] {
            Inline::Text(text) => shortcodes::replace_emoji(text, precedes_code),
            Inline::Anchor(id) => has_seams |= id.is_empty(),
            other => {
                if let Some(content) = prose_in(other) {
                    emoji_in(content);
                }
            }
        }
    }
    if has_seams {
        // The one before `#name` is still needed, to keep that from becoming a link.
        let mut rest = take(run).into_iter().peekable();
        while let Some(inline) = rest.next() {
            if inline != SEAM || matches!(rest.peek(), Some(Inline::Text(text)) if text.starts_with('#')) {
                run.push(inline);
            }
        }
        run.dedup_by(|next, last| {
            let (Inline::Text(last), Inline::Text(next)) = (last, next) else { return false };
            last.push_str(next);
            true
        });
    }
}

fn prose_in(inline: &mut Inline) -> Option<&mut Vec<Inline>> {
    match inline {
        Inline::Code(..) | Inline::Styled(Style::Keyboard, _) => None,
        other => other.children_mut(),
    }
}

/// Removes each list that directly follows a link, code or the like, and keeps its id.
///
/// One that ends a heading is the heading's own.
fn take_attribute_lists(run: &mut Vec<Inline>, is_heading: bool) {
    let starts_with_brace = |inline: &Inline| matches!(inline, Inline::Text(text) if text.starts_with('{'));
    if !run.iter().skip(1).any(starts_with_brace) {
        return;
    }
    let count = run.len();
    for (at, mut inline) in take(run).into_iter().enumerate() {
        if let Inline::Text(text) = &mut inline
            && let Some(Inline::Link(_) | Inline::Code(..) | Inline::Styled(..) | Inline::Image(_)) = run.last()
            && let Some((list, after)) = Attributes::leading(text)
            && !(is_heading && at + 1 == count && after.is_empty())
        {
            if let Some(id) = list.id() {
                run.insert(run.len() - 1, Inline::Anchor(id.to_owned()));
            }
            *text = after.to_owned();
        }
        run.push(inline);
    }
}
