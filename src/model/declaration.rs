//! One declaration in a header, or in Doxygen's output: how it is written, where it is, and what is said about it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Call, Docs, GraphKinds, Kind, SymbolId, Target};
use crate::base::names::{class_name, qualify};

/// One declaration, with what is known about it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entity {
    pub(crate) declaration: Declaration,
    /// Overloads with equal documentation are shown together.
    pub(crate) docs: Option<Arc<Docs>>,
    /// The declaration that `docs` was written above, where that is not this one.
    pub(crate) documented_with: Option<String>,
    /// The ids of its groups. It is listed under the first.
    pub(crate) groups: Vec<String>,
    /// The heading that it has among its class's members, where the source gives one.
    pub(crate) heading: Option<Arc<str>>,
    /// The class whose page lists this non-member.
    pub(crate) related_to: Option<String>,
    pub(crate) access: Access,
    pub(crate) role: MemberRole,
    /// Whether it is in a module that doesn't export it. It never leaves its reader.
    pub(crate) is_unexported: bool,
    /// Above zero for an overload for special types or uses. It follows those of a lower rank, and doesn't speak for them.
    pub(crate) overload_rank: u8,
    /// Whether its value is to be shown, where a comment says.
    pub(crate) shows_value: Option<bool>,
    /// Those that a comment turns off.
    pub(crate) hidden_graphs: GraphKinds,
    pub(crate) value: ValueOrigin,
    pub(crate) place: Place,
    /// Where its body is, if it has one. A class without one is only declared ahead.
    pub(crate) definition: Option<Place>,
    /// The preprocessor condition that it depends on.
    pub(crate) condition: Option<Arc<str>>,
    /// An enum's constants. Their scopes are filled in from the enum's.
    pub(crate) enumerators: Vec<Entity>,
    /// What its body uses.
    pub(crate) uses: Vec<Use>,
    /// The bodies that use it.
    pub(crate) used_by: Vec<Use>,
    /// What its body calls, where that was read from the code.
    #[serde(skip)]
    pub(crate) calls: Vec<Call>,
    /// For a member that has a counterpart in a base or a derived class. Filled in by linking.
    pub(crate) overriding: Option<Box<Overriding>>,
}

/// The counterparts of one member in other classes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Overriding {
    /// The nearest in each base.
    pub(crate) overrides: Vec<SymbolId>,
    pub(crate) overridden_by: Vec<SymbolId>,
    /// The one whose comment it has taken.
    pub(crate) described_by: Option<SymbolId>,
}

/// One declared name, and the text around it. The parts are those of a [`super::Signature`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Declaration {
    pub(crate) kind: Kind,
    /// The enclosing namespaces and classes, joined by `::`.
    pub(crate) scope: String,
    /// A specialised class has its arguments in its name: `vec<2, T>`.
    pub(crate) name: String,
    /// The arguments of a specialised function or variable: `<int>`.
    pub(crate) arguments: String,
    pub(crate) template: String,
    pub(crate) qualifiers: String,
    pub(crate) returns: String,
    pub(crate) parameters: Option<Vec<Argument>>,
    pub(crate) suffix: String,
    /// A class's direct bases as they are written, without `public` and the like.
    pub(crate) bases: Vec<String>,
    /// The places in `bases` of those whose members its users can't reach.
    pub(crate) private_bases: Vec<usize>,
    /// The reason, which may be empty, if an attribute says that it is deprecated.
    pub(crate) deprecation: Option<String>,
    /// What a using-declaration, a namespace's alias or the tag of a struct stands for. Otherwise empty.
    pub(crate) alias_of: String,
    /// What stands in the place of its name, where that is something else: `Base::size`. Otherwise empty.
    pub(crate) written_name: String,
    /// Whether its name was written with a scope, as only a repeat's can be.
    pub(crate) out_of_line: bool,
}

/// One parameter of a [`Declaration`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Argument {
    pub(crate) before: String,
    pub(crate) name: String,
    /// The rest of the type: `[4]`, `)(int)`.
    pub(crate) after: String,
    pub(crate) default: String,
}

/// The part that a member plays in a framework which extends the language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum MemberRole {
    #[default]
    Ordinary,
    Property,
    Signal,
    Slot,
}

