use proptest::prelude::*;

use super::Reading;
use crate::base::testing::seeded;
use crate::model::{Enclosure, Format, KeywordList, LINE_END, MAX_LIST_BYTES, Standing};
use crate::read::testing::read;

fn definition(attributes: &str, settings: &str, lists: &[(&str, &str)]) -> String {
    let lists: String =
        lists.iter().map(|(name, text)| format!("<Keywords name=\"{name}\">{text}</Keywords>\n")).collect();
    format!(
        "<UserLang {attributes}>\n<Settings>{settings}</Settings>\n<KeywordLists>\n{lists}</KeywordLists>\n\
         <Styles/>\n</UserLang>\n"
    )
}

fn reading(text: &str) -> Reading {
    read(Format::Udl, &[("lang.xml", text)])
}

/// The only language of a text that gives no warning.
fn language(text: &str) -> KeywordList {
    let Reading { mut pages, diagnostics, .. } = reading(text);
    assert_eq!((pages.len(), diagnostics), (1, Vec::new()));
    *pages.remove(0).keywords.unwrap()
}

fn words(text: &str) -> Vec<String> {
    language(&definition("name='A'", "", &[("Keywords1", text)])).words().map(String::from).collect()
}

/// The code and line of each diagnostic.
fn faults(text: &str) -> Vec<(&'static str, u32)> {
    let diagnostics = reading(text).diagnostics.into_iter();
    diagnostics.map(|fault| (fault.code, fault.position.map_or(0, |at| at.line))).collect()
}

#[test]
fn the_old_format_is_read_with_its_bare_signs() {
    let list = language(&definition(
        r#"name="Tile" ext="tl .tlh""#,
        r#"<Global caseIgnored="yes" escapeChar="\"/><Prefix words1="no" words2="yes"/>"#,
        &[
            ("Delimiters", "\"'0\"'0"),
            ("Folder+", "{"),
            ("Folder-", "}"),
            ("Operators", "' & < > &lt;= &&"),
            ("Comment", "1 1/* 2 2*/ 0// 0"),
            ("Words1", "lane warp"),
            ("Words2", "@"),
        ],
    ));
    assert_eq!((list.extensions.join(" "), list.ignores_case), ("tl tlh".into(), true));
    assert_eq!(list.operators, ["'", "&", "<", ">", "<=", "&&"]);
    assert_eq!(list.comments, [Enclosure::new("//", None, LINE_END), Enclosure::new("/*", None, "*/")]);
    assert_eq!(list.delimiters, ["\"", "'"].map(|quote| Enclosure::new(quote, Some("\\"), quote)));
    assert_eq!(list.folds.concat(), ["{", "}"]);
    assert_eq!(list.groups.iter().map(|own| (own.number, own.is_prefix)).collect::<Vec<_>>(), [(1, false), (2, true)]);
}

#[test]
fn slots_pair_by_rank_and_a_group_of_alternatives_holds_spaces() {
    let list = language(&definition(
        r#"name="Tile" udlVersion="2.1""#,
        "",
        &[("Comments", "00# 01 02 03(* 03<!-- 04*) 04-->"), ("Delimiters", "00((r\" R\")) 01 02((\" EOL)) 03 04 05")],
    ));
    let comments = [("#", LINE_END), ("(*", "*)"), ("<!--", "-->")];
    assert_eq!(list.comments, comments.map(|(open, close)| Enclosure::new(open, None, close)));
    let raw =
        |open: &str| Enclosure { open: open.into(), escapes: vec![], closers: vec!["\"".into(), LINE_END.into()] };
    assert_eq!(list.delimiters, [raw("r\""), raw("R\"")]);
}

#[test]
fn quotes_make_a_phrase_and_a_stray_one_is_a_word() {
    assert_eq!(words("\"end if\" 'go  to' it\\'s \\\\"), ["\\", "end if", "go to", "it's"]);
    assert_eq!(words("' a \"b"), ["\"b", "'", "a"]);
}

#[test]
fn references_line_ends_and_cdata_are_text() {
    assert_eq!(words("a&#x000D;&#x000A;b\n\tc&amp;d e&f;"), ["a", "b", "c&d", "e&f;"]);
    assert_eq!(words("<![CDATA[a&amp;b]]>"), ["a&amp;b"]);
}

