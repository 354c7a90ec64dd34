//! What a word that may be a macro is, as far as its name tells.

use std::sync::LazyLock;

use regex::Regex;

use crate::base::cfamily::KeywordClass::*;
use crate::base::cfamily::is_keyword;

/// Words that mean more to a reader than whatever a header defines them as.
pub(crate) fn is_never_expanded(word: &str) -> bool {
    is_keyword(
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
    const MARKS: &str = "API|EXPORT|IMPORT|EXTERN|PUBLIC|CALL|INLINE|DEPRECATED|ATTR|VISIB|DLL|CONSTEXPR|NODISCARD\
        |NORETURN|UNUSED|AVAILAB|DEVICE__|DECL$";
    static MARK: LazyLock<Regex> = LazyLock::new(|| Regex::new(MARKS).unwrap());
    is_macro_like(word) && MARK.is_match(word)
}

/// Whether a macro's name says that it marks what follows as deprecated.
pub(crate) fn names_deprecation(word: &str) -> bool {
    const OTHER_USES: [&str; 10] =
        ["NO", "NOT", "SUPPRESS", "IGNORE", "DISABLE", "ENABLE", "PUSH", "POP", "BEGIN", "END"];
    let parts = || word.split('_');
    parts().any(|part| part == "DEPRECATED") && is_macro_like(word) && !parts().any(|part| OTHER_USES.contains(&part))
}
