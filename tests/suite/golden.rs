//! Whole pages, terminal output, Markdown and JSON for each format, compared with the snapshots beside the inputs in
//! `tests/golden`.
//!
//! `INSTA_UPDATE=always cargo test --test suite golden` rewrites the snapshots, and `git diff` then shows the change.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use serde_json::Value;
use walkdir::WalkDir;

use crate::harness::{Project, in_checkout};

const JSON_LINE_BYTES: usize = 160;

#[test]
fn docbook() {
    compare("docbook", &["lmWeave", "loom/1.0/lmWeave", "lmWidth", "LM_TWILL", "LM_INVALID_LOOM"]);
}

#[test]
fn headers_in_c() {
    compare(
        "headers_c",
        &["kiln_fire", "kiln_cool", "kiln_stage", "KILN_CONE_GLAZE", "KILN_KELVIN", "kiln/files/kiln.h"],
    );
}

#[test]
fn headers_in_cpp() {
    compare("headers_cpp", &["geo::Shape", "Circle::radius", "Ball", "perimeter", "Unit", "geo/groups/measures"]);
}

#[test]
fn doxygen_xml() {
    compare("doxygen_xml", &["grind", "Wheel", "WaterWheel", "Grade", "MILL_SACKS"]);
}

#[test]
fn doxygen_html() {
    compare("doxygen_html", &["peal", "Bell", "Handbell", "Stroke"]);
}

#[test]
fn doxygen_text() {
    compare("doxygen_text", &["hoist", "Tack", "SAIL_KNOTS"]);
}

#[test]
fn asciidoc() {
    compare("asciidoc", &["hive/index", "hive/hive", "hive/honey"]);
}

#[test]
fn asciidoctor() {
    compare("asciidoctor", &["ovBake", "rise"]);
}

#[test]
fn markdown() {
    compare("markdown", &["garden/index", "garden/beds/sowing"]);
}

#[test]
fn specification() {
    compare("specification", &["vkThreadLoom", "VkWarpInfo", "VkWeave", "vkBeatWeftKHR", "VK_KHR_beater"]);
}

#[test]
fn udl() {
    compare("udl", &["purl"]);
}

#[test]
fn guide_and_headers() {
    let project = compare("guide_and_headers", &["guide/priming", "pump_prime"]);
    assert_snapshot("guide_and_headers", "common_pages", &pages(&project, is_common_page));
}

/// Builds the site of one folder in `tests/golden`, and compares its pages, what `show` prints for `names`, and its JSON.
fn compare(case: &str, names: &[&str]) -> Project {
    let project = project_of(case);
    project.run(&["check", "--strict"]).exits(0);
    project.build();
    assert_snapshot(case, "pages", &pages(&project, |path| !is_common_page(path)));

    let mut shown = String::new();
    for name in names {
        writeln!(shown, "$ refsite show {name}\n{}", project.run(&["show", name]).exits(0).stdout).unwrap();
    }
    assert_snapshot(case, "show", &shown);

    let mut markdown = String::new();
    for name in names {
        for flags in [&["--markdown", "--brief"][..], &["--markdown"]] {
            let run = project.run(&[&["show", name], flags].concat()).exits(0);
            writeln!(markdown, "$ refsite show {name} {}\n{}", flags.join(" "), run.stdout).unwrap();
        }
    }
    assert_snapshot(case, "markdown", &markdown);

    let mut model = project.model();
    assert_eq!(model["generator"], concat!("refsite ", env!("CARGO_PKG_VERSION")));
    model["generator"] = "refsite VERSION".into();
    model.sort_all_objects();
    assert_snapshot(case, "json", &readable_json(&model, ""));
    project
}

/// A copy of the inputs in one folder of `tests/golden`.
pub(crate) fn project_of(case: &str) -> Project {
    let (project, inputs) = (Project::empty(), in_checkout("tests/golden").join(case));
    for path in files_in(&inputs).iter().filter(|path| !path.starts_with("snapshots/")) {
        project.write(path, fs::read(inputs.join(path)).unwrap());
    }
    project
}

/// Whether the page is alike in every site, and so is compared for one only: the site's own, and the A to Z lists.
fn is_common_page(path: &str) -> bool {
    let Some((_, name)) = path.rsplit_once('/') else { return true };
    let list = name.strip_prefix("index.").and_then(|rest| rest.strip_suffix(".html"));
    list.is_some_and(|list| !list.starts_with("since-"))
}

fn assert_snapshot(case: &str, name: &str, text: &str) {
    let folder = in_checkout("tests/golden").join(case).join("snapshots");
    insta::with_settings!({ snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}

/// The built pages and sidebars whose paths are wanted, each after its path.
fn pages(project: &Project, is_wanted: fn(&str) -> bool) -> String {
    let mut text = String::new();
    for path in files_in(&project.path("public")) {
        if is_wanted(&path) && (path.ends_with(".html") || path.ends_with(".navigation.js")) {
            writeln!(text, "======== {path}\n{}", project.read(&format!("public/{path}"))).unwrap();
        }
    }
    text
}

/// Sorted, and with `/` between folders.
fn files_in(folder: &Path) -> Vec<String> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.map(|file| file.path().strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/")).collect()
}

/// Indented JSON, in which a short value stays on one line.
fn readable_json(value: &Value, indent: &str) -> String {
    let (line, inner) = (value.to_string(), format!("{indent} "));
    match value {
        Value::Array(items) if line.len() > JSON_LINE_BYTES => {
            let items: Vec<_> = items.iter().map(|item| readable_json(item, &inner)).collect();
            format!("[\n{inner}{}\n{indent}]", items.join(&format!(",\n{inner}")))
        }
        Value::Object(fields) if line.len() > JSON_LINE_BYTES => {
            let fields: Vec<_> =
                fields.iter().map(|(key, value)| format!("{key:?}: {}", readable_json(value, &inner))).collect();
            format!("{{\n{inner}{}\n{indent}}}", fields.join(&format!(",\n{inner}")))
        }
        _ => line,
    }
}
