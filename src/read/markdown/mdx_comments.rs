//! Drops MDX's `{/* comments */}`, which Docusaurus also reads in `.md` files.

use super::include::Body;
use super::spans::Spans;

pub(super) fn hide(body: &mut Body) {
    let text = &*body.text;
    if !text.contains("{/*") {
        return;
    }
    let (prose, code, mut removed, mut searched) = (Spans::prose(text), Spans::doxygen_code(text), Vec::new(), 0);
    for (start, _) in text.match_indices("{/*") {
        let is_escaped_or_body = ["\\", "()", "() "].iter().any(|end| text[..start].ends_with(end));
        if start < searched || !prose.contain(start) || code.contain(start) || is_escaped_or_body {
            continue;
        }
        let Some(length) = text[start..].find("*/") else { break };
        searched = start + length + "*/".len();
        // In prose about C, `{/* a */ 1}` is no such comment.
        if text[searched..].starts_with('}') {
            removed.push((start..searched + 1, String::new()));
        }
    }
    body.edit(removed);
}
