//! What of a project's folder a new site leaves out.

use std::collections::BTreeSet;
use std::path::Path;

use crate::base::slashed::last_part;
use crate::model::{Format, SourceConfig};
use crate::project::AGENT_NOTES;
use crate::read::{CODE_EXTENSIONS, Inventory};
use crate::source::{Folder, Globs};

/// Globs of what people write for themselves.
const WORKING_NOTES: [&str; 6] = ["*.private.md", "NOTES.md", "TODO.md", "_drafts", "drafts", "private"];
/// How many of [`AGENT_NOTES`] are excluded even before they exist.
const USUAL_AGENT_NOTES: usize = 3;

/// Whether the file, by its path in a project, instructs coding agents.
pub(super) fn is_agent_note(agent_notes: &Globs, file: &str) -> bool {
    // Among the guides, `agents.md` may be one.
    agent_notes.matches(file) || AGENT_NOTES.iter().any(|name| name.eq_ignore_ascii_case(file))
}

pub(super) fn agent_notes() -> Globs {
    Globs::new(&AGENT_NOTES.map(str::to_owned)).expect("they are valid")
}

/// Adds to the `exclude` of a Markdown source, whose files are at `place`, what is not for its readers.
pub(crate) fn leave_out_notes(source: &mut SourceConfig, place: &Path) {
    let local = SourceConfig { path: place.to_owned(), git: None, rev: None, commit: None, ..source.clone() };
    let is_guide = source.format == Some(Format::Markdown) && place.is_dir();
    let Some(inventory) = is_guide.then(|| Inventory::take(&local).ok()).flatten() else { return };
    let files: Vec<_> = inventory.listing.files.iter().map(|file| file.relative.as_str()).collect();
    let is_present =
        |glob: &&str| Globs::new(&[(*glob).to_owned()]).is_ok_and(|glob| files.iter().any(|file| glob.matches(file)));
    // A book's summary has the last word.
    let working_notes = if files.iter().any(|file| last_part(file) == "SUMMARY.md") { &[][..] } else { &WORKING_NOTES };
    let (usual, rare) = AGENT_NOTES.split_at(USUAL_AGENT_NOTES);
    let present = rare.iter().chain(working_notes).copied().filter(is_present);
    source.exclude.extend(usual.iter().copied().chain(present).map(str::to_owned));
    let globs = agent_notes();
    let respelled = files.iter().filter(|file| is_agent_note(&globs, file) && !globs.matches(file));
    if source.path == Path::new(".") {
        source.exclude.extend(respelled.map(|file| format!("./{file}")));
        source.exclude.extend(code_in(&inventory.folder));
    }
}

/// A glob for the C-family files in `folder`, if it has any. A README links to them as it would in the repository, and
/// the site would then have copies.
pub(super) fn code_in(folder: &Folder) -> Option<String> {
    let files = folder.list(|extension| CODE_EXTENSIONS.contains(&extension)).files;
    let extensions: BTreeSet<_> = files.iter().filter_map(|file| file.path.extension()?.to_str()).collect();
    (!extensions.is_empty()).then(|| format!("*.{{{}}}", Vec::from_iter(extensions).join(",")))
}

/// A folder for the theme of a new site.toml in `home`, if the usual ones there are some application's.
pub(crate) fn theme_elsewhere(home: &Path) -> Option<String> {
    let is_taken = |folder: &Path| ["static", "templates"].iter().any(|name| folder.join(name).exists());
    is_taken(home).then(|| crate::base::url::numbered("refsite-theme").find(|name| !home.join(name).exists()))?
}

/// The line that tells the user of such a folder.
pub(crate) fn theme_notice(theme: &str) -> String {
    format!("static/ and templates/ are left to your application. The site's own go in {theme}/.\n")
}
