//! The chapters in a book's SUMMARY.md, read from the page that it would be.

use crate::base::diagnostic::{Diagnostic, Position};
use crate::model::{Block, Inline, Placement, Target, each_inline, each_link, plain};

/// One link of a summary.
pub(super) struct Chapter {
    pub(super) page: String,
    pub(super) placement: Placement,
    pub(super) position: Option<Position>,
}

/// The chapters in order, below `base`. `exists` tells the pages that others can be listed under.
pub(super) fn chapters(summary: &[Block], base: &Placement, exists: &dyn Fn(&str) -> bool) -> Vec<Chapter> {
    let mut walk = SummaryWalk { exists, chapters: Vec::new() };
    walk.blocks(summary, base);
    walk.chapters
}

/// A warning for each chapter whose file is not in the source's folder.
pub(super) fn chapters_outside(summary: &[Block]) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    each_link(summary, &mut |link| {
        if let Target::Path(path) = &link.target {
            let fault = Diagnostic::warning("dead-link", format!("the chapter `{}` is not in the book", path.written));
            warnings.push(fault.at(link.position.clone()).hint("move it there, or write one that includes it"));
        }
    });
    warnings
}

struct SummaryWalk<'a> {
    exists: &'a dyn Fn(&str) -> bool,
    chapters: Vec<Chapter>,
}

impl SummaryWalk<'_> {
    fn blocks(&mut self, blocks: &[Block], place: &Placement) {
        for block in blocks {
            match block {
                Block::Section(part) => {
                    // What follows a part's lists without a bullet closes the book, and is in no part.
                    let last_list =
                        part.body.iter().rposition(|block| matches!(block, Block::List(_) | Block::Section(_)));
                    let (inside, after) = part.body.split_at(last_list.map_or(part.body.len(), |last| last + 1));
                    self.blocks(inside, &under_heading(place, plain(&part.title)));
                    self.blocks(after, place);
                }
                Block::Paragraph(run) => _ = self.entry(run, place),
                Block::List(list) => {
                    for item in &list.items {
                        match &item.body[..] {
                            [Block::Paragraph(run), below @ ..] => {
                                let inner = self.entry(run, place);
                                self.blocks(below, &inner);
                            }
                            other => self.blocks(other, place),
                        }
                    }
                }
                _ => {}
            }
        }
    }

    /// Takes the links in `run`, and gives the place of what is nested under it.
    fn entry(&mut self, run: &[Inline], place: &Placement) -> Placement {
        let (mut parent, mut is_hidden) = (None, false);
        each_inline(run, &mut |inline| {
            let Inline::Link(link) = inline else { return };
            let Target::Page { name, .. } = &link.target else { return };
            if name.is_empty() {
                return;
            }
            let words = plain(&link.content);
            let label = place.label.as_ref().map_or_else(|| words.clone(), |prefix| format!("{prefix}: {words}"));
            let label = Some(label).filter(|_| !words.is_empty());
            let placement = Placement { order: Some(self.chapters.len() as i64), label, ..place.clone() };
            self.chapters.push(Chapter { page: name.clone(), placement, position: link.position.clone() });
            if (self.exists)(name) { parent = Some(name.clone()) } else { is_hidden = true }
        });
        match parent {
            // The front page is above everything already.
            Some(parent) if parent != "index" => Placement { parent: Some(parent), ..Placement::default() },
            // Not even the title of a page marked as a draft is shown.
            None if is_hidden => place.clone(),
            _ => under_heading(place, plain(run)),
        }
    }
}

/// The place below a heading that has no page. Under a page there are no headings, so it prefixes the labels.
fn under_heading(place: &Placement, heading: String) -> Placement {
    let mut inner = place.clone();
    match place.parent {
        Some(_) => inner.label = Some(heading),
        None => inner.category.push(heading),
    }
    inner
}
