//! The YAML or TOML at the top of a file. Keys that other generators use are left alone.

use yaml_rust2::parser::{Event, Parser};

use crate::base::diagnostic::{Diagnostic, Lines};
use crate::base::text::{collapsed, is_word_character};

const FENCES: [&str; 2] = ["---", "+++"];
const KEYS: [&str; 6] = ["title", "description", "aliases", "order", "draft", "published"];
const YES: [&str; 4] = ["true", "yes", "on", "1"];
const NO: [&str; 4] = ["false", "no", "off", "0"];

/// What the front matter says.
#[derive(Debug, Default, PartialEq)]
pub(super) struct FrontMatter {
    pub(super) title: Option<String>,
    pub(super) description: Option<String>,
    pub(super) order: Option<i64>,
    pub(super) aliases: Vec<String>,
    /// Whether the page is a draft, or may be one.
    pub(super) is_withheld: bool,
    /// Where the Markdown starts.
    pub(super) end: usize,
}

/// The top-level keys, each with its value or the values in its list.
type Entries = Vec<(String, Vec<String>)>;

/// Why front matter can't be read, and on which of its lines, from 0.
type Fault = (String, usize);

/// What stands where front matter would.
struct FencedBlock<'a> {
    /// Its first line.
    fence: &'a str,
    start: usize,
    /// Up to the end of the file, if it is not closed.
    content: &'a str,
    /// Where the closing line ends.
    end: Option<usize>,
    follows_comment: bool,
}

/// The order of a page with this `number`, which may have a fraction.
pub(super) fn order_of(number: f64) -> i64 {
    (number * 1000.).round() as i64
}

impl FrontMatter {
    pub(super) fn read(text: &str, lines: &Lines<'_>, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let Some(block) = FencedBlock::find(text) else { return Self::default() };
        let mut warn = |message: String, line: usize, hint: &str| {
            let offset = block.start + block.content.split_inclusive('\n').take(line).map(str::len).sum::<usize>();
            diagnostics.push(Diagnostic::warning("front-matter", message).at(lines.position(offset)).hint(hint));
        };
        let entries = match block.entries() {
            Ok(entries) => entries,
            // Prose after a rule.
            Err(_) if block.keys().next().is_none() => return Self::default(),
            // Nobody can tell whether it says that the page is a draft.
            Err((cause, line)) => {
                let hint =
                    "write `key: value` lines between two lines of `---`, with quotes around text that has signs";
                warn(format!("the page is not published, as its front matter can't be read: {cause}"), line, hint);
                return Self { is_withheld: true, ..Self::default() };
            }
        };
        let mut matter = Self { end: block.end.unwrap_or_default(), ..Self::default() };
        for (key, values) in entries {
            if let Err(wanted) = matter.set(&key.to_lowercase(), values) {
                let line = block.content.lines().position(|line| line.starts_with(&key)).unwrap_or_default();
                warn(format!("`{key}` is not {wanted}"), line, "correct it or remove it");
            }
        }
        if matter.is_withheld && block.follows_comment {
            let message = "the page is not published, as the front matter behind its comment says that it is a draft";
            warn(message.to_owned(), 0, "move the front matter to the top of the file, where other tools look for it");
        }
        matter
    }

    /// The error says what the value should be.
    fn set(&mut self, key: &str, values: Vec<String>) -> Result<(), &'static str> {
        let text = collapsed(&values.join(", "));
        let is_among = |words: [&str; 4]| words.iter().any(|word| word.eq_ignore_ascii_case(&text));
        match key {
            _ if text.is_empty() => {}
            "title" => self.title = Some(text),
            "description" => self.description = Some(text),
            "aliases" => self.aliases.extend(values.into_iter().filter(|alias| !alias.trim().is_empty())),
            "order" => self.order = Some(text.parse().map(order_of).map_err(|_| "a number")?),
            "weight" | "nav_order" | "sidebar_position" => {
                self.order = self.order.or(text.parse().ok().map(order_of));
            }
            "draft" => {
                self.is_withheld |= !is_among(NO);
                if !is_among(NO) && !is_among(YES) {
                    return Err("`true` or `false`, so the page is taken for a draft");
                }
            }
            "published" => {
                // Some generators keep a date there.
                let is_published = is_among(YES) || !is_among(NO) && text.contains(|c: char| c.is_ascii_digit());
                self.is_withheld |= !is_published;
                if !is_published && !is_among(NO) {
                    return Err("`true`, `false` or a date, so the page is taken for a draft");
                }
            }
            _ => {}
        }
        Ok(())
    }
}

