//! Text, links and formulas. What a style means also shows without colour, where the sense depends on it.

use anstyle::{AnsiColor, Style};

use super::block::Writer;
use super::line::{DIM, Line, PLAIN};
use crate::model::{Inline, Role, Style as Setting};

pub(super) const CODE: Style = AnsiColor::Cyan.on_default();

impl Writer<'_> {
    pub(super) fn run(&self, inlines: &[Inline], style: Style) -> Line {
        let mut line = Line::default();
        self.push_all(&mut line, inlines, style);
        line
    }

    fn push_all(&self, line: &mut Line, inlines: &[Inline], style: Style) {
        for inline in inlines {
            match inline {
                Inline::Text(text) => line.push(&text.replace("\r\n", "\n"), style),
                Inline::Code(Role::Parameter, content) => self.push_all(line, content, style.italic()),
                Inline::Code(_, content) => self.push_all(line, content, CODE.effects(style.get_effects())),
                Inline::Styled(setting, content) => self.push_styled(line, *setting, content, style),
                Inline::Link(link) => {
                    self.push_all(line, &link.content, style);
                    if let Some(at) = link.hidden_address().and_then(|address| self.addresses.get_index_of(address)) {
                        line.push(&format!("[{}]", self.page.footnotes.len() + at + 1), DIM);
                    }
                }
                Inline::Math(formula) if formula.display => line.push(&format!("\n{}\n", formula.text), style),
                Inline::Math(formula) => line.push(&formula.text, style),
                Inline::Image(image) if !image.look.is_in_plain_text() => {}
                Inline::Image(image) => line.push(&image.label(), DIM),
                Inline::Clip(clip) => line.push(&clip.label(), DIM),
                Inline::Footnote(label) => {
                    if let Some(at) = self.page.footnote_place(label) {
                        line.push(&format!("[{}]", at + 1), DIM);
                    }
                }
                Inline::Break => line.push("\n", PLAIN),
                Inline::Anchor(_) | Inline::Definition(_) => {}
            }
        }
    }

    fn push_styled(&self, line: &mut Line, setting: Setting, content: &[Inline], style: Style) {
        let [open, close] = setting.marks(content);
        let inner = match setting {
            Setting::Emphasis | Setting::Placeholder => style.italic(),
            Setting::Strong | Setting::Keyboard => style.bold(),
            Setting::Underline => style.underline(),
            Setting::Strike => style.strikethrough(),
            Setting::Subscript | Setting::Superscript => style,
        };
        line.push(open, style);
        self.push_all(line, content, inner);
        line.push(close, style);
    }
}
