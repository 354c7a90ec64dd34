//! What a word that may be a macro is, as far as its name tells.

use std::sync::LazyLock;

use regex::Regex;

use crate::base::cfamily::KeywordClass::*;
use crate::base::cfamily::is_keyword;

/// Words that mean more to a reader than whatever a header defines them as.
pub(crate) fn is_never_expanded(word: &str) -> bool {
    // For old compilers, headers define an assertion as a typedef, which would pass for a member.
    matches!(word, "static_assert" | "_Static_assert")
        || is_keyword(
            word,
            &[Specifier, SpecifierWithArguments, Qualifier, ClassKey, BasicType, FunctionSuffix, Attribute, Annotation],
        )
}

/// Starts something that qualifies or frames a declaration, rather than a type or a value.
pub(crate) fn is_qualifying(word: &str) -> bool {
    is_never_expanded(word) && !is_keyword(word, &[BasicType]) || is_keyword(word, &[Introducer])
}

/// Spelled as macros and compiler extensions are: `API_CALL`, `__cnfn`, `_In_`.
pub(crate) fn is_macro_like(word: &str) -> bool {
    let annotation = word.len() > 2 && word.starts_with('_') && word.ends_with('_');
    word.starts_with("__") || annotation || (word.len() > 1 && !word.bytes().any(|byte| byte.is_ascii_lowercase()))
}

/// Named like a macro that exports or annotates a declaration, rather than like a type.
pub(crate) fn is_decoration(word: &str) -> bool {
    // `API` is no mark in `RAPID` or `CAPITAL`.
    const MARKS: &str = "API(_|$|ENTRY|CALL|\\d)|EXPORT|IMPORT|EXTERN|PUBLIC|CALL|INLINE|DEPRECATED|ATTR|VISIB|DLL\
        |CONSTEXPR|NODISCARD|NORETURN|UNUSED|AVAILAB|DEVICE__|DECL$";
    static MARK: LazyLock<Regex> = LazyLock::new(|| Regex::new(MARKS).unwrap());
    is_macro_like(word) && MARK.is_match(word)
}

/// Whether a part of `word` between its underscores is one of `parts`, in any case and with any number after it.
fn has_part(word: &str, parts: &[&str]) -> bool {
    let mut own = word.split('_').map(|part| part.trim_end_matches(|c: char| c.is_ascii_digit()));
    own.any(|own| parts.iter().any(|part| own.eq_ignore_ascii_case(part)))
}

/// Named like a macro that follows the body of a struct, rather than like a variable: `PACKED`, but not `PACKET`.
pub(crate) fn is_layout_attribute(word: &str) -> bool {
    const PARTS: [&str; 9] =
        ["PACK", "PACKED", "ALIGN", "ALIGNED", "ATTR", "ATTRIBUTE", "DEPRECATED", "UNUSED", "ALIAS"];
    is_macro_like(word) && has_part(word, &PARTS)
}

/// Named like a macro that only speaks to the compiler, as an assertion or a pragma does.
pub(crate) fn declares_nothing(word: &str) -> bool {
    const PARTS: [&str; 9] =
        ["ASSERT", "PRAGMA", "DIAG", "DIAGNOSTIC", "WARNING", "WARNINGS", "SUPPRESS", "NONCOPYABLE", "DISALLOW"];
    has_part(word, &PARTS) && !has_part(word, &["DECLARE", "DEFINE"])
}

/// Whether a macro's name says that it marks what follows as deprecated.
pub(crate) fn names_deprecation(word: &str) -> bool {
    const OTHER_USES: [&str; 10] =
        ["NO", "NOT", "SUPPRESS", "IGNORE", "DISABLE", "ENABLE", "PUSH", "POP", "BEGIN", "END"];
    let parts = || word.split('_');
    word.contains("DEPRECATED")
        && parts().any(|part| part == "DEPRECATED")
        && is_macro_like(word)
        && !parts().any(|part| OTHER_USES.contains(&part))
}
