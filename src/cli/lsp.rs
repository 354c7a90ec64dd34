//! `refsite lsp`.

use std::io::{self, BufReader, IsTerminal};

use super::{Global, Outcome, say};
use crate::base::diagnostic::Result;
use crate::lsp::{self, Options};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Changes nothing. Some editors pass it to every server
    #[arg(long)]
    stdio: bool,
}

pub(super) fn run(global: &Global) -> Result<Outcome> {
    if io::stdin().is_terminal() {
        say("This command is for an editor to start. `refsite show manual/editors` says how. Ctrl+C ends it.");
    }
    // The server moves to the workspace's folder.
    let config = global.config.as_ref().map(|file| std::path::absolute(file).unwrap_or_else(|_| file.clone()));
    let options = Options { config, variables: global.variables() };
    let was_shut_down = lsp::run(BufReader::new(io::stdin()), io::stdout(), options)?;
    Ok(if was_shut_down { Outcome::Done } else { Outcome::Failed })
}
