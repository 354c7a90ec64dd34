//! What holds for every query. The answers to particular ones are in tests/search/queries.json.

use std::sync::LazyLock;

use proptest::prelude::*;
use rustc_hash::FxHashSet;

use super::{Hit, Index, Query};
use crate::base::testing::seeded;
use crate::link::link;
use crate::model::Config;
use crate::read::Inventory;

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/search/site/site.toml");
    let config = Config::find(&[], Some(file.as_ref()), &Default::default()).unwrap();
    let sources = config.sources.iter().map(|source| Inventory::take(source).unwrap().read(source, &[], None).unwrap());
    let (library, _) = link(&config, sources.collect());
    let folder = tempfile::tempdir().unwrap();
    Index::write(&library, folder.path()).unwrap();
    Index::open(folder.path()).unwrap()
});

fn search(text: &str, limit: usize) -> Vec<Hit> {
    INDEX.search(&Query { text: text.to_owned(), limit, ..Query::default() }).unwrap().hits
}

/// Scraps of syntax, words of the site and any characters, run together.
fn queries() -> impl Strategy<Value = String> {
    let scrap = prop_oneof![
        3 => r#"->|→|::|in:|kind:|version:|in:cl |[ "“,*<>()\[\]_;.=-]| "#,
        3 => "float|int|vload|work|group|walrus|the|sin|Vec|海象|Größe|İ|4",
        2 => r"error |-54|0x|--|\+\+|#|#include |1\.2|\x{301}|qx|Enqueue|Read|Mem|_ID",
        1 => "(?s).{1,3}",
    ];
    prop::collection::vec(scrap, 0..10).prop_map(|scraps| scraps.concat())
}

fn names() -> impl Strategy<Value = &'static str> {
    (0..INDEX.names.spellings.len()).prop_map(|number| INDEX.names.spellings.get(number))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_string_gets_distinct_hits_with_marks_inside_their_snippets(query in queries(), limit in 1..30usize) {
        let hits = search(&query, limit);
        let distinct: FxHashSet<_> = hits.iter().map(|hit| (&hit.name, &hit.url)).collect();
        prop_assert!(hits.len() <= limit && distinct.len() == hits.len());
        for hit in &hits {
            let edges = hit.highlights.iter().flat_map(|&(start, end)| [start, end]);
            prop_assert!(edges.chain([hit.snippet.chars().count()]).is_sorted(), "{hit:?}");
        }
    }

    #[test]
    fn a_lower_limit_only_shortens_the_list(query in queries(), limit in 1..10usize) {
        let urls = |most| search(&query, most).into_iter().map(|hit| hit.url).take(limit).collect::<Vec<_>>();
        prop_assert_eq!(urls(limit), urls(30));
    }

    #[test]
    fn an_offset_goes_on_where_a_limit_stops_and_the_count_is_of_all(text in queries(), offset in 0..12usize) {
        let query = Query { text: text.clone(), limit: 5, offset, ..Query::default() };
        let urls = |hits: &[Hit]| hits.iter().map(|hit| hit.url.clone()).take(5).collect::<Vec<_>>();
        let all = search(&text, 100);
        prop_assert_eq!(urls(&INDEX.search(&query).unwrap().hits), urls(all.get(offset..).unwrap_or_default()));
        prop_assert_eq!(INDEX.count(&query).unwrap().min(100), all.len());
    }

    #[test]
    fn a_filter_lets_nothing_else_through(query in queries().prop_filter("one filter", |query| !query.contains(':'))) {
        let hits = search(&format!("in:cl kind:function {query}"), 20);
        prop_assert!(hits.iter().all(|hit| (hit.source.as_str(), hit.kind) == ("cl", "function")), "{hits:?}");
    }

    #[test]
    fn a_name_is_found_in_any_case(name in names()) {
        let hits = search(&format!(" {} ", name.to_ascii_uppercase()), 1);
        prop_assert!(hits[0].name.eq_ignore_ascii_case(name), "{hits:?}");
    }

    #[test]
    fn a_name_is_looked_up_as_it_is_spelled(name in names()) {
        let hits = INDEX.look_up(name, None).unwrap().hits;
        prop_assert!(!hits.is_empty() && hits.iter().all(|hit| name.ends_with(&hit.name)), "{hits:?}");
    }

    #[test]
    fn any_string_is_looked_up_or_has_a_wrong_filter(query in queries()) {
        prop_assert!(INDEX.look_up(&query, Some("opencl")).is_ok() || query.contains(':'));
    }

    #[test]
    fn the_longest_queries_are_answered(query in queries().prop_filter("not empty", |query| !query.is_empty())) {
        let long = query.repeat(super::MAX_QUERY_BYTES / query.len());
        prop_assert!(search(&long, 3).len() <= 3);
    }
}
