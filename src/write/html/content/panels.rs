//! Tabs, and admonitions that fold or have no title.

use super::Writer;
use crate::model::{Admonition, CalloutForm, Tab};

impl Writer<'_> {
    /// Each panel under its title, which is how they read until `static/tabs.js` makes tabs of them.
    pub(super) fn tabs(&mut self, tabs: &[Tab]) {
        self.push("<div class=\"tabs\">");
        for tab in tabs {
            self.push(if tab.is_selected { "<div class=\"tab\" data-selected>" } else { "<div class=\"tab\">" });
            self.push("<p class=\"tab-title\">");
            self.inlines(&tab.title);
            self.push("</p>\n");
            self.blocks(&tab.body);
            self.push("</div>");
        }
        self.push("</div>");
    }

    pub(super) fn callout(&mut self, note: &Admonition, form: CalloutForm) {
        let (tone, is_folding) = (note.tone.label(), form != CalloutForm::Untitled);
        let tag = if is_folding { "details" } else { "div" };
        self.out.extend(["<", tag, " class=\"callout ", &tone.to_lowercase(), "\""]);
        if is_folding {
            self.push(if form == CalloutForm::Unfolded { " open>" } else { ">" });
            self.push("<summary class=\"callout-title\">");
            if note.title.is_empty() {
                self.push(tone);
            }
            self.inlines(&note.title);
            self.push("</summary>\n");
        } else {
            self.out.extend([" role=\"note\" aria-label=\"", tone, "\">"]);
        }
        self.blocks(&note.body);
        self.out.extend(["</", tag, ">"]);
    }
}
