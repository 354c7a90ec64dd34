//! AsciiDoc source: its directives, books and links. `tests/golden/asciidoc` has each kind of block.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::harness::Project;

fn with(keys: &str, files: &[(&str, &str)]) -> Project {
    let project = Project::with_keys(keys);
    for (name, text) in files {
        project.write(&format!("ref/{name}"), text);
    }
    project
}

/// The project, built without a warning.
fn built(files: &[(&str, &str)]) -> Project {
    let project = with("", files);
    project.run(&["check", "--strict"]).exits(0);
    project.build();
    project
}

fn page_names(project: &Project) -> Vec<String> {
    let model = project.model();
    let mut names: Vec<_> =
        model["pages"].as_array().unwrap().iter().map(|page| page["name"].as_str().unwrap().to_owned()).collect();
    names.sort();
    names
}

fn paragraphs(project: &Project, name: &str) -> Vec<String> {
    let mut texts = project.page(&format!("ref/{name}.html")).texts("main > p");
    texts.retain(|text| !text.is_empty());
    texts
}

/// The text and the address of each link in the paragraphs.
fn links(project: &Project, name: &str) -> Vec<String> {
    let page = project.page(&format!("ref/{name}.html"));
    let selector = "main p a[href]";
    page.texts(selector)
        .iter()
        .zip(page.attributes(selector, "href"))
        .map(|(text, to)| format!("{text} {to}"))
        .collect()
}

#[test]
fn conditionals_follow_the_attributes_and_site_toml_wins() {
    let text = "= T\n:os: mac\n:soft: own\n:gone: here\n:n: 3\n\n\
        {os} {soft}\n\nifdef::OS+n[]\nboth\n\nifdef::none,other[]\nneither\n\nendif::[]\nendif::[]\n\
        ifndef::gone[unset]\n\nifeval::[{n} >= 10]\nmany\nendif::[]\nifeval::[\"{os}\" == \"linux\"]\nequal\nendif::[]\n\n\
        :n: {counter:n}0\n\n{n}\n";
    let project = with("attributes = { os = 'linux', soft = 'given@', 'gone!' = '' }", &[("index.adoc", text)]);
    project.build();
    assert_eq!(paragraphs(&project, "index"), ["linux own", "both", "unset", "equal", "40"]);
}

#[test]
fn an_include_takes_tags_lines_and_levels() {
    let code = "zero\n// tag::a[]\n  one\n  // tag::b[]\n  two\n  // end::b[]\n// end::a[]\nifdef::x[]\n";
    let text = "= T\n\n----\ninclude::a.c[tags=a;!b,indent=0]\ninclude::a.c[lines=1;8..]\ninclude::a.c[tag=*]\n----\n\
        include::none.adoc[opts=optional]\n\n== Outer\n\ninclude::part.adoc[leveloffset=+2]\n\n== Next\n";
    let project = built(&[("index.adoc", text), ("a.c", code), ("part.adoc", "= Inner\n\nText.\n")]);
    assert!(project.read("public/ref/index.html").contains("one\nzero\nifdef::x[]\n  one\n  two<"));
    let page = project.page("ref/index.html");
    assert_eq!(page.attributes("main h2", "id"), ["_outer", "_next"]);
    assert_eq!(page.attributes("main h3", "id"), ["_inner"]);
    assert_eq!(page_names(&project), ["index"]);
}

#[test]
fn an_attribute_may_change_between_two_includes_of_one_file() {
    let text = "= T\n\n--\n:who: a\n\ninclude::rule.adoc[]\n\n:who: b\ninclude::rule.adoc[]\n--\n\n[[x]][[y]]\nEnd.\n";
    let project = built(&[("index.adoc", text), ("rule.adoc", "// Shared.\n  * [[R-{who}-1]]\n    For {who}->z\n")]);
    let page = project.page("ref/index.html");
    assert_eq!(page.texts("main li"), ["For a→z", "For b→z"]);
    assert_eq!(page.attributes("main [id]", "id"), ["R-a-1", "R-b-1", "x", "y"]);
}

