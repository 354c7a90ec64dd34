//! Pictures, players, diagrams, and text that is centred with them.

use scraper::{ElementRef, Node};

use super::{Converter, Flow, Hooks, is};
use crate::base::diagnostic::Diagnostic;
use crate::model::{Align, Clip, Inline, Look, Medium, Scheme, Target, Track};
use crate::read::{diagram, media};
use crate::source::is_picture;

impl<H: Hooks> Converter<H> {
    /// Adds content that stands on its own lines, aligned as its element says.
    pub(super) fn division(&mut self, element: ElementRef<'_>, flow: &mut Flow) {
        // Left is the default, and says something only inside another alignment.
        let own = text_alignment(element).filter(|&align| !self.verbatim && (align != Align::Left || self.is_aligned));
        let (start, outer) = (flow.position(), self.is_aligned);
        self.is_aligned |= own.is_some();
        self.children(element, flow);
        flow.end_paragraph();
        self.is_aligned = outer;
        if let Some(align) = own {
            flow.align_from(start, align);
        }
    }

    pub(super) fn image(&mut self, element: ElementRef<'_>, flow: &mut Flow) {
        let (alt, look) = (element.attr("alt").unwrap_or_default(), look_of(element));
        let picture = element.ancestors().take(2).filter_map(ElementRef::wrap).find(|&outer| is(outer, "picture"));
        let own = element.attr("src").or_else(|| first_of(element.attr("srcset")?));
        let [light, dark] = ["light", "dark"].map(|scheme| picture.and_then(|it| source_for(it, scheme)).or(own));
        let mut found = Vec::new();
        for (src, scheme) in [(light, Scheme::Light), (dark.filter(|_| dark != light), Scheme::Dark)] {
            found.extend(src.and_then(|src| Some((src, self.hooks.image(src)?, scheme))));
        }
        if found.is_empty() {
            flow.text(alt);
        }
        // One that has lost its twin serves both themes.
        let is_pair = found.len() == 2;
        for (src, target, scheme) in found {
            let look = Look { scheme: if is_pair { Some(scheme) } else { look.scheme }, ..look };
            flow.inline(media::embedded(src, target, alt.to_owned(), look));
        }
    }

    /// `<video>` or `<audio>`. The text in it is for browsers that have no player, and is shown only if it has no file.
    pub(super) fn player(&mut self, element: ElementRef<'_>, flow: &mut Flow) {
        let parts = |name| element.descendent_elements().filter(move |&part| is(part, name));
        let holders = [element].into_iter().chain(parts("source"));
        let mut sources: Vec<_> = holders.filter_map(|holder| filled(holder, "src")).collect();
        sources.dedup();
        let Some(&first) = sources.first() else { return self.children(element, flow) };
        let mut clip = Clip {
            medium: if is(element, "audio") { Medium::Audio } else { Medium::Video },
            title: title_of(element).unwrap_or_default().to_owned(),
            sources: sources.iter().filter_map(|src| self.file(src)).collect(),
            poster: filled(element, "poster").and_then(|src| self.file(src)),
            tracks: parts("track").filter_map(|track| self.track(track)).collect(),
            look: Look { scheme: media::scheme_of(first).or(look_of(element).scheme), ..look_of(element) },
            ..Clip::default()
        };
        media::set_playback(&mut clip, |name| element.attr(name).is_some());
        flow.inline(media::played(first, clip));
    }

    fn file(&mut self, src: &str) -> Option<Target> {
        Some(media::with_fragment_of(src, self.hooks.image(src)?))
    }

    fn track(&mut self, element: ElementRef<'_>) -> Option<Track> {
        let target = self.file(filled(element, "src")?)?;
        if let Target::External(address) = &target {
            let fault = Diagnostic::warning("remote-track", format!("the track `{address}` is left out"));
            self.hooks.warn(fault.hint("pages load nothing from other hosts: put the file beside the page"));
            return None;
        }
        Some(Track {
            target,
            kind: filled(element, "kind").and_then(|kind| kind.parse().ok()).unwrap_or_default(),
            language: filled(element, "srclang").map(str::to_owned),
            label: filled(element, "label").map(str::to_owned),
            is_default: element.attr("default").is_some(),
        })
    }

