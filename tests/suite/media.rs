//! Pictures, video and sound, from each format to each output.

use serde_json::json;

use crate::harness::{Page, Project};

fn with_files(mut project: Project) -> Project {
    for name in ["a.png", "dark.png", "tour.mp4", "tour.webm", "beep.wav", "tour.vtt", "manual.pdf"] {
        project = project.file(&format!("ref/{name}"), format!("the bytes of {name}"));
    }
    project
}

/// Builds one guide, which must give no warning.
fn guide(body: &str) -> (Project, Page) {
    let project = with_files(Project::new()).file("ref/a.md", format!("# A\n\n{body}\n"));
    project.run(&["check", "--strict"]).exits(0);
    project.build();
    let page = project.page("ref/a.html");
    (project, page)
}

/// The attributes of each element called `name` in a page's content.
fn tags(project: &Project, page: &str, name: &str) -> Vec<String> {
    let html = project.read(&format!("public/ref/{page}.html"));
    let starts = html.split_once("<main").unwrap().1.split('<').filter_map(|tag| tag.strip_prefix(&format!("{name} ")));
    starts.map(|tag| tag.split('>').next().unwrap().replace(" loading=\"lazy\"", "").replace('"', "'")).collect()
}

#[test]
fn an_image_keeps_its_size_and_place_however_they_are_written() {
    let cases = [
        ("<img src=a.png width=300 height='20px'>", "width='300' height='20'"),
        ("<img src=a.png width='50%' align=RIGHT>", "width='50%' class='float-right'"),
        ("<img src=a.png width=9 style='float: left; width: 1in !important'>", "width='96' class='float-left'"),
        ("<img src=a.png style='width:100%;max-width:400px;margin:0 auto'>", "width='400' class='middle'"),
        ("![](a.png){ width=\"300\" align=left }", "width='300' class='float-left'"),
        ("![](a.png){: style=\"height:150px\" .align-right loading=lazy}", "height='150' class='float-right'"),
        ("![](a.png){width=75% height=2cm}", "width='75%' height='76'"),
        ("![](a.png){html: width=50%, latex: width=5cm}", "width='50%'"),
        ("[![][plan]{ width=40 }](https://example.org)\n\n[plan]: a.png", "width='40'"),
    ];
    let (project, page) = guide(&cases.map(|(written, _)| written).join("\n\n"));
    assert_eq!(tags(&project, "a", "img"), cases.map(|(_, look)| format!("src='a.png' alt='' {look}")));
    assert_eq!(page.texts("main p").concat(), "");
    assert!(page.attributes("main [style]", "style").is_empty());
}

#[test]
fn only_an_attribute_list_is_taken_from_the_text_after_an_image() {
    let (_, page) =
        guide("![](a.png){#plan .some_class}, and ![](a.png){not a list} ![](a.png){title=*b*} [it](#plan)");
    assert_eq!(page.texts("main p:has(img)"), [", and {not a list} {title=b} it"]);
}

#[test]
fn a_readmes_head_stays_centred_and_keeps_its_title() {
    let head = "<div align=\"center\">\n\n<h1><img src=a.png alt=Logo> Ring</h1>\n\nA **fast** queue.\n\n\
        <p align=left>Left.</p>\n\n- An item\n\n</div>\n\n<center>Old.</center>\n\n<p style='text-align: right'>Right.</p>\n\n\
        ![](a.png){ align=center }\n\nWords and ![](a.png){ align=center }\n\n<p align=left>Plain.</p>";
    let project = with_files(Project::new()).file("ref/a.md", head);
    project.build();
    let page = project.page("ref/a.html");
    assert_eq!(page.texts("h1"), ["Ring"]);
    assert_eq!(page.texts("main p.center"), ["", "A fast queue.", "Old.", ""]);
    assert_eq!(page.texts("main p.right"), ["Right."]);
    assert_eq!(page.texts("main p:not([class])"), ["Left.", "Words and", "Plain."]);
    project.run(&["search", "fast queue"]).prints("Ring");
}

