//! kernel-doc and gtk-doc: a first line that names the subject, `@name: text`, and headings such as `Returns:`.
//!
//! No key chooses them. A comment is read so if it has their shape, and none of Doxygen's usual commands.

use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashSet;

use super::names::{enclosed_length, looks_like_code};
use super::parser::Parser;
use super::parts::PartKind;
use super::sections::commands;
use super::{About, Mark, Naming};
use crate::base::slash_path::last_part;
use crate::model::{Described, Inline, Role, Tone};

/// A comment with one of these is Doxygen's, unless it describes an argument of that name.
const DOXYGEN_COMMANDS: &str = "a addtogroup attention author authors b brief bug c class copybrief copydetails \
    copydoc copyright date def defgroup deprecated details e em enum exception file fn ingroup inheritDoc inheritdoc \
    internal link note overload p par param post pre private ref relates remark remarks return returns retval sa see \
    short since struct throw throws todo tparam typedef var version warning";

/// Those of them that nothing outweighs.
const DECISIVE_COMMANDS: [&str; 6] = ["brief", "internal", "param", "private", "retval", "tparam"];

fn is_doxygens(name: &str) -> bool {
    DOXYGEN_COMMANDS.split(' ').any(|command| command == name)
}

/// The names in `@a, @b:` at the start of `line`, and the length of that.
fn described_names(line: &str) -> Option<(Vec<&str>, usize)> {
    let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.@, ".contains(byte);
    let list = &line[..line.strip_prefix('@')?.bytes().take_while(is_part).count() + 1];
    let names: Vec<_> = list.split(',').map(|name| name.trim().trim_start_matches('@')).collect();
    let is_list = names.iter().all(|name| !name.is_empty() && !name.contains([' ', '@']));
    let after = line[list.len()..].strip_prefix(':')?;
    (is_list && !after.starts_with(':')).then_some((names, list.len() + 1))
}

/// What a comment's first line says that it is about.
struct FirstLine<'t> {
    /// `struct`, `enum`, `fn` or the like, where the line tells.
    command: &'t str,
    name: &'t str,
    /// The `::signal` or `:property` of a GObject.
    member: &'t str,
    /// Whether it is gtk-doc's, which has no brief.
    is_bare: bool,
    length: usize,
}

impl<'t> FirstLine<'t> {
    fn of(line: &'t str) -> Option<Self> {
        static BARE: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?-u)^([A-Za-z_]\w*)(::?[a-z][\w-]*)?(?: ?\(\))?:(?: *\([ -(*-~]*\))*:?$").unwrap()
        });
        static WITH_BRIEF: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?-u)^(?:(struct|union|enum|typedef|define)\s+)?([A-Za-z_]\w*)( ?\(\))?(?:\s+-+|-\s|:\s|\s*$)")
                .unwrap()
        });
        // Most comments start with two words of prose.
        let mut words = line.split_ascii_whitespace();
        let has_keyword = matches!(words.next()?, "struct" | "union" | "enum" | "typedef" | "define");
        if !has_keyword && !line.contains([':', '-']) && words.next().is_some() || line.starts_with(['\\', '@']) {
            return None;
        }
        let text = |found: Option<regex::Match<'t>>| found.map_or("", |found| found.as_str());
        if let Some(found) = BARE.captures(line) {
            let (name, member) = (text(found.get(1)), text(found.get(2)));
            return Some(Self { command: "", name, member, is_bare: true, length: line.len() });
        }
        let found = WITH_BRIEF.captures(line)?;
        let command = match text(found.get(1)) {
            "" if found.get(3).is_some() => "fn",
            "define" => "def",
            keyword => keyword,
        };
        Some(Self { command, name: text(found.get(2)), member: "", is_bare: false, length: found[0].len() })
    }
}

/// Whether `comment`, with its markers, is gtk-doc's for a signal or a property. Those stand in function bodies.
pub(crate) fn describes_object_member(comment: &str) -> bool {
    let first = comment.strip_prefix("/**\n").and_then(|rest| rest.lines().next()).unwrap_or_default();
    FirstLine::of(first.trim_matches([' ', '\t', '*'])).is_some_and(|first| !first.member.is_empty())
}

