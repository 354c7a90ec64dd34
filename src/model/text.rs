//! Blocks and inlines: the prose of a page.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Clip, Diagram, Image, Link, Member, Signature};

/// A part of a page that stands on its own lines.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Block {
    Paragraph(Vec<Inline>),
    /// A paragraph that its author has centred, or the like.
    Aligned(Align, Vec<Inline>),
    Section(Section),
    Signatures(Vec<Signature>),
    /// What a class, namespace, group or file holds, at a glance.
    Members(Vec<Member>),
    Code(CodeBlock),
    Diagram(Box<Diagram>),
    /// A whole source file. Line `n` has the id `L{n}`.
    Listing {
        language: String,
        text: String,
    },
    List(List),
    Definitions(Vec<Definition>),
    Table(Box<Table>),
    Admonition(Admonition),
    /// An admonition that folds, or has no title.
    Callout {
        note: Admonition,
        form: CalloutForm,
    },
    /// Alternatives, of which a browser shows one at a time.
    Tabs(Vec<Tab>),
    Quote(Vec<Block>),
    /// An example, figure or equation, with its caption.
    Figure {
        caption: Vec<Inline>,
        body: Vec<Block>,
    },
    /// Folded until the reader opens it.
    Details {
        summary: Vec<Inline>,
        body: Vec<Block>,
    },
    /// Asks for a symbol's signatures and summary here. Linking replaces it with them.
    Embed(Box<Link>),
    Connections(super::Connections),
    /// Conditions that a validation layer checks, each under its id.
    UsageRules(Vec<super::UsageRule>),
    Rule,
}

/// A heading and what it covers. Nesting gives the level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Section {
    /// The source's own id. Linking derives one from the title where there is none, and makes it unique.
    pub(crate) id: Option<String>,
    /// Never empty: a reader splices an untitled section's blocks into its parent.
    pub(crate) title: Vec<Inline>,
    pub(crate) role: SectionRole,
    pub(crate) body: Vec<Block>,
}

/// What a section is for, where the source makes that clear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SectionRole {
    #[default]
    Other,
    Synopsis,
    Parameters,
    /// The error codes named in it are raised by the page's functions.
    Errors,
    Example,
    /// The part of a description that follows the parameters or the members.
    Remarks,
    /// It holds [`Block::UsageRules`].
    Rules,
    Versions,
    SeeAlso,
    /// Copyright and licence: set small, and left out of search.
    Notice,
    /// A generated list of what other pages document: left out of search and backlinks.
    Index,
}

/// Preformatted text. Writers highlight its plain text and link the names that they know.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CodeBlock {
    /// A language's name or file extension. `text` is never highlighted; `None` is the page's own language.
    pub(crate) language: Option<String>,
    pub(crate) content: Vec<Inline>,
}

/// A bulleted or numbered list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct List {
    /// The first number, or `None` for bullets.
    pub(crate) start: Option<u32>,
    pub(crate) numbering: Numbering,
    pub(crate) items: Vec<ListItem>,
}

/// How a numbered list counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Numbering {
    #[default]
    Decimal,
    LowerAlpha,
    UpperAlpha,
    LowerRoman,
    UpperRoman,
}

impl Numbering {
    /// As a browser counts, so that "step iv" in the text means the same here.
    pub(crate) fn spell(self, number: usize) -> String {
        #[rustfmt::skip]
        const ROMAN: [(usize, &str); 13] = [
            (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"), (40, "xl"),
            (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
        ];
        let (mut text, mut rest) = (String::new(), number);
        match self {
            Self::LowerAlpha | Self::UpperAlpha if number > 0 => {
                while rest > 0 {
                    text.insert(0, char::from(b'a' + ((rest - 1) % 26) as u8));
                    rest = (rest - 1) / 26;
                }
            }
            Self::LowerRoman | Self::UpperRoman if (1..4000).contains(&number) => {
                for (value, letters) in ROMAN {
                    text.push_str(&letters.repeat(rest / value));
                    rest %= value;
                }
            }
            _ => return number.to_string(),
        }
        if matches!(self, Self::UpperAlpha | Self::UpperRoman) { text.to_uppercase() } else { text }
    }
}

/// One item of a [`List`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ListItem {
    /// The state of a task's box.
    pub(crate) checked: Option<bool>,
    pub(crate) body: Vec<Block>,
}

impl ListItem {
    pub(crate) fn new(body: Vec<Block>) -> Self {
        Self { checked: None, body }
    }
}

/// Terms, and what they mean.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Definition {
    pub(crate) terms: Vec<Vec<Inline>>,
    pub(crate) body: Vec<Block>,
}

/// A table, laid out like HTML's: a spanned cell appears once, in its first row.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) caption: Vec<Inline>,
    pub(crate) head: Vec<Vec<Cell>>,
    pub(crate) rows: Vec<Vec<Cell>>,
}

/// One cell of a [`Table`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cell {
    pub(crate) body: Vec<Block>,
    pub(crate) column_span: u16,
    pub(crate) row_span: u16,
    pub(crate) align: Align,
}

impl Cell {
    pub(crate) fn new(body: Vec<Block>) -> Self {
        Self { body, column_span: 1, row_span: 1, align: Align::Left }
    }

    /// A cell of one paragraph, or an empty one.
    pub(crate) fn of_run(run: Vec<Inline>) -> Self {
        Self::new(if run.is_empty() { Vec::new() } else { vec![Block::Paragraph(run)] })
    }
}

/// Where text or a picture sits on its line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Align {
    #[default]
    Left,
    Center,
    Right,
}

/// A note, warning or the like.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Admonition {
    pub(crate) tone: Tone,
    /// Where this is empty, the tone's label is shown.
    pub(crate) title: Vec<Inline>,
    pub(crate) body: Vec<Block>,
}

