//! What each element of HTML stands for.

use scraper::ElementRef;

use super::media::{is_diagram, text_alignment};
use super::{Converter, Flow, Hooks, classes, is};
use crate::base::diagnostic::Diagnostic;
use crate::model::{Align, Block, CodeBlock, Inline, Role, Style};
use crate::read::{math, media};

/// How an element is converted.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    /// Only its content counts.
    Span,
    /// Its content stands on its own lines.
    Division,
    Heading(u8),
    Styled(Style),
    Code(Role),
    Quoted,
    Link,
    Image,
    Player,
    /// It shows another file.
    Frame,
    Break,
    Rule,
    Preformatted,
    Quote,
    List,
    Definitions,
    Table,
    Details,
    Figure,
    Input,
    Math,
    /// It would run or restyle: left out with a warning.
    Program,
    /// It shows nothing.
    Hidden,
}

fn meaning(name: &str) -> Option<Meaning> {
    use Meaning::*;
    Some(match name {
        "p" | "div" | "center" | "section" | "article" | "aside" | "header" | "footer" | "main" | "nav" | "address"
        | "hgroup" | "form" | "fieldset" | "legend" | "html" | "body" | "li" | "dt" | "dd" | "summary"
        | "figcaption" | "caption" | "thead" | "tbody" | "tfoot" | "tr" | "td" | "th" => Division,
        "span" | "font" | "small" | "big" | "abbr" | "acronym" | "time" | "bdi" | "bdo" | "nobr" | "ruby" | "rt"
        | "rp" | "picture" | "label" | "button" => Span,
        "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => Heading(name.as_bytes()[1] - b'0'),
        "em" | "i" | "cite" | "dfn" => Styled(Style::Emphasis),
        "strong" | "b" | "mark" => Styled(Style::Strong),
        "s" | "strike" | "del" => Styled(Style::Strike),
        "u" | "ins" => Styled(Style::Underline),
        "sub" => Styled(Style::Subscript),
        "sup" => Styled(Style::Superscript),
        "var" => Styled(Style::Placeholder),
        "kbd" => Styled(Style::Keyboard),
        "code" | "tt" => Code(Role::Plain),
        "samp" => Code(Role::Literal),
        "q" => Quoted,
        "a" => Link,
        "img" => Image,
        "video" | "audio" => Player,
        "iframe" | "embed" | "object" => Frame,
        "br" => Break,
        "hr" => Rule,
        "pre" => Preformatted,
        "blockquote" => Quote,
        "ul" | "ol" => List,
        "dl" => Definitions,
        "table" => Table,
        "details" => Details,
        "figure" => Figure,
        "input" => Input,
        "math" => Math,
        "script" | "style" | "svg" => Program,
        "wbr" | "col" | "colgroup" | "source" | "track" | "link" | "meta" | "head" | "title" | "template" | "map"
        | "area" | "noscript" => Hidden,
        _ => return None,
    })
}

/// Whether the converter knows the element with this name, which is in lower case.
pub(in crate::read) fn is_element(name: &str) -> bool {
    meaning(name).is_some()
}

/// What a role of AsciiDoc, which Asciidoctor writes as a class, does to text.
pub(in crate::read) fn style_of_role(role: &str) -> Option<Style> {
    match role {
        "line-through" | "strike" | "del" => Some(Style::Strike),
        "underline" => Some(Style::Underline),
        _ => None,
    }
}

pub(super) fn is_program(element: ElementRef<'_>) -> bool {
    meaning(element.value().name()) == Some(Meaning::Program)
}

