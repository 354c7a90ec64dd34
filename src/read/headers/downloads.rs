//! Code that a page offers as a download.

use std::sync::LazyLock;

use regex::Regex;

use super::EXTENSIONS;
use crate::base::slash_path::{last_part, stem_if};
use crate::read::header_files::looks_like_header;

/// Whether the file `name`, which starts with `head`, is of the C family.
pub(in crate::read) fn is_code(name: &str, head: impl FnOnce() -> String) -> bool {
    let may_be_header = !last_part(name).contains('.') || stem_if(name, &["inc"]).is_some();
    stem_if(name, EXTENSIONS).is_some() || may_be_header && looks_like_header(&head())
}

/// Why code with this `text` must not be published as it is. Private members are no reason, as any sample has them.
pub(in crate::read) fn why_private(text: &str) -> Option<&'static str> {
    // Neither `staff@internal.example` nor kernel-doc's `@cond:` is a command.
    static HIDING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\B[\\@](?:internal|cond|if|ifnot|hideinitializer|private|privatesection)(?:[^\w:]|\z)")
            .expect("it is valid")
    });
    HIDING.is_match(text).then_some(r"has parts that `\internal`, `\cond` or the like hides")
}
