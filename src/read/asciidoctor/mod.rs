//! Reads the HTML that Asciidoctor makes of reference pages: OpenCL's since 2.2, and Vulkan's.
//!
//! That HTML says how things look, not what they are. So a page is first converted as it stands, and its
//! prototypes, definitions and error codes are then found in the model, by how they are set.

mod aliases;
mod contents;
mod markup;
mod page;
mod prose;
mod prototypes;
mod symbols;
#[cfg(test)]
mod tests;

use super::{Input, Reader, Reading};
use crate::base::diagnostic::{Diagnostic, Position};
use crate::model::Format;
use aliases::Aliases;

const EXTENSIONS: &[&str] = &["html", "htm"];

pub(super) const READER: Reader = Reader {
    format: Format::Asciidoctor,
    description: "Asciidoctor pages",
    extensions: EXTENSIONS,
    claims: |extension, head| EXTENSIONS.contains(&extension) && is_asciidoctor(head),
    read,
};

fn is_asciidoctor(html: &str) -> bool {
    let has = |mark: &str| memchr::memmem::find(html.as_bytes(), mark.as_bytes()).is_some();
    has("content=\"Asciidoctor") || has("<body class=\"manpage")
}

fn read(input: &Input<'_>) -> Reading {
    let (aliases, faults) = Aliases::read(input);
    let mut reading = input.each_file(|file| {
        let text = input.folder.read(&file.path)?;
        if is_asciidoctor(&text) || input.folder.is_single_file() {
            return page::read(input, file, &text, &aliases);
        }
        // The frame around the pages, and their table of contents.
        let is_frame = ["index", "toc"].iter().any(|name| contents::has_stem(file, name));
        let skipped = Diagnostic::warning("not-a-page", "Asciidoctor didn't make this file, so it is not read")
            .at(Position::file(file.path.clone()))
            .hint("leave it out with `exclude`");
        Ok(if is_frame { Reading::default() } else { skipped.into() })
    });
    reading.diagnostics.extend(faults);
    aliases.rank_symbols(&mut reading.pages);
    for file in input.files.iter().filter(|file| contents::has_stem(file, "toc")) {
        reading.diagnostics.extend(contents::place(input.folder, file, &aliases, &mut reading.pages).err());
    }
    reading
}
