//! DocBook, from the files to the built site.

mod generated;
mod includes;

use crate::harness::Project;

fn refentry(name: &str, content: &str) -> String {
    format!(
        "<refentry>\n<refnamediv><refname>{name}</refname><refpurpose>Turns a ring.</refpurpose></refnamediv>\n\
         <refsect1><title>Description</title>{content}</refsect1>\n</refentry>\n"
    )
}

#[test]
fn a_link_finds_a_page_then_a_symbol_and_else_becomes_text_with_a_warning() {
    let cite = |name| format!("<citerefentry><refentrytitle>{name}</refentrytitle></citerefentry> ");
    let project = Project::new()
        .file("ref/a.xml", refentry("a", &format!("<para>{}</para>", ["turns", "spin", "none"].map(cite).concat())))
        .file("ref/turns.xml", refentry("spin", "<synopsis>int spin(int x);</synopsis>"));
    project.build().says("a.xml:3").says("`none`");
    let page = project.page("ref/a.html");
    assert_eq!(page.attributes("main section p a", "href")[..2], ["turns.html", "turns.html#spin"]);
    page.shows("turns spin none");
}

#[test]
fn the_parts_of_a_synopsis_and_of_a_variant_stay_apart() {
    let content = "<funcsynopsis><funcprototype><funcdef>int <function>a</function></funcdef>\
        <paramdef>int <parameter>n</parameter><initializer>3</initializer></paramdef></funcprototype></funcsynopsis>\
        <classsynopsis><ooclass><classname>K</classname></ooclass><ooclass><classname>Base</classname></ooclass>\
        <methodsynopsis><type>int</type><methodname>go</methodname>\
        <methodparam rep='repeat'><type>int</type><parameter>b</parameter></methodparam>\
        <exceptionname>Jam</exceptionname></methodsynopsis></classsynopsis>\
        <para>At least <phrase revision='new'>two</phrase><phrase revision='old'>one</phrase>.</para>";
    let project = Project::new().file("ref/a.xml", refentry("a", content));
    project.build();
    let page = project.page("ref/a.html");
    page.shows("int a(int n = 3)").shows("K Base").shows("int go(int b...) throws Jam");
    page.shows("[new: two]").shows("[old: one]");
}

#[test]
fn text_for_html_and_a_stamp_of_version_control_get_no_label() {
    let content = "<para revision='$Id: 12 $'>See <phrase outputformat='html'>below</phrase> \
        <phrase outputformat='print'>overleaf</phrase>.</para>";
    let project = Project::new().file("ref/a.xml", refentry("a", content));
    project.build();
    assert_eq!(project.page("ref/a.html").texts("main section p"), ["See below [print: overleaf]."]);
}

#[test]
fn a_deprecated_refentry_deprecates_the_names_that_it_declares() {
    let entry = |name| refentry(name, &format!("<synopsis>int {name}(int x);</synopsis>"));
    let project = Project::new()
        .file("ref/spin.xml", entry("spin").replace("<refentry>", "<refentry status='deprecated'>"))
        .file("ref/turn.xml", entry("turn").replace("<refentry>", "<refentry status='draft'>"));
    let symbols = project.symbols();
    for (name, is_deprecated) in [("spin", true), ("turn", false)] {
        assert_eq!(symbols.iter().find(|symbol| symbol["name"] == name).unwrap()["deprecated"], is_deprecated);
    }
}

#[test]
fn encodings_line_ends_and_a_gutter_read_like_the_clean_file() {
    let clean = refentry("spin", "<para>Café</para>");
    let latin = format!("<?xml version='1.0' encoding='ISO-8859-1'?>{clean}").chars().map(|c| c as u8).collect();
    let wide = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms: [(_, Vec<u8>); 4] = [
        ("a.xml", latin),
        ("b.XML", wide),
        ("c.xml", format!("\u{feff}{}", clean.replace('\n', "\r\n")).into()),
        ("d.txt", format!("1\n2\n3\n4\n{clean}").into()),
    ];
    let project =
        forms.iter().fold(Project::new(), |project, (name, bytes)| project.file(&format!("ref/{name}"), bytes));
    project.build();
    for name in ["a", "b", "c", "d"] {
        project.page(&format!("ref/{name}.html")).shows("Café");
    }
}

#[test]
fn a_file_over_a_limit_is_refused_by_name_and_the_rest_is_built() {
    let cycle = "<include xmlns='http://www.w3.org/2001/XInclude' href='cycle.xml'/>";
    let project = Project::new()
        .file("ref/good.xml", refentry("good", "<para>Fine.</para>"))
        .file("ref/deep.xml", refentry("deep", &"<para>".repeat(300)))
        .file("ref/cycle.xml", refentry("cycle", cycle))
        .file("ref/huge.xml", refentry("huge", ""));
    let huge = std::fs::File::options().write(true).open(project.path("ref/huge.xml")).unwrap();
    huge.set_len((64 << 20) + 1).unwrap();
    let run = project.run(&["build"]).exits(1);
    run.says("deep.xml").says("limit of 256").says("`cycle.xml` includes itself").says("huge.xml").says("64 MiB");
    project.page("ref/good.html").shows("Fine.");
}

#[test]
fn the_deepest_markup_that_is_allowed_is_built() {
    for (name, depth) in [("blockquote", 250), ("emphasis", 250), ("section", 250), ("chapter", 250)] {
        let content = [format!("<{name}>").repeat(depth), "Bottom.".into(), format!("</{name}>").repeat(depth)];
        let project = Project::new().file("ref/a.xml", refentry("a", &content.concat()));
        project.run(&["search", "Bottom"]).exits(0).prints("Bottom");
    }
}

#[test]
fn an_include_from_outside_needs_its_folder_allowed() {
    let page = refentry("a", "<include xmlns='http://www.w3.org/2001/XInclude' href='../common/part.xml'/>");
    let with = |keys| Project::with_keys(keys).file("ref/a.xml", &page).file("common/part.xml", "<para>Shared.</para>");
    let refused = with("");
    refused.run(&["build"]).exits(1).says("allow");
    assert!(!refused.read("public/ref/a.html").contains("Shared."));
    let allowed = with("allow = [\"common\"]");
    allowed.build();
    allowed.page("ref/a.html").shows("Shared.");
}

#[test]
fn formulas_are_mathml_core_in_the_page() {
    let content = "<para><math><mfenced><mi>x</mi><mi>y</mi></mfenced></math> and $a \\over b$</para>";
    let project = Project::new().file("ref/a.xml", refentry("a", content));
    project.build();
    let page = project.page("ref/a.html");
    assert_eq!((page.texts("main math"), page.texts("mfrac").len()), (vec!["(x,y)".to_owned(), "ab".to_owned()], 1));
}

#[test]
fn each_variant_of_a_picture_is_shown_with_its_label() {
    let form = |os| format!("<imageobject os='{os}'><imagedata fileref='{os}.svg'/></imageobject>");
    let picture = format!("<mediaobject>{}</mediaobject>", ["linux", "windows"].map(form).concat());
    for (keys, shown) in [("", &["linux", "windows"][..]), ("profile = { os = 'windows' }", &["windows"][..])] {
        let project = Project::with_keys(keys)
            .file("ref/a.xml", refentry("a", &picture))
            .file("ref/linux.svg", "<svg/>")
            .file("ref/windows.svg", "<svg/>");
        project.build();
        let page = project.page("ref/a.html");
        assert_eq!(page.attributes("main img", "alt"), shown);
        let text = page.texts("main").concat();
        assert_eq!(["[linux]", "[windows]"].map(|label| text.contains(label)), [keys.is_empty(); 2]);
    }
}
