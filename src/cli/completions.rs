//! `refsite completions`.

use clap::CommandFactory;

use super::{Outcome, print};
use crate::base::diagnostic::Result;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The shell to write for
    shell: clap_complete::Shell,
}

pub(super) fn run(arguments: Arguments) -> Result<Outcome> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut super::Arguments::command(), "refsite", &mut script);
    print(&String::from_utf8_lossy(&script))?;
    Ok(Outcome::Done)
}
