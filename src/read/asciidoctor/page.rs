//! One file as a page: its name line, its sections and their roles.

use std::sync::LazyLock;

use regex::Regex;
use scraper::ElementRef;

use super::aliases::Aliases;
use super::markup::{self, Markup};
use super::{prose, symbols};
use crate::base::diagnostic::{Lines, Result};
use crate::model::{Block, Format, Inline, Kind, Page, PageKind, SectionRole, plain};
use crate::read::html::{self, Converter, Flow, Hooks, has_class, is, text_of, tidy};
use crate::read::refpage::typesetting::without_break_hints;
use crate::read::vendor::Conventions;
use crate::read::{Input, Reading};
use crate::source::SourceFile;

pub(super) fn read(input: &Input<'_>, file: &SourceFile, text: &str, aliases: &Aliases) -> Result<Reading> {
    // Four fifths of a file are the styles in its head.
    let start = memchr::memmem::find(text.as_bytes(), b"</head>").unwrap_or_default();
    let document = html::parse(text, start, &file.path)?;
    let conventions = Conventions::of(Format::Asciidoctor, input.settings, &text[start..]);
    let (folder, lines, diagnostics) = (input.folder, Lines::new(file.path.clone(), text), Vec::new());
    let mut converter = Converter::new(Markup { folder, file, conventions, text, lines, offset: start, diagnostics });
    let mut page = Page { name: file.stem().to_owned(), file: file.relative.clone(), ..Page::default() };
    let mut names = Vec::new();
    if let Some(body) = document.root_element().child_elements().find(|&child| is(child, "body")) {
        page.kind = if has_class(body, "manpage") { PageKind::Reference } else { PageKind::Guide };
        names = convert(&mut converter, body, &mut page);
    }
    let mut hooks = converter.hooks;
    for section in &mut page.body {
        if let Block::Section(section) = section {
            section.role = role(&plain(&section.title), conventions);
        }
    }
    if input.settings.math != Some(false) {
        for blocks in page.block_lists_mut() {
            prose::convert_formulas(blocks, &mut |fault| hooks.warn(fault));
        }
    }
    page.redirects = aliases.of(&page.name).to_vec();
    if page.kind == PageKind::Reference {
        let errors = prose::gather_errors(&mut page.body);
        symbols::find(&mut page, &names, conventions);
        prose::mark_up(&mut page, errors);
        title_topic(&mut page);
    }
    if page.title.is_empty() {
        page.title = page.name.clone();
    }
    Ok(Reading { pages: vec![page], diagnostics: hooks.diagnostics, ..Reading::default() })
}

/// Fills in the page from its `<body>`, and gives the names in its name line.
fn convert(converter: &mut Converter<Markup<'_>>, body: ElementRef<'_>, page: &mut Page) -> Vec<String> {
    let (mut flow, mut names) = (Flow::default(), Vec::new());
    for part in body.child_elements() {
        match part.attr("id").unwrap_or_default() {
            "header" => {
                for child in part.child_elements() {
                    match child.value().name() {
                        "h1" => page.title = title(&without_break_hints(&text_of(child))),
                        "h2" => {}
                        _ if has_class(child, "sectionbody") => {
                            (names, page.summary) = name_line(converter.inlines(child))
                        }
                        _ => converter.element(child, &mut flow),
                    }
                }
            }
            "content" => converter.children(part, &mut flow),
            "footnotes" => {
                page.footnotes.extend(part.child_elements().filter_map(|note| markup::footnote(converter, note)))
            }
            "footer" => page.notice = converter.blocks(part).into(),
            // They load MathJax or a highlighter.
            _ if matches!(part.value().name(), "script" | "style") => {}
            _ => converter.element(part, &mut flow),
        }
    }
    page.body = flow.into_sections().into();
    names
}

/// `clFlush(3) Manual Page` as `clFlush`.
fn title(heading: &str) -> String {
    let Some(name) = heading.strip_suffix(" Manual Page") else { return heading.to_owned() };
    name.rsplit_once('(').map_or(name, |(name, _volume)| name).to_owned()
}

/// Splits `name, name - purpose`.
fn name_line(mut line: Vec<Inline>) -> (Vec<String>, Vec<Inline>) {
    let Some(Inline::Text(text)) = line.first_mut() else { return (Vec::new(), line) };
    // Editors and converters turn the hyphen into a dash, and the spaces around it into others.
    static DASH: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\s[-‐–—−]\s").expect("it is valid"));
    let Some(dash) = DASH.find(text) else { return (Vec::new(), line) };
    let (names, purpose) = (&text[..dash.start()], &text[dash.end()..]);
    let names = names.split(',').map(|name| name.trim().to_owned()).filter(|name| !name.is_empty()).collect();
    *text = purpose.trim_start().to_owned();
    tidy(&mut line);
    (names, line)
}

/// The name of a topic such as `mathFunctions` is only its file's. Its purpose, "Math Functions", is its title.
fn title_topic(page: &mut Page) {
    let purpose = plain(&page.summary);
    let is_topic = page.symbols.iter().any(|symbol| symbol.kind == Kind::Page && symbol.name == page.title);
    let is_code = page.title.contains('_');
    if is_topic && !is_code && (1..=8).contains(&purpose.split_whitespace().count()) && !purpose.ends_with(['.', ':']) {
        page.title = purpose;
        page.summary.clear();
    }
}

fn role(title: &str, conventions: &Conventions) -> SectionRole {
    match title.to_lowercase().as_str() {
        "c specification" | "synopsis" => SectionRole::Synopsis,
        "parameters" | "members" => SectionRole::Parameters,
        "errors" | "return codes" => SectionRole::Errors,
        "example" | "examples" | "sample code" => SectionRole::Example,
        "see also" => SectionRole::SeeAlso,
        "copyright" | "copying" => SectionRole::Notice,
        other if conventions.notice_titles.iter().any(|title| title == other) => SectionRole::Notice,
        _ => SectionRole::Other,
    }
}
