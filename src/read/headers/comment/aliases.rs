//! Commands that stand for other text: those of `aliases`, and those that a vendor's headers use without defining.

use std::borrow::Cow;
use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::CommentEnvironment;
use super::names::{enclosed_length, word_length};
use super::sections::commands;
use crate::base::diagnostic::{Diagnostic, Result};

/// How deep aliases may use each other.
const MAX_DEPTH: usize = 16;
/// How much text the aliases in one comment may make.
const MAX_BYTES_PER_COMMENT: usize = 1 << 20;
const MAX_BYTES_PER_FILE: usize = 4 << 20;

/// A line break that an alias made. It is not `\n`, so that the lines after it keep their numbers.
pub(super) const ADDED_BREAK: &str = "\r";

pub(crate) struct Aliases {
    /// For each name, its texts by their numbers of arguments.
    texts: FxHashMap<String, BTreeMap<usize, String>>,
}

impl Aliases {
    /// `given` has keys such as `sideeffect` and `pair{2}`.
    pub(crate) fn new(given: &BTreeMap<String, String>) -> Self {
        let mut aliases = FxHashMap::<_, BTreeMap<_, _>>::default();
        for (key, text) in given {
            let key = key.trim_start_matches(['\\', '@']);
            let (name, count) = key.strip_suffix('}').and_then(|key| key.split_once('{')).unwrap_or((key, "0"));
            let texts = aliases.entry(name.to_owned()).or_default();
            let text = ["^^", "\n", "\\ilinebr"].iter().fold(text.clone(), |text, it| text.replace(it, ADDED_BREAK));
            texts.insert(count.parse().unwrap_or(1), text);
        }
        Self { texts: aliases }
    }

    pub(crate) fn has_cond_aliases(&self) -> bool {
        self.texts.keys().any(|name| self.switch(name).is_some())
    }

    /// `cond` or `endcond` and what follows it, if that is what `name` stands for.
    pub(crate) fn switch(&self, name: &str) -> Option<(&str, &str)> {
        let text = self.texts.get(name)?.get(&0)?;
        let found = commands(text).filter(|(command, _)| matches!(*command, "cond" | "endcond"));
        found.exactly_one().ok().map(|(command, place)| (command, &text[place.end..]))
    }
}

impl CommentEnvironment<'_> {
    /// The error is a warning without a position.
    pub(super) fn expand_aliases<'t>(&self, text: &'t str) -> Result<Cow<'t, str>> {
        let granted = MAX_BYTES_PER_COMMENT.min(MAX_BYTES_PER_FILE - self.added.by_aliases.get());
        let mut left = granted;
        let expanded = self.expand_within(text, 0, &mut left);
        self.added.by_aliases.update(|bytes| bytes + granted - left);
        expanded.ok_or_else(|| {
            let message = "the aliases in this comment expand past the limit, and are left as they are";
            let hint = format!(
                "aliases may nest {MAX_DEPTH} deep, and make 1 MiB in a comment and 4 MiB in a file; \
                 look for one that uses itself"
            );
            Diagnostic::warning("alias-limit", message).hint(hint)
        })
    }

    fn expand_within<'t>(&self, text: &'t str, depth: usize, budget: &mut usize) -> Option<Cow<'t, str>> {
        let (mut expanded, mut copied) = (String::new(), 0);
        for at in memchr::memchr2_iter(b'\\', b'@', text.as_bytes()) {
            let end = at + 1 + word_length(&text[at + 1..]);
            if at < copied || text[..at].ends_with(['\\', '@']) {
                continue;
            }
            let name = &text[at + 1..end];
            let given = self.aliases.texts.get(name).and_then(|texts| substitute(texts, &text[end..]));
            let of_vendor = || Some((self.conventions.aliases.get(name)?.clone(), 0));
            let Some((replacement, length)) = given.or_else(of_vendor) else { continue };
            *budget = budget.checked_sub(replacement.len() + 1).filter(|_| depth < MAX_DEPTH)?;
            expanded.extend([&text[copied..at], &self.expand_within(&replacement, depth + 1, budget)?]);
            copied = end + length;
        }
        Some(if copied == 0 { text.into() } else { (expanded + &text[copied..]).into() })
    }
}

/// The text for a use that `rest` follows, and how much of `rest` is its arguments.
fn substitute(texts: &BTreeMap<usize, String>, rest: &str) -> Option<(String, usize)> {
    let with_arguments = || {
        let length = enclosed_length(rest, b'{', b'}')?;
        let list = rest[1..length - 1].replace(r"\,", "\0");
        let count = Some(list.split(',').count()).filter(|count| texts.contains_key(count)).unwrap_or(1);
        let arguments: Vec<_> = list.splitn(count, ',').map(|argument| argument.replace('\0', ",")).collect();
        let mut parts = texts.get(&count)?.split('\\');
        let mut text = parts.next()?.to_owned();
        for part in parts {
            let number = part.chars().next().and_then(|digit| digit.to_digit(10));
            match number.and_then(|number| arguments.get((number as usize).checked_sub(1)?)) {
                Some(argument) => text.extend([argument, &part[1..]]),
                None => text.extend(["\\", part]),
            }
        }
        Some((text, length))
    };
    with_arguments().or_else(|| Some((texts.get(&0)?.clone(), 0)))
}
