//! Sources in git repositories.
//!
//! The user's cache holds *copies*: some paths of one commit, without history. A copy is fetched beside the others
//! and renamed into place, and never changes afterwards, so a failed fetch can't harm one. Sources that share a
//! repository and a revision share one fetch.

mod draft;
mod fetch;

use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use itertools::Itertools;
use xxhash_rust::xxh3::xxh3_64;

use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::base::locations::user_cache_folder;
use crate::base::output::write_file;
use crate::base::{slash_path, url};
use crate::model::{Config, SourceConfig};
use draft::Draft;
use fetch::Fetch;
pub(crate) use fetch::committed_and_ignored;

/// Inside a copy: the files, and the list of the paths that were asked for.
const TREE: &str = "tree";
const PATHS: &str = "paths";
/// How much of a commit's name `fetched` has.
const SHORT_COMMIT: usize = 10;

/// Some paths of one commit, on this machine.
pub(crate) struct Snapshot {
    pub(crate) commit: String,
    /// The repository's root.
    pub(crate) root: PathBuf,
}

/// The root of a git source's repository, if it has been fetched. This never touches the network.
pub(crate) fn checkout(source: &SourceConfig) -> Result<PathBuf> {
    let repository = Repository::of(source);
    let found = repository.pinned(source).and_then(|commit| repository.find(&commit, &paths_of(&[source])));
    found.ok_or_else(|| {
        Diagnostic::error("git", format!("source `{}` has not been fetched", source.key())).hint("run `refsite update`")
    })
}

/// Fetches the `sources` that the cache lacks, each at its pinned commit if it has one. Gives each source's fault.
pub(crate) fn fetch_missing(config: &Config, sources: &[SourceConfig]) -> Vec<Option<Diagnostic>> {
    let mut faults: Vec<_> = sources.iter().map(|source| outdated_commit(config, source)).collect();
    let is_missing = |source: &SourceConfig| source.git.is_some() && checkout(source).is_err();
    let missing = sources.iter().zip(&mut faults).filter(|(source, fault)| fault.is_none() && is_missing(source));
    for group in grouped(missing, |&(source, _)| (&source.git, &source.rev, pinned_commit(source))) {
        let outcome = fetch_pinned(&group.iter().map(|&(source, _)| source).collect_vec());
        for (_, fault) in group {
            *fault = outcome.clone().err();
        }
    }
    faults
}

/// Fetches sources that share a repository, a revision and a pinned commit. Where they have none, it pins what it finds.
fn fetch_pinned(sources: &[&SourceConfig]) -> Result<()> {
    let (first, repository) = (sources[0], Repository::of(sources[0]));
    let pinned = repository.pinned(first);
    let snapshot = repository.fetch(pinned.as_deref().or(first.rev.as_deref()), &paths_of(sources))?;
    if pinned.is_none() {
        write_file(&repository.pin_file(first), snapshot.commit.as_bytes())?;
    }
    Ok(())
}

/// The value of `fetched`, once the source's `rev` has been found to be `commit`.
pub(crate) fn fetched(source: &SourceConfig, commit: &str) -> String {
    format!("{}@{commit:.SHORT_COMMIT$}", source.rev.as_deref().unwrap_or("HEAD"))
}

/// The error for a `commit` that was found for another `rev` than the source has now.
fn outdated_commit(config: &Config, source: &SourceConfig) -> Option<Diagnostic> {
    let (commit, rev) = (source.commit.as_ref()?.to_ascii_lowercase(), source.rev.as_deref().unwrap_or("HEAD"));
    if commit.starts_with(&rev.to_ascii_lowercase()) {
        return None;
    }
    let now = fetched(source, &commit);
    let is_of_commit = |record: &String| record.rsplit('@').next() == commit.get(..SHORT_COMMIT);
    let mut record = source.fetched.clone().filter(is_of_commit);
    // Where a person wrote `commit`, the cache remembers the `rev` that it was first seen with.
    if record.is_none() && !is_commit(rev) {
        let site = xxh3_64(format!("{:?} {}", config.file, source.key()).as_bytes());
        let file = Repository::of(source).folder.join(format!("seen-{site:016x}"));
        record = fs::read_to_string(&file).ok().filter(is_of_commit);
        if record.is_none() {
            let _ = write_file(&file, now.as_bytes());
            return None;
        }
    }
    if record == Some(now) {
        return None;
    }
    let message = format!("the `rev` of `{}` is `{rev}`, but its `commit` is that of another one", source.key());
    let fault = Diagnostic::error("stale-commit", message).at(config.file.as_deref().map(Position::file));
    Some(fault.hint(format!("run `refsite update {}`", source.key())))
}

