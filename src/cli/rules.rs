//! `refsite show` for the id of a usage rule, or a validation message that has some.

use itertools::Itertools;

use super::lookup::{Arguments, subject_on};
use super::{Outcome, say};
use crate::base::diagnostic::Result;
use crate::base::text::printable;
use crate::search::{Answer, RULE_KIND};
use crate::site::Site;
use crate::write::Subject;

/// Prints each rule of `answer`, as `lay_out` gives it. It fails unless there is one for every id.
pub(super) fn show(
    site: &Site,
    arguments: &Arguments,
    answer: Answer,
    outcome: Outcome,
    lay_out: impl Fn(&Subject, &str) -> Option<String>,
) -> Result<Outcome> {
    let (mut rules, mut remarks) = (Vec::new(), answer.notes);
    for hit in &answer.hits {
        let subject = subject_on(site, hit.location.page, None)?;
        let subject = Subject { index: Subject::index_on(&subject.linked, None), ..subject };
        if hit.kind == RULE_KIND {
            rules.extend(lay_out(&subject, &hit.name));
        } else {
            remarks.push(format!("For the rules that `{}` has here: {} --rules", hit.name, subject.command()));
        }
    }
    if rules.is_empty() {
        if remarks.is_empty() {
            remarks.push("The filters leave out every rule that was asked for.".to_owned());
        }
        say(&printable(&remarks.join("\n")));
        return Ok(Outcome::Failed);
    }
    arguments.output(&rules.iter().join("\n"), &remarks, if answer.lacks_rules { Outcome::Failed } else { outcome })
}
