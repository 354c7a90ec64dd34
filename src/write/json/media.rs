//! Pictures, clips and diagrams as JSON.

use serde_json::{Value, json};

use super::{Json, list, object};
use crate::model::{Clip, Diagram, Image, Length, Look, Target, Track};

impl Json<'_> {
    pub(super) fn image(&self, image: &Image) -> Value {
        let own = object! {
            "type": "image",
            "url": self.target_url(&image.target),
            "external": matches!(image.target, Target::External(_)),
            "alt": &*image.alt,
        };
        with_look(own, &image.look)
    }

    pub(super) fn clip(&self, clip: &Clip) -> Value {
        let track = |track: &Track| {
            object! {
                "url": self.target_url(&track.target),
                "kind": <&str>::from(track.kind),
                "language": track.language.as_deref(),
                "label": track.label.as_deref(),
                "default": track.is_default,
            }
        };
        let own = object! {
            "type": <&str>::from(clip.medium),
            "title": &*clip.title,
            "sources": list(&clip.sources, |source| self.target_url(source)),
            "poster": clip.poster.as_ref().map(|poster| self.target_url(poster)),
            "tracks": list(&clip.tracks, track),
            "loop": clip.loops,
            "muted": clip.is_muted,
            "autoplay": clip.autoplays,
        };
        with_look(own, &clip.look)
    }

    /// A diagram is its code block, with one key more.
    pub(super) fn diagram(&self, diagram: &Diagram) -> Value {
        let mut code = self.blocks(&diagram.source)[0].take();
        code["diagram"] = diagram.alt.as_str().into();
        code
    }
}

fn with_look(mut own: Value, look: &Look) -> Value {
    for (name, length) in [("width", look.width), ("height", look.height)] {
        (own[name], own[format!("{name}_percent")]) = match length {
            Some(Length::Pixels(pixels)) => (pixels.into(), Value::Null),
            Some(Length::Percent(percent)) => (Value::Null, percent.into()),
            None => (Value::Null, Value::Null),
        };
    }
    own["align"] = json!(look.align);
    own["theme"] = json!(look.scheme);
    own
}
