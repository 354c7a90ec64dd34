//! Go to definition, and workspace symbols.

use std::fs;
use std::path::PathBuf;

use gen_lsp_types::Uri;
use serde_json::{Value, json};

use super::project;

fn file(location: &Value) -> PathBuf {
    location["uri"].as_str().unwrap().parse::<Uri>().unwrap().to_file_path().unwrap()
}

/// The text of the location's line, from its column on.
fn text_at(location: &Value) -> String {
    let [line, column] = ["line", "character"].map(|key| location["range"]["start"][key].as_u64().unwrap() as usize);
    fs::read_to_string(file(location)).unwrap().lines().nth(line).unwrap()[column..].to_owned()
}

#[test]
fn a_definition_is_the_projects_header_or_else_the_page_as_markdown() {
    let project = project();
    // The second server starts from the cache.
    for _ in 0..2 {
        let mut editor = project.editor();
        let found = editor.at("definition", "a.cpp", "geo::len‸gth(r);");
        assert!(file(&found[0]).ends_with("include/geo.h"), "{found}");
        assert_eq!(
            [text_at(&found[0]), text_at(&found[1])],
            ["length(const Ring &ring);", "length(const Ring &ring, Effort effort);"]
        );

        for (name, text, words) in
            [("k.cu", "__syncth‸reads();", "__syncthreads"), ("h.c", "clFin‸ish(q);", "The page of clFinish.")]
        {
            let page = file(&editor.at("definition", name, text)[0]);
            assert!(page.extension().unwrap() == "md" && !page.starts_with(project.path("")), "{page:?}");
            assert!(fs::read_to_string(page).unwrap().contains(words));
        }
        assert_eq!(editor.at("definition", "k.cl", "my_o‸wn();"), json!(null));
    }
}

#[test]
fn workspace_symbols_search_the_site() {
    let project = project();
    let mut editor = project.editor();
    let mut first = |query: &str| editor.ask("workspace/symbol", json!({ "query": query }))[0].clone();
    let own = first("Ring::push");
    assert_eq!(
        (&own["name"], text_at(&own["location"])),
        (&json!("push"), "push(Point point, float weight);".to_owned())
    );
    assert!(own["containerName"].as_str().unwrap().starts_with("geo::Ring"));
    let constant = first("clk local mem");
    assert!(text_at(&constant["location"]).contains("CLK_LOCAL_MEM_FENCE"), "{constant}");
    assert_eq!(
        [first("secret_count in:geo kind:field"), first("")].map(|hit| hit["name"] == "secret_count"),
        [false; 2]
    );
}

#[test]
fn the_copy_of_a_page_follows_its_source_and_goes_with_it() {
    let project = project().file("man/clFlush.xml", super::refpage("clFlush"));
    let mut editor = project.editor();
    let [kept, withdrawn] =
        ["clFin‸ish(q);", "clFlu‸sh(q);"].map(|text| file(&editor.at("definition", "h.c", text)[0]));
    fs::remove_file(project.path("man/clFlush.xml")).unwrap();
    project.write("man/clFinish.xml", super::refpage("clFinish").replace("The page of", "News of"));
    super::lifecycle::until(|| {
        !withdrawn.exists() && fs::read_to_string(&kept).is_ok_and(|text| text.contains("News of"))
    });
}
