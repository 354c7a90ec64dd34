//! Puts what the commands stand for in place of their marks, once the Markdown is parsed.

use std::mem::take;

use super::{Commands, Extent, Lifted, MARK_START, Subject};
use crate::model::{Admonition, Block, Definition, Inline, PartMut, Style};
use crate::read::headers::guide_commands::Shell;
use crate::read::html::{align_block, flatten, is_blank, tidy};

/// A block, with its level if it is a heading.
type Item = (Option<u8>, Block);

/// What a guide says of one page or group.
pub(in crate::read::markdown) struct Division {
    pub(in crate::read::markdown) subject: Subject,
    pub(in crate::read::markdown) items: Vec<Item>,
}

/// A note or the like, while it takes text.
struct OpenPart {
    shell: Shell,
    extent: Extent,
    body: Vec<Block>,
}

/// The content of one container, as it is put together again.
#[derive(Default)]
struct Content {
    items: Vec<Item>,
    part: Option<OpenPart>,
    run: Vec<Inline>,
}

impl Content {
    fn push(&mut self, level: Option<u8>, block: Block) {
        match &mut self.part {
            Some(part) => part.body.push(block),
            None => self.items.push((level, block)),
        }
    }

    fn end_paragraph(&mut self) {
        let mut run = take(&mut self.run);
        tidy(&mut run);
        if !run.is_empty() {
            self.push(None, Block::Paragraph(run));
        }
    }

    fn end_part(&mut self) {
        self.end_paragraph();
        let Some(OpenPart { shell, body, .. }) = self.part.take() else { return };
        match shell {
            Shell::Admonition(admonition) => self.push(None, Block::Admonition(Admonition { body, ..admonition })),
            Shell::Labelled(label) => {
                let terms = vec![vec![Inline::Styled(Style::Strong, label)]];
                match self.items.last_mut() {
                    Some((_, Block::Definitions(list))) => match list.last_mut().filter(|last| last.terms == terms) {
                        Some(last) => last.body.extend(body),
                        None => list.push(Definition { terms, body }),
                    },
                    _ => self.push(None, Block::Definitions(vec![Definition { terms, body }])),
                }
            }
            Shell::None => self.items.extend(body.into_iter().map(|block| (None, block))),
            Shell::Hidden => {}
        }
    }

    /// Ends the open part, unless it goes as far as one of `extents`.
    fn end_part_unless(&mut self, extents: &[Extent]) {
        if self.part.as_ref().is_some_and(|part| !extents.contains(&part.extent)) {
            self.end_part();
        }
    }

    fn add(&mut self, lifted: &Lifted) {
        match lifted.clone() {
            Lifted::Inlines(run) => self.run.extend(run),
            Lifted::Blocks(blocks) => {
                self.end_paragraph();
                for block in blocks {
                    self.push(None, block);
                }
            }
            Lifted::Part { shell, lead, extent } => {
                self.end_part();
                (self.part, self.run) = (Some(OpenPart { shell, extent, body: Vec::new() }), lead);
            }
            Lifted::KeepPartOpen => {
                if let Some(part) = &mut self.part {
                    part.extent = Extent::UntilEnded;
                }
            }
            Lifted::EndPart | Lifted::Subject(_) => self.end_part(),
        }
    }
}

/// A stretch of a text with marks.
enum Stretch<'a> {
    Text(&'a str),
    Command(&'a Lifted, &'a str),
}

impl Commands {
    /// The pages and groups of a guide, of which there is at least one.
    pub(in crate::read::markdown) fn divide(&self, items: Vec<Item>) -> Vec<Division> {
        let mut divisions = vec![Division { subject: self.opening.clone(), items: Vec::new() }];
        if self.lifted.is_empty() {
            divisions[0].items = items;
            return divisions;
        }
        for item in items {
            let Some(subject) = self.subject_of(&item.1) else {
                divisions.last_mut().expect("there is one from the start").items.push(item);
                continue;
            };
            match &mut divisions[..] {
                [first] if first.subject.id.is_none() && is_preamble(&first.items, subject) => {
                    let earlier = std::mem::replace(&mut first.subject, subject.clone());
                    first.subject.groups.extend(earlier.groups);
                    first.subject.subpages.splice(..0, earlier.subpages);
                }
                _ => divisions.push(Division { subject: subject.clone(), items: Vec::new() }),
            }
        }
        for division in &mut divisions {
            division.items = self.placed(take(&mut division.items));
        }
        divisions
    }

