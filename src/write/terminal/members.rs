//! A table of members: each declaration with its brief beside it, or under it where they don't fit.

use super::block::Writer;
use super::line::{DIM, Line, PLAIN, hanging, indented};
use crate::model::{Member, Signature, split_entry};

/// Between a declaration and its brief.
const GAP: usize = 2;
/// Of a brief under its declaration. It is deeper than that declaration's own further lines.
const INDENT: usize = 6;

impl Writer<'_> {
    pub(super) fn members(&self, members: &[Member], room: usize) -> Vec<Line> {
        let heads: Vec<_> = members.iter().map(|member| self.member_head(member, room)).collect();
        let explained = members.iter().zip(&heads).filter(|(member, _)| member.has_brief());
        let width = |head: &Vec<Line>| if let [only] = &head[..] { only.width() } else { room };
        let column = explained.map(|(_, head)| width(head)).max().unwrap_or(0) + GAP;
        let mut lines = Vec::new();
        for (member, mut head) in members.iter().zip(heads) {
            let brief = |room| match member {
                Member::Entry { body, .. } => self.blocks(split_entry(body).1, room),
                Member::Pointer(pointer) => self.run(&pointer.first.brief, PLAIN).wrapped(room),
                Member::Named { brief, .. } => self.run(brief, PLAIN).wrapped(room),
            };
            if member.has_brief() && column <= room / 2 {
                head[0].pad(column);
                lines.extend(hanging(head.remove(0), room, brief));
            } else {
                lines.extend(head);
                lines.extend(indented(INDENT, room, brief));
            }
        }
        lines
    }

    /// An entry is the only place of its overloads, so it has them all. Those of other rows are counted.
    fn member_head(&self, member: &Member, room: usize) -> Vec<Line> {
        match member {
            Member::Entry { body, .. } => split_entry(body).0.iter().flat_map(|it| self.noted(it, "", room)).collect(),
            Member::Pointer(pointer) => self.noted(&pointer.first.signature, &pointer.others, room),
            Member::Named { name, .. } => self.run(name, PLAIN).wrapped(room),
        }
    }

    fn noted(&self, signature: &Signature, others: &str, room: usize) -> Vec<Line> {
        let mut lines = self.compact_declaration(signature, room);
        let notes: Vec<_> = [&*signature.remark, others].into_iter().filter(|note| !note.is_empty()).collect();
        if !notes.is_empty() {
            let note = Line::new(&format!("  // {}", notes.join(", ")), DIM);
            match lines.last_mut().filter(|last| last.width() + note.width() <= room) {
                Some(last) => last.append(&note),
                None => lines.extend(indented(4, room, |room| note.wrapped(room))),
            }
        }
        lines
    }
}
