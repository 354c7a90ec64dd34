//! Doxygen's patterns for files, as a source's globs and extensions.

use std::path::Path;

use itertools::Itertools;

use super::inputs::Inputs;
use super::values::Values;
use crate::base::slash_path;
use crate::model::SourceConfig;
use crate::project::exclusions::{AGENT_NOTES, USUAL_AGENT_NOTES};
use crate::source::{Globs, OTHER_LANGUAGES};

/// What Doxygen reads of C, C++ and Markdown where FILE_PATTERNS is empty.
const USUAL_EXTENSIONS: [&str; 22] = [
    "c", "cc", "cxx", "cpp", "c++", "cxxm", "cppm", "ccm", "c++m", "ii", "ixx", "ipp", "i++", "inl", "inc", "h", "hh",
    "hxx", "hpp", "h++", "dox", "md",
];
const GUIDE_EXTENSIONS: [&str; 4] = ["md", "markdown", "mdown", "mkd"];
/// What FILE_PATTERNS often has, and is not C although Doxygen has no parser for it.
const NOT_CODE: [&str; 8] = ["as", "html", "ice", "qsf", "ucf", "xml", "l", "sql"];

/// Fills in the keys that choose among the files under the roots.
pub(super) fn choose_files(source: &mut SourceConfig, inputs: &Inputs, values: &mut Values<'_>) {
    let (mut extensions, mut others) = (Vec::new(), Vec::new());
    for entry in values.list("FILE_PATTERNS") {
        match entry.text.strip_prefix("*.").filter(|rest| rest.chars().all(|c| c.is_alphanumeric() || c == '+')) {
            Some(extension) => extensions.push(extension.to_owned()),
            None => others.push(entry.text),
        }
    }
    if extensions.is_empty() && others.is_empty() {
        extensions.extend(USUAL_EXTENSIONS.iter().chain(&["markdown", "java", "py", "cs"]).map(|&it| it.to_owned()));
    }
    let in_patterns = others.iter().filter_map(|pattern| Some(pattern.rsplit_once('.')?.1.to_owned()));
    let named: Vec<_> = extensions.iter().cloned().chain(in_patterns).collect();
    source.extensions = more_extensions(&named, values);
    if inputs.roots.iter().all(|root| root.is_file()) {
        return;
    }
    source.only.extend((!extensions.is_empty()).then(|| format!("*.{{{}}}", extensions.iter().unique().join(","))));
    source.only.extend(others.iter().flat_map(|pattern| globs_for(pattern, inputs, values)));
    source.recursive = (!values.flag("RECURSIVE", false)).then_some(false);
    source.symlinks = values.flag("EXCLUDE_SYMLINKS", false).then_some(false);
    let excluded = inputs.excluded.iter().filter_map(|path| inputs.relative(path));
    source.exclude.extend(excluded.map(|path| format!("./{}", globset::escape(&path))));
    for entry in values.list("EXCLUDE_PATTERNS") {
        source.exclude.extend(globs_for(&entry.text, inputs, values));
    }
    if source.only.iter().any(|glob| glob.contains("md") || glob.ends_with('*')) {
        source.exclude.extend(AGENT_NOTES[..USUAL_AGENT_NOTES].iter().map(|&name| name.to_owned()));
    }
}

/// The extensions that Doxygen would read as C or C++, and that are not among its usual ones.
fn more_extensions(named: &[String], values: &mut Values<'_>) -> Vec<String> {
    let is_unknown = |extension: &String| {
        let lists = [&USUAL_EXTENSIONS[..], &GUIDE_EXTENSIONS, &NOT_CODE, OTHER_LANGUAGES];
        extension.chars().all(char::is_alphanumeric) && !lists.iter().any(|list| list.contains(&extension.as_str()))
    };
    let mut extensions: Vec<_> = named.iter().map(|it| it.to_lowercase()).filter(is_unknown).collect();
    for entry in values.list("EXTENSION_MAPPING") {
        let text = entry.text.to_lowercase();
        let Some((extension, language)) = text.split_once('=') else { continue };
        let extension = extension.trim().trim_start_matches('.').to_owned();
        extensions.retain(|known| *known != extension);
        if matches!(language.trim(), "c" | "c++") {
            // A file without one is known by its content.
            extensions.extend((extension != "no_extension").then_some(extension));
        } else if !GUIDE_EXTENSIONS.contains(&extension.as_str()) && !OTHER_LANGUAGES.contains(&extension.as_str()) {
            let message = format!("the files of `{}` in EXTENSION_MAPPING are not read that way", entry.written);
            values.warn("doxyfile", &entry, message, "refsite reads C and C++, and guides that end in .md");
        }
    }
    extensions.into_iter().unique().collect()
}

/// Doxygen tries a pattern on a file's name and on its absolute path, where a `*` crosses folders.
fn globs_for(pattern: &str, inputs: &Inputs, values: &Values<'_>) -> Vec<String> {
    let pattern = pattern.replace('\\', "/");
    let pattern = pattern.trim_end_matches('/');
    let parts: Vec<_> = pattern.split('/').filter(|part| !part.is_empty()).collect();
    if !pattern.contains('/') {
        return parts.iter().map(|name| glob_part(name)).collect();
    }
    let glob_of = |parts: &[&str]| {
        let crossing = |part: &&str| match *part {
            "*" | "**" => "**".to_owned(),
            _ if part.starts_with('*') => format!("**/{}", glob_part(part)),
            _ => glob_part(part),
        };
        parts.iter().map(crossing).dedup().join("/")
    };
    if pattern.starts_with('*') {
        // Its first folders may be those that the source's path ends with.
        let inner = (2..parts.len()).filter(|&end| inputs.path.ends_with(parts[1..end].join("/")));
        return [glob_of(&parts)].into_iter().chain(inner.map(|end| format!("./{}", glob_of(&parts[end..])))).collect();
    }
    let plain = parts.iter().take_while(|part| !part.contains(['*', '?', '['])).count();
    let lead = if pattern.starts_with('/') { "/" } else { "" };
    let start = values.path(&format!("{lead}{}", parts[..plain].join("/")));
    let rest = &parts[plain..];
    let glob = match start.strip_prefix(&inputs.path) {
        Ok(inside) => joined_glob(inside, &glob_of(rest)),
        Err(_) if inputs.path.starts_with(&start) && rest.first().is_some_and(|it| it.starts_with('*')) => {
            glob_of(rest)
        }
        Err(_) => return Vec::new(),
    };
    vec![format!("./{glob}")]
}

fn joined_glob(folder: &Path, glob: &str) -> String {
    [&globset::escape(&slash_path::from_path(folder)), glob].iter().filter(|part| !part.is_empty()).join("/")
}

/// The pattern for one name. Braces are plain there, and so are brackets that make no class.
fn glob_part(pattern: &str) -> String {
    let stars = pattern.chars().dedup_by(|a, b| *a == '*' && *b == '*');
    let glob: String = stars.map(|c| if matches!(c, '{' | '}') { format!("[{c}]") } else { c.to_string() }).collect();
    if Globs::new(std::slice::from_ref(&glob)).is_ok() { glob } else { globset::escape(pattern) }
}
