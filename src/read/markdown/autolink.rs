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
    for mut inline in std::mem::take(run) {
        if let Inline::Styled(_, content) = &mut inline {
            link_run(content);
        }
        match inline {
            Inline::Text(text) if may_have_one(&text) => push_linked(run, &text),
            other => run.push(other),
        }
    }
}

fn push_linked(run: &mut Vec<Inline>, text: &str) {
    let mut copied = 0;
    for found in LinkFinder::new().url_must_have_scheme(false).links(text) {
        let written = found.as_str();
        // Neither `git@host:path` nor `package@1.2` is a mailbox.
        let may_be_mailbox = !text[found.end()..].starts_with(':') && written.ends_with(char::is_alphabetic);
        let has_known_scheme = ["http://", "https://", "ftp://"].iter().any(|scheme| written.starts_with(scheme));
        let address = match found.kind() {
            LinkKind::Email if may_be_mailbox => format!("mailto:{written}"),
            LinkKind::Url if written.starts_with("www.") => format!("https://{written}"),
            LinkKind::Url if has_known_scheme => written.to_owned(),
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
