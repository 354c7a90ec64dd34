//! The signs, other than `#if`, that the author has thought of a name's version.

use std::ops::Range;

use memchr::{memchr, memmem, memrchr};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::cfamily::is_word_byte;
use crate::link::{Objection, ObjectionKind, Targets};
use crate::lsp::code::Code;

/// In a comment, it silences its line. A comment that has a line to itself silences the next.
const MARK: &str = "refsite: ignore";
/// How many tokens of an `if` are searched for a version.
const LONGEST_TEST: usize = 64;

/// What one file has of them.
pub(super) struct Excuses<'a> {
    code: &'a Code,
    /// In bytes, in order.
    marked_lines: Vec<Range<usize>>,
    /// The place of the token after the code that a test at run time guards.
    tested_until: usize,
    /// Whether an extension is on that may have any of the language's names.
    has_unknown_extension: bool,
    /// The names that the other extensions which are on have.
    enabled_names: FxHashSet<&'static str>,
    named_extensions: FxHashMap<String, bool>,
}

impl<'a> Excuses<'a> {
    pub(super) fn of(code: &'a Code) -> Self {
        let marked_lines = marked_lines(code);
        Self {
            code,
            marked_lines,
            tested_until: 0,
            has_unknown_extension: false,
            enabled_names: FxHashSet::default(),
            named_extensions: FxHashMap::default(),
        }
    }

    /// `name` has been enabled by a directive.
    pub(super) fn note_extension(&mut self, name: &str, targets: &Targets) {
        match targets.names_of(name) {
            Some(names) => self.enabled_names.extend(names.iter().map(String::as_str)),
            None => self.has_unknown_extension = true,
        }
    }

    /// Whether the word `at` is guarded by an earlier test at run time.
    pub(super) fn is_tested(&self, at: usize) -> bool {
        at < self.tested_until
    }

    /// Looks at the `if` that stands `at`. `announces` says whether a word tells of something that the target lacks,
    /// if it tells of a version at all.
    pub(super) fn end_of_test(&self, at: usize, announces: impl Fn(usize) -> Option<bool>) -> Option<usize> {
        let syntax = &self.code.syntax;
        let (mut depth, mut is_about_later) = (0, None);
        let (mut is_negative, mut compares, mut names_version) = (false, false, false);
        for inner in at + 1..at + LONGEST_TEST {
            let text = syntax.at(inner);
            depth += i32::from(text == "(") - i32::from(text == ")");
            is_negative |= matches!(text, "!" | "<" | "<=" | "==");
            compares |= matches!(text, "<" | "<=" | ">" | ">=");
            if syntax.is_word(inner) {
                names_version |= ["version", "Version", "VERSION"].iter().any(|word| text.contains(word));
                is_about_later = is_about_later.max(announces(inner));
            }
            if depth <= 0 {
                let is_guard = is_about_later.unwrap_or(names_version && compares);
                return is_guard.then(|| self.end_of_guarded(inner + 1, is_negative));
            }
        }
        None
    }

    /// `end` is from [`Excuses::end_of_test`].
    pub(super) fn note_test(&mut self, end: usize) {
        self.tested_until = end;
    }

    /// The end of the statement that starts `at`. After `if (!GLEW_VERSION_4_3) return;` it is that of the block.
    fn end_of_guarded(&self, at: usize, takes_block: bool) -> usize {
        let (syntax, mut depth) = (&self.code.syntax, 0);
        for place in at..syntax.tokens.len() {
            let text = syntax.at(place);
            depth += i32::from(matches!(text, "(" | "{")) - i32::from(matches!(text, ")" | "}"));
            if depth < 0 || depth == 0 && !takes_block && matches!(text, ";" | "}") {
                return place;
            }
        }
        syntax.tokens.len()
    }

    /// Whether `objection`, which is to the word `at`, is to be left unsaid.
    pub(super) fn cover(&mut self, at: usize, objection: &Objection) -> bool {
        let offset = self.code.tokens()[at].start;
        let line = self.marked_lines.get(self.marked_lines.partition_point(|line| line.end <= offset));
        let may_be_enabled = self.has_unknown_extension || self.enabled_names.contains(self.code.syntax.at(at));
        self.is_tested(at)
            || line.is_some_and(|line| line.contains(&offset))
            || may_be_enabled && objection.kind == ObjectionKind::TooNew
            || objection.extensions.iter().any(|extension| self.names(extension))
    }

    /// Whether the file has the name of `extension`: in a string, or as in `GLEW_ARB_sync` and `VK_KHR_A_EXTENSION_NAME`.
    fn names(&mut self, extension: &str) -> bool {
        if let Some(&known) = self.named_extensions.get(extension) {
            return known;
        }
        let (text, stem) = (self.code.text().as_bytes(), &extension[extension.find('_').unwrap_or(0)..]);
        let is_whole = |at: usize| text.get(at + stem.len()).is_none_or(|&next| !is_word_byte(next));
        // Such a macro sets a number off, which the name may not: VK_KHR_MAINTENANCE_1 is VK_KHR_maintenance1.
        let (words, number) = extension.split_at(extension.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let has_macro = |gap| {
            memmem::find(text, format!("{words}{gap}{number}_EXTENSION_NAME").to_ascii_uppercase().as_bytes()).is_some()
        };
        let is_named = memmem::find_iter(text, stem).any(is_whole) || has_macro("") || has_macro("_");
        self.named_extensions.insert(extension.to_owned(), is_named);
        is_named
    }
}

fn marked_lines(code: &Code) -> Vec<Range<usize>> {
    let (text, mut lines) = (code.text(), Vec::<Range<usize>>::new());
    let line_end = |from: usize| memchr(b'\n', &text.as_bytes()[from..]).map_or(text.len(), |at| from + at + 1);
    let mut searched = 0;
    for comment in code.comments.iter().filter(|&comment| text[comment.clone()].contains(MARK)) {
        // One long line may have thousands.
        if comment.end < searched {
            continue;
        }
        let start = memrchr(b'\n', &text.as_bytes()[..comment.start]).map_or(0, |at| at + 1);
        searched = line_end(comment.end);
        let is_blank = |part: &str| part.trim_start_matches('\u{feff}').trim().is_empty();
        let is_alone = is_blank(&text[start..comment.start]) && is_blank(&text[comment.end..searched]);
        lines.push(start..if is_alone { line_end(searched) } else { searched });
    }
    lines
}
