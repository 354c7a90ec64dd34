//! Doxygen's automatic links. Each keeps its words as they are written, so one that finds no symbol changes nothing.

use std::sync::LazyLock;

use regex::Regex;

use crate::model::{Block, Inline, PartMut, Target, plain};
use crate::read::CODE_EXTENSIONS;
use crate::read::headers::guide_commands::looks_like_code;
use crate::read::markdown::shorthands::SEAM;

/// A word with all that may make it a name or a path.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?<sign>[#%@\\$]|::)?(?<name>\w+(?:(?:::~?|[#./-])\w+)*)(?<call>\(\))?").expect("it is valid")
});

/// Links `name()`, `#name`, `::name`, `A::b`, `file.h` and words such as `ring_size`.
///
/// `\#name` is no link. Nor is `%name`, and in a guide that `has_commands` it loses its sign.
pub(in crate::read::markdown) fn link_names(blocks: &mut [Block], has_commands: bool) {
    for block in blocks.iter_mut().filter(|block| !matches!(block, Block::Code(_))) {
        let is_heading = matches!(block, Block::Section(_));
        block.parts_mut(&mut |part| match part {
            PartMut::Blocks(blocks) => link_names(blocks, has_commands),
            PartMut::Inlines(_) if is_heading => {}
            PartMut::Inlines(run) => link_run(run, has_commands),
        });
    }
}

fn link_run(run: &mut Vec<Inline>, has_commands: bool) {
    for mut inline in std::mem::take(run) {
        match &mut inline {
            Inline::Text(text) => {
                push_linked(run, text, has_commands);
                continue;
            }
            Inline::Styled(_, content) => link_run(content, has_commands),
            Inline::Code(_, content) => {
                if let Some(name) = name_in_span(&plain(content)) {
                    inline = Inline::link(Target::symbol(name, ""), vec![inline], None);
                }
            }
            _ => {}
        }
        run.push(inline);
    }
}

/// A span of code is a link only if it is nothing but `name()` or `A::b`.
fn name_in_span(code: &str) -> Option<&str> {
    let found = WORD.captures(code).filter(|found| found[0].len() == code.len() && found.name("sign").is_none())?;
    let name = found.name("name")?.as_str();
    (!name.contains(['#', '.', '/', '-']) && (name.contains("::") || found.name("call").is_some())).then_some(name)
}

fn push_linked(run: &mut Vec<Inline>, text: &str, has_commands: bool) {
    let (mut copied, is_escaped) = (0, run.pop_if(|last| *last == SEAM).is_some());
    for found in WORD.captures_iter(text) {
        let (whole, name) = (found.get_match(), &found["name"]);
        let is_joined = text[..whole.start()].ends_with(|c: char| c.is_alphanumeric() || "/&>".contains(c));
        let is_header = || name.rsplit_once('.').is_some_and(|(_, extension)| CODE_EXTENSIONS.contains(&extension));
        let inline = match found.name("sign").map(|sign| sign.as_str()) {
            _ if is_escaped && whole.start() == 0 => continue,
            _ if is_joined || name.starts_with(|c: char| c.is_ascii_digit()) => continue,
            // `%d` and `%lu` are formats, and `%PATH%` is a variable.
            Some("%") if has_commands && whole.len() > 4 && !text[whole.end()..].starts_with('%') => {
                Inline::text(&whole.as_str()[1..])
            }
            Some("%" | "@" | "\\" | "$") => continue,
            _ if name.contains(['.', '/', '-']) && !is_header() => continue,
            None if found.name("call").is_none() && !name.contains([':', '#', '.']) && !looks_like_code(name) => {
                continue;
            }
            _ => Inline::link(Target::symbol(name.replace('#', "::"), ""), vec![Inline::text(whole.as_str())], None),
        };
        if copied < whole.start() {
            run.push(Inline::text(&text[copied..whole.start()]));
        }
        run.push(inline);
        copied = whole.end();
    }
    if copied < text.len() {
        run.push(Inline::text(&text[copied..]));
    }
}
