//! How long an edit to one page of a large site takes to be served, or built.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::product::{Project, median};

/// The sources of `site`, and beside them a guide, which is edited.
pub(crate) fn run(site: &Path) {
    let project = Project::copies_of(site, 1);
    let sources = std::fs::read_to_string(project.path("site.toml")).unwrap();
    project.write("site.toml", &format!("{sources}\n[[source]]\nname = 'edited'\npath = 'edited'\n"));
    project.write("edited/page0.md", "# Page\n");
    println!("  a guide beside the sources: {:.1?}", edit(&project));
    project.run(&["build"]);
    let mut count = 0;
    let build = || {
        count += 1;
        project.write("edited/page0.md", &format!("# Page\n\nBuild number {count}.\n"));
        project.run(&["build"])
    };
    println!("  the same with `build`: {:.1?}", median(3, build));

    let project = Project::new();
    project.write("site.toml", "[[source]]\nname = 'edited'\npath = 'edited'\n");
    for number in 0..2000 {
        let section = |part| {
            format!(
                "## Part {part}\n\nThe valve of stage {number} opens *before* [the next](page{}.md#part-{part}), \
                 and `pressure_{part}` settles while the pump keeps turning.\n\n```c\nint open_valve(int stage);\n```\n\n",
                (number + 1) % 2000
            )
        };
        project.write(
            &format!("edited/page{number}.md"),
            &format!("# Page {number}\n\n{}", (0..20).map(section).collect::<String>()),
        );
    }
    println!("  one of 2,000 Markdown pages: {:.1?}", edit(&project));
}

fn edit(project: &Project) -> Duration {
    let mut server = project.serve(&["--watch"]);
    let (text, mut count) = (std::fs::read_to_string(project.path("edited/page0.md")).unwrap(), 0);
    median(9, || {
        // A writer pauses between saves.
        sleep(Duration::from_millis(700));
        count += 1;
        let (mark, start) = (format!("Edit number {count}."), Instant::now());
        project.write("edited/page0.md", &format!("{text}\n{mark}\n"));
        while !server.get("/edited/page0.html").contains(&mark) {
            assert!(start.elapsed() < Duration::from_secs(60), "the edit was never served");
            sleep(Duration::from_millis(2));
        }
        start.elapsed()
    })
}
