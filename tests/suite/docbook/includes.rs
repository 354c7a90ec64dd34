//! XInclude's `fragid` and `encoding`, and `xml:base`.

use crate::harness::Project;

fn article(content: &str) -> String {
    format!("<article xmlns:xi='http://www.w3.org/2001/XInclude'><title>T</title>\n{content}</article>")
}

fn listing(attributes: &str) -> String {
    format!("<screen><xi:include parse='text' {attributes}/></screen>")
}

#[test]
fn fragid_takes_an_element_or_a_range_of_a_text() {
    let ranges = ["line=1,3", "line=,1", "line=3,99", "char=4,7", "line=1,2;length=19,UTF-8"];
    let listings = ranges.map(|range| listing(&format!("href='t.txt' fragid='{range}'"))).concat();
    let parts =
        "<xi:include href='p.inc' fragid='b'/><xi:include href='p.inc' parse='text/xml' fragid='element(/1/3)'/>";
    let project = Project::new()
        .file("ref/a.xml", article(&(listings + parts)))
        .file("ref/t.txt", "\u{feff}óne\r\ntwo\r\nthree\r\nfour\r\n")
        .file("ref/p.inc", "<section><para>First.</para><para xml:id='b'>Second.</para><para>Third.</para></section>");
    project.build().prints(" 0 warnings");
    let page = project.page("ref/a.html");
    assert_eq!(page.texts("main pre"), ["two three", "óne", "four", "two", "two"]);
    assert_eq!(page.texts("main p"), ["Second.", "Third."]);
}

#[test]
fn a_bad_range_or_encoding_gives_a_warning_or_the_fallback_and_never_the_whole_file() {
    for (attributes, warning) in [
        ("fragid='lines 1-2'", "is not a range"),
        ("fragid='line=2,1'", "selects nothing"),
        ("fragid='line=7,'", "selects nothing"),
        ("fragid='line=,1;length=3'", "has 14 characters"),
        ("encoding='klingon'", "`klingon` is not an encoding"),
    ] {
        let fallback =
            format!("<xi:include href='t.txt' parse='text' {attributes}><xi:fallback>Else.</xi:fallback></xi:include>");
        let content = listing(&format!("href='t.txt' {attributes}")) + &fallback;
        let project = Project::new().file("ref/a.xml", article(&content)).file("ref/t.txt", "walrus\nsecret\n");
        project.build().says(warning).says("a.xml:2").prints(" 1 warning");
        project.page("ref/a.html").shows("Else.");
        assert!(!project.read("public/ref/a.html").contains("secret"));
    }
}

#[test]
fn a_text_is_read_in_the_encoding_that_its_include_names() {
    let data = "<screen><textobject><textdata fileref='t.txt' encoding='KOI8-R'/></textobject></screen>";
    let listings = ["href='t.txt' encoding='ISO-8859-1'", "href='wide.txt' encoding='UTF-16BE' fragid='char=1,'"];
    let project = Project::new()
        .file("ref/a.xml", article(&(listings.map(listing).concat() + data)))
        .file("ref/t.txt", b"\xc4\xc1")
        .file("ref/wide.txt", b"\0a\0\xe9");
    project.build().prints(" 0 warnings");
    assert_eq!(project.page("ref/a.html").texts("main pre"), ["ÄÁ", "é", "да"]);
}

#[test]
fn bases_add_up_and_end_with_their_element_or_file() {
    let content = "<section xml:base='parts/'><title>S</title>\
                   <note xml:base='deep/all.xml'><xi:include href='p.inc'/></note><xi:include href='p.inc'/>\
                   <xi:include xml:base='deep/' href='gone.inc'><xi:fallback><xi:include href='p.inc'/></xi:fallback></xi:include>\
                   <xi:include href='../p.inc'/>&entity;</section><xi:include href='p.inc'/>";
    let text = format!("<!DOCTYPE article [<!ENTITY entity SYSTEM 'e.ent'>]>{}", article(content));
    let project = Project::new().file("ref/a.xml", text).file("ref/e.ent", "<xi:include href='p.inc'/>");
    for (folder, word) in [("", "top"), ("parts/", "middle"), ("parts/deep/", "bottom")] {
        project.write(&format!("ref/{folder}p.inc"), format!("<para><code>{word}</code></para>"));
    }
    project.build().prints(" 0 warnings");
    assert_eq!(project.page("ref/a.html").texts("main code"), ["bottom", "middle", "bottom", "top", "top", "top"]);
}

#[test]
fn pictures_and_links_start_from_their_own_file_and_base() {
    let part = "<section xml:base='art/'><para id='p'><inlinegraphic fileref='plan.svg'/> \
                <ulink url='../b.html'>b</ulink> <ulink url='#p'>here</ulink> \
                <ulink xml:base='https://docs.example/v1/' url='faq.html'>faq</ulink></para></section>";
    let project = Project::new()
        .file("ref/a.xml", article("<xi:include href='parts/p.inc' fragid='p'/><xi:include href='parts/q.inc'/>"))
        .file("ref/parts/p.inc", part)
        .file("ref/parts/q.inc", "<para><ulink url='b.xml'>b</ulink> <ulink url='c.html'>c</ulink></para>");
    for name in ["plan.svg", "parts/plan.svg", "parts/art/plan.svg"] {
        project.write(&format!("ref/{name}"), "<svg/>");
    }
    for name in ["b", "parts/b", "c"] {
        project.write(&format!("ref/{name}.xml"), article("<para>Text.</para>"));
    }
    project.build().prints(" 0 warnings");
    let page = project.page("ref/a.html");
    assert_eq!(page.attributes("main img", "src"), ["parts/art/plan.svg"]);
    let links = ["parts/b.html", "#p", "https://docs.example/v1/faq.html", "parts/b.html", "c.html"];
    assert_eq!(page.attributes("main p a", "href"), links);
}

#[test]
fn a_base_opens_no_way_past_the_fence() {
    let content = format!(
        "<note xml:base='../private/'>{}<para><inlinegraphic fileref='plan.svg'/></para></note>\
         <xi:include xml:base='https://docs.invalid/' href='p.inc'/>",
        listing("href='t.txt'")
    );
    let project = Project::new()
        .file("ref/a.xml", article(&content))
        .file("private/t.txt", "classified")
        .file("private/plan.svg", "<svg/>");
    let run =
        project.run(&["build"]).says("`../private/t.txt` leads outside").says("`../private/plan.svg` leads outside");
    run.says("`https://docs.invalid/p.inc` is on the network");
    assert!(!project.read("public/ref/a.html").contains("classified"));
}
