//! Only what is meant to be public gets out. Everything else has `secret` in it.

use std::io::read_to_string;
use std::process::Command;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::ZlibDecoder;

use crate::build::contents;
use crate::harness::{Project, Run};

/// A file's text. The browser's search data is compressed.
fn readable(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    if !text.starts_with("refsiteSearchData(") {
        return text.into_owned();
    }
    let compressed = BASE64_STANDARD.decode(text.rsplit('"').nth(1).unwrap()).unwrap();
    read_to_string(ZlibDecoder::new(&compressed[..])).unwrap()
}

/// Builds and exports everything, and looks through all of it.
#[track_caller]
pub(crate) fn assert_nothing_gets_out(project: &Project) {
    let succeeds = |arguments: &[&str]| {
        let run = project.run(arguments);
        let has_nothing_to_write =
            ["error[empty-source]", "found no function"].iter().any(|it| run.stderr.contains(it));
        assert!(run.status == Some(0) || has_nothing_to_write, "{arguments:?}: {}", run.stderr);
    };
    succeeds(&["build"]);
    for (format, out) in [("json", "public/a.json"), ("man", "public"), ("docset", "public"), ("udl", "public")] {
        succeeds(&["export", format, "--out", out]);
    }
    let files = contents(&project.path("public"));
    assert!(files.keys().any(|path| path.ends_with("a.json")));
    for (path, bytes) in files {
        let text = readable(&bytes).to_lowercase() + &path.to_string_lossy();
        assert!(!text.contains("secret"), "{} has it", path.display());
    }
    assert_eq!(project.run(&["search", "secret"]).says("Nothing matches").stdout, "");
}

fn application() -> Project {
    Project::empty()
        .file(".gitignore", "local.h\n/out\n*.mine.md\n")
        .file("tap.h", "/** Opens the tap. */\nvoid tap_open(void);\n")
        .file("tap.c", "static const char *key = \"secret\"; // secret\nint secret(void) { return 0; }\n")
        .file("local.h", "#define KEY \"secret\"\n")
        .file("out/made.h", "void secret(void);\n")
        .file("README.md", "# Tap\n\nLets water through. See [how](tap.c).\n")
        .file("AGENTS.md", "secret")
        .file("claude.md", "secret")
        .file("tools/CLAUDE.local.md", "secret")
        .file("plan.mine.md", "secret")
        .file("static/app.json", "secret")
        .file("templates/base.html", "{% load secret %}")
}

#[test]
fn init_says_what_it_publishes_and_keeps_the_rest_in() {
    for has_guide in [false, true] {
        let project = application();
        if has_guide {
            project.write("usage.md", "# Usage\n");
            project.write("drafts/next.md", "secret");
        }
        let said = project.run(&["init"]).exits(0).prints("2 files: tap.c, tap.h").prints("refsite-theme/");
        said.prints("what git ignores: local.h, out, plan.mine.md")
            .prints("agents: AGENTS.md, claude.md, tools/CLAUDE.local.md");
        project.write("GEMINI.md", "secret");
        project.write("refsite-theme/static/own.css", "");
        assert_nothing_gets_out(&project);
        project.page("api/tap_open.html").shows("Opens the tap.");
        project.page("guide/index.html").shows("Lets water through.");
        assert!(project.path("public/static/own.css").exists());
    }
}

#[test]
fn add_and_a_bare_path_keep_the_same_things_in() {
    let project = application().file("docs/a.md", "# A\n").file("docs/AGENTS.md", "secret");
    project.run(&["build", "docs"]).exits(0).prints("1 page,");
    project.run(&["add", "docs"]).exits(0).prints("leaves out AGENTS.md").prints("refsite-theme/");
    project.build();
    assert!(project.path("public/docs/a.html").exists());
    assert!(!project.path("public/docs/AGENTS.html").exists() && !project.path("public/static/app.json").exists());
}

