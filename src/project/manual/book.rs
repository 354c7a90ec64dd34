//! mdBook's book.toml. The navigation is in the SUMMARY.md, which the reader of Markdown takes.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::{Fence, read};
use crate::base::diagnostic::{Diagnostic, Lines, Position, Result, closest};
use crate::base::slash_path::from_path;
use crate::base::url;
use crate::model::{Manual, SourceConfig};
use crate::project::imports::Imported;
use crate::project::toml_fault;

/// The keys that have a meaning here. Preprocessors and renderers have many more.
#[derive(Default, Deserialize)]
#[serde(default)]
struct BookFile {
    book: Book,
    output: Output,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Book {
    title: String,
    description: Option<String>,
    src: Option<Spanned<String>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Output {
    html: Html,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Html {
    edit_url_template: Option<String>,
    code: Code,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Code {
    hidelines: BTreeMap<String, String>,
}

pub(super) fn import(file: &Path, fence: &Fence) -> Result<Imported> {
    let text = read(file)?;
    let lines = Lines::new(file, &text);
    let BookFile { book, output } = toml::from_str(&text).map_err(|error| toml_fault(&error, &lines))?;
    let position = book.src.as_ref().map_or_else(|| Position::file(file), |src| lines.position(src.span().start));
    let path = fence.documents("src", book.src.as_ref().map_or("src", |src| src.get_ref()), &position)?;
    // Without it every file would be published, and mdBook would publish none.
    if !path.join("SUMMARY.md").is_file() {
        let fault = Diagnostic::usage("missing-input", format!("{} has no SUMMARY.md", path.display()));
        return Err(fault.at(position).hint("list the chapters in one, or set `src` to the folder that has it"));
    }
    // mdBook's `{path}` starts at the book, and ours at its chapters.
    let chapter = from_path(&pathdiff::diff_paths(&path, &fence.folder).unwrap_or_default().join("{path}"));
    let template = output.html.edit_url_template.filter(|template| url::is_web_address(template));
    let hiding_prefixes =
        output.html.code.hidelines.into_iter().map(|(name, prefix)| (name.to_lowercase(), prefix)).collect();
    let source = SourceConfig {
        path,
        description: book.description,
        edit_url: template.map(|template| template.replace("{path}", &chapter)),
        manual: Manual { opens_on_first_page: true, hiding_prefixes, ..Manual::default() },
        ..SourceConfig::default()
    };
    let warnings = misspellings(&text, &lines);
    Ok(Imported { source, title: book.title, files: vec![file.to_owned()], warnings, ..Imported::default() })
}

fn misspellings(text: &str, lines: &Lines<'_>) -> Vec<Diagnostic> {
    let Ok(top) = toml::de::DeTable::parse(text) else { return Vec::new() };
    let book = top.get_ref().get("book").and_then(|book| book.get_ref().as_table());
    let outer = top.get_ref().keys().map(|key| (key, &["book"][..]));
    let inner = book.into_iter().flat_map(|book| book.keys()).map(|key| (key, &["title", "description", "src"][..]));
    let mut warnings = Vec::new();
    for (key, known) in outer.chain(inner) {
        let word: &str = key.get_ref();
        if let Some(meant) = closest(word, known.iter().copied()).filter(|&meant| meant != word) {
            let fault = Diagnostic::warning("config", format!("unknown key `{word}`"));
            warnings.push(fault.at(lines.position(key.span().start)).hint(format!("did you mean `{meant}`?")));
        }
    }
    warnings
}