#[test]
fn a_post_gives_a_page_for_each_language_with_its_own_credit() {
    let one = |name: &str, word| definition(&format!("name=”{name}”"), "", &[("Words1", word)]);
    let post = format!(
        "Paste these after your last <UserLang> & enjoy <3\n{}And\n<!-- By the tile team -->\n<!-- -->{}Thanks",
        one("Lane C", "lane"),
        one("Tile", "tile")
    );
    let Reading { pages, diagnostics, .. } = read(Format::Udl, &[("post.txt", &post)]);
    assert_eq!(diagnostics, []);
    let found: Vec<_> = pages.iter().map(|page| (page.name.as_str(), page.notice.len())).collect();
    assert_eq!(found, [("post", 0), ("post/Lane-C", 0), ("post/Tile", 1)]);
    assert_eq!((pages[2].symbols[0].name.as_str(), pages[2].symbols[0].standing), ("tile", Standing::Listed));
}

#[test]
fn a_dark_twin_and_a_commented_list_are_left_out() {
    let lists = [("Keywords1", "lane")];
    let light = definition("name='A'", "<!-- <Keywords name=\"Keywords2\">old</Keywords> -->", &lists);
    let list = language(&(light + &definition("name='A dark' darkModeTheme='yes'", "", &lists)));
    assert_eq!((list.name.as_str(), list.words().collect::<Vec<_>>()), ("A", vec!["lane"]));
}

#[test]
fn what_notepad_would_drop_is_reported_at_its_line() {
    let long = "a".repeat(MAX_LIST_BYTES);
    assert_eq!(faults(&definition("name='A'", "", &[("Keywords1", &long)])), []);
    assert_eq!(faults(&definition("name='A'", "", &[("Keywords1", &(long + "a"))])), [("udl-too-long", 4)]);
    assert_eq!(faults(&definition("name='A'", "", &[("Keywords9", "a")])), [("udl-unknown-list", 4)]);
    assert_eq!(faults(&definition("ext='a'", "", &[])), [("udl-incomplete", 1)]);
    assert_eq!(faults(&definition("name='A'", "", &[]).replace("<Styles/>", "")), [("udl-incomplete", 1)]);
}

#[test]
fn a_paste_that_breaks_off_keeps_its_words() {
    let text = "<UserLang name=\"A\">\n<Keywords name=\"Words1\">a b\n<Keywords name=\"Words2\">c";
    assert_eq!(reading(text).pages[0].symbols.len(), 3);
    assert_eq!(faults(text), [("udl-incomplete", 1), ("udl-incomplete", 2), ("udl-incomplete", 3)]);
}

const PIECES: &str = "(<UserLang name=\"A\">|</UserLang>|<UserLang|<Keywords name=\"(Words1|Comments?|Delimiters)\">|\
    </Keywords>|<Keywords/|<Global escapeChar=|<!--|-->|<!\\[CDATA\\[|]]>|&#?x?|\\(\\(|\\)\\)|EOL|0[0-4]?|[é”\"'\\\\;<> \n])";

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_jumble_of_tags_is_fatal(pieces in prop::collection::vec(PIECES, 0..40)) {
        let Reading { pages, diagnostics, .. } = reading(&format!("<UserLang name='B'>{}", pieces.concat()));
        prop_assert!(diagnostics.iter().all(|fault| fault.is_warning()), "{diagnostics:?}");
        for list in pages.iter().filter_map(|page| page.keywords.as_ref()) {
            let marks = list.comments.iter().chain(&list.delimiters);
            let mut marks = marks.flat_map(|own| own.escapes.iter().chain(&own.closers).chain([&own.open]));
            prop_assert!(marks.all(|mark| !mark.is_empty()), "an empty mark would stall the highlighter");
        }
    }

    #[test]
    fn every_word_is_found_whatever_surrounds_the_definition(
        written in prop::collection::btree_set("[a-z_#é<>][a-z0-9_.<>]{0,8}&?", 1..20),
        before in "[ -~\n]{0,60}",
        after in "[ -~\n]{0,60}",
    ) {
        let text = written.iter().map(String::as_str).collect::<Vec<_>>().join(" ");
        let list = language(&format!("{before}\n{}{after}", definition("name='A'", "", &[("Words3", &text)])));
        prop_assert_eq!(list.words().map(String::from).collect::<std::collections::BTreeSet<_>>(), written);
    }
}

#[test]
fn marks_that_are_left_out_are_reported() {
    let marks = |count: usize| (0..count).map(|mark| format!("00c{mark} ")).collect::<String>();
    assert_eq!(faults(&definition("name='A'", "", &[("Comments", &marks(64))])), []);
    assert_eq!(faults(&definition("name='A'", "", &[("Comments", &marks(65))])), [("limit", 4)]);
}
