//! The commands that say what a comment is about: a declaration, a file, a group or a page.

use std::ops::Range;

use super::names::{enclosed_length, symbol, word_length};
use super::parser::Parser;
use super::parts::PartKind;
use super::sections::commands;
use super::{About, Note};
use crate::base::diagnostic::Diagnostic;
use crate::base::slash_path::folder_of;
use crate::model::{Block, Docs, EXAMPLES_PAGE, Inline, List, ListItem, MAIN_PAGE, plain};
use crate::read::syntax::{is_macro_like, is_never_expanded};

/// The id and the title of the page that lists every `\example`, and of that for `\dir`.
const EXAMPLES: (&str, &str) = (EXAMPLES_PAGE, "Examples");
const FOLDERS: (&str, &str) = ("all-folders", "Folders");

/// No declaration has these between its other words.
pub(super) const PROSE_WORDS: [&str; 14] =
    ["-", "--", "a", "an", "and", "for", "if", "in", "is", "of", "or", "the", "to", "with"];

/// A page that is listed on another.
pub(super) struct ListedPage<'a> {
    list: (&'static str, &'static str),
    /// The file whose code ends it.
    example: Option<&'a str>,
}

/// Where the words of `text` are. White space in brackets divides none.
fn words(text: &str) -> Vec<Range<usize>> {
    let (mut words, mut depth, mut start) = (Vec::new(), 0_usize, 0);
    for (at, byte) in text.bytes().chain([b' ']).enumerate() {
        match byte {
            b'(' | b'<' | b'[' => depth += 1,
            b')' | b'>' | b']' => depth = depth.saturating_sub(1),
            _ if byte.is_ascii_whitespace() && depth == 0 || at == text.len() => {
                if start < at {
                    words.push(start..at);
                }
                start = at + 1;
            }
            _ => {}
        }
    }
    words
}

fn is_file_name(word: &str) -> bool {
    let extension = word.trim_matches('"').rsplit_once('.').map_or("", |(_, extension)| extension);
    !extension.is_empty() && extension.chars().all(|c| c.is_alphanumeric() || c == '+') && !word.contains('(')
}

/// How many of the words after `\class` or the like name the subject, and how many come before any prose.
fn split_name(words: &[&str]) -> (usize, usize) {
    let is_key = |word: &&&str| matches!(**word, "class" | "struct" | "union" | "enum" | "typedef" | "namespace");
    let name = words.len().min(words.iter().take_while(is_key).count() + 1);
    // The header that declares a class may follow its name.
    let is_header = |word: &&&str| is_file_name(word) || word.starts_with(['<', '"']);
    let prose = name + words[name..].iter().take(2).take_while(is_header).count();
    match words[prose..] {
        [":", "public" | "protected" | "private" | "virtual", ..] => (name, words.len()),
        [only] if !only.ends_with('.') => (name, words.len()),
        _ => (name, prose),
    }
}

