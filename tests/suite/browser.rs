//! Runs the tests in tests/browser/, which drive Chromium and Firefox, against the binary that cargo built.

use crate::harness::passes_in_node;

fn passes(file: &str) {
    passes_in_node(&format!("tests/browser/{file}"));
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci`"]
fn the_site_reads_and_navigates_well_in_chromium() {
    passes("site.test.js");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci`"]
fn graphs_and_overviews_read_well_in_chromium() {
    passes("graphs.test.js");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci`"]
fn every_way_to_a_symbol_lands_on_it_in_chromium() {
    passes("moving.test.js");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci`"]
fn pictures_keep_their_look_and_clips_play_in_chromium() {
    passes("media.test.js");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci`"]
fn tabs_open_by_keyboard_link_and_search_in_chromium() {
    passes("tabs.test.js");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci`"]
fn diagrams_follow_the_theme_and_stay_readable_in_chromium() {
    passes("diagrams.test.js");
}

#[test]
#[ignore = "needs Chromium, Firefox, Node.js and `npm ci`"]
fn a_usage_rule_is_found_unfolded_and_marked_in_both_browsers() {
    passes("rules.test.js");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci`"]
fn the_table_of_queries_holds_in_chromium() {
    passes("search.test.js");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci`"]
fn the_browsers_engine_gives_the_servers_answers() {
    passes("engine.test.js");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci`"]
fn the_search_box_holds_still_and_tells_the_truth_in_chromium() {
    passes("box.test.js");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci`"]
fn the_results_page_filters_counts_and_turns_in_chromium() {
    passes("results.test.js");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci`"]
fn a_preview_shows_warnings_and_template_errors_in_chromium() {
    passes("preview.test.js");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci`"]
fn style_sheets_and_the_404_page_work_where_they_are_published_in_chromium() {
    passes("publishing.test.js");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci`"]
fn an_edit_reaches_chromium_while_watching() {
    passes("watch.test.js");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci`"]
fn no_table_hides_its_explanations_in_chromium() {
    passes("tables.test.js");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci`"]
fn the_sidebar_keeps_kinds_and_parts_apart_in_chromium() {
    passes("sidebar.test.js");
}

#[test]
#[ignore = "needs Firefox, Node.js and `npm ci`"]
fn formulas_popovers_tables_and_search_work_in_firefox() {
    passes("firefox.test.js");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci`"]
fn the_front_page_leads_to_the_guides_and_the_api_in_chromium() {
    passes("front.test.js");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci`"]
fn tables_of_members_stay_in_sight_in_chromium() {
    passes("glance.test.js");
}
