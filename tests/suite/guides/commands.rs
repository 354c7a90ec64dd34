//! Doxygen's commands in Markdown.

use super::{beside_code, built, links, publishes};
use crate::harness::Project;

#[test]
fn files_are_quoted_and_shown_from_the_folders_of_the_source() {
    let guide = "# A\n\n@snippet demo.c prime\n\n@include demo.c\n\n@image html plan.png \"The plan\"\n\n![Again](plan.png) ![More](@ref plan.png)\n";
    let project = beside_code("include = ['extra']")
        .file("ref/docs/a.md", guide)
        .file("extra/demo.c", "int before;\n//! [prime]\npump_start(1);\n//! [prime]\n")
        .file("extra/plan.png", "png");
    let page = built(project).page("ref/guides/docs/a.html");
    assert_eq!(page.texts("main pre")[0], "pump_start(1);");
    assert!(page.texts("main pre")[1].starts_with("int before;"));
    assert_eq!(page.texts("main figcaption"), ["The plan"]);
    assert_eq!(page.attributes("main img", "alt"), ["The plan", "Again", "More"]);
}

#[test]
fn names_link_by_themselves_and_other_words_stay_as_written() {
    let guide = "# A\n\nCall pump_start(), #PUMP_MAX, ::pump_start or `pump_start()` from pump.h.\n\n\
        Not other(), #general, some_word or `pump_start`.\n";
    let project = built(beside_code("").file("ref/a.md", guide));
    let (start, most) = ("../pump_start.html#pump_start", "../groups/pumps.html#PUMP_MAX");
    let expected = [("pump_start()", start), ("PUMP_MAX", most), ("pump_start", start), ("pump_start()", start)];
    let expected = expected.into_iter().chain([("pump.h", "../files/include/pump.h.html")]);
    assert_eq!(links(&project, "ref/guides/a.html"), expected.map(|(a, b)| format!("{a} -> {b}")).collect::<Vec<_>>());
    project.page("ref/guides/a.html").shows("Not other(), #general, some_word or pump_start.");
}

#[test]
fn a_templates_argument_is_no_address_and_a_heading_may_be_closed() {
    let project = built(Project::new().file("ref/a.md", "# A\n\nGet<std::string>() fails.\n\n## In C# ## {#sharp}\n"));
    let page = project.page("ref/a.html");
    page.shows("Get<std::string>() fails.");
    assert_eq!(page.texts("main h2#sharp"), ["In C#"]);
}

#[test]
fn an_argument_ends_with_the_markdown_around_it() {
    let guide = "# A\n\n**@c one** *@p two*, _@ref pumps_, \"@ref pumps\" and \"three\", [@b four](a.md), @p *five*\n\n\
        |a|b|\n|-|-|\n|@c six|seven|\n";
    let page = built(beside_code("").file("ref/a.md", guide)).page("ref/guides/a.html");
    page.shows("one two, Pumps, \"Pumps\" and \"three\", four, *five*");
    assert_eq!(page.texts("main p em"), ["two", "Pumps"]);
    assert_eq!(page.texts("main td"), ["six", "seven"]);
}

#[test]
fn a_fence_in_verbatim_text_hides_no_later_command() {
    let guide = "# A\n\n@verbatim\n```\n@endverbatim\n\n@cond\nZanzibar\n@endcond\n\nEnd.\n";
    let project = built(Project::new().file("ref/a.md", guide));
    project.page("ref/a.html").shows("End.");
    assert!(!publishes(&project, "zanzibar"));
}

#[test]
fn a_guide_describes_groups() {
    let project = beside_code("")
        .file("ref/more.md", "@addtogroup pumps\n\n## Priming\n\nFill it first.\n")
        .file("ref/valves.md", "@defgroup valves Valves\n@ingroup pumps\n\nStopping water. See [more](more.md).\n");
    let project = built(project);
    let pumps = project.page("ref/groups/pumps.html");
    assert_eq!(pumps.texts("h1"), ["Pumps"]);
    pumps.shows("Fill it first.").shows("Valves");
    assert_eq!(links(&project, "ref/groups/valves.html"), ["more -> pumps.html"]);
    assert!(!project.path("public/ref/guides").exists());
}

#[test]
fn text_is_copied_from_any_source() {
    let project = Project::with_keys("[[source]]\nname = 'api'\npath = 'api'")
        .file("api/pump.h", super::HEADER)
        .file("ref/a.md", "# A\n\n@copydoc pump_start\n\n@copybrief pumps\n\n@copybrief bee\n")
        .file("ref/b.md", "# B {#bee}\n\nAll about B.\n\nNot this.\n");
    let project = built(project);
    let page = project.page("ref/a.html");
    page.shows("Starts the pump.")
        .shows("It hums.")
        .shows("Litres a minute.")
        .shows("Moving water.")
        .shows("All about B.");
    assert!(!page.texts("main").concat().contains("Not this."));
    project.write("ref/a.md", "# A\n\n\n@copydoc pump_stop\n");
    project.run(&["check"]).says("bad-copy").says("a.md:4");
}

#[test]
fn a_file_is_quoted_line_by_line_or_read_as_more_of_the_guide() {
    let project = Project::new()
        .file(
            "ref/a.md",
            "# A\n\n@dontinclude demo.c\nFirst:\n@skipline two\nThen:\n@until four\n\n@includedoc part.txt\n",
        )
        .file("ref/demo.c", "one\ntwo\nthree\nfour\nfive\n")
        .file("ref/part.txt", "## Part\n\n@note Of it.\n");
    let page = built(project).page("ref/a.html");
    assert_eq!(page.texts("main pre"), ["two", "three four"]);
    assert_eq!(page.attributes("main h2", "id"), ["part"]);
    assert!(!page.shows("Of it.").texts("main").concat().contains('@'));
}

#[test]
fn nothing_hidden_reaches_the_site() {
    let guide = "# A\n\n@if STAFF\n## Zanzibar\n![](zanzibar.png)\n@elseif BETA\nBeta.\n@else\nZanzibar\n@endif\n\n\
        <!-- @cond -->\n@ref zanzibar\n<!-- @endcond -->\n\nOpen.\\if STAFF Zanzibar\\endif @staff{Zanzibar}\n@todo Zanzibar:\n- zanzibar\n\n@internal\nZanzibar\n";
    let project = beside_code(
        "enabled_sections = ['BETA']\nhidden_notes = ['todo']\naliases = { 'staff{1}' = '@if STAFF \\1 @endif' }",
    )
    .file("ref/a.md", guide)
    .file("ref/zanzibar.png", "zanzibar")
    .file("ref/zanzibar.md", "# Zanzibar {#zanzibar}\n\n\\internal\n\nAll of it.\n")
    .file("ref/b.md", "@page one One\nShown.\n@page zanzibar2 Zanzibar\n@internal\nText\n@page two Two\nAlso.\n");
    let project = built(project);
    project.page("ref/guides/a.html").shows("Beta.").shows("Open.");
    project.page("ref/pages/two.html").shows("Also.");
    assert!(!publishes(&project, "zanzibar"));
}

#[test]
fn a_warning_has_the_line_of_its_command_after_any_edit() {
    let guide = "# A\n\n@if X\na\nb\n@endif\n@code\nc\nd\n@endcode\n\n@ref nowhere\n\n@snippet none.c x\n";
    let project = Project::new().file("ref/a.md", guide);
    project.run(&["check"]).says("a.md:12:1").says("unknown-symbol").says("a.md:14").says("missing-file");
}
