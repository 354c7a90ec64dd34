//! Reads Markdown as it is written for GitHub, mdBook and Doxygen.
//!
//! Each file is read on its own: front matter, includes, containers, commands, events, blocks, then the title and the headings'
//! ids. Navigation comes last, from all the pages together.

mod attributes;
mod autolink;
mod beside_code;
mod blocks;
mod book;
mod bracket_math;
mod commands;
mod containers;
mod directory_urls;
mod events;
mod fences;
mod formulas;
mod front_matter;
mod front_page;
mod headings;
mod images;
mod include;
mod links;
mod markdown_in_html;
mod names;
mod navigation;
mod pages;
mod prefix;
mod raw;
mod shorthands;
mod spans;
mod summary;
mod template_comments;
#[cfg(test)]
mod tests;

pub(super) use beside_code::read_beside_code;

use super::headers::guide_commands::Aliases;
use super::{Input, Reader, Reading};
use crate::model::Format;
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
    let mut reading = read_guides(input, false);
    front_page::promote(&mut reading, input);
    // Other sources link to its files.
    reading.api.folder = Some(input.folder.root().to_owned());
    reading
}

fn read_guides(input: &Input<'_>, is_beside_code: bool) -> Reading {
    let (names, aliases) = (&Names::new(input.files), &Aliases::new(&input.settings.aliases));
    let around = pages::Surroundings { input, names, aliases, is_beside_code };
    let mut reading = input.each_file(|file| pages::read_file(&around, file));
    let books = book::take_books(&mut reading, input);
    navigation::arrange(&mut reading, &books, names, input.settings);
    reading
}

/// Whether the file at `path` is written in Markdown.
pub(super) fn is_guide(path: &str) -> bool {
    names::markdown_stem(path).is_some()
}
