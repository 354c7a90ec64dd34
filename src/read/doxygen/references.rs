//! Corrects "References" and "Referenced by", in which Doxygen takes a parameter or a local for any namesake.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::cfamily::{TokenKind, tokens};
use crate::base::names::{unqualified, without_arguments};
use crate::model::{Api, Entity, Use};
use crate::read::body::local_names;
use crate::read::syntax::Piece;

/// Needs the listings, if there are any: without them, only parameters are known.
pub(super) fn drop_locals(api: &mut Api) {
    let listings = api.files.iter().filter_map(|file| Some((&*file.path, file.listing.as_deref()?)));
    let lines: FxHashMap<_, _> = listings.map(|(path, text)| (path, rests_of_lines(text))).collect();
    // Each as a function's name and a name that it seemed to use.
    let (mut mistaken, mut confirmed) = (FxHashSet::default(), FxHashSet::default());
    for entity in api.entities.iter_mut().filter(|entity| !entity.uses.is_empty()) {
        let Entity { declaration, definition, uses, .. } = &mut **entity;
        let code =
            definition.as_ref().and_then(|place| lines.get(&*place.file)?.get(place.line.checked_sub(1)? as usize));
        let body = code.map(|code| body_in(code)).unwrap_or_default();
        let locals = local_names(&body, declaration.parameters.as_deref().unwrap_or_default());
        uses.retain_mut(|used| {
            let name = last_name(used).to_owned();
            // With no body to look at, `Ring::size` may well be used beside a parameter `size`.
            let is_local = locals.contains(&*name) && (!body.is_empty() || !used.written.contains("::"));
            let stays_as_text = is_local && declaration.has_parameter(&name);
            if stays_as_text {
                *used = Use { written: name.clone(), target: None };
            }
            if is_local { &mut mistaken } else { &mut confirmed }.insert((declaration.name.clone(), name));
            !is_local || stays_as_text
        });
    }
    for entity in api.entities.iter_mut().filter(|_| !mistaken.is_empty()) {
        entity.used_by.retain(|user| {
            let pair = (last_name(user).to_owned(), entity.declaration.name.clone());
            !mistaken.contains(&pair) || confirmed.contains(&pair)
        });
    }
}

fn last_name(used: &Use) -> &str {
    unqualified(without_arguments(&used.written))
}

/// For each line, the text from its start on.
fn rests_of_lines(text: &str) -> Vec<&str> {
    [text].into_iter().chain(text.match_indices('\n').map(|(at, _)| &text[at + 1..])).collect()
}

/// What the braces hold of the function that `code` starts with.
fn body_in(code: &str) -> Vec<Piece<'_>> {
    let (mut body, mut depth) = (Vec::new(), 0);
    for token in tokens(code).filter(|token| token.kind != TokenKind::Comment && !token.in_directive) {
        let text = token.text(code);
        if depth == 0 && matches!(text, ";" | "}") || depth == 1 && text == "}" {
            break;
        } else if depth > 0 {
            body.push(Piece { text: text.into(), kind: token.kind, spaced: true, line: 0 });
        }
        depth += i32::from(text == "{") - i32::from(text == "}");
    }
    body
}
