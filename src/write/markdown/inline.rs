//! Turns the model's inlines into prose, and its links into addresses.

use std::rc::Rc;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::Surroundings;
use super::block::Writer;
use super::prose::{Gap, Look, Prose, Setting};
use crate::base::url;
use crate::model::{Inline, Link, Style, Target, plain};

/// What would end an address in Markdown, or a cell.
const ENCODED: &AsciiSet = &CONTROLS.add(b' ').add(b'<').add(b'>').add(b'"').add(b'\\').add(b'`').add(b'|');
/// An editor runs or opens what other schemes name.
const SCHEMES: [&str; 3] = ["http://", "https://", "mailto:"];

impl Prose {
    /// For a pop-up: on one line, without links and without the marks of footnotes.
    pub(super) fn of(inlines: &[Inline]) -> Self {
        let mut prose = Self::default();
        prose.push_inlines(inlines, &Setting::default(), None);
        prose
    }

    /// Adds `text`, leading to an `address` from [`Surroundings`].
    pub(super) fn link(mut self, text: &str, address: Rc<str>) -> Self {
        self.push(text, &Setting { link: Some(address), ..Setting::default() });
        self
    }

    fn push_inlines(&mut self, inlines: &[Inline], setting: &Setting, writer: Option<&Writer>) {
        let line_end = if writer.is_some() { Gap::Break } else { Gap::Space };
        let leading_to = |target: Option<&Target>| {
            let address = writer.zip(target).and_then(|(writer, target)| writer.site.address(target));
            Setting { link: setting.link.clone().or(address), ..setting.clone() }
        };
        for inline in inlines {
            match inline {
                Inline::Text(text) => self.push(text, setting),
                Inline::Code(_, content) | Inline::Styled(Style::Keyboard, content) => {
                    self.push_inlines(content, &Setting { is_code: true, ..setting.clone() }, writer);
                }
                Inline::Styled(style, content) => {
                    let look = match style {
                        Style::Emphasis | Style::Placeholder | Style::Underline => Look::Emphasis,
                        Style::Strong => Look::Strong,
                        Style::Strike => Look::Strike,
                        _ => Look::Plain,
                    };
                    let [open, close] = if look == Look::Plain { style.marks(content) } else { ["", ""] };
                    self.push(open, setting);
                    self.push_inlines(content, &Setting { look: look.max(setting.look), ..setting.clone() }, writer);
                    self.push(close, setting);
                }
                Inline::Link(link) if link.content.is_empty() => self.push(name_of(link), setting),
                Inline::Link(link) => {
                    // At the start of a paragraph, `[`a]: b`](c)` would define a link and show nothing.
                    let target = writer.and(Some(&link.target)).filter(|_| !plain(&link.content).contains("]:"));
                    let inner = leading_to(target);
                    self.push_inlines(&link.content, &inner, writer);
                    if let Some(address) = link.hidden_address().filter(|_| writer.is_some() && inner.link.is_none()) {
                        self.push(&format!(" ({address})"), setting);
                    }
                }
                Inline::Math(formula) => {
                    let gap = if formula.display { line_end } else { Gap::None };
                    self.leave(gap);
                    // As code, its stars and underscores need no backslashes.
                    self.push(&formula.text, &Setting { is_code: true, ..setting.clone() });
                    self.leave(gap);
                }
                Inline::Image(image) if !image.look.is_in_plain_text() => {}
                Inline::Image(image) => self.push(&image.label(), &leading_to(Some(&image.target))),
                Inline::Clip(clip) => self.push(&clip.label(), &leading_to(clip.sources.first())),
                Inline::Footnote(label) => {
                    if let Some(at) = writer.and_then(|writer| writer.page.footnote_place(label)) {
                        self.push(&format!("[{}]", at + 1), &Setting { is_code: false, ..setting.clone() });
                    }
                }
                Inline::Break => self.leave(line_end),
                Inline::Definition(name) => self.defined.push(name.clone()),
                Inline::Anchor(_) => {}
            }
        }
    }
}

/// What a link in a comment names. Only a page's copy of the comment has it filled in.
fn name_of(link: &Link) -> &str {
    match &link.target {
        Target::Symbol { name, .. } | Target::Page { name, .. } => name,
        Target::Qualified(name) | Target::Id(name) | Target::External(name) => name,
        Target::Path(path) => &path.written,
        _ => "",
    }
}

impl Writer<'_> {
    pub(super) fn prose(&self, inlines: &[Inline]) -> Prose {
        let mut prose = Prose::default();
        prose.push_inlines(inlines, &Setting::default(), Some(self));
        prose
    }
}

impl Surroundings<'_> {
    /// The whole address of a `path` in the site, if the site has one.
    pub(super) fn address_in_site(&self, path: &str, anchor: Option<&str>) -> Option<Rc<str>> {
        allowed(&format!("{}{}", self.base_url?, url::address(path, anchor)))
    }

    fn address(&self, target: &Target) -> Option<Rc<str>> {
        match target {
            Target::External(address) if !address.starts_with('.') => allowed(address),
            Target::External(address) => allowed(&format!("{}{}", self.base_url?, address.trim_start_matches("./"))),
            Target::File(address, None) => allowed(&format!("{}{address}", self.base_url?)),
            Target::File(address, Some(fragment)) => allowed(&format!("{}{address}#{fragment}", self.base_url?)),
            Target::Resolved(place) if self.base_url.is_some() => {
                self.address_in_site(&(self.path_of)(place.page)?, place.anchor.as_deref())
            }
            _ => None,
        }
    }
}

fn allowed(address: &str) -> Option<Rc<str>> {
    let has_scheme = |scheme: &&str| address.get(..scheme.len()).is_some_and(|own| own.eq_ignore_ascii_case(scheme));
    SCHEMES.iter().any(has_scheme).then(|| utf8_percent_encode(address, ENCODED).to_string().into())
}