/// How a [`Block::Callout`] differs from a plain [`Admonition`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CalloutForm {
    /// Where colour can show its tone, the tone's label is left out.
    Untitled,
    /// Only its title is shown until the reader opens it.
    Folded,
    /// It is open until the reader folds it.
    Unfolded,
}

/// One of [`Block::Tabs`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tab {
    /// Starts with the anchor that leads to this tab.
    pub(crate) title: Vec<Inline>,
    /// Whether it is shown first. Where none is, the first is.
    pub(crate) is_selected: bool,
    pub(crate) body: Vec<Block>,
}

impl Tab {
    pub(crate) fn id(&self) -> Option<&str> {
        if let Some(Inline::Anchor(id)) = self.title.first() { Some(id) } else { None }
    }
}

/// The sort of an [`Admonition`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tone {
    #[default]
    Note,
    Tip,
    Important,
    Warning,
    Caution,
    Deprecated,
}

impl Tone {
    pub(crate) fn label(self) -> &'static str {
        self.into()
    }
}

/// A run of text within a line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Inline {
    /// Outside code blocks, readers collapse its white space.
    Text(String),
    /// Linking turns the name of a known function, type, constant or variable into a link.
    Code(Role, Vec<Inline>),
    Styled(Style, Vec<Inline>),
    Link(Box<Link>),
    Math(Box<Formula>),
    Image(Box<Image>),
    Clip(Box<Clip>),
    /// An id of the source's own, which links can point at.
    Anchor(String),
    /// The place where the page's symbol with this qualified name is explained.
    Definition(String),
    /// Refers to the page's footnote with this label.
    Footnote(String),
    Break,
}

/// What a piece of inline code names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    #[default]
    Plain,
    Function,
    Type,
    Constant,
    ErrorCode,
    Variable,
    /// Never linked.
    Parameter,
    /// An option, file name, output or the like. Never linked.
    Literal,
}

/// How a run of text is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Style {
    Emphasis,
    Strong,
    Strike,
    Underline,
    Subscript,
    Superscript,
    /// Stands for something that the reader fills in: the `n` of `floatn`.
    Placeholder,
    Keyboard,
}

impl Style {
    /// What stands before and after `content` in plain text, where its sense depends on the style.
    pub(crate) fn marks(self, content: &[Inline]) -> [&'static str; 2] {
        let is_one_term = || plain(content).trim_start_matches(['-', '−']).chars().all(char::is_alphanumeric);
        match self {
            Self::Strike => ["~~", "~~"],
            Self::Subscript if is_one_term() => ["_", ""],
            Self::Subscript => ["_(", ")"],
            Self::Superscript if is_one_term() => ["^", ""],
            Self::Superscript => ["^(", ")"],
            _ => ["", ""],
        }
    }
}

/// A formula. Only the converter in `read/math` makes these, so the markup is safe to put in a page.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Formula {
    /// One `<math>` element of MathML Core.
    pub(crate) mathml: String,
    /// The same on one line, for terminals and search: `sqrt(x² + y²)`.
    pub(crate) text: String,
    /// Stands on a line of its own.
    pub(crate) display: bool,
}

impl Inline {
    pub(crate) fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub(crate) fn strong(text: impl Into<String>) -> Self {
        Self::Styled(Style::Strong, vec![Self::text(text)])
    }

    pub(crate) fn code(role: Role, text: impl Into<String>) -> Self {
        Self::Code(role, vec![Self::text(text)])
    }
}

impl Block {
    /// What it says, if it is a notice of deprecation.
    pub(crate) fn deprecation_notice(&self) -> Option<&[Block]> {
        if let Self::Admonition(Admonition { tone: Tone::Deprecated, body, .. }) = self { Some(body) } else { None }
    }

    pub(crate) fn section(title: &str, role: SectionRole, body: Vec<Block>) -> Self {
        Self::Section(Section { id: None, title: vec![Inline::text(title)], role, body })
    }

    /// Whether it is one of the sections that end a page: references and notices.
    pub(crate) fn is_closing(&self) -> bool {
        matches!(self, Self::Section(Section { role: SectionRole::SeeAlso | SectionRole::Notice, .. }))
    }

    pub(crate) fn code(language: Option<String>, text: impl Into<String>) -> Self {
        Self::Code(CodeBlock { language, content: vec![Inline::text(text)] })
    }
}

/// The text of `inlines` without markup.
pub(crate) fn plain(inlines: &[Inline]) -> String {
    let mut text = String::new();
    push_plain(&mut text, inlines);
    text
}

/// Like [`plain`], with no copy where there is no markup.
pub(crate) fn plain_view(inlines: &[Inline]) -> Cow<'_, str> {
    match inlines {
        [Inline::Text(text)] => text.into(),
        _ => plain(inlines).into(),
    }
}

/// Appends the text of `inlines`, without markup.
pub(crate) fn push_plain(text: &mut String, inlines: &[Inline]) {
    for inline in inlines {
        match inline {
            Inline::Text(run) => text.push_str(run),
            Inline::Styled(Style::Superscript, content) => {
                // Without a mark, 2³¹ would read as 231.
                text.push('^');
                push_plain(text, content);
            }
            Inline::Code(_, content) | Inline::Styled(_, content) => push_plain(text, content),
            Inline::Link(link) => push_plain(text, &link.content),
            Inline::Math(formula) => text.push_str(&formula.text),
            Inline::Image(image) if !image.look.is_in_plain_text() => {}
            Inline::Image(image) => text.push_str(&image.alt),
            Inline::Clip(clip) => text.push_str(&clip.title),
            Inline::Break => text.push(' '),
            Inline::Anchor(_) | Inline::Definition(_) | Inline::Footnote(_) => {}
        }
    }
}
