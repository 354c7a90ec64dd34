//! Parses a member's declaration, and makes entities of it.

use itertools::Itertools;

use super::names::{is_anonymous, without_spaces};
use super::records::{Constant, Member, Paths, TopicIds};
use crate::base::cfamily::is_word_byte;
use crate::base::diagnostic::Diagnostic;
use crate::base::names::{qualify, split_scope, unqualified};
use crate::base::text::dedented;
use crate::model::{Block, Declaration, Entity, Kind, MacroUse, SourceConfig, Use};
use crate::read::syntax::{Parsed, parse_declaration};

/// Stands for the body of a struct without a name while the declaration around it is parsed.
const BODY: &str = "anonymous_body_";

/// What a member turned out to be.
#[derive(Default)]
pub(super) struct Declared {
    pub(super) entities: Vec<Entity>,
    pub(super) macro_use: Option<MacroUse>,
    /// The qualified name that each id stands for.
    pub(super) names: Vec<(String, String)>,
    pub(super) fault: Option<Diagnostic>,
}

pub(super) fn declare(mut member: Member, paths: &Paths, group_ids: &TopicIds, settings: &SourceConfig) -> Declared {
    let mut declared = Declared::default();
    let place = member.place.as_ref().or(member.definition.as_ref()).map(|it| paths.place(it)).unwrap_or_default();
    let definition = member.definition.as_ref().map(|source_line| paths.place(source_line));
    let mut entity = Entity {
        groups: member.groups.iter().filter_map(|group| group_ids.get(group).cloned()).collect(),
        heading: member.heading.take(),
        access: member.access,
        // Doxygen lists no type that is only announced.
        definition: definition.or_else(|| member.kind.is_type().then(|| place.clone())),
        place,
        uses: without_self_references(std::mem::take(&mut member.uses), &member),
        used_by: without_self_references(std::mem::take(&mut member.used_by), &member),
        ..Entity::default()
    };
    member.docs.value =
        member.long_value.take().filter(|_| settings.has_listings() || !entity.has_value_in_source_file());
    member.constants.retain(|constant| !constant.name.is_empty());
    if is_anonymous(&member.name) {
        declared.add_unnamed_enum(member, &entity);
        return declared;
    }
    if member.is_friend_or_related {
        let outer = split_scope(&member.scope).0.to_owned();
        entity.related_to = Some(std::mem::replace(&mut member.scope, outer));
    }
    entity.declaration = match (parse(&member), member.name.is_empty()) {
        (Parsed::Declarations(mut found), _) if !found.is_empty() => found.swap_remove(0),
        (Parsed::Declarations(_), _) if member.docs.is_empty() => return declared,
        (Parsed::MacroUse, _) | (_, true) => {
            declared.add_macro_use(member, entity);
            return declared;
        }
        (_, false) => as_written(&member),
    };
    let declaration = &mut entity.declaration;
    if declaration.bases.is_empty() {
        declaration.bases = member.bases;
    }
    let scope = declaration.scope_of_constants();
    declared.names.push((member.id, declaration.qualified()));
    let enumerators =
        member.constants.into_iter().map(|it| declared.constant(it, &scope, &Entity::default())).collect();
    declared.entities.push(Entity { docs: member.docs.finish(), enumerators, ..entity });
    declared
}

/// Doxygen counts a function's own declaration as a use of it.
fn without_self_references(mut uses: Vec<Use>, member: &Member) -> Vec<Use> {
    uses.retain(|used| {
        let (scope, name) = split_scope(used.written.trim_end_matches("()"));
        name != member.name || !scope.is_empty() && scope != member.scope
    });
    uses
}

impl Declared {
    fn constant(&mut self, constant: Constant, scope: &str, like: &Entity) -> Entity {
        let Constant { id, name, value, docs } = constant;
        self.names.push((id, qualify(scope, &name)));
        let suffix = if value.is_empty() { value } else { format!(" = {value}") };
        let declaration =
            Declaration { kind: Kind::Constant, scope: scope.to_owned(), name, suffix, ..Declaration::default() };
        Entity { declaration, docs: docs.finish(), ..like.clone() }
    }

    /// The constants of an enum without a name stand on their own. The first has the enum's comment too.
    fn add_unnamed_enum(&mut self, mut member: Member, like: &Entity) {
        if let Some(first) = member.constants.first_mut() {
            let brief = std::mem::take(&mut member.docs.brief);
            if !brief.is_empty() {
                first.docs.details.push(Block::Paragraph(brief));
            }
            first.docs.absorb(&member.docs);
            self.names.push((member.id, qualify(&member.scope, &first.name)));
        }
        for constant in member.constants {
            let entity = self.constant(constant, &member.scope, like);
            self.entities.push(entity);
        }
    }

    /// Keeps a macro call, or a declaration whose name can't be found, as it is written.
    fn add_macro_use(&mut self, member: Member, entity: Entity) {
        let mut text = member.text;
        if parse_declaration(&text, &member.scope) == Parsed::MacroUse {
            text = text.replacen(" (", "(", 1);
        } else {
            let fault = Diagnostic::warning("bad-declaration", format!("can't find the name that `{text}` declares"));
            self.fault = Some(fault.at(member.position).hint("it is shown as written; Doxygen's XML is more exact"));
        }
        self.macro_use = Some(MacroUse { text, scope: member.scope, docs: member.docs.finish(), place: entity.place });
    }
}

