//! Bare addresses in prose, which GitHub makes links of.

use linkify::{LinkFinder, LinkKind};

use crate::model::{Block, Inline, PartMut, Target};

pub(super) fn link_addresses(blocks: &mut [Block]) {
    for block in blocks.iter_mut().filter(|block| !matches!(block, Block::Code(_))) {
        block.parts_mut(&mut |part| match part {
            PartMut::Blocks(blocks) => link_addresses(blocks),
            PartMut::Inlines(run) => link_run(run),
        });
    }
}

fn link_run(run: &mut Vec<Inline>) {
    let may_have_one = |text: &str| text.contains("://") || text.contains("www.") || text.contains('@');
    let mut found = false;
    for inline in run.iter_mut() {
        match inline {
            Inline::Styled(_, content) => link_run(content),
            Inline::Text(text) => found |= may_have_one(text),
            _ => {}
        }
    }
    if found {
        for inline in std::mem::take(run) {
            match inline {
                Inline::Text(text) => push_linked(run, &text),
                other => run.push(other),
            }
        }
    }
}

fn push_linked(run: &mut Vec<Inline>, text: &str) {
    let mut copied = 0;
    for found in LinkFinder::new().url_must_have_scheme(false).links(text) {
        let written = found.as_str();
        let address = match found.kind() {
            // Neither `git@host:path` nor `package@1.2` is a mailbox.
            LinkKind::Email if text[found.end()..].starts_with(':') || !written.ends_with(char::is_alphabetic) => {
                continue;
            }
            LinkKind::Email => format!("mailto:{written}"),
            _ if written.starts_with("www.") => format!("https://{written}"),
            _ if ["http://", "https://", "ftp://"].iter().any(|scheme| written.starts_with(scheme)) => {
                written.to_owned()
            }
            _ => continue,
        };
        if copied < found.start() {
            run.push(Inline::text(&text[copied..found.start()]));
        }
        run.push(Inline::link(Target::External(address), vec![Inline::text(written)], None));
        copied = found.end();
    }
    if copied < text.len() {
        run.push(Inline::text(&text[copied..]));
    }
}
