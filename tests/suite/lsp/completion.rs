//! What is offered, and in which order.

use serde_json::json;

use super::project;
use crate::harness::Project;

#[test]
fn a_file_is_offered_its_dialects_names_and_the_projects() {
    let project = project();
    let mut editor = project.editor();
    for (name, text, wanted, foreign) in [
        ("k.cl", "size_t i = get_glo‸", "get_global_id", "get_group_id"),
        ("k.cl", "i = GET_GLO‸bal_size(0);", "get_global_id", "get_group_id"),
        ("k.cl", "convert_uchar4_s‸", "convert_uchar4_sat", "convert_uchar4"),
        ("k.cl", "vloa‸", "vload8", "vloadn"),
        ("k.cl", "atomic‸", "atomic_add", "atomicCAS"),
        ("k.cl", "cl‸", "clamp", "clFinish"),
        ("k.cl", "geo‸", "geo_log", "geo::Ring"),
        ("k.cu", "atomic‸", "atomicCAS", "atomic_add"),
        ("k.cu", "cl‸", "clFinish", "clamp"),
        ("h.c", "cl‸", "clFinish", "clamp"),
        ("s.comp", "g‸", "gl_SubgroupID", "get_global_id"),
        ("h.c", "g‸", "geo_log", "gl_SubgroupID"),
        ("s.comp", "gl_Sub‸", "gl_SubgroupID", "geo_log"),
        ("h.cpp", "geo::‸", "Ring", "geo_log"),
        ("h.cpp", "geo::Effort::‸", "Quick", "Ring"),
        ("h.cpp", "using namespace geo;\nvoid f() { le‸", "length", "lessThan"),
    ] {
        let labels = editor.labels(name, text);
        assert!(
            labels.iter().any(|label| label == wanted) && labels.iter().all(|label| label != foreign),
            "{text}: {labels:?}"
        );
    }
    assert_eq!(editor.labels("h.cpp", "void f(geo::Ring r) { r.‸"), ["push", "centre"]);
    assert_eq!(editor.labels("k.cl", "x = sin‸")[0], "sin");
    assert_eq!(editor.labels("k.cl", "i = get_‸")[0], "get_global_id");
    for text in [
        "// get_glo‸",
        "/* get_glo‸",
        "puts(\"get_glo‸\");",
        "#include <get_glo‸",
        "v.get_glo‸",
        "float get_glo‸",
        "x = 1‸",
    ] {
        assert_eq!(editor.labels("k.cl", text), [""; 0], "{text}");
    }
    assert!(!editor.labels("k.cl", "/* a */‸").is_empty());
}

#[test]
fn a_long_list_is_cut_and_says_so_and_an_items_text_comes_on_demand() {
    let project = project();
    let mut editor = project.editor();
    assert_eq!(editor.at("completion", "k.cl", "conv‸")["isIncomplete"], true);
    assert_eq!(editor.at("completion", "k.cl", "get_glo‸")["isIncomplete"], false);

    let item = editor.completions("h.c", "geo_res‸").remove(0);
    assert_eq!(
        (&item["detail"], &item["tags"], &item["documentation"]),
        (&json!("Forgets all rings."), &json!([1]), &json!(null))
    );
    let resolved = editor.ask("completionItem/resolve", item);
    assert!(resolved["documentation"]["value"].as_str().unwrap().contains("void geo_reset("), "{resolved}");
    for data in [json!([99, 0, 0]), json!([1, 9_999_999, 0]), json!("x")] {
        let stale = json!({ "label": "x", "data": data });
        assert_eq!(editor.ask("completionItem/resolve", stale.clone()), stale);
    }

    let mut comparison = editor.open("k.cl", "if (a >‸");
    comparison["context"] = json!({ "triggerKind": 2, "triggerCharacter": ">" });
    assert_eq!(editor.ask("textDocument/completion", comparison), json!(null));
}

#[test]
fn more_are_offered_of_what_is_known_to_fit() {
    let constants: String = (0..180).map(|number| format!("TONE_{number}, ")).collect();
    let header = format!("/// A pitch.\nenum Tone {{ {constants} }};\n/// Sounds it.\nvoid play_tone(enum Tone tone);");
    let project = Project::new().file("ref/tone.h", header);
    let mut editor = project.editor();
    assert_eq!(["play_tone(TONE‸", "x = TONE_‸"].map(|text| editor.labels("a.c", text).len()), [180, 100]);
}