    /// `<iframe>`, `<embed>` or `<object>`: the picture or the clip in it, or else a link to what it holds.
    pub(super) fn frame(&mut self, element: ElementRef<'_>, flow: &mut Flow) {
        let mut holders = [element].into_iter().chain(element.child_elements());
        let Some(src) = holders.find_map(|holder| holder.attr("src").or(holder.attr("data"))) else {
            return self.children(element, flow);
        };
        let label = Inline::text(title_of(element).unwrap_or(src));
        // An SVG file is put in a frame for its links and scripts, which an image doesn't have.
        let is_shown = media::medium_of(src).is_some() || !is(element, "iframe") && is_picture(src.as_ref());
        let found = if is_shown {
            let alt = title_of(element).unwrap_or_default().to_owned();
            self.hooks.image(src).map(|target| media::embedded(src, target, alt, look_of(element)))
        } else {
            self.hooks.link(src).map(|(target, position)| Inline::link(target, vec![label.clone()], position))
        };
        flow.inline(found.unwrap_or(label));
    }

    /// Draws the text of `element`, in which a `<br>` is Mermaid's own.
    pub(super) fn diagram(&mut self, element: ElementRef<'_>, flow: &mut Flow) {
        let mut source = String::new();
        for node in element.descendants() {
            match node.value() {
                Node::Text(text) => source.push_str(text),
                Node::Element(tag) if tag.name() == "br" => source.push_str("<br>"),
                _ => {}
            }
        }
        let source = crate::base::text::dedented(&source);
        flow.block(diagram::drawn(&source, |fault, _line| self.hooks.warn(fault)));
    }
}

/// Whether `element` has a diagram's text, and no content that was converted already.
pub(super) fn is_diagram(element: ElementRef<'_>, language: Option<&str>) -> bool {
    (language == Some(diagram::LANGUAGE) || super::has_class(element, diagram::LANGUAGE))
        && element.descendent_elements().all(|inner| !is(inner, "wbr") && !is(inner, "svg"))
}

pub(super) fn text_alignment(element: ElementRef<'_>) -> Option<Align> {
    let styled = element.attr("style").and_then(|style| media::style_value(style, "text-align"));
    styled.or(element.attr("align")).and_then(media::alignment).or(is(element, "center").then_some(Align::Center))
}

fn look_of(element: ElementRef<'_>) -> Look {
    media::look(|name| element.attr(name))
}

fn filled<'a>(element: ElementRef<'a>, attribute: &str) -> Option<&'a str> {
    element.attr(attribute).map(str::trim).filter(|value| !value.is_empty())
}

fn title_of(element: ElementRef<'_>) -> Option<&str> {
    ["title", "aria-label", "alt"].into_iter().find_map(|name| filled(element, name))
}

/// The file that `picture` has for readers who prefer this `scheme`.
fn source_for<'a>(picture: ElementRef<'a>, scheme: &str) -> Option<&'a str> {
    let wanted = format!("(prefers-color-scheme:{scheme})");
    let is_for_it = |source: &ElementRef<'_>| {
        let query = source.attr("media").unwrap_or_default().replace(char::is_whitespace, "").to_ascii_lowercase();
        is(*source, "source") && query.contains(&wanted) && !query.contains("not")
    };
    let source = picture.child_elements().find(is_for_it)?;
    first_of(source.attr("srcset").or(source.attr("src"))?)
}

/// The first address in `a.png, a-large.png 2x`.
fn first_of(srcset: &str) -> Option<&str> {
    srcset.split_ascii_whitespace().next().map(|address| address.trim_end_matches(','))
}
