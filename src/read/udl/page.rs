//! A language as an index page. Linking leads each word to its documentation.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::Language;
use crate::base::slash_path::last_part;
use crate::base::url;
use crate::model::{
    Block, Definition, Enclosure, Inline, KeywordGroup, KeywordList, Kind, LINE_END, List, ListItem, Page, PageKind,
    Role, SectionRole, Standing, Symbol, Target,
};
use crate::source::SourceFile;

/// A lone language takes its file's name. Several go under a page of that name, which lists them.
pub(super) fn pages(file: &SourceFile, languages: Vec<Language>) -> Vec<Page> {
    let blank =
        Page { name: file.stem().into(), kind: PageKind::Keywords, file: file.relative.clone(), ..Page::default() };
    let mut pages: Vec<_> = languages.into_iter().map(|language| index(language, blank.clone())).collect();
    if pages.len() < 2 {
        return pages;
    }
    let (mut taken, mut items) = (FxHashSet::default(), Vec::new());
    for (number, page) in (1..).zip(&mut pages) {
        let own = url::segment_from(page.keywords.as_ref().map_or("", |list| &list.name));
        let own = if taken.insert(own.clone()) { own } else { format!("{own}-{number}") };
        page.name = format!("{}/{own}", blank.name);
        page.placement.parent = Some(blank.name.clone());
        let link = Inline::link(Target::page(&page.name), Vec::new(), None);
        items.push(ListItem::new(vec![Block::Paragraph(vec![link])]));
    }
    let overview = Page {
        title: last_part(&blank.name).to_owned(),
        summary: vec![Inline::text(format!("{} Notepad++ language definitions.", pages.len()))],
        body: vec![Block::List(List { items, ..List::default() })].into(),
        ..blank
    };
    [overview].into_iter().chain(pages).collect()
}

fn index(Language { list, credits }: Language, blank: Page) -> Page {
    let names = list.words().filter(|word| is_name(word)).unique();
    let symbol = |word| Symbol {
        standing: Standing::Listed,
        summary: format!("In the {} keyword list.", list.name),
        ..Symbol::new(word, Kind::Keyword)
    };
    Page {
        title: format!("{} keywords", list.name),
        summary: vec![Inline::text(format!("What a Notepad++ language definition colours in {}.", list.name))],
        symbols: names.map(symbol).collect(),
        body: [syntax(&list)].into_iter().chain(list.groups.iter().map(group)).collect(),
        notice: credits.into_iter().map(|credit| Block::Paragraph(vec![Inline::Text(credit)])).collect(),
        keywords: Some(Box::new(list)),
        ..blank
    }
}

/// Lists have signs such as `@` among their words, which nobody looks up.
fn is_name(word: &str) -> bool {
    word.contains(char::is_alphanumeric)
}

fn syntax(list: &KeywordList) -> Block {
    let codes = |words: &[String]| spaced(words.iter().map(|word| vec![Inline::code(Role::Literal, word)]));
    let extensions: Vec<_> = list.extensions.iter().map(|extension| format!(".{extension}")).collect();
    let rows = [
        ("File extensions", codes(&extensions)),
        ("Letter case", vec![Inline::text(if list.ignores_case { "Ignored" } else { "Matters" })]),
        ("Comments", spaced(list.comments.iter().map(enclosure))),
        ("Strings and other delimiters", spaced(list.delimiters.iter().map(enclosure))),
        ("Operators", codes(&list.operators)),
        ("Folding", codes(&list.folds.concat())),
    ];
    let definitions = rows.into_iter().filter(|(_, content)| !content.is_empty()).map(|(term, content)| Definition {
        terms: vec![vec![Inline::text(term)]],
        body: vec![Block::Paragraph(content)],
    });
    Block::section("Syntax", SectionRole::Other, vec![Block::Definitions(definitions.collect())])
}

fn enclosure(enclosure: &Enclosure) -> Vec<Inline> {
    let closer = enclosure.closers.iter().find(|&closer| closer != LINE_END).map_or("", String::as_str);
    vec![Inline::code(Role::Literal, format!("{} … {closer}", enclosure.open).trim_end())]
}

fn group(group: &KeywordGroup) -> Block {
    let entry = |word: &String| {
        let code = Inline::code(Role::Literal, word);
        if is_name(word) { vec![Inline::Definition(word.clone()), code] } else { vec![code] }
    };
    let mut body = vec![Block::Paragraph(spaced(group.words().iter().map(entry)))];
    if group.is_prefix {
        body.insert(0, Block::Paragraph(vec![Inline::text("Any word that starts with one of these is coloured.")]));
    }
    Block::section(&format!("Group {}", group.number), SectionRole::Index, body)
}

fn spaced(items: impl Iterator<Item = Vec<Inline>>) -> Vec<Inline> {
    items.collect::<Vec<_>>().join(&Inline::text(" "))
}