    fn subject_of(&self, block: &Block) -> Option<&Subject> {
        let (Block::Paragraph(run) | Block::Aligned(_, run)) = block else { return None };
        let Some(Inline::Text(text)) = run.last() else { return None };
        let ((Lifted::Subject(subject), _), "") = self.marked(text)? else { return None };
        Some(subject)
    }

    pub(in crate::read::markdown) fn place(&self, blocks: &mut Vec<Block>) {
        if !self.lifted.is_empty() {
            let items = self.placed(take(blocks).into_iter().map(|block| (None, block)).collect());
            blocks.extend(items.into_iter().map(|(_, block)| block));
        }
    }

    fn placed(&self, items: Vec<Item>) -> Vec<Item> {
        let mut content = Content::default();
        for (level, mut block) in items {
            if let Block::Paragraph(run) = block {
                content.end_part_unless(&[Extent::UntilEnded]);
                self.paragraph(run, &mut content);
                continue;
            }
            if let Block::Aligned(align, run) = block {
                content.end_part_unless(&[Extent::UntilEnded]);
                let start = content.items.len();
                self.paragraph(run, &mut content);
                content.items[start..].iter_mut().for_each(|(_, block)| align_block(block, align));
                continue;
            }
            let reaches = [Extent::NextBlock, Extent::UntilEnded];
            content.end_part_unless(if matches!(block, Block::Section(_)) { &[] } else { &reaches });
            block.parts_mut(&mut |part| match part {
                PartMut::Blocks(blocks) => self.place(blocks),
                PartMut::Inlines(run) => self.place_in_run(run),
            });
            if let Block::Section(section) = &mut block {
                tidy(&mut section.title);
            }
            content.push(level, block);
            content.end_part_unless(&[Extent::UntilEnded]);
        }
        content.end_part();
        content.items
    }

    fn paragraph(&self, run: Vec<Inline>, content: &mut Content) {
        for mut inline in run {
            let Inline::Text(text) = &inline else {
                self.place_inside(&mut inline);
                content.run.push(inline);
                continue;
            };
            for stretch in self.stretches(text) {
                match stretch {
                    Stretch::Text(text) => content.run.push(Inline::text(text)),
                    Stretch::Command(lifted, _) => content.add(lifted),
                }
            }
        }
        content.end_paragraph();
    }

    /// For a run that can hold no block.
    fn place_in_run(&self, run: &mut Vec<Inline>) {
        for mut inline in take(run) {
            let Inline::Text(text) = &inline else {
                self.place_inside(&mut inline);
                run.push(inline);
                continue;
            };
            for stretch in self.stretches(text) {
                match stretch {
                    Stretch::Command(Lifted::Inlines(inlines), _) => run.extend(inlines.iter().cloned()),
                    Stretch::Command(Lifted::Blocks(blocks), _) => run.extend(flatten(blocks.clone())),
                    Stretch::Text(text) | Stretch::Command(_, text) => run.push(Inline::text(text)),
                }
            }
        }
    }

    fn place_inside(&self, inline: &mut Inline) {
        if let Inline::Image(image) = inline {
            image.alt = self.as_written(&image.alt);
        } else if let Inline::Clip(clip) = inline {
            clip.title = self.as_written(&clip.title);
        } else if let Some(children) = inline.children_mut() {
            self.place_in_run(children);
        }
    }

    /// `text` with its commands in place of their marks.
    pub(in crate::read::markdown) fn as_written(&self, text: &str) -> String {
        let written = |(Stretch::Text(text) | Stretch::Command(_, text))| text;
        self.stretches(text).into_iter().map(written).collect()
    }

    fn stretches<'a>(&'a self, text: &'a str) -> Vec<Stretch<'a>> {
        let (mut stretches, mut copied) = (Vec::new(), 0);
        for (at, _) in text.match_indices(MARK_START) {
            if let Some(((lifted, written), rest)) = self.marked(&text[at..]) {
                stretches.extend([Stretch::Text(&text[copied..at]), Stretch::Command(lifted, written)]);
                copied = text.len() - rest.len();
            }
        }
        stretches.push(Stretch::Text(&text[copied..]));
        stretches.retain(|stretch| !matches!(stretch, Stretch::Text("")));
        stretches
    }
}

/// Whether what comes before a file's first `\page` or `\defgroup` belongs to that: a title for GitHub, or a page's badges.
fn is_preamble(items: &[Item], subject: &Subject) -> bool {
    let mut shown = items.iter().filter(|(_, block)| !matches!(block, Block::Paragraph(run) if is_blank(run)));
    let is_at_most_a_title = shown.clone().count() <= 1 && shown.clone().all(|(level, _)| level.is_some());
    is_at_most_a_title || !subject.is_group && shown.all(|(level, _)| level.is_none())
}
