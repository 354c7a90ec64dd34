//! The files that a site's style sheets name. tests/browser/publishing.test.js loads them.

use crate::harness::Project;
use crate::harness::server::eventually;

fn styled(sheet: &str, text: impl AsRef<[u8]>) -> Project {
    Project::empty()
        .file("site.toml", format!("css = ['{sheet}']\n[[source]]\nname = 'ref'\npath = 'ref'\n"))
        .file("ref/a.md", "# A\n")
        .file(sheet, text)
}

#[test]
fn addresses_lead_to_copies_and_keep_their_queries_and_fragments() {
    let sheet = r#"@import 'more/b.css' print; a { b: URL( dot.svg#x ), url("my%20font.woff?#iefix"), image-set("../top.png" 2x) }"#;
    let project = styled("art/a.css", sheet)
        .file("art/more/b.css", "@import url(../a.css); @import 'b.css'; a { b: url(../d\\6ft.svg) }")
        .file("art/dot.svg", "dot")
        .file("art/my font.woff", "font")
        .file("art/unnamed.png", "unnamed")
        .file("top.png", "top");
    project.build().prints(" 0 warnings");
    let built = |name: &str| project.read(&format!("public/static/custom/{name}"));
    assert_eq!(
        built("css-0-a.css"),
        r#"@import "css-0/more/b.css" print; a { b: url("css-0/dot.svg#x"), url("css-0/my%20font.woff?#iefix"), image-set("css-0/files-1/top.png" 2x) }"#
    );
    assert_eq!(
        built("css-0/more/b.css"),
        r#"@import url("../../css-0-a.css"); @import 'b.css'; a { b: url(../d\6ft.svg) }"#
    );
    assert_eq!(
        ["dot.svg", "my font.woff", "files-1/top.png"].map(|name| built(&format!("css-0/{name}"))),
        ["dot", "font", "top"]
    );
    assert!(!project.path("public/static/custom/css-0/unnamed.png").exists());
}

#[test]
fn what_names_no_file_beside_the_sheet_stays_as_it_is() {
    let sheet = "@namespace x url(name); /* url(a.png) */ a { content: 'url(b.png)'; \
                 b: url(#f), url(/c.png), url(https://a.invalid/d), url(data:,e), url(), url(own.png), url(math.otf) }";
    let project = styled("static/a.css", sheet).file("static/own.png", "own");
    project.build().prints(" 0 warnings");
    assert_eq!(project.read("public/static/a.css"), sheet);
}

#[test]
fn a_sheet_in_another_encoding_keeps_its_bytes() {
    let project = styled("a.css", b"a { content: '\xe9'; b: url(b.png) }\r\n").file("b.png", "b");
    project.build();
    let built = std::fs::read(project.path("public/static/custom/css-0-a.css")).unwrap();
    assert_eq!(built, b"a { content: '\xe9'; b: url(\"css-0/b.png\") }\r\n");
}

#[test]
fn a_file_that_is_missing_or_private_gets_a_warning_and_no_copy() {
    let sheet = "a {\n b: url(gone.png), url(../../outside.png), url(../site.toml), url(.env), url(ignored.png) }";
    let project = styled("art/a.css", sheet).file(".gitignore", "ignored.png\n");
    for name in ["../outside.png", "art/.env", "art/ignored.png"] {
        project.write(name, "classified");
    }
    let run = project.build().says("a.css:2").says("there is no file `gone.png`").says("outside.png` leads outside");
    run.says("`../site.toml` is hidden").says("`.env` is hidden").says("git ignores `ignored.png`");
    assert!(!project.path("public/static/custom/css-0").exists());
    project.run(&["check", "--strict"]).exits(1);
}

#[test]
fn named_files_are_watched_even_before_they_exist() {
    let project = styled("art/a.css", "@import 'b.css';").file("art/b.css", "a { b: url(new/c.svg) }");
    let server = project.serve_with(&["--watch"]);
    for text in ["<svg id='first'/>", "<svg id='second'/>"] {
        project.write("art/new/c.svg", text);
        server.comes_to_show("/static/custom/css-0/new/c.svg", text);
    }
    project.write("art/b.css", "a { color: teal }");
    assert!(eventually(|| server.get("/static/custom/css-0/new/c.svg").status == 404));
}
