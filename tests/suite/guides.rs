//! Guides and comments as one project.

mod commands;
mod links;
mod navigation;

use crate::harness::Project;

const HEADER: &str = "/** @defgroup pumps Pumps\n * Moving water.\n * @{ */\n\
    /** Starts the pump.\n *\n * It hums.\n * @param rate Litres a minute. */\nvoid pump_start(int rate);\n\
    /** The highest rate. */\n#define PUMP_MAX 9\n/** @} */\n";

/// One source of headers, with its guides.
fn beside_code(keys: &str) -> Project {
    Project::with_keys(&format!("format = 'headers'\nguides = true\n{keys}")).file("ref/include/pump.h", HEADER)
}

/// Builds a project that gives no warning.
#[track_caller]
fn built(project: Project) -> Project {
    project.run(&["check", "--strict"]).exits(0);
    project.build();
    project
}

/// `text -> address` for each link in the page's paragraphs, but for those that say where `pump_stop` is.
fn links(project: &Project, path: &str) -> Vec<String> {
    let (page, selector) = (project.page(path), "main p a[href]");
    let pairs = page.texts(selector).into_iter().zip(page.attributes(selector, "href"));
    let in_text = pairs.filter(|(text, _)| !text.starts_with("Declared at") && !text.ends_with("stop.h"));
    in_text.map(|(text, address)| format!("{text} -> {address}")).collect()
}

/// Whether any file of the built site has `word`, in any case.
fn publishes(project: &Project, word: &str) -> bool {
    let mut entries = walkdir::WalkDir::new(project.path("public")).into_iter().map(Result::unwrap);
    entries.any(|entry| {
        String::from_utf8_lossy(&std::fs::read(entry.path()).unwrap_or_default()).to_lowercase().contains(word)
    })
}