#[test]
fn nothing_private_is_published() {
    let text = "= T\n\n// SECRET\nShown {docdir} {docfile} {user-home} {localdate}.\n\n////\nSECRET\ninclude::none.adoc[]\n////\n\n\
        [comment]\nSECRET\n\n[comment]\n--\nSECRET\n--\n\n|===\n|a\n// SECRET\n|===\n\n++++\n<!-- SECRET -->\n++++\n\n\
        ifdef::staff[]\ninclude::staff.adoc[]\ninclude::{unset}/more.adoc[]\nendif::[]\n\n\
        include::../outside.adoc[]\ninclude::.env[]\ninclude::ignored.adoc[]\ninclude::draft.adoc[]\n\
        include::https://example.org/a.adoc[]\n\nlink:_partial.adoc[Part] image:_partial.adoc[Picture]\n";
    let secret = "= SECRET\n";
    let mut files = vec![("index.adoc", text), (".gitignore", "ignored.adoc\n")];
    files.extend(["staff.adoc", "b/more.adoc", "../outside.adoc", ".env", "ignored.adoc"].map(|name| (name, secret)));
    files.extend([("_partial.adoc", secret), ("draft.adoc", "---\ndraft: true\n---\n= SECRET\n")]);
    files.push(("key.asc", "-----BEGIN PGP MESSAGE-----\n\nSECRET\n"));
    let project = with("", &files).file(".git/HEAD", "");
    let run = project.build().says("leads outside").says("is hidden").says("git ignores").says("is a draft");
    run.says("is on the network");
    assert_eq!(page_names(&project), ["index"]);
    assert_eq!(paragraphs(&project, "index")[0], "Shown /. /index.adoc .");
    for file in walkdir::WalkDir::new(project.path("public")).into_iter().flatten() {
        let content = std::fs::read(file.path()).unwrap_or_default();
        assert!(!String::from_utf8_lossy(&content).contains("SECRET"), "{}", file.path().display());
    }
}

#[test]
fn a_fault_is_reported_where_it_was_written() {
    let part = "// One.\n\nifdef::no[]\nTwo.\nendif::[]\nFirst line\nand <<nowhere>>.\n\nimage::none.png[]\n\n\
        include::{chapters}/a.adoc[]\n\n----\nopen\n";
    let project = with("", &[("index.adoc", "= T\n\ninclude::in/part.adoc[]\n"), ("in/part.adoc", part)]);
    let run = project.build().says("part.adoc:7").says("part.adoc:9").says("part.adoc:11").says("part.adoc:13");
    run.says("`chapters` is not set").says("never closed");
    project.page("ref/index.html").shows("open");
}

#[test]
fn half_an_include_in_a_cell_stays_text() {
    let project = with("", &[("a.adoc", "= A\n\n|===\na|\ninclude::weigh.c[t\n\n----\nopen\n|===\n")]);
    project.build();
    project.page("ref/index.html").shows("include::weigh.c[t");
}

#[test]
fn what_multiplies_is_refused_and_other_pages_stay() {
    let project = with("", &[("good.adoc", "= Good\n\nFine.\n"), ("loop.adoc", "Once.\n\ninclude::loop.adoc[]\n")]);
    let doubling = (1..40).map(|n| format!(":a{n}: {{a{}}}{{a{}}}\n", n - 1, n - 1)).collect::<String>();
    project.write("ref/words.adoc", format!(":a0: ha\n{doubling}\n{}", "{a39}\n".repeat(20_000)));
    project.write("ref/files.adoc", "include::big.txt[]\n".repeat(100));
    project.write("ref/big.txt", "x".repeat(1 << 20));
    project.write("ref/cells.adoc", "[cols=\"999999999*\"]\n|===\n999999999*|a\n|===\n");
    project.write("ref/deep.adoc", (4..300).map(|n| "=".repeat(n) + "\n").collect::<String>());
    let run = project.run(&["build"]).exits(1).says("`words.adoc` grows past").says("`files.adoc` grows past");
    run.says("includes itself").says("nested more than").says("`cells.adoc` grows past");
    project.page("ref/good.html").shows("Fine.");
    assert_eq!(paragraphs(&project, "loop"), ["Once."]);
}

