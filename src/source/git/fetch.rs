//! Running the user's own git, so that their proxies, credentials and `insteadOf` apply.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::without_user;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::text::printable;

/// What a hook or a script may have set, and would turn git on that repository instead of ours.
const REPOSITORY_VARIABLES: [&str; 9] = [
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_OBJECT_DIRECTORY",
    "GIT_ALTERNATE_OBJECT_DIRECTORIES",
    "GIT_COMMON_DIR",
    "GIT_NAMESPACE",
    "GIT_SHALLOW_FILE",
    "GIT_PREFIX",
];

/// One fetch, into two scratch folders.
pub(super) struct Fetch<'a> {
    pub(super) address: &'a str,
    pub(super) history: PathBuf,
    pub(super) tree: PathBuf,
}

impl Fetch<'_> {
    /// Fetches one commit without its files, and gives its name. With no `revision`, it is the default branch's.
    pub(super) fn commit(&self, revision: Option<&str>) -> Result<String> {
        let revision = revision.unwrap_or("HEAD");
        let _ = writeln!(io::stderr(), "Fetching {}", printable(&without_user(self.address)));
        self.run(&["init", "--quiet", "--template="])?;
        self.run(&["remote", "add", "--", "origin", self.address])?;
        let fetch = |arguments: &[&str]| self.run_with_progress(&["fetch", "--filter=blob:none"], arguments);
        let is_hash = revision.len() >= 4 && revision.bytes().all(|byte| byte.is_ascii_hexdigit());
        let fetched = match fetch(&["--depth=1", "--no-tags", "--", "origin", revision]) {
            Ok(()) => "FETCH_HEAD",
            // No server sends a commit by a short name, and some not even by its full one.
            Err(fault) if is_hash => fetch(&["--tags", "--", "origin"]).map(|()| revision).map_err(|_| fault)?,
            Err(fault) => return Err(fault),
        };
        self.run(&["rev-parse", "--verify", "--quiet", &format!("{fetched}^{{commit}}")]).map_err(|_| {
            Diagnostic::error("git", format!("{} has no commit `{revision}`", without_user(self.address)))
                .hint("check `rev`; if the history was rewritten, run `refsite update`")
        })
    }

    /// Fetches and unpacks the files of `commit` that are under `paths`.
    pub(super) fn files(&self, commit: &str, paths: &[String]) -> Result<()> {
        let patterns: String = paths.iter().map(|path| sparse_pattern(path) + "\n").collect();
        let info = self.history.join("info");
        let written = fs::create_dir_all(&info).and_then(|()| fs::write(info.join("sparse-checkout"), patterns));
        written.map_err(|error| Diagnostic::io("write in", &info, &error))?;
        let settings = ["core.sparseCheckout=true", "core.sparseCheckoutCone=false", "advice.detachedHead=false"];
        let command: Vec<_> = settings.iter().flat_map(|&setting| ["-c", setting]).chain(["checkout"]).collect();
        self.run_with_progress(&command, &["--quiet", "--detach", commit])
    }

    fn run(&self, arguments: &[&str]) -> Result<String> {
        self.finish(self.git().args(arguments))
    }

    /// On a terminal, git shows its own progress and its own reasons.
    fn run_with_progress(&self, command: &[&str], arguments: &[&str]) -> Result<()> {
        let mut git = self.git();
        git.args(command);
        if io::stderr().is_terminal() {
            git.arg("--progress").stderr(Stdio::inherit());
        }
        self.finish(git.args(arguments)).map(drop)
    }

    fn git(&self) -> Command {
        let mut git = git_command();
        git.arg("--git-dir").arg(&self.history).arg("--work-tree").arg(&self.tree).current_dir(&self.tree);
        // Nothing may still be at work in the scratch folders when they are removed.
        git.args(["-c", "gc.auto=0", "-c", "maintenance.auto=false", "-c", "core.fsmonitor=false"]);
        git.args(["-c", "core.longpaths=true", "-c", "fetch.recurseSubmodules=false", "-c", "submodule.recurse=false"]);
        git
    }

    fn finish(&self, git: &mut Command) -> Result<String> {
        let output = git.output().map_err(|error| {
            Diagnostic::error("git", format!("can't run git: {error}")).hint("install git, and put it on PATH")
        })?;
        if output.status.success() {
            return Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned());
        }
        let said = String::from_utf8_lossy(&output.stderr).replace(self.address, &without_user(self.address));
        let mut faults = said.lines().filter_map(|line| line.strip_prefix("fatal: ").or(line.strip_prefix("error: ")));
        let reason =
            faults.next().or(said.lines().last()).map_or(format!("git ended with {}", output.status), Into::into);
        Err(Diagnostic::error("git", format!("can't fetch {}: {reason}", without_user(self.address)))
            .hint("check the address, the revision and the network; git's own proxy and credentials apply"))
    }
}

fn git_command() -> Command {
    let mut git = Command::new("git");
    for variable in REPOSITORY_VARIABLES {
        git.env_remove(variable);
    }
    git
}

/// The files under `folder` that its repository has although a rule ignores them. None where git can't tell.
pub(crate) fn committed_and_ignored(folder: &Path) -> Vec<String> {
    // A repository's own settings could name any program as its monitor.
    let settings = ["-c", "core.fsmonitor=false"];
    let listing = ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"];
    let output = git_command().current_dir(folder).args(settings).args(listing).output();
    let names = output.map(|output| output.stdout).unwrap_or_default();
    String::from_utf8_lossy(&names).split_terminator('\0').map(str::to_owned).collect()
}

/// The line of a sparse checkout that matches `path` alone.
fn sparse_pattern(path: &str) -> String {
    let mut pattern = String::from("/");
    for sign in path.chars() {
        if "\\*?[ ".contains(sign) {
            pattern.push('\\');
        }
        pattern.push(sign);
    }
    if path.is_empty() { pattern + "*" } else { pattern }
}
