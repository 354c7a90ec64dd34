//! `refsite show`. The layout of each kind of block is tested in src/write/terminal/.

mod lookup;
mod markdown;

use crate::harness::{Project, Run};
use crate::search::site;

#[test]
fn a_page_is_printed_like_a_man_page_with_its_other_versions() {
    let run = Run::of(site().command(&["show", "qxEnqueueReadBuffer"]).env("COLUMNS", "60")).exits(0);
    let expected = "\
qxEnqueueReadBuffer                                   QX 2.0

NAME
       qxEnqueueReadBuffer - copy a buffer to the host

SYNOPSIS
       int qxEnqueueReadBuffer(qx_queue queue)

ERRORS
       • QX_INVALID_LANE_COUNT if there are too many lanes.

SEE ALSO
       qxGetDeviceInfo

ALSO IN
       QX 1.0  refsite show qx/1.0/qxEnqueueReadBuffer
";
    assert_eq!(run.stdout, expected);
}

#[test]
fn a_filter_a_source_or_an_address_picks_among_pages_with_one_name() {
    let project = site();
    project.run(&["show", "clamp"]).exits(0).prints("within bounds").prints("refsite show cl/clamp");
    for words in [&["cl/clamp"][..], &["cl/clamp.html#clamp"], &["clamp", "in:cl"], &["cl", "clamp"]] {
        project.run(&[&["show"], words].concat()).exits(0).prints("gentype clamp(").prints("GENERIC TYPES");
    }
    project.run(&["show", "qxEnqueueReadBuffer", "version:1.0"]).exits(0).prints("tortoise");
    project.run(&["show", "vload8"]).exits(0).prints("vloadn(");
    project.run(&["show", "lin::mix"]).exits(0).prints("Blends two vectors.");
    project.run(&["show", "herding", "walruses"]).exits(0).prints("FEEDING");
}

#[test]
fn what_a_page_says_about_one_of_its_many_names_comes_first() {
    let project = site();
    let top = |name| project.run(&["show", name]).exits(0).stdout.split("\nNAME\n").next().unwrap().to_owned();
    let row = top("QX_DEVICE_NAME");
    assert!(row.contains("QX_DEVICE_NAME  What its maker calls it.") && !row.contains("march"), "{row}");
    let member = top("Vec::shorten");
    assert!(member.contains("Makes it one long.") && !member.contains("Orders by length."), "{member}");
    let code = project.run(&["show", "QX_INVALID_LANE_COUNT", "--brief"]).exits(0);
    code.prints("Returned by qxEnqueueNDRangeKernel, qxEnqueueReadBuffer.");
}

#[test]
fn a_miss_prints_no_page_and_suggests_names() {
    let project = site();
    let run = project.run(&["show", "qxFlushAl"]).exits(1).says("Nothing is called `qxFlushAl`").says("qxFlushAll ");
    assert_eq!(run.stdout, "");
    assert_eq!(project.run(&["show", "zzzzzz"]).exits(1).stderr, "Nothing is called `zzzzzz`.\n");
}

#[test]
fn a_pipe_gets_no_colour_and_no_pager() {
    let project = Project::new().file("ref/seals.md", "# Seals\n\n**Loud**\n\n".to_owned() + &"Line.\n\n".repeat(200));
    let run = Run::of(project.command(&["show", "seals"]).env("PAGER", "false")).exits(0).prints("Loud");
    assert!(!run.stdout.contains('\x1b'));
    Run::of(project.command(&["show", "seals"]).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR"))
        .prints("\x1b[1mLoud");
}

#[test]
#[ignore = "needs `script` from util-linux"]
fn a_terminal_gets_colour_and_a_pager_for_a_long_page() {
    let project = Project::new().file("ref/long.md", "Line.\n\n".repeat(200)).file("ref/short.md", "Line.\n");
    let on_terminal = |pager: &str, arguments: &str| {
        let own = project.command(&[]);
        let line = format!("stty rows 24 cols 70; '{}' show {arguments}", own.get_program().display());
        let mut script = std::process::Command::new("script");
        script.args(["-qec", &line, "/dev/null"]).current_dir(project.path("")).env_remove("NO_COLOR");
        script.envs(own.get_envs().filter_map(|(key, value)| Some((key, value?))));
        Run::of(script.env("TERM", "xterm").env("REFSITE_PAGER", pager)).exits(0).prints("\x1b[1mNAME").stdout
    };
    let pager = "sed 's/^/paged /'";
    assert!(on_terminal(pager, "long").contains("paged "));
    for (pager, arguments) in [(pager, "short"), (pager, "long --no-pager"), ("", "long"), ("no-such-pager", "long")] {
        assert!(!on_terminal(pager, arguments).contains("paged "), "{pager} {arguments}");
    }
}

#[test]
fn the_second_run_answers_from_the_cache_and_an_edit_is_noticed() {
    let project = Project::new().file("ref/seals.md", "# Seals\n\nGrey.\n");
    let cache = || {
        let files = walkdir::WalkDir::new(project.path(".refsite")).sort_by_file_name().into_iter().flatten();
        files.map(|file| (file.path().to_owned(), file.metadata().unwrap().modified().unwrap())).collect::<Vec<_>>()
    };
    let (first, filled) = (project.run(&["show", "seals"]).exits(0).prints("Grey."), cache());
    assert_eq!(project.run(&["show", "seals"]).stdout, first.stdout);
    assert!(!filled.is_empty() && cache() == filled);
    project.write("ref/seals.md", "# Seals\n\nSpotted.\n");
    project.run(&["show", "seals"]).exits(0).prints("Spotted.");
}
