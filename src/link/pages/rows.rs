//! The rows that lead to a symbol: its declarations in short, each with its brief.

use itertools::Itertools;

use super::prose::{borrowed_brief, unplaced_signature};
use super::{Composer, Item};
use crate::base::cfamily::{TokenKind, tokens};
use crate::base::diagnostic::count;
use crate::base::text::shortened;
use crate::model::*;

/// The most declarations that a row folds. A link leads to further ones.
pub(super) const MOST_FOLDED: usize = 12;
/// In bytes. A row has no room for a longer template head.
const LONGEST_TEMPLATE: usize = 64;
/// In bytes, for a result's type, a value, or a list of bases or constants.
const LONGEST_PART: usize = 80;
/// In bytes, for all parameters together.
const LONGEST_PARAMETERS: usize = 240;

/// Words that tell a caller nothing.
const IDLE_QUALIFIERS: [&str; 6] = ["inline", "__inline", "__inline__", "__forceinline", "__forceinline__", "extern"];

/// Whether a row can show all of `signature`.
pub(super) fn fits_a_row(signature: &Signature) -> bool {
    signature.template.len() <= LONGEST_TEMPLATE && signature.text().len() <= LONGEST_PARAMETERS + LONGEST_PART
}

/// Without attributes, and without the macros and words that only the compiler cares for.
fn telling_qualifiers(qualifiers: &str) -> String {
    if qualifiers.starts_with('#') || qualifiers.starts_with("typedef") {
        return qualifiers.to_owned();
    }
    let (mut words, mut depth) = (Vec::new(), 0usize);
    for token in tokens(qualifiers) {
        let word = token.text(qualifiers);
        match word {
            "(" | "[" => depth += 1,
            ")" | "]" => depth = depth.saturating_sub(1),
            _ if depth > 0 || token.kind != TokenKind::Word || IDLE_QUALIFIERS.contains(&word) => {}
            _ if qualifiers[token.end..].starts_with('(') => {}
            _ if word.contains(char::is_lowercase) || word.contains("DEVICE") || word.contains("HOST") => {
                words.push(word)
            }
            _ => {}
        }
    }
    words.join(" ")
}

/// The signature of `entity`, without the words that tell a caller nothing.
pub(crate) fn callers_signature(entity: &Entity) -> Signature {
    Signature { qualifiers: telling_qualifiers(&entity.declaration.qualifiers), ..unplaced_signature(entity) }
}

/// The signature of `entity` for a row, under this `name`.
fn abridged(entity: &Entity, name: Inline) -> Signature {
    let declaration = &entity.declaration;
    let mut signature = Signature { name: vec![name], ..callers_signature(entity) };
    if signature.template.len() > LONGEST_TEMPLATE {
        "template <…>".clone_into(&mut signature.template);
    }
    // A typedef's name comes after the braces.
    if !entity.enumerators.is_empty() && !declaration.has_qualifier("typedef") {
        let names = entity.enumerators.iter().take(LONGEST_PART).map(|it| &it.declaration.name).join(", ");
        signature.suffix =
            vec![Inline::Text(format!(" {{ {} }}", shortened(&names, LONGEST_PART).replace('…', ", …")))];
    } else if declaration.suffix.len() > LONGEST_PART {
        signature.suffix = vec![Inline::Text(format!("{} …", start_of(&declaration.suffix)))];
    }
    if declaration.returns.len() > LONGEST_PART {
        signature.returns = vec![Inline::Text(format!("{} …", start_of(&declaration.returns)))];
    }
    if let Some(parameters) = &mut signature.parameters {
        let mut bytes = 0;
        let is_beyond = |parameter: &Parameter| {
            bytes += parameter.text().len();
            bytes > LONGEST_PARAMETERS
        };
        if let Some(at) = parameters.iter().position(is_beyond) {
            parameters.truncate(at);
            parameters.push(Parameter { before: vec![Inline::text("…")], ..Parameter::default() });
        }
    }
    signature
}

/// The first words of a long piece of code.
fn start_of(code: &str) -> &str {
    let start = &code[..code.floor_char_boundary(LONGEST_PART)];
    start.rfind(' ').filter(|&at| at > LONGEST_PART / 2).map_or(start, |at| &start[..at])
}

