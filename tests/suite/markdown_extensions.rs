//! What MkDocs, mdBook and other generators add to Markdown, from the files to each output.

use serde_json::{Value, json};

use crate::harness::Project;

const GUIDE: &str = r#"# Pump

!!! warning "Mains *voltage*"

    Pull the plug.

=== "Linux"

    Copy the rule.

    ??? tip
        Ask for the dialout group.

===+ "Windows"

    Run the zanzibar installer.

!!! note ""
    Bare.
"#;

fn blocks_of_type<'a>(value: &'a Value, kind: &str, found: &mut Vec<&'a Value>) {
    if value["type"] == kind {
        found.push(value);
    }
    for child in value.as_array().into_iter().flatten().chain(value.as_object().into_iter().flat_map(|it| it.values()))
    {
        blocks_of_type(child, kind, found);
    }
}

#[test]
fn admonitions_and_tabs_reach_the_page_the_terminal_the_exports_and_search() {
    let project = Project::new().file("ref/a.md", GUIDE.replace('\n', " \r\n"));
    project.run(&["check", "--strict"]).exits(0);
    project.build();
    let page = project.page("ref/a.html");
    assert_eq!(page.texts(".callout-title"), ["Mains voltage", "Tip"]);
    assert_eq!(page.texts(".tabs > .tab > .tab-title"), ["Linux", "Windows"]);
    assert_eq!(page.texts(".tab[data-selected] > .tab-title"), ["Windows"]);
    assert_eq!(page.texts(".tab details.tip:not([open]) p"), ["Ask for the dialout group."]);
    assert_eq!(page.texts(".callout.note"), ["Bare."]);
    project
        .run(&["show", "Pump"])
        .exits(0)
        .prints("Linux\n         Copy the rule.")
        .prints("Windows\n         Run the zanzibar");
    project.run(&["search", "zanzibar", "--json"]).exits(0).prints("a.html#tab%3Awindows");
    project.run(&["export", "man", "--out", "man"]).exits(0);
    let manual = project.read("man/man3/a.3");
    assert!(["Linux", "Ask for the dialout group.", "Windows", "zanzibar"].iter().all(|text| manual.contains(text)));

    let (model, mut tabs, mut notes) = (project.model(), Vec::new(), Vec::new());
    blocks_of_type(&model, "tabs", &mut tabs);
    blocks_of_type(&model, "admonition", &mut notes);
    assert_eq!([&tabs[0]["items"][0]["selected"], &tabs[0]["items"][1]["selected"]], [false, true]);
    assert_eq!(json!(notes.iter().map(|note| &note["form"]).collect::<Vec<_>>()), json!([null, "folded", "untitled"]));
}

#[test]
fn warnings_have_their_own_lines_among_containers_formulas_and_snippets() {
    let text = "--8<-- \"ref/part.txt\"\n\n:::tip\n\\\\[\nx\n\\\\]\n:::\nTerm\n: [a](a1.md)\n\n=== \"[b](a2.md)\"\n    [c](a3.md)\n\n:::note\n";
    let project = Project::new().file("ref/a.md", text).file("ref/part.txt", "one\n\ntwo\n");
    let run = project.run(&["check", "--strict"]).exits(1).prints("4 warnings");
    run.says("a.md:9:3").says("a.md:11:6").says("a.md:12:5").says("a.md:14:1").says("never closed");
}

#[test]
fn a_link_may_spell_an_id_as_mkdocs_does() {
    let text = "# A\n\n[a](#set-up-use) [b](#cafe_1) [c](#launch)\n\n## Set-up & use\n\n## Café\n\n## Café\n\n## :rocket: Launch\n";
    let project = Project::new().file("ref/a.md", text);
    project.run(&["check", "--strict"]).exits(0);
    project.build();
    assert_eq!(
        project.page("ref/a.html").attributes("main p a", "href"),
        ["#set-up--use", "#caf%C3%A9-1", "#rocket-launch"]
    );
}

