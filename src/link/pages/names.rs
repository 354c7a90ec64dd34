//! What a symbol's page is called. These names become addresses, so they must never change.

use crate::base::names::qualify;
use crate::base::text::is_word_character;
use crate::base::url;
use crate::model::MAIN_PAGE;

/// The page of its own that the symbol `scope::name` may have.
pub(super) fn symbol_page(scope: &str, name: &str) -> String {
    let is_sign =
        name.strip_prefix("operator").is_some_and(|sign| sign.starts_with(|c: char| c.is_ascii_punctuation()));
    let page = qualify(&without_brackets(scope), &if is_sign { name.to_owned() } else { without_brackets(name) });
    match page.as_str() {
        _ if page.eq_ignore_ascii_case(MAIN_PAGE) => format!("symbols/{page}"),
        // A slash would make a folder.
        _ if page.contains('/') => url::file_name(&page),
        _ => page,
    }
}

/// `vec-2-T-ptr` for `vec<2, T *>`.
fn without_brackets(name: &str) -> String {
    if !name.contains('<') {
        return name.to_owned();
    }
    let spelled = name.replace('*', " ptr ").replace('&', " ref ").replace("...", " pack ");
    let words = spelled.split(|c: char| !is_word_character(c) && c != ':').filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").replace("-::", "::")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_symbol_makes_a_folder_or_takes_the_front_page() {
        assert_eq!(symbol_page("glm", "mix"), "glm::mix");
        assert_eq!(symbol_page("glm", "operator/="), "glm.operator-slash-eq");
        assert_eq!(symbol_page("", "operator<"), "operator<");
        assert_eq!(symbol_page("glm::vec<2, T *>", "iterator"), "glm::vec-2-T-ptr::iterator");
        assert_eq!(symbol_page("", "Index"), "symbols/Index");
    }
}
