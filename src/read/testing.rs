//! Reading files that a unit test gives as text, and showing what came of them.

use super::{Inventory, ReadSource, Reading};
use crate::base::testing::write_files;
use crate::model::{Block, Format, Inline, Page, Part, SourceConfig, Target, signatures_in};

/// Reads these files as one source.
pub(crate) fn read(format: Format, files: &[(&str, &str)]) -> Reading {
    read_with(SourceConfig { format: Some(format), ..SourceConfig::default() }, files)
}

/// Reads these files as one source with the given settings.
pub(crate) fn read_with(settings: SourceConfig, files: &[(&str, &str)]) -> Reading {
    read_source(settings, files).reading
}

pub(crate) fn read_source(settings: SourceConfig, files: &[(&str, &str)]) -> ReadSource {
    let folder = write_files(files);
    let settings = SourceConfig { name: "test".into(), path: folder.path().into(), ..settings };
    Inventory::take(&settings).unwrap().read(&settings, &[], None).unwrap()
}

#[track_caller]
pub(crate) fn page<'a>(reading: &'a Reading, name: &str) -> &'a Page {
    let names = || reading.pages.iter().map(|page| &page.name).collect::<Vec<_>>();
    reading.pages.iter().find(|page| page.name == name).unwrap_or_else(|| panic!("no {name} in {:?}", names()))
}

pub(crate) fn signatures(page: &Page) -> Vec<String> {
    signatures_in(&page.body).iter().map(|signature| signature.text()).collect()
}

pub(crate) fn codes(reading: &Reading) -> Vec<&str> {
    reading.diagnostics.iter().map(|fault| fault.code).collect()
}

/// The code and the line of each diagnostic.
pub(crate) fn warnings(reading: &Reading) -> Vec<(&'static str, u32)> {
    reading.diagnostics.iter().map(|it| (it.code, it.position.as_ref().map_or(0, |at| at.line))).collect()
}

/// Blocks on one line, for comparing: `section#id(Title){p(text strong(bold))}`.
pub(crate) fn outline(blocks: &[Block]) -> String {
    let name = |block: &Block| match block {
        Block::Paragraph(_) => "p".to_owned(),
        Block::Section(section) => format!("section#{}", section.id.as_deref().unwrap_or_default()),
        Block::Code(code) => format!("code:{}", code.language.as_deref().unwrap_or_default()),
        Block::Admonition(note) => note.tone.label().to_lowercase(),
        Block::Callout { note, form } => format!("{form:?}-{:?}", note.tone).to_lowercase(),
        Block::Embed(link) => format!("embed<{}>", target_outline(&link.target)),
        other => format!("{other:?}").chars().take_while(char::is_ascii_alphabetic).collect::<String>().to_lowercase(),
    };
    let outlines = blocks.iter().map(|block| {
        let mut text = name(block);
        block.parts(&mut |part| match part {
            Part::Inlines(run) if run.is_empty() => {}
            Part::Inlines(run) => text += &format!("({})", run_outline(run)),
            Part::Blocks(blocks) => text += &format!("{{{}}}", outline(blocks)),
        });
        text
    });
    outlines.collect::<Vec<_>>().join(" ")
}

pub(crate) fn run_outline(run: &[Inline]) -> String {
    let outlines = run.iter().map(|inline| match inline {
        Inline::Text(text) => text.clone(),
        Inline::Code(role, content) => format!("{role:?}`{}`", run_outline(content)).replace("Plain`", "`"),
        Inline::Styled(style, content) => format!("{style:?}({})", run_outline(content)),
        Inline::Link(link) => format!("[{}]<{}>", run_outline(&link.content), target_outline(&link.target)),
        Inline::Image(image) => format!("![{}]<{}>", image.alt, target_outline(&image.target)),
        Inline::Clip(clip) => clip.label(),
        Inline::Math(formula) => if formula.display { "<display>" } else { "<math>" }.to_owned(),
        Inline::Anchor(id) => format!("<#{id}>"),
        Inline::Definition(name) => format!("<={name}>"),
        Inline::Footnote(label) => format!("<^{label}>"),
        Inline::Break => "<br>".to_owned(),
    });
    outlines.collect()
}

fn target_outline(target: &Target) -> String {
    match target {
        Target::Page { name, fragment: None } | Target::External(name) => name.clone(),
        Target::Page { name, fragment: Some(fragment) } => format!("{name}#{fragment}"),
        Target::Symbol { name, reach, .. } => format!("{reach:?} {name}"),
        Target::Attachment(attachment, _) => format!("file {}", attachment.name),
        other => format!("{other:?}"),
    }
}
