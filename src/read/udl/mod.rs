//! Reads Notepad++ language definitions.

use super::{Reader, Reading};
use crate::config::Format;

pub(super) const READER: Reader = Reader {
    format: Format::Udl,
    description: "Notepad++ language definitions",
    extensions: &["xml"],
    claims: |_, _| false,
    read: |_| Reading::default(),
};
