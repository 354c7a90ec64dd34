//! Code, declarations and tables of members.

use itertools::Itertools;

use super::Surroundings;
use super::block::{Writer, explained};
use super::prose::Prose;
use super::sheet::Sheet;
use crate::base::cfamily::Language;
use crate::base::text::collapsed;
use crate::link::LinkedPage;
use crate::model::{CodeBlock, Inline, Member, PageKind, Signature, plain, split_entry};
use crate::write::template_head;

/// The columns of a declaration.
const WIDTH: usize = 80;
const INDENT: &str = "    ";
const LONGEST_TAG: usize = 24;
/// Some viewers draw these, and may fetch what they name.
const DRAWN: [&str; 2] = ["mermaid", "math"];

impl<'a> Surroundings<'a> {
    pub(super) fn writer(self, linked: &'a LinkedPage) -> Writer<'a> {
        let is_code = self.catalog.sources.get(linked.source).is_some_and(|source| source.format.is_code());
        let named = linked.page.dialect.as_deref().and_then(Language::named);
        let language = known_tag(named.unwrap_or(if is_code { Language::Cpp } else { Language::C }));
        Writer { site: self, page: &linked.page, language, level: 2 }
    }
}

/// The nearest language that every editor colours.
fn known_tag(language: Language) -> &'static str {
    match language {
        Language::C | Language::OpenCl => "c",
        Language::Cpp | Language::Cuda => "cpp",
        Language::Glsl => "glsl",
    }
}

impl Writer<'_> {
    /// What follows a fence for code in `language`.
    pub(super) fn tag<'l>(&self, language: &'l str) -> &'l str {
        let is_word = language.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+#-_.".contains(&byte));
        match Language::named(language) {
            Some(known) => known_tag(known),
            None if DRAWN.iter().any(|drawn| drawn.eq_ignore_ascii_case(language)) => "text",
            None if is_word && language.len() <= LONGEST_TAG => language,
            None => "",
        }
    }

    pub(super) fn code(&self, sheet: &mut Sheet, code: &CodeBlock) {
        let tag = match &code.language {
            Some(language) => self.tag(language),
            None if self.page.kind == PageKind::Guide && self.page.dialect.is_none() => "",
            None => self.language,
        };
        sheet.note(self.prose(&code.content).defined, 0);
        sheet.fence(tag, &code_text(&code.content));
    }

    /// Says a condition once for the declarations that share it.
    pub(super) fn signatures(&self, sheet: &mut Sheet, signatures: &[Signature]) {
        let mut lines = Vec::new();
        for run in signatures.chunk_by(|a, b| a.condition == b.condition) {
            lines.extend((!lines.is_empty()).then(String::new));
            lines.extend(run[0].condition.iter().map(|condition| format!("// With {}:", collapsed(condition))));
            for signature in run {
                for (text, is_parameter) in template_head::lines(&signature.template) {
                    lines.push(format!("{}{}", if is_parameter { INDENT } else { "" }, collapsed(&text)));
                }
                sheet.note([signature.symbol.clone()], lines.len() + 1);
                let pieces = pieces(signature);
                if pieces.iter().map(|piece| piece.chars().count()).sum::<usize>() <= WIDTH {
                    lines.push(pieces.concat());
                } else {
                    lines.push(pieces[0].clone());
                    lines.extend(pieces[1..].iter().map(|piece| format!("{INDENT}{}", piece.trim_end())));
                }
                lines.extend(
                    (!signature.remark.is_empty()).then(|| format!("{INDENT}// {}", collapsed(&signature.remark))),
                );
            }
        }
        sheet.fence(self.language, &lines.join("\n"));
        if let Some(place) = signatures.first().and_then(|first| first.defined_at.clone()) {
            sheet.paragraph(&self.prose(&[Inline::Link(place)]));
        }
    }

    /// An entry is the only place of its overloads, so it has them all. Those of other rows are counted.
    pub(super) fn member(&self, member: &Member) -> Sheet {
        match member {
            Member::Entry { body, .. } => {
                let (signatures, text) = split_entry(body);
                let mut head = signatures.iter().fold(Prose::default(), |head, own| head.line(&noted(own, "")));
                head.defined.extend(signatures.iter().map(|own| own.symbol.clone()));
                self.entry(head, text)
            }
            Member::Pointer(pointer) => {
                let mut head = noted(&pointer.first.signature, &pointer.others);
                let name = self.prose(&pointer.first.signature.name);
                if let Some((code, name)) = head.spans.first_mut().zip(name.spans.first())
                    && !code.text.contains("]:")
                {
                    code.setting.link.clone_from(&name.setting.link);
                }
                Sheet::of(&explained(head, &self.prose(&pointer.first.brief)))
            }
            Member::Named { name, brief } => Sheet::of(&explained(self.prose(name), &self.prose(brief))),
        }
    }
}

/// A declaration as inline code, with what qualifies it in parentheses.
fn noted(signature: &Signature, others: &str) -> Prose {
    let mut prose = Prose::default().code(&signature.text());
    let condition = signature.condition.iter().map(|condition| Prose::plain("with ").code(condition));
    let notes = condition.chain([&*signature.remark, others].map(Prose::plain)).filter(|note| !note.is_empty());
    let mut end = "";
    for note in notes {
        prose = prose.text(if end.is_empty() { " (" } else { "; " }).then(&note);
        end = ")";
    }
    prose.text(end)
}

/// The text of a code block, with its line breaks.
pub(super) fn code_text(content: &[Inline]) -> String {
    content.split(|inline| *inline == Inline::Break).map(plain).join("\n")
}

/// All up to the first parameter, then each parameter. The template's head is not among them.
pub(super) fn pieces(signature: &Signature) -> Vec<String> {
    let Signature { qualifiers, returns, name, parameters, suffix, .. } = signature;
    let head = Signature {
        qualifiers: qualifiers.clone(),
        returns: returns.clone(),
        name: name.clone(),
        ..Signature::default()
    };
    let mut pieces = vec![collapsed(&head.text())];
    if let Some(parameters) = parameters {
        pieces[0].push_str(if parameters.is_empty() { "()" } else { "(" });
        for (number, parameter) in (1..).zip(parameters) {
            pieces.push(collapsed(&parameter.text()) + if number < parameters.len() { ", " } else { ")" });
        }
    }
    if let Some(last) = pieces.last_mut() {
        last.push_str(plain(suffix).replace(char::is_whitespace, " ").trim_end());
    }
    pieces
}

/// The `pieces` of a declaration, with as many on a line as fit.
pub(super) fn filled(pieces: &[String]) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if line.chars().count() + piece.trim_end().chars().count() <= WIDTH => line.push_str(piece),
            Some(line) => {
                line.truncate(line.trim_end().len());
                lines.push(format!("{INDENT}{}", piece.trim_start()));
            }
            None => lines.push(piece.clone()),
        }
    }
    lines
}
