//! Formulas: TeX and old MathML in, MathML Core and one line of text out.
//!
//! Both inputs pass through `rewrite`, which builds a new tree from an allow-list. So what comes out is safe to put
//! in a page whatever went in, and the text form is made in one place.

mod alphabets;
mod attributes;
mod dollars;
mod item;
mod rewrite;
#[cfg(test)]
mod tests;
mod tex;
mod text;

use std::path::Path;

pub(crate) use dollars::find_tex;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::text::collapsed;
use crate::model::Formula;
use crate::read::xml::{self, Element};

/// How much of a formula a message quotes.
const QUOTED_CHARACTERS: usize = 60;

/// Converts TeX, given without its delimiters. The error is a warning without a position.
pub(crate) fn from_tex(tex: &str, display: bool) -> Result<Formula> {
    let markup = tex::to_mathml(tex).map_err(|cause| fault(tex, &cause))?;
    let document = xml::parse(&markup, Path::new("")).map_err(|error| fault(tex, &error.message))?;
    Ok(from_element(document.root(), display))
}

/// Converts the text of one `<math>` element, as found in HTML or in a comment.
pub(crate) fn from_mathml(markup: &str) -> Result<Formula> {
    let document = xml::parse(markup, Path::new("")).map_err(|error| fault(markup, &error.message))?;
    Ok(from_element(document.top().child("math").unwrap_or(document.top()), false))
}

/// Converts a `<math>` element. It stands on its own line if `display` or its own attributes say so.
pub(crate) fn from_element(math: Element<'_>, display: bool) -> Formula {
    let display = display || math.attribute("display") == Some("block") || math.attribute("mode") == Some("display");
    let items = rewrite::formula(math);
    let mut mathml = String::from(if display { "<math display=\"block\">" } else { "<math>" });
    for item in &items {
        item.write(&mut mathml);
    }
    Formula { mathml: mathml + "</math>", text: text::line(&items), display }
}

fn fault(source: &str, cause: &str) -> Diagnostic {
    let mut quoted = collapsed(source);
    if let Some((end, _)) = quoted.char_indices().nth(QUOTED_CHARACTERS) {
        quoted.replace_range(end.., "…");
    }
    Diagnostic::warning("bad-formula", format!("can't read the formula `{quoted}`: {}", cause.trim_end_matches('.')))
        .hint("correct it, or set `math = false` for this source if it isn't a formula; it is shown as written")
}
