//! Whatever a document says, a reader of the Markdown gets the same text in the same blocks.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use pulldown_cmark::{Event, Tag, TagEnd};

use super::{BASE_URL, events, written, written_at};
use crate::base::testing::seeded;
use crate::base::text::{collapsed, printable};
use crate::model::*;
use crate::write::markdown::prose::Prose;

#[rustfmt::skip]
const FRAGMENTS: [&str; 70] = [
    "a", "word", "é", "1", " ", " ", " ", "  ", "\t", "\n", "\n\n", "\u{a0}", "\u{1b}[31m", "\0", "*", "**", "_", "__",
    "`", "``", "```", "~", "~~", "~~~", "$", "\\", "|", "#", "## ", ">", "-", "- ", "+ ", "---", "===", "1.", "2) ", ":",
    ":-:", "[", "]", "(", ")", "!", "[x]", "[ ] ", "[x](y)", "![](http://a.example/b.png)", "[a]: b", "[^1]", "[!NOTE]",
    "<", "<script>", "</a>", "<!--", "<a@b.example>", "<1", "@", "<http://a.example>", "&", "&amp;", "amp;", "&#35;",
    ".", ". ", "“", "—", "get_global_id", "__global", "__device__",
];

fn text() -> impl Strategy<Value = String> {
    vec(select(&FRAGMENTS[..]), 0..5).prop_map(|fragments| fragments.concat())
}

fn run(styles: &'static [Style]) -> impl Strategy<Value = Vec<Inline>> {
    let leaf = prop_oneof![
        8 => text().prop_map(Inline::Text),
        2 => text().prop_map(|text| Inline::code(Role::Plain, text)),
        1 => text().prop_map(|text| Inline::Math(Box::new(Formula { text, ..Formula::default() }))),
        1 => Just(Inline::Break),
    ];
    let inline = leaf.prop_recursive(2, 8, 3, move |inner| {
        let link = |content| Inline::link(Target::Resolved(Location::default()), content, None);
        prop_oneof![
            (select(styles), vec(inner.clone(), 0..3)).prop_map(|(style, content)| Inline::Styled(style, content)),
            vec(inner, 1..3).prop_map(link),
        ]
    });
    vec(inline, 0..6)
}

/// A run with a word in it, so that its block is sure to be written.
fn filled_run() -> impl Strategy<Value = Vec<Inline>> {
    (run(&[Style::Emphasis, Style::Strong]), text()).prop_map(|(mut run, end)| {
        run.push(Inline::Text(format!("-{end}")));
        run
    })
}

fn blocks() -> impl Strategy<Value = Vec<Block>> {
    // A table with a backslash before a bar becomes a list.
    let cell = |(text, code): (String, String)| {
        Cell::of_run(vec![Inline::text(text.replace('\\', "")), Inline::code(Role::Plain, code.replace('\\', ""))])
    };
    let row = move || vec((text(), text()).prop_map(cell), 3);
    let leaf = prop_oneof![
        4 => filled_run().prop_map(Block::Paragraph),
        1 => (text(), text(), text()).prop_map(|(language, a, b)| Block::code(Some(language), format!("{a}x\n{b}"))),
        1 => (row(), row())
            .prop_map(|(head, row)| Block::Table(Box::new(Table { head: vec![head], rows: vec![row], ..Table::default() }))),
    ];
    let block = leaf.prop_recursive(3, 12, 3, |inner| {
        let body = vec(inner, 1..3);
        let list = |(start, items): (_, Vec<_>)| {
            Block::List(List { start, items: items.into_iter().map(ListItem::new).collect(), ..List::default() })
        };
        prop_oneof![
            (proptest::option::of(0..12u32), vec(body.clone(), 1..3)).prop_map(list),
            body.clone().prop_map(Block::Quote),
            (filled_run(), body).prop_map(|(title, body)| Block::Section(Section {
                title,
                body,
                ..Section::default()
            })),
        ]
    });
    vec(block, 1..4)
}

