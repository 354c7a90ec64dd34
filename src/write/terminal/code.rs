//! Code and declarations.

use anstyle::{AnsiColor, Style};

use super::block::Writer;
use super::inline::CODE;
use super::line::{BOLD, DIM, Line, PLAIN, hanging, headed, indented, listed, spaced};
use crate::model::{Parameter, Signature, needs_space_before_name, plain};
use crate::write::highlight::{self, Class};
use crate::write::template_head;

impl Writer<'_> {
    /// Never wrapped, so that it can be copied. `None` is the page's own language.
    pub(super) fn code(&self, text: &str, language: Option<&str>) -> Vec<Line> {
        let (text, mut line, mut written) = (text.replace("\r\n", "\n"), Line::default(), 0);
        let language = language.or(self.page.dialect.as_deref());
        for span in language.map(|language| highlight::spans(&text, language, self.keyword_lists)).unwrap_or_default() {
            line.push(&text[written..span.range.start], PLAIN);
            written = span.range.end;
            line.push(&text[span.range], span.class.map_or(PLAIN, colour));
        }
        line.push(&text[written..], PLAIN);
        line.verbatim()
    }

    /// Says a condition once for the declarations that share it.
    pub(super) fn signatures(&self, signatures: &[Signature], room: usize) -> Vec<Line> {
        spaced(signatures.chunk_by(|a, b| a.condition == b.condition).map(|run| {
            let declarations = |room| listed(run.iter().map(|signature| self.declaration(signature, room)).collect());
            match &run[0].condition {
                Some(condition) => headed(&Line::new(&format!("With {condition}:"), DIM), 2, room, declarations),
                None => declarations(room),
            }
        }))
    }

    /// On one line if it fits, else with a line for each parameter.
    fn declaration(&self, signature: &Signature, room: usize) -> Vec<Line> {
        let pieces = self.pieces(signature);
        let mut lines = self.template_head(&signature.template, room);
        if pieces.iter().map(Line::width).sum::<usize>() <= room {
            lines.extend(pieces.iter().fold(Line::default(), Line::then).verbatim());
        } else {
            let parameters = |room| pieces[1..].iter().flat_map(|piece| piece.wrapped(room)).collect();
            lines.extend(headed(&pieces[0], 4, room, parameters));
        }
        if !signature.remark.is_empty() {
            lines
                .extend(hanging(Line::new("  // ", DIM), room, |room| Line::new(&signature.remark, DIM).wrapped(room)));
        }
        lines
    }

    /// With a line for each parameter, whose further lines hang.
    fn template_head(&self, template: &str, room: usize) -> Vec<Line> {
        let mut lines = Vec::new();
        for (text, is_parameter) in template_head::lines(template) {
            let code = self.code(&text, Some("cpp")).iter().fold(Line::default(), Line::then);
            let indent = if is_parameter { 4 } else { 0 };
            let mut wrapped = code.wrapped(room.saturating_sub(indent)).into_iter();
            lines.extend(indented(indent, room, |_| Vec::from_iter(wrapped.next())));
            let rest = wrapped.fold(Line::default(), |rest, line| rest.then(&Line::new(" ", PLAIN)).then(&line));
            lines.extend(indented(indent + 4, room, |room| rest.wrapped(room)));
        }
        lines
    }

    /// With as many parameters on a line as fit, and its condition after it.
    pub(super) fn compact_declaration(&self, signature: &Signature, room: usize) -> Vec<Line> {
        let (mut pieces, mut lines) = (self.pieces(signature), Line::new(&signature.template, DIM).wrapped(room));
        if let Some(condition) = &signature.condition {
            let condition = if condition.len() > room / 2 { "some settings" } else { condition };
            pieces.push(Line::new(&format!("  // with {condition}"), DIM));
        }
        let mut line = Line::default();
        for piece in pieces {
            if !line.is_blank() && line.width() + piece.width() > room {
                lines.push(std::mem::replace(&mut line, Line::new("    ", PLAIN)));
            }
            line.append(&piece);
        }
        lines.push(line);
        lines.iter().flat_map(|line| if line.width() > room { line.wrapped(room) } else { line.verbatim() }).collect()
    }

    /// All up to the first parameter, then each parameter.
    fn pieces(&self, signature: &Signature) -> Vec<Line> {
        let mut head = Line::default();
        if !signature.qualifiers.is_empty() {
            head.push(&format!("{} ", signature.qualifiers), DIM);
        }
        head.append(&self.run(&signature.returns, CODE));
        head.push(if needs_space_before_name(&plain(&signature.returns)) { " " } else { "" }, PLAIN);
        head.append(&self.run(&signature.name, BOLD));
        let mut pieces = vec![head];
        if let Some(parameters) = &signature.parameters {
            pieces[0].push(if parameters.is_empty() { "()" } else { "(" }, PLAIN);
            let end = |number| Line::new(if number < parameters.len() { ", " } else { ")" }, PLAIN);
            pieces.extend(
                parameters.iter().zip(1..).map(|(parameter, number)| self.parameter(parameter).then(&end(number))),
            );
        }
        if let Some(last) = pieces.last_mut() {
            last.append(&self.run(&signature.suffix, PLAIN));
        }
        pieces
    }

    fn parameter(&self, parameter: &Parameter) -> Line {
        let (open, close) = if parameter.optional { ("[", "]") } else { ("", "") };
        let mut line = Line::new(open, PLAIN).then(&self.run(&parameter.before, CODE));
        if !parameter.name.is_empty() && needs_space_before_name(&plain(&parameter.before)) {
            line.push(" ", PLAIN);
        }
        line.push(&parameter.name, PLAIN.italic());
        line.then(&self.run(&parameter.after, PLAIN)).then(&Line::new(close, PLAIN))
    }
}

/// The terminal's own palette, which suits its background.
fn colour(class: Class) -> Style {
    match class {
        Class::Keyword | Class::Directive => AnsiColor::Red.on_default(),
        Class::Type => CODE,
        Class::Function => AnsiColor::Magenta.on_default(),
        Class::Constant => AnsiColor::Yellow.on_default(),
        Class::String => AnsiColor::Green.on_default(),
        Class::Comment => DIM,
    }
}
