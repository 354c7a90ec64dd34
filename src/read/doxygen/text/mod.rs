//! Reads a page of Doxygen's that was copied out of a browser, or saved as text.
//!
//! Only the order of the lines is left: a title, summaries under their headings, a description, and the details
//! of each member. So this knows Doxygen's English wording.

mod prose;

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::comment::set_brief;
use super::html::{Subject, subject_of_title, topic};
use super::names::{class_name, without_bracket_spaces, without_spaces};
use super::records::{DetailLevel, Member, Records, SourceLine, scope_kind};
use crate::base::diagnostic::Position;
use crate::base::names::split_scope;
use crate::base::text::collapsed;
use crate::model::{Access, CodeFile, Inline, Kind};
use crate::read::syntax::{Parsed, parse_declaration};
use crate::source::SourceFile;
pub(super) use prose::{call_list, list};

/// The last words of the headings of summaries.
const LISTS: &str = "Classes Structures Namespaces Macros Typedefs Types Enumerations Functions Variables \
                     Attributes Fields Members Friends Signals Slots Properties Concepts Modules Topics Files";

/// How many lines one declaration may take, so that an unclosed bracket costs no more.
const MAX_DECLARATION_LINES: usize = 2000;

/// A line with its number.
type Line<'a> = (u32, &'a str);

pub(super) fn is_doxygen(text: &str) -> bool {
    let has = |test: fn(&str) -> bool| text.lines().any(|line| test(line.trim()));
    let has_title = has(|line| subject_of_title(line).is_some());
    let has_details = has(is_details_heading) && (has_title || has(|line| line.starts_with('◆')));
    has_details || (has_title || has(|line| line.ends_with(" More..."))) && has(is_summary_heading)
}

fn is_heading(line: &str) -> bool {
    let is_word = |word: &str| word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphabetic);
    line.split(' ').all(|word| is_word(word) || matches!(word, "&" | "and"))
}

fn is_summary_heading(line: &str) -> bool {
    // The arrow that folds inherited members is saved as a hyphen.
    let line = line.split_once(" inherited from ").map_or(line, |(list, _)| list.trim_start_matches('-').trim());
    is_heading(line) && LISTS.split(' ').any(|list| line.rsplit(' ').next() == Some(list))
}

fn is_details_heading(line: &str) -> bool {
    let kinds = ["Function", "Definition", "Typedef", "Type", "Enumeration", "Variable", "Data", "Field", "Destructor"];
    let kind = line.strip_suffix(" Documentation").and_then(|rest| rest.rsplit(' ').next());
    is_heading(line) && kind.is_some_and(|kind| kinds.contains(&kind) || matches!(kind, "Symbol" | "Property"))
}

pub(super) fn read(file: &SourceFile, text: &str) -> Records {
    let lines: Vec<Line<'_>> = content_lines(text);
    let find = |test: &dyn Fn(&str) -> bool| lines.iter().position(|(_, line)| test(line.trim()));
    let details = find(&is_details_heading).unwrap_or(lines.len());
    let description = find(&|line| line == "Detailed Description").map_or(details, |at| at.min(details));

    let title = find(&|line| subject_of_title(&without_badges(line)).is_some()).filter(|&at| at < description);
    let title = title.or_else(|| group_title(&lines[..description]));
    let summaries = (title.map_or(0, |at| at + 1)..description)
        .find(|&at| is_summary_heading(lines[at].1.trim()))
        .unwrap_or(description);
    let heading = title.map_or_else(|| file.stem().to_owned(), |at| without_badges(lines[at].1));
    let subject = subject_of_title(&heading).unwrap_or(Subject::Group(heading));
    let scope = if let Subject::Scope(_, name) = &subject { name } else { "" };

    let mut page = SavedPage { file, scope, members: Vec::new(), by_text: FxHashMap::default() };
    page.summaries(&lines[summaries..description]);
    page.details(&lines[details..]);
    let (mut own, mut includes, mut brief) = (Member::default(), Vec::new(), Vec::new());
    prose::describe(lines.get(description + 1..details).unwrap_or_default(), &mut own, scope);
    let lead = lines[title.map_or(summaries, |at| at + 1)..summaries].iter().map(|(_, line)| collapsed(line));
    for (number, line) in lead.enumerate() {
        match (line.strip_prefix("#include "), line.strip_prefix("Inherits ")) {
            (Some(include), _) => includes.push(include.to_owned()),
            (_, Some(bases)) => own.bases = list(bases).into_iter().map(without_bracket_spaces).collect(),
            _ if line.is_empty() || line.starts_with("Inherited by ") => {}
            // The title's groups are just below it.
            _ if number == 0 && !line.ends_with('.') => {}
            _ => brief.push(line.trim_end_matches("More...").trim().to_owned()),
        }
    }
    if !brief.is_empty() {
        set_brief(&mut own.docs, vec![Inline::Text(brief.join(" "))]);
    }
    page.into_records(&subject, own, includes)
}

