//! Sets of files that are written as in a .gitignore, or as regular expressions.

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use regex::Regex;

use crate::model::FileRules;

#[derive(Debug, Default)]
pub(crate) struct Rules {
    lists: Vec<Gitignore>,
    expressions: Vec<Regex>,
}

impl Rules {
    /// The error says what is wrong with which rule.
    pub(crate) fn new(written: &FileRules) -> Result<Self, String> {
        let mut rules = Self::default();
        for list in &written.lists {
            let mut builder = GitignoreBuilder::new(".");
            for line in list.lines() {
                builder.add_line(None, line.trim()).map_err(|error| error.to_string())?;
            }
            rules.lists.push(builder.build().map_err(|error| error.to_string())?);
        }
        for expression in &written.expressions {
            let compiled = Regex::new(&format!("^(?:{expression})"));
            rules.expressions.push(compiled.map_err(|_| format!("`{expression}` is no regular expression"))?);
        }
        Ok(rules)
    }

    /// `file` is relative, with `/` between folders.
    pub(crate) fn have(&self, file: &str) -> bool {
        self.lists.iter().any(|list| list.matched_path_or_any_parents(file, false).is_ignore())
            || self.expressions.iter().any(|expression| expression.is_match(file))
    }
}
