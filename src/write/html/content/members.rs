//! A table of members: a declaration and a brief to a row, with overloads folded.

use super::Writer;
use super::signature::Shape;
use crate::base::diagnostic::count;
use crate::base::url;
use crate::model::{Abstract, Block, Member, Pointer, Signature, plain_view, split_entry};

/// In bytes. Where no declaration is longer, the briefs get the wider column.
const SHORT: usize = 32;

fn is_short(member: &Member) -> bool {
    match member {
        Member::Entry { body, .. } => matches!(split_entry(body).0, [only] if only.text().len() <= SHORT),
        Member::Pointer(pointer) => pointer.folded.is_empty() && pointer.first.signature.text().len() <= SHORT,
        Member::Named { name, .. } => plain_view(name).len() <= SHORT,
    }
}

impl Writer<'_> {
    pub(super) fn members(&mut self, members: &[Member]) {
        let has_briefs = members.iter().any(Member::has_brief);
        let are_names = !has_briefs && members.iter().all(|member| matches!(member, Member::Named { .. }));
        self.push(if are_names { "<table class=\"members names\">" } else { "<table class=\"members\">" });
        if has_briefs {
            let are_short = members.iter().filter(|member| member.has_brief()).all(is_short);
            self.out.extend(["<colgroup><col", if are_short { " class=\"short\"" } else { "" }, "><col></colgroup>"]);
        }
        let was_in_cell = std::mem::replace(&mut self.in_cell, true);
        for member in members {
            self.push("<tr");
            if let Some(signature) = split_entry(member.own_blocks()).0.first() {
                self.id(&url::symbol_anchor(&signature.symbol));
            }
            self.push(if has_briefs && !member.has_brief() { "><td colspan=2>" } else { "><td>" });
            match member {
                Member::Entry { id, body } => self.entry(id.as_deref(), body),
                Member::Pointer(pointer) => self.pointer(pointer),
                Member::Named { name, .. } => self.inlines(name),
            }
            if member.has_brief() {
                self.push("</td> <td>");
                match member {
                    Member::Entry { body, .. } => self.compact(split_entry(body).1),
                    Member::Pointer(pointer) => self.inlines(&pointer.first.brief),
                    Member::Named { brief, .. } => self.inlines(brief),
                }
            }
            self.push("</td></tr>\n");
        }
        self.in_cell = was_in_cell;
        self.push("</table>");
    }

    fn entry(&mut self, id: Option<&str>, body: &[Block]) {
        self.marker(id.unwrap_or_default());
        let Some((first, others)) = split_entry(body).0.split_first() else { return };
        self.member_declaration(first, Shape::Entry);
        if let Some(badges) = self.badges.remove(&first.symbol) {
            self.out.extend([" ", &badges]);
        }
        if !others.is_empty() {
            let noun =
                if first.parameters.is_some() && !first.is_macro() { "more overload" } else { "more declaration" };
            self.text_between(" <details><summary>", &count(others.len(), noun), "</summary>");
            for signature in others {
                self.push("<div>");
                self.member_declaration(signature, Shape::Entry);
                self.push("</div>\n");
            }
            self.push("</details>");
        }
    }

    fn pointer(&mut self, Pointer { first, folded, others, rest }: &Pointer) {
        self.member_declaration(&first.signature, Shape::Pointer);
        if !folded.is_empty() {
            self.text_between(" <details><summary>", others, "</summary>");
        }
        for Abstract { signature, brief } in folded {
            self.push("<div>");
            self.member_declaration(signature, Shape::Pointer);
            if !brief.is_empty() {
                self.push(" ");
                self.element("p", brief);
            }
            self.push("</div>\n");
        }
        if !rest.is_empty() {
            self.push(" ");
            self.element("small", rest);
        }
        if !folded.is_empty() {
            self.push("</details>");
        }
    }

    fn member_declaration(&mut self, signature: &Signature, shape: Shape) {
        self.push("<code>");
        self.declaration(signature, shape);
        self.push("</code>");
        if !signature.remark.is_empty() {
            self.text_between(" <small class=\"mark\">", &signature.remark, "</small>");
        }
        if let Some(condition) = &signature.condition {
            self.text_between(" <small>With <code>", condition, "</code></small>");
        }
        self.quiet_location(signature);
    }
}