impl<H: Hooks> Converter<H> {
    /// Adds `element` to `flow` as if no hook took it. Its descendants still go through the hooks.
    pub(in crate::read) fn standard(&mut self, element: ElementRef<'_>, flow: &mut Flow) {
        use Meaning::*;
        let meaning = meaning(element.value().name()).unwrap_or(Span);
        if matches!(meaning, Division | Rule | Preformatted | Quote | List | Definitions | Table | Details | Figure) {
            flow.end_paragraph();
        }
        if !matches!(meaning, Heading(_) | Program | Hidden) {
            flow.inlines(anchors(element));
        }
        match meaning {
            Span => self.children(element, flow),
            Preformatted if is_diagram(element, language(element)) => self.diagram(element, flow),
            Division if is_diagram(element, None) => self.diagram(element, flow),
            Division => self.division(element, flow),
            Heading(level) => {
                let id = element.attr("id").filter(|id| !id.is_empty());
                let mut title = self.inlines(element);
                if text_alignment(element) == Some(Align::Center) {
                    super::flow::centre_pictures(&mut title);
                }
                flow.heading(level, id.map(str::to_owned), title);
            }
            Styled(style) => self.wrap(element, flow, |content| Inline::Styled(style, content)),
            Code(_) if self.verbatim => self.children(element, flow),
            Code(role) => self.wrap(element, flow, |content| Inline::Code(role, content)),
            Quoted => {
                flow.text("“");
                self.children(element, flow);
                flow.text("”");
            }
            Link => self.link(element, flow),
            Image => self.image(element, flow),
            Player => self.player(element, flow),
            Frame => self.frame(element, flow),
            Break => flow.inline(Inline::Break),
            Rule => flow.block(Block::Rule),
            Preformatted => {
                let language = Some(language(element).unwrap_or("text").to_owned());
                flow.block(Block::Code(CodeBlock { language, content: self.preformatted(element) }));
            }
            Quote => flow.block(Block::Quote(self.flow(element).into_blocks())),
            List => self.list(element, flow),
            Definitions => self.definitions(element, flow),
            Table => self.table(element, flow),
            Details => {
                let (summary, body) = self.captioned(element, |child| is(child, "summary"));
                let summary = if summary.is_empty() { vec![Inline::text("Details")] } else { summary };
                flow.block(Block::Details { summary, body });
            }
            Figure => {
                let (caption, body) = self.captioned(element, |child| is(child, "figcaption"));
                flow.block(Block::Figure { caption, body });
            }
            Input if element.attr("type") == Some("checkbox") => {
                flow.text(if element.attr("checked").is_some() { "☑" } else { "☐" });
            }
            Math => self.formula(element, flow),
            Program => self.hooks.warn(left_out(element.value().name())),
            Input | Hidden => {}
        }
    }

    /// Adds the content of `element` to `flow`, with `wrap` around it. Blocks in it are wrapped run by run.
    pub(in crate::read) fn wrap(
        &mut self,
        element: ElementRef<'_>,
        flow: &mut Flow,
        wrap: impl Fn(Vec<Inline>) -> Inline,
    ) {
        let mut inner = flow.inner();
        self.children(element, &mut inner);
        flow.wrapped(inner, wrap);
    }

    fn link(&mut self, element: ElementRef<'_>, flow: &mut Flow) {
        let href = element.attr("href").filter(|_| element.has_children());
        match href.and_then(|href| self.hooks.link(href)) {
            Some((target, at)) => self.wrap(element, flow, |mut content| {
                media::pass_on_scheme(href.unwrap_or_default(), &mut content);
                Inline::link(target.clone(), content, at.clone())
            }),
            None => self.children(element, flow),
        }
    }

    fn formula(&mut self, element: ElementRef<'_>, flow: &mut Flow) {
        match math::from_mathml(&element.html()) {
            Ok(formula) => flow.inline(Inline::Math(Box::new(formula))),
            Err(fault) => {
                self.hooks.warn(fault.into_warning());
                flow.text(&element.text().collect::<String>());
            }
        }
    }
}

/// The places that links can point at in `element`'s own tag.
pub(in crate::read) fn anchors(element: ElementRef<'_>) -> impl Iterator<Item = Inline> {
    let id = element.attr("id");
    let name = element.attr("name").filter(|&name| is(element, "a") && Some(name) != id);
    id.into_iter().chain(name).filter(|id| !id.is_empty()).map(|id| Inline::Anchor(id.to_owned()))
}

/// The language that a `<pre>`, or the `<code>` in it, is marked with.
fn language(pre: ElementRef<'_>) -> Option<&str> {
    [pre].into_iter().chain(pre.child_elements().take(1)).find_map(|element| {
        let from_class = || classes(element).find_map(|class| class.strip_prefix("language-"));
        element.attr("data-lang").or_else(from_class).or(element.attr("lang"))
    })
}

fn left_out(name: &str) -> Diagnostic {
    Diagnostic::warning("unsafe-html", format!("`<{name}>` is left out")).hint(match name {
        "svg" => "save the drawing as a file, and show it as an image",
        "style" => "put the rules in a file, and list it under `css` in site.toml",
        _ => "pages run no script of a document's; to show the tag, put it in backticks",
    })
}
