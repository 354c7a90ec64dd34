//! Each vendor's conventions hold in its own headers, and in nobody else's.

use super::*;

const NVIDIA: &str = "// For a toolkit of NVIDIA Corporation.";
const OPENCL: &str = "// Like the OpenCL C language builtin function header.";

/// `text` read with `mark` below it, and without.
fn with_and_without(mark: &str, text: &str) -> (Reading, Reading) {
    (header(&format!("{text}\n{mark}")), header(text))
}

#[test]
fn only_opencl_shares_a_comment_with_saturated_and_rounded_variants() {
    let text = "/** Wraps. */\nint add(int);\nint add_sat(int);\nint add_sat_rte(int);\nint sub_sat(int);";
    let (opencl, other) = with_and_without(OPENCL, text);
    assert_summaries(&opencl, &[("add_sat", "Wraps."), ("add_sat_rte", "Wraps."), ("sub_sat", "")]);
    assert_summaries(&other, &[("add", "Wraps."), ("add_sat", ""), ("add_sat_rte", "")]);
}

#[test]
fn only_opencl_shares_a_comment_between_widths() {
    let text = "/** Reads a floatn. */\nfloat2 vload2(int);\nfloat4 vload4(int);\nvoid vstore2(int);\n\
                /** Base two. */\nfloat exp2(float);\nfloat exp4(float);";
    let (opencl, other) = with_and_without(OPENCL, text);
    assert_summaries(&opencl, &[("vload4", "Reads a floatn."), ("vstore2", ""), ("exp4", "")]);
    assert_summaries(&other, &[("vload4", "")]);
}

#[test]
fn a_dialect_stands_in_for_the_marks_and_a_mark_holds_only_for_its_file() {
    let text = "/** Wraps. */\nint add(int);\nint add_sat(int);";
    let settings = SourceConfig { dialect: Some("opencl".into()), ..SourceConfig::default() };
    assert_summaries(&read_with(settings, &[("a.h", text)]), &[("add_sat", "Wraps.")]);
    assert_summaries(&read(Format::Headers, &[("a.h", text), ("b.h", OPENCL)]), &[("add_sat", "")]);
}

#[test]
fn only_nvidia_has_its_aliases_and_formulas() {
    let text =
        "/** Waits.\n\nf(\n\\cuda_math_formula 0 \\end_cuda_math_formula\n) is\n\\note_null_event */\nint wait(int);";
    let (nvidia, other) = with_and_without(NVIDIA, text);
    let shown = outline(&page(&nvidia, "wait").body);
    assert!(shown.contains("p(f(<math>) is) note{p(A null event is an error.)}"), "{shown}");
    assert_eq!(warnings(&nvidia), []);
    assert_eq!(warnings(&other), [("unknown-command", 4), ("unknown-command", 4), ("unknown-command", 6)]);
}

#[test]
fn an_alias_of_the_source_replaces_a_vendors() {
    let settings = SourceConfig { aliases: [("hl".into(), "(ours)".into())].into(), ..SourceConfig::default() };
    let reading = read_with(settings, &[("a.h", &format!("/** Waits \\hl. */\nint wait(int);\n{NVIDIA}"))]);
    assert_summaries(&reading, &[("wait", "Waits (ours).")]);
}

#[test]
fn only_nvidia_shows_a_page_that_is_meant_for_latex() {
    let (nvidia, other) = with_and_without(NVIDIA, "/** \\latexonly\n\\page sync Waiting\nAlways.\n\\endlatexonly */");
    assert_eq!(plain(&page(&nvidia, "pages/sync").summary), "Always.");
    assert!(other.pages.iter().all(|page| page.name != "pages/sync"));
}

#[test]
fn only_llvm_has_operations() {
    let text = "/** Adds.\n\\operation\nr := a + b\n\\endoperation */\nint add(int);";
    let (llvm, other) = with_and_without("// Part of the LLVM Project.", text);
    assert!(outline(&page(&llvm, "add").body).contains("code:text(r := a + b)"));
    assert_eq!(warnings(&other), [("unknown-command", 2), ("unknown-command", 4)]);
}

#[test]
fn only_glm_puts_a_file_in_a_group_with_a_link() {
    let text = "/// @ref moves\n/// Spins.\nint spin(int);\n/** @defgroup moves Moves */";
    let (glm, other) = with_and_without("namespace glm {}", text);
    assert!(outline(&page(&glm, "groups/moves").body).contains("<files/a.h>"));
    assert!(!outline(&page(&other, "groups/moves").body).contains("<files/a.h>"));
}
