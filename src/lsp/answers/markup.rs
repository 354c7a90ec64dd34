//! Markdown for the editors that show it, and plain text for the others.

use gen_lsp_types::{Documentation, MarkupContent, MarkupKind};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

pub(super) fn content(markdown: String, is_shown: bool) -> MarkupContent {
    if is_shown {
        MarkupContent { kind: MarkupKind::Markdown, value: markdown }
    } else {
        MarkupContent { kind: MarkupKind::PlainText, value: plain(&markdown) }
    }
}

pub(super) fn documentation(markdown: String, is_shown: bool) -> Option<Documentation> {
    (!markdown.is_empty()).then(|| content(markdown, is_shown).into())
}

fn plain(markdown: &str) -> String {
    let mut text = String::new();
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH) {
        let line_ends = match event {
            Event::End(
                TagEnd::Paragraph | TagEnd::CodeBlock | TagEnd::Heading(_) | TagEnd::List(_) | TagEnd::Table,
            ) => "\n\n",
            Event::End(TagEnd::Item | TagEnd::TableHead | TagEnd::TableRow)
            | Event::HardBreak
            | Event::Start(Tag::List(_)) => "\n",
            _ => "",
        };
        while !text.is_empty() && !text.ends_with(line_ends) {
            text.push('\n');
        }
        match event {
            Event::Text(run) | Event::Code(run) => text.push_str(&run),
            Event::Start(Tag::Item) => text.push_str("- "),
            Event::SoftBreak | Event::End(TagEnd::TableCell) => text.push(' '),
            _ => {}
        }
    }
    text.trim_end().to_owned()
}
