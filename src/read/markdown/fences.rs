//! What the first line of a fence says about its code.

use super::attributes::Attributes;
use crate::model::{Block, Inline, Manual};

pub(super) struct FenceInfo<'a> {
    /// In lower case, and `text` where none is named.
    pub(super) language: String,
    title: Option<&'a str>,
    /// What starts a line that mdBook hides.
    hiding_prefix: Option<&'a str>,
}

impl<'a> FenceInfo<'a> {
    pub(super) fn parse(info: &'a str) -> Self {
        let info =
            ["{code-block}", "{code-cell}", "{code}"].iter().find_map(|myst| info.strip_prefix(myst)).unwrap_or(info);
        // `rust,ignore`, `c title="a"`, `{.cpp}` and `js{1,3}` all start with the language.
        let inside = info.trim_start_matches(['{', ' ']).trim_end_matches(['}', ' ']);
        let (first, rest) = inside.split_at(inside.find([' ', '\t', ',', '{', '}', ':']).unwrap_or(inside.len()));
        let options = Attributes::of_words(inside);
        let is_option = first.is_empty() || first.contains(['=', '[']) || first.starts_with('#');
        let language = if is_option { options.classes().next() } else { Some(first.trim_start_matches('.')) };
        // VitePress has the title in brackets, after a space.
        let label = || Some(rest.split_once(" [")?.1.rsplit_once(']')?.0).filter(|it| it.contains(char::is_alphabetic));
        let prefix = inside.split([',', ' ', '\t']).find_map(|option| option.strip_prefix("hidelines="));
        let unquoted = |text: &'a str| text.strip_prefix(['"', '\''])?.strip_suffix(['"', '\'']);
        Self {
            language: language.filter(|name| !name.is_empty()).unwrap_or("text").to_lowercase(),
            title: options.value("title").or_else(label).filter(|title| !title.is_empty()),
            hiding_prefix: prefix.map(|prefix| unquoted(prefix).unwrap_or(prefix)),
        }
    }

    /// Only in a book does `# ` hide a line of Rust: GitHub shows it.
    pub(super) fn block(self, mut code: String, manual: &Manual, is_in_book: impl FnOnce() -> bool) -> Block {
        let of_language = manual.hiding_prefixes.get(&self.language).map(String::as_str);
        if let Some(prefix) = self.hiding_prefix.or(of_language).filter(|prefix| !prefix.is_empty()) {
            code = code.lines().filter(|line| !line.trim_start().starts_with(prefix)).collect::<Vec<_>>().join("\n");
        } else if self.language == "rust" && code.contains('#') && is_in_book() {
            code = code.lines().filter_map(shown_rust).collect::<Vec<_>>().join("\n");
        }
        let block = Block::code(Some(self.language), code);
        match self.title {
            Some(title) => Block::Figure { caption: vec![Inline::text(title)], body: vec![block] },
            None => block,
        }
    }
}

/// What a reader sees of a line of Rust. `##` stands for a `#` that hides nothing.
fn shown_rust(line: &str) -> Option<String> {
    match line.trim_start().as_bytes() {
        [b'#'] | [b'#', b' ', ..] => None,
        [b'#', b'#', ..] => Some(line.replacen('#', "", 1)),
        _ => Some(line.to_owned()),
    }
}