/// The member's declaration, if the parser finds the name in it that Doxygen did.
fn parse(member: &Member) -> Parsed {
    let mut parsed = parse_declaration(&with_named_bodies(&with_name_inside(member)), &member.scope);
    let Parsed::Declarations(found) = &mut parsed else { return parsed };
    for declaration in found {
        let found_name = without_spaces(&[&*declaration.name, &declaration.arguments].concat());
        if declaration.name.is_empty() || !member.name.is_empty() && found_name != without_spaces(&member.name) {
            return Parsed::Unreadable;
        }
        // A page's details write the name with its scope, which counts where nothing else tells.
        let is_unplaced = member.name.is_empty() && member.scope.is_empty();
        declaration.scope = if is_unplaced { declaration.scope.trim_start_matches(':') } else { &member.scope }.into();
        if member.is_scope() && !member.name.is_empty() {
            declaration.name.clone_from(&member.name);
        }
        declaration.out_of_line = false;
        declaration.returns = declaration.returns.replace(BODY, "{…}");
    }
    parsed
}

/// The declaration with `void (*name)(int)` for Doxygen's `void(* name) (int)` and `void(*) name(int)`.
fn with_name_inside(Member { text, name, .. }: &Member) -> String {
    if text.starts_with('#') || name.is_empty() || !text.contains(['*', '&']) {
        return text.clone();
    }
    let moved = ["*", "&"].iter().fold(text.replace(&format!("{name}) ("), &format!("{name})(")), |text, sign| {
        text.replacen(&format!("{sign}) {name}"), &format!("{sign}{name})"), 1)
    });
    // In `decltype(void *) name`, the parentheses are the type's own.
    if text.contains("decltype") { text.clone() } else { moved }
}

/// `text` with [`BODY`] for each `{ ... }` and `Outer::@3`.
fn with_named_bodies(text: &str) -> String {
    let is_generated_name = |word: &str| word.starts_with('@') || word.contains("::@") || word.contains("].");
    if text.starts_with('#') {
        return text.to_owned();
    }
    text.replace("{ ... }", BODY).split(' ').map(|word| if is_generated_name(word) { BODY } else { word }).join(" ")
}

/// What stands before and after the name, for another language or what macros have garbled.
fn as_written(member: &Member) -> Declaration {
    let (text, name) = (&member.text, &member.name);
    let is_word = |at: usize| text.as_bytes().get(at).is_some_and(|&byte| is_word_byte(byte));
    let mut places = text.match_indices(name).map(|(at, _)| at);
    let start = places.find(|&at| !is_word(at.wrapping_sub(1)) && !is_word(at + name.len()));
    let (before, after) = start.map_or((&**text, ""), |at| (&text[..at], &text[at + name.len()..]));
    Declaration {
        kind: member.kind,
        scope: member.scope.clone(),
        name: name.clone(),
        returns: before.trim().to_owned(),
        suffix: if after.starts_with(" (") { after.trim() } else { after }.to_owned(),
        ..Declaration::default()
    }
}

impl Member {
    /// Adds a macro's or a variable's value: to the declaration if it is one short line, else as code below it.
    pub(super) fn add_value(&mut self, value: &str) {
        const MAX_BYTES: usize = 160;
        let line = value.trim();
        if line.contains('\n') || line.len() > MAX_BYTES {
            self.long_value = Some(dedented(value));
        } else if !line.is_empty() {
            let needs_sign = !self.text.starts_with('#') && !line.starts_with(['=', '{', '(']);
            self.text.extend([if needs_sign { " = " } else { " " }, line]);
        }
    }

    /// Takes the constants out of `enum Mode { A = 1, B }`.
    pub(super) fn split_constants(&mut self) {
        let Some((head, body)) = self.text.split_once('{') else { return };
        let (body, mut depth) = (body.rsplit_once('}').map_or(body, |(body, _)| body), 0usize);
        let ends_constant = |c: char| {
            depth = (depth + usize::from(matches!(c, '(' | '{'))).saturating_sub(usize::from(matches!(c, ')' | '}')));
            c == ',' && depth == 0
        };
        for item in body.split(ends_constant).map(str::trim).filter(|item| !item.is_empty()) {
            let (name, value) = item.split_once('=').unwrap_or((item, ""));
            let (name, value) = (unqualified(name.trim()).to_owned(), value.trim().to_owned());
            match self.constants.last_mut() {
                // The comma was in a template's arguments, or in quotes.
                Some(last) if !name.bytes().all(is_word_byte) => last.value.extend([", ", item]),
                _ => self.constants.push(Constant { name, value, ..Constant::default() }),
            }
        }
        self.text = head.trim().to_owned();
        if matches!(&*self.text, "enum" | "enum class") || self.text.starts_with("enum :") {
            self.name = "@".to_owned();
        }
    }

    /// Gives the constants of this enum their ids and comments.
    pub(super) fn describe_constants(&mut self, described: Vec<Constant>) {
        let places: rustc_hash::FxHashMap<_, _> = self.constants.iter().map(|it| it.name.clone()).zip(0..).collect();
        for constant in described {
            match places.get(&constant.name).and_then(|&at: &usize| self.constants.get_mut(at)) {
                Some(known) => (known.id, known.docs) = (constant.id, constant.docs),
                None => self.constants.push(constant),
            }
        }
    }
}
