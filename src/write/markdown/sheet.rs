//! Markdown's blocks, one after another, with the line at which each symbol is explained.

use super::escape::longest_ticks;
use super::prose::{Look, Prose};
use crate::base::text::printable;

const DEEPEST_HEADING: usize = 6;

/// A document, or the content of a list's item or of a quote.
#[derive(Default)]
pub(super) struct Sheet {
    /// Each line has its line end.
    pub(super) text: String,
    pub(super) lines: usize,
    /// Qualified names, each with its line from 0, in order.
    pub(super) places: Vec<(String, usize)>,
    /// The sign in the markers of the list that it ends with.
    list_sign: Option<char>,
}

impl Sheet {
    pub(super) fn of(prose: &Prose) -> Self {
        let mut sheet = Self::default();
        sheet.paragraph(prose);
        sheet
    }

    pub(super) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Notes that these symbols are explained so many `lines` into the next block.
    pub(super) fn note(&mut self, names: impl IntoIterator<Item = String>, lines: usize) {
        let line = self.lines + usize::from(!self.is_empty()) + lines;
        self.places.extend(names.into_iter().map(|name| (name, line)));
    }

    /// Adds a block that is Markdown already.
    pub(super) fn block(&mut self, markdown: &str) {
        if !markdown.is_empty() {
            self.start_block();
            markdown.lines().for_each(|line| self.line("", line));
        }
    }

    fn start_block(&mut self) {
        if !self.is_empty() {
            self.line("", "");
        }
        self.list_sign = None;
    }

    fn line(&mut self, margin: &str, line: &str) {
        self.text.extend([if line.is_empty() { margin.trim_end() } else { margin }, line, "\n"]);
        self.lines += 1;
    }

    /// Adds the lines of `inner`, the first after `marker` and the others after `margin`.
    fn nest(&mut self, inner: Self, marker: &str, margin: &str) {
        self.places.extend(inner.places.into_iter().map(|(name, line)| (name, self.lines + line)));
        let mut lines = inner.text.lines();
        self.line(marker, lines.next().unwrap_or_default());
        lines.for_each(|line| self.line(margin, line));
    }

    pub(super) fn paragraph(&mut self, prose: &Prose) {
        self.note(prose.defined.clone(), 0);
        self.block(&prose.markdown());
    }

    /// `level` counts from 1.
    pub(super) fn heading(&mut self, level: usize, title: &Prose) {
        if level > DEEPEST_HEADING || title.is_empty() {
            return self.paragraph(&title.clone().styled(Look::Strong));
        }
        let mut text = title.on_one_line();
        // A heading may close with hashes, which aren't shown.
        let end = text.trim_end_matches('#').len();
        if end < text.len() && (end == 0 || text[..end].ends_with(' ')) {
            text.insert(end, '\\');
        }
        self.note(title.defined.clone(), 0);
        self.block(&format!("{} {text}", "#".repeat(level)));
    }

    /// A heading and `body`, unless that is empty.
    pub(super) fn section(&mut self, level: usize, title: &str, body: Self) {
        if !body.is_empty() {
            self.heading(level, &Prose::plain(title));
            self.start_block();
            self.list_sign = body.list_sign;
            self.nest(body, "", "");
        }
    }

    /// `language` is one word that is safe to write.
    pub(super) fn fence(&mut self, language: &str, code: &str) {
        let code = printable(&code.replace("\r\n", "\n").replace('\r', "\n"));
        if !code.trim().is_empty() {
            let fence = "`".repeat(longest_ticks(&code).max(2) + 1);
            self.block(&format!("{fence}{language}\n{}\n{fence}", code.trim_end()));
        }
    }

    pub(super) fn rule(&mut self) {
        // After a bullet, its dashes would make a rule of the whole item.
        if !self.is_empty() {
            self.block("---");
        }
    }

    pub(super) fn quote(&mut self, inner: Self) {
        if !inner.is_empty() {
            self.start_block();
            self.nest(inner, "> ", "> ");
        }
    }

    pub(super) fn bullets(&mut self, items: impl IntoIterator<Item = Self>) {
        self.list(None, items.into_iter().filter(|item| !item.is_empty()).collect());
    }

    /// Numbered from `start`, if there is one.
    pub(super) fn list(&mut self, start: Option<usize>, items: Vec<Self>) {
        if items.is_empty() {
            return;
        }
        // With the same sign, it would continue the list before it.
        let [usual, other] = if start.is_some() { ['.', ')'] } else { ['-', '+'] };
        let sign = if self.list_sign == Some(usual) { other } else { usual };
        let is_loose = items.iter().any(|item| item.text.contains("\n\n"));
        self.start_block();
        for (at, item) in items.into_iter().enumerate() {
            if at > 0 && is_loose {
                self.line("", "");
            }
            let marker = start.map_or_else(|| format!("{sign} "), |start| format!("{}{sign} ", start + at));
            self.nest(item, &marker, &" ".repeat(marker.len()));
        }
        self.list_sign = Some(sign);
    }
}
