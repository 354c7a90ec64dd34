//! Starting, following changes and ending, and all that must not stop the server.

use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use super::project;
use crate::harness::Project;
use crate::harness::editor::Editor;

/// Waits for something that the server does in the background.
#[track_caller]
pub(super) fn until(mut holds: impl FnMut() -> bool) {
    for _ in 0..2400 {
        if holds() {
            return;
        }
        thread::sleep(Duration::from_millis(50));
    }
    panic!("it never happened");
}

fn error_code(editor: &mut Editor, method: &str, params: Value) -> Value {
    let id = editor.start(method, params);
    editor.response(id)["error"]["code"].take()
}

fn warning(editor: &mut Editor) -> String {
    editor.wait_for(|message| message["method"] == "window/showMessage")["params"]["message"].to_string()
}

#[test]
fn progress_is_reported_after_the_greeting_and_only_while_a_cache_is_built() {
    let project = project();
    for is_cold in [true, false] {
        let mut editor = project.editor_with(json!({ "capabilities": { "window": { "workDoneProgress": true } } }));
        assert!(editor.heard.is_empty());
        assert!(editor.hover("k.cl", "d‸ot(a, b)").contains("product"));
        let step = |message: &Value| {
            message["params"]["value"]["kind"].as_str().or(message["method"].as_str()).map(str::to_owned)
        };
        let mut steps: Vec<_> =
            editor.heard.iter().filter_map(step).filter(|step| !step.contains("Diagnostics")).collect();
        steps.dedup();
        assert_eq!(steps, ["window/workDoneProgress/create", "begin", "report", "end"][..if is_cold { 4 } else { 0 }]);
    }
}

#[test]
fn bad_requests_get_errors_and_the_next_one_an_answer() {
    let project = Project::empty();
    let mut editor = project.uninitialized_editor();
    assert_eq!(error_code(&mut editor, "textDocument/hover", json!({})), -32002);
    editor.ask(
        "initialize",
        json!({ "rootUri": null, "capabilities": 7, "initializationOptions": { "targets": { "opencl": 1.2 } } }),
    );
    assert!(warning(&mut editor).contains("in quotes"));
    assert_eq!(error_code(&mut editor, "textDocument/rename", json!({})), -32601);
    assert_eq!(error_code(&mut editor, "textDocument/hover", json!({ "position": "x" })), -32602);
    editor.send_body("{ \"method\": ");
    editor.tell("textDocument/didChange", json!(null));
    editor.tell("$/cancelRequest", json!({ "id": 12345 }));
    let mut place = editor.open("k.cl", "d‸ot(a, b)");
    assert!(!editor.ask("textDocument/hover", place.clone()).is_null());
    place["position"] = json!({ "line": 4_000_000_000u32, "character": 4_000_000_000u32 });
    assert!(editor.ask("textDocument/hover", place.clone()).is_null());
    place["textDocument"]["uri"] = json!("untitled:never-opened");
    assert!(editor.ask("textDocument/completion", place).is_null());

    editor.ask("shutdown", json!(null));
    assert_eq!(error_code(&mut editor, "workspace/symbol", json!({ "query": "a" })), -32600);
    editor.tell("exit", json!(null));
    assert_eq!(editor.leave(), Some(0));
    assert_eq!(project.editor().leave(), Some(1));
}

/// The site can't be read while nobody writes to the pipe that stands for its site.toml.
#[cfg(unix)]
#[test]
fn a_request_that_waits_for_the_site_can_be_cancelled_and_keeps_its_version_of_the_file() {
    let project = Project::empty();
    assert!(std::process::Command::new("mkfifo").arg(project.path("site.toml")).status().unwrap().success());
    let mut editor = project.editor();
    let place = editor.open("k.cl", "d‸ot(a, b)");
    let [cancelled, kept] = [(); 2].map(|()| editor.start("textDocument/hover", place.clone()));
    editor.open("k.cl", "int a;");
    editor.tell("$/cancelRequest", json!({ "id": cancelled }));
    assert_eq!(editor.response(cancelled)["error"]["code"], -32800);

    let pipe = std::fs::File::create(project.path("site.toml")).unwrap();
    std::fs::remove_file(project.path("site.toml")).unwrap();
    std::io::Write::write_all(&mut &pipe, b"[[source]]\nname = 'cl'\nbuiltin = 'opencl'\n").unwrap();
    drop(pipe);
    assert!(editor.response(kept)["result"].to_string().contains("product"));
}