/// The lines above the page's foot that say something.
fn content_lines(text: &str) -> Vec<Line<'_>> {
    let is_foot = |line: &str| {
        line.starts_with("The documentation for this ") && line.ends_with(':')
            || ["Generated by", "Generated on "].iter().any(|start| line.starts_with(start))
                && (line.ends_with(" by") || line.ends_with(|c: char| c.is_ascii_digit()))
    };
    let above = (1..).zip(text.lines()).take_while(|(_, line)| !is_foot(line.trim()));
    let mut lines: Vec<_> = above.filter(|(_, line)| !prose::is_page_decoration(line.trim())).collect();
    // With the tree view, the foot starts with a trail that ends in the page's own name.
    let is_step =
        |(_, line): &Line<'_>| !line.is_empty() && !line.contains(char::is_whitespace) && !line.ends_with('.');
    let is_titled = |name: &str| lines.iter().any(|(_, line)| subject_of_title(line).is_some() && line.contains(name));
    if lines.last().is_some_and(|last| is_step(last) && is_titled(last.1)) {
        while lines.pop_if(|line| is_step(line)).is_some() {}
    }
    lines
}

/// A group's title looks like any line. It follows the links to the page's summaries, or else precedes the brief.
fn group_title(lines: &[Line<'_>]) -> Option<usize> {
    let line = |at: usize| lines[at].1.trim();
    let first = (0..lines.len()).find(|&at| line(at).split('|').all(|link| is_summary_heading(link.trim())));
    let first = first.unwrap_or(lines.len());
    let has_links = first < lines.len()
        && (line(first).contains('|') || (first + 1..lines.len()).any(|at| line(at) == line(first)));
    if has_links {
        (first + 1..lines.len()).find(|&at| !line(at).is_empty())
    } else {
        (0..first).rfind(|&at| !line(at).is_empty() && !line(at).ends_with('.'))
    }
}

/// A title without the `abstract` and `final` that run into its end.
fn without_badges(title: &str) -> String {
    let title = collapsed(title);
    match title.find(" Reference").map(|at| &title[..at + " Reference".len()]) {
        Some(own) if subject_of_title(own).is_some() => own.to_owned(),
        _ => title,
    }
}

/// The members of the page that is being read.
struct SavedPage<'a> {
    file: &'a SourceFile,
    scope: &'a str,
    members: Vec<Member>,
    /// The places of the rows that have no details yet, by [`key`].
    by_text: FxHashMap<(String, Vec<u8>), VecDeque<usize>>,
}