/// How many of the words after `\var`, `\fn` or `\typedef` are a name or a declaration. The others are prose.
fn declaration_length(words: &[&str]) -> usize {
    let is_prose_word = |word: &&str| PROSE_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word));
    let is_type_word = |word: &str| is_never_expanded(&word[..word_length(word)]) || word.starts_with(['*', '&', '<']);
    let is_name = |word: &&&str| {
        word.starts_with(|c: char| c.is_alphabetic() || c == '_') && !is_type_word(word) && !is_macro_like(word)
    };
    let head = words.split(|word| matches!(*word, "=" | "->" | "requires") || word.contains("operator")).next();
    let head = head.unwrap_or_default();
    let ends_sentence = head.last().is_some_and(|last| last.ends_with('.') && !last.ends_with("..."));
    let inner = head.get(1..head.len().saturating_sub(1)).unwrap_or_default();
    let is_set_off = words.first().is_some_and(|first| first.ends_with(':') && !first.ends_with("::"));
    if head.iter().filter(is_name).count() <= 2 && !ends_sentence && !is_set_off && !inner.iter().any(is_prose_word) {
        return words.len();
    }
    let before_prose = words.iter().skip(1).take_while(|word| !is_prose_word(word)).count() + 1;
    let typed = words.iter().take_while(|word| is_type_word(word) && !word.starts_with('*')).count();
    let is_call = |word: &&str| word.ends_with(')') || word.ends_with(");");
    let length = match (words[..before_prose].iter().take(typed + 3).position(is_call), &words[typed..]) {
        (Some(call), _) if !is_set_off => call + 1 + usize::from(words.get(call + 1) == Some(&"const")),
        // In `Size width The width`, the prose starts with a capital.
        (_, [_, name, next, ..])
            if name.starts_with(|c: char| c.is_lowercase() || c == '*')
                && !is_prose_word(name)
                && next.starts_with(|c: char| c.is_uppercase() || c == '-') =>
        {
            typed + 2
        }
        (_, ["*" | "&", ..]) => typed + 2,
        _ => typed + 1,
    };
    length.min(words.len())
}

impl<'a> Parser<'a> {
    fn title(&mut self) -> String {
        let range = self.take_line();
        plain(&self.inlines(range))
    }

    /// Reads what follows `name`, if that is a command which says what the comment is about.
    pub(super) fn subject(&mut self, name: &str) -> bool {
        let about = match name {
            "file" => {
                // The name may be left out, and the text follow at once.
                self.skip(&[":"]);
                if self.next_word().contains(['.', '/']) {
                    self.take_word();
                }
                About::File
            }
            "defgroup" | "addtogroup" | "weakgroup" => {
                About::Group { id: self.take_word().to_owned(), title: self.title() }
            }
            "page" | "requirement" => About::Guide { id: self.take_word().to_owned(), title: self.title() },
            "mainpage" => About::Guide { id: MAIN_PAGE.to_owned(), title: self.title().replace("notitle", "") },
            "module" => {
                let id = self.take_word().to_owned();
                About::Guide { title: format!("Module {id}"), id }
            }
            "name" => About::Members(self.title()),
            "dir" => return self.folder_page(),
            "example" => return self.example_page(),
            // Alone, it leaves the function to share the comment of the overload above.
            "overload" if !self.rest_of_line().contains('(') => return true,
            "overload" => return self.named("fn"),
            "package" => return self.named("namespace"),
            "fn" | "var" | "typedef" | "def" | "property" | "class" | "struct" | "union" | "enum" | "namespace"
            | "interface" | "concept" => return self.named(name),
            _ => return false,
        };
        if matches!(&about, About::Group { id, .. } | About::Guide { id, .. } if id.is_empty()) {
            let warning = Diagnostic::warning("bad-command", format!("`\\{name}` has no id"));
            self.warn(warning.hint(format!("write it as `\\{name} id Title`")));
        } else {
            self.turn_to(about);
        }
        true
    }

    /// What has been said so far is about the same thing, unless it has a subject of its own.
    pub(super) fn turn_to(&mut self, about: About) {
        if self.note.about != About::Next || !self.note.marks.is_empty() {
            self.end_note();
        }
        self.end_part();
        self.body.gap();
        self.note.about = about;
    }