#[test]
fn a_books_includes_keep_their_fences_and_prefixes_and_hide_their_lines() {
    let chapter = "# A\n\n{{#playground two.rs editable}}\n\n> {{#include note.txt}}\n\n1. {{#include note.txt}}\n\n\
                   ```rust\n{{#rustdoc_include two.rs:2}}\n# hidden();\n## shown\n```\n\n```py,hidelines=~\n~hidden()\nshown()\n```\n";
    let project = Project::new()
        .file("ref/SUMMARY.md", "- [A](a.md)\n")
        .file("ref/a.md", chapter)
        .file("ref/two.rs", "let a = *b * *c; // ```\n#[test]\n")
        .file("ref/note.txt", "one\n\ntwo\n");
    project.build();
    let page = project.page("ref/a.html");
    assert_eq!(page.texts("main pre"), ["let a = *b * *c; // ``` #[test]", "#[test] # shown", "shown()"]);
    assert_eq!(page.texts("main blockquote p, main li p"), ["one", "two", "one", "two"]);

    let project = Project::new().file("ref/a.md", "```rust\n# shown();\n```\n");
    project.build();
    project.page("ref/a.html").shows("# shown();");
}

#[test]
fn snippets_take_files_lines_and_sections_from_inside_the_fence() {
    let text = "# A\n\n``` title=\"ring.c\" hl_lines=\"1\"\n--8<-- \"ref/ring.c:drain\"\n;--8<-- \"ring.c\"\n```\n\n\
                !!! note\n    ```{ .c }\n    --8<--\n    ring.c:1:1,-1\n    ; ring.c\n    --8<--\n    ```\n\n--8<-- \"secret.txt\"\n";
    let project = Project::new()
        .file("ref/a.md", text)
        .file("ref/ring.c", "first\n// --8<-- [start:drain]\ndrain\n// --8<-- [end:drain]\nlast\n")
        .file("secret.txt", "zanzibar");
    project.build().says("outside-source").says("a.md:16");
    let page = project.page("ref/a.html");
    assert_eq!(page.texts("main pre"), ["drain --8<-- \"ring.c\"", "first last"]);
    assert_eq!(page.texts("figcaption"), ["ring.c"]);
    assert!(!project.read("public/ref/a.html").contains("zanzibar"));
}

#[test]
fn html_that_says_so_holds_markdown() {
    let text = "<figure markdown=\"span\">\n    **One**\n    <figcaption>Two</figcaption>\n</figure>\n\n\
                <div markdown>*Three*</div>\n\n<div>\n*Four*\n</div>\n";
    let project = Project::new().file("ref/a.md", text);
    project.build();
    let page = project.page("ref/a.html");
    assert_eq!(page.texts("figure strong, main em"), ["One", "Three"]);
    assert_eq!(page.texts("figcaption"), ["Two"]);
    page.shows("*Four*");
}

#[test]
fn what_mdx_quarto_and_sphinxs_conditions_hide_stays_hidden() {
    let text = "# A\n\nOne {/* secret */} two, `{/* code */}`, f() {/* body */}.\n\n{/*\nsecret\n\nsecret\n*/}\n\n\
        :::{comment}\nsecret\n:::\n\n```{ifconfig} stage == 'alpha'\nsecret\n```\n\n::: {.content-hidden}\nsecret\n:::\n\n\
        ::: {.content-visible when-profile=\"staff\"}\nsecret\n:::\n\n::: {.content-hidden when-format=\"pdf\"}\nThree.\n:::\n";
    let project = Project::new().file("ref/a.md", text).file("ref/b.md", "\\code\nif (x) {/* idle */}\n\\endcode\n");
    project.build().says("`{ifconfig}` block is left out");
    project.page("ref/a.html").shows("One two, {/* code */}, f() {/* body */}.").shows("Three.");
    project.page("ref/b.html").shows("{/* idle */}");
    crate::private::assert_nothing_gets_out(&project);
}

#[test]
fn the_comments_of_templates_stay_hidden_among_html_too() {
    let text = "# A {#top}\n\nOne {# secret {{ x }} #} two, `{# code #}`.\n\n{#-\nsecret\n\nsecret\n-#}\n\n\
        {% comment %}\n## secret\n{%- endcomment -%}\n\n<div>\nThree {/* secret */} four.\n\
        <pre>if (a) {/* none */}</pre>\n</div>\n\nCount {# of rows} with ${#}.\n";
    let project = Project::new().file("ref/a.md", text);
    project.build();
    let page = project.page("ref/a.html");
    page.shows("One two, {# code #}.").shows("Three four.").shows("if (a) {/* none */}");
    page.shows("Count {# of rows} with ${#}.");
    crate::private::assert_nothing_gets_out(&project);
}