impl<'a> FencedBlock<'a> {
    fn find(text: &'a str) -> Option<Self> {
        let rest = after_comments(text);
        let mut end = text.len() - rest.len();
        let mut lines = rest.split_inclusive('\n').map(|line| {
            end += line.len();
            (line.trim_end(), end - line.len(), end)
        });
        let (fence, _, start) = lines.next().filter(|(line, ..)| line.starts_with("--") || line.starts_with("+++"))?;
        let close = lines.find(|&(line, ..)| line == fence || (line, fence) == ("...", "---"));
        let block = Self {
            fence,
            start,
            content: &text[start..close.map_or(text.len(), |(_, start, _)| start)],
            end: close.map(|(.., end)| end),
            follows_comment: rest.len() < text.trim_start().len(),
        };
        // After a rule and a blank line, `Note: this` is more likely prose than a key.
        let is_doubtful = block.content.starts_with('\n') || block.follows_comment || !FENCES.contains(&fence);
        (!is_doubtful || block.keys().any(|key| KEYS.iter().any(|known| known.eq_ignore_ascii_case(key))))
            .then_some(block)
    }

    /// What stands before the `:` or `=` of each line. Of a block that is not closed, only the start counts.
    fn keys(&self) -> impl Iterator<Item = &'a str> {
        let first_paragraph = || self.content.trim_start().split("\n\n").next().unwrap_or_default();
        let lines = if self.end.is_some() { self.content } else { first_paragraph() }.lines();
        let keys = lines.filter_map(|line| Some(line.split_once([':', '=', '：'])?.0.trim().trim_matches(['"', '\''])));
        keys.filter(|key| key.starts_with(char::is_alphabetic) && key.chars().all(|c| is_word_character(c) || c == '-'))
    }

    fn entries(&self) -> Result<Entries, Fault> {
        match (self.fence, self.end) {
            ("---", Some(_)) => yaml_entries(self.content)?.ok_or(("it is no list of `key: value`".to_owned(), 0)),
            ("+++", Some(_)) => toml_entries(self.content),
            ("---" | "+++", None) => Err((format!("no second line of `{}` closes it", self.fence), 0)),
            _ => Err(("its first line is neither `---` nor `+++`".to_owned(), 0)),
        }
    }
}

/// `text` from the first thing that is no comment, such as tools put at the top of every file for its licence.
fn after_comments(text: &str) -> &str {
    const COMMENTS: [(&str, &str); 6] =
        [("<!--", "-->"), ("{/*", "*/}"), ("/*", "*/"), ("[//]:", "\n"), ("[comment]:", "\n"), ("# SPDX-", "\n")];
    let mut rest = text.trim_start();
    while let Some((_, after)) = COMMENTS.iter().find_map(|(open, close)| rest.strip_prefix(open)?.split_once(close)) {
        rest = after.trim_start();
    }
    rest
}

fn toml_entries(content: &str) -> Result<Entries, Fault> {
    let table: toml::Table = content.parse().map_err(|error: toml::de::Error| {
        let before = error.span().and_then(|span| content.get(..span.start)).unwrap_or_default();
        (error.message().to_owned(), before.matches('\n').count())
    })?;
    let scalar = |value: &toml::Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let values = |value: &toml::Value| match value.as_array() {
        Some(items) => items.iter().map(scalar).collect(),
        None => vec![scalar(value)],
    };
    Ok(table.iter().map(|(key, value)| (key.clone(), values(value))).collect())
}

/// `None` if the text is not a mapping. Reads events, not a tree, so that neither depth nor references can run away.
fn yaml_entries(content: &str) -> Result<Option<Entries>, Fault> {
    let mut parser = Parser::new_from_str(content);
    let (mut entries, mut depth, mut wants_key) = (Entries::new(), 0, true);
    loop {
        let (event, _) =
            parser.next_token().map_err(|error| (error.info().to_owned(), error.marker().line().saturating_sub(1)))?;
        let is_node = matches!(event, Event::Scalar(..) | Event::Alias(_) | Event::SequenceEnd | Event::MappingEnd);
        match event {
            // Without a key, `# words` is a heading rather than a comment.
            Event::StreamEnd => return Ok((!entries.is_empty() || content.is_empty()).then_some(entries)),
            Event::Scalar(..) | Event::SequenceStart(..) if depth == 0 => return Ok(None),
            Event::MappingStart(..) | Event::SequenceStart(..) => depth += 1,
            Event::MappingEnd | Event::SequenceEnd => depth -= 1,
            Event::Scalar(key, ..) if depth == 1 && wants_key => entries.push((key, Vec::new())),
            Event::Scalar(value, ..) if depth <= 2 && !["~", "null"].contains(&value.as_str()) => {
                if let Some((_, values)) = entries.last_mut() {
                    values.push(value);
                }
            }
            _ => {}
        }
        wants_key ^= is_node && depth == 1;
    }
}
