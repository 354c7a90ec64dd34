//! Reads DocBook refpages.

use super::{Reader, Reading};
use crate::config::Format;

pub(super) const READER: Reader = Reader {
    format: Format::Docbook,
    description: "DocBook refpages",
    extensions: &["xml", "dbk", "docbook"],
    claims: |_, _| false,
    read: |_| Reading::default(),
};
