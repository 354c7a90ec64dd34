//! Links, as readers find them and as linking leaves them.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Attachment, Inline};
use crate::base::diagnostic::{Diagnostic, Position};
use crate::base::slash_path;

/// Text that leads somewhere. Linking replaces a link that has no target with its content.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Link {
    pub(crate) target: Target,
    /// Where this is empty, linking fills in the target's title.
    pub(crate) content: Vec<Inline>,
    /// Where to warn about a missing target. `None` marks a link that the reader only guessed: no warning.
    #[serde(skip)]
    pub(crate) position: Option<Position>,
}

/// Where a link leads. After linking, only `Resolved`, `External` and `File` are left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Target {
    /// A page of this source by its name, else a symbol or alias spelled like the name's last part.
    /// An empty name is the page itself.
    Page {
        name: String,
        fragment: Option<String>,
    },
    /// The page that any source has for a file: a guide or a header.
    Path(Box<PathLink>),
    /// A symbol by its name, which may be qualified.
    Symbol {
        name: String,
        /// The scope that the link was written in, which is searched outwards.
        scope: String,
        reach: Reach,
    },
    /// A symbol of this source, whose qualified name another program has already worked out.
    Qualified(String),
    /// What a link led to in the last library, on a page that is kept from there.
    Earlier(Box<EarlierLocation>),
    /// A section or anchor on this page, else on any page of this source.
    Id(String),
    /// The source's specification, where site.toml gives its address.
    Specification,
    /// An absolute address. Linking refuses schemes that run scripts.
    External(String),
    /// A file to copy, and a fragment for the program that opens it: `page=2`, `t=10`.
    Attachment(Attachment, Option<String>),
    Resolved(Location),
    /// The address of an attachment's copy, relative to the site's root, and the fragment.
    File(String, Option<String>),
}

/// A relative address that its reader can't follow, as it knows only its own files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PathLink {
    /// The file on this machine that has the link, with `/` between folders. Never shown or exported.
    #[serde(skip)]
    pub(crate) from: String,
    pub(crate) written: String,
    pub(crate) fragment: Option<String>,
    /// Why the file is not copied, which is the warning if it has no page either.
    #[serde(skip)]
    pub(crate) refusal: Option<Diagnostic>,
}

impl PathLink {
    pub(crate) fn new(from: &Path, written: String, fragment: Option<String>) -> Self {
        Self { from: slash_path::from_path(from), written, fragment, refusal: None }
    }
}

/// Which sources a symbol is looked for in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reach {
    /// This source, and others only by a name that is unlikely to be this one's own. A comment's links have this.
    Near,
    /// This source first. Several candidates in other sources are a warning.
    AnySource,
    /// `opencl` (its newest version) or `opencl/2.1`.
    Source(String),
}

/// A page's place in the library's list.
pub(crate) type PageId = usize;

/// A place in the linked library.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Location {
    pub(crate) page: PageId,
    /// An id that the page has, not percent-encoded.
    pub(crate) anchor: Option<String>,
}

/// A [`Location`] by names, which hold from one library to the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct EarlierLocation {
    /// The source's key.
    pub(crate) source: String,
    pub(crate) page: String,
    pub(crate) anchor: Option<String>,
}

impl Target {
    pub(crate) fn page(name: impl Into<String>) -> Self {
        Self::Page { name: name.into(), fragment: None }
    }

    pub(crate) fn attachment(file: Attachment) -> Self {
        Self::Attachment(file, None)
    }

    /// The same with this fragment, if it is an attachment.
    pub(crate) fn with_fragment(self, fragment: Option<String>) -> Self {
        if let Self::Attachment(file, _) = self { Self::Attachment(file, fragment) } else { self }
    }

    /// The address `written` in the file `from`.
    pub(crate) fn path(from: &Path, written: String, fragment: Option<String>) -> Self {
        Self::Path(Box::new(PathLink::new(from, written, fragment)))
    }

    /// A name that a comment in `scope` uses.
    pub(crate) fn symbol(name: impl Into<String>, scope: &str) -> Self {
        Self::Symbol { name: name.into(), scope: scope.to_owned(), reach: Reach::Near }
    }
}

impl Link {
    /// Where an external link leads, unless its text says so.
    pub(crate) fn hidden_address(&self) -> Option<&str> {
        let Target::External(address) = &self.target else { return None };
        let text = super::plain(&self.content);
        let without_scheme = address.split_once(':').map(|(_, rest)| rest.trim_matches('/'));
        (text != *address && Some(text.as_str()) != without_scheme).then_some(address)
    }
}

impl Inline {
    pub(crate) fn link(target: Target, content: Vec<Inline>, position: Option<Position>) -> Self {
        Self::Link(Box::new(Link { target, content, position }))
    }
}
