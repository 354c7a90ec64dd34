//! Converts the comments in Doxygen's HTML.

use itertools::Itertools;
use scraper::{ElementRef, Node};

use super::super::comment::{self, FileConversion};
use super::{anchor_name, below, is};
use crate::base::diagnostic::{Diagnostic, Position};
use crate::base::slash_path::{join, web_stem};
use crate::base::text::collapsed;
use crate::model::*;
use crate::read::html::{Address, Converter, Flow, Hooks, classes, has_class, parse_fragment, text_of};
use crate::read::media;

/// The classes of what Doxygen adds around a comment: graphs, tooltips and tables of contents.
const GENERATED_CLASSES: [&str; 7] =
    ["dynheader", "dyncontent", "dynsummary", "ttc", "toc", "dark-mode-visible", "navtab"];

pub(super) struct Markup<'c, 'a> {
    pub(super) conversion: &'c mut FileConversion<'a>,
    /// The address of the page.
    pub(super) page: &'c str,
    pub(super) anchors: Vec<(String, String)>,
    in_code: bool,
}

pub(super) type Prose<'c, 'a> = Converter<Markup<'c, 'a>>;

pub(super) fn converter<'c, 'a>(conversion: &'c mut FileConversion<'a>, page: &'c str) -> Prose<'c, 'a> {
    Converter::new(Markup { conversion, page, anchors: Vec::new(), in_code: false })
}

/// Adds the raw HTML that a comment holds to `flow`.
pub(in crate::read::doxygen) fn fragment(conversion: &mut FileConversion<'_>, html: &str, flow: &mut Flow) {
    match parse_fragment(html) {
        Ok(parsed) => converter(conversion, "").children(parsed.root_element(), flow),
        Err(fault) => conversion.warn(fault),
    }
}

/// The address of the page that `href` names on `page`, with its anchor. `None` if it is no page of the source.
pub(super) fn address(page: &str, href: &str) -> Option<String> {
    let Address::Local { path, fragment } = Address::parse(href) else { return None };
    let stem = if path.contains('.') { web_stem(&path)? } else { &path };
    let page = if path.is_empty() { page.to_owned() } else { join(page, stem)? };
    Some(fragment.map_or(page.clone(), |anchor| format!("{page}#{anchor}")))
}

/// Where a link on `page` leads.
pub(in crate::read::doxygen) fn link_target(
    conversion: &mut FileConversion<'_>,
    page: &str,
    href: &str,
) -> Option<Target> {
    // Doxygen hides e-mail addresses behind a script, and links to other projects by paths that leave the folder.
    if href.trim() == "#" || href.starts_with("../") && address(page, href).is_none() && href.contains(".htm") {
        return None;
    }
    address(page, href).map(Target::Id).or_else(|| conversion.attachment(href, media::linked))
}

impl Hooks for Markup<'_, '_> {
    fn element(prose: &mut Converter<Self>, element: ElementRef<'_>, flow: &mut Flow) -> bool {
        let name = element.value().name();
        match name {
            _ if name == "script" || classes(element).any(|class| GENERATED_CLASSES.contains(&class)) => {}
            "div" | "pre" if has_class(element, "fragment") => {
                flow.block(Block::code((name == "pre").then(|| "text".to_owned()), code(element)));
            }
            "dl" if let Some(blocks) = part(prose, element, None) => flow.blocks(blocks),
            "img" if classes(element).any(|class| class.starts_with("formula")) => {
                flow.inline(prose.hooks.conversion.formula(element.attr("alt").unwrap_or_default()));
            }
            "p" if has_class(element, "formulaDsp") && element.child_elements().next().is_none() => {
                flow.block(Block::Paragraph(vec![prose.hooks.conversion.formula(&element.text().collect::<String>())]));
            }
            "div" if has_class(element, "image") => {
                let (caption, body) = prose.captioned(element, |child| has_class(child, "caption"));
                flow.block(Block::Figure { caption, body });
            }
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => heading(prose, element, flow),
            "a" if text_of(element) == "More..." => {}
            "a" if !element.has_children() => {
                // Doxygen drops the space on both sides of an anchor.
                flow.text(if has_class(element, "anchor") { " " } else { "" });
                if let Some(id) = anchor_name(element) {
                    prose.hooks.anchors.push((format!("{}#{id}", prose.hooks.page), id.to_owned()));
                    flow.inline(Inline::Anchor(id.to_owned()));
                }
            }
            "span" if has_class(element, "obfuscator") => {}
            "code" | "tt" | "pre" | "span" if name != "span" || has_class(element, "tt") => {
                let outer = std::mem::replace(&mut prose.hooks.in_code, true);
                let role = if has_class(element, "param") { Role::Parameter } else { Role::Plain };
                match name {
                    "pre" => prose.standard(element, flow),
                    _ => prose.wrap(element, flow, |content| Inline::Code(role, content)),
                }
                prose.hooks.in_code = outer;
            }
            _ => return false,
        }
        true
    }

