//! The text within a block.

use asciidoc_parser::inlines::{
    CalloutGuard, CharRef, Footnote as ParsedFootnote, InlineNode, RawForm, StyleVariant, Styled, UiKind,
};
use itertools::Itertools;

use super::Converter;
use crate::model::{Footnote, Inline, Role, Style, plain_view};
use crate::read::asciidoc::prepare::{restored, unescaped};
use crate::read::html::{Flow, Piece, style_of_role};

impl Converter<'_> {
    /// One trimmed run.
    pub(super) fn run(&mut self, nodes: &[InlineNode<'_>]) -> Vec<Inline> {
        let pieces = self.pieces(nodes);
        self.assemble(pieces).into_inlines()
    }

    /// The content of a span, whose white space is left to the run around it.
    pub(super) fn inner(&mut self, nodes: &[InlineNode<'_>]) -> Vec<Inline> {
        let pieces = self.pieces(nodes);
        if pieces.iter().any(Piece::is_html) {
            return self.assemble(pieces).into_inlines();
        }
        let inline = |piece| if let Piece::Inline(inline) = piece { Some(inline) } else { None };
        pieces.into_iter().filter_map(inline).collect()
    }

    /// The text with a `mark` in the place of each `separator`.
    pub(super) fn cut_at(&mut self, nodes: &[InlineNode<'_>], separator: &str, mark: fn() -> Piece) -> Flow {
        let mut pieces = Vec::new();
        for piece in self.pieces(nodes) {
            match piece {
                Piece::Inline(Inline::Text(text)) if text.contains(separator) => {
                    let stretches = text.split(separator).map(|stretch| Piece::Inline(Inline::text(stretch)));
                    pieces.extend(Itertools::intersperse_with(stretches, mark));
                }
                other => pieces.push(other),
            }
        }
        self.assemble(pieces)
    }

    pub(super) fn pieces(&mut self, nodes: &[InlineNode<'_>]) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for node in nodes {
            self.inline(node, &mut pieces);
        }
        pieces
    }

    fn inline(&mut self, node: &InlineNode<'_>, out: &mut Vec<Piece>) {
        match node {
            InlineNode::Raw { value, form: RawForm::AsIs, .. } if value.contains(['<', '>', '&']) => {
                out.push(Piece::Html(restored(value).into_owned(), 0));
            }
            InlineNode::Text { value, .. } | InlineNode::Raw { value, .. } => push_text(out, value),
            InlineNode::CharRef { value, .. } => match value {
                CharRef::Special(sign) => push_text(out, sign.encode_utf8(&mut [0; 4])),
                // A space of no width would keep search from finding the word before it.
                CharRef::Replacement(signs) => push_text(out, signs.trim_end_matches('\u{200b}')),
                CharRef::Entity(entity) => push_text(out, &unescaped(entity)),
            },
            InlineNode::Styled(span) => self.span(span, out),
            InlineNode::Ref(reference) => {
                self.move_near(reference.location);
                self.reference(reference).into_iter().for_each(|inline| push(out, inline));
            }
            InlineNode::Image(image) => {
                self.move_near(image.location);
                push(out, self.inline_image(image));
            }
            InlineNode::Footnote(footnote) => push(out, self.footnote(footnote)),
            InlineNode::Anchor(anchor) => {
                if let Some(label) = &anchor.reftext {
                    let label = self.run(label);
                    self.content.labels.push((anchor.id.to_string(), label));
                }
                push(out, Inline::Anchor(anchor.id.to_string()));
            }
            InlineNode::Ui(ui) => interface(&ui.kind).into_iter().for_each(|inline| push(out, inline)),
            InlineNode::IndexTerm(term) if term.children.is_empty() => {
                term.terms.iter().filter(|_| term.visible).for_each(|term| push_text(out, &unescaped(term)));
            }
            InlineNode::IndexTerm(term) => term.children.iter().for_each(|child| self.inline(child, out)),
            InlineNode::Callout(callout) => match &callout.guard {
                CalloutGuard::LineComment(guard) => push_text(out, &format!("{guard}({})", callout.number)),
                CalloutGuard::Xml => push_text(out, &format!("<!--({})-->", callout.number)),
            },
            InlineNode::Stem(stem) => {
                self.move_near(stem.location);
                let source = stem.source_text.as_deref().unwrap_or(&stem.value);
                push(out, self.formula(&restored(source), stem.notation, false));
            }
            InlineNode::LineBreak { .. } => push(out, Inline::Break),
        }
    }

    /// What the parser has built from a copy of the text counts its lines from 1.
    fn move_near(&mut self, span: asciidoc_parser::Span<'_>) {
        if span.line() > self.line {
            self.move_to(span);
        }
    }

    fn span(&mut self, span: &Styled<'_>, out: &mut Vec<Piece>) {
        if let Some(id) = &span.id {
            push(out, Inline::Anchor(id.to_string()));
        }
        // The older spelling of a role has no dot.
        let older = span.attrs.nth_attribute(1).into_iter().flat_map(|first| first.value().split(' '));
        let by_role = span.roles.iter().map(|role| &**role).chain(older).find_map(style_of_role);
        let mut bare = |[before, after]: [&str; 2]| {
            push_text(out, before);
            span.children.iter().for_each(|child| self.inline(child, out));
            push_text(out, after);
        };
        let style = match span.variant {
            StyleVariant::DoubleQuote => return bare(["“", "”"]),
            StyleVariant::SingleQuote => return bare(["‘", "’"]),
            StyleVariant::Unquoted if by_role.is_none() => return bare(["", ""]),
            StyleVariant::Unquoted | StyleVariant::Code => None,
            StyleVariant::Strong | StyleVariant::Mark => Some(Style::Strong),
            StyleVariant::Emphasis => Some(Style::Emphasis),
            StyleVariant::Superscript => Some(Style::Superscript),
            StyleVariant::Subscript => Some(Style::Subscript),
        };
        let mut content = self.inner(&span.children);
        if span.variant == StyleVariant::Code {
            content = vec![Inline::Code(Role::Plain, content)];
        }
        // These are raised already, and a title would read `Name^®`.
        let is_raised = style == Some(Style::Superscript) && matches!(&*plain_view(&content), "®" | "™" | "©");
        for style in style.filter(|_| !is_raised).into_iter().chain(by_role) {
            content = vec![Inline::Styled(style, content)];
        }
        content.into_iter().for_each(|inline| push(out, inline));
    }

    /// Its label is for the whole document, until the pages are cut.
    fn footnote(&mut self, footnote: &ParsedFootnote<'_>) -> Inline {
        let pieces = self.pieces(&footnote.children);
        let body = self.assemble(pieces).into_blocks();
        let numbered = || format!("{} {}", self.number, self.content.footnotes.len());
        let label = footnote.id.as_ref().map_or_else(numbered, |id| id.to_string());
        if !footnote.is_reference {
            self.content.footnotes.push(Footnote { label: label.clone(), body });
        }
        Inline::Footnote(label)
    }
}

fn interface(kind: &UiKind<'_>) -> Vec<Inline> {
    let (names, style, between): (Vec<_>, _, _) = match kind {
        UiKind::Keyboard(keys) => (keys.iter().collect(), Style::Keyboard, "+"),
        UiKind::Button(label) => (vec![label], Style::Strong, ""),
        UiKind::Menu { menu, submenus, item } => {
            ([menu].into_iter().chain(submenus).chain(item).collect(), Style::Strong, " › ")
        }
    };
    let styled = names.into_iter().map(|name| Inline::Styled(style, vec![Inline::text(unescaped(&restored(name)))]));
    Itertools::intersperse(styled, Inline::text(between)).collect()
}

fn push(out: &mut Vec<Piece>, inline: Inline) {
    match inline {
        Inline::Text(text) => push_text(out, &text),
        other => out.push(Piece::Inline(other)),
    }
}

fn push_text(out: &mut Vec<Piece>, text: &str) {
    let text = &*restored(text);
    match out.last_mut() {
        Some(Piece::Inline(Inline::Text(last))) => last.push_str(text),
        _ if text.is_empty() => {}
        _ => out.push(Piece::Inline(Inline::text(text))),
    }
}
