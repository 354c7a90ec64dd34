//! Tells a guide that was written for Doxygen from one that only has a person's `@name`, or talks about `@param`.

use rustc_hash::FxHashSet;

use super::scan::{Command, ends_line, nearby, starts_line};
use crate::base::text::{is_word_character, margin};
use crate::read::api::Aside;

/// After one of these, the word before was talked about, and is no command.
const PROSE: &str = "a an and annotation are as at attribute but can command commands directive does for from has \
    if in instead is of on or tag tags that the to was when which will with";

/// Whether `name` starts a note, a parameter's text or the like.
fn starts_part(name: &str) -> bool {
    const PARTS: [&str; 9] = ["brief", "deprecated", "par", "param", "return", "returns", "sa", "see", "since"];
    PARTS.contains(&name) || Aside::of(name).is_some()
}

/// Whether any of what was `found` in `text` would hardly be in a guide that was not meant for Doxygen.
pub(super) fn are_telling(found: &[Command], text: &str, is_beside_code: bool) -> bool {
    let names = found.iter().map(|command| &*command.name).collect();
    found.iter().any(|command| is_telling(command, text, &names, is_beside_code))
}

/// `names` are those of all the guide's commands.
fn is_telling(command: &Command, text: &str, names: &FxHashSet<&str>, is_beside_code: bool) -> bool {
    let (name, before, after) = (&*command.name, &text[..command.place.start], nearby(&text[command.place.end..]));
    let spaced = after.trim_start_matches([' ', '\t', '\n']);
    let word = spaced.split([' ', '\t', '\n']).next().filter(|_| spaced.len() < after.len()).unwrap_or_default();
    let is_prose = PROSE.split(' ').any(|prose| prose == word);
    let has_name = word.starts_with(|c: char| is_word_character(c) || ":#.".contains(c)) && !is_prose;
    let is_first = starts_line(without_marker(before));
    let is_ended = |end: &str| names.contains(end);
    match name {
        _ if command.is_quoted => false,
        _ if command.is_closed => true,
        "ref" | "subpage" | "anchor" | "copydoc" | "copybrief" | "copydetails" | "p" | "c" => has_name,
        "link" => has_name && is_ended("endlink"),
        "a" | "b" | "e" | "em" => is_beside_code && has_name && text[command.place.start..].starts_with('@'),
        "mainpage" | "tableofcontents" | "htmlonly" => is_first,
        "page" | "section" | "subsection" | "subsubsection" | "defgroup" | "addtogroup" | "ingroup" => {
            is_first && word.starts_with(is_word_character)
        }
        "include" | "includelineno" | "verbinclude" | "dontinclude" | "snippet" | "snippetlineno" => {
            is_first && (after.starts_with('{') || word.trim_end_matches('.').contains(['.', '/']))
        }
        "image" => after.starts_with('{') || matches!(word, "html" | "latex"),
        // Beside code, Doxygen would hide what follows.
        "if" | "ifnot" => !is_prose && (is_ended("endif") || is_beside_code && has_name),
        "cond" | "internal" => {
            let stands_alone = is_first && (ends_line(after) || !is_prose && margin(after) > 0);
            stands_alone || !is_prose && (is_ended(&format!("end{name}")) || is_beside_code && !word.is_empty())
        }
        _ => starts_part(name) && is_first && starts_sentence(before) && after.starts_with([' ', '\t', '\n', ':', '[']),
    }
}

/// `before` without the marker of the list item or the quote that it ends with.
fn without_marker(before: &str) -> &str {
    let unspaced = before.trim_end_matches([' ', '\t']);
    unspaced.strip_suffix(['-', '*', '+', '>']).unwrap_or(unspaced)
}

/// Whether the line that `before` ends in is no wrapped sentence.
fn starts_sentence(before: &str) -> bool {
    let earlier = before.rsplit_once('\n').map_or("", |(earlier, _)| earlier);
    let line = earlier.rsplit('\n').next().unwrap_or_default().trim();
    !starts_line(before) || line.starts_with('#') || !line.ends_with(|c: char| c.is_alphanumeric() || c == ',')
}
