//! Statements that give a name to something else: aliases, concepts and using-declarations.

use super::statement::Statement;
use crate::model::{Declaration, Kind};

impl Statement<'_> {
    /// What the statement with `using`, `concept` or `namespace` at `keyword` declares.
    pub(super) fn aliases(&self, keyword: usize) -> Vec<Declaration> {
        if self.is(keyword + 1, "namespace") {
            return Vec::new();
        }
        let name_end = self.name_end(keyword + 1);
        // `using Base::operator=` has no value.
        if self.find(keyword..self.len(), "operator").is_none()
            && let Some(equals) = self.find(name_end..self.len(), "=")
        {
            return if name_end > keyword + 1 { vec![self.alias(keyword, name_end, equals)] } else { Vec::new() };
        }
        if self.is(keyword, "using") { self.using_declarations(keyword) } else { Vec::new() }
    }

    /// `using Name = type`, `namespace name = other`, or a concept. Doxygen writes the last with its scope.
    fn alias(&self, keyword: usize, name_end: usize, equals: usize) -> Declaration {
        let value = equals + 1..self.len();
        let value = if self.is(keyword, "concept") { self.value(value) } else { self.spelled(value) };
        let is_namespace = self.is(keyword, "namespace");
        Declaration {
            kind: if is_namespace { Kind::Namespace } else { Kind::Type },
            qualifiers: self.text(keyword).to_owned(),
            name: self.named(keyword + 1..name_end).name,
            suffix: format!(" = {value}"),
            alias_of: if is_namespace { value } else { String::new() },
            ..Declaration::default()
        }
    }

    /// `using a::b, typename c::d` or `using enum e`. What sort of thing each is, only its target tells.
    fn using_declarations(&self, keyword: usize) -> Vec<Declaration> {
        let mut declarations = Vec::new();
        for mut range in self.split(keyword + 1..self.len()) {
            let is_type = matches!(self.text(range.start), "typename" | "enum");
            let qualifiers = if is_type { format!("using {}", self.text(range.start)) } else { "using".to_owned() };
            let is_pack = self.is(range.end - 1, "...");
            range = range.start + usize::from(is_type)..range.end - usize::from(is_pack);
            if range.is_empty() || self.find(range.clone(), "::").is_none() && qualifiers != "using enum" {
                continue;
            }
            let target = self.spelled(range.clone());
            declarations.push(Declaration {
                kind: if is_type { Kind::Type } else { Kind::Alias },
                qualifiers,
                name: self.named(range).name,
                written_name: target.clone(),
                suffix: if is_pack { "..." } else { "" }.to_owned(),
                alias_of: target,
                ..Declaration::default()
            });
        }
        declarations.retain(|declaration| !declaration.name.is_empty());
        declarations
    }
}
