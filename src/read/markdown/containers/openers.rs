//! What a line that opens a container says. Each function takes the line without its prefix and trailing spaces.

use super::{Container, Kind, types};
use crate::model::CalloutForm;
use crate::read::markdown::attributes::Attributes;

pub(super) struct Opener<'a> {
    pub(super) container: Container,
    /// A part of the line, or empty.
    pub(super) title: &'a str,
    /// Whether the line would hardly be anything else, whatever follows it.
    pub(super) is_telling: bool,
}

/// MkDocs's `!!! type "Title"`, `??? type` and `???+ type`.
pub(super) fn admonition(line: &str) -> Option<Opener<'_>> {
    let marks = [("!!!", None), ("???+", Some(CalloutForm::Unfolded)), ("???", Some(CalloutForm::Folded))];
    let (rest, form) =
        marks.into_iter().find_map(|(mark, form)| Some((line.strip_prefix(mark)?.trim_start(), form)))?;
    let (name, rest) = split_name(rest);
    if !rest.is_empty() && !rest.starts_with([' ', '\t', '"']) {
        return None;
    }
    // Classes such as `inline end` may come between the type and the title.
    let is_class = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || " \t-_".contains(c);
    let given = quoted(rest.trim_start_matches(is_class));
    let is_layout = |word: &str| matches!(word, "inline" | "end" | "annotate") || types::tone(word).is_some();
    let title = given.unwrap_or(if rest.split_whitespace().all(is_layout) { "" } else { rest.trim_start() });
    if name.is_empty() && title.is_empty() {
        return None;
    }
    let form = form.or((given == Some("")).then_some(CalloutForm::Untitled));
    let is_telling =
        types::tone(name).is_some() && (given.is_some() || title.is_empty() && name == name.to_lowercase());
    Some(Opener {
        container: Container { kind: types::note(name, form), id: None, is_fenced: false },
        title,
        is_telling,
    })
}

/// MkDocs's `=== "Title"`. `===!` starts a new set, and `===+` is the tab that is shown first.
pub(super) fn tab(line: &str) -> Option<Opener<'_>> {
    let rest = line.strip_prefix("===")?;
    let (flags, rest) = rest.split_at(rest.bytes().take(2).take_while(|byte| b"!+".contains(byte)).count());
    let title = quoted(rest.strip_prefix([' ', '\t'])?.trim_start())?;
    let kind = Kind::Tab { starts_set: flags.contains('!'), is_selected: flags.contains('+') };
    Some(Opener { container: Container { kind, id: None, is_fenced: false }, title, is_telling: false })
}

/// MkDocs's `*[HTML]: Hyper Text Markup Language`.
pub(super) fn abbreviation(line: &str) -> Option<Opener<'_>> {
    let (short, long) = line.strip_prefix("*[")?.split_once("]:")?;
    let container = Container { kind: Kind::Abbreviation(short.to_owned()), id: None, is_fenced: false };
    let is_emphasis = short.is_empty() || short.contains(['[', ']']) || long.contains('*');
    (!is_emphasis).then_some(Opener { container, title: long.trim_start(), is_telling: true })
}

/// What follows the colons of `::: tip Title`, `:::tip[Title]`, `:::{tip} Title` or `::: {.tip #id}`, or the slashes of
/// `/// tip | Title`.
pub(super) fn fenced(line: &str) -> Option<Opener<'_>> {
    // Pandoc allows colons at the end too.
    let line = if line.ends_with(":::") { line.trim_end_matches(':') } else { line }.trim();
    let (name, mut title, list) = match line.strip_prefix('{') {
        Some(rest) => {
            let (inside, title) = rest.split_once('}')?;
            let list = Attributes::of_words(inside);
            let class = list.classes().find(|class| types::fenced(class).is_some());
            // These take columns or classes where others have a title.
            let is_layout = matches!(inside, "grid" | "card-carousel" | "container" | "div");
            (class.unwrap_or(split_name(inside).0), if is_layout { "" } else { title }, list)
        }
        None => {
            let (name, rest) = split_name(line);
            if name.is_empty() || !rest.is_empty() && !rest.starts_with([' ', '\t', '[', '{', '|']) {
                return None;
            }
            let braces = rest.strip_suffix('}').and_then(|rest| rest.rsplit_once('{'));
            let is_list = |(before, _): &(&str, &str)| {
                before.trim().is_empty() || before.ends_with(']') || Attributes::trailing(rest).is_some()
            };
            let (title, inside) = braces.filter(is_list).unwrap_or((rest, ""));
            let label = title.strip_prefix('[').and_then(|title| title.strip_suffix(']'));
            (name, label.unwrap_or(title), Attributes::of_words(inside))
        }
    };
    title = title.trim_start().trim_start_matches('|').trim();
    title = list.value("title").or(quoted(title).filter(|inside| !inside.contains('"'))).unwrap_or(title);
    let has_version = title.trim_start_matches('v').starts_with(|c: char| c.is_ascii_digit());
    let known = types::dated(name).filter(|_| has_version).or_else(|| types::fenced(name));
    let is_telling = known.is_some();
    let mut container =
        Container { kind: known.unwrap_or(Kind::Plain), id: list.id().map(str::to_owned), is_fenced: true };
    if let Some(value) = list.value("collapse") {
        set_option(&mut container, "collapse", value);
    }
    Some(Opener { container, title, is_telling })
}

/// Applies an option on a line below the opener: MyST's `:class: tip`, or `type: tip` below slashes.
pub(super) fn set_option(container: &mut Container, name: &str, value: &str) {
    let is_on = !value.eq_ignore_ascii_case("false");
    match (name, &mut container.kind) {
        ("name", _) => container.id = Some(value.to_owned()).filter(|id| !id.is_empty()),
        ("selected" | "select", Kind::Tab { is_selected, .. }) => *is_selected = is_on,
        ("new", Kind::Tab { starts_set, .. }) => *starts_set = is_on,
        ("class" | "type", Kind::Note { tone, form, .. }) => {
            *tone = value.split_whitespace().find_map(types::tone).unwrap_or(*tone);
            *form = value.contains("dropdown").then_some(CalloutForm::Folded).or(*form);
        }
        ("type", Kind::Details) => container.kind = types::note(value, Some(CalloutForm::Folded)),
        ("collapse", Kind::Note { form, .. }) => {
            *form = Some(if is_on { CalloutForm::Folded } else { CalloutForm::Unfolded });
        }
        ("open", Kind::Note { form: form @ Some(_), .. }) if is_on => *form = Some(CalloutForm::Unfolded),
        ("open", Kind::Details) if is_on => container.kind = types::note("details", Some(CalloutForm::Unfolded)),
        _ => {}
    }
}

/// The name that `text` starts with, which may be empty, and the text after it.
pub(super) fn split_name(text: &str) -> (&str, &str) {
    let is_part = |c: char| c.is_alphanumeric() || "-_".contains(c);
    let length = text.find(|c| !is_part(c)).unwrap_or(text.len());
    text.split_at(if text.starts_with(char::is_alphabetic) { length } else { 0 })
}

fn quoted(text: &str) -> Option<&str> {
    ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
}
