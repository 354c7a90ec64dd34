use proptest::prelude::*;

use super::*;

fn trigonometry() -> Page {
    Page { aliases: vec!["sine".into()], ..entry("sin", &["float sin(float x)", "float sinpi(float x)"]) }
}

/// A source with a page `from` that has these links, beside `others`.
fn linking(targets: Vec<Target>, mut others: Vec<Page>) -> ReadSource {
    others.push(page("from", vec![Block::Paragraph(targets.into_iter().map(link_to).collect())]));
    source("a", others)
}

fn fragment(name: &str, fragment: &str) -> Target {
    Target::Page { name: name.into(), fragment: Some(fragment.into()) }
}

#[test]
fn a_link_finds_a_page_then_a_symbol_then_an_alias_then_any_case() {
    let targets = ["sin", "sinpi", "sine", "SinPi", "old"].map(Target::page).to_vec();
    let site = Site::of(vec![linking(targets, vec![Page { redirects: vec!["old".into()], ..trigonometry() }])]);
    assert_eq!(site.links("a/from"), ["a/sin", "a/sin#sinpi", "a/sin", "a/sin#sinpi", "a/sin"]);
    assert_eq!(site.library.catalog.redirects, [("a/old.html".to_owned(), 0)]);
    assert!(site.diagnostics.is_empty());
}

#[test]
fn a_link_with_no_target_becomes_its_text_and_a_warning() {
    let site = Site::of(vec![linking(vec![Target::page("snipi")], vec![trigonometry()])]);
    assert_eq!((site.links("a/from").len(), site.text("a/from").as_str()), (0, "text"));
    assert_eq!(
        site.warnings(),
        ["dead-link from:7: this source has no page or symbol `snipi` (did you mean `sinpi`?)"]
    );
}

#[test]
fn a_guessed_link_fails_without_a_warning() {
    let guess = Inline::link(named("nothing", Reach::Near), vec![Inline::text("nothing")], None);
    let site = Site::of(vec![source("a", vec![guide("from", vec![guess])])]);
    assert_eq!((site.text("a/from").as_str(), site.diagnostics.len()), ("nothing", 0));
}

#[test]
fn a_dead_fragment_warns_and_leads_to_the_page() {
    let notes = page("notes", vec![Block::section("First steps", SectionRole::Other, Vec::new())]);
    let targets = vec![fragment("notes", "First-Steps"), fragment("notes", "first-step")];
    let site = Site::of(vec![linking(targets, vec![notes])]);
    assert_eq!(site.links("a/from"), ["a/notes#first-steps", "a/notes"]);
    assert_eq!(
        site.warnings(),
        ["dead-anchor from:7: the page `notes` has no anchor `first-step` (did you mean `first-steps`?)"]
    );
}

#[test]
fn a_listing_has_an_anchor_for_each_line_and_no_more() {
    let listing = page("code", vec![Block::Listing { language: "c".into(), text: "a\nb\n".into() }]);
    let site = Site::of(vec![linking(["L2", "L3", "L02"].map(|id| fragment("code", id)).to_vec(), vec![listing])]);
    assert_eq!(site.links("a/from"), ["a/code#L2", "a/code", "a/code"]);
}

#[test]
fn an_id_is_found_on_another_page_and_an_empty_link_takes_its_heading() {
    let section = Section { id: Some("x1".into()), title: vec![Inline::text("Limits")], ..Section::default() };
    let from = guide("from", vec![Inline::link(Target::Id("x1".into()), Vec::new(), None)]);
    let site = Site::of(vec![source("a", vec![page("notes", vec![Block::Section(section)]), from])]);
    assert_eq!((site.links("a/from"), site.text("a/from")), (vec!["a/notes#x1".to_owned()], "Limits".to_owned()));
}

#[test]
fn a_symbol_keeps_its_anchor_and_repeated_headings_are_numbered() {
    let heading = || Block::section("sin", SectionRole::Other, Vec::new());
    let site = Site::of(vec![source("a", vec![with(with(trigonometry(), heading()), heading())])]);
    let sections = site.page("a/sin").page.body.iter().filter_map(|block| match block {
        Block::Section(section) => section.id.as_deref(),
        _ => None,
    });
    assert_eq!(sections.collect::<Vec<_>>(), ["sin-1", "sin-2"]);
}

#[test]
fn an_anchor_in_code_moves_before_the_block() {
    let code =
        Block::Code(CodeBlock { language: None, content: vec![Inline::Anchor("here".into()), Inline::text("x")] });
    let site = Site::of(vec![source("a", vec![page("p", vec![code])])]);
    assert_eq!(
        *site.page("a/p").page.body,
        [Block::Paragraph(vec![Inline::Anchor("here".into())]), Block::code(None, "x")]
    );
}

