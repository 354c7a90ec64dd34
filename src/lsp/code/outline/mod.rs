//! A file's brackets, scopes and own names.

mod pass;

use rustc_hash::FxHashMap;

use super::declarations::Written;
use super::syntax::{LONGEST_LOOK, Syntax};

/// What is known of a file as a whole.
#[derive(Default)]
pub(super) struct Outline {
    /// For each token.
    places: Vec<Place>,
    declared: Vec<Declared>,
    scopes: Vec<String>,
    roles: FxHashMap<usize, Role>,
    /// What `using namespace` names.
    pub(super) namespaces: Vec<String>,
    /// What `using a::b` and `namespace b = a` make a name stand for.
    pub(super) aliases: FxHashMap<String, String>,
}

/// Numbers are small, as a file may have millions of tokens.
struct Place {
    /// The innermost bracket. Those that open and close one are outside it.
    around: Option<u32>,
    scope: u32,
    declared: Option<u32>,
}

/// A name that the file has for itself.
pub(super) struct Declared {
    pub(super) token: usize,
    pub(super) sort: Sort,
    /// Whether no other file can have it.
    pub(super) is_local: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Sort {
    Value(Option<Written>),
    Function,
    Type,
    Macro,
}

/// What a bracket holds.
#[derive(Clone, Copy, PartialEq, Default)]
pub(super) enum Role {
    /// The file, or a namespace.
    #[default]
    Outer,
    Class,
    Enum,
    Body,
    Initializer,
    Parameters,
    /// The head of a `for`.
    Loop,
    /// Any other parentheses, or square brackets.
    Expression,
    /// `<<< >>>`.
    Launch,
    /// A directive counts as a bracket that its line's end closes.
    Directive,
}

impl Role {
    /// Whether it holds statements or declarations.
    pub(super) fn is_block(self) -> bool {
        matches!(self, Self::Outer | Self::Class | Self::Body)
    }

    fn is_braces(self) -> bool {
        self.is_block() || matches!(self, Self::Enum | Self::Initializer)
    }
}

impl Outline {
    pub(super) fn of(syntax: &Syntax) -> Self {
        pass::outline(syntax)
    }

    /// The place of the innermost bracket that the token is in.
    pub(super) fn around(&self, at: usize) -> Option<usize> {
        self.places[at].around.map(|around| around as usize)
    }

    /// The innermost bracket that is open after the token.
    pub(super) fn open_after(&self, at: usize) -> Option<usize> {
        if self.roles.contains_key(&at) { Some(at) } else { self.around(at) }
    }

    /// `bracket` and those around it, as far as anyone nests them.
    pub(super) fn outwards(&self, bracket: Option<usize>) -> impl Iterator<Item = (usize, Role)> {
        std::iter::successors(bracket, |&inner| self.around(inner)).take(LONGEST_LOOK).map(|at| (at, self.roles[&at]))
    }

    /// The namespaces and classes that hold after the token.
    pub(super) fn scope(&self, at: usize) -> &str {
        &self.scopes[self.places.get(at).map_or(0, |place| place.scope as usize)]
    }

    /// The file's own declaration of the word, if it has one in sight.
    pub(super) fn declared(&self, at: usize) -> Option<&Declared> {
        Some(&self.declared[self.places[at].declared? as usize])
    }
}
