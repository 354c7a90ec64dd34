//! Named things, and their declarations.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Inline, Link, push_plain};

/// A name that a page documents.
///
/// Its anchor is at the page's first [`Signature`] or [`Inline::Definition`] of that name, else at the top.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Symbol {
    /// Unqualified. A name family is spelled as the page shows it: `vloadn`.
    pub(crate) name: String,
    /// The enclosing namespaces and classes, joined by `::`. Empty at the top level.
    pub(crate) scope: String,
    pub(crate) kind: Kind,
    pub(crate) standing: Standing,
    /// One line of plain text.
    pub(crate) summary: String,
    /// The name with its placeholders in braces (`vload{n}`), where the markup says that it is a family.
    pub(crate) template: Option<String>,
    /// The names that a family stands for (`vload2`, `vload3`, ...). Filled in by linking.
    pub(crate) members: Vec<String>,
    /// The first version that has it, where the source says so.
    pub(crate) since: Option<String>,
    pub(crate) deprecated: bool,
}

impl Symbol {
    /// Whether `qualified` is what [`Symbol::qualified`] gives.
    pub(crate) fn is_called(&self, qualified: &str) -> bool {
        let Some(before) = qualified.strip_suffix(&*self.name) else { return false };
        if self.scope.is_empty() { before.is_empty() } else { before.strip_suffix("::") == Some(&self.scope) }
    }

    pub(crate) fn new(name: impl Into<String>, kind: Kind) -> Self {
        Self { name: name.into(), kind, ..Self::default() }
    }

    /// `scope::name`: the key that signatures and definitions refer to.
    pub(crate) fn qualified(&self) -> Cow<'_, str> {
        if self.scope.is_empty() {
            Cow::Borrowed(&self.name)
        } else {
            Cow::Owned([&self.scope, "::", &self.name].concat())
        }
    }
}

/// What sort of thing a symbol is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    #[default]
    Function,
    Macro,
    Type,
    Struct,
    Class,
    Union,
    Enum,
    Constant,
    ErrorCode,
    Variable,
    Field,
    Keyword,
    Extension,
    Namespace,
    /// A program, from a `cmdsynopsis`.
    Command,
    /// A topic, group or file: a name that isn't code.
    Page,
}

impl Kind {
    pub(crate) const ALL: [Self; 16] = [
        Self::Function,
        Self::Macro,
        Self::Type,
        Self::Struct,
        Self::Class,
        Self::Union,
        Self::Enum,
        Self::Constant,
        Self::ErrorCode,
        Self::Variable,
        Self::Field,
        Self::Keyword,
        Self::Extension,
        Self::Namespace,
        Self::Command,
        Self::Page,
    ];

    /// The spelling in JSON and in search filters.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Function => "function",
            Self::Macro => "macro",
            Self::Type => "type",
            Self::Struct => "struct",
            Self::Class => "class",
            Self::Union => "union",
            Self::Enum => "enum",
            Self::Constant => "constant",
            Self::ErrorCode => "error_code",
            Self::Variable => "variable",
            Self::Field => "field",
            Self::Keyword => "keyword",
            Self::Extension => "extension",
            Self::Namespace => "namespace",
            Self::Command => "command",
            Self::Page => "page",
        }
    }

    pub(crate) fn is_type(self) -> bool {
        matches!(self, Self::Type | Self::Struct | Self::Class | Self::Union | Self::Enum)
    }
}

/// How much a page has to say about a symbol, strongest first. Decides between pages that share a name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Standing {
    /// The page is about it, or declares it.
    #[default]
    Declared,
    /// A table row or a list entry explains it.
    Defined,
    /// Only prose names it.
    Mentioned,
    /// A keyword list has it.
    Listed,
}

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
            for (number, parameter) in parameters.iter().enumerate() {
                text.extend((number > 0).then_some(", "));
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
        let mut text = String::new();
        self.push_text(&mut text);
        text
    }

    fn push_text(&self, text: &mut String) {
        text.extend(self.optional.then_some('['));
        let start = text.len();
        push_plain(text, &self.before);
        if !self.name.is_empty() && needs_space_before_name(&text[start..]) {
            text.push(' ');
        }
        text.push_str(&self.name);
        push_plain(text, &self.after);
        text.extend(self.optional.then_some(']'));
    }
}
