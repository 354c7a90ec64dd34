//! Reads Asciidoctor refpages.

use super::{Reader, Reading};
use crate::config::Format;

pub(super) const READER: Reader = Reader {
    format: Format::Asciidoctor,
    description: "Asciidoctor refpages",
    extensions: &["html"],
    claims: |_, _| false,
    read: |_| Reading::default(),
};
