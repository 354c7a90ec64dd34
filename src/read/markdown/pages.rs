//! From a file to its pages. There is one, unless Doxygen's `\page` or `\defgroup` starts another.

use super::commands::{self, Division, Guide};
use super::containers::{Containers, myst};
use super::front_matter::FrontMatter;
use super::links::Links;
use super::names::{self, Names};
use super::shorthands::Shorthands;
use super::{autolink, blocks, bracket_math, headings, include, markdown_in_html, template_comments};
use crate::base::diagnostic::{Lines, Result};
use crate::model::{Footnote, Inline, MarkdownGuide, Page, PageKind, each_inline, each_run};
use crate::read::headers::guide_commands::{Aliases, GuideEnvironment};
use crate::read::{Input, Reading};
use crate::source::SourceFile;

/// What all the guides of a source are read with.
pub(super) struct Surroundings<'a> {
    pub(super) input: &'a Input<'a>,
    pub(super) names: &'a Names<'a>,
    pub(super) aliases: &'a Aliases,
    /// Whether the source is one of headers.
    pub(super) is_beside_code: bool,
}

pub(super) fn read_file(around: &Surroundings<'_>, file: &SourceFile) -> Result<Reading> {
    let Surroundings { input: &Input { folder, settings, .. }, names, aliases, is_beside_code } = *around;
    let (text, manual) = (folder.read(&file.path)?, &settings.manual);
    let lines = &Lines::new(file.path.clone(), &text);
    let mut diagnostics = Vec::new();
    let withheld =
        |diagnostics| Ok(Reading { withheld: vec![file.relative.clone()], diagnostics, ..Reading::default() });
    let matter = FrontMatter::read(&text, lines, &mut diagnostics);
    if matter.is_withheld {
        return withheld(diagnostics);
    }
    let mut body = include::expand(folder, manual, &file.path, &text, matter.end, lines, &mut diagnostics);
    myst::hide(&mut body, &settings.enabled_sections, lines, &mut diagnostics);
    template_comments::hide(&mut body);
    let containers = &Containers::mark(&mut body, lines, &mut diagnostics);
    if !containers.is_empty() {
        // Until now, the indented text of an admonition or a tab looked like code.
        template_comments::hide(&mut body);
    }
    markdown_in_html::set_apart(&mut body);
    if settings.math != Some(false) {
        bracket_math::rewrite(&mut body);
    }
    let environment = &GuideEnvironment::new(file.path.clone(), folder, aliases, settings);
    let guide = Guide { body: &mut body, lines, environment, settings, is_beside_code, diagnostics: &mut diagnostics };
    let commands = &guide.take_commands();
    let is_summary = names::is_summary(&file.relative);
    let doxygen = (!is_summary && (is_beside_code || commands.are_meant)).then_some(environment);
    let mut links =
        Links { folder, manual, names, file, lines, body: &body, commands, doxygen, is_beside_code, diagnostics };
    let (content, mut footnotes) = blocks::convert(&mut links, containers, settings.math != Some(false));
    let diagnostics = links.diagnostics;
    let mut divisions = commands.divide(content.into_items());
    if commands.have_hidden_text
        && matches!(&divisions[..], [only] if only.items.is_empty() && only.subject.id.is_none())
    {
        return withheld(diagnostics);
    }
    let shorthands = Shorthands::of(&body.text);
    for footnote in &mut footnotes {
        commands.place(&mut footnote.body);
        shorthands.read(&mut footnote.body);
    }
    for (_, block) in divisions.iter_mut().flat_map(|division| &mut division.items) {
        shorthands.read(std::slice::from_mut(block));
    }

    let own_title = &mut divisions[0].subject.title;
    *own_title = matter.title.or(own_title.take());
    let name = names.page(&file.relative).unwrap_or(file.stem());
    let mut pages = Vec::new();
    for (number, division) in divisions.into_iter().enumerate().rev() {
        let mut page = page_of(division, is_summary, is_beside_code, commands.are_meant);
        let id = page.markdown.as_ref().and_then(|guide| guide.id.as_deref()).unwrap_or_default();
        page.name = if number == 0 { name.to_owned() } else { format!("{}-{id}", file.stem()) };
        page.file.clone_from(&file.relative);
        page.footnotes = if number == 0 { std::mem::take(&mut footnotes) } else { mentioned(&page, &mut footnotes) };
        for blocks in page.block_lists_mut() {
            autolink::link_addresses(blocks);
            if doxygen.is_some() {
                commands::link_names(blocks, commands.are_meant);
            }
        }
        pages.push(page);
    }
    pages.reverse();
    let page = &mut pages[0];
    (page.aliases, page.redirects) = names::aliases(&file.relative, matter.aliases);
    page.redirects.extend(names.former_name(file));
    page.redirects.retain(|redirect| redirect != name);
    page.summary = matter.description.map(Inline::Text).into_iter().collect();
    page.placement.order = matter.order;
    Ok(Reading { pages, diagnostics, ..Reading::default() })
}

fn page_of(Division { subject, items }: Division, is_summary: bool, is_beside_code: bool, has_commands: bool) -> Page {
    // What `\addtogroup` adds has no say in the group's title.
    let title = subject.title.or_else(|| (subject.is_group && is_beside_code).then(String::new));
    let outline = headings::outline(items, title, is_summary);
    let guide = MarkdownGuide {
        id: subject.id.or(outline.id),
        derived_ids: outline.derived_ids,
        subpages: subject.subpages,
        group: subject.groups.into_iter().next(),
        has_commands,
    };
    Page {
        // Without code, a group has no members, and is a guide like any other.
        kind: if subject.is_group && is_beside_code { PageKind::Group } else { PageKind::Guide },
        // Navigation names the pages that have no title.
        title: outline.title.unwrap_or_default(),
        body: outline.body.into(),
        markdown: Some(Box::new(guide)),
        ..Page::default()
    }
}

/// Takes the footnotes that `page` refers to.
fn mentioned(page: &Page, footnotes: &mut Vec<Footnote>) -> Vec<Footnote> {
    let mut labels = Vec::new();
    each_run(&page.body, &mut |run| {
        each_inline(run, &mut |inline| {
            if let Inline::Footnote(label) = inline {
                labels.push(label);
            }
        });
    });
    footnotes.extract_if(.., |footnote| labels.contains(&&footnote.label)).collect()
}
