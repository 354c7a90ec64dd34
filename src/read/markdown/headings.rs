//! A page's title, and the ids that GitHub gives its headings.

use rustc_hash::FxHashMap;

use super::attributes::Attributes;
use super::shorthands::emoji_in;
use crate::base::text::collapsed;
use crate::base::url::heading_anchor;
use crate::model::{Block, Inline, Section, each_block_mut, plain, push_plain};
use crate::read::html::{Flow, is_blank, tidy};

/// A page, sorted by its headings.
pub(super) struct Outline {
    pub(super) title: Option<String>,
    /// The id that its author gave the heading at its top.
    pub(super) id: Option<String>,
    /// The ids that come from the words of headings.
    pub(super) derived_ids: Vec<String>,
    pub(super) body: Vec<Block>,
}

/// `items` has each block, with its level if it is a heading. `given` is the title of the front matter or of `\page`.
///
/// In a book's summary, only a heading at the very top is a title: the others are parts.
pub(super) fn outline(mut items: Vec<(Option<u8>, Block)>, given: Option<String>, is_summary: bool) -> Outline {
    let mut ids = Ids::default();
    for (_, block) in &mut items {
        each_block_mut(std::slice::from_mut(block), &mut |block| {
            if let Block::Section(section) = block {
                ids.assign(section);
                emoji_in(&mut section.title);
            }
        });
    }
    let (mut title, mut id) = (given, None);
    if let Some(at) = title_heading(&items).filter(|&at| at == 0 || !is_summary)
        && let Block::Section(heading) = &items[at].1
    {
        let words = title_text(&heading.title);
        let is_first = items[..at].iter().all(|(level, _)| level.is_none());
        id = heading.id.clone().filter(|id| is_first && !ids.derived.contains(id));
        if is_first && title.as_ref().is_none_or(|given| *given == words) {
            items[at] = (None, Block::Paragraph(rest_of_title(heading)));
        }
        title = title.or(Some(words)).filter(|title| !title.is_empty());
    }
    Outline { title, id, derived_ids: ids.derived, body: Flow::nest(items) }
}

/// The first level-1 heading, else an opening heading that covers the whole page.
fn title_heading(items: &[(Option<u8>, Block)]) -> Option<usize> {
    items.iter().position(|(level, _)| *level == Some(1)).or_else(|| {
        let at = items.iter().position(|(_, block)| !matches!(block, Block::Paragraph(run) if is_blank(run)))?;
        let level = items[at].0?;
        items[at + 1..].iter().all(|(other, _)| other.is_none_or(|other| other > level)).then_some(at)
    })
}

/// The words of a heading. A logo's alternative text counts only where there are no others.
fn title_text(title: &[Inline]) -> String {
    let words = Some(words(title)).filter(|words| !words.trim().is_empty()).unwrap_or_else(|| plain(title));
    collapsed(&words)
}

fn words(run: &[Inline]) -> String {
    let mut text = String::new();
    for inline in run {
        match inline {
            Inline::Image(_) | Inline::Clip(_) => {}
            Inline::Link(link) => text.push_str(&words(&link.content)),
            other => push_plain(&mut text, std::slice::from_ref(other)),
        }
    }
    text
}

/// What a title's plain text can't carry: its anchors, badges, links and footnotes.
fn rest_of_title(heading: &Section) -> Vec<Inline> {
    let mut run: Vec<_> = heading.id.iter().cloned().map(Inline::Anchor).collect();
    for inline in &heading.title {
        if matches!(
            inline,
            Inline::Anchor(_) | Inline::Image(_) | Inline::Clip(_) | Inline::Link(_) | Inline::Footnote(_)
        ) {
            run.extend([inline.clone(), Inline::text(" ")]);
        }
    }
    tidy(&mut run);
    run
}

#[derive(Default)]
struct Ids {
    /// How often each has been asked for again.
    repeats: FxHashMap<String, usize>,
    derived: Vec<String>,
}

impl Ids {
    fn assign(&mut self, section: &mut Section) {
        if let Some(id) = section.id.take().or_else(|| take_explicit_id(&mut section.title)) {
            self.repeats.entry(id.clone()).or_default();
            section.id = Some(id);
            return;
        }
        let text = words(&section.title);
        // GitHub keeps the space beside a badge or an emoji, as a hyphen.
        let edge = |has_space: bool| if has_space { "-" } else { "" };
        let base = format!("{}{}{}", edge(text.starts_with(' ')), heading_anchor(&text), edge(text.ends_with(' ')));
        let mut id = base.clone();
        while self.repeats.contains_key(&id) {
            let repeats = self.repeats.entry(base.clone()).or_default();
            *repeats += 1;
            id = format!("{base}-{repeats}");
        }
        self.repeats.insert(id.clone(), 0);
        section.id = Some(id).filter(|id| !id.is_empty());
        self.derived.extend(section.id.clone());
    }
}

/// Removes a closing `{#id}` or attribute list. The parser's own option would also take the `{id}` of `GET /users/{id}`.
fn take_explicit_id(title: &mut [Inline]) -> Option<String> {
    let is_alone = title.len() == 1;
    let Inline::Text(text) = title.last_mut()? else { return None };
    let (before, attributes) = text.strip_suffix('}')?.rsplit_once('{')?;
    let first = attributes.split_whitespace().next()?.strip_prefix('#').filter(|id| !id.is_empty());
    let list = Attributes::trailing(text).filter(|_| before.is_empty() || before.ends_with(' '));
    if first.is_none() && list.is_none() {
        return None;
    }
    let id = first.or_else(|| list?.1.id()).map(str::to_owned);
    // Doxygen has a heading's closing hashes before its id.
    let unclosed = before.trim_end().trim_end_matches('#');
    let kept = if unclosed.ends_with(' ') { unclosed } else { before }.trim_end().len();
    if kept == 0 && is_alone {
        return None;
    }
    text.truncate(kept);
    id
}
