//! Drops what `\if`, `\cond` and `\internal` hide, before anything reads it.

use super::Guide;
use super::scan::{Command, with_its_space};
use crate::base::diagnostic::Diagnostic;
use crate::model::Shown;

/// An `\if` or a `\cond` whose end has not come yet.
struct OpenSection {
    end: &'static str,
    is_shown: bool,
    /// Whether no later branch can be shown.
    is_settled: bool,
    offset: usize,
}

#[derive(Default)]
struct Sections {
    open: Vec<OpenSection>,
    /// How many of them are not shown.
    hidden: usize,
}

impl Sections {
    fn push(&mut self, section: OpenSection) {
        self.hidden += usize::from(!section.is_shown);
        self.open.push(section);
    }

    /// Takes the innermost section, if `end` is what closes it.
    fn pop(&mut self, end: &str) -> Option<OpenSection> {
        let section = self.open.pop_if(|section| section.end == end)?;
        self.hidden -= usize::from(!section.is_shown);
        Some(section)
    }

    /// Follows a command, whose labels hold or don't or can't be read. False if no section is open for it.
    fn follow(&mut self, name: &str, holds: Option<bool>, offset: usize) -> bool {
        let holds = holds.map(|holds| holds != (name == "ifnot"));
        let (end, earlier) = match name {
            "if" | "ifnot" => ("endif", Some((false, offset))),
            "cond" => ("endcond", Some((false, offset))),
            "else" | "elseif" => ("endif", self.pop("endif").map(|section| (section.is_settled, section.offset))),
            _ => return self.pop(name).is_some(),
        };
        // What a stray `\else` was meant to hide can't be known.
        let (was_settled, offset) = earlier.unwrap_or((true, offset));
        let (is_shown, is_settled) = (!was_settled && holds == Some(true), was_settled || holds != Some(false));
        self.push(OpenSection { end, is_shown, is_settled, offset });
        earlier.is_some()
    }
}

impl Guide<'_> {
    /// Tells whether any of `found` chooses what is shown.
    pub(super) fn hide(&mut self, found: &[Command]) -> bool {
        let (text, shows_internal) = (&*self.body.text, self.settings.show.contains(&Shown::Internal));
        let (mut edits, mut faults, mut sections) = (Vec::new(), Vec::new(), Sections::default());
        let (mut is_internal, mut page_start, mut from) = (false, 0, 0);
        // Like a page in a comment, one that is all internal is left out with its title.
        let with_title = |page_start: usize, from: usize| match text.get(page_start..from) {
            Some(before) if is_only_a_title(before) => page_start,
            _ => from,
        };
        for Command { name, place, .. } in found {
            let (was_shown, mut end) = (sections.hidden == 0 && !is_internal, place.end);
            match &**name {
                "if" | "ifnot" | "elseif" | "cond" | "else" | "endif" | "endcond" => {
                    let mut holds = Some(true);
                    if !matches!(&**name, "else" | "endif" | "endcond") {
                        let test = self.environment.labels(name, &text[end..]);
                        faults.extend(test.fault(name).map(|fault| (fault, place.start)));
                        (holds, end) = (test.holds, end + test.length);
                    }
                    if !sections.follow(name, holds, place.start) {
                        let fault = Diagnostic::warning("bad-command", format!("`\\{name}` has no section to end"));
                        faults.push((fault.hint("remove it, or add the `\\if` or the `\\cond`"), place.start));
                    }
                }
                "internal" | "endinternal" if sections.hidden == 0 => {
                    is_internal = name == "internal" && !shows_internal
                }
                "page" | "mainpage" | "defgroup" | "addtogroup" if sections.hidden == 0 => {
                    if std::mem::take(&mut is_internal) {
                        edits.push((with_title(page_start, from)..place.start, String::new()));
                    }
                    page_start = place.start;
                    continue;
                }
                _ => continue,
            }
            let removed = with_its_space(text, place.start..end);
            if was_shown {
                from = removed.start;
            }
            if sections.hidden == 0 && !is_internal {
                edits.push((from..removed.end, String::new()));
            }
        }
        if is_internal || sections.hidden > 0 {
            edits.push((if is_internal { with_title(page_start, from) } else { from }..text.len(), String::new()));
        }
        if let Some(OpenSection { end, offset, .. }) = sections.open.first() {
            let fault = Diagnostic::warning("unclosed-command", "this section runs to the end of the guide");
            faults.push((fault.hint(format!("end it with `\\{end}`")), *offset));
        }
        for (fault, offset) in faults {
            self.warn(fault, offset);
        }
        let has_any = !edits.is_empty();
        self.body.edit(edits);
        has_any
    }
}

fn is_only_a_title(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    match (lines.next(), lines.next(), lines.next()) {
        (Some(title), None, _) => {
            ["# ", "@page", "\\page", "@defgroup", "\\defgroup"].iter().any(|it| title.starts_with(it))
        }
        (Some(_), Some(underline), None) => underline.bytes().all(|byte| byte == b'='),
        _ => false,
    }
}
