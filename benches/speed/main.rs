//! Times the release binary as users run it: `cargo bench -- [SITE.TOML] [PART...]`.
//!
//! The sources are those of SITE.TOML, or the built-in reference. Nothing is written beside them.

mod editor;
mod growth;
mod product;
mod queries;
mod watch;

use std::path::{Path, PathBuf};

use product::{Project, median};

type Part = (&'static str, fn(&Path));

const PARTS: [Part; 6] = [
    ("build", build),
    ("queries", queries::run),
    ("editor", editor::run),
    ("watch", watch::run),
    ("copies", copies),
    ("growth", growth::run),
];

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let (files, parts): (Vec<_>, Vec<_>) = arguments.iter().partition(|argument| argument.ends_with(".toml"));
    if let Some(unknown) = parts.iter().find(|&&part| PARTS.iter().all(|(name, _)| name != part)) {
        eprintln!("`{unknown}` is no .toml file, and none of {:?}", PARTS.map(|(name, _)| name));
        std::process::exit(2);
    }
    let site = files.first().map_or_else(|| Path::new(env!("CARGO_MANIFEST_DIR")).join("site.toml"), PathBuf::from);
    for (name, part) in PARTS.iter().filter(|(name, _)| parts.is_empty() || parts.iter().any(|part| part == name)) {
        println!("\n{name}");
        part(&site);
    }
}

fn build(site: &Path) {
    let project = Project::copies_of(site, 1);
    println!("  cold build: {}", project.cold_build(7));
    let command = |arguments: &[&str]| median(9, || project.run(arguments));
    println!("  unchanged rebuild: {:.1?}", command(&["build"]));
    println!("  serve, until ready: {:.1?}", median(9, || project.serve(&[]).ready_after));
    let name = &project.symbols()[0].name;
    println!("  search from the cache: {:.1?}", command(&["search", name]));
    println!("  show from the cache: {:.1?}", command(&["show", name]));
}

fn copies(site: &Path) {
    let (one, ten) = (Project::copies_of(site, 1), Project::copies_of(site, 10));
    let (small, large) = (one.cold_build(5), ten.cold_build(3));
    println!("  one copy: {small}\n  ten copies: {large}\n  growth: {}", large.over(&small));
    queries::report(&ten, &one.symbols());
}