#[test]
fn a_scope_is_searched_outwards() {
    let pages = ["geo::Vec::size", "geo::size", "size"].map(|name| declaring(name, Kind::Function)).to_vec();
    let from = |scope: &str| Target::Symbol { name: "size()".into(), scope: scope.into(), reach: Reach::Near };
    let site = Site::of(vec![linking(vec![from("geo::Vec"), from("geo::Ray"), from("other")], pages)]);
    assert_eq!(site.links("a/from"), ["a/geo.Vec.size#geo.Vec.size", "a/geo.size#geo.size", "a/size#size"]);
}

#[test]
fn a_name_in_several_sources_warns_and_lists_them() {
    let targets = vec![
        named("sin", Reach::AnySource),
        named("clFinish", Reach::AnySource),
        named("sin", Reach::Source("cl".into())),
        named("sin", Reach::Source("cl/1.9".into())),
    ];
    let versions = ["cl/1.10", "cl/1.9"].map(|key| source(key, functions(&["sin", "clFinish"])));
    let mut sources = vec![linking(targets, Vec::new()), source("cu", functions(&["sin"]))];
    sources.extend(versions);
    let site = Site::of(sources);
    assert_eq!(site.links("a/from"), ["cl/1.10/clFinish#clFinish", "cl/1.10/sin#sin", "cl/1.9/sin#sin"]);
    assert_eq!(
        site.warnings(),
        ["ambiguous-link from:7: `sin` could mean `cu:sin`, `cl:sin` (write the one that you mean)"]
    );
}

#[test]
fn bracketed_prose_that_names_no_source_stays_as_written() {
    let link = Inline::link(named("port", Reach::Source("host".into())), vec![Inline::code(Role::Plain, "port")], None);
    assert_eq!(Site::of(vec![source("a", vec![guide("from", vec![link])])]).text("a/from"), "[host:port]");
}

#[test]
fn only_addresses_that_open_a_document_are_kept() {
    let addresses = ["HTTPS://example.com/", "javascript:alert(1)", " java\nscript:x", "data:text/html,x", "page.html"];
    let site = Site::of(vec![linking(addresses.map(|a| Target::External(a.into())).to_vec(), Vec::new())]);
    assert_eq!(site.links("a/from"), ["HTTPS://example.com/"]);
    assert_eq!(site.diagnostics.iter().filter(|warning| warning.code == "unsafe-link").count(), 4);
}

#[test]
fn an_attachment_is_copied_once() {
    let file = Target::attachment(Attachment { name: "img/a.png".into(), path: "a.png".into() });
    let site = Site::of(vec![linking(vec![file.clone(), file], Vec::new())]);
    assert_eq!(site.links("a/from"), ["a/img/a.png"; 2]);
    assert_eq!(site.library.catalog.attachments.len(), 1);
}

#[test]
fn an_embed_becomes_the_signatures_and_the_summary() {
    let mut target = trigonometry();
    target.symbols[1].summary = "The sine of πx.".into();
    let embed = Link { target: named("sinpi", Reach::AnySource), content: Vec::new(), position: None };
    let site =
        Site::of(vec![source("g", vec![page("from", vec![Block::Embed(embed.into())])]), source("a", vec![target])]);
    let [Block::Signatures(signatures), Block::Paragraph(line)] = &site.page("g/from").page.body[..] else { panic!() };
    assert_eq!((signatures[0].text(), plain(line)), ("float sinpi(float x)".into(), "sinpi: The sine of πx.".into()));
    assert_eq!(site.links("g/from"), ["a/sin#sinpi"]);
}

#[test]
fn inline_code_links_to_other_pages_but_never_for_a_parameter() {
    let mentions =
        [(Role::Function, "sinpi"), (Role::Plain, "length"), (Role::Parameter, "sin"), (Role::Function, "f")];
    let prose = Block::Paragraph(mentions.map(|(role, name)| Inline::code(role, name)).to_vec());
    let pages =
        vec![trigonometry(), entry("length", &["float length()"]), with(entry("f", &["void f(int length)"]), prose)];
    assert_eq!(Site::of(vec![source("a", pages)]).links("a/f"), ["a/sin#sinpi"]);
}

