use proptest::prelude::*;

use super::branches::Branches;
use super::condition::{Value, evaluate};
use crate::base::testing::seeded;
use crate::link::Macro;

const TOKENS: [&str; 20] = [
    "(",
    ")",
    "!",
    "-",
    "~",
    "&&",
    "||",
    ">=",
    "/",
    "*",
    "?",
    ":",
    "defined",
    "0",
    "9223372036854775807",
    "1.5",
    "LATER",
    "NUMBER",
    "VAGUE",
    "OTHER",
];

fn value(tokens: &[&str]) -> Value {
    evaluate(tokens, |name| match name {
        "LATER" => Some(Macro::ABSENT),
        "NUMBER" => Some(Macro::Number(120)),
        "VAGUE" => Some(Macro::Unsettled),
        _ => None,
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_goes_with_a_later_version_is_not_compiled(
        tokens in prop::collection::vec(prop::sample::select(&TOKENS[..]), 0..24)
    ) {
        let condition = [&["(", "defined", "LATER", ")", "&&", "("], &tokens[..], &[")"]].concat();
        let mut depth = 0;
        let stays_inside = tokens.iter().all(|&token| {
            depth += i32::from(token == "(") - i32::from(token == ")");
            depth >= 0
        });
        let mut branches = Branches::default();
        branches.open(value(&condition));
        prop_assert!(!stays_inside || !branches.is_compiled());
        branches.close();
        prop_assert!(branches.is_compiled());
    }
}
