//! Doxygen's commands, each written with `\` or `@`.

use super::names::{symbol, word_length};
use super::parser::Parser;
use super::parts::PartKind;
use super::{About, Mark};
use crate::base::diagnostic::Diagnostic;
use crate::model::{Access, Block, Inline, Link, MAIN_PAGE, Role, Style, plain};
use crate::read::api::Aside;

/// Whether the command that `text` starts with ends an argument that would run to the end of the line.
pub(super) fn interrupts(text: &str) -> bool {
    let name = &text[..word_length(text)];
    text.starts_with(['{', '}']) || matches!(name, "brief" | "ingroup" | "details" | "code" | "internal")
}

/// Commands that only tune Doxygen's output, or end what needs no end here.
fn has_no_effect(command: &str) -> bool {
    const COMMANDS: &str = "callgraph callergraph hidecallgraph hidecallergraph \
        nosubgrouping tableofcontents showrefby hiderefby showrefs hiderefs showinlinesource hideinlinesource \
        includegraph hideincludegraph includedbygraph hideincludedbygraph collaborationgraph hidecollaborationgraph \
        inheritancegraph hideinheritancegraph groupgraph hidegroupgraph showenumvalues hideenumvalues static pure \
        htmlonly endhtmlonly endlatexonly endxmlonly endlink \
        secreflist endsecreflist";
    COMMANDS.split(' ').any(|idle| idle == command)
}

