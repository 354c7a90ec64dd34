//! The YAML or TOML at the top of a file. Keys that other generators use are left alone.

use yaml_rust2::parser::{Event, Parser};

use crate::diagnostic::{Diagnostic, Lines};
use crate::text::{collapsed, is_word_character};

/// What the front matter says.
#[derive(Debug, Default, PartialEq)]
pub(super) struct FrontMatter {
    pub(super) title: Option<String>,
    pub(super) description: Option<String>,
    pub(super) order: Option<i64>,
    pub(super) aliases: Vec<String>,
    pub(super) draft: bool,
    /// Where the Markdown starts.
    pub(super) end: usize,
}

/// The top-level keys, each with its value or the values in its list.
type Entries = Vec<(String, Vec<String>)>;

/// Why front matter can't be read, and on which of its lines, from 0.
type Fault = (String, usize);

impl FrontMatter {
    pub(super) fn read(text: &str, lines: &Lines<'_>, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let Some((is_toml, start, content, end)) = split(text) else { return Self::default() };
        let mut warn = |message: String, line: usize, hint: &str| {
            let offset = start + content.split_inclusive('\n').take(line).map(str::len).sum::<usize>();
            diagnostics.push(Diagnostic::warning("front-matter", message).at(lines.position(offset)).hint(hint));
        };
        let separator = if is_toml { '=' } else { ':' };
        let entries = match if is_toml { toml_entries(content).map(Some) } else { yaml_entries(content) } {
            Ok(Some(entries)) => entries,
            Err((cause, line)) if !loose_entries(content, separator).is_empty() => {
                warn(format!("can't read the front matter: {cause}"), line, "put quotes around text with signs in it");
                // A slip in one line must not publish a draft.
                loose_entries(content, separator)
            }
            // Prose between two rules.
            _ => return Self::default(),
        };
        let mut matter = Self { end, ..Self::default() };
        for (key, values) in entries {
            if let Err(wanted) = matter.set(&key.to_lowercase(), values) {
                let line = content.lines().position(|line| line.starts_with(&key)).unwrap_or_default();
                warn(format!("`{key}` is not {wanted}"), line, "correct it or remove it");
            }
        }
        matter
    }

    /// The error says what the value should be.
    fn set(&mut self, key: &str, values: Vec<String>) -> Result<(), &'static str> {
        let text = collapsed(&values.join(", "));
        match key {
            _ if text.is_empty() => {}
            "title" => self.title = Some(text),
            "description" => self.description = Some(text),
            "aliases" => self.aliases.extend(values.into_iter().filter(|alias| !alias.trim().is_empty())),
            "order" => self.order = Some(text.parse::<f64>().map_err(|_| "a number")? as i64),
            "weight" | "nav_order" | "sidebar_position" => {
                self.order = self.order.or(text.parse::<f64>().ok().map(|order| order as i64));
            }
            "draft" => {
                let among = |words: [&str; 4]| words.iter().any(|word| word.eq_ignore_ascii_case(&text));
                self.draft |= !among(["false", "no", "off", "0"]);
                if self.draft && !among(["true", "yes", "on", "1"]) {
                    return Err("`true` or `false`, so the page is taken for a draft");
                }
            }
            _ => {}
        }
        Ok(())
    }
}

/// Whether it is TOML, where its content starts, the content, and where the closing line ends.
fn split(text: &str) -> Option<(bool, usize, &str, usize)> {
    let mut end = text.len() - text.trim_start().len();
    let mut lines = text[end..].split_inclusive('\n').map(|line| {
        end += line.len();
        (line.trim_end(), end - line.len(), end)
    });
    let (fence, _, start) = lines.next().filter(|(line, ..)| ["---", "+++"].contains(line))?;
    let (_, close, end) = lines.find(|&(line, ..)| line == fence || (line, fence) == ("...", "---"))?;
    let content = &text[start..close];
    // After a rule and a blank line, `Note: this` is more likely prose than a key.
    let is_prose = content.starts_with('\n') && !content.lines().any(is_known_entry);
    (!is_prose).then_some((fence == "+++", start, content, end))
}

fn is_known_entry(line: &str) -> bool {
    let key = line.split([':', '=']).next().unwrap_or_default().trim_end();
    ["title", "description", "aliases", "order", "draft"].contains(&key)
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
                entries.last_mut().into_iter().for_each(|(_, values)| values.push(value.clone()));
            }
            _ => {}
        }
        wants_key ^= is_node && depth == 1;
    }
}

/// The lines that look like `key: value`, for front matter that doesn't parse.
fn loose_entries(content: &str, separator: char) -> Entries {
    let entries = content.lines().filter_map(|line| {
        let (key, value) = line.split_once(separator)?;
        let key = key.trim();
        let is_key = key.starts_with(char::is_lowercase) && key.chars().all(is_word_character);
        let unquoted = |value: &str| value.trim().trim_matches(['"', '\'']).to_owned();
        let list = value.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let values = list.map_or_else(|| vec![unquoted(value)], |list| list.split(',').map(unquoted).collect());
        is_key.then(|| (key.to_owned(), values))
    });
    entries.collect()
}
