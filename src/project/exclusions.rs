//! What of a project's folder a new site leaves out.

use std::path::Path;
use std::sync::LazyLock;

use itertools::Itertools;

use crate::base::slash_path::last_part;
use crate::base::url;
use crate::model::SourceConfig;
use crate::source::{Globs, SourceFile};

/// Globs of the files that instruct coding agents, the usual three first. Nobody means them to be a guide.
pub(super) const AGENT_NOTES: [&str; 16] = [
    "AGENTS.md",
    "CLAUDE.md",
    "GEMINI.md",
    "AGENT.md",
    "AGENTS.*.md",
    "CLAUDE.*.md",
    "CODEX.md",
    "COPILOT.md",
    "CRUSH.md",
    "CURSOR.md",
    "QWEN.md",
    "SKILL.md",
    "WARP.md",
    "copilot-instructions.md",
    "*.instructions.md",
    "*.prompt.md",
];
/// Globs of what people write for themselves.
const WORKING_NOTES: [&str; 6] = ["*.private.md", "NOTES.md", "TODO.md", "_drafts", "drafts", "private"];
/// How many of [`AGENT_NOTES`] are excluded even before they exist.
pub(super) const USUAL_AGENT_NOTES: usize = 3;

static AGENT_NOTE_GLOBS: LazyLock<Globs> =
    LazyLock::new(|| Globs::new(&AGENT_NOTES.map(str::to_owned)).expect("they are valid"));

/// Whether the file, by its path in a project, instructs coding agents.
pub(crate) fn is_agent_note(file: &str) -> bool {
    // Among the guides, `agents.md` may be one.
    AGENT_NOTE_GLOBS.matches(file) || AGENT_NOTES.iter().any(|name| name.eq_ignore_ascii_case(file))
}

/// Whether the file, by its path in a project, is a note that its authors keep for themselves or for coding agents.
pub(crate) fn is_note(file: &str) -> bool {
    is_agent_note(file) || Globs::new(&WORKING_NOTES.map(str::to_owned)).is_ok_and(|globs| globs.matches(file))
}

/// Adds to the `exclude` of a Markdown source with these `files` what is not for its readers. `code` is its [`code_glob`].
pub(crate) fn leave_out_notes(source: &mut SourceConfig, files: &[SourceFile], code: Option<String>) {
    let files: Vec<_> = files.iter().map(|file| file.relative.as_str()).collect();
    let is_present =
        |glob: &&str| Globs::new(&[(*glob).to_owned()]).is_ok_and(|glob| files.iter().any(|file| glob.matches(file)));
    // A book's summary has the last word.
    let working_notes = if files.iter().any(|file| last_part(file) == "SUMMARY.md") { &[][..] } else { &WORKING_NOTES };
    let (usual, rare) = AGENT_NOTES.split_at(USUAL_AGENT_NOTES);
    let present = rare.iter().chain(working_notes).copied().filter(is_present);
    source.exclude.extend(usual.iter().copied().chain(present).map(str::to_owned));
    let respelled = files.iter().filter(|file| is_agent_note(file) && !AGENT_NOTE_GLOBS.matches(file));
    if source.path == Path::new(".") {
        source.exclude.extend(respelled.map(|file| format!("./{file}")));
        source.exclude.extend(code);
    }
}

/// A glob for these C-family files, if there are any. A README links to them as it would in the repository, and the
/// site would then have copies.
pub(crate) fn code_glob(files: &[SourceFile]) -> Option<String> {
    let extensions = files.iter().filter_map(|file| file.path.extension()?.to_str()).sorted().dedup().join(",");
    (!extensions.is_empty()).then(|| format!("*.{{{extensions}}}"))
}

/// A folder for the theme of a new site.toml in `home`, if the usual ones there are some application's.
pub(crate) fn theme_elsewhere(home: &Path) -> Option<String> {
    let is_taken = ["static", "templates"].iter().any(|name| home.join(name).exists());
    if is_taken { url::numbered("refsite-theme").find(|name| !home.join(name).exists()) } else { None }
}

/// The line that tells the user of such a folder.
pub(crate) fn theme_notice(theme: &str) -> String {
    format!("static/ and templates/ are left to your application. The site's own go in {theme}/.\n")
}