impl Parser<'_> {
    /// Reads what follows a `\` or an `@`.
    pub(super) fn command(&mut self) {
        let (before, start) = (self.before(), self.at);
        let is_address = self.take(1) == "@" && before.ends_with(char::is_alphanumeric);
        let rest = self.rest();
        let mut name = &rest[..word_length(rest)];
        // `\exception-guarantee` is not `\exception`.
        if let Some(more) = rest[name.len()..].strip_prefix('-').filter(|_| name.len() > 2) {
            name = &rest[..name.len() + if more.starts_with(char::is_alphabetic) { 1 + word_length(more) } else { 0 }];
        }
        if name.is_empty() {
            return self.sign(start);
        }
        self.at += name.len();
        if !is_address
            && (self.depth == 0 && (self.part_command(name) || self.subject(name) || self.setting(name))
                || self.phrase(name)
                || self.verbatim(name)
                || has_no_effect(name))
        {
            return;
        }
        // A path, an address or an escape such as `\t` was never meant as a command.
        let written = &self.text[start..self.at];
        let is_prose = before.ends_with(|c: char| c.is_alphanumeric() || ":.'\"".contains(c));
        let is_escape = name.starts_with(|c: char| c.is_ascii_digit())
            || name.strip_prefix(['u', 'U', 'x']).is_some_and(|code| code.bytes().all(|byte| byte.is_ascii_hexdigit()));
        if is_prose || name.len() < 3 || is_escape || self.depth > 0 {
            return self.body.text(written);
        }
        // Most aliases start a part, so one that starts a line doesn't belong to the part before.
        let starts_line = before.trim_end_matches([' ', '\t']).ends_with('\n');
        if starts_line && (written.starts_with('@') || before.trim_ascii_end().ends_with('.')) {
            self.end_part();
            self.body.gap();
        }
        self.body.inline(Inline::code(Role::Literal, written));
        let warning =
            Diagnostic::warning("unknown-command", format!("`{written}` is no command, and is shown as written"));
        self.warn(warning.hint("check its spelling, or say what it stands for under `aliases` in site.toml"));
    }

    /// A command that is no word: a bracket, or an escaped character.
    fn sign(&mut self, start: usize) {
        match self.rest().bytes().next() {
            Some(b'{') if self.depth == 0 => {
                self.at += 1;
                self.end_part();
                self.note.marks.push(Mark::Open);
                // In a run of `///`, the first member's comment may follow without a gap.
                if self.note.is_line && self.note.about != About::Next {
                    self.end_note();
                }
            }
            Some(b'}') if self.depth == 0 => {
                self.at += 1;
                self.take_line();
                self.note.marks.push(Mark::Close);
                self.end_note();
            }
            Some(byte) if br#"\@&$#<>%".|=-_*"#.contains(&byte) => {
                let escaped = self.take(1);
                self.body.text(escaped);
            }
            _ if self.skip(&["::"]) => self.body.text("::"),
            _ => self.body.text(&self.text[start..self.at]),
        }
    }

    fn part_command(&mut self, name: &str) -> bool {
        let kind = match name {
            "brief" | "short" => PartKind::Brief,
            "return" | "returns" | "result" => PartKind::Returns,
            "see" | "sa" => PartKind::See,
            "since" => PartKind::Since,
            "deprecated" => PartKind::Deprecated,
            "param" => {
                let (line, described) = (self.line(), self.parameter());
                self.note.parameter_lines.extend(described.names.iter().map(|name| (name.clone(), line)));
                PartKind::Parameter(described)
            }
            "tparam" => PartKind::TemplateParameter(self.parameter()),
            "retval" => PartKind::ReturnValue(self.outcome()),
            "throw" | "throws" | "exception" => PartKind::Exception(self.outcome()),
            "par" => match self.take_line() {
                title if title.is_empty() => {
                    self.body.gap();
                    return true;
                }
                title => PartKind::Labelled(self.inlines(title)),
            },
            "xrefitem" => {
                self.take_word();
                let (title, _list) = (self.take_quoted().unwrap_or_default(), self.take_quoted());
                PartKind::Labelled(self.inlines(title))
            }
            _ => match Aside::of(name) {
                Some(Aside::Admonition(tone, title)) => PartKind::Admonition(tone, title),
                Some(Aside::Labelled(label)) => PartKind::Labelled(vec![Inline::text(label)]),
                None => return false,
            },
        };
        self.start_part(kind);
        true
    }

    fn title(&mut self) -> String {
        let range = self.take_line();
        plain(&self.inlines(range))
    }

    /// A command that says what the comment is about.
    fn subject(&mut self, name: &str) -> bool {
        let about = match name {
            "file" => {
                // The name may be left out, and the text follow at once.
                let next = self.nearby().trim_start_matches([' ', '\t']).split([' ', '\n']).next();
                if next.is_some_and(|word| word.contains(['.', '/'])) {
                    self.take_word();
                }
                About::File
            }
            "defgroup" | "addtogroup" | "weakgroup" => {
                About::Group { id: self.take_word().to_owned(), title: self.title() }
            }
            "page" => About::Guide { id: self.take_word().to_owned(), title: self.title() },
            "mainpage" => About::Guide { id: MAIN_PAGE.to_owned(), title: self.title().replace("notitle", "") },
            "name" => About::Members(self.title()),
            "fn" | "var" | "typedef" | "def" | "property" | "class" | "struct" | "union" | "enum" | "namespace"
            | "interface" | "concept" => match self.take_line_text() {
                "" => return true,
                text => About::Named { command: name.to_owned(), text: text.to_owned() },
            },
            _ => return false,
        };
        if matches!(&about, About::Group { id, .. } | About::Guide { id, .. } if id.is_empty()) {
            let warning = Diagnostic::warning("bad-command", format!("`\\{name}` has no id"));
            self.warn(warning.hint(format!("write it as `\\{name} id Title`")));
            return true;
        }
        if self.note.about != About::Next || !self.note.marks.is_empty() {
            self.end_note();
        }
        self.end_part();
        self.body.gap();
        self.note.about = about;
        true
    }

    /// A command that places, hides or divides.
    fn setting(&mut self, name: &str) -> bool {
        match name {
            "ingroup" => {
                let ids = self.take_line_text().split([' ', '\t', ',']).filter(|id| !id.is_empty());
                self.note.groups.extend(ids.map(str::to_owned));
            }
            "relates" | "related" | "relatesalso" | "relatedalso" | "memberof" => {
                self.note.related_to = Some(self.take_word().to_owned());
            }
            "public" => self.note.access = Some(Access::Public),
            "protected" => self.note.access = Some(Access::Protected),
            "private" => self.note.access = Some(Access::Private),
            "internal" => self.start_internal(),
            "endinternal" => self.end_internal(),
            "publicsection" => self.note.marks.push(Mark::Section(Access::Public)),
            "protectedsection" => self.note.marks.push(Mark::Section(Access::Protected)),
            "privatesection" => self.note.marks.push(Mark::Section(Access::Private)),
            "showinitializer" | "hideinitializer" => self.note.shows_value = Some(name == "showinitializer"),
            "extends" | "implements" | "qualifier" => _ = self.take_word(),
            "overload" | "addindex" | "noop" | "dir" => _ = self.take_line(),
            "details" => self.end_part(),
            "parblock" | "endparblock" => {
                if let Some(part) = &mut self.part {
                    part.is_in_parblock = name == "parblock";
                }
            }
            "li" | "arg" => {
                self.end_brief();
                self.item(None);
            }
            "section" => self.section(1),
            "subsection" => self.section(2),
            "subsubsection" => self.section(3),
            "paragraph" | "subparagraph" => self.section(4),
            "headerfile" => {
                let header = self.take_line_text().rsplit(' ').next().unwrap_or_default();
                self.end_part();
                let line = vec![Inline::text("Include "), Inline::code(Role::Literal, header), Inline::text(".")];
                self.body.block(Block::Paragraph(line));
            }
            "copydoc" | "copybrief" | "copydetails" => {
                let (position, target) = (Some(self.position()), symbol(self.take_reference()));
                self.end_part();
                self.body.block(Block::Embed(Box::new(Link { target, content: vec![Inline::text(name)], position })));
            }
            _ => return false,
        }
        true
    }

    fn section(&mut self, level: u8) {
        self.end_part();
        let (id, title) = (self.take_word(), self.take_line());
        let title = if title.is_empty() { vec![Inline::text(id)] } else { self.inlines(title) };
        self.body.heading(level, (!id.is_empty()).then(|| id.to_owned()), title);
    }

    /// A command within a sentence.
    fn phrase(&mut self, name: &str) -> bool {
        match name {
            "p" => self.marked_word(|word| Inline::code(Role::Parameter, word)),
            "c" => self.marked_word(|word| Inline::code(Role::Plain, word)),
            "a" | "e" | "em" => self.marked_word(|word| Inline::Styled(Style::Emphasis, vec![Inline::text(word)])),
            "b" => self.marked_word(Inline::strong),
            "cite" => self.marked_word(|word| Inline::Text(format!("[{word}]"))),
            "emoji" => self.marked_word(Inline::Text),
            "n" => self.body.inline(Inline::Break),
            "anchor" => {
                let id = self.take_word();
                self.body.inline(Inline::Anchor(id.to_owned()));
            }
            "ref" | "refitem" | "subpage" => self.reference(name == "subpage"),
            "link" => self.link_command(),
            "inheritdoc" | "inheritDoc" => self.note.docs.inherits = true,
            _ => return false,
        }
        true
    }
}
