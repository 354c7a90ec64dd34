//! What attributes say of deprecation, where a comment doesn't say it already.

use crate::model::*;

/// The reason, which may be empty, if attributes deprecate all of `entities` alike and their comment doesn't.
fn shared_reason<'a>(entities: &[&'a Entity]) -> Option<&'a str> {
    let first = entities.first()?;
    let is_alike = entities.iter().all(|it| it.declaration.deprecation == first.declaration.deprecation);
    first.declaration.deprecation.as_deref().filter(|_| is_alike && !is_said(first))
}

fn is_said(entity: &Entity) -> bool {
    entity.docs.as_ref().is_some_and(|docs| docs.deprecated.is_some())
}

/// The notice for `entities`, which share a comment.
pub(super) fn notice(entities: &[&Entity]) -> Option<Block> {
    let reason = shared_reason(entities)?;
    let body = if reason.is_empty() { Vec::new() } else { vec![Block::Paragraph(vec![Inline::text(reason)])] };
    Some(Block::Admonition(Admonition { tone: Tone::Deprecated, title: Vec::new(), body }))
}

/// Marks each of the `signatures` of `entities` that no [`notice`] speaks for.
pub(super) fn mark(signatures: &mut [Signature], entities: &[&Entity]) {
    if shared_reason(entities).is_some() {
        return;
    }
    for (signature, entity) in signatures.iter_mut().zip(entities) {
        signature.remark = match entity.declaration.deprecation.as_deref() {
            Some("") if !is_said(entity) => "Deprecated".to_owned(),
            Some("") | None => continue,
            Some(reason) => format!("Deprecated: {reason}"),
        };
    }
}
