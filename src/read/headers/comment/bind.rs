//! Ties a comment to its declaration: names are looked up from its scope, and a parameter links to nothing.

use super::names::looks_like_code;
use crate::model::{Block, Declaration, Docs, Inline, Role, Style, Target, each_block_mut, plain_view};

struct Binder<'a> {
    scope: &'a str,
    parameters: &'a [&'a str],
    /// The declaration's own name.
    own: &'a str,
}

/// For a comment that is about no declaration.
pub(crate) fn bind(docs: &mut Docs, scope: &str) {
    Binder { scope, parameters: &[], own: "" }.docs(docs);
}

pub(crate) fn bind_to(docs: &mut Docs, declaration: &Declaration) {
    // In kernel-doc, a member's own comment starts with `@name:`.
    if declaration.parameters.is_none() && matches!(&docs.parameters[..], [only] if only.names == [&*declaration.name])
    {
        let body = docs.parameters.remove(0).body;
        docs.details.splice(..0, body);
    }
    let described: Vec<_> =
        docs.parameters.iter().chain(&docs.template_parameters).flat_map(|it| it.names.clone()).collect();
    let declared = declaration.parameters.iter().flatten().map(|parameter| &parameter.name);
    let parameters: Vec<_> = declared.chain(&described).map(String::as_str).collect();
    let scope = if declaration.parameters.is_some() { declaration.scope.clone() } else { declaration.qualified() };
    Binder { scope: &scope, parameters: &parameters, own: &declaration.name }.docs(docs);
    if let Some(Block::Paragraph(first)) = docs.details.first_mut().filter(|_| docs.brief.is_empty()) {
        drop_own_name(first, &declaration.name);
    }
}

/// Takes `name - ` or `name(): ` from the start of a comment, where it only says what the comment is about.
fn drop_own_name(run: &mut Vec<Inline>, name: &str) {
    let Some(first) = run.first().map(|first| plain_view(std::slice::from_ref(first))) else { return };
    let Some(rest) = first.strip_prefix(name).filter(|_| name.len() > 2) else { return };
    let is_whole = matches!(rest, "" | "()");
    let (at, start) = if is_whole { (1, 0) } else { (0, name.len()) };
    let Some(Inline::Text(text)) = run.get_mut(at) else { return };
    let brief = [" - ", " -- ", ": "].iter().find_map(|separator| text[start..].strip_prefix(separator));
    if let Some(brief) = brief.filter(|brief| brief.starts_with(char::is_alphabetic)) {
        *text = brief.to_owned();
        run.drain(..at);
    }
}

impl Binder<'_> {
    fn docs(&self, docs: &mut Docs) {
        for blocks in docs.block_lists_mut() {
            each_block_mut(blocks, &mut |block| {
                if let Block::Embed(link) = block {
                    self.place(&mut link.target);
                }
            });
        }
        docs.each_run_mut(&mut |run| self.run(run));
    }

    fn place(&self, target: &mut Target) {
        if let Target::Symbol { scope, .. } = target {
            self.scope.clone_into(scope);
        }
    }

    fn is_parameter(&self, content: &[Inline]) -> bool {
        matches!(content, [Inline::Text(text)] if self.parameters.contains(&text.trim_start_matches(['*', '&'])))
    }

    fn run(&self, run: &mut [Inline]) {
        for inline in run {
            match inline {
                Inline::Link(link) => match (&link.target, &mut link.content[..], &link.position) {
                    (Target::Symbol { name, .. }, [only], None) if name == self.own => {
                        *inline = std::mem::replace(only, Inline::Break);
                    }
                    (Target::Symbol { name, .. }, [only], None) if self.names_parameter(name, only) => {
                        *inline = Inline::code(Role::Parameter, name);
                    }
                    _ => {
                        self.place(&mut link.target);
                        self.run(&mut link.content);
                    }
                },
                Inline::Code(Role::Plain, content) | Inline::Styled(Style::Emphasis, content)
                    if self.is_parameter(content) =>
                {
                    *inline = Inline::Code(Role::Parameter, std::mem::take(content));
                }
                // `\p` is used for any code.
                Inline::Code(role @ Role::Parameter, content) => {
                    let is_name =
                        matches!(&content[..], [Inline::Text(text)] if !text.starts_with('_') && looks_like_code(text));
                    if is_name && !self.is_parameter(content) {
                        *role = Role::Plain;
                    }
                }
                Inline::Code(_, content) | Inline::Styled(_, content) => self.run(content),
                _ => {}
            }
        }
    }

    /// `size()` is a function and `struct size` a type, even beside a parameter `size`.
    fn names_parameter(&self, name: &str, shown: &Inline) -> bool {
        self.parameters.contains(&name)
            && !matches!(shown.children(), [Inline::Text(text)] if text.contains([')', ' ']))
    }
}
