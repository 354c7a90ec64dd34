//! The words for a hit that is not what was typed. static/search.js has the same.

use crate::search::{Hit, Miss};

/// What marks one hit.
pub(crate) fn label(miss: Miss) -> &'static str {
    match miss {
        Miss::Typo => "close spelling",
        Miss::Similar => "similar name",
    }
}

/// What is said before the best hits, if the first is a miss.
pub(crate) fn note(hits: &[Hit]) -> Option<&'static str> {
    hits.first()?.miss.map(|_| "No name matches exactly.")
}