/// What sets a member apart from those with this `access`, and whether it is deprecated.
pub(super) fn marks(entity: &Entity, access: Access) -> String {
    let own = match entity.access {
        own if own == access => None,
        Access::Public => Some("Public"),
        Access::Protected => Some("Protected"),
        _ => Some("Private"),
    };
    own.into_iter().chain(entity.is_deprecated().then_some("Deprecated")).join(", ")
}

/// How the rows of one table are written.
#[derive(Clone, Copy)]
pub(super) struct RowStyle<'s> {
    /// Left off the names that start with it.
    pub(super) scope: &'s str,
    /// Which declarations of a name the table is about.
    pub(super) belongs: &'s dyn Fn(&Entity) -> bool,
    pub(super) most_folded: usize,
    /// What the table's heading says of its members, and a row therefore needn't.
    pub(super) access: Access,
}

impl<'s> RowStyle<'s> {
    /// For all declarations of each name, with none of them folded.
    pub(super) fn plain(scope: &'s str) -> Self {
        Self { scope, belongs: &|_| true, most_folded: 0, access: Access::Public }
    }

    /// The name of `declaration` as it reads from inside the scope.
    pub(super) fn name(&self, declaration: &Declaration) -> String {
        if declaration.is_alias() && !declaration.written_name.is_empty() {
            return declaration.written_name.clone();
        }
        let qualified = declaration.qualified();
        let name = qualified.strip_prefix(self.scope).and_then(|rest| rest.strip_prefix("::")).unwrap_or(&qualified);
        [name, &declaration.arguments].concat()
    }
}

impl Composer<'_> {
    /// One declaration of `id` in short, called `name`.
    pub(super) fn abstract_of(&self, (id, entity): Item<'_>, name: String, style: RowStyle<'_>) -> Abstract {
        let link = Inline::link(Target::Resolved(self.library.entrance(id)), vec![Inline::Text(name)], None);
        let signature = Signature { remark: marks(entity, style.access), ..abridged(entity, link) };
        Abstract { signature, brief: entity.docs.as_ref().map(|docs| borrowed_brief(&docs.brief)).unwrap_or_default() }
    }

    /// The row of a name, with its other declarations folded.
    pub(super) fn pointer(&self, (id, entity): Item<'_>, style: RowStyle<'_>) -> Pointer {
        let in_short = |entity: &Entity| self.abstract_of((id, entity), style.name(&entity.declaration), style);
        let is_peer = |other: &&Entity| {
            !std::ptr::eq(*other, entity) && other.declaration.kind == entity.declaration.kind && (style.belongs)(other)
        };
        let peers: Vec<_> = self.library.symbol(id).declarations.iter().filter(is_peer).collect();
        let is_function = entity.declaration.kind == Kind::Function;

        let mut first = in_short(entity);
        if let Some(docs) = self.lead(id).docs.as_ref().filter(|_| entity.docs.is_none()) {
            first.brief = borrowed_brief(&docs.brief);
        }
        // Where branches give a name several meanings, the first holds only in its own.
        if is_function || peers.is_empty() {
            first.signature.condition = None;
        }
        let mut folded: Vec<_> = peers.iter().take(style.most_folded).map(|peer| in_short(peer)).collect();
        let mut said = first.brief.clone();
        for Abstract { brief, .. } in folded.iter_mut().filter(|it| !it.brief.is_empty()) {
            if *brief == said { brief.clear() } else { said.clone_from(brief) }
        }
        let noun = if is_function { "more overload" } else { "more declaration" };
        folding(first, folded, peers.len(), noun, self.library.entrance(id))
    }
}

/// A row with so many `others` beside its first declaration, which are all at `place`.
pub(super) fn folding(first: Abstract, folded: Vec<Abstract>, others: usize, noun: &str, place: Location) -> Pointer {
    let label = |number| if number == 0 { String::new() } else { count(number, noun) };
    let rest = match others - folded.len() {
        0 => Vec::new(),
        left_out => vec![Inline::link(Target::Resolved(place), vec![Inline::Text(label(left_out))], None)],
    };
    Pointer { first, folded, others: label(others), rest }
}
