//! Pictures, players and diagrams. Their sizes are attributes, as pages have no styles of their own.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::Writer;
use crate::base::url;
use crate::model::{Align, Clip, Diagram, Drawing, Image, Inline, Length, Look, Medium, Scheme, Target, Track};

/// A drawing up to this width can still be read when it fits a phone.
const WIDEST_SMALL: u32 = 640;
/// A drawing that is wider than this would be too small to read if it were shrunk to fit, so it scrolls instead.
const WIDEST_SHRUNK: u32 = 1200;
/// The size of such a drawing, in percent.
const WIDE_SCALE: u32 = 65;

impl Writer<'_> {
    pub(super) fn aligned(&mut self, align: Align, content: &[Inline]) {
        self.push(match align {
            Align::Left => "<p>",
            Align::Center => "<p class=\"center\">",
            Align::Right => "<p class=\"right\">",
        });
        self.inlines(content);
        self.push("</p>");
    }

    /// Hides what `write` writes from the theme that it is not for.
    pub(super) fn in_scheme(&mut self, scheme: Option<Scheme>, write: impl FnOnce(&mut Self)) {
        let Some(scheme) = scheme else { return write(self) };
        self.out.extend(["<span class=\"", scheme_class(scheme), "\">"]);
        write(self);
        self.push("</span>");
    }

    pub(super) fn image(&mut self, image: &Image) {
        let address = match &image.target {
            Target::External(data) if data.starts_with("data:image/") => Some(data.clone()),
            target => self.address_of(target),
        };
        let Some(address) = address else {
            let label = match &image.target {
                Target::External(address) if image.alt.is_empty() => address,
                _ => &image.alt,
            };
            let link = |this: &mut Self| this.linked(Some(&image.target), |this| this.text(label));
            return self.in_scheme(image.look.scheme, link);
        };
        self.push("<img");
        self.attribute("src", &address);
        self.attribute("alt", &image.alt);
        self.look(&image.look);
        self.push(" loading=\"lazy\">");
    }

    pub(super) fn clip(&mut self, clip: &Clip) {
        // A link can't hold controls, so there the title leads on.
        if self.in_link {
            return self.text(&clip.title);
        }
        let tag: &str = clip.medium.into();
        self.out.extend(["<", tag, " controls preload=\"metadata\""]);
        self.attribute("aria-label", &clip.title);
        if clip.medium == Medium::Video {
            self.push(" playsinline");
            self.file_attribute("poster", clip.poster.as_ref());
            self.look(&clip.look);
        } else {
            self.look(&Look { width: None, height: None, ..clip.look });
        }
        for (flag, is_set) in [(" loop", clip.loops), (" muted", clip.is_muted), (" autoplay", clip.autoplays)] {
            self.push(if is_set { flag } else { "" });
        }
        self.push(">");
        for source in &clip.sources {
            self.push("<source");
            self.file_attribute("src", Some(source));
            self.push(">");
        }
        for track in &clip.tracks {
            self.track(track);
        }
        self.linked(clip.sources.first(), |this| this.text(&clip.title));
        self.out.extend(["</", tag, ">"]);
    }

    fn track(&mut self, track: &Track) {
        self.push("<track");
        self.file_attribute("src", Some(&track.target));
        self.attribute("kind", track.kind.into());
        for (name, value) in [("srclang", &track.language), ("label", &track.label)] {
            if let Some(value) = value {
                self.attribute(name, value);
            }
        }
        self.push(if track.is_default { " default>" } else { ">" });
    }

    pub(super) fn diagram(&mut self, diagram: &Diagram) {
        self.push(match &diagram.drawings[..] {
            [Drawing { scheme: Scheme::Light, .. }] => "<figure class=\"diagram on-light\">",
            [Drawing { scheme: Scheme::Dark, .. }] => "<figure class=\"diagram on-dark\">",
            _ => "<figure class=\"diagram\">",
        });
        let width = diagram.drawings.iter().map(|drawing| drawing.width).max().unwrap_or_default();
        let is_wide = width > WIDEST_SHRUNK;
        self.push(match width {
            ..=WIDEST_SMALL => "<div class=\"drawing small\">",
            _ if is_wide => "<div class=\"drawing wide\">",
            _ => "<div class=\"drawing\">",
        });
        for drawing in &diagram.drawings {
            // In a file of its own, the drawing could be opened as a document, with a document's rights.
            self.push("<img src=\"data:image/svg+xml;base64,");
            BASE64_STANDARD.encode_string(&drawing.svg, &mut self.out);
            self.push("\"");
            self.attribute("alt", &diagram.alt);
            let size =
                |own: u32| Some(Length::Pixels(if is_wide { own.saturating_mul(WIDE_SCALE) / 100 } else { own }));
            let scheme = (diagram.drawings.len() > 1).then_some(drawing.scheme);
            self.look(&Look { width: size(drawing.width), height: size(drawing.height), align: None, scheme });
            self.push(">");
        }
        self.push("</div><details><summary>Diagram as text</summary>");
        self.blocks(&diagram.source);
        self.push("</details></figure>");
    }

    fn look(&mut self, look: &Look) {
        for (name, length) in [("width", look.width), ("height", look.height)] {
            if let Some(length) = length {
                self.attribute(name, &length.to_string());
            }
        }
        let place = look.align.map(|align| match align {
            Align::Left => "float-left",
            Align::Center => "middle",
            Align::Right => "float-right",
        });
        let classes: Vec<_> = place.into_iter().chain(look.scheme.map(scheme_class)).collect();
        if !classes.is_empty() {
            self.attribute("class", &classes.join(" "));
        }
    }

    fn file_attribute(&mut self, name: &str, target: Option<&Target>) {
        if let Some(address) = target.and_then(|target| self.address_of(target)) {
            self.attribute(name, &address);
        }
    }

    /// The address of an attachment's copy from this page.
    pub(super) fn address_of(&self, target: &Target) -> Option<String> {
        let Target::File(path, fragment) = target else { return None };
        Some(url::with_file_fragment(url::relative(self.path, path, None), fragment.as_deref()))
    }
}

/// Whether `run` has nothing but pictures and players that ask for the centre.
pub(super) fn is_centred(run: &[Inline]) -> bool {
    agreed(run, |look| look.align) == Some(Align::Center)
}

/// The one theme that shows anything of `run`.
pub(super) fn only_scheme(run: &[Inline]) -> Option<Scheme> {
    agreed(run, |look| look.scheme)
}

/// What all the pictures and players of `run` have in common, if it has no words.
fn agreed<T: PartialEq>(run: &[Inline], property: fn(&Look) -> Option<T>) -> Option<T> {
    let mut common = None;
    for inline in run {
        let own = match inline {
            Inline::Text(text) if text.trim_start().is_empty() => continue,
            Inline::Anchor(_) | Inline::Break => continue,
            Inline::Image(image) => property(&image.look)?,
            Inline::Clip(clip) => property(&clip.look)?,
            other => agreed(other.children(), property)?,
        };
        if common.as_ref().is_some_and(|common| *common != own) {
            return None;
        }
        common = Some(own);
    }
    common
}

fn scheme_class(scheme: Scheme) -> &'static str {
    match scheme {
        Scheme::Light => "only-light",
        Scheme::Dark => "only-dark",
    }
}