#[test]
fn each_theme_has_its_variant_and_plain_text_has_one() {
    let picture = "<picture>\n<source media='(prefers-color-scheme: dark)' srcset='dark.png, big.png 2x'>\n\
        <img src=a.png alt=Plan></picture>";
    let marks = ["only-light) ![Plan](dark.png#only-dark)", "gh-light-mode-only) ![Plan](dark.png#gh-dark-mode-only)"];
    let (project, _) = guide(&format!("![Plan](a.png#{}\n\n![Plan](a.png#{}\n\n{picture}", marks[0], marks[1]));
    let pair = ["src='a.png' alt='Plan' class='only-light'", "src='dark.png' alt='Plan' class='only-dark'"];
    assert_eq!(tags(&project, "a", "img"), pair.repeat(3));
    assert_eq!(project.read("public/ref/dark.png"), "the bytes of dark.png");
    assert_eq!(project.run(&["show", "ref/a"]).stdout.matches("[image: Plan]").count(), 3);
}

#[test]
fn a_link_goes_with_its_variant_and_a_picture_without_its_twin_serves_both_themes() {
    let text = "# A\n\n[![Plan](a.png)](https://example.org#gh-dark-mode-only)\n\n\
        <picture><source media='(prefers-color-scheme: dark)' srcset=gone.png><img src=a.png></picture>";
    let project = with_files(Project::new()).file("ref/a.md", text);
    project.build().says("a.md:5").says("gone.png");
    let page = project.page("ref/a.html");
    assert_eq!(page.attributes(".only-dark > a > img", "alt"), ["Plan"]);
    assert_eq!(page.attributes("main img:not([class])", "src"), ["a.png"]);
}

#[test]
fn a_video_has_its_sources_poster_and_tracks_in_every_output() {
    let (project, page) = guide(
        "<video width=320 poster=a.png title='The grand tour' autoplay loop>\n<source src=tour.webm>\n\
         <source src='https://example.org/tour.mp4'><source src='tour.mp4#t=10,20'>\n\
         <track src=tour.vtt kind=captions srclang=en label=English default>\nGet a better browser.\n</video>",
    );
    let video = "controls preload='metadata' aria-label='The grand tour' playsinline poster='a.png' width='320' loop";
    assert_eq!(tags(&project, "a", "video"), [video]);
    assert_eq!(page.attributes("video source", "src"), ["tour.webm", "tour.mp4#t=10,20"]);
    assert_eq!(tags(&project, "a", "track"), ["src='tour.vtt' kind='captions' srclang='en' label='English' default"]);
    for name in ["tour.webm", "tour.mp4", "tour.vtt", "a.png"] {
        assert_eq!(project.read(&format!("public/ref/{name}")), format!("the bytes of {name}"));
    }
    project.run(&["show", "ref/a"]).prints("[video: The grand tour]");
    project.run(&["search", "grand tour"]).prints("ref");
    let model = project.model();
    let blocks = model["pages"][0]["body"].as_array().unwrap();
    let clip = &blocks.last().unwrap()["content"][0];
    assert_eq!([&clip["type"], &clip["poster"], &clip["width"]], [&json!("video"), &json!("ref/a.png"), &json!(320)]);
    assert_eq!(clip["sources"], json!(["ref/tour.webm", "ref/tour.mp4#t=10,20"]));
}

#[test]
fn an_images_syntax_plays_a_clip_and_another_hosts_stays_a_link() {
    let (project, page) = guide(
        "![](tour.mp4){ autoplay muted } ![A beep](beep.wav) ![Far](https://example.org/a.mp4)\n\n\
         <video src='https://example.org/b.mp4'></video>\n\n<audio src=beep.wav>\n\nThe *rest*.",
    );
    assert_eq!(page.attributes("video[autoplay][muted]", "aria-label"), ["tour.mp4"]);
    assert_eq!(page.attributes("audio", "aria-label"), ["A beep", "beep.wav"]);
    assert_eq!(page.attributes("main p > a", "href"), ["https://example.org/a.mp4", "https://example.org/b.mp4"]);
    page.shows("The rest.");
    project.run(&["show", "ref/a"]).prints("[audio: A beep]");
}

#[test]
fn a_player_with_blank_lines_in_it_ends_at_its_tag() {
    let player = "<video controls>\n  <source src=tour.mp4 />\n\n  Get <a href=tour.mp4>the file</a>.\n</video>";
    let (_, page) = guide(&format!("{player}\n\nAfter <b>it</b>.\n\nThe end."));
    assert_eq!(page.texts("main p:not(:has(video))"), ["After it.", "The end."]);
    assert_eq!(page.attributes("video source", "src"), ["tour.mp4"]);
}

