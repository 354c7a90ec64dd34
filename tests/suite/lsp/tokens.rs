//! The colours of built-in names.

use serde_json::{Value, json};

use super::project;

#[test]
fn built_in_names_are_coloured_at_their_utf16_columns_and_no_others_are() {
    let project = project();
    let mut editor = project.uninitialized_editor();
    let greeting = editor.ask("initialize", json!({ "rootPath": project.path("") }));
    let legend = &greeting["capabilities"]["semanticTokensProvider"]["legend"]["tokenTypes"];
    let text = "__kernel void k(float4 step) { // dot(a, b)\r\n\
                /* 😀 */ barrier(CLK_LOCAL_MEM_FENCE); geo_log(\"sin(x)\", step);\r\n\
                }";
    let spelled = |tokens: Value| {
        let (numbers, mut line, mut column) =
            (serde_json::from_value::<Vec<usize>>(tokens["data"].clone()).unwrap(), 0, 0);
        let spell = |token: &[usize]| {
            (line, column) = (line + token[0], token[1] + if token[0] == 0 { column } else { 0 });
            let units: Vec<_> = text.lines().nth(line).unwrap().encode_utf16().collect();
            format!(
                "{} {}",
                legend[token[3]].as_str().unwrap(),
                String::from_utf16(&units[column..][..token[2]]).unwrap()
            )
        };
        numbers.chunks(5).map(spell).collect::<Vec<_>>()
    };
    let mut place = editor.open("k.cl", text);
    let all = ["keyword __kernel", "type float4", "function barrier", "enumMember CLK_LOCAL_MEM_FENCE"];
    assert_eq!(spelled(editor.ask("textDocument/semanticTokens/full", place.clone())), all);
    place["range"] = json!({ "start": { "line": 1, "character": 0 }, "end": { "line": 2, "character": 0 } });
    assert_eq!(spelled(editor.ask("textDocument/semanticTokens/range", place)), all[2..]);
}
