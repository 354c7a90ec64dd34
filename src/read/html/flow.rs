//! Content in reading order, as it arrives: loose inlines become paragraphs, and headings become sections.

use std::iter::Peekable;
use std::mem::take;

use crate::model::{Align, Block, Inline, Section, each_run_mut};

/// More than this get a paragraph of their own, so that they are not looked through again and again.
const MAX_WAITING_ANCHORS: usize = 16;

/// Collects the content of one container.
#[derive(Default)]
pub(in crate::read) struct Flow {
    /// Each block, with its level if it is a heading: a section that has no body yet.
    items: Vec<(Option<u8>, Block)>,
    run: Vec<Inline>,
    verbatim: bool,
}

impl Flow {
    /// A flow that keeps its white space.
    pub(super) fn verbatim() -> Self {
        Self { verbatim: true, ..Self::default() }
    }

    pub(in crate::read) fn text(&mut self, text: &str) {
        match self.run.last_mut() {
            Some(Inline::Text(last)) => last.push_str(text),
            None if !self.verbatim && text.trim_ascii().is_empty() => {}
            _ => self.run.push(Inline::text(text)),
        }
    }

    pub(in crate::read) fn inline(&mut self, inline: Inline) {
        match inline {
            Inline::Text(text) if matches!(self.run.last(), Some(Inline::Text(_))) => self.text(&text),
            Inline::Break if self.verbatim => self.text("\n"),
            _ => self.run.push(inline),
        }
    }

    /// Adds a finished block. A paragraph takes in the anchors that wait before it.
    pub(in crate::read) fn block(&mut self, block: Block) {
        self.item(None, block);
    }

    fn item(&mut self, level: Option<u8>, mut block: Block) {
        self.end_paragraph();
        match &mut block {
            Block::Paragraph(content) => _ = content.splice(..0, self.run.drain(..)),
            _ => self.flush(),
        }
        self.items.push((level, block));
    }

    pub(in crate::read) fn inlines(&mut self, inlines: impl IntoIterator<Item = Inline>) {
        for inline in inlines {
            self.inline(inline);
        }
    }

    pub(in crate::read) fn blocks(&mut self, blocks: impl IntoIterator<Item = Block>) {
        for block in blocks {
            self.block(block);
        }
    }

    /// Starts a section, which runs to the next heading of the same or a lower level.
    pub(in crate::read) fn heading(&mut self, level: u8, id: Option<String>, title: Vec<Inline>) {
        if is_blank(&title) {
            self.inlines(id.map(Inline::Anchor));
            self.inlines(title);
            return self.end_paragraph();
        }
        self.item(Some(level), Block::Section(Section { id, title, ..Section::default() }));
    }

    /// Ends the run of loose inlines. Anchors alone wait for what follows.
    pub(in crate::read) fn end_paragraph(&mut self) {
        if !self.verbatim {
            tidy(&mut self.run);
        }
        if self.verbatim || !is_blank(&self.run) || self.run.len() > MAX_WAITING_ANCHORS {
            self.flush();
        }
    }

    /// Where the next block will be.
    pub(super) fn position(&self) -> usize {
        self.items.len()
    }

    /// Aligns what was added since the [`Flow::position`] `start`.
    pub(super) fn align_from(&mut self, start: usize, align: Align) {
        for (_, block) in &mut self.items[start..] {
            align_block(block, align);
        }
    }

    fn flush(&mut self) {
        if !self.run.is_empty() {
            self.items.push((None, Block::Paragraph(take(&mut self.run))));
        }
    }

    /// Adds `inner` with `wrap` around its text: once if it is one run, else around each run of its blocks.
    pub(in crate::read) fn wrapped(&mut self, mut inner: Flow, wrap: impl Fn(Vec<Inline>) -> Inline) {
        for (level, mut block) in inner.items {
            wrap_block(&mut block, &wrap);
            self.item(level, block);
        }
        wrap_run(&mut inner.run, &wrap);
        self.inlines(inner.run);
    }

    /// A flow for the content of an inline element, where a leading space counts.
    pub(in crate::read) fn inner(&self) -> Self {
        Self { run: vec![Inline::text("")], verbatim: self.verbatim, ..Self::default() }
    }

    /// Each block, with its level if it is a heading.
    pub(in crate::read) fn into_items(mut self) -> Vec<(Option<u8>, Block)> {
        self.end_paragraph();
        self.flush();
        self.items
    }

    /// The blocks, with sections nested by their levels.
    pub(in crate::read) fn into_sections(self) -> Vec<Block> {
        Self::nest(self.into_items())
    }

    /// The blocks of a cell, item or the like. Its sections are siblings, which keeps the model shallow.
    pub(in crate::read) fn into_blocks(mut self) -> Vec<Block> {
        // Most cells are a few words, and a large table has too many of them for vectors with room to spare.
        if self.items.is_empty() && !self.verbatim {
            tidy(&mut self.run);
            self.run.shrink_to_fit();
            return if self.run.is_empty() { Vec::new() } else { vec![Block::Paragraph(self.run)] };
        }
        Self::nest(self.into_items().into_iter().map(|(level, block)| (level.map(|_| 1), block)))
    }

    /// Puts each block into the section of the last heading before it.
    pub(in crate::read) fn nest(items: impl IntoIterator<Item = (Option<u8>, Block)>) -> Vec<Block> {
        blocks_under(None, &mut items.into_iter().peekable())
    }

    pub(in crate::read) fn into_inlines(mut self) -> Vec<Inline> {
        if !self.items.is_empty() {
            return flatten(self.into_blocks());
        }
        tidy(&mut self.run);
        self.run
    }