#[test]
fn edits_are_followed_even_in_ten_megabytes() {
    let project = Project::empty();
    let mut editor = project.editor();
    let filler = format!("/* {} */ x = f(y);\r\n", "padding ".repeat(120)).repeat(11_000);
    let mut place = editor.open("k.cl", &format!("{filler}/* 😀 */ y = s‸in(x);"));
    let edit = |from: u32, to: u32, text: &str| {
        let at = |character| json!({ "line": 11_000, "character": character });
        json!({ "range": { "start": at(from), "end": at(to) }, "text": text })
    };
    let changes = [edit(13, 16, "dot"), edit(9, 9, "\r\n")];
    editor.tell("textDocument/didChange", json!({ "textDocument": place["textDocument"], "contentChanges": changes }));
    place["position"] = json!({ "line": 11_001, "character": 5 });
    assert!(editor.ask("textDocument/hover", place).to_string().contains("product"));
}

#[test]
fn changed_sources_and_a_site_toml_that_comes_breaks_and_is_mended_are_noticed() {
    let site = "[[source]]\nname = 'geo'\npath = 'include'\n";
    let project = Project::empty().file("include/geo.h", "/// The first text.\nvoid geo_go();\n");
    let mut editor = project.editor();
    assert_eq!(editor.hover("a.c", "geo_‸go();"), "");
    project.write("site.toml", site);
    until(|| editor.hover("a.c", "geo_‸go();").contains("The first text."));

    project.write("site.toml", "titel = 'x'");
    until(|| warning(&mut editor).contains("site.toml:1"));
    assert!(editor.hover("a.c", "geo_‸go();").contains("The first text."));
    project.write("site.toml", site);
    project.write("include/geo.h", "/// The second text.\nvoid geo_go();\n");
    until(|| editor.hover("a.c", "geo_‸go();").contains("The second text."));

    editor.open("k.cl", "");
    editor.wait_for(|message| message.to_string().contains("no reference for OpenCL"));
}

#[test]
fn with_a_broken_site_toml_the_built_in_reference_answers_until_it_is_mended() {
    let project = Project::empty().file("site.toml", "[[source\n").file("geo.h", "/// Goes.\nvoid geo_go();\n");
    let mut editor = project.editor();
    assert!(warning(&mut editor).contains("site.toml:1"));
    assert!(editor.hover("k.cl", "d‸ot(a, b)").contains("product"));
    project.write("site.toml", "[[source]]\nname = 'geo'\npath = 'geo.h'\n[[source]]\nname = 'gone'\npath = 'gone'\n");
    until(|| editor.hover("a.c", "geo_‸go();").contains("Goes."));
    until(|| warning(&mut editor).contains("gone"));
}

#[test]
fn the_editors_targets_win_and_a_warning_goes_with_its_cause() {
    let project = Project::empty().file("site.toml", "targets = { opencl = '2.0' }\n");
    let text = "/* 😀 */ work_group_barrier(0);";
    let mut editor = project.editor();
    let place = editor.open("k.cl", text);
    assert_eq!(editor.diagnostics(&place), [json!(null); 0]);

    let mut editor = project.editor_with(json!({ "initializationOptions": { "targets": { "opencl": "1.2" } } }));
    let place = editor.open("k.cl", text);
    let found = editor.diagnostics(&place);
    assert_eq!((found.len(), &found[0]["range"]["start"]["character"]), (1, &json!(9)));
    assert!(found[0]["message"].as_str().unwrap().contains("2.0"));
    let mended = editor.open("k.cl", "barrier(0);");
    assert_eq!(editor.diagnostics(&mended), [json!(null); 0]);
}