/// Fetches what the revision of `sources` is now. They share a repository and a revision.
pub(crate) fn fetch_latest(sources: &[&SourceConfig]) -> Result<Snapshot> {
    Repository::of(sources[0]).fetch(sources[0].rev.as_deref(), &paths_of(sources))
}

/// The commit that a git source is read from, if it has ever been fetched.
pub(crate) fn pinned_commit(source: &SourceConfig) -> Option<String> {
    Repository::of(source).pinned(source)
}

/// `items` in runs with one key, in the order in which the keys first appear.
pub(crate) fn grouped<T, Key: Hash + Eq>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> Key) -> Vec<Vec<T>> {
    let mut groups = IndexMap::<_, Vec<_>>::new();
    for item in items {
        groups.entry(key(&item)).or_default().push(item);
    }
    groups.into_values().collect()
}

/// Whether git would take `address` for a repository on another machine, or for a `file://` address.
pub(crate) fn is_remote(address: &str) -> bool {
    // One letter before the colon is a Windows drive.
    address.split_once(':').is_some_and(|(host, _)| host.len() > 1 && !host.contains(['/', '\\']))
}

/// Whether git would take `value` for itself, and not for an option or a refspec.
pub(crate) fn is_plain_revision(value: &str) -> bool {
    let is_syntax = |sign: char| sign.is_control() || " :^~*?[\\".contains(sign);
    !value.is_empty() && !value.starts_with(['-', '+']) && !value.contains(is_syntax)
}

/// Whether `value` is a commit's full name, in SHA-1 or SHA-256.
pub(crate) fn is_commit(value: &str) -> bool {
    [40, 64].contains(&value.len()) && value.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// The last part of a repository's address, without `.git`.
pub(crate) fn name_in(address: &str) -> String {
    let last = address.trim_end_matches(['/', '\\']).rsplit(['/', '\\', ':']).find(|part| *part != ".git");
    url::segment_from(last.unwrap_or_default().trim_end_matches(".git"))
}

/// Whether `address` holds a password or a token. A user's name alone is none, unless it has the look of one.
pub(crate) fn holds_secret(address: &str) -> bool {
    /// No host's tokens are shorter.
    const SHORTEST_TOKEN: usize = 20;
    const TOKEN_PREFIXES: [&str; 6] = ["ghp_", "gho_", "ghs_", "ghu_", "github_pat_", "glpat-"];
    let Some((scheme, rest)) = address.split_once("://") else { return false };
    let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
    let user = authority.rsplit_once('@').map_or("", |(user, _)| user);
    // Azure DevOps repeats the organisation's name there.
    let is_long = user.len() >= SHORTEST_TOKEN && path.split('/').next() != Some(user);
    let is_token = is_long || TOKEN_PREFIXES.iter().any(|prefix| user.starts_with(prefix));
    let query = path.split_once('?').map(|(_, query)| query.to_ascii_lowercase()).unwrap_or_default();
    user.contains(':') || is_token && !scheme.contains("ssh") || query.contains("token=")
}

/// `address` without the user that it may name.
pub(crate) fn without_user(address: &str) -> String {
    let Some((scheme, rest)) = address.split_once("://") else { return address.to_owned() };
    let host_start = rest.split('/').next().and_then(|authority| authority.rfind('@')).map_or(0, |at| at + 1);
    format!("{scheme}://{}", &rest[host_start..])
}

/// The places that `sources` read, from the repository's root. An empty one is the whole repository.
fn paths_of(sources: &[&SourceConfig]) -> Vec<String> {
    let others = sources.iter().flat_map(|source| [&source.allow, &source.include, &source.examples, &source.images]);
    let places = sources.iter().map(|source| &source.path).chain(others.flatten());
    let relative = places.filter(|place| !place.has_root());
    relative.filter_map(|place| slash_path::join("", &slash_path::from_path(place))).sorted().dedup().collect()
}

/// One repository's folder in the cache.
struct Repository<'a> {
    address: &'a str,
    folder: PathBuf,
}