#[test]
fn a_link_copies_no_excluded_or_ignored_file_and_says_so() {
    let project = Project::with_keys("exclude = ['staff']").file(".gitignore", "*.env\n*.map").file(
        "ref/a.md",
        "# A\n\n[keys](staff/keys.txt)\n\n![](staff/plan.svg)\n\n[more](a.env)\n\n{{#include a.env}}\n",
    );
    for name in ["ref/staff/keys.txt", "ref/staff/plan.svg", "ref/a.env", "static/own.js.map"] {
        project.write(name, "secret");
    }
    project.write("static/own.js", "");
    project
        .build()
        .says("a.md:3")
        .says("`staff/keys.txt` is excluded")
        .says("git ignores `a.env`")
        .prints("4 warnings");
    assert_nothing_gets_out(&project);
}

#[test]
fn xml_takes_no_part_from_an_ignored_file_unless_it_is_allowed() {
    let article = "<!DOCTYPE article [<!ENTITY % made SYSTEM 'made/all.ent'> %made; <!ENTITY b SYSTEM 'made/b.xml'>]>\n\
        <article xmlns:xi='http://www.w3.org/2001/XInclude'><title>Tap &release;</title>\n\
        <xi:include href='made/a.xml'/>&b;</article>";
    let with_files = |project: Project| {
        let project = project.file(".gitignore", "made/").file("ref/tap.xml", article);
        let project = project.file("ref/made/all.ent", "<!ENTITY release '2.1'>");
        project
            .file("ref/made/a.xml", "<para>One secret.</para>")
            .file("ref/made/b.xml", "<para>Another secret.</para>")
    };
    let project = with_files(Project::new());
    project.build().says("git ignores `made/a.xml`").says("git ignores `made/b.xml`").says("tap.xml:3");
    project.page("ref/tap.html").shows("Tap 2.1");
    assert_nothing_gets_out(&project);
    let project = with_files(Project::with_keys("allow = ['ref/made']"));
    project.build();
    project.page("ref/tap.html").shows("One secret.").shows("Another secret.");
}

#[test]
#[ignore = "needs git"]
fn a_document_that_is_committed_and_ignored_stays_out_with_a_warning() {
    let project =
        Project::with_keys("exclude = ['old/c.md']").file(".gitignore", "*.mine.md\nold/").file("ref/a.md", "# A\n");
    for name in ["ref/a.mine.md", "ref/b.mine.md", "ref/old/b.md", "ref/old/c.md", "ref/old/d.png"] {
        project.write(name, "secret");
    }
    let git =
        |line: &str| _ = Run::of(Command::new("git").args(line.split(' ')).current_dir(project.path(""))).exits(0);
    git("init -q");
    git("add -f ref/a.mine.md ref/old");
    project.build().says("skipped 2 documents").says("told to ignore: a.mine.md, old/b.md\n");
    assert_nothing_gets_out(&project);
    git("rm -rq --cached ref");
    assert!(!project.build().stderr.contains("skipped"));
}

#[test]
fn the_last_page_of_a_source_can_be_withdrawn() {
    let ways = [
        ("ref/a.md", "---\ndraft: true\n---\nsecret"),
        ("ref/.gitignore", "a.md"),
        ("site.toml", "[[source]]\nname = 'ref'\npath = 'ref'\nexclude = ['a.md']"),
    ];
    for (file, text) in ways {
        let project = Project::new().file("ref/a.md", "# A\n\nsecret\n");
        project.build();
        project.run(&["export", "man", "--out", "public"]).exits(0);
        project.write(file, text);
        assert_nothing_gets_out(&project);
    }
}

#[test]
fn a_token_in_a_git_address_is_refused_and_not_repeated() {
    let address = "https://me:secret@localhost:1/a.git";
    let project = Project::empty();
    let added = project.run(&["add", address]);
    assert!(!project.path("site.toml").exists());
    project.write("site.toml", format!("[[source]]\nname = 'a'\ngit = '{address}'\n"));
    for run in [added, project.run(&["build"]), project.run(&["update"])] {
        assert!(!run.exits(2).says("credential helper").stderr.contains("secret"));
    }
}

