//! `refsite show --markdown`. How each kind of block is written is tested in src/write/markdown/.

use crate::golden::project_of;
use crate::harness::{Project, Run};

const HEADER: &str = r#"
/// Opens a <b>valve</b>. It takes `a*b` seconds, says \<script\> and [this](command:run).
/// @param litres How much may pass. The rest is kept back.
/// @return Whether it opened.
/// @warning Never while the pump runs. See valve_close().
int valve_open(int litres);
/// Closes it.
[[deprecated("use valve_open(0)")]] void valve_close(void);
/// Its states.
enum valve_state { VALVE_SHUT = 1 << 2, /** Lets all pass. */ VALVE_WIDE };
"#;

fn popup(project: &Project, words: &[&str]) -> Run {
    project.run(&[&["show", "--markdown", "--brief"], words].concat()).exits(0)
}

#[test]
fn a_pop_up_has_the_declaration_its_parts_and_the_way_to_the_page() {
    let project = Project::new().file("ref/valve.h", HEADER);
    popup(&project, &["valve_open"])
        .prints("```cpp\nint valve_open(int litres)\n```\n\nOpens a **valve**. It takes `a*b` seconds, says \\<script>")
        .prints("\n- `litres`: How much may pass. The rest is kept back.\n")
        .prints("\n**Returns:** Whether it opened.\n")
        .prints("\n> **Warning:** Never while the pump runs.")
        .prints("`refsite show ref/valve_open`\n");
    popup(&project, &["valve_close"]).prints("> **Deprecated:** use valve_open(0)");
    popup(&project, &["VALVE_WIDE"]).prints("Lets all pass.").prints("Value: 5");
    popup(&project, &["valve_state"]).prints("Constants: `VALVE_SHUT`, `VALVE_WIDE`");
}

#[test]
fn links_within_the_site_need_its_address() {
    let project = Project::with_keys("notice = 'Under the *Valve* licence.'").file("ref/valve.h", HEADER);
    let page = project.run(&["show", "valve_open", "--markdown"]).exits(0).prints("Under the \\*Valve\\* licence.");
    assert!(page.stdout.starts_with("# valve_open\n") && !page.stdout.contains("]("), "{}", page.stdout);

    project.write("site.toml", format!("base_url = 'https://docs.example/a'\n{}", project.read("site.toml")));
    let page =
        project.run(&["show", "valve_open", "--markdown"]).prints("](https://docs.example/a/ref/valve_close.html");
    assert!(!page.stdout.contains("](command"), "{}", page.stdout);
    popup(&project, &["valve_open"]).prints("[Whole page](https://docs.example/a/ref/valve_open.html)");
}

#[test]
fn markdown_is_never_coloured() {
    let project = Project::new().file("ref/a.md", "# Title\n\nSome text.\n\n```c\nint a; // \u{1b}[31m\n```\n");
    let run = Run::of(project.command(&["show", "ref/a", "--markdown"]).env("CLICOLOR_FORCE", "1")).exits(0);
    assert!(!run.prints("```c\nint a;").stdout.contains('\u{1b}'));
}

#[test]
fn the_built_in_reference_has_pop_ups_for_every_kind_of_name() {
    let project = Project::empty();
    popup(&project, &["vload8"])
        .prints("```c\ngentypen vload8(size_t offset, const __global gentype *p)\n")
        .prints("`vload8` is `vloadn` with `n = 8`.")
        .prints("- `offset`: Which vector to read");
    popup(&project, &["convert_uchar4_sat"]).prints("`convert_uchar4_sat` is one of the family `convert_");
    popup(&project, &["rsqrt", "--for", "a.cl"]).prints("`gentype` is float");
    popup(&project, &["barrier", "--for", "a.cl"]).prints("> **Warning:** Every work-item");
    popup(&project, &["CLK_LOCAL_MEM_FENCE"]).prints("cover local memory");
    popup(&project, &["dim3"]).prints("```cpp\nstruct dim3\n```").prints("Fields: `x`, `y`, `z`");
    popup(&project, &["subgroupAdd"]).prints("```glsl\n");
    let shared = popup(&project, &["get_global_size"]).prints("how many work-items were launched").stdout;
    assert!(!shared.contains("get_global_offset"), "{shared}");
}

#[test]
fn a_page_starts_with_the_part_that_is_about_the_name() {
    let page = Project::empty().run(&["show", "CLK_LOCAL_MEM_FENCE", "--markdown"]).exits(0).stdout;
    let at = |words| page.find(words).unwrap_or_else(|| panic!("{words} is not in {page}"));
    assert!(
        at("## CLK_LOCAL_MEM_FENCE\n") < at("cover local memory") && at("cover local memory") < at("## Parameters")
    );
}

#[test]
fn a_usage_rule_is_written_with_what_it_is_on() {
    let (project, id) = (project_of("specification"), "VUID-vkThreadLoom-loom-parameter");
    let whole = project.run(&["show", id, "--markdown"]).exits(0).prints("`refsite show vulkan/vkThreadLoom`").stdout;
    let brief = popup(&project, &[id]).stdout;
    assert!(brief.starts_with(&format!("# {id}\n\n`loom` ")) && brief.lines().count() == 3, "{brief}");
    assert!(whole.starts_with(&brief) && whole.contains("\n> `VkLoom loom`"), "{whole}");
}

#[test]
fn a_borrowed_text_calls_the_parameters_as_the_signature_does() {
    let explained = "/** Adds `step` to `total[0]`, a step at a time.\n \\param total The sum.\n \\param step What `total` gains.\n\
                     \\return The former `*total`, without `step_size`. */\nint cudaTally(int *total, int step);";
    let project = Project::with_keys("dialect = 'cuda'\n[[source]]\nname = 'own'\npath = 'own'\ndialect = 'cuda'")
        .file("ref/a.h", "int cudaTally(int *to, int more);")
        .file("own/b.h", explained);
    let popup = project.run(&["show", "--markdown", "--brief", "ref/cudaTally"]).stdout;
    for wanted in
        ["Adds `more` to `to[0]`, a step at", "`more`: What `to` gains.", "The former `*to`, without `step_size`."]
    {
        assert!(popup.contains(wanted), "{popup}");
    }
}