#[test]
fn code_finds_names_by_its_language_and_leaves_common_words_alone() {
    let site = Site::of(vec![
        source("g", vec![guide("from", Vec::new())]),
        in_dialect("opencl", "cl", functions(&["sin", "clFinish"])),
        in_dialect("cuda", "cu", functions(&["sin"])),
    ]);
    let meaning = |from, language, name| {
        site.library.name_in_code(site.id(from), language, name).map(|id| site.library.pages[id.page].path.as_str())
    };
    assert_eq!(meaning("g/from", Some("cuda"), "sin"), Some("cu/sin.html"));
    assert_eq!(meaning("g/from", Some("c"), "sin"), None);
    assert_eq!(meaning("g/from", Some("c"), "clFinish"), Some("cl/clFinish.html"));
    assert_eq!(meaning("cu/sin", None, "clFinish"), None);
}

#[test]
fn a_source_without_a_version_keeps_out_of_its_versions_folders() {
    let site = Site::of(vec![source("a", functions(&["1.0/x", "1.0/index"])), source("a/1.0", functions(&["x"]))]);
    let paths: Vec<_> = site.library.pages.iter().map(|linked| linked.path.as_str()).collect();
    assert_eq!(paths, ["a/1.0_/x.html", "a/1.0_/index.html", "a/1.0/x.html"]);
}

#[test]
fn duplicate_symbols_of_a_page_become_the_strongest() {
    let weak = Symbol { standing: Standing::Mentioned, summary: "Said.".into(), ..symbol("X", Kind::Constant) };
    let site = Site::of(vec![source(
        "a",
        vec![Page { symbols: vec![weak, symbol("X", Kind::Macro)].into(), ..page("p", vec![]) }],
    )]);
    assert_eq!(*site.page("a/p").page.symbols, [Symbol { summary: "Said.".into(), ..symbol("X", Kind::Macro) }]);
}

/// The ids that a writer gives a page, in order.
fn ids(page: &Page) -> Vec<String> {
    let mut ids: Vec<_> = page.symbols.iter().map(|symbol| url::symbol_anchor(&symbol.qualified())).collect();
    each_block(&page.body, &mut |block| {
        if let Block::Section(section) = block {
            ids.push(section.id.clone().unwrap());
        }
    });
    each_run(&page.body, &mut |run| {
        each_inline(run, &mut |inline| {
            if let Inline::Anchor(id) = inline {
                ids.push(id.clone());
            }
        });
    });
    ids
}

fn any_page() -> impl Strategy<Value = Page> {
    const NAME: &str = "[abA]{0,2}(-1)?";
    let block = (0..6, NAME, NAME).prop_map(|(sort, name, other)| match sort {
        0 => Block::section(&name, SectionRole::Other, Vec::new()),
        1 => Block::Section(Section { id: Some(name), title: vec![Inline::text(other)], ..Section::default() }),
        2 => Block::Paragraph(vec![Inline::Anchor(name)]),
        3 => Block::Paragraph(vec![link_to(fragment(&name, &other))]),
        4 => Block::Paragraph(vec![link_to(Target::Id(name))]),
        _ => Block::Paragraph(vec![link_to(named(&name, Reach::AnySource))]),
    });
    (NAME, NAME, prop::collection::vec("[abA]{1,2}", 0..3), prop::collection::vec(block, 0..8)).prop_map(
        |(name, parent, symbols, body)| Page {
            symbols: symbols.iter().map(|name| symbol(name, Kind::Function)).collect(),
            placement: Placement { parent: Some(parent), ..Placement::default() },
            ..page(&name, body)
        },
    )
}

proptest! {
    #![proptest_config(crate::base::testing::seeded())]

    #[test]
    fn whatever_the_pages_no_link_is_dead_and_nothing_is_there_twice(pages in prop::collection::vec(any_page(), 1..6)) {
        let library = Site::of(vec![source("a", pages)]).library;
        let is_unique = |mut list: Vec<String>| {
            list.sort();
            list.windows(2).all(|pair| pair[0] != pair[1])
        };
        prop_assert!(is_unique(library.pages.iter().map(|linked| linked.path.to_lowercase()).collect()));
        for linked in &library.pages {
            prop_assert!(is_unique(ids(&linked.page)) && !linked.trail.is_empty());
            each_run(&linked.page.body, &mut |run| {
                for inline in run {
                    let Inline::Link(link) = inline else { continue };
                    let Target::Resolved(Location { page, anchor }) = &link.target else { panic!("{link:?}") };
                    assert!(anchor.as_ref().is_none_or(|anchor| ids(&library.pages[*page].page).contains(anchor)));
                }
            });
        }
    }
}

#[test]
fn a_stem_leads_to_the_one_page_that_has_all_its_variants() {
    let pages = vec![entry("color", &["void color4f()", "void color4ub()"]), trigonometry()];
    let site = Site::of(vec![linking(["color4", "sinp"].map(Target::page).to_vec(), pages)]);
    assert_eq!(site.links("a/from"), ["a/color"]);
}