impl<'a> Parser<'a> {
    /// Finds out whether the comment is kernel-doc or gtk-doc. Tells whether it has read a first line of theirs.
    pub(super) fn start_kernel_doc(&mut self) -> bool {
        if self.note.is_line {
            return false;
        }
        let text = self.text;
        let start = text.len() - text.trim_ascii_start().len();
        let line = text[start..].lines().next().unwrap_or_default();
        let starts =
            memchr::memchr_iter(b'@', text.as_bytes()).map(|at| (text[..at].trim_end_matches([' ', '\t']), at));
        let starts = starts.filter(|(before, _)| before.is_empty() || before.ends_with('\n'));
        let arguments: FxHashSet<_> =
            starts.filter_map(|(_, at)| described_names(&text[at..])).flat_map(|it| it.0).collect();
        let has_own_line = text.starts_with('\n') || !arguments.is_empty();
        let topic = ["DOC:", "SECTION:"].into_iter().find(|word| has_own_line && line.starts_with(word));
        let first = FirstLine::of(line).filter(|_| has_own_line && topic.is_none());
        let is_sure = first.as_ref().is_some_and(|first| {
            let has_own_argument = arguments.iter().any(|name| !is_doxygens(name));
            let is_code = looks_like_code(first.name);
            !first.command.is_empty()
                || is_code && (first.is_bare || !arguments.is_empty())
                || has_own_argument && (first.is_bare || first.length < line.len())
        });
        let follows_kernel_doc = self.environment.added.has_kernel_doc.get();
        let has_only_arguments = arguments.iter().any(|&name| name != "name")
            && arguments
                .iter()
                .all(|name| !is_doxygens(name) && (!name.starts_with(char::is_uppercase) || name.contains('_')));
        let is_likely = first.as_ref().is_some_and(|first| looks_like_code(first.name) && first.length < line.len())
            || follows_kernel_doc && !arguments.iter().any(|name| DECISIVE_COMMANDS.contains(name));
        // Beside both a first line and arguments, `@enum` in a sentence is a slip for `&enum`.
        let counts =
            |name| if is_sure && !arguments.is_empty() { DECISIVE_COMMANDS.contains(&name) } else { is_doxygens(name) };
        let has_command = || commands(text).any(|(name, _)| counts(name) && !arguments.contains(name));
        if !(is_sure || topic.is_some() || has_only_arguments || is_likely) || has_command() {
            return false;
        }
        self.is_kernel_doc = true;
        match (topic, first.filter(|_| is_sure)) {
            (Some(word), _) => {
                self.at = start + word.len();
                if word == "DOC:" { self.start_overview() } else { self.start_section() }
            }
            (None, Some(first)) => {
                self.at = start + first.length;
                self.name_subject(&first);
            }
            (None, None) => return false,
        }
        self.environment.added.has_kernel_doc.set(true);
        true
    }

    fn name_subject(&mut self, first: &FirstLine<'_>) {
        self.note.about = About::Named { command: first.command.to_owned(), text: first.name.to_owned() };
        self.note.naming = match first.member.strip_prefix("::") {
            Some(signal) => Naming::ObjectMember("Signal", signal.to_owned()),
            None if first.member.is_empty() => Naming::FirstLine,
            None => Naming::ObjectMember("Property", first.member[1..].to_owned()),
        };
        if !first.is_bare {
            self.start_part(PartKind::Brief);
        }
    }

    /// `DOC: title` is a part of the file's text.
    fn start_overview(&mut self) {
        self.note.about = About::File;
        let path = self.relative_path();
        self.skip_spaces();
        if self.skip(&[last_part(&path)]) {
            self.skip_separator();
            return self.start_part(PartKind::Brief);
        }
        let title = self.take_line();
        let title = self.inlines(title);
        self.body.heading(1, None, title);
    }

    /// `SECTION:name` is a group, of what the file documents after it.
    fn start_section(&mut self) {
        self.note.marks.push(Mark::Close);
        self.end_note();
        let id = self.take_word();
        self.note.about =
            if id.is_empty() { About::File } else { About::Group { id: id.to_owned(), title: String::new() } };
        self.note.marks.push(Mark::Open);
    }