    /// The text of a code block, without line ends at its end.
    pub(super) fn into_lines(self) -> Vec<Inline> {
        let mut lines = Self::verbatim();
        each_run_mut(&mut self.into_blocks(), &mut |run| {
            if lines.run.last().is_some_and(|last| !matches!(last, Inline::Text(text) if text.ends_with('\n'))) {
                lines.text("\n");
            }
            lines.inlines(run.drain(..));
        });
        trim_end(&mut lines.run);
        lines.run
    }
}

/// Aligns the paragraphs of `block` that have no alignment of their own. Lists, tables and code read better as they are.
pub(in crate::read) fn align_block(block: &mut Block, align: Align) {
    match block {
        Block::Paragraph(run) if !is_blank(run) => *block = Block::Aligned(align, take(run)),
        Block::Figure { body, .. } => body.iter_mut().for_each(|block| align_block(block, align)),
        Block::Section(section) if align == Align::Center => centre_pictures(&mut section.title),
        _ => {}
    }
}

/// Puts `wrap` around each run of text in `block`, unless that is code.
pub(in crate::read) fn wrap_block(block: &mut Block, wrap: &impl Fn(Vec<Inline>) -> Inline) {
    if !matches!(block, Block::Code(_)) {
        each_run_mut(std::slice::from_mut(block), &mut |run| wrap_run(run, wrap));
    }
}

fn wrap_run(run: &mut Vec<Inline>, wrap: &impl Fn(Vec<Inline>) -> Inline) {
    if !is_blank(run) {
        run.retain(|inline| !matches!(inline, Inline::Text(text) if text.is_empty()));
        *run = vec![wrap(take(run))];
    }
}

/// A centred heading is set like any other, but a logo that is taken out of a page's title stays in the centre.
pub(super) fn centre_pictures(run: &mut [Inline]) {
    for inline in run {
        if let Inline::Image(image) = inline {
            image.look.align.get_or_insert(Align::Center);
        } else if let Some(children) = inline.children_mut() {
            centre_pictures(children);
        }
    }
}

/// Takes what a heading of the `outer` level covers. Levels rise with each call, which bounds the depth.
fn blocks_under(outer: Option<u8>, items: &mut Peekable<impl Iterator<Item = (Option<u8>, Block)>>) -> Vec<Block> {
    let mut blocks = Vec::new();
    while let Some((level, mut block)) = items.next_if(|(level, _)| level.is_none() || *level > outer) {
        if let (Some(_), Block::Section(section)) = (level, &mut block) {
            section.body.extend(blocks_under(level, items));
        }
        blocks.push(block);
    }
    blocks
}

/// The text of `blocks` as one run, with a space between blocks.
pub(in crate::read) fn flatten(mut blocks: Vec<Block>) -> Vec<Inline> {
    let (mut all, mut runs) = (Vec::new(), 0);
    each_run_mut(&mut blocks, &mut |run| {
        if runs > 0 {
            all.push(Inline::text(" "));
        }
        all.append(run);
        runs += 1;
    });
    if runs > 1 {
        tidy(&mut all);
    }
    all
}

/// Whether `run` shows nothing.
pub(in crate::read) fn is_blank(run: &[Inline]) -> bool {
    run.iter().all(|inline| match inline {
        Inline::Text(text) => text.trim().is_empty(),
        Inline::Anchor(_) | Inline::Break => true,
        _ => false,
    })
}

/// Collapses white space as a browser does, trims both ends, and joins neighbouring texts.
pub(in crate::read) fn tidy(run: &mut Vec<Inline>) {
    collapse(run, &mut true);
    trim_end(run);
    let breaks = run.iter().take_while(|inline| **inline == Inline::Break).count();
    run.drain(..breaks);
}

fn collapse(run: &mut Vec<Inline>, after_space: &mut bool) {
    run.dedup_by(|next, last| match (last, next) {
        (Inline::Text(last), Inline::Text(next)) => {
            last.push_str(next);
            true
        }
        _ => false,
    });
    run.retain_mut(|inline| {
        match inline {
            Inline::Text(text) => {
                collapse_text(text, after_space);
                return !text.is_empty();
            }
            Inline::Anchor(_) | Inline::Definition(_) => {}
            Inline::Break => *after_space = true,
            _ => match inline.children_mut().filter(|children| !children.is_empty()) {
                Some(children) => collapse(children, after_space),
                None => *after_space = false,
            },
        }
        true
    });
}

fn collapse_text(text: &mut String, after_space: &mut bool) {
    // Most text has nothing to collapse, and stays where it is.
    let clean = |after_space: bool, byte: u8| (byte > b' ' || byte == b' ' && !after_space).then_some(byte == b' ');
    if let Some(ends_with_space) = text.bytes().try_fold(*after_space, clean) {
        *after_space = ends_with_space;
        return;
    }
    let mut collapsed = String::with_capacity(text.len());
    for (number, word) in text.split(|c: char| c.is_ascii_whitespace()).enumerate() {
        if number > 0 && !std::mem::replace(after_space, true) {
            collapsed.push(' ');
        }
        collapsed.push_str(word);
        *after_space &= word.is_empty();
    }
    *text = collapsed;
}

/// Removes spaces and breaks from the end of `run`.
fn trim_end(run: &mut Vec<Inline>) {
    let end = run.iter().rposition(|inline| !is_blank(std::slice::from_ref(inline))).map_or(0, |last| last + 1);
    match run[..end].last_mut() {
        Some(Inline::Text(text)) => text.truncate(text.trim_end().len()),
        Some(Inline::Code(_, content) | Inline::Styled(_, content)) => trim_end(content),
        Some(Inline::Link(link)) => trim_end(&mut link.content),
        _ => {}
    }
    let mut rest = run.split_off(end);
    rest.retain(|inline| matches!(inline, Inline::Anchor(_)));
    run.append(&mut rest);
}