#[test]
#[ignore = "needs doxygen"]
fn doxygens_output_shows_no_more_of_a_source_file_than_the_file_itself_would() {
    let code = "#include \"k.h\"\n#include \"secret.h\"\n#define SECRET 1\nconst char *key = \"secret\";\n\
                /** A table. */\nstatic const char *table[] = {\n\"secret\",\n};\nstruct secret1 { int a; };\n\
                static int secret2(void) { return fire(); }\nint fire(void) { return secret2(); }\n";
    for form in ["XML", "HTML"] {
        let settings = format!(
            "INPUT = k.h k.c\nGENERATE_LATEX = NO\nGENERATE_HTML = NO\nHAVE_DOT = NO\nGENERATE_{form} = YES\n{form}_OUTPUT = ref\n\
             EXTRACT_ALL = YES\nEXTRACT_STATIC = YES\nSOURCE_BROWSER = YES\nREFERENCES_RELATION = YES\nREFERENCED_BY_RELATION = YES\n"
        );
        let project = Project::new().file("Doxyfile", settings).file("k.c", code).file(".gitignore", "ref/");
        project.write("k.h", "/** The key. */\nextern const char *key;\n/** Fires. */\nint fire(void);\n");
        Run::of(Command::new("doxygen").current_dir(project.path(""))).exits(0);
        assert_nothing_gets_out(&project);
        project.page("ref/fire.html").shows("Fires.");
    }
}

#[test]
fn no_link_copies_a_draft_a_part_or_a_file_with_hidden_text() {
    let private = [
        ("draft.md", "---\ndraft: true\n---\n# secret\n"),
        ("draft.adoc", "---\ndraft: true\n---\n= secret\n"),
        ("_part.adoc", "= secret\n"),
        ("staff.adoc", "= Tap\n\nifdef::staff[]\nsecret\nendif::[]\n"),
        ("staff.dbk", "<article><title>Tap</title><para security='staff'>secret</para></article>"),
        ("tap.h", "/** \\internal secret */\nvoid tap(void);\n"),
        ("tap.dox", "/** @page tap Tap\n@if STAFF\nsecret\n@endif */\n"),
    ];
    let public = [
        ("sample.cu", "// staff@internal.example\nclass Tap { private: int flow; };\n"),
        ("data.dbk", "<taps security='high'><comment>Drips.</comment></taps>"),
        ("plain.adoc", "= Tap\n\nIt drips.\n"),
        ("tap.asc", "-----BEGIN PGP SIGNATURE-----\n//AA\n"),
    ];
    for (format, page, form, link) in [
        ("markdown", "a.md", "# A\n\nLINKS\n", "[x](FILE) "),
        ("asciidoc", "a.adoc", "= A\n\nLINKS\n", "link:FILE[x] "),
        ("docbook", "a.xml", "<article><title>A</title><para>LINKS</para></article>", "<ulink url='FILE'>x</ulink> "),
    ] {
        let project = Project::with_keys(&format!("format = '{format}'\nallow = ['files']"));
        let mut links = String::new();
        for (name, text) in private.iter().chain(&public) {
            project.write(&format!("files/{name}"), text);
            links += &link.replace("FILE", &format!("../files/{name}"));
        }
        project.write(&format!("ref/{page}"), form.replace("LINKS", &links));
        project
            .run(&["build", "--verbose"])
            .exits(0)
            .says("draft.adoc` is not copied, as it is a draft")
            .says("tap.h` is not copied");
        let files = contents(&project.path("public"));
        for (name, _) in public {
            assert!(files.keys().any(|path| path.ends_with(name)), "{format}: {name}");
        }
        for (path, bytes) in files {
            assert!(!readable(&bytes).contains("secret"), "{format}: {}", path.display());
        }
    }
}

#[test]
fn a_link_to_a_header_with_hidden_parts_leads_to_its_page() {
    let project = Project::with_keys("format = 'docbook'\n[[source]]\nname = 'api'\npath = 'ref/api'")
        .file("ref/a.xml", "<article><title>A</title><para><ulink url='api/tap.h'>x</ulink></para></article>")
        .file("ref/api/tap.h", "/** Opens. */\nvoid tap(void);\n/** \\internal */\nvoid secret(void);\n");
    project.run(&["check", "--strict"]).exits(0);
    project.build();
    assert!(project.read("public/ref/a.html").contains("../api/files/tap.h.html"));
}
