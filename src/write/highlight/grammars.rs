//! Colours for the languages outside the C family.

use std::sync::LazyLock;

use syntect::easy::ScopeRangeIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxSet};

use super::{Class, Span};

/// The grammars are regular expressions, which can take minutes on a minified line. Colours stop at a longer one.
const LONGEST_LINE: usize = 2000;

static GRAMMARS: LazyLock<SyntaxSet> = LazyLock::new(two_face::syntax::extra_newlines);

/// The first entry that is a prefix of a scope gives its class.
static CLASSES: LazyLock<Vec<(Scope, Option<Class>)>> = LazyLock::new(|| {
    let classes = [
        ("comment", Some(Class::Comment)),
        ("string.unquoted", None),
        ("string", Some(Class::String)),
        ("constant", Some(Class::Constant)),
        ("keyword.operator", None),
        ("keyword", Some(Class::Keyword)),
        ("storage", Some(Class::Keyword)),
        ("entity.name.function", Some(Class::Function)),
        ("support.function", Some(Class::Function)),
        ("variable.function", Some(Class::Function)),
        ("entity.name.tag", Some(Class::Function)),
        ("entity.name", Some(Class::Type)),
        ("entity.other.attribute-name", Some(Class::Type)),
        ("support.type", Some(Class::Type)),
        ("support.class", Some(Class::Type)),
        ("markup.inserted", Some(Class::String)),
        ("markup.deleted", Some(Class::Keyword)),
    ];
    classes.into_iter().filter_map(|(scope, class)| Some((Scope::new(scope).ok()?, class))).collect()
});

pub(super) fn spans(text: &str, language: &str) -> Vec<Span> {
    let language = language.to_lowercase();
    let token = match language.as_str() {
        "" | "text" | "txt" | "plain" | "plaintext" | "none" => return Vec::new(),
        "shell" | "console" | "shell-session" | "shellsession" => "sh",
        "python3" | "pycon" => "py",
        "jsonc" | "json5" => "json",
        "jinja" | "tera" => "html",
        other => other,
    };
    let Some(grammar) = GRAMMARS.find_syntax_by_token(token) else { return Vec::new() };
    let (mut state, mut scopes) = (ParseState::new(grammar), ScopeStack::new());
    let (mut spans, mut offset) = (Vec::<Span>::new(), 0);
    for line in text.split_inclusive('\n').take_while(|line| line.len() <= LONGEST_LINE) {
        let Ok(operations) = state.parse_line(line, &GRAMMARS) else { break };
        for (range, operation) in ScopeRangeIterator::new(&operations, line) {
            let class = scopes.apply(operation).ok().and_then(|()| class_of(&scopes));
            let range = offset + range.start..offset + range.end;
            match spans.last_mut() {
                _ if class.is_none() || range.is_empty() => {}
                Some(last) if last.class == class && last.range.end == range.start => last.range.end = range.end,
                _ => spans.push(Span { range, class, is_name: false }),
            }
        }
        offset += line.len();
    }
    spans
}

fn class_of(scopes: &ScopeStack) -> Option<Class> {
    let mut innermost_first = scopes.as_slice().iter().rev();
    innermost_first.find_map(|&scope| CLASSES.iter().find(|(prefix, _)| prefix.is_prefix_of(scope)))?.1
}