/// The text of `blocks`, with a sign for the start and the end of each.
fn outline(blocks: &[Block]) -> String {
    let cells =
        |rows: &[Vec<Cell>]| rows.iter().flatten().map(|cell| format!("⟦cell{}⟧", outline(&cell.body))).join("");
    let one = |block: &Block| match block {
        Block::Paragraph(run) => format!(" {} ", plain(run)),
        Block::Code(code) => format!("⟦code {}⟧", plain(&code.content)),
        Block::Quote(body) => format!("⟦quote{}⟧", outline(body)),
        Block::Section(section) => format!("⟦heading {}⟧{}", plain(&section.title), outline(&section.body)),
        Block::Table(table) => format!("⟦table{}{}⟧", cells(&table.head), cells(&table.rows)),
        Block::List(list) => {
            format!(
                "⟦{:?}{}⟧",
                list.start,
                list.items.iter().map(|item| format!("⟦item{}⟧", outline(&item.body))).join("")
            )
        }
        other => panic!("{other:?} is not generated"),
    };
    blocks.iter().map(one).collect()
}

/// The same for what a reader makes of `markdown`. Markup that the writer never means is written out.
fn read_back(markdown: &str) -> String {
    let one = |event| match event {
        Event::Text(text) | Event::Code(text) => text.to_string(),
        Event::HardBreak | Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) => " ".to_owned(),
        Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with(BASE_URL) => String::new(),
        Event::Start(Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::TableHead | Tag::TableRow)
        | Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link)
        | Event::End(TagEnd::TableHead | TagEnd::TableRow) => String::new(),
        Event::Start(Tag::CodeBlock(_)) => "⟦code ".to_owned(),
        Event::Start(Tag::BlockQuote(None)) => "⟦quote ".to_owned(),
        Event::Start(Tag::Heading { .. }) => "⟦heading ".to_owned(),
        Event::Start(Tag::Table(_)) => "⟦table".to_owned(),
        Event::Start(Tag::TableCell) => "⟦cell ".to_owned(),
        Event::Start(Tag::List(start)) => format!("⟦{start:?}"),
        Event::Start(Tag::Item) => "⟦item ".to_owned(),
        Event::End(_) => "⟧".to_owned(),
        other => format!("{other:?}"),
    };
    events(markdown).into_iter().map(one).collect()
}

fn normal(text: &str) -> String {
    collapsed(&printable(text).replace('⟦', " ⟦").replace('⟧', " ⟧ "))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn text_stays_text(run in run(&[Style::Emphasis, Style::Strong, Style::Placeholder, Style::Keyboard])) {
        let markdown = written_at(Some(BASE_URL), &[Block::Paragraph(run.clone())]);
        prop_assert_eq!(normal(&read_back(&markdown)), normal(&plain(&run)), "{}", markdown);
    }

    /// Where marks can't strike text, its tildes are shown.
    #[test]
    fn struck_text_stays_text(run in run(&[Style::Strike, Style::Strong])) {
        let markdown = written(&[Block::Paragraph(run.clone())]);
        prop_assert_eq!(normal(&read_back(&markdown).replace('~', "")), normal(&plain(&run).replace('~', "")), "{}", markdown);
    }

    #[test]
    fn text_is_never_cut_inside_markup(run in run(&[Style::Emphasis, Style::Strong]), bytes in 0..60usize) {
        let short = Prose::of(&run).shortened(bytes);
        let (shown, whole) = (normal(&read_back(&short.markdown())), normal(&plain(&run)));
        prop_assert!(short.len() <= bytes + " …".len());
        prop_assert!(whole.starts_with(shown.trim_end_matches('…').trim_end()), "{:?} of {:?}", shown, whole);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn blocks_keep_their_structure(blocks in blocks()) {
        let markdown = written_at(Some(BASE_URL), &blocks);
        prop_assert_eq!(normal(&read_back(&markdown)), normal(&outline(&blocks)), "{}", markdown);
    }
}
