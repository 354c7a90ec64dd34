//! Reads Markdown as it is written for GitHub and mdBook.
//!
//! Each file is read on its own: front matter, includes, events, blocks, then the title and the headings' ids.
//! Navigation comes last, from all the pages together.

mod autolink;
mod blocks;
mod book;
mod events;
mod formulas;
mod front_matter;
mod headings;
mod include;
mod links;
mod names;
mod navigation;
mod raw;
mod summary;
#[cfg(test)]
mod tests;

use super::{Input, Reader, Reading};
use crate::base::diagnostic::{Lines, Result};
use crate::model::{Format, Inline, Page, PageKind, Placement};
use crate::source::SourceFile;
use front_matter::FrontMatter;
use names::Names;

const EXTENSIONS: &[&str] = &["md", "markdown", "mdown", "mkd"];

pub(super) const READER: Reader = Reader {
    format: Format::Markdown,
    description: "Markdown files",
    extensions: EXTENSIONS,
    claims: |extension, _| EXTENSIONS.contains(&extension),
    read,
};

fn read(input: &Input<'_>) -> Reading {
    let names = Names::new(input.files);
    let mut reading = input.each_file(|file| read_file(input, &names, file));
    let books = book::take_books(&mut reading, input);
    navigation::arrange(&mut reading, &books, &names, input.settings);
    reading
}

fn read_file(input: &Input<'_>, names: &Names<'_>, file: &SourceFile) -> Result<Reading> {
    let text = input.folder.read(&file.path)?;
    let lines = Lines::new(file.path.clone(), &text);
    let mut diagnostics = Vec::new();
    let matter = FrontMatter::read(&text, &lines, &mut diagnostics);
    if matter.is_withheld {
        return Ok(Reading { withheld: vec![file.relative.clone()], diagnostics, ..Reading::default() });
    }
    let body = include::expand(input.folder, &file.path, &text, matter.end, &lines, &mut diagnostics);
    let mut links = links::Links { folder: input.folder, names, file, lines: &lines, body: &body, diagnostics };
    let (content, footnotes) = blocks::convert(&mut links, input.settings.math != Some(false));

    let name = names.page(&file.relative).unwrap_or(file.stem()).to_owned();
    let (title, body) = headings::outline(content, matter.title, names::is_summary(&file.relative));
    let (aliases, mut redirects) = names::aliases(&file.relative, matter.aliases);
    redirects.extend(names.former_name(file));
    redirects.retain(|redirect| *redirect != name);
    let mut page = Page {
        name,
        kind: PageKind::Guide,
        // Navigation names the pages that have no title.
        title: title.unwrap_or_default(),
        summary: matter.description.map(Inline::Text).into_iter().collect(),
        aliases,
        redirects,
        body,
        footnotes,
        file: file.relative.clone(),
        placement: Placement { order: matter.order, ..Placement::default() },
        ..Page::default()
    };
    for blocks in page.block_lists_mut() {
        autolink::link_addresses(blocks);
    }
    Ok(Reading { pages: vec![page], diagnostics: links.diagnostics, ..Reading::default() })
}
