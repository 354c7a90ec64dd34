//! Keys, their combinations, and the way through a menu.

use super::page::Converter;
use super::runs::push_raw;
use crate::model::{Inline, Style};
use crate::read::xml::Element;

impl<'a> Converter<'a> {
    /// An empty `keycap` is named after its `function`.
    pub(super) fn key(&mut self, key: Element<'a>, out: &mut Vec<Inline>) {
        let mut content = self.content(key);
        if key.content().next().is_none() {
            content.extend(key_name(key).map(Inline::Text));
        }
        self.enclose(content, out, |content| Inline::Styled(Style::Keyboard, content));
    }

    pub(super) fn key_combination(&mut self, keys: Element<'a>, out: &mut Vec<Inline>) {
        let separator = match keys.attribute("action") {
            Some("seq" | "other") => " ",
            Some("press" | "click" | "double-click") => "-",
            _ => "+",
        };
        out.extend(self.joined(keys, separator));
    }

    /// `File → Quit (Ctrl+Q)`. The shortcut is written first, and is no step of the way.
    pub(super) fn menu_choice(&mut self, choice: Element<'a>, out: &mut Vec<Inline>) {
        out.extend(self.joined_nodes(choice.children_except(&["shortcut"]), " → "));
        for shortcut in choice.named("shortcut") {
            let mut keys = Vec::new();
            self.inline(shortcut, &mut keys);
            if !keys.is_empty() {
                push_raw(out, " (");
                out.append(&mut keys);
                push_raw(out, ")");
            }
        }
    }
}

fn key_name(key: Element<'_>) -> Option<String> {
    let name = match key.attribute("function")? {
        "other" => return key.attribute("otherfunction").map(str::to_owned),
        "control" => "Ctrl",
        "command" => "⌘",
        "option" => "⌥",
        "delete" => "Del",
        "escape" => "Esc",
        "insert" => "Ins",
        "pageup" => "Page Up",
        "pagedown" => "Page Down",
        "up" => "↑",
        "down" => "↓",
        "left" => "←",
        "right" => "→",
        word => {
            let (initial, rest) = word.split_at_checked(1)?;
            return Some(initial.to_uppercase() + rest);
        }
    };
    Some(name.to_owned())
}
