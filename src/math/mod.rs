//! Formulas: TeX and old MathML in, MathML Core and one line of text out.

use std::sync::LazyLock;

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use crate::diagnostic::{Diagnostic, Result};
use crate::model::Formula;

/// Converts TeX, given without its delimiters. The error is a warning without a position.
pub(crate) fn from_tex(tex: &str, display: bool) -> Result<Formula> {
    static CONVERTER: LazyLock<LatexToMathML> =
        LazyLock::new(|| LatexToMathML::new(MathCoreConfig::default()).expect("no macros are defined"));
    let mode = if display { MathDisplay::Block } else { MathDisplay::Inline };
    match CONVERTER.convert_with_local_state(tex, mode) {
        Ok(result) => Ok(Formula { mathml: result.mathml, text: tex.to_owned(), display }),
        Err(error) => Err(Diagnostic::warning("bad-formula", format!("can't read the formula `{tex}`: {error}"))),
    }
}

/// Converts the text of one `<math>` element, as found in HTML or in a comment.
pub(crate) fn from_mathml(_markup: &str) -> Result<Formula> {
    Err(Diagnostic::warning("bad-formula", "can't read the formula"))
}
