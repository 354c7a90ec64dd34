//! Which call the cursor is in, and which of its arguments.

use serde_json::{Value, json};

use super::project;

/// The text of the active parameter in the active signature. Empty if there is no help.
fn active(help: &Value) -> &str {
    let signature = &help["signatures"][help["activeSignature"].as_u64().unwrap_or(0) as usize];
    assert_eq!(signature["activeParameter"], help["activeParameter"]);
    signature["parameters"][help["activeParameter"].as_u64().unwrap_or(0) as usize]["label"]
        .as_str()
        .unwrap_or_default()
}

#[test]
fn the_active_parameter_is_found_through_whatever_is_nested() {
    let project = project();
    let mut editor = project.editor();
    for (text, wanted) in [
        ("clFinish(‸", "int first"),
        ("clFinish(a‸, b);", "int first"),
        ("clFinish(pick(a, \",\"),\r\n    ‸", "int second"),
        ("clFinish(\"a, (‸\", b);", "int first"),
        ("clFinish(',' /* , */ ‸", "int first"),
        ("clFinish(a[i, j], (int) (b + sizeof(‸", "int second"),
        ("clFinish(Pair{1, 2‸}, b);", "int first"),
        ("clFinish(std::pair<int, int>(1, 2)‸", "int first"),
        ("clFinish(a < b, c > ‸", "int second"),
        ("clFinish(a,\n#ifdef X\n‸b\n#endif\n);", "int second"),
        ("clFinish(run<<<grid, block>>>(a, b)‸", "int first"),
        ("clFinish(a, rsqrtf(‸", "float x"),
        ("CHECK(clFinish(a, ‸));", "int second"),
        ("#define F(x) clFinish(x, ‸", "int second"),
        ("run<<<rsqrtf(‸), block>>>(a);", "float x"),
        ("geo_log<<<grid, block, size<int>>>>(‸", "const char *format"),
        ("geo_log(\"%d %d\", 1, ‸", "..."),
        ("void f() { geo::Ring ring(‸", "int room"),
        ("void f(geo::Ring *r) { r->push(p, ‸", "float weight"),
        ("geo_log<<<grid, ‸", ""),
        ("clFinish(a, b)‸;", ""),
        ("clFinish(a, unknown(‸", ""),
        ("clFinish(a, [&] { x = ‸", ""),
        ("clFinish(a, [&]() { x = ‸", ""),
        ("void f() { clFinish(a;\n x = ‸", ""),
        ("#define F(x) clFinish(x,\n‸", ""),
        ("// clFinish(‸", ""),
    ] {
        assert_eq!(active(&editor.at("signatureHelp", "k.cu", text)), wanted, "{text}");
    }
}

#[test]
fn every_overload_comes_with_its_parameters_text_and_one_that_fits_is_active() {
    let project = project();
    let offsets = json!({ "signatureInformation": { "parameterInformation": { "labelOffsetSupport": true } } });
    let mut editor = project.editor_with(json!({ "capabilities": { "textDocument": { "signatureHelp": offsets } } }));
    let first = editor.at("signatureHelp", "a.cpp", "geo::length(‸");
    assert_eq!((first["signatures"].as_array().unwrap().len(), &first["activeSignature"]), (2, &json!(0)));

    let mut help = editor.at("signatureHelp", "a.cpp", "geo::length(‸ring, effort)");
    let (label, effort) = (help["signatures"][1]["label"].as_str().unwrap(), &help["signatures"][1]["parameters"][1]);
    let [start, end] = [0, 1].map(|at| effort["label"][at].as_u64().unwrap() as usize);
    assert_eq!((&help["activeSignature"], &label[start..end]), (&json!(1), "Effort effort"));
    assert!(effort["documentation"]["value"].as_str().unwrap().contains("The care to take."));

    let mut again = editor.open("a.cpp", "geo::length(‸");
    again["context"] = json!({ "triggerKind": 3, "isRetrigger": true, "activeSignatureHelp": help.take() });
    assert_eq!(editor.ask("textDocument/signatureHelp", again)["activeSignature"], 1);
}
