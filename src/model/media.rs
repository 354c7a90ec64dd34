//! Pictures, video and sound, and diagrams.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Align, Block, Target};

/// A picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Image {
    /// An attachment, or an external address, which is shown as a link because pages load nothing from other hosts.
    pub(crate) target: Target,
    pub(crate) alt: String,
    pub(crate) look: Look,
}

impl Image {
    /// What stands for it in plain text.
    pub(crate) fn label(&self) -> String {
        label("image", &self.alt)
    }
}

/// How large a picture or a player is, where it sits, and when it is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Look {
    pub(crate) width: Option<Length>,
    pub(crate) height: Option<Length>,
    /// Text flows around one at the left or the right. One in the centre is centred unless it stands among words.
    pub(crate) align: Option<Align>,
    /// The one theme that shows it.
    pub(crate) scheme: Option<Scheme>,
}

impl Look {
    /// Plain text has no theme, and goes by the light one so as not to say everything twice.
    pub(crate) fn is_in_plain_text(&self) -> bool {
        self.scheme != Some(Scheme::Dark)
    }
}

/// A width or a height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Length {
    /// CSS pixels.
    Pixels(u32),
    /// Of the room that the text has.
    Percent(u32),
}

impl fmt::Display for Length {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pixels(pixels) => write!(out, "{pixels}"),
            Self::Percent(percent) => write!(out, "{percent}%"),
        }
    }
}

/// The light theme or the dark one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Scheme {
    Light,
    Dark,
}

/// A video or a sound that plays in the page. All its files are attachments.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Clip {
    pub(crate) medium: Medium,
    /// The author's words, or else the file's name.
    pub(crate) title: String,
    /// The same in one format or more, of which a browser takes the first that it can play.
    pub(crate) sources: Vec<Target>,
    pub(crate) poster: Option<Target>,
    pub(crate) tracks: Vec<Track>,
    pub(crate) look: Look,
    pub(crate) loops: bool,
    pub(crate) is_muted: bool,
    /// Only a muted video starts by itself.
    pub(crate) autoplays: bool,
}

impl Clip {
    /// What stands for it in plain text.
    pub(crate) fn label(&self) -> String {
        label(self.medium.into(), &self.title)
    }

    pub(crate) fn files_mut(&mut self) -> impl Iterator<Item = &mut Target> {
        self.sources.iter_mut().chain(&mut self.poster).chain(self.tracks.iter_mut().map(|track| &mut track.target))
    }
}

/// Whether a [`Clip`] is to be seen, or only heard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Medium {
    #[default]
    Video,
    Audio,
}

/// A file of timed text for a [`Clip`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Track {
    pub(crate) target: Target,
    pub(crate) kind: TrackKind,
    pub(crate) language: Option<String>,
    pub(crate) label: Option<String>,
    pub(crate) is_default: bool,
}

/// What a [`Track`] is for.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub(crate) enum TrackKind {
    #[default]
    Subtitles,
    Captions,
    Descriptions,
    Chapters,
    Metadata,
}

/// A diagram that was written as text, and has been drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Diagram {
    /// The author's title and description, or else what kind of diagram it is.
    pub(crate) alt: String,
    /// One for each theme, or a single one if the author chose its colours.
    pub(crate) drawings: Vec<Drawing>,
    /// The code that it was drawn from, which stands for it wherever there are no pictures.
    pub(crate) source: Vec<Block>,
}

impl Diagram {
    /// What introduces its source in plain text.
    pub(crate) fn label(&self) -> String {
        label("diagram", &self.alt)
    }
}

/// A [`Diagram`] in one set of colours.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Drawing {
    /// The background that it is meant for.
    pub(crate) scheme: Scheme,
    /// An SVG file. It is only ever shown as an image, where it can't run a script or load anything.
    pub(crate) svg: String,
    /// In CSS pixels.
    pub(crate) width: u32,
    pub(crate) height: u32,
}

fn label(kind: &str, words: &str) -> String {
    if words.is_empty() { format!("[{kind}]") } else { format!("[{kind}: {words}]") }
}
