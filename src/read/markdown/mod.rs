//! Reads Markdown files.

use super::{Reader, Reading};
use crate::config::Format;

pub(super) const READER: Reader = Reader {
    format: Format::Markdown,
    description: "Markdown files",
    extensions: &["md"],
    claims: |_, _| false,
    read: |_| Reading::default(),
};