#[test]
fn a_book_has_a_page_for_each_chapter_and_links_find_them() {
    let long = "word ".repeat(9000);
    let second =
        format!("[[b]]\n== Second\n\nIntro.\n\n=== Early\n\n{long}\n\n[[late]]\n=== Late\n\n{long}footnote:n[]\n");
    let project = built(&[
        (
            "book.adoc",
            "= Book\n\nSee <<late>>, <<spot>>, xref:z.adoc[] and <<Early>>.\n\ninclude::z.adoc[]\ninclude::a.adoc[]\n",
        ),
        ("z.adoc", "== First `one`\n\n[[spot,the spot]]\nHere.footnote:n[A note.]"),
        ("a.adoc", &second),
        ("README.adoc", "= Read me\n\nxref:a.adoc#late[] link:book.html#spot[there] <<z#,first>>\n"),
    ]);
    assert_eq!(page_names(&project), ["book", "book/b", "book/early", "book/first_one", "book/late", "index"]);
    assert_eq!(
        links(&project, "index"),
        ["Late book/late.html", "there book/first_one.html#spot", "first book/first_one.html"]
    );
    let expected = ["Late book/late.html", "the spot book/first_one.html#spot", "First one book/first_one.html"];
    assert_eq!(links(&project, "book")[..3], expected);
    assert_eq!(project.page("ref/book.html").texts("main li"), ["First one", "Second"]);
    assert_eq!(project.page("ref/book/first_one.html").attributes("a[rel=next]", "href"), ["../../ref/book/b.html"]);
    project.page("ref/book/late.html").shows("A note.");
}

#[test]
fn an_id_that_two_books_have_is_each_ones_own() {
    let book = "= Book\n\n<<one>>\n\ninclude::1.adoc[]\n\ninclude::2.adoc[]\n";
    let project = Project::new();
    for language in ["de", "fr"] {
        project.write(&format!("ref/{language}/index.adoc"), book);
        project.write(&format!("ref/{language}/1.adoc"), format!("== One\n\n[[one,{language}]]\nText.\n"));
        project.write(&format!("ref/{language}/2.adoc"), "== Two\n");
    }
    project.build();
    assert_eq!(links(&project, "fr/index")[0], "fr one.html#one");
}

#[test]
fn antoras_ids_attributes_and_navigation() {
    let index = "= Home\n\ninclude::partial$hello.adoc[]\n\nxref:tools:saw.adoc[] xref:zed.adoc[]\n\n\
        image::tools:a.svg[]\n\n----\ninclude::example$run.sh[]\n----\n";
    let project = built(&[
        ("antora.yml", "name: shed\nasciidoc:\n  attributes:\n    product: Shed\nnav:\n- modules/ROOT/nav.adoc\n"),
        (
            "modules/ROOT/nav.adoc",
            "* xref:zed.adoc[Last letter]\n** xref:tools:saw.adoc[]\n* More\n** xref:abc.adoc[]\n",
        ),
        ("modules/ROOT/pages/index.adoc", index),
        ("modules/ROOT/pages/zed.adoc", "= Zed\n"),
        ("modules/ROOT/pages/abc.adoc", "= Abc\n"),
        ("modules/ROOT/partials/hello.adoc", "Hello {product}.\n"),
        ("modules/ROOT/partials/unused.adoc", "Unused.\n"),
        ("modules/ROOT/examples/run.sh", "make all\n"),
        ("modules/tools/pages/saw.adoc", "= Saw\n"),
        ("modules/tools/images/a.svg", "<svg/>"),
    ]);
    assert_eq!(page_names(&project), ["abc", "index", "tools/saw", "zed"]);
    assert_eq!(links(&project, "index"), ["Saw tools/saw.html", "Zed zed.html"]);
    project.page("ref/index.html").shows("Hello Shed.").shows("make all");
    assert_eq!(project.page("ref/zed.html").attributes("a[rel=next]", "href"), ["../ref/tools/saw.html"]);
    assert_eq!(project.page("ref/tools/saw.html").attributes("a[rel=next]", "href"), ["../../ref/abc.html"]);
}

