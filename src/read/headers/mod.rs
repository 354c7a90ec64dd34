//! Reads headers.

pub(super) mod api;
mod syntax;

use super::{Reader, Reading};
use crate::config::Format;

pub(super) const READER: Reader = Reader {
    format: Format::Headers,
    description: "headers",
    extensions: &["h"],
    claims: |_, _| false,
    read: |_| Reading::default(),
};
