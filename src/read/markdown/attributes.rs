//! Attribute lists, as MkDocs, Pandoc and Jekyll write them: `{ #id .class key="value" }`.

/// No list is longer, so a brace that is never closed costs little.
const MAX_BYTES: usize = 1024;

/// Braces with other names in them are more likely code than a list: `{x=1}`.
const HTML_NAMES: &[&str] = &[
    "align", "alt", "class", "dir", "download", "height", "hidden", "id", "lang", "loading", "markdown", "rel", "role",
    "poster", "start", "style", "target", "title", "type", "width",
];

/// What a clip may have with no value.
const PLAYBACK: [&str; 5] = ["autoplay", "controls", "loop", "muted", "playsinline"];

/// The words of a list. A fence's options are read the same way.
pub(super) struct Attributes<'a>(Vec<(&'a str, Option<&'a str>)>);

impl<'a> Attributes<'a> {
    /// Reads any text as words, each with a value if it has `=`.
    pub(super) fn of_words(text: &'a str) -> Self {
        let (mut words, mut rest) = (Vec::new(), text.trim_start());
        while !rest.is_empty() {
            let (name, after) = rest.split_at(rest.find([' ', '\t', '=']).unwrap_or(rest.len()));
            let (value, after) =
                after.strip_prefix('=').map(split_value).map_or((None, after), |it| (Some(it.0), it.1));
            words.push((name, value));
            rest = after.trim_start();
        }
        Self(words)
    }

    /// The list that `text` starts with, and the text after it. `None` for braces that may be anything else.
    pub(super) fn leading(text: &'a str) -> Option<(Self, &'a str)> {
        let length = text.strip_prefix('{')?.bytes().take(MAX_BYTES).position(|byte| b"{}\n".contains(&byte))?;
        let (inside, after) = (&text[1..=length], text[length + 1..].strip_prefix('}')?);
        let has_colon = inside.starts_with(':');
        let list = Self::of_words(&inside[usize::from(has_colon)..]);
        let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        let is_custom = |name: &str| name.starts_with("data-") || name.starts_with("aria-");
        let is_attribute = |&(name, value): &(&str, Option<&str>)| match (name.split_at_checked(1), value) {
            (Some(("#", id)), None) => !id.is_empty() && !id.contains([',', ';', '(', '"', '#']),
            (Some((".", class)), None) => is_name(class) && !class.starts_with(|c: char| c.is_ascii_digit()),
            _ if PLAYBACK.contains(&name) => true,
            (_, Some(_)) => is_name(name) && (has_colon || is_custom(name) || HTML_NAMES.contains(&name)),
            (_, None) => is_custom(name) || (list.0.len() > 1 && matches!(name, "download" | "hidden" | "markdown")),
        };
        let is_list = !list.0.is_empty() && list.0.iter().all(is_attribute);
        is_list.then_some((list, after))
    }

    /// The list that `text` ends with, and the text before it.
    pub(super) fn trailing(text: &'a str) -> Option<(&'a str, Self)> {
        let (before, braces) = text.split_at(text.strip_suffix('}')?.rfind('{')?);
        let (list, "") = Self::leading(braces)? else { return None };
        Some((before, list))
    }

    pub(super) fn id(&self) -> Option<&'a str> {
        self.0.iter().find_map(|(name, _)| name.strip_prefix('#')).or(self.value("id")).filter(|id| !id.is_empty())
    }

    pub(super) fn classes(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter_map(|(name, _)| name.strip_prefix('.'))
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|word| word.0 == name)
    }

    pub(super) fn value(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find(|word| word.0 == name)?.1
    }
}

/// The value that `text` starts with, in quotes or up to a space, and the text after it.
fn split_value(text: &str) -> (&str, &str) {
    let quoted = ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.split_once(quote));
    quoted.unwrap_or_else(|| text.split_at(text.find([' ', '\t']).unwrap_or(text.len())))
}
