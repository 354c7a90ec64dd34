//! The start of a text as one paragraph, which is all that a pop-up has room for.

use super::code::code_text;
use super::prose::Prose;
use crate::model::{Block, Inline};

/// No pop-up shows more of one text.
const ENOUGH_BYTES: usize = 700;
/// A line of code up to this long can stand in a sentence.
const LONGEST_CODE: usize = 80;
const MOST_ITEMS: usize = 12;

/// The paragraphs that `blocks` start with, as one.
pub(super) fn gist(blocks: &[Block]) -> Prose {
    joined(paragraphs(blocks))
}

/// As one paragraph, up to where there is enough.
pub(super) fn joined(paragraphs: impl IntoIterator<Item = Prose>) -> Prose {
    let mut all = Prose::default();
    for paragraph in paragraphs {
        all = closed(all).text(" ").then(&paragraph);
        if all.len() > ENOUGH_BYTES {
            break;
        }
    }
    all
}

/// With a full stop, if it ends in a word.
pub(super) fn closed(prose: Prose) -> Prose {
    let is_open = prose
        .spans
        .last()
        .is_some_and(|last| last.setting.is_code || !last.text.ends_with(['.', '!', '?', ':', ';', ',', '…']));
    prose.trimmed().text(if is_open { "." } else { "" })
}

/// The paragraphs that `blocks` start with. One that leads into a short list or a line of code has that too, and one
/// that leads into anything else loses its last sentence.
pub(super) fn paragraphs(blocks: &[Block]) -> impl Iterator<Item = Prose> {
    let is_aside = |block: &Block| matches!(block, Block::Admonition(_) | Block::Callout { .. } | Block::Signatures(_));
    let kept = blocks.iter().enumerate().filter(move |(_, block)| !is_aside(block));
    let leads_into_signatures = |at: usize| matches!(blocks.get(at + 1), Some(Block::Signatures(_)));
    let (mut blocks, mut is_cut) = (kept.peekable(), false);
    std::iter::from_fn(move || {
        let (at, first) = blocks.next().filter(|_| !is_cut)?;
        let mut text = match first {
            Block::Paragraph(run) | Block::Aligned(_, run) => Prose::of(run),
            list @ Block::List(_) => in_line(list)?,
            _ => return None,
        };
        // A pop-up has the signatures elsewhere, so "To draw, call:" would lead into the next paragraph.
        if leads_into_signatures(at) && text.words().ends_with(':') {
            return Some(without_last_sentence(&text).unwrap_or_default());
        }
        // A sentence may go on after its list, its formula or its code.
        while is_unfinished(&text) && text.len() <= ENOUGH_BYTES {
            let Some((_, next)) = blocks.peek() else { break };
            let is_lead = text.words().ends_with(':');
            let more = match next {
                Block::Paragraph(run) if !is_lead && !continues(run) => break,
                Block::Paragraph(run) | Block::Aligned(_, run) => Some(Prose::of(run)),
                other => in_line(other),
            };
            let Some(more) = more else {
                is_cut = is_lead
                    || !matches!(
                        next,
                        Block::Section(_) | Block::Table(_) | Block::Definitions(_) | Block::UsageRules(_)
                    );
                break;
            };
            text = text.text(" ").then(&more);
            blocks.next();
        }
        if is_cut || [":", " the", " a", " an"].iter().any(|end| text.words().ends_with(end)) {
            text = without_last_sentence(&text)
                .unwrap_or_else(|| text.slice(0..text.words().trim_end_matches(':').len()).text(" …"));
        }
        Some(text)
    })
    .fuse()
    .filter(|text| !text.is_empty())
}

/// `None` if it has only one.
fn without_last_sentence(text: &Prose) -> Option<Prose> {
    text.sentences().iter().nth_back(1).map(|before| text.slice(0..before.end))
}

fn is_unfinished(text: &Prose) -> bool {
    text.spans.last().is_some_and(|last| !last.text.trim_end_matches([')', '”', '"']).ends_with(['.', '!', '?']))
}

/// Whether a paragraph is the rest of a sentence: it starts with a small letter, or is a formula.
fn continues(run: &[Inline]) -> bool {
    match run.first() {
        Some(Inline::Text(text)) => text.trim_start().starts_with(char::is_lowercase),
        first => matches!(first, Some(Inline::Math(_))),
    }
}

/// A list of single paragraphs or a line of code, as part of a sentence.
fn in_line(block: &Block) -> Option<Prose> {
    match block {
        Block::Code(code) => {
            let text = code_text(&code.content);
            (text.len() <= LONGEST_CODE && !text.trim().contains('\n')).then(|| Prose::default().code(text.trim()))
        }
        Block::List(list) if list.items.len() <= MOST_ITEMS => {
            let mut all = Prose::default();
            for item in &list.items {
                let [Block::Paragraph(run)] = &item.body[..] else { return None };
                let words = all.words();
                let is_parted = words.is_empty()
                    || words.ends_with(['.', ',', ';'])
                    || words.ends_with(" or")
                    || words.ends_with(" and");
                all = all.trimmed().text(if is_parted { " " } else { "; " }).then(&Prose::of(run));
            }
            Some(all)
        }
        _ => None,
    }
}
