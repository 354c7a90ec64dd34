//! `serve`: its routes, its guards, and its life from start to shutdown.

mod access;
mod files;
mod lifetime;
mod load;
mod preview;
mod proxy;
mod results;
mod search;
mod watch;

use crate::build::refentry;
use crate::harness::Project;

/// Guides in `guide` and refpages in `api`. `keys` go at the top of site.toml.
fn site(keys: &str) -> Project {
    Project::empty()
        .file("site.toml", site_toml(keys))
        .file("guide/start.md", "# Start\n\nA walrus reads this. ![plan](plan.svg)\n")
        .file("guide/plan.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>")
        .file("api/spinWheel.xml", refentry("spinWheel", "Turns the wheel."))
        .file("api/stopWheel.xml", refentry("stopWheel", "Halts the wheel."))
}

fn site_toml(keys: &str) -> String {
    let sources = "[[source]]\nname = 'guide'\npath = 'guide'\n[[source]]\nname = 'api'\nversion = '2'\npath = 'api'\n";
    format!("title = 'Test'\n{keys}\n{sources}")
}
