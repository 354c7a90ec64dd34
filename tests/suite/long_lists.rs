//! A list that is too long for one page continues on others.

use std::collections::BTreeSet;

use crate::harness::Project;

const CLASSES: usize = 2500;

/// Classes whose names and summaries are long enough for each list to need several pages.
fn project() -> Project {
    let (padding, summary) = ("_".repeat(90), "Holds the state of one valve. ".replace(". ", ", ").repeat(6));
    let class = |number| {
        let letter = if number < CLASSES / 2 { 'A' } else { 'Z' };
        format!("/** {summary} */\nstruct {letter}{number}{padding}x : Base {{}};\n")
    };
    Project::new().file("ref/all.h", format!("struct Base {{}};\n{}", (0..CLASSES).map(class).collect::<String>()))
}

#[test]
fn every_name_is_on_one_of_the_pages_of_a_list_whether_built_or_served() {
    let project = project();
    project.build();
    let server = project.serve();
    for (list, entries) in [("index.types", ".entries a"), ("index.hierarchy", ".hierarchy a"), ("index", ".entries a")]
    {
        let first = format!("ref/{list}.html");
        let mut further: BTreeSet<_> =
            project.page(&first).attributes("[aria-label^=Pages] a", "href").into_iter().collect();
        assert!(further.remove(&format!("../{first}")));
        assert!(further.contains(&format!("../ref/{list}.2.html")), "{list}");
        let mut names = BTreeSet::new();
        for path in further.iter().map(|href| &href[3..]).chain([&*first]) {
            assert!(project.read(&format!("public/{path}")).len() < 1 << 20, "{path}");
            let built = project.page(path).texts(entries);
            assert_eq!(server.get(&format!("/{path}")).is(200).page().texts(entries), built);
            names.extend(built);
        }
        assert_eq!(names.iter().filter(|name| name.ends_with("_x")).count(), CLASSES, "{list}");
        server.get(&format!("/ref/{list}.{}.html", further.len() + 2)).is(404);
    }
    let last_letter = project.page("ref/index.types.2.html").attributes(".shortcuts a", "href").remove(0);
    assert_eq!(last_letter, "../ref/index.types.html#at-A");
    for path in ["/ref/index.types.1.html", "/ref/index.types.02.html", "/ref/Base.2.html"] {
        server.get(path).is(404);
    }
}

#[test]
fn a_template_of_the_users_own_gets_the_whole_list() {
    let template =
        "{% for letter in letters %}{% for entry in letter.entries %}<p>{{ entry.label }}</p>{% endfor %}{% endfor %}";
    let project = project().file("templates/index.html", template);
    project.build();
    assert_eq!(project.page("ref/index.types.html").texts("p").len(), CLASSES + 1);
    assert!(!project.path("public/ref/index.types.2.html").exists());
}

#[test]
fn the_members_of_a_long_specialisation_have_short_anchors_that_tell_it_from_its_kin() {
    let arguments = "Argument, ".repeat(20);
    let special =
        |last| format!("/** It is special. */\ntemplate <> struct Gemm<{arguments}{last}> {{ void run(); }};\n");
    let header = format!("template <class... T> struct Gemm;\n{}{}", special("int"), special("float"));
    let project = Project::new().file("ref/gemm.h", header);
    project.build();
    let list = project.page("ref/index.functions.html");
    assert!(list.texts(".entries a").iter().all(|label| label.ends_with("Argument, …>::run")));
    let addresses = list.attributes(".entries a", "href");
    let anchors: BTreeSet<_> = addresses.iter().map(|address| address.split_once('#').unwrap()).collect();
    assert_eq!(anchors.iter().map(|(_, anchor)| anchor).collect::<BTreeSet<_>>().len(), 2);
    for (path, anchor) in anchors {
        assert_eq!(anchor.len(), "Gemm-0123456789.run".len());
        assert!(project.read(&format!("public/{}", &path[3..])).contains(&format!("id=\"{anchor}\"")));
    }
}
