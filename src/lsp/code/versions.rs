//! The names in a file that the project's targets object to.

use std::ops::Range;

use super::Code;
use crate::link::Objection;
use crate::lsp::vocabulary::Vocabulary;

pub(crate) fn findings(code: &Code, vocabulary: &Vocabulary) -> Vec<(Range<usize>, Objection)> {
    let Vocabulary { library, targets, .. } = vocabulary;
    let mentions = if targets.is_empty() { Vec::new() } else { code.mentions(vocabulary) };
    let objection = |id, token: usize| targets.objection(library, id, code.tokens()[token].text(code.text()));
    mentions.into_iter().filter_map(|it| Some((it.range, objection(it.id, it.token)?))).collect()
}
