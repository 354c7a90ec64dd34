//! Finding one usage rule, and leaving out long lists of them.

use super::Subject;
use crate::model::{Block, Definition, Inline, Role, UsageRule, each_block, each_block_mut, is_long_list};

impl Subject<'_> {
    /// Replaces each long list of rules with the commands that show them.
    pub(crate) fn fold_rules(&mut self) {
        let page_command = self.command();
        each_block_mut(&mut self.linked.to_mut().page.body, &mut |block| {
            let Block::UsageRules(rules) = block else { return };
            if is_long_list(rules) {
                let command = |words: String| Inline::code(Role::Literal, words);
                *block = Block::Paragraph(vec![
                    Inline::text(format!("{} rules are left out. To see all, or one:", rules.len())),
                    Inline::Break,
                    command(format!("{page_command} --rules")),
                    Inline::Break,
                    command(format!("refsite show {}", rules[0].id)),
                ]);
            }
        });
    }

    /// The rule of its page that has this id, and the parameter or member that it is on, without its rules.
    pub(super) fn usage_rule(&self, id: &str) -> Option<(&UsageRule, Option<Definition>)> {
        let (mut rule, mut part) = (None, None);
        each_block(&self.linked.page.body, &mut |block| {
            rule = rule.or_else(|| rule_in(block, id));
            if let Block::Definitions(entries) = block {
                part = entries.iter().find(|entry| entry.body.iter().any(|own| rule_in(own, id).is_some())).or(part);
            }
        });
        Some((rule?, part.map(without_rules)))
    }
}

fn rule_in<'a>(block: &'a Block, id: &str) -> Option<&'a UsageRule> {
    let Block::UsageRules(rules) = block else { return None };
    rules.iter().find(|rule| rule.id == id)
}

fn without_rules(entry: &Definition) -> Definition {
    let body = entry.body.iter().filter(|block| !matches!(block, Block::UsageRules(_)));
    Definition { terms: entry.terms.clone(), body: body.cloned().collect() }
}
