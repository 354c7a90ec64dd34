//! Walking a page's blocks and inlines in reading order.

use rustc_hash::FxHashMap;

use super::{Block, Inline, Link, Member, Page, Signature};

/// A direct child of a block.
pub(crate) enum Part<'a> {
    Blocks(&'a Vec<Block>),
    Inlines(&'a Vec<Inline>),
}

/// A direct child of a block, to change.
pub(crate) enum PartMut<'a> {
    Blocks(&'a mut Vec<Block>),
    Inlines(&'a mut Vec<Inline>),
}

/// Defines the shared and the mutable walk over a block's children from one text, so that they can't drift apart.
macro_rules! parts {
    ($(#[$doc:meta])* $name:ident, $part:ident, $iter:ident $(, $mutable:tt)?) => {
        $(#[$doc])*
        pub(crate) fn $name<'a>(&'a $($mutable)? self, visit: &mut impl FnMut($part<'a>)) {
            match self {
                Block::Paragraph(content) | Block::Aligned(_, content) => visit($part::Inlines(content)),
                Block::Diagram(diagram) => visit($part::Blocks(& $($mutable)? diagram.source)),
                Block::Code(code) => visit($part::Inlines(& $($mutable)? code.content)),
                Block::Quote(body) | Block::Connections(super::Connections { lists: body, .. }) => visit($part::Blocks(body)),
                Block::Section(super::Section { title, body, .. })
                | Block::Admonition(super::Admonition { title, body, .. })
                | Block::Callout { note: super::Admonition { title, body, .. }, .. }
                | Block::Figure { caption: title, body }
                | Block::Details { summary: title, body } => {
                    visit($part::Inlines(title));
                    visit($part::Blocks(body));
                }
                Block::Signatures(signatures) => {
                    for signature in signatures {
                        visit($part::Inlines(& $($mutable)? signature.returns));
                        visit($part::Inlines(& $($mutable)? signature.name));
                        for parameter in signature.parameters.$iter().flatten() {
                            visit($part::Inlines(& $($mutable)? parameter.before));
                            visit($part::Inlines(& $($mutable)? parameter.after));
                        }
                        visit($part::Inlines(& $($mutable)? signature.suffix));
                    }
                }
                Block::Tabs(tabs) => {
                    for super::Tab { title, body, .. } in tabs {
                        visit($part::Inlines(title));
                        visit($part::Blocks(body));
                    }
                }
                Block::Members(members) => {
                    for member in members {
                        match member {
                            Member::Entry { body, .. } => visit($part::Blocks(body)),
                            Member::Named { name, brief } => {
                                visit($part::Inlines(name));
                                visit($part::Inlines(brief));
                            }
                            Member::Pointer(pointer) => {
                                let super::Pointer { first, folded, rest, .. } = & $($mutable)? **pointer;
                                for super::Abstract { signature, brief } in [first].into_iter().chain(folded) {
                                    visit($part::Inlines(& $($mutable)? signature.name));
                                    visit($part::Inlines(brief));
                                }
                                visit($part::Inlines(rest));
                            }
                        }
                    }
                }
                Block::List(list) => {
                    for item in list.items.$iter() {
                        visit($part::Blocks(& $($mutable)? item.body));
                    }
                }
                Block::Definitions(definitions) => {
                    for definition in definitions {
                        for term in definition.terms.$iter() {
                            visit($part::Inlines(term));
                        }
                        visit($part::Blocks(& $($mutable)? definition.body));
                    }
                }
                Block::UsageRules(rules) => {
                    for super::UsageRule { body, .. } in rules {
                        visit($part::Blocks(body));
                    }
                }
                Block::Table(table) => {
                    visit($part::Inlines(& $($mutable)? table.caption));
                    for cell in table.head.$iter().chain(& $($mutable)? table.rows).flatten() {
                        visit($part::Blocks(& $($mutable)? cell.body));
                    }
                }
                Block::Listing { .. } | Block::Embed(_) | Block::Rule => {}
            }
        }
    };
}

impl Block {
    parts!(
        /// Visits the direct children. The links of `Embed` and `Signature::defined_at` are not among them.
        parts, Part, iter
    );
    parts!(
        /// Like [`Block::parts`], to change them.
        parts_mut, PartMut, iter_mut, mut
    );
}

impl Inline {
    pub(crate) fn children(&self) -> &[Inline] {
        match self {
            Self::Code(_, content) | Self::Styled(_, content) => content,
            Self::Link(link) => &link.content,
            _ => &[],
        }
    }

    pub(crate) fn children_mut(&mut self) -> Option<&mut Vec<Inline>> {
        match self {
            Self::Code(_, content) | Self::Styled(_, content) => Some(content),
            Self::Link(link) => Some(&mut link.content),
            _ => None,
        }
    }
}

/// Visits every block at any depth, parents first.
pub(crate) fn each_block<'a>(blocks: &'a [Block], visit: &mut impl FnMut(&'a Block)) {
    for block in blocks {
        visit(block);
        block.parts(&mut |part| {
            if let Part::Blocks(children) = part {
                each_block(children, visit);
            }
        });
    }
}

/// Like [`each_block`], to change them.
pub(crate) fn each_block_mut(blocks: &mut [Block], visit: &mut impl FnMut(&mut Block)) {
    for block in blocks {
        visit(block);
        block.parts_mut(&mut |part| {
            if let PartMut::Blocks(children) = part {
                each_block_mut(children, visit);
            }
        });
    }
}

/// Visits every outermost run of inlines: each paragraph, title, term and so on.
pub(crate) fn each_run<'a>(blocks: &'a [Block], visit: &mut impl FnMut(&'a [Inline])) {
    for block in blocks {
        block.parts(&mut |part| match part {
            Part::Blocks(children) => each_run(children, visit),
            Part::Inlines(run) => visit(run),
        });
    }
}

/// Like [`each_run`], to change them.
pub(crate) fn each_run_mut(blocks: &mut [Block], visit: &mut impl FnMut(&mut Vec<Inline>)) {
    for block in blocks {
        block.parts_mut(&mut |part| match part {
            PartMut::Blocks(children) => each_run_mut(children, visit),
            PartMut::Inlines(run) => visit(run),
        });
    }
}

/// Visits every inline of a run at any depth, parents first.
pub(crate) fn each_inline<'a>(run: &'a [Inline], visit: &mut impl FnMut(&'a Inline)) {
    for inline in run {
        visit(inline);
        each_inline(inline.children(), visit);
    }
}

/// Whether the symbol with this qualified name is explained at `run`.
pub(crate) fn defines(run: &[Inline], name: &str) -> bool {
    let mut found = false;
    each_inline(run, &mut |inline| found |= matches!(inline, Inline::Definition(own) if own == name));
    found
}

/// Visits every link in the text of `blocks`.
pub(crate) fn each_link<'a>(blocks: &'a [Block], visit: &mut impl FnMut(&'a Link)) {
    each_run(blocks, &mut |run| {
        each_inline(run, &mut |inline| {
            if let Inline::Link(link) = inline {
                visit(link);
            }
        });
    });
}

/// Puts what `replace` gives for a block, at any depth, in its place. That is not searched in turn.
pub(crate) fn replace_blocks(blocks: &mut Vec<Block>, replace: &mut impl FnMut(&Block) -> Option<Vec<Block>>) {
    for mut block in std::mem::take(blocks) {
        if let Some(others) = replace(&block) {
            blocks.extend(others);
            continue;
        }
        block.parts_mut(&mut |part| {
            if let PartMut::Blocks(children) = part {
                replace_blocks(children, replace);
            }
        });
        blocks.push(block);
    }
}

/// The signatures at any depth.
pub(crate) fn signatures_in(blocks: &[Block]) -> Vec<&Signature> {
    let mut found = Vec::new();
    each_block(blocks, &mut |block| {
        if let Block::Signatures(signatures) = block {
            found.extend(signatures);
        }
    });
    found
}

impl Page {
    /// The body, each footnote and the notice.
    pub(crate) fn block_lists(&self) -> impl Iterator<Item = &Vec<Block>> {
        [&*self.body].into_iter().chain(self.footnotes.iter().map(|note| &note.body)).chain([&*self.notice])
    }

    /// Like [`Page::block_lists`], to change them.
    pub(crate) fn block_lists_mut(&mut self) -> impl Iterator<Item = &mut Vec<Block>> {
        let footnotes = self.footnotes.iter_mut().map(|note| &mut note.body);
        [&mut *self.body].into_iter().chain(footnotes).chain([&mut *self.notice])
    }

    /// Where the footnote with this label is in [`Page::footnotes`].
    pub(crate) fn footnote_place(&self, label: &str) -> Option<usize> {
        // Most labels are the footnote's number, which spares a page with thousands a search for each.
        let numbered = label.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let is_at = |&at: &usize| self.footnotes.get(at).is_some_and(|footnote| footnote.label == label);
        numbered.into_iter().chain(0..self.footnotes.len()).find(is_at)
    }

    /// The signatures of each symbol, in the order of [`Page::symbols`].
    pub(crate) fn signatures(&self) -> Vec<Vec<&Signature>> {
        let places: FxHashMap<_, _> = self.symbols.iter().enumerate().map(|(at, s)| (s.qualified(), at)).collect();
        let mut found = vec![Vec::new(); self.symbols.len()];
        for signature in signatures_in(&self.body) {
            if let Some(&at) = places.get(signature.symbol.as_str()) {
                found[at].push(signature);
            }
        }
        found
    }
}
