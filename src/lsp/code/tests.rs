use std::sync::LazyLock;

use proptest::prelude::*;

use super::*;
use crate::base::testing::seeded;
use crate::link::Targets;
use crate::model::Config;

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let library = crate::site::compile(&Config::builtin()).0;
    let (targets, _) =
        Targets::of_site(&library, &Config::builtin(), &[("opencl".to_owned(), "1.1".to_owned())].into());
    Vocabulary::new(library, targets)
});

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "(", ")", "[", "]", "{", "}", "<", ">", "<<<", ">>>", ",", ";", ":", "::", ".", "->", "*", "&", "=", "|", " ", "\n",
    "\r\n", "\\\n", "\"", "'", "//", "/*", "*/", "#define ", "#if ", "#else", "#endif", "#error ", "é", "😀", "\u{feff}",
    "1", "a ", "float ", "const ", "struct ", "enum ", "class ", "typedef ", "namespace ", "using ", "for ", "this ",
    "layout ", "unique_ptr ", "dot ", "barrier ", "printf ", "dim3 ", "x ", "cudaMemcpy ", "cooperative_groups ",
];

fn half_typed() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(PIECES), 0..40).prop_map(|pieces| pieces.concat())
}

fn read(name: &str, text: &str) -> Code {
    Code::new(&VOCABULARY, name, "", text.into()).unwrap()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_can_be_asked_about_anywhere(text in half_typed(), name in "k\\.(cl|cu|cpp|frag)") {
        let code = read(&name, &text);
        let mentions = code.mentions(&VOCABULARY);
        prop_assert!(mentions.is_sorted_by(|a, b| a.range.end <= b.range.start));
        prop_assert!(versions::findings(&code, &VOCABULARY).is_sorted_by(|a, b| a.0.end <= b.0.start));
        for offset in (0..=text.len()).filter(|&offset| text.is_char_boundary(offset)) {
            if let Some(found) = code.mention_at(&VOCABULARY, offset) {
                prop_assert!(mentions.iter().any(|known| known.range == found.range && known.id == found.id));
            }
            prop_assert!(code.call_at(&VOCABULARY, offset).is_none_or(|call| call.argument < call.arguments));
        }
        for token in code.tokens().iter().rev().take(3) {
            let offered = code.suggestions(&VOCABULARY, token.end).names;
            prop_assert!(itertools::Itertools::all_unique(&mut offered.iter().map(|suggestion| &suggestion.name)));
        }
    }

    #[test]
    fn what_follows_the_cursor_does_not_change_the_argument(rest in half_typed()) {
        let before = "void f() { cudaMemcpy(a, g(b, c), ";
        let code = read("k.cu", &format!("{before}{rest}"));
        prop_assert_eq!(code.call_at(&VOCABULARY, before.len()).map(|call| (call.written, call.argument)), Some(("cudaMemcpy", 2)));
    }
}
