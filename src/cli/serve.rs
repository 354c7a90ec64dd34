//! `refsite serve`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use tracing::Level;

use super::{Global, Outcome, print, report, say};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::serve::{self, Console, Options};
use crate::site::Tally;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A project's folder, or files, folders, Doxyfiles, a mkdocs.yml or a book.toml, in place of a site.toml
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The address to listen on; 0.0.0.0 opens the site to the network
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 takes any free one
    #[arg(long, short, default_value_t = 8080)]
    port: u16,
    /// Open the site in a browser
    #[arg(long)]
    open: bool,
    /// Rebuild when a file changes, and reload the browser
    #[arg(long, short)]
    watch: bool,
    /// Log each request to stderr
    #[arg(long)]
    log: bool,
}

pub(super) fn run(arguments: Arguments, global: &Global) -> Result<Outcome> {
    let Arguments { paths, host, port, open, watch, log } = arguments;
    let terminal = Terminal { global, open, start: Instant::now() };
    start_log(if log { Level::INFO } else { Level::WARN });
    let served = serve::run(&global.config(&paths)?, &Options { host, port, watch }, &terminal)?;
    Ok(if served { Outcome::Done } else { Outcome::Failed })
}

fn start_log(level: Level) {
    let log = tracing_subscriber::fmt().with_max_level(level).with_target(false).with_writer(std::io::stderr);
    // It would report a closed stderr on stderr, and panic.
    let _ = log.log_internal_errors(false).try_init();
}

struct Terminal<'a> {
    global: &'a Global,
    open: bool,
    start: Instant,
}

impl Console for Terminal<'_> {
    fn report(&self, diagnostics: &[Diagnostic]) {
        report::diagnostics(diagnostics, self.global);
    }

    fn describe(&self, diagnostics: &[Diagnostic]) -> String {
        report::plain(diagnostics)
    }

    fn ready(&self, address: &str, tally: Tally) {
        say(&report::closing_line(tally, self.start.elapsed()));
        // The site is of use even if nobody reads this.
        let _ = print(&format!("Serving {address}\n"));
        if self.open
            && let Err(error) = open::that_detached(address)
        {
            let fault = Diagnostic::warning("browser", format!("can't start a browser: {error}"));
            self.report(&[fault.hint(format!("open {address} yourself"))]);
        }
    }

    fn rebuilt(&self, tally: Tally, time: Duration) {
        say(&format!("Rebuilt {}", report::closing_line(tally, time)));
    }

    fn kept_last_good_site(&self) {
        say("The last good site stays up.");
    }
}
