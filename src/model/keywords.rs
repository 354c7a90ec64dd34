//! An editor's definition of a language.

use serde::{Deserialize, Serialize};

/// The words and delimiters that an editor colours in one language.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeywordList {
    pub(crate) name: String,
    /// File extensions, without dots.
    pub(crate) extensions: Vec<String>,
}
