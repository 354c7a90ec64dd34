//! What every format says of a picture or a clip in much the same words: its kind, size, place and theme.

mod files;

pub(crate) use files::downloadable;

pub(super) use files::{FindFile, copied, linked};

use super::html::Address;
use crate::base::slash_path::{last_part, stem_if};
use crate::model::{Align, Clip, Image, Inline, Length, Look, Medium, Scheme, Target};

const VIDEO_EXTENSIONS: [&str; 5] = ["mp4", "m4v", "webm", "ogv", "mov"];
const AUDIO_EXTENSIONS: [&str; 8] = ["mp3", "m4a", "aac", "wav", "flac", "ogg", "oga", "opus"];

/// A length above this is a slip, and is cut to it.
const MAX_PIXELS: f64 = 10_000.0;

/// What the file at `src` is by its name, if browsers play such files.
pub(super) fn medium_of(src: &str) -> Option<Medium> {
    let path = src.split(['#', '?']).next().unwrap_or(src).trim();
    let video = stem_if(path, &VIDEO_EXTENSIONS).map(|_| Medium::Video);
    video.or_else(|| stem_if(path, &AUDIO_EXTENSIONS).map(|_| Medium::Audio))
}

/// The picture or the clip at `src`, which was found at `target`.
pub(super) fn embedded(src: &str, target: Target, alt: String, look: Look) -> Inline {
    let look = Look { scheme: scheme_of(src).or(look.scheme), ..look };
    let target = with_fragment_of(src, target);
    match medium_of(src) {
        Some(medium) => played(src, Clip { medium, title: alt, sources: vec![target], look, ..Clip::default() }),
        None => Inline::Image(Box::new(Image { target, alt, look })),
    }
}

/// `clip` with the files that a page may load, or a link if it has none. `src` is the first as it was written.
pub(super) fn played(src: &str, mut clip: Clip) -> Inline {
    let is_own = |target: &Target| !matches!(target, Target::External(_));
    if !clip.sources.iter().any(is_own) {
        let label = Inline::text(if clip.title.is_empty() { src } else { &clip.title });
        return match clip.sources.into_iter().next() {
            Some(elsewhere) => Inline::link(elsewhere, vec![label], None),
            None => label,
        };
    }
    clip.sources.retain(is_own);
    clip.poster = clip.poster.filter(is_own);
    if let ("", [Target::Attachment(file, _), ..]) = (clip.title.trim(), &clip.sources[..]) {
        clip.title = last_part(&file.name).to_owned();
    }
    Inline::Clip(Box::new(clip))
}

/// Takes how `clip` plays from the attributes that HTML has for that.
pub(super) fn set_playback(clip: &mut Clip, is_set: impl Fn(&str) -> bool) {
    (clip.loops, clip.is_muted) = (is_set("loop"), is_set("muted"));
    clip.autoplays = is_set("autoplay") && clip.is_muted && clip.medium == Medium::Video;
}

/// `target` with the fragment of `src`, as in `clip.mp4#t=10`, unless that only names a theme.
pub(super) fn with_fragment_of(src: &str, target: Target) -> Target {
    match Address::parse(src) {
        Address::Local { fragment, .. } => target.with_fragment(fragment.filter(|_| scheme_of(src).is_none())),
        Address::External(_) => target,
    }
}

/// The theme that `address` is for, as Material for MkDocs and GitHub mark it.
pub(super) fn scheme_of(address: &str) -> Option<Scheme> {
    scheme_named(address.trim().rsplit_once('#')?.1)
}

fn scheme_named(name: &str) -> Option<Scheme> {
    match name {
        "only-light" | "gh-light-mode-only" => Some(Scheme::Light),
        "only-dark" | "gh-dark-mode-only" => Some(Scheme::Dark),
        _ => None,
    }
}

/// On GitHub the mark of a theme may be on the link around a picture.
pub(super) fn pass_on_scheme(href: &str, content: &mut [Inline]) {
    let Some(scheme) = scheme_of(href) else { return };
    for inline in content {
        if let Inline::Image(image) = inline {
            image.look.scheme = Some(scheme);
        }
    }
}

