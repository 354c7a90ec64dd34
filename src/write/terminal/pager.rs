//! Handing a long text to the user's pager.

use std::env;
use std::io::{self, Seek, Write, stdout};
use std::path::Path;
use std::process::Command;

use anstream::{AutoStream, ColorChoice};

/// Shows `text` in the pager, if the output is a terminal that is too short for it. Says whether it did.
///
/// On Unix, the pager takes this process's place, so that Ctrl-C and Ctrl-Z are its business alone.
pub(crate) fn page_through(text: &str) -> bool {
    let is_long =
        terminal_size::terminal_size_of(stdout()).is_some_and(|(_, rows)| text.lines().count() >= rows.0.into());
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    is_long && !is_dumb && pager().is_some_and(|pager| run(pager, text).is_ok())
}

/// An empty setting asks for none.
fn pager() -> Option<Command> {
    let setting = env::var("REFSITE_PAGER").or_else(|_| env::var("PAGER")).unwrap_or_else(|_| "less".to_owned());
    // Without a shell, a pager that isn't installed is noticed in time to print the text instead.
    let needs_shell = cfg!(unix) && setting.contains(['|', '&', ';', '<', '>', '$', '"', '\'', '\\', '~']);
    // A program's path may have spaces, as most do on Windows.
    let words = if Path::new(&setting).is_file() {
        vec![&*setting]
    } else if needs_shell {
        vec!["sh", "-c", &setting]
    } else {
        setting.split_whitespace().collect()
    };
    let (program, arguments) = words.split_first()?;
    let mut pager = Command::new(program);
    // `less` shows colours as codes unless it is told otherwise.
    pager.args(arguments).env("LESS", format!("-R {}", env::var("LESS").unwrap_or_default()));
    Some(pager)
}

fn run(mut pager: Command, text: &str) -> io::Result<()> {
    let mut file = tempfile::tempfile()?;
    if AutoStream::choice(&stdout()) == ColorChoice::Never {
        file.write_all(anstream::adapter::strip_str(text).to_string().as_bytes())?;
    } else {
        file.write_all(text.as_bytes())?;
    }
    file.rewind()?;
    pager.stdin(file);
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut pager));
    #[cfg(not(unix))]
    return pager.status().map(drop);
}