    /// Finds the formulas that are left for MathJax.
    fn text(&mut self, mut text: &str, flow: &mut Flow) {
        text = text.trim_start_matches('\u{200d}');
        while let Some(start) = text.find(r"\(").filter(|_| !self.in_code)
            && let Some(length) = text[start..].find(r"\)")
        {
            flow.text(&text[..start]);
            flow.inline(self.conversion.formula(&text[start..start + length + 2]));
            text = &text[start + length + 2..];
        }
        flow.text(text);
    }

    fn link(&mut self, href: &str) -> Option<(Target, Option<Position>)> {
        link_target(self.conversion, self.page, href).map(|target| (target, None))
    }

    fn image(&mut self, src: &str) -> Option<Target> {
        self.conversion.attachment(src, media::copied)
    }

    fn warn(&mut self, warning: Diagnostic) {
        self.conversion.warn(warning);
    }
}

/// A section's id is on an anchor inside its heading.
fn heading(prose: &mut Prose<'_, '_>, element: ElementRef<'_>, flow: &mut Flow) {
    let mut title = prose.inlines(element);
    let id = title.iter().position(|inline| matches!(inline, Inline::Anchor(_))).map(|at| title.remove(at));
    let id = id.and_then(|id| if let Inline::Anchor(id) = id { Some(id) } else { None });
    flow.heading(element.value().name().as_bytes()[1] - b'0', id, title);
}

/// Files a labelled part of a comment, as [`comment::move_part_into`] does. `None` for a list of the author's own.
pub(super) fn part(prose: &mut Prose<'_, '_>, list: ElementRef<'_>, docs: Option<&mut Docs>) -> Option<Vec<Block>> {
    let command = classes(list).find(|&class| class != "section")?;
    let term = list.child_elements().filter(|child| is(*child, "dt")).at_most_one().ok()?;
    if matches!(command, "params" | "tparams" | "retval" | "exception") {
        let table = below(list).find(|it| is(*it, "table"))?;
        let items = super::rows(table).map(|row| described(prose, row)).collect();
        return Some(comment::move_list_into(command, items, docs));
    }
    let mut body = Flow::default();
    for text in list.child_elements().filter(|child| is(*child, "dd")) {
        prose.element(text, &mut body);
    }
    Some(comment::move_part_into(command, &term.map(text_of).unwrap_or_default(), body.into_blocks(), docs))
}

fn described(prose: &mut Prose<'_, '_>, row: ElementRef<'_>) -> Described {
    let cell = |class| row.child_elements().find(|cell| has_class(*cell, class)).map(text_of).unwrap_or_default();
    Described {
        names: cell("paramname").split(',').map(collapsed).collect(),
        direction: comment::direction(&cell("paramdir")),
        body: row.child_elements().last().map(|text| prose.blocks(text)).unwrap_or_default(),
    }
}

/// The text of a piece of code.
pub(super) fn code(fragment: ElementRef<'_>) -> String {
    let lines: Vec<_> = code_lines(fragment).map(|(_, line)| line).collect();
    let text = if lines.is_empty() { fragment.text().collect() } else { lines.join("\n") };
    text.trim_start_matches('\n').trim_end().to_owned()
}

/// Each line of a piece of code, with the number that it shows.
pub(super) fn code_lines(fragment: ElementRef<'_>) -> impl Iterator<Item = (Option<usize>, String)> {
    below(fragment).filter(|it| is(*it, "div") && has_class(*it, "line")).map(|line| {
        let (mut number, mut text) = (None, String::new());
        for node in line.children() {
            match (node.value(), ElementRef::wrap(node)) {
                (_, Some(span)) if has_class(span, "lineno") => number = text_of(span).parse().ok(),
                (_, Some(span)) => text.extend(span.text()),
                (Node::Text(run), _) => text.push_str(run),
                _ => {}
            }
        }
        // 1.9.1 puts a no-break space after the number.
        let text = text.strip_prefix('\u{a0}').filter(|_| number.is_some()).unwrap_or(&text);
        (number, text.trim_end().replace('\u{a0}', " "))
    })
}
