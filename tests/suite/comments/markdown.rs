use super::{assert_summaries, header, text_of};

#[test]
fn underscores_stress_words_and_leave_names_alone() {
    let project = header(
        "",
        "/** Rings.\n *\n * __On a phone:__ it is _quite loud_, __never__ mute, __Mind__ *a **big** bell*.\n *\n\
         * __device__ and __host__ code, _WIN32_, __x or __y, _src_row to dstRow_, a * b * c, vector<T>. */\nvoid ring();",
    );
    project.build();
    let page = project.page("ref/ring.html");
    assert_eq!(page.texts("main p strong")[1..], ["On a phone:", "never", "Mind", "big"]);
    assert_eq!(page.texts("main p em"), ["quite loud", "a big bell"]);
    page.shows("__device__ and __host__ code, _WIN32_, __x or __y, _src_row to dstRow_, a * b * c, vector<T>.");
}

#[test]
fn reference_links_find_their_definitions() {
    let project = header(
        "",
        "/** Rings.\n *\n * See [the rules][Law], [law][], [stop] and <me@example.org>, not grid[law][stop].\n *\n\
         * [law]: https://example.org/law \"The law\"\n * [stop]:\n *   @ref hush\n * [1]: https://example.org/note\n\
         * [in]: some input\n */\nvoid ring();\n/** Stops. */\nvoid hush();",
    );
    project.build().prints("0 warnings");
    let page = project.page("ref/ring.html");
    page.shows("See the rules, law, stop and me@example.org, not grid[law][stop].");
    page.shows("[1]: https://example.org/note [in]: some input");
    let links = page.attributes("main p a:not([href^='files/'])", "href");
    assert_eq!(
        links[..4],
        ["https://example.org/law", "https://example.org/law", "hush.html#hush", "mailto:me@example.org"]
    );
    assert!(!text_of(&project, "ring").contains("The law"));
}

#[test]
fn alerts_tasks_and_joined_cells_are_read() {
    let project = header(
        "",
        "/** Rings.\n *\n * [TOC]\n *\n * > [!WARNING]\n * > It is loud.\n *\n * - [x] tuned\n * - [ ] oiled\n *\n\
         * a | b\n * --|--\n * c | d\n * ^ | e\n */\nvoid ring();",
    );
    project.build();
    let page = project.page("ref/ring.html");
    page.shows("It is loud.").shows("☑ tuned").shows("☐ oiled");
    assert_eq!(page.texts("main td[rowspan='2']"), ["c"]);
    assert!(page.texts("main blockquote").is_empty());
    let text = text_of(&project, "ring");
    assert!(!text.contains("[!") && !text.contains("[TOC]"), "{text}");
}

#[test]
fn markdown_can_be_turned_off() {
    let text = "/** Takes *one* `bell` _at most_.\n *\n *      Far \\b right.\n * # Not a heading\n * - item\n */\nvoid ring();";
    let project = header("markdown = false", text);
    assert_summaries(&project, &[("ring", "Takes *one* `bell` _at most_.")]);
    project.build();
    let page = project.page("ref/ring.html");
    page.shows("Far right. # Not a heading");
    assert!(page.texts("main li").contains(&"item".to_owned()));
}

#[test]
fn a_link_may_name_a_guide_a_header_or_a_symbol() {
    let text = "/** Rings.\n *\n * See [tuning](docs/tune.md#pitch), [b](b.h), [its type](Bell) and table[i](x). */\nvoid ring();";
    let project = header("guides = true", text)
        .file("ref/b.h", "/** A bell. */\nstruct Bell { int pitch; };")
        .file("ref/docs/tune.md", "# Tuning\n\n## Pitch\n\nUp.\n");
    project.build().prints("0 warnings");
    let page = project.page("ref/ring.html");
    page.shows("See tuning, b, its type and table[i](x).");
    let links = page.attributes("main p a", "href");
    for end in ["tune.html#pitch", "files/b.h.html", "Bell.html"] {
        assert!(links.iter().any(|link| link.contains(end)), "{end} is not in {links:?}");
    }
}