    /// Reads `@name:`, `Returns:` or the like, if `line` starts with one.
    pub(super) fn kernel_doc_part(&mut self, line: &str) -> bool {
        let (heading, length) = match described_names(line) {
            Some((names, length)) if matches!(self.note.about, About::Group { .. }) => (names[0], length),
            Some((names, length)) if matches!(names[..], ["return" | "returns" | "Returns"]) => (names[0], length),
            Some((names, length)) => {
                self.at += length;
                self.argument(&names);
                return true;
            }
            None => match line.split_once(':') {
                // A wrapped line of an argument's text is indented further, and may start with any word.
                Some((heading, _)) if self.indent < 2 && heading.starts_with(char::is_uppercase) => {
                    (heading, heading.len() + 1)
                }
                _ => return false,
            },
        };
        let labelled = |label: &str| PartKind::Labelled(vec![Inline::text(label)]);
        let kind = match &*heading.to_ascii_lowercase() {
            "return" | "returns" | "return value" | "return values" => Some(PartKind::Returns),
            "since" => Some(PartKind::Since),
            "deprecated" => Some(PartKind::Deprecated),
            "see" | "see also" | "see_also" => Some(PartKind::See),
            "note" | "notes" => Some(PartKind::Admonition(Tone::Note, "")),
            "warning" => Some(PartKind::Admonition(Tone::Warning, "")),
            "context" => Some(labelled("Context")),
            "example" | "examples" => Some(labelled("Example")),
            "stability" => Some(labelled("Stability")),
            "include" if line.starts_with('@') => Some(labelled("Include")),
            "short_description" => Some(PartKind::Brief),
            "description" => None,
            "title"
                if line.starts_with('@')
                    && let About::Group { title, .. } = &mut self.note.about =>
            {
                line[length..].trim().clone_into(title);
                self.at += line.len();
                return true;
            }
            _ if line.starts_with('@') => Some(labelled(heading)),
            _ => return false,
        };
        self.at += length;
        let Some(kind) = kind else {
            self.end_part();
            self.body.gap();
            return true;
        };
        let is_deprecation = matches!(kind, PartKind::Deprecated);
        self.start_part(kind);
        self.skip_spaces();
        if is_deprecation && self.rest().starts_with(|c: char| c.is_ascii_digit()) {
            self.body.text("Since ");
        }
        let annotations = self.take_annotations();
        self.show_annotations(&annotations);
        true
    }

    fn argument(&mut self, names: &[&str]) {
        let mut annotations = self.take_annotations();
        let mut described =
            Described { names: names.iter().map(|&name| name.to_owned()).collect(), ..Described::default() };
        for (annotation, direction) in [("(in)", "in"), ("(out)", "out"), ("(inout)", "in, out")] {
            if let Some(at) = annotations.iter().position(|&own| own == annotation) {
                annotations.remove(at);
                direction.clone_into(&mut described.direction);
            }
        }
        let line = self.line();
        self.note.parameter_lines.extend(described.names.iter().map(|name| (name.clone(), line)));
        self.start_part(PartKind::Parameter(described));
        self.show_annotations(&annotations);
    }

    /// Takes `(nullable) (transfer full):`. Without the colon, the parentheses are prose.
    fn take_annotations(&mut self) -> Vec<&'a str> {
        let (mut annotations, mut rest) = (Vec::new(), self.rest());
        while let Some(length) = enclosed_length(rest.trim_ascii_start(), b'(', b')') {
            let annotation;
            (annotation, rest) = rest.trim_ascii_start().split_at(length);
            annotations.push(annotation);
        }
        if annotations.is_empty() || !rest.starts_with(':') {
            return Vec::new();
        }
        self.at += self.rest().len() - rest.len() + 1;
        annotations
    }

    fn show_annotations(&mut self, annotations: &[&str]) {
        if !annotations.is_empty() {
            self.body.inline(Inline::code(Role::Literal, annotations.join(" ")));
        }
    }
}