#[test]
fn an_antora_id_may_name_its_own_component_and_version() {
    let index = "= Home\n\ninclude::shed:ROOT:partial$hello.adoc[]\n\n\
        xref:shed:tools:saw.adoc[] xref:shed::zed.adoc[] xref:2.0@zed.adoc[] xref:2.0@shed:tools:saw.adoc[]\n";
    let project = built(&[
        ("antora.yml", "name: shed\nversion: '2.0'\n"),
        ("modules/ROOT/pages/index.adoc", index),
        ("modules/ROOT/pages/zed.adoc", "= Zed\n"),
        ("modules/ROOT/partials/hello.adoc", "Hello.\n"),
        ("modules/tools/pages/saw.adoc", "= Saw\n"),
    ]);
    project.page("ref/index.html").shows("Hello.");
    assert_eq!(links(&project, "index"), ["Saw tools/saw.html", "Zed zed.html", "Zed zed.html", "Saw tools/saw.html"]);
    project.write("ref/modules/ROOT/pages/index.adoc", "= Home\n\nxref:barn::zed.adoc[a] xref:1.0@zed.adoc[b]\n");
    project.build();
    assert_eq!(links(&project, "index"), [""; 0]);
}

#[test]
fn struck_text_captions_and_countdowns_keep_their_sense() {
    let text = "= Rules\n\nAt most [line-through]#10# [.line-through]*15* 20.\n\n[.line-through]\n* Gone.\n\n\
        [caption=\"Rule 7: \"]\n.Be brief\n====\nSo.\n====\n\n[%reversed]\n. Third\n. Second\n. First\n";
    let page = built(&[("a.adoc", text)]).page("ref/index.html");
    assert_eq!(page.texts("main s"), ["10", "15", "Gone."]);
    assert_eq!(page.texts("main figcaption"), ["Rule 7: Be brief"]);
    assert_eq!(page.attributes("main ol[start]", "start"), ["3", "2"]);
}

#[test]
fn tables_of_other_kinds_and_older_headings() {
    let text = "Title\n=====\n\nTables\n------\n\n,===\na,\"b,c\"\n,===\n\n[cols=\"a\"]\n|===\n|\n!===\n!in !side\n!===\n|===\n\n\
        [bibliography]\n== Books\n\n* [[[k,K 1]]] A book.\n\nSee <<k>>.\n";
    let project = built(&[("a.asc", &format!("\u{feff}{}", text.replace('\n', " \r\n")))]);
    let page = project.page("ref/index.html");
    assert_eq!(page.texts("main td:not(:has(table))"), ["a", "b,c", "in", "side"]);
    assert_eq!(page.attributes("main h2", "id"), ["_tables", "_books"]);
    assert_eq!(links(&project, "index"), ["[K 1] #k"]);
}

#[test]
fn signs_that_only_look_like_markup_stay_text() {
    let text = "= T\n:see: <<end, the end>>\n\nShift a << b or c >> d, <\\<= or >>=. {see} has slink:A::b[0].\n\n\
        [[end]]\nAdd with *pass:[+]*, *pass:[++]* or `+`, and `+`.\n";
    let project = built(&[("a.adoc", text)]);
    let expected = ["Shift a << b or c >> d, <<= or >>=. the end has slink:A::b[0].", "Add with +, ++ or +, and +."];
    assert_eq!(paragraphs(&project, "index"), expected);
}