/// Reads `width`, `height`, `align`, `style` and `class`. As in a browser, the style wins.
pub(super) fn look<'a>(attribute: impl Fn(&str) -> Option<&'a str>) -> Look {
    let styled = |property: &str| style_value(attribute("style")?, property);
    let size = |name: &str, limit: &str| match (styled(name).or(attribute(name)).and_then(length), styled(limit)) {
        // `width: 100%; max-width: 400px` is a picture of 400 pixels that may shrink, as all do here.
        (Some(Length::Percent(100)), Some(limit)) => length(limit),
        (size, _) => size,
    };
    let classes = || attribute("class").unwrap_or_default().split_ascii_whitespace();
    let by_class = || classes().find_map(|class| alignment(class.trim_start_matches("align-")));
    let has_auto_margins = ["margin", "margin-left"].into_iter().filter_map(styled).any(|it| it.contains("auto"));
    let align = styled("float").and_then(alignment).or(has_auto_margins.then_some(Align::Center));
    Look {
        width: size("width", "max-width"),
        height: size("height", "max-height"),
        align: align.or_else(|| alignment(attribute("align")?)).or_else(by_class),
        scheme: classes().find_map(scheme_named),
    }
}

/// Reads Doxygen's `{html: width=50%, latex: width=5cm}` or `{width=50%}` at the start of `text`. Gives its length too.
pub(super) fn size_in_braces(text: &str) -> Option<(Look, usize)> {
    const FORMATS: [&str; 5] = ["html", "latex", "docbook", "rtf", "xml"];
    let end = text.strip_prefix('{')?.bytes().take(256).position(|byte| matches!(byte, b'}' | b'\n'))? + 1;
    let mut look = Look::default();
    for part in text[1..end].split(',') {
        let (format, sizes) = part.split_once(':').map_or(("html", part), |(format, sizes)| (format.trim(), sizes));
        if !FORMATS.contains(&format) || sizes.trim().is_empty() {
            return None;
        }
        for size in sizes.split_whitespace() {
            let (own, value) = match size.split_once('=')? {
                ("width", value) => (&mut look.width, value),
                ("height", value) => (&mut look.height, value),
                _ => return None,
            };
            if format == "html" {
                *own = length(value.trim_matches(['"', '\'']));
            }
        }
    }
    text[end..].starts_with('}').then_some((look, end + 1))
}

/// What the declarations in a `style` attribute say of `property`.
pub(super) fn style_value<'a>(style: &'a str, property: &str) -> Option<&'a str> {
    let mut declarations = style.rsplit(';').filter_map(|declaration| declaration.split_once(':'));
    let (_, value) = declarations.find(|(name, _)| name.trim().eq_ignore_ascii_case(property))?;
    Some(value.trim().trim_end_matches("!important").trim_end())
}

pub(super) fn alignment(word: &str) -> Option<Align> {
    match &*word.trim().to_ascii_lowercase() {
        "left" => Some(Align::Left),
        "center" | "middle" => Some(Align::Center),
        "right" => Some(Align::Right),
        _ => None,
    }
}

/// Reads `300`, `300px`, `50%`, `4cm` and the like.
pub(super) fn length(text: &str) -> Option<Length> {
    let text = text.trim().trim_end_matches(';');
    let (number, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len()));
    let number = number.parse::<f64>().ok().filter(|&number| number > 0.0)?;
    let rounded = |size: f64, most: f64| size.round().clamp(1.0, most) as u32;
    let pixels_each = match &*unit.trim().to_ascii_lowercase() {
        "%" => return Some(Length::Percent(rounded(number, 100.0))),
        "" | "px" => 1.0,
        "pt" => 96.0 / 72.0,
        "em" | "rem" | "pc" => 16.0,
        "in" => 96.0,
        "cm" => 96.0 / 2.54,
        "mm" => 96.0 / 25.4,
        _ => return None,
    };
    Some(Length::Pixels(rounded(number * pixels_each, MAX_PIXELS)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::testing::seeded;

    #[test]
    fn lengths_become_pixels_or_percent() {
        let pixels = ["96", " 96PX ", "72pt", "6em", "1in", "2.54cm", "25.4 mm"].map(length);
        assert_eq!(pixels, [Some(Length::Pixels(96)); 7]);
        assert_eq!(["33.3%", "250%"].map(length), [33, 100].map(|percent| Some(Length::Percent(percent))));
        assert_eq!(["", "auto", "0", "-4", "1.2.3", "0.5\\textwidth", "1e9"].map(length), [None; 7]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_size_in_braces_ends_at_its_brace(text in r"\{([ ,:=é}\n]|html:|width=9){0,8}") {
            if let Some((_, length)) = size_in_braces(&text) {
                prop_assert_eq!(text.find('}'), Some(length - 1));
            }
        }

        #[test]
        fn any_length_is_in_bounds_and_reads_back(text in "[0-9.]{0,12} ?(px|%|cm|é|)") {
            if let Some(read @ (Length::Pixels(size) | Length::Percent(size))) = length(&text) {
                prop_assert!((1..=10_000).contains(&size));
                prop_assert_eq!(length(&read.to_string()), Some(read));
            }
        }
    }
}