impl<'a> Repository<'a> {
    fn of(source: &'a SourceConfig) -> Self {
        let address = source.git.as_deref().unwrap_or_default();
        let name = format!("{}-{:016x}", name_in(&without_user(address)), xxh3_64(address.as_bytes()));
        let folder = user_cache_folder().join("git").join(name);
        Self { address, folder: std::path::absolute(&folder).unwrap_or(folder) }
    }

    /// Holds the commit for the sources whose site.toml names none.
    fn pin_file(&self, source: &SourceConfig) -> PathBuf {
        self.folder.join(format!("pin-{:016x}", xxh3_64(source.rev.as_deref().unwrap_or_default().as_bytes())))
    }

    fn pinned(&self, source: &SourceConfig) -> Option<String> {
        let commit = source.commit.clone().or_else(|| fs::read_to_string(self.pin_file(source)).ok());
        commit.filter(|commit| is_commit(commit)).map(|commit| commit.to_ascii_lowercase())
    }

    /// The root of a copy of `commit` that has all of `paths`.
    fn find(&self, commit: &str, paths: &[String]) -> Option<PathBuf> {
        let serves = |copy: &PathBuf| {
            let Ok(held) = fs::read_to_string(copy.join(PATHS)) else { return false };
            let is_held = |path: &String| held.lines().any(|held| Path::new(path).starts_with(held));
            paths.iter().all(is_held) && copy.join(TREE).is_dir()
        };
        let entries = fs::read_dir(&self.folder).ok()?.flatten();
        let copies = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(commit));
        copies.map(|entry| entry.path()).filter(serves).min().map(|copy| copy.join(TREE))
    }

    fn fetch(&self, revision: Option<&str>, paths: &[String]) -> Result<Snapshot> {
        let unwritable = |error| Diagnostic::io("write in", &self.folder, &error);
        let draft = Draft::create(self.folder.parent().unwrap_or(&self.folder)).map_err(unwritable)?;
        let staged = draft.path().join("copy");
        fs::create_dir_all(staged.join(TREE)).map_err(unwritable)?;

        let fetch = Fetch { address: self.address, history: draft.path().join("git"), tree: staged.join(TREE) };
        let commit = fetch.commit(revision)?;
        if let Some(root) = self.find(&commit, paths) {
            return Ok(Snapshot { commit, root });
        }
        fetch.files(&commit, paths)?;
        let list: String = paths.iter().flat_map(|path| [path, "\n"]).collect();
        fs::write(staged.join(PATHS), &list).map_err(unwritable)?;
        let copy = self.folder.join(format!("{commit}-{:08x}", xxh3_64(list.as_bytes()) as u32));
        let _turn = draft.take_turn().map_err(unwritable)?;
        // Another process may have been first. Anything else under that name is a damaged copy.
        if self.find(&commit, paths).is_none() {
            let _ = fs::remove_dir_all(&copy);
            fs::create_dir_all(&self.folder).and_then(|()| fs::rename(&staged, &copy)).map_err(unwritable)?;
        }
        Ok(Snapshot { root: self.find(&commit, paths).unwrap_or_else(|| copy.join(TREE)), commit })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_told_from_paths() {
        assert!(["https://host/a.git", "git@host:a/b", "file:///a"].into_iter().all(is_remote));
        assert!(![r"C:\docs", "docs/a:b", "../docs"].into_iter().any(is_remote));
    }

    #[test]
    fn a_secret_is_told_from_a_user() {
        let secret = ["https://me:pw@a/b", "https://:pw@a", "http://ghp_1@a/b", "https://0123456789abcdef0123@a/b"];
        assert!(secret.into_iter().chain(["ssh://me:pw@a/b", "https://a/b?private_token=1"]).all(holds_secret));
        let plain = ["https://me@a/b", "ssh://git@a:22/b", "git@a:b", "https://a:8443/b@c:d"];
        let organisation = "https://a-long-organisation-name@a/a-long-organisation-name/b";
        assert!(!plain.into_iter().chain([organisation]).any(holds_secret));
    }

    #[test]
    fn a_user_is_not_shown() {
        assert_eq!(without_user("https://me@host/a@b.git"), "https://host/a@b.git");
    }

    #[test]
    fn a_repository_is_named_after_its_last_part() {
        assert_eq!(["git@host:Lib.git", "https://host/a/Lib/", "/a/Lib/.git"].map(name_in), ["Lib"; 3]);
    }
}
