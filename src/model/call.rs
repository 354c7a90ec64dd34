//! What a function's body calls, as far as the body alone tells. Linking makes relations of it.

use std::sync::Arc;

/// An expression that ends in a call: `open()`, `file.close()`, `queue().front()->run()`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Call {
    /// The type of the variable that it starts with, as it is written. With `None`, its first step is a name in scope.
    pub(crate) start: Option<String>,
    pub(crate) steps: Vec<Step>,
    /// What `using namespace` has put in its reach.
    pub(crate) namespaces: Arc<[String]>,
}

impl Call {
    /// The start of an expression on a variable of the type `written`.
    pub(crate) fn on_type(written: String) -> Self {
        Self { start: Some(written), ..Self::default() }
    }

    pub(crate) fn starting_with(step: Step) -> Self {
        Self { steps: vec![step], ..Self::default() }
    }
}

/// One operation of a [`Call`], on the result of the last.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// A name that is no parameter's and no local's. It may be qualified, and has no template's arguments.
    Name(String),
    This,
    /// `.name`
    Member(String),
    /// The first half of `->name`.
    Dereference,
    /// `[...]`
    Index,
    /// What a loop over it gives.
    Element,
    /// `(...)`
    Invoke,
}