#[test]
fn every_file_of_a_clip_passes_the_fence() {
    let text = "# A\n\n<video src=tour.mp4 poster=../out.png><track src=.own.vtt></video>\n\n![Words](../out.mp4)";
    let project = with_files(Project::new()).file("ref/a.md", text);
    let project = project.file("out.png", "").file("out.mp4", "").file("ref/.own.vtt", "");
    project.build().says("a.md:3").says("out.png").says(".own.vtt").says("a.md:5").says("out.mp4");
    let page = project.page("ref/a.html");
    assert_eq!(page.shows("Words").attributes("video source, track", "src"), ["tour.mp4"]);
    assert!(page.texts("[poster]").is_empty() && !project.path("public/ref/.own.vtt").exists());
}

#[test]
fn a_link_to_a_file_keeps_its_fragment() {
    let links = "[a](manual.pdf#page=2&zoom=50) <a href='tour.mp4#t=1:10'>b</a> [c](<manual.pdf#search=\"a b\">)";
    let (project, page) = guide(links);
    let expected = ["manual.pdf#page=2&zoom=50", "tour.mp4#t=1:10", "manual.pdf#search=%22a%20b%22"];
    assert_eq!(page.attributes("main p a", "href"), expected);
    assert!(project.model().to_string().contains("\"ref/manual.pdf#page=2&zoom=50\""));
}

#[test]
fn the_server_sends_clips_in_parts_and_with_their_types() {
    let (project, _) = guide("<video src=tour.mp4><track src=tour.vtt></video>");
    let server = project.serve();
    let part = server.get_with("/ref/tour.mp4", &[("Range", "bytes=4-8")]).is(206);
    assert_eq!((&*part.text(), part.header("content-type")), ("bytes", Some("video/mp4")));
    assert_eq!(server.get("/ref/tour.vtt").header("content-type"), Some("text/vtt; charset=utf-8"));
}

#[test]
fn docbook_has_sizes_places_clips_and_fragments() {
    let article = "<article><title>A</title>\
        <mediaobject><imageobject><imagedata fileref='a.png' width='50%' align='right'/></imageobject></mediaobject>\
        <para><inlinegraphic fileref='a.png' width='9cm' contentwidth='1in' contentdepth='36pt'/></para>\
        <mediaobject><videoobject><videodata fileref='tour.avi'/></videoobject>\
        <videoobject><videodata fileref='tour.mp4#t=5' width='320'><multimediaparam name='loop' value='true'/>\
        </videodata></videoobject><textobject><phrase>The tour</phrase></textobject></mediaobject>\
        <mediaobject><audioobject><audiodata fileref='beep.wav'/></audioobject><caption>A beep</caption></mediaobject>\
        <para><ulink url='manual.pdf#page=2'>Page 2</ulink></para></article>";
    let project = with_files(Project::new()).file("ref/a.xml", article);
    project.run(&["check", "--strict"]).exits(0);
    project.build();
    let page = project.page("ref/a.html");
    let images = ["src='a.png' alt='a' width='50%'", "src='a.png' alt='a' width='96' height='48'"];
    assert_eq!(tags(&project, "a", "img"), images);
    assert_eq!(page.attributes("p.right img", "width"), ["50%"]);
    assert_eq!(page.attributes("video[loop][width='320'][aria-label='The tour'] source", "src"), ["tour.mp4#t=5"]);
    assert_eq!(page.attributes("figure audio source", "src"), ["beep.wav"]);
    assert_eq!(page.attributes("main p > a", "href"), ["manual.pdf#page=2"]);
}

#[test]
fn a_comment_has_sizes_variants_and_clips() {
    let header = "/** Spins.\n *\n * \\image html a.png \"The plan\" width=50% height=2in\n *\n * ![Dark](dark.png#only-dark){html: width=9}\n\
        *\n * <p align=\"center\">Centred.\n *\n * <video src=\"tour.mp4\"/> After. */\nvoid spin(void);\n";
    let project = with_files(Project::new()).file("ref/spin.h", header);
    project.run(&["check", "--strict"]).exits(0);
    project.build();
    let page = project.page("ref/spin.html");
    let images = [
        "src='a.png' alt='The plan' width='50%' height='192'",
        "src='dark.png' alt='Dark' width='9' class='only-dark'",
    ];
    assert_eq!(tags(&project, "spin", "img"), images);
    assert_eq!(page.texts("p.center"), ["Centred."]);
    assert_eq!(page.shows("After.").attributes("video source", "src"), ["tour.mp4"]);
}
