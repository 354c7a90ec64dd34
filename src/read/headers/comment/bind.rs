//! Ties a comment to its declaration: names are looked up from its scope, and a parameter links to nothing.

use super::names::looks_like_code;
use crate::model::{Block, Declaration, Docs, Inline, Role, Style, Target};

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
    let described: Vec<_> =
        docs.parameters.iter().chain(&docs.template_parameters).flat_map(|it| it.names.clone()).collect();
    let declared = declaration.parameters.iter().flatten().map(|parameter| &parameter.name);
    let parameters: Vec<_> = declared.chain(&described).map(String::as_str).collect();
    let scope = if declaration.parameters.is_some() { declaration.scope.clone() } else { declaration.qualified() };
    Binder { scope: &scope, parameters: &parameters, own: &declaration.name }.docs(docs);
}

impl Binder<'_> {
    fn docs(&self, docs: &mut Docs) {
        for block in &mut docs.details {
            if let Block::Embed(link) = block {
                self.place(&mut link.target);
            }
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

    /// `size()` is a function, even beside a parameter `size`.
    fn names_parameter(&self, name: &str, shown: &Inline) -> bool {
        self.parameters.contains(&name) && !matches!(shown.children(), [Inline::Text(text)] if text.ends_with(')'))
    }
}
