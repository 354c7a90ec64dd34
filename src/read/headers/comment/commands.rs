//! Doxygen's commands, each written with `\` or `@`.

use super::names::{symbol, word_length};
use super::parser::Parser;
use super::parts::PartKind;
use super::subjects::PROSE_WORDS;
use super::{About, Mark};
use crate::base::diagnostic::Diagnostic;
use crate::base::slash_path::{folder_of, last_part};
use crate::base::text::capitalised;
use crate::model::{Access, Block, Inline, Link, Role, Shown, Style};
use crate::read::api::Aside;

/// Whether the command that `text` starts with ends an argument that would run to the end of the line.
pub(super) fn interrupts(text: &str) -> bool {
    const COMMANDS: [&str; 12] = [
        "brief", "code", "details", "ingroup", "internal", "n", "note", "param", "private", "return", "returns", "see",
    ];
    text.starts_with(['{', '}']) || COMMANDS.contains(&&text[..word_length(text)])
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
        if name.is_empty() || self.text[start..].starts_with("\\_") {
            return self.sign(start);
        }
        self.at += name.len();
        if !is_address
            && (self.depth == 0 && (self.part_command(name) || self.subject(name) || self.setting(name))
                || self.phrase(name)
                || self.verbatim(name)
                || self.idle_command(name))
        {
            return;
        }
        // A path, an address or an escape such as `\t` was never meant as a command.
        let written = &self.text[start..self.at];
        let is_prose = before.ends_with(|c: char| c.is_alphanumeric() || ":.'\")".contains(c));
        // CMake and autoconf fill in `@VERSION@`.
        let is_placeholder = written.starts_with('@') && self.rest().starts_with('@');
        let is_escape = name.starts_with(|c: char| c.is_ascii_digit())
            || name.strip_prefix(['u', 'U', 'x']).is_some_and(|code| code.bytes().all(|byte| byte.is_ascii_hexdigit()));
        if is_prose || is_placeholder || name.len() < 3 || is_escape || self.depth > 0 {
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
            Some(byte) if br#"\@&$#<>%".|=-_*`!?~"#.contains(&byte) => {
                let escaped = self.take(1);
                self.body.text(escaped);
            }
            // TeX's `\[ x \]` has spaces inside.
            Some(b'[') if !self.rest()[1..].starts_with(char::is_whitespace) => {
                self.at += 1;
                self.body.text("[");
            }
            Some(b']') if !self.text[..start].ends_with(char::is_whitespace) => {}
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
                title => {
                    // Older Doxyfiles end an alias's title so.
                    if self.rest().get(1..).is_some_and(|next| &next[..word_length(next)] == "n") {
                        self.skip(&["\\n", "@n"]);
                    }
                    PartKind::Labelled(self.inlines(title))
                }
            },
            "satisfies" | "verifies" => {
                self.start_part(PartKind::Labelled(vec![Inline::Text(capitalised(name))]));
                self.reference(false);
                return true;
            }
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
        let is_hidden = self.environment.settings.hidden_notes.iter().any(|hidden| hidden == name);
        self.start_part(if is_hidden { PartKind::Hidden } else { kind });
        true
    }

    /// A command that places, hides or divides.
    fn setting(&mut self, name: &str) -> bool {
        match name {
            "ingroup" => self.group_ids(),
            "relates" | "related" | "relatesalso" | "relatedalso" | "memberof" => {
                self.note.related_to = Some(self.take_word().to_owned());
            }
            "public" => self.note.access = Some(Access::Public),
            "protected" => self.note.access = Some(Access::Protected),
            "private" => self.note.access = Some(Access::Private),
            "internal" if self.environment.settings.show.contains(&Shown::Internal) => self.end_part(),
            "internal" => self.start_internal(),
            "endinternal" => self.end_internal(),
            "publicsection" => self.note.marks.push(Mark::Section(Access::Public)),
            "protectedsection" => self.note.marks.push(Mark::Section(Access::Protected)),
            "privatesection" => self.note.marks.push(Mark::Section(Access::Private)),
            "showinitializer" | "hideinitializer" => self.note.shows_value = Some(name == "showinitializer"),
            "extends" | "implements" => {
                let base = self.take_reference();
                self.note.bases.extend((!base.is_empty()).then(|| base.to_owned()));
            }
            "qualifier" => {
                let label = self.take_name();
                self.qualifiers.push(label);
            }
            "static" => self.qualifiers.push("static"),
            "pure" => self.qualifiers.push("pure virtual"),
            "refitem" => self.listed_reference(),
            "endsecreflist" => self.body.end_lists(0),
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
            "paragraph" => self.section(4),
            "subparagraph" => self.section(5),
            "subsubparagraph" => self.section(6),
            "headerfile" => {
                let header = self.take_line_text().rsplit(' ').next().unwrap_or_default();
                self.end_part();
                let line = vec![Inline::text("Include "), Inline::code(Role::Literal, header), Inline::text(".")];
                self.body.block(Block::Paragraph(line));
            }
            "copydoc" | "copybrief" | "copydetails" => {
                let earlier = self.text[..self.at - name.len() - 1].trim_end_matches([' ', '\t']);
                let starts_line = earlier.ends_with(['\n', '\r']);
                let (position, target) = (Some(self.position()), symbol(self.take_reference()));
                if self.before().ends_with(')') && self.rest_of_line().trim() == "const" {
                    self.take_word();
                }
                // On the line of `\param` or the like, it is that part's text.
                if starts_line {
                    self.end_part();
                }
                self.end_brief();
                self.body.block(Block::Embed(Box::new(Link { target, content: vec![Inline::text(name)], position })));
            }
            _ => return false,
        }
        true
    }

    /// Reads the ids after `\ingroup`. An alias may put it in a sentence, whose punctuation ends them.
    fn group_ids(&mut self) {
        let line = self.take_line();
        let end = self.text[line.clone()].find(|c: char| !c.is_alphanumeric() && !"_-.:, \t".contains(c));
        let list = &self.text[line.start..end.map_or(line.end, |end| line.start + end)];
        let list = list.split(". ").next().unwrap_or_default().trim_end_matches(['.', ' ']);
        // A sentence may follow the id on its line.
        let is_prose = list.split(' ').skip(2).any(|word| PROSE_WORDS.contains(&word));
        let list = if is_prose { list.split(' ').next().unwrap_or_default() } else { list };
        self.at = line.start + list.len();
        self.note.groups.extend(list.split([' ', '\t', ',']).filter(|id| !id.is_empty()).map(str::to_owned));
        if !self.has_text() {
            self.skip(&["."]);
        }
    }

    /// `\refitem name text`
    fn listed_reference(&mut self) {
        self.end_brief();
        self.item(None);
        let (name, position, text) = (self.take_reference(), self.position(), self.take_line());
        let content = self.inlines(text);
        self.body.inline(Inline::link(symbol(name), content, Some(position)));
    }

    /// What `\fileinfo{part}` stands for. No path starts outside the source.
    fn file_info(&mut self) -> String {
        let path = self.relative_path();
        let (stem, extension) = last_part(&path).rsplit_once('.').unwrap_or((last_part(&path), ""));
        match self.take_options() {
            "name" => stem.to_owned(),
            "extension" => extension.to_owned(),
            "filename" => last_part(&path).to_owned(),
            "directory" => folder_of(&path).to_owned(),
            _ => path,
        }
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
            "emoji" => {
                self.skip_to_argument();
                let rest = self.rest();
                let written =
                    self.take(rest.bytes().take_while(|it| it.is_ascii_alphanumeric() || b"_+-:".contains(it)).count());
                self.body
                    .text(emojis::get_by_shortcode(written.trim_matches(':')).map_or(written, emojis::Emoji::as_str));
            }
            "fileinfo" => {
                let text = self.file_info();
                self.body.text(&text);
            }
            "lineinfo" => {
                let line = self.line();
                self.body.text(&line.to_string());
            }
            "n" => self.body.inline(Inline::Break),
            "anchor" => {
                self.take_options();
                let id = self.take_word();
                self.body.inline(Inline::Anchor(id.to_owned()));
            }
            "ref" | "subpage" => self.reference(name == "subpage"),
            "link" => self.link_command(),
            "inheritdoc" | "inheritDoc" => self.note.docs.inherits = true,
            _ => return false,
        }
        true
    }
}