#[test]
fn what_stands_above_a_list_or_a_block_is_kept() {
    let text = ":name: A^®^\n= {name} B\n\n<<<<\n\n* one\n\n.Title\n* two\n\n[[first]]\nTerm::\n+\n[open]\n----\n*Inside.*\n----\n\
        [[second]]\nOther:: Text.\n";
    let page = built(&[("a.adoc", text)]).page("ref/index.html");
    assert_eq!(page.texts("main h1"), ["A® B"]);
    assert_eq!(page.texts("main > ul"), ["one", "two"]);
    assert_eq!(page.texts("main strong"), ["Title", "Inside."]);
    assert_eq!(page.texts("main dt"), ["Term", "Other"]);
    assert_eq!(page.attributes("main [id]", "id"), ["first", "second"]);
    assert!(!page.texts("main").concat().contains('<'));
}

#[test]
fn asciimath_is_drawn() {
    let project = built(&[("a.adoc", "= T\n\n[stem]\n++++\nsqrt(x^2)/(a+b) <= [[1,2],[3,4]] alpha\n++++\n")]);
    let page = project.page("ref/index.html");
    assert_eq!(page.texts("math mfrac > *"), ["x2", "a+b"]);
    assert_eq!(page.texts("math mtd"), ["1", "2", "3", "4"]);
    page.shows("≤").shows("α");
}

#[test]
fn code_links_to_the_api_and_a_readme_to_the_guide() {
    let project = Project::empty()
        .file(".git/HEAD", "")
        .file("README.md", "# Kiln\n\nSee [the guide](docs/firing.adoc).\n")
        .file("include/kiln.h", "/** Fires it. */\nvoid kiln_fire(void);\n")
        .file("docs/glazing.adoc", "= Glazing\n")
        .file("docs/firing.adoc", "// Not for readers.\n= Firing\n\nCall `kiln_fire()`.\n");
    project.run(&["init"]).exits(0);
    assert!(project.read("site.toml").contains("format = \"asciidoc\""));
    project.build();
    assert_eq!(project.page("guide/firing.html").attributes("main p a", "href"), ["../api/kiln_fire.html#kiln_fire"]);
    assert_eq!(project.page("index.html").attributes("main p a", "href"), ["guide/firing.html"]);
}

#[test]
fn serve_notices_a_changed_include() {
    let project = with("", &[("index.adoc", "= T\n\ninclude::word.txt[]\n"), ("word.txt", "before\n")]);
    let server = project.serve_with(&["--watch"]);
    server.comes_to_show("/ref/index.html", "before");
    project.write("ref/word.txt", "afterwards\n");
    server.comes_to_show("/ref/index.html", "afterwards");
}

#[test]
fn any_mix_of_marks_is_read_and_hides_its_comments() {
    #[rustfmt::skip]
    let marks = prop::sample::select(vec![
        "\n", "\n", "\n\n", " ", "é", "a", "= ", "== ", "* ", ". ", "a:: ", "\n+\n", "\n--\n", "\n====\n", "\n****\n",
        "\n|===\n", "|", "a|", "2+|", "*", "_", "`", "#", "^", "+", "[", "]", "[[", "]]", "<<", ">>", ",", "{a}", "{", "\\",
        "\n:a: ", "pass:[", "<b>", "footnote:[", "stem:[", "(", "/", "image:", "xref:", "link:", "\n.", "\n[discrete]\n",
        "\nifdef::a[]\n", "\nendif::[]\n", "\nifeval::[", "\ninclude::", "{counter:a}",
    ]);
    let mut runner = TestRunner::new(Config { rng_seed: RngSeed::Fixed(1), ..Config::default() });
    let (texts, project) = (prop::collection::vec(marks, 0..40), Project::new());
    for number in 0..300 {
        let text = texts.new_tree(&mut runner).unwrap().current().concat();
        project.write(&format!("ref/{number}.adoc"), format!("First{number}.\n\n{text}\n\n// SECRET\n"));
    }
    project.build();
    let model = project.model().to_string();
    assert!(!model.contains("SECRET") && !model.contains("refsite-"));
    assert!((0..300).all(|number| model.contains(&format!("First{number}."))));
}
