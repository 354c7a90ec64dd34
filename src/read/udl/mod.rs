//! Reads Notepad++ language definitions.
//!
//! They arrive pasted into posts and mails, and are seldom well-formed XML. So `scan` picks out the few tags that
//! matter wherever they are, `language` interprets them, and `page` lays each language out as an index.

mod language;
mod page;
mod scan;
#[cfg(test)]
mod tests;
mod tokens;

use super::{Input, Reader, Reading};
use crate::base::diagnostic::{Diagnostic, Lines, Position, Result};
use crate::base::slash_path::last_part;
use crate::model::{Format, KeywordList};
use crate::source::SourceFile;

const EXTENSIONS: [&str; 3] = ["xml", "txt", "udl"];

pub(super) const READER: Reader = Reader {
    format: Format::Udl,
    description: "Notepad++ language definitions",
    extensions: &EXTENSIONS,
    claims: |extension, head| (extension.is_empty() || EXTENSIONS.contains(&extension)) && head.contains("<UserLang"),
    read: |input: &Input<'_>| input.each_file(|file| read_file(input, file)),
};

/// A language, and the comments that its author left around it.
struct Language {
    list: KeywordList,
    credits: Vec<String>,
}

fn read_file(input: &Input<'_>, file: &SourceFile) -> Result<Reading> {
    let text = input.folder.read(&file.path)?;
    let (lines, mut diagnostics) = (Lines::new(file.path.clone(), &text), Vec::new());
    let definitions = scan::definitions(&text);
    if definitions.is_empty() && text.contains("<Keywords") {
        let warning = Diagnostic::warning("udl-incomplete", "the file has keywords, but no <UserLang> around them");
        diagnostics.push(warning.at(Position::file(file.path.clone())).hint("copy the whole definition"));
    }
    let stem = last_part(file.stem());
    let mut languages = Vec::<Language>::new();
    for definition in definitions {
        let list = language::interpret(&definition, stem, &lines, &mut diagnostics);
        // A dark variant differs from its neighbour in nothing but colours and name.
        let twin = languages.last().filter(|last| last.list.groups == list.groups && !list.groups.is_empty());
        if twin.is_none() || definition.attributes.get("darkModeTheme") != Some("yes") {
            let credits = definition.comments.iter().map(|comment| comment.trim().to_owned());
            languages.push(Language { list, credits: credits.filter(|credit| !credit.is_empty()).collect() });
        }
    }
    Ok(Reading { pages: page::pages(file, languages), diagnostics, ..Reading::default() })
}
