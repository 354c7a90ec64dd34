//! What a definition means, in the old format and in 2.x.
//!
//! Each list says by its name or its shape which format it is in, so a wrong `udlVersion` does no harm.

use super::scan::{Definition, List};
use super::tokens::{MAX_ALTERNATIVES, Slots, old_delimiters, words};
use crate::base::diagnostic::{Diagnostic, Lines};
use crate::model::{KeywordGroup, KeywordList, LINE_END, LineCommentStart, MAX_LIST_BYTES};

const GROUPS: usize = 8;
const DELIMITER_STYLES: usize = 8;

/// A definition without a name takes `fallback_name`.
pub(super) fn interpret(
    definition: &Definition<'_>,
    fallback_name: &str,
    lines: &Lines<'_>,
    diagnostics: &mut Vec<Diagnostic>,
) -> KeywordList {
    let name = definition.attributes.get("name").filter(|name| !name.is_empty());
    let extensions = definition.attributes.get("ext").unwrap_or_default().split([' ', ',', ';']);
    let extensions = extensions.map(|extension| extension.trim_start_matches(['*', '.'])).filter(|own| !own.is_empty());
    let mut language = KeywordList {
        name: name.unwrap_or(fallback_name).to_owned(),
        extensions: extensions.map(String::from).collect(),
        ignores_case: definition.global.get("caseIgnored") == Some("yes"),
        line_comment_start: match definition.global.get("forcePureLC") {
            Some("1" | "yes") => LineCommentStart::FirstColumn,
            Some("2") => LineCommentStart::AfterIndent,
            _ => LineCommentStart::Anywhere,
        },
        position: Some(lines.position(definition.offset)),
        ..KeywordList::default()
    };
    let incomplete = incompleteness(definition, name.is_some(), &language.name);
    diagnostics.extend(incomplete.map(|fault| fault.at(language.position.clone())));

    let mut groups: [Vec<String>; GROUPS] = Default::default();
    for list in &definition.lists {
        let is_known = match group_number(&list.name) {
            Some(number) => {
                groups[number - 1].extend(words(&list.text));
                true
            }
            None => add_syntax(&mut language, list, definition),
        };
        diagnostics.extend(fault(list, is_known).map(|fault| fault.at(lines.position(list.offset))));
    }
    let group = |(number, words)| {
        let is_set = |stem| definition.prefix.get(&format!("{stem}{number}")) == Some("yes");
        KeywordGroup::new(number, is_set("Keywords") || is_set("words"), words)
    };
    language.groups = (1..).zip(groups).map(group).filter(|group| !group.words().is_empty()).collect();
    language
}

fn group_number(name: &str) -> Option<usize> {
    let number = name.strip_prefix("Keywords").or_else(|| name.strip_prefix("Words"))?.parse().ok()?;
    (1..=GROUPS).contains(&number).then_some(number)
}

/// Takes in a list that is no group of keywords. False if Notepad++ has no list of that name.
fn add_syntax(language: &mut KeywordList, list: &List<'_>, definition: &Definition<'_>) -> bool {
    let text = list.text.trim();
    let signs = || text.split_whitespace().map(String::from).collect::<Vec<_>>();
    match list.name.as_str() {
        "Comment" => {
            let slots = Slots::parse(text, 1);
            language.comments = [slots.enclosures(0, None, None), slots.enclosures(1, None, Some(2))].concat();
        }
        "Comments" => {
            let slots = Slots::parse(text, 2);
            language.comments = slots.enclosures(0, Some(1), Some(2));
            for comment in language.comments.iter_mut().filter(|comment| !comment.ends_with_line()) {
                comment.closers.push(LINE_END.to_owned());
            }
            language.comments.extend(slots.enclosures(3, None, Some(4)));
        }
        "Delimiters" if text.chars().count() <= 6 && !text.contains(' ') => {
            let escape = definition.global.get("escapeChar").filter(|escape| !escape.is_empty());
            language.delimiters = old_delimiters(text, escape);
        }
        "Delimiters" => {
            let slots = Slots::parse(text, 2);
            let style = |style| slots.enclosures(3 * style, Some(3 * style + 1), Some(3 * style + 2));
            language.delimiters = (0..DELIMITER_STYLES).flat_map(style).collect();
        }
        "Operators" | "Operators1" => language.operators.extend(signs()),
        "Operators2" => language.operators.extend(words(text)),
        "Folder+" | "Folders in code1, open" => language.folds[0].extend(signs()),
        "Folders in code1, middle" => language.folds[1].extend(signs()),
        "Folder-" | "Folders in code1, close" => language.folds[2].extend(signs()),
        "Folders in code2, open" => language.folds[0].extend(words(text)),
        "Folders in code2, middle" => language.folds[1].extend(words(text)),
        "Folders in code2, close" => language.folds[2].extend(words(text)),
        name => return name.starts_with("Numbers, ") || name.starts_with("Folders in comment, "),
    }
    true
}

/// What would make Notepad++ drop the language without a word.
fn incompleteness(definition: &Definition<'_>, is_named: bool, name: &str) -> Option<Diagnostic> {
    let lacking = ["Settings", "KeywordLists", "Styles"].into_iter().find(|part| !definition.parts.contains(part));
    let (message, hint) = match lacking {
        _ if !definition.is_closed => {
            (format!("`{name}` breaks off before its </UserLang>"), "copy the rest; what is there has been read".into())
        }
        Some(part) => (format!("`{name}` has no <{part}>, so Notepad++ would skip it"), format!("add <{part}/>")),
        None if !is_named => ("Notepad++ would skip a language without a name".into(), "add name=\"...\"".into()),
        None => return None,
    };
    Some(Diagnostic::warning("udl-incomplete", message).hint(hint))
}

fn fault(list: &List<'_>, is_known: bool) -> Option<Diagnostic> {
    let (name, bytes) = (&list.name, list.text.len());
    Some(if !is_known && !list.text.trim().is_empty() {
        Diagnostic::warning("udl-unknown-list", format!("Notepad++ has no list called `{name}`, so it is skipped"))
            .hint("keywords go in Keywords1 to Keywords8")
    } else if !list.is_closed {
        Diagnostic::warning("udl-incomplete", format!("the list `{name}` has no </Keywords>"))
            .hint("check that none of its words were cut off, and close it")
    } else if bytes > MAX_LIST_BYTES {
        let message = format!("the list `{name}` has {bytes} bytes, and Notepad++ drops one of over {MAX_LIST_BYTES}");
        Diagnostic::warning("udl-too-long", message).hint("move some of its words to another group")
    } else if ["Comments", "Delimiters"].contains(&name.as_str()) && Slots::parse(&list.text, 2).is_cut() {
        let message =
            format!("the list `{name}` has over {MAX_ALTERNATIVES} marks of one kind, and the rest are left out");
        Diagnostic::warning("limit", message).hint("remove some, or move them to another style")
    } else {
        return None;
    })
}
