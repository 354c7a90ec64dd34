//! Gives a function the calls that its body makes.

use std::sync::Arc;

use super::Scanner;
use crate::model::Kind;
use crate::read::api::{MAX_USED_NAMESPACES, is_source_file};
use crate::read::body;

impl Scanner<'_> {
    /// Ends the statement, which is the head of a function, and reads up to the end of its body.
    pub(super) fn function_body(&mut self) {
        let is_wanted = !is_source_file(&self.file) || self.environment.settings.calls == Some(true);
        let mut pieces = if is_wanted { body::initializers(&self.statement) } else { Vec::new() };
        let first = self.entities().len();
        self.end_statement(true);
        self.comment_after_brace();
        let function = self.entities().get(first).filter(|it| it.declaration.kind == Kind::Function);
        if !is_wanted || function.is_none_or(|function| !function.access.is_shown()) {
            return self.stream.rest_of_group(*b"{}", |_, _| {});
        }
        self.stream.rest_of_group(*b"{}", |piece, is_hidden| {
            if !is_hidden {
                pieces.push(piece);
            }
        });
        let used = self.scan.api.used_namespaces.iter().rev().take(MAX_USED_NAMESPACES);
        let namespaces: Arc<[String]> = used.map(|(_, namespace)| namespace.clone()).collect();
        let function = &mut self.entities()[first];
        function.calls = body::calls(&pieces, function.declaration.parameters.as_deref().unwrap_or_default());
        for call in &mut function.calls {
            call.namespaces = namespaces.clone();
        }
    }
}
