//! The HTML of a site, and its theming. tests/browser/ covers what needs a browser.

use crate::harness::Project;

const GUIDE: &str = "# Guide\n\nSome words.\n";

fn themed(keys: &str) -> Project {
    Project::empty()
        .file("site.toml", format!("{keys}\n[[source]]\nname = 'ref'\npath = 'ref'\n"))
        .file("ref/a.md", GUIDE)
}

fn refentry(name: &str, body: &str) -> String {
    format!(
        "<refentry><refnamediv><refname>{name}</refname><refpurpose>does it</refpurpose></refnamediv>{body}</refentry>"
    )
}

#[test]
fn a_sites_own_list_of_assets_gets_the_styles_of_every_part() {
    let assets = "{% for style in site.styles %}<link rel=stylesheet href='{{ root }}{{ style }}'>{% endfor %}";
    let project = themed("").file("templates/assets.html", assets);
    project.build();
    let sheets = project.page("ref/a.html").attributes("link[rel=stylesheet]", "href");
    let styles = project.read(&format!("public/ref/{}", sheets[0]));
    for selector in [".members", ".tabs", ".graph", "[data-needs]"] {
        assert!(styles.contains(selector), "{selector}");
    }
}

#[test]
fn a_long_title_may_break_between_its_parts_and_stays_text() {
    let header = "/** Text. */\ntemplate <class T> struct TileAccess {};\n\
                  /** More. */\ntemplate <> struct TileAccess<PredicatedResidualLast> {};\n";
    let project =
        Project::empty().file("site.toml", "[[source]]\nname = 'api'\npath = 'api'\n").file("api/tile.hpp", header);
    project.build();
    let page = project.read("public/api/TileAccess-PredicatedResidualLast.html");
    assert!(page.contains(">TileAccess&lt;<wbr>PredicatedResidual<wbr>Last&gt;</h1>"), "{page}");
}

#[test]
fn the_logo_accent_and_styles_reach_every_page() {
    let project = themed("logo = 'my art/logo.svg'\naccent = '#b4400b'\ncss = ['extra.css']")
        .file("my art/logo.svg", "<svg/>")
        .file("extra.css", "p { margin: 0 }");
    project.build();
    let page = project.page("ref/a.html");
    let content = |address: &String| project.read(&format!("public/ref/{address}"));
    assert_eq!(content(&page.attributes(".brand img", "src")[0]), "<svg/>");
    let styles: Vec<_> = page.attributes("link[rel=stylesheet]", "href").iter().rev().map(content).collect();
    assert_eq!(styles[0], "p { margin: 0 }");
    assert!(styles[1].contains("--brand: #b4400b"));
}

#[test]
fn a_missing_logo_is_misuse() {
    themed("logo = 'logo.svg'").run(&["build"]).exits(2).says("`logo`");
}

#[test]
fn an_override_replaces_or_extends_a_built_in_file() {
    let extension = "{% extends \"builtin/page.html\" %}{% block after %}<p id=ask>{{ page.title }}?</p>{{ super() }}{% endblock after %}";
    let project = themed("")
        .file("templates/page.html", extension)
        .file("templates/footer.html", "\u{feff}<footer>Ours</footer>\r\n")
        .file("static/theme.css", "/* ours */")
        .file("static/fonts/a.woff2", "font")
        .file("static/.env", "secret");
    project.build();
    let page = project.page("ref/a.html");
    page.shows("Some words.");
    assert_eq!([page.texts("#ask"), page.texts("footer")], [["Guide?"], ["Ours"]]);
    assert_eq!(project.read("public/static/theme.css"), "/* ours */");
    assert_eq!(project.read("public/static/fonts/a.woff2"), "font");
    assert!(!project.path("public/static/.env").exists());
}

#[test]
fn a_template_error_shows_its_line() {
    for broken in ["{% if %}", "{{ site.nothing.here }}", "{{ title | no_such_filter }}"] {
        let project = themed("").file("templates/footer.html", format!("<footer>\n\n{broken}</footer>"));
        project.run(&["build"]).exits(2).says("footer.html:3");
    }
}