#[test]
fn the_comments_of_templates_stay_hidden_in_admonitions_and_tabs() {
    let text = "# A\n\n!!! note\n\n    One {# secret #} two {/* secret */} three.\n\n\
        === \"Tab\"\n\n    ```jinja\n    {# code #}\n    ```\n\n    Four {# secret\n\n::: tip\nsecret #} five.\n:::\n\nSix.\n";
    let project = Project::new().file("ref/a.md", text);
    project.build();
    project.page("ref/a.html").shows("One two three.").shows("{# code #}").shows("Four five.").shows("Six.");
    crate::private::assert_nothing_gets_out(&project);
}

#[test]
fn a_comment_that_a_template_marks_as_raw_is_text() {
    let text = "# A\n\nWrite {% raw %}{# this #} or {% comment %}that{% endcomment %}{% endraw %}{# secret #}.\n\n\
        An unclosed {% raw %} shows no {# secret #} comment.\n";
    let project = Project::new().file("ref/a.md", text);
    project.build();
    project.page("ref/a.html").shows("{# this #} or {% comment %}that{% endcomment %}");
    crate::private::assert_nothing_gets_out(&project);
}

#[test]
fn html_that_its_author_hid_stays_hidden_in_every_format() {
    let html =
        "<div hidden>secret <img src='secret.svg'></div><ul><li>One</li><li style='display: none'>secret</li></ul>";
    let guide = format!(
        "# A\n\n{html}\n\n<div hidden>\n\n## secret\n\n![](secret.svg)\n\n</div>\n\n\
        Two <span hidden>*secret*</span> three. <a id='here' hidden></a><b hidden='until-found'>[Four](#here).</b>\n"
    );
    let sources = ["ref", "api", "book"].map(|name| format!("[[source]]\nname = '{name}'\npath = '{name}'\n"));
    let project = Project::empty()
        .file("site.toml", sources.concat())
        .file("ref/a.md", guide)
        .file("ref/secret.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>")
        .file("api/tap.h", format!("/** Opens.\n{html} */\nvoid tap_open(void);\n"))
        .file("book/b.adoc", format!("= B\n\n++++\n{html}\n++++\n"));
    project.run(&["check", "--strict"]).exits(0);
    crate::private::assert_nothing_gets_out(&project);
    project.page("ref/a.html").shows("One").shows("Two three. Four.");
    project.page("book/index.html").shows("One");
}

#[test]
fn mysts_colons_keep_code_and_say_what_a_version_is_for() {
    let text = "# A\n\n:::{code-block} c\nint __x__ = *a * *b;\n:::\n\n:::{only} latex\n:::{code} c\nx;\n:::\n:::\n\n\
        :::{deprecated} 2.0\nUse b.\n:::\n\n:::{versionremoved} 3.0\n:::\n";
    let project = Project::new().file("ref/a.md", text);
    project.build();
    let page = project.page("ref/a.html");
    assert_eq!(page.texts("main pre"), ["int __x__ = *a * *b;"]);
    page.shows("Deprecated since 2.0").shows("Removed in 3.0");
}

#[test]
fn a_fraction_puts_a_page_between_two_others() {
    let page = |title, order| format!("---\nsidebar_position: {order}\n---\n# {title}\n");
    let project =
        Project::new().file("ref/a.md", page("A", "1.5")).file("ref/b.md", page("B", "1")).file("ref/2-c.md", "# C\n");
    project.build();
    assert_eq!(project.page("ref/a.html").texts(".neighbours a"), ["Previous B", "Next C"]);
}

#[test]
fn myst_hides_comments_and_blocks_for_other_builds() {
    let myst = "# A\n\n% secret\n\n:::{only} internal\nsecret\n:::{note}\nsecret\n:::\n```\n:::\n```\nsecret\n:::\n\n\
        ```{only} not (latex or html)\nsecret\n```\n\n```{only} html or latex and internal\nOne.\n```\n\n\
        :::{only} partner\nTwo.\n:::\n\n````md\n% kept\n:::{only} internal\n````\n\nThree.\n\n:::{only} internal\nsecret\n";
    let project = Project::with_keys("enabled_sections = ['partner']")
        .file("ref/a.md", myst)
        .file("ref/b.md", "# B\n\n% of the load is shown.\n");
    project.build().says("hides the rest of the page");
    project.page("ref/a.html").shows("One.").shows("Two.").shows("% kept :::{only} internal").shows("Three.");
    assert_eq!(project.page("ref/a.html").texts("main pre").len(), 1);
    project.page("ref/b.html").shows("% of the load");
    crate::private::assert_nothing_gets_out(&project);
}