    fn next_word(&self) -> &'a str {
        self.rest_of_line().split_whitespace().next().unwrap_or_default()
    }

    /// Reads the name or the declaration after `\class`, `\fn` or the like, and leaves the prose after it.
    fn named(&mut self, command: &str) -> bool {
        let (start, before) = (self.at, self.before());
        let mut line = self.take_line();
        // A list of parameters may go on over several lines.
        if let Some(open) = self.text[line.clone()].find('(').map(|at| line.start + at).filter(|_| command == "fn")
            && let Some(length) = enclosed_length(&self.text[open..], b'(', b')').filter(|it| open + it > line.end)
        {
            self.at = open + length;
            line.end = self.take_line().end;
        }
        let text = &self.text[line.clone()];
        let places = words(text);
        let words: Vec<_> = places.iter().map(|place| &text[place.clone()]).collect();
        let is_declaration = matches!(command, "fn" | "var" | "typedef" | "property");
        let (name, prose) = if is_declaration { [declaration_length(&words); 2].into() } else { split_name(&words) };
        let Some(last) = name.checked_sub(1).map(|last| &places[last]) else { return true };
        let (earlier, written) = before.split_at(before.rfind(['\\', '@']).unwrap_or(0));
        let is_in_sentence =
            earlier.trim_end_matches(' ').ends_with(char::is_lowercase) && PROSE_WORDS.contains(&words[0]);
        if is_in_sentence && words.len() > 1 {
            self.at = start;
            self.body.text(written);
            return true;
        }
        let has_text = self.has_text() && self.note.about == About::Next;
        if let Some(prose) = places.get(prose) {
            self.at = line.start + prose.start;
            self.skip_separator();
            // A class's comment describes its members one by one.
            if has_text && command == "var" {
                self.end_note();
            }
        }
        let text = text[..last.end].trim_end_matches([':', ',']).to_owned();
        self.turn_to(About::Named { command: command.to_owned(), text });
        self.note.follows_text = has_text;
        true
    }

    fn folder_page(&mut self) -> bool {
        // Without a name, it is about the folder that the file is in, and the text may follow at once.
        let word = self.next_word();
        let is_path = !word.starts_with(['\\', '@']) && !word.starts_with(char::is_uppercase)
            || word.contains('/')
            || self.rest_of_line().trim() == word;
        let written = if is_path { self.take_name().trim_matches(['.', '/']) } else { "" };
        let path = if written.is_empty() { folder_of(&self.relative_path()).to_owned() } else { written.to_owned() };
        let id = format!("folder-{}", page_id(&path).replace('/', "-"));
        self.turn_to(About::Guide { id, title: format!("{path}/") });
        self.listed_page = Some(ListedPage { list: FOLDERS, example: None });
        true
    }

    fn example_page(&mut self) -> bool {
        self.take_options();
        if !is_file_name(self.next_word()) {
            // As in JSDoc, the example itself follows.
            self.start_part(PartKind::Labelled(vec![Inline::text("Example")]));
            return true;
        }
        let describes_function = || commands(self.text).any(|(name, _)| matches!(name, "param" | "return" | "returns"));
        if self.note.about == About::Next && *self.describes_function.get_or_init(describes_function) {
            return self.inclusion("example");
        }
        let name = self.take_name();
        self.turn_to(About::Guide { id: page_id(name), title: name.to_owned() });
        self.listed_page = Some(ListedPage { list: EXAMPLES, example: Some(name) });
        true
    }

    /// Ends the page of an `\example` or a `\dir`, if the note is one. Gives the note that lists it.
    pub(super) fn end_listed_page(&mut self) -> Option<Note> {
        let ListedPage { list, example } = self.listed_page.take()?;
        if let Some(name) = example {
            self.end_part();
            self.body.end_lists(0);
            self.show_file(name, None, false);
        }
        let About::Guide { id, title } = &self.note.about else { return None };
        let link = Inline::link(symbol(id), vec![Inline::text(title)], None);
        let items = vec![ListItem::new(vec![Block::Paragraph(vec![link])])];
        Some(Note {
            about: About::Guide { id: list.0.to_owned(), title: list.1.to_owned() },
            docs: Docs { details: vec![Block::List(List { items, ..List::default() })], ..Docs::default() },
            subpages: vec![id.clone()],
            ..Note::default()
        })
    }
}

/// `path` without what an address can't have.
fn page_id(path: &str) -> String {
    let parts = path.split(['/', '\\']).map(|part| part.trim_start_matches('.')).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join("/").replace(|c: char| !c.is_alphanumeric() && !"/._-".contains(c), "_")
}
