//! Reads Doxygen's pages.

use super::{Reader, Reading};
use crate::config::Format;

pub(super) const READER: Reader = Reader {
    format: Format::Doxygen,
    description: "Doxygen's pages",
    extensions: &["xml", "html"],
    claims: |_, _| false,
    read: |_| Reading::default(),
};
