//! A struct, union or enum that a reference page shows only as a listing.

use itertools::Itertools;

use crate::base::cfamily::{Token, TokenKind, tokens};
use crate::link::Library;
use crate::link::forms::in_one_spelling;
use crate::model::{Block, Kind, Standing, SymbolId, each_block, plain};

/// The declaration of one such type.
pub(super) struct ListedType {
    /// On one line, without comments.
    pub(super) text: String,
    /// Its words but for the type's own names, which are the same however it is spelled and laid out.
    pub(super) members: String,
}

impl ListedType {
    /// The first on the symbol's page that has a body.
    pub(super) fn of(library: &Library, id: SymbolId) -> Option<Self> {
        let symbol = library.symbol(id);
        let has_members = matches!(symbol.kind, Kind::Struct | Kind::Union | Kind::Enum);
        if !has_members || symbol.standing != Standing::Declared || !symbol.declarations.is_empty() {
            return None;
        }
        let mut found = None;
        each_block(&library.pages[id.page].page.body, &mut |block| {
            if let (Block::Code(code), None) = (block, &found) {
                found = Self::in_code(&plain(&code.content), &symbol.name);
            }
        });
        found
    }

    fn in_code(code: &str, name: &str) -> Option<Self> {
        let (mut statement, mut depth, mut is_named) = (Vec::new(), 0usize, false);
        for token in tokens(code).filter(|token| token.kind != TokenKind::Comment && !token.in_directive) {
            match token.text(code) {
                ";" if depth == 0 => {
                    if is_named && let Some(listed) = Self::of_statement(code, &statement) {
                        return Some(listed);
                    }
                    (statement, is_named) = (Vec::new(), false);
                    continue;
                }
                "{" => depth += 1,
                "}" => depth = depth.saturating_sub(1),
                word => is_named |= depth == 0 && word == name,
            }
            statement.push(token);
        }
        None
    }

    fn of_statement(code: &str, statement: &[Token]) -> Option<Self> {
        let words = statement.iter().map(|token| token.text(code)).collect_vec();
        let (open, close) = (words.iter().position(|&it| it == "{")?, words.iter().rposition(|&it| it == "}")?);
        if !matches!(words[0], "typedef" | "struct" | "union" | "enum") || words[..open].contains(&"=") {
            return None;
        }
        // Its tag may differ, but not its keyword or the type under an enum.
        let keyword = words[..open].iter().find(|&&word| word != "typedef")?;
        let start = words[..open].iter().position(|&word| word == ":").unwrap_or(open);
        let members = [keyword].into_iter().chain(&in_one_spelling(words.get(start..close)?)).join(" ");
        let members = members.trim_end_matches(" ,").to_owned();
        let mut text = words[0].to_owned();
        for (last, token) in statement.iter().tuple_windows() {
            text.extend([if last.end < token.start { " " } else { "" }, token.text(code)]);
        }
        Some(Self { text, members })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn only_the_named_declaration_counts_and_not_its_layout() {
        let code =
            "#define N 2\nstruct a { b x; };\nb zero = { 0 };\ntypedef enum _b {\n  ONE, // First.\n  TWO,\n} b;";
        let listed = ListedType::in_code(code, "b").unwrap();
        assert_eq!(listed.text, "typedef enum _b { ONE, TWO, } b");
        assert_eq!(listed.members, ListedType::in_code("enum b{ONE,TWO};", "b").unwrap().members);
        let members = |code| ListedType::in_code(code, "b").unwrap().members;
        assert_eq!(
            members("struct b { char const *a; unsigned n; };"),
            members("struct b { const char *a; unsigned int n; };")
        );
        assert_ne!(members("struct b { int a; };"), members("union b { int a; };"));
        assert!(ListedType::in_code("struct b; struct b one = { 1 };", "b").is_none());
    }

    proptest! {
        #![proptest_config(crate::base::testing::seeded())]

        #[test]
        fn whatever_is_found_has_its_name_and_a_body(code in "(struct |b |\\{|\\}|;|=|é|/\\*|\n#){0,12}") {
            let listed = ListedType::in_code(&code, "b");
            let is_sound = listed.is_none_or(|it| it.text.contains('b') && it.text.contains('{'));
            prop_assert!(is_sound);
        }
    }
}