#[test]
fn markup_in_a_document_or_a_title_stays_text() {
    let attack = "<script>alert(\"x\")</script>";
    let name = attack.replace('<', "&lt;");
    let body = format!("<refsect1 id='\"&gt;'><title>{name}</title><programlisting>{name}</programlisting></refsect1>");
    let project = Project::empty()
        .file("site.toml", format!("title = '{attack}'\n[[source]]\nname = 'ref'\npath = 'ref'\ntitle = '{attack}'"))
        .file("ref/a.xml", refentry(&name, &body));
    project.build();
    project.page("ref/a.html").shows(attack);
    for path in ["index.html", "ref/index.html", "ref/a.html"] {
        assert_eq!(project.page(path).texts("script:not([src])"), [""; 0], "{path}");
    }
}

#[test]
fn code_links_known_names_but_not_members_or_parameters() {
    let header = "/** A pool. */ struct Pool { int size; };\n/** Drains. */ void drain(Pool *pool);\n/** Global. */ extern int max_size;\n\
        /** Fills.\n@code\nPool p; drain(&p); p.drain(); int drain;\n@endcode\n*/ void fill(Pool *pool, int max_size);";
    let project = Project::new().file("ref/pool.h", header);
    project.build();
    let page = project.page("ref/fill.html");
    assert_eq!(page.texts(".code a"), ["Pool", "drain"]);
    assert_eq!(page.texts(".signature pre a"), ["Pool"]);
}

#[test]
fn markup_that_cuts_a_token_loses_no_text() {
    let code = "float<replaceable>n</replaceable> x; /* <emphasis>a */ b</emphasis> <ulink url='https://example.org'>c d</ulink>";
    let body = format!("<refsect1><title>T</title><programlisting language='c'>{code}</programlisting></refsect1>");
    let project = Project::new().file("ref/a.xml", refentry("a", &body));
    project.build();
    let page = project.page("ref/a.html");
    assert_eq!(page.texts(".code"), ["floatn x; /* a */ b c d"]);
    assert_eq!([page.texts(".code var"), page.texts(".code a")], [["n"], ["c d"]]);
}

#[test]
fn a_long_run_of_overloads_is_folded_by_condition() {
    let overloads = |kind: &str| (0..20).map(|n| format!("int f({kind}{n} x);\n")).collect::<String>();
    let project =
        Project::new().file("ref/f.h", format!("/** F. */\n{}#ifdef WIDE\n{}#endif\n", overloads("a"), overloads("b")));
    project.build();
    let page = project.page("ref/f.html");
    assert_eq!(page.texts(".signature").len(), 40);
    assert_eq!(page.texts(".signatures summary"), ["14 more overloads", "20 overloads with WIDE"]);
}

#[test]
fn guides_lead_on_in_reading_order() {
    let summary = "- [One](one.md)\n  - [Inner](inner.md)\n- [Two](two.md)\n";
    let project = Project::new().file("ref/SUMMARY.md", summary);
    for name in ["one", "inner", "two"] {
        project.write(&format!("ref/{name}.md"), format!("# {name}\n"));
    }
    project.build();
    let neighbours = |name: &str| project.page(&format!("ref/{name}.html")).attributes(".neighbours a", "href");
    assert_eq!(neighbours("one"), ["../ref/inner.html"]);
    assert_eq!(neighbours("inner"), ["../ref/one.html", "../ref/two.html"]);
    assert_eq!(neighbours("two"), ["../ref/inner.html"]);
}

#[test]
fn a_base_url_adds_a_sitemap_canonical_links_and_opensearch() {
    let project = themed("base_url = 'https://docs.example/gpu'").file("ref/b & c.md", GUIDE);
    project.build();
    assert_eq!(
        project.page("ref/a.html").attributes("link[rel=canonical]", "href"),
        ["https://docs.example/gpu/ref/a.html"]
    );
    let sitemap = project.read("public/sitemap.xml");
    assert!(sitemap.contains("<loc>https://docs.example/gpu/ref/b%20%26%20c.html</loc>") && !sitemap.contains("404"));
    assert!(project.read("public/opensearch.xml").contains("https://docs.example/gpu/search.html?q={searchTerms}"));
    assert_eq!(project.page("404.html").attributes(".brand", "href"), ["/gpu/index.html"]);
}

#[test]
fn a_reformatted_page_names_its_origin_and_can_be_edited() {
    let project =
        Project::with_keys("edit_url = 'https://git.example/edit/{path}'").file("ref/my dir/a.xml", refentry("a", ""));
    project.build();
    let page = project.page("ref/my dir/a.html");
    assert!(page.texts("footer")[0].contains("Reformatted by refsite from my dir/a.xml"));
    assert_eq!(page.attributes("footer .edit", "href"), ["https://git.example/edit/my%20dir/a.xml"]);
}
