//! The addresses in a style sheet: those of `url()`, `@import` and `image-set()`.

use std::ops::Range;

use cssparser::{ParseError, Parser, Token, serialize_string};

/// An address that a browser would load.
pub(super) struct Reference {
    /// Without quotes or escapes.
    pub(super) address: String,
    /// Where the sheet has it: a string with its quotes, or a whole `url()` without them.
    pub(super) place: Range<usize>,
    is_string: bool,
}

impl Reference {
    /// What is to stand at its place so that it leads to `address`.
    pub(super) fn leading_to(&self, address: &str) -> String {
        let mut quoted = String::new();
        let _ = serialize_string(address, &mut quoted);
        if self.is_string { quoted } else { format!("url({quoted})") }
    }
}

/// In the order of the sheet.
pub(super) fn references(sheet: &str) -> Vec<Reference> {
    let mut found = Vec::new();
    collect(&mut Parser::new(sheet), false, &mut found);
    found
}

/// The parser limits how deep blocks may nest.
fn collect(parser: &mut Parser<'_>, strings_are_addresses: bool, found: &mut Vec<Reference>) {
    let (mut follows_import, mut is_in_namespace_rule) = (false, false);
    loop {
        parser.skip_whitespace();
        let start = parser.position().byte_index();
        let Ok(token) = parser.next().cloned() else { return };
        let place = start..parser.position().byte_index();
        let is_address = std::mem::take(&mut follows_import) || strings_are_addresses;
        let mut enter = |strings_are_addresses| {
            let _ = parser.parse_nested_block(|inner| {
                collect(inner, strings_are_addresses, found);
                Ok::<_, ParseError<()>>(())
            });
        };
        match token {
            Token::Semicolon => is_in_namespace_rule = false,
            // Its address is only a name.
            _ if is_in_namespace_rule => {}
            Token::AtKeyword(name) => {
                follows_import = name.eq_ignore_ascii_case("import");
                is_in_namespace_rule = name.eq_ignore_ascii_case("namespace");
            }
            Token::Function(name) => {
                enter(["url", "image-set", "-webkit-image-set"].iter().any(|own| name.eq_ignore_ascii_case(own)));
            }
            Token::CurlyBracketBlock | Token::ParenthesisBlock | Token::SquareBracketBlock => enter(false),
            Token::UnquotedUrl(address) => {
                found.push(Reference { address: address.to_string(), place, is_string: false });
            }
            Token::QuotedString(address) if is_address => {
                found.push(Reference { address: address.to_string(), place, is_string: true });
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::base::testing::seeded())]

        #[test]
        fn any_address_that_is_written_is_read_back(address in r#"[a é"'\\()\n#]{1,12}"#, is_string: bool) {
            let written = Reference { address: String::new(), place: 0..0, is_string }.leading_to(&address);
            let found = references(&format!("@import {written};"));
            prop_assert_eq!(found.iter().map(|own| &own.address).collect::<Vec<_>>(), [&address]);
        }

        #[test]
        fn places_follow_each_other_in_any_text(sheet in r#"(url\(|@import|@namespace|/\*|\*/|[aé"'\\(){}; \n]){0,30}"#) {
            let mut end = 0;
            for Reference { place, .. } in references(&sheet) {
                prop_assert!(place.start >= end && sheet.get(place.clone()).is_some());
                end = place.end;
            }
        }
    }
}