/// Where the value of a constant comes from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum ValueOrigin {
    /// From [`Declaration::value`], if that has one.
    #[default]
    Written,
    /// From its place in its enum: so many `steps` after a constant with a written value, or after zero.
    Counted { after: Option<String>, steps: u32 },
    /// It is hidden, or differs between branches.
    Unknown,
}

/// A line of a file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Place {
    /// A [`super::CodeFile::path`]. Empty where it isn't known.
    pub(crate) file: Arc<str>,
    /// From 1. Zero where it isn't known.
    pub(crate) line: u32,
}

/// Who may use a member.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Access {
    #[default]
    Public,
    Protected,
    /// Private, but the pages that it was read from show it, so its project wants it known.
    Disclosed,
    /// By the language, or because its comment says so. It never leaves its reader.
    Private,
    /// This declaration is in a hidden part of its file. Another may still show the name.
    Skipped,
}

/// The other end of a call, or of any use of a name in a function's body.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Use {
    /// As the source spells it: `size`, `Ring::size()`.
    pub(crate) written: String,
    /// `None` if it is known to be no symbol of the site, or is only called like a parameter.
    pub(crate) target: Option<Target>,
}

impl Access {
    pub(crate) fn is_shown(self) -> bool {
        !matches!(self, Self::Private | Self::Skipped)
    }
}

impl Entity {
    /// Its constants if it is an enum, and itself.
    pub(crate) fn with_enumerators(&self) -> impl Iterator<Item = &Entity> {
        self.enumerators.iter().chain([self])
    }

    pub(crate) fn is_deprecated(&self) -> bool {
        self.declaration.deprecation.is_some() || self.docs.as_ref().is_some_and(|docs| docs.deprecated.is_some())
    }
}

impl Declaration {
    pub(crate) fn qualified(&self) -> String {
        qualify(&self.scope, &self.name)
    }

    pub(crate) fn is_class(&self) -> bool {
        self.kind.is_class()
    }

    pub(crate) fn is_alias(&self) -> bool {
        !self.alias_of.is_empty()
    }

    /// Whether it is the `struct tag` of a type that goes by the name of its typedef.
    pub(crate) fn is_tag(&self) -> bool {
        self.is_alias() && self.kind == Kind::Type && !self.has_qualifier("using")
    }

    /// The tag of a type that goes by the name of its typedef, if it has one.
    pub(crate) fn tag(&self) -> Option<&str> {
        let mut words = self.qualifiers.strip_prefix("typedef ")?.split(' ');
        words.nth(1).filter(|word| !word.starts_with('{'))
    }

    pub(crate) fn is_constructor(&self) -> bool {
        self.kind == Kind::Function && self.returns.is_empty() && self.name == class_name(&self.scope)
    }

    pub(crate) fn is_deduction_guide(&self) -> bool {
        self.kind == Kind::Function && self.returns.is_empty() && self.suffix.starts_with(" -> ")
    }

    pub(crate) fn is_concept(&self) -> bool {
        self.kind == Kind::Type && self.qualifiers == "concept"
    }

    pub(crate) fn has_parameter(&self, name: &str) -> bool {
        self.parameters.iter().flatten().any(|parameter| parameter.name == name)
    }

    pub(crate) fn has_qualifier(&self, word: &str) -> bool {
        self.qualifiers.as_bytes().split(|&byte| byte == b' ').any(|qualifier| qualifier == word.as_bytes())
    }

    /// The type of a variable, or of what a function returns. An array counts as a pointer.
    pub(crate) fn type_of_value(&self) -> String {
        let trailing = self.suffix.split_once("-> ").filter(|_| self.returns == "auto" && self.parameters.is_some());
        let written = trailing.map_or(&*self.returns, |(_, written)| written);
        [written, if self.suffix.starts_with('[') { " *" } else { "" }].concat()
    }

    /// Where an enum's constants are: inside it if it is scoped, else beside it.
    pub(crate) fn scope_of_constants(&self) -> String {
        if self.has_qualifier("class") || self.has_qualifier("struct") { self.qualified() } else { self.scope.clone() }
    }

    /// What a macro, a constant or a variable is given, as it is written. Empty if it has nothing.
    pub(crate) fn value(&self) -> &str {
        match self.kind {
            Kind::Macro => self.suffix.trim(),
            _ => self.suffix.trim_start().strip_prefix('=').unwrap_or_default().trim(),
        }
    }
}