/// The declaration that `lines` start with, and how many of them it takes.
fn declaration(lines: &[Line<'_>]) -> (String, usize) {
    let (mut text, mut depth) = (String::new(), 0);
    for (taken, (_, line)) in (1..).zip(lines).take(MAX_DECLARATION_LINES) {
        let line = line.trim();
        let is_template = line.starts_with("template") && line.ends_with('>');
        if is_template {
            // A member's template follows its class's.
            text.clear();
        }
        text.extend([line, " "]);
        depth += line.matches(['(', '{']).count() as isize - line.matches([')', '}']).count() as isize;
        if depth <= 0 && !is_template && !line.is_empty() {
            return (collapsed(&text), taken);
        }
    }
    (lines.first().map(|(_, line)| collapsed(line)).unwrap_or_default(), 1.min(lines.len()))
}

/// What a row and its details have in common: the name, and the letters of the parameters in any order, since the
/// details put a parameter's name after all of its type.
fn key(text: &str, scope: &str) -> (String, Vec<u8>) {
    let text = &if scope.is_empty() { text.to_owned() } else { text.replace(&format!("{scope}::"), "") };
    // The details give a class template its arguments wherever they name it.
    let class = split_scope(scope).1;
    let text = &class.split_once('<').map_or_else(|| text.clone(), |(plain, _)| text.replace(class, plain));
    let (name, parameters) = match parse_declaration(text.split('{').next().unwrap_or(text), scope) {
        Parsed::Declarations(found) if !found.is_empty() => (found[0].name.clone(), found[0].kind == Kind::Function),
        _ => return (without_spaces(text), Vec::new()),
    };
    let list = text.split_once(&format!("{name} (")).or(text.split_once('('));
    // A row may go on with a `noexcept(...)` that the details lack.
    let list = list.and_then(|(_, it)| it.split("noexcept").next()?.rsplit_once(')'));
    let mut letters =
        list.filter(|_| parameters).map(|(list, _)| without_spaces(list).into_bytes()).unwrap_or_default();
    letters.sort_unstable();
    (name, letters)
}

impl SavedPage<'_> {
    fn add(&mut self, text: String, line: u32) -> &mut Member {
        let mut member = Member::listed(text, "");
        member.scope = self.scope.to_owned();
        if member.is_scope() {
            let (keyword, written) = member.text.split_once(' ').unwrap_or_default();
            let (outer, name) = split_scope(written);
            (member.name, member.scope) =
                (class_name(name, None), if outer.is_empty() { self.scope } else { outer }.into());
            member.text = format!("{keyword} {}", member.name);
        }
        member.position = Some(Position::line(self.file.path.clone(), line));
        self.members.push_mut(member)
    }

    fn summaries(&mut self, mut lines: &[Line<'_>]) {
        let (mut heading, mut may_be_brief) = ("", false);
        // Where the columns of the rows were saved, a line without them is no row.
        let has_columns = lines.iter().any(|(_, line)| line.trim().contains('\t'));
        while let Some(&(number, raw)) = lines.first() {
            let (line, mut taken) = (raw.trim(), 1);
            let is_skipped = heading.contains(" inherited ") || matches!(heading, "Modules" | "Topics" | "Files");
            if is_summary_heading(line) {
                (heading, may_be_brief) = (line, false);
            } else if line.is_empty() || is_skipped {
                may_be_brief = false;
            } else if let Some(last) = self.members.last_mut().filter(|_| may_be_brief && is_brief(raw)) {
                last.docs.brief = vec![Inline::Text(collapsed(line.trim_end_matches("More...")))];
                may_be_brief = false;
            } else if raw.trim_start().contains(['\u{a0}', '\t', '(', '{', '<', '#']) || !has_columns && !is_label(line)
            {
                let text;
                (text, taken) = declaration(lines);
                let is_friend_class = heading == "Friends" && !text.contains('(');
                let text = if is_friend_class { format!("friend {text}") } else { text };
                self.by_text.entry(key(&text, self.scope)).or_default().push_back(self.members.len());
                let member = self.add(text, number);
                member.is_friend_or_related = heading.contains("Friends") || heading.contains("Related");
                if heading.contains("Protected") {
                    member.access = Access::Protected;
                } else if heading.contains("Private") {
                    member.access = Access::Disclosed;
                }
                may_be_brief = true;
            }
            lines = &lines[taken..];
        }
    }

    fn details(&mut self, lines: &[Line<'_>]) {
        for section in lines.split(|(_, line)| is_details_heading(line.trim())) {
            for entry in section.split(|(_, line)| line.trim_start().starts_with('◆')).skip(1) {
                self.entry(entry);
            }
        }
    }

    fn entry(&mut self, lines: &[Line<'_>]) {
        let Some(start) = lines.iter().position(|(_, line)| !line.trim().is_empty()) else { return };
        let ((text, taken), scope) = (declaration(&lines[start..]), self.scope);
        let member = match self.by_text.get_mut(&key(&text, scope)).and_then(VecDeque::pop_front) {
            Some(at) => &mut self.members[at],
            None if text == "anonymous enum" => self.add("enum {}".to_owned(), lines[start].0),
            None => self.add(text, lines[start].0),
        };
        let brief = std::mem::take(&mut member.docs.brief);
        member.detail_level = DetailLevel::Full;
        let value = prose::describe(&lines[start + taken..], member, scope);
        set_brief(&mut member.docs, brief);
        member.add_value(&value);
    }

    fn into_records(self, subject: &Subject, own: Member, includes: Vec<String>) -> Records {
        let (mut records, address) = (Records { members: self.members, ..Records::default() }, self.file.stem());
        match subject {
            Subject::Scope(keyword, name) => {
                let (scope, name) = split_scope(name);
                let (kind, scope, name) = (scope_kind(keyword), scope.to_owned(), class_name(name, None));
                let text = format!("{} {keyword} {name}", own.text);
                records.members.push(Member { detail_level: DetailLevel::Full, kind, scope, name, text, ..own });
            }
            Subject::File(path) => {
                let place = |line| SourceLine { address: address.to_owned(), line, ..SourceLine::default() };
                for member in &mut records.members {
                    let own_line = member.definition.take_if(|it| path.ends_with(&it.name)).map(|it| it.line);
                    member.definition = own_line.map(place).or(member.definition.take());
                    member.place = Some(place(own_line.unwrap_or_default()));
                }
                let file = CodeFile { path: path.as_str().into(), docs: own.docs, includes, ..CodeFile::default() };
                records.files.push((address.to_owned(), file));
            }
            Subject::Group(title) | Subject::Guide(title) | Subject::Folder(title) | Subject::Listing(title) => {
                for member in &mut records.members {
                    member.groups.push(address.to_owned());
                }
                records.groups.push((address.to_owned(), topic(self.file, title, own.docs)));
            }
        }
        records
    }
}

/// Whether a line that follows a row is its brief. A row without a type is indented too.
fn is_brief(raw: &str) -> bool {
    let line = raw.trim();
    let is_call =
        line.split_once('(').is_some_and(|(name, _)| !name.trim().contains(' ') || name.starts_with("operator"));
    line.ends_with('.') || raw.starts_with(char::is_whitespace) && !is_call
}

/// Whether a line among the rows is a heading of the author's, or the text below that.
fn is_label(line: &str) -> bool {
    line.ends_with('.') || is_heading(line)
}

#[cfg(test)]
mod tests {
    #[test]
    fn ordinary_prose_is_not_taken_for_a_page() {
        assert!(!super::is_doxygen("Quick Reference\n\nFunctions\n\nUser Documentation\n"));
    }
}
