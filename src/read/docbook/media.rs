//! The size and the place of a picture, and video and sound.

use super::page::Converter;
use crate::model::{Align, Clip, Inline, Length, Look, Medium, Target};
use crate::read::html::Address;
use crate::read::media;
use crate::read::xml::Element;

impl<'a> Converter<'a> {
    /// The player for the video or the sound that `object` offers, if it has any in a format of browsers.
    pub(super) fn clip(&mut self, object: Element<'a>, description: Option<&str>) -> Option<Inline> {
        let (first, first_file) = playable(object).next()?;
        let same_medium = playable(object).filter(|(data, _)| data.name() == first.name());
        let parameter = |name: &str| {
            let mut parameters = first.named("multimediaparam");
            Some(parameters.find(|it| it.attribute("name") == Some(name))?.attribute("value").unwrap_or_default())
        };
        let mut clip = Clip {
            medium: if first.name() == "audiodata" { Medium::Audio } else { Medium::Video },
            title: description.unwrap_or_default().to_owned(),
            sources: same_medium.filter_map(|(data, file)| self.shown_file(data, file)).collect(),
            poster: parameter("poster").and_then(|file| self.shown_file(first, file)),
            look: look(first),
            ..Clip::default()
        };
        media::set_playback(&mut clip, |name| parameter(name).is_some_and(|value| !matches!(value, "false" | "0")));
        Some(media::played(first_file, clip))
    }

    pub(super) fn shown_file(&mut self, data: Element<'a>, file: &str) -> Option<Target> {
        match Address::parse(file) {
            Address::External(address) => Some(Target::External(address)),
            Address::Local { .. } => {
                Some(media::with_fragment_of(file, self.attachment(data, path_in(file), media::copied)?))
            }
        }
    }
}

/// A `fileref` without its fragment.
pub(super) fn path_in(file: &str) -> &str {
    file.rsplit_once('#').filter(|(path, _)| path.contains('.')).map_or(file, |(path, _)| path)
}

/// Each `videodata` and `audiodata` in `object` that a browser can play or go to, with its file.
pub(super) fn playable(object: Element<'_>) -> impl Iterator<Item = (Element<'_>, &str)> {
    let all = object.with_descendants().filter(|data| matches!(data.name(), "videodata" | "audiodata"));
    all.filter_map(|data| Some((data, data.attribute("fileref")?)))
        .filter(|(_, file)| media::medium_of(file).is_some() || matches!(Address::parse(file), Address::External(_)))
}

/// The size that `imagedata` or the like asks for.
pub(super) fn look(data: Element<'_>) -> Look {
    let size = |of_content: &str, of_viewport: &str| {
        // A percentage there is of the file's own size, which only the browser learns.
        let content = data.attribute(of_content).and_then(media::length).filter(|it| matches!(it, Length::Pixels(_)));
        content.or_else(|| media::length(data.attribute(of_viewport)?))
    };
    Look { width: size("contentwidth", "width"), height: size("contentdepth", "depth"), ..Look::default() }
}

/// Where a `mediaobject` sits on its line, if not at the left.
pub(super) fn alignment(object: Element<'_>) -> Option<Align> {
    let mut files = object.with_descendants().filter(|data| data.attribute("fileref").is_some());
    files.find_map(|data| media::alignment(data.attribute("align")?)).filter(|&align| align != Align::Left)
}
