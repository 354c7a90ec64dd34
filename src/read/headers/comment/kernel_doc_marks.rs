//! What kernel-doc and gtk-doc mark within a line: `@argument`, `&struct name`, `%CONSTANT`, `#Type` and `|[ code ]|`.

use super::names::{enclosed_length, symbol, word_length};
use super::parser::Parser;
use crate::base::cfamily::is_identifier;
use crate::base::text::is_word_character;
use crate::model::{Inline, Role};

/// The length of `a`, `a.b` or `a->b` at the start of `text`.
fn member_path_length(text: &str) -> usize {
    let mut length = word_length(text);
    while let Some(member) = text[length..].strip_prefix('.').or_else(|| text[length..].strip_prefix("->"))
        && member.starts_with(|c: char| c.is_ascii_lowercase() || c == '_')
    {
        length = text.len() - member.len() + word_length(member);
    }
    length
}

/// `ObjectIter` as `object_iter`.
fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for (at, letter) in name.char_indices() {
        if letter.is_uppercase() && name[..at].ends_with(char::is_lowercase) {
            snake.push('_');
        }
        snake.extend(letter.to_lowercase());
    }
    snake
}

/// What C most likely calls the target of gi-docgen's `[kind@Namespace.Type.name]`, or the type that has it.
fn c_name(kind: &str, path: &str) -> Option<String> {
    let parts = path.split(['.', ':']).filter(|part| !part.is_empty());
    let joined = || parts.clone().map(snake_case).collect::<Vec<_>>().join("_");
    Some(match kind {
        "id" => path.to_owned(),
        "func" | "method" | "ctor" => joined(),
        "const" => joined().to_uppercase(),
        "alias" | "callback" | "class" | "enum" | "error" | "flags" | "iface" | "struct" | "type" | "property"
        | "signal" | "vfunc" => parts.clone().take(2).collect(),
        _ => return None,
    })
}

/// An inline, and how much it takes after its first sign.
type Marked = Option<(Inline, usize)>;

fn argument_name(text: &str) -> Marked {
    let name = &text[..if text.starts_with("...") { "...".len() } else { member_path_length(text) }];
    let opens_block = matches!(name, "code" | "verbatim") && text[name.len()..].starts_with(['\n', '{']);
    (!name.is_empty() && !opens_block).then(|| (Inline::code(Role::Parameter, name), name.len()))
}

fn type_name(text: &str) -> Marked {
    let keyword = &text[..word_length(text)];
    let has_keyword = matches!(keyword, "struct" | "union" | "enum" | "typedef");
    let named = if has_keyword { text[keyword.len()..].trim_ascii_start() } else { text };
    let path = &named[..member_path_length(named)];
    // `&lt;` is an entity.
    if !is_identifier(&path[..word_length(path)]) || !has_keyword && named[path.len()..].starts_with(';') {
        return None;
    }
    let shown = if has_keyword && keyword != "typedef" { format!("{keyword} {path}") } else { path.to_owned() };
    let target = symbol(&path.replace("->", ".").replace('.', "::"));
    Some((Inline::link(target, vec![Inline::code(Role::Literal, shown)], None), text.len() - named.len() + path.len()))
}

fn constant_name(text: &str) -> Marked {
    let sign = usize::from(text.starts_with('-'));
    let (shown, name) = (&text[..sign + word_length(&text[sign..])], &text[sign..][..word_length(&text[sign..])]);
    // `%d` and `%08x` are formats.
    let is_format = name.ends_with(char::is_lowercase) && name.len() < 4 && !name.starts_with("0x");
    let link = || Inline::link(symbol(name), vec![Inline::code(Role::Literal, shown)], None);
    (!name.is_empty() && !is_format).then(|| (link(), shown.len()))
}

/// `#Type::signal-name`, `#Type:property` or `#Type.field`. A bare `#Type` is Doxygen's too.
fn object_name(text: &str) -> Marked {
    let (name, after) = text.split_at(word_length(text));
    let member = ["::", ":", "."].iter().find_map(|separator| after.strip_prefix(separator))?;
    let length = member.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(byte)).count();
    let shown = &text[..text.len() - member.len() + length];
    let link = || Inline::link(symbol(name), vec![Inline::code(Role::Literal, shown)], None);
    (is_identifier(name) && member.starts_with(char::is_lowercase)).then(|| (link(), shown.len()))
}

fn typed_link(text: &str) -> Marked {
    let length = enclosed_length(text, b'[', b']')?;
    let (kind, path) = text[1..length - 1].trim_matches('`').split_once('@')?;
    let link = Inline::link(symbol(&c_name(kind, path)?), vec![Inline::code(Role::Literal, path)], None);
    Some((link, length - 1))
}

impl Parser<'_> {
    /// Reads the mark that comes next, if one does.
    pub(super) fn kernel_doc_mark(&mut self) -> bool {
        let rest = self.rest();
        let sign = rest.as_bytes()[0];
        if !b"@&%#[|".contains(&sign) || sign != b'|' && self.before().ends_with(|c| is_word_character(c) || c == '&') {
            return false;
        }
        let after = &rest[1..];
        let read = match sign {
            b'@' => argument_name(after),
            b'&' => type_name(after),
            b'%' => constant_name(after),
            b'#' => object_name(after),
            b'[' => typed_link(rest),
            _ => return self.bracketed_code(),
        };
        let Some((inline, length)) = read else { return false };
        self.at += 1 + length;
        self.body.inline(inline);
        true
    }

    /// `|[<!-- language="C" --> code ]|`
    fn bracketed_code(&mut self) -> bool {
        if !self.skip(&["|["]) {
            return false;
        }
        let rest = self.rest();
        let code = self.take(rest.find("]|").unwrap_or(rest.len()));
        self.skip(&["]|"]);
        let marked = code.trim_start_matches(' ').strip_prefix("<!--").and_then(|code| code.split_once("-->"));
        let (language, code) = marked.map_or(("", code), |(mark, code)| (mark.split('"').nth(1).unwrap_or(""), code));
        let language = if language == "plain" { "text".to_owned() } else { language.to_ascii_lowercase() };
        self.code_block(&language, code);
        true
    }
}
