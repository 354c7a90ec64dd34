//! A declaration as a page shows it.

use serde::{Deserialize, Serialize};

use super::{Inline, Link, push_plain};

/// One declaration of a symbol. Writers highlight its plain text and link the names that they know.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Signature {
    /// The qualified name of the page's symbol that this declares.
    pub(crate) symbol: String,
    /// `template <typename T>`, or empty.
    pub(crate) template: String,
    /// What comes before the type: `static __device__`, `#define`, `typedef`, `struct`. Or empty.
    pub(crate) qualifiers: String,
    /// The return type, or a variable's type. Empty for constructors and macros.
    pub(crate) returns: Vec<Inline>,
    pub(crate) name: Vec<Inline>,
    /// `None` for a declaration without parentheses.
    pub(crate) parameters: Option<Vec<Parameter>>,
    /// The rest, with its own leading space: ` const`, `[4]`, ` = 3`, ` : public Base`. No semicolon.
    pub(crate) suffix: Vec<Inline>,
    /// The preprocessor condition or extension that it depends on.
    pub(crate) condition: Option<String>,
    /// The source's comment beside the declaration, without its markers. Or empty.
    pub(crate) remark: String,
    /// "Defined at line N", linked to a listing.
    pub(crate) defined_at: Option<Box<Link>>,
}

/// One parameter of a [`Signature`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Parameter {
    /// All before the name (`const float *`), without a space at either end.
    pub(crate) before: Vec<Inline>,
    /// Empty for `void`, `...` and unnamed parameters.
    pub(crate) name: String,
    /// All after the name, with its own leading space: `[4]`, `)(int)`, ` = 0`.
    pub(crate) after: Vec<Inline>,
    /// Shown in square brackets.
    pub(crate) optional: bool,
}

/// Whether C's usual style puts a space between `text` and a name that follows it.
pub(crate) fn needs_space_before_name(text: &str) -> bool {
    !text.is_empty() && !text.ends_with(['*', '&', '(', '^', ' '])
}

impl Signature {
    pub(crate) fn is_macro(&self) -> bool {
        self.qualifiers == "#define"
    }

    /// The declaration on one line: `gentype sinpi(gentype x)`.
    pub(crate) fn text(&self) -> String {
        let mut text = String::with_capacity(128);
        for words in [&self.template, &self.qualifiers].into_iter().filter(|words| !words.is_empty()) {
            text.push_str(words);
            text.push(' ');
        }
        push_plain(&mut text, &self.returns);
        if needs_space_before_name(&text) {
            text.push(' ');
        }
        push_plain(&mut text, &self.name);
        if let Some(parameters) = &self.parameters {
            text.push('(');
            for (at, parameter) in parameters.iter().enumerate() {
                text.push_str(if at > 0 { ", " } else { "" });
                parameter.push_text(&mut text);
            }
            text.push(')');
        }
        push_plain(&mut text, &self.suffix);
        text
    }
}

impl Parameter {
    pub(crate) fn text(&self) -> String {
        let mut text = String::with_capacity(32);
        self.push_text(&mut text);
        text
    }

    fn push_text(&self, text: &mut String) {
        let (open, close) = if self.optional { ("[", "]") } else { ("", "") };
        text.push_str(open);
        let start = text.len();
        push_plain(text, &self.before);
        if !self.name.is_empty() && needs_space_before_name(&text[start..]) {
            text.push(' ');
        }
        text.push_str(&self.name);
        push_plain(text, &self.after);
        text.push_str(close);
    }
}
