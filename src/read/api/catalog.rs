//! Gives every name its place: a page of its own, or an entry on the page of its class, group, namespace or file.
//!
//! Functions, classes, enums and namespaces have pages. A macro, typedef or variable has one only if there is
//! more to say than one line, since a library may have thousands of them.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::names::{file_page, group_page, symbol_page};
use super::{Api, Docs, Entity, File, MacroUse, Paths, Topic};
use crate::base::url;
use crate::model::{Inline, Kind, Page, Target};
use crate::read::syntax::{qualify, split_scope, without_template_arguments};

/// An undocumented specialisation with no more members than this is shown on its template's page.
const MAX_GUEST_MEMBERS: usize = 8;
/// How many classes up an inherited member is looked for.
pub(super) const MAX_ANCESTORS: usize = 32;

/// A place in [`Catalog::subjects`].
pub(super) type SubjectId = usize;

/// A subject in a list, with the one of its declarations that speaks for it there.
pub(super) type Item<'a> = (SubjectId, &'a Entity);

/// All the declarations of one qualified name.
pub(super) struct Subject<'a> {
    pub(super) qualified: String,
    /// Those of the leading kind come first.
    pub(super) entities: Vec<&'a Entity>,
    /// The first that is documented, of the leading kind.
    pub(super) lead: &'a Entity,
    /// Its class or namespace.
    pub(super) parent: Option<SubjectId>,
    /// The page that documents it. Empty if none does.
    pub(super) page: String,
    pub(super) owns_page: bool,
    pub(super) members: Vec<SubjectId>,
    /// The specialisations of a template, and the typedefs that only repeat a struct's or an enum's name.
    pub(super) companions: Vec<SubjectId>,
    pub(super) derived: Vec<SubjectId>,
    /// Non-members that belong with a class.
    pub(super) related: Vec<SubjectId>,
}

pub(super) struct Catalog<'a> {
    pub(super) api: &'a Api,
    pub(super) subjects: Vec<Subject<'a>>,
    pub(super) by_name: FxHashMap<String, SubjectId>,
    pub(super) groups: FxHashMap<&'a str, &'a Topic>,
    pub(super) files: FxHashMap<&'a str, &'a File>,
    paths: Paths<'a>,
    /// By their files and titles.
    pub(super) headings: FxHashMap<(&'a str, &'a str), &'a Docs>,
    pub(super) in_group: FxHashMap<&'a str, Vec<Item<'a>>>,
    pub(super) in_file: FxHashMap<&'a str, Vec<Item<'a>>>,
    /// By the page that shows them.
    pub(super) macro_uses: FxHashMap<String, Vec<&'a MacroUse>>,
    pub(super) error_codes: FxHashSet<&'a str>,
}

/// Which of the things that share a name it stands for: `struct stat` before `stat()`, and that before its macro.
fn precedence(entity: &Entity) -> u8 {
    match entity.declaration.kind {
        Kind::Namespace => 0,
        Kind::Struct | Kind::Class | Kind::Union => 1,
        Kind::Enum => 2,
        Kind::Function => 3,
        Kind::Macro => 5,
        _ => 4,
    }
}

/// Whether a constant of this enum is an error that calls return.
pub(super) fn is_error_code(enumeration: &Entity, constant: &Entity) -> bool {
    let has = |entity: &Entity, words: &[&str]| {
        let name = entity.declaration.name.to_ascii_lowercase();
        words.iter().any(|word| name.contains(word))
    };
    has(enumeration, &["err", "status", "result"]) && has(constant, &["error", "_err_"])
}

impl<'a> Catalog<'a> {
    pub(super) fn new(api: &'a Api) -> Self {
        let constants =
            api.entities.iter().flat_map(|owner| owner.enumerators.iter().filter(|it| is_error_code(owner, it)));
        let mut catalog = Self {
            api,
            subjects: Vec::new(),
            by_name: FxHashMap::default(),
            groups: api.groups.iter().map(|group| (&*group.id, group)).collect(),
            files: api.files.iter().map(|file| (&*file.path, file)).collect(),
            paths: Paths::new(api.files.iter().map(|file| &*file.path)),
            headings: api.headings.iter().map(|it| ((&*it.file, &*it.title), &it.docs)).collect(),
            in_group: FxHashMap::default(),
            in_file: FxHashMap::default(),
            macro_uses: FxHashMap::default(),
            error_codes: constants.map(|constant| &*constant.declaration.name).collect(),
        };
        catalog.gather();
        catalog.relate();
        catalog.house();
        catalog.index();
        catalog
    }

    fn gather(&mut self) {
        let names: Vec<_> = self.api.entities.par_iter().map(|entity| entity.declaration.qualified()).collect();
        self.by_name.reserve(names.len());
        self.subjects.reserve(names.len());
        for (entity, qualified) in self.api.entities.iter().zip(names) {
            match self.by_name.get(&qualified) {
                Some(&id) => self.subjects[id].entities.push(entity),
                None => {
                    self.by_name.insert(qualified.clone(), self.subjects.len());
                    self.subjects.push(Subject::new(qualified, entity));
                }
            }
        }
        for subject in &mut self.subjects {
            subject.entities.sort_by_key(|entity| precedence(entity));
            let leading = subject.entities.iter().copied().min_by_key(|it| (precedence(it), it.docs.is_none()));
            subject.lead = leading.unwrap_or(subject.lead);
        }
    }

    fn relate(&mut self) {
        for id in 0..self.subjects.len() {
            let entity = self.subjects[id].lead;
            let scope = &entity.declaration.scope;
            if let Some(&parent) = self.by_name.get(scope).filter(|_| !scope.is_empty()) {
                self.subjects[id].parent = Some(parent);
                self.subjects[parent].members.push(id);
            }
            for base in &entity.declaration.bases {
                let base = self.class(base, scope).filter(|&base| base != id);
                base.into_iter().for_each(|base| self.subjects[base].derived.push(id));
            }
            let related = self.subjects[id].entities.iter().find_map(|it| self.class(it.related_to.as_ref()?, scope));
            related.into_iter().for_each(|class| self.subjects[class].related.push(id));
        }
    }

    /// Decides each subject's page.
    fn house(&mut self) {
        let mut order: Vec<_> = (0..self.subjects.len()).collect();
        // A page must be known before its guests', and which of two alike names gets the plain one must not vary.
        order.par_sort_unstable_by_key(|&id| {
            let subject = &self.subjects[id];
            (subject.lead.declaration.kind == Kind::Type, subject.qualified.len(), &subject.qualified)
        });
        let mut taken = FxHashSet::default();
        for id in order {
            let principal = self.principal(id).filter(|&principal| self.subjects[principal].owns_page);
            principal.into_iter().for_each(|principal| self.subjects[principal].companions.push(id));
            let host = self.host(id, principal);
            let subject = &mut self.subjects[id];
            subject.owns_page = host.is_none();
            subject.page = host.unwrap_or_else(|| {
                let plain = symbol_page(&subject.lead.declaration.scope, &subject.lead.declaration.name);
                url::numbered(&plain).find(|name| taken.insert(name.clone())).unwrap_or_default()
            });
        }
        self.subjects.iter_mut().for_each(|subject| subject.companions.sort_unstable());
    }

    /// The template that `id` specialises, or the struct or enum that it is just another name for.
    pub(super) fn principal(&self, id: SubjectId) -> Option<SubjectId> {
        let Subject { lead, entities, .. } = &self.subjects[id];
        let declaration = &lead.declaration;
        let find = |name: &str| self.by_name.get(&qualify(&declaration.scope, name)).copied().filter(|&it| it != id);
        if declaration.is_class() {
            return find(declaration.name.split_once('<')?.0);
        }
        let tag = ["struct ", "union ", "enum "].iter().find_map(|key| declaration.returns.strip_prefix(key))?;
        let principal = find(tag).filter(|_| declaration.kind == Kind::Type && declaration.suffix.is_empty())?;
        let says_nothing_new = lead.docs.is_none() || lead.docs == self.subjects[principal].lead.docs;
        (entities.len() == 1 && says_nothing_new).then_some(principal)
    }

    /// The page that `id` is a guest on, or `None` if it gets its own.
    fn host(&self, id: SubjectId, principal: Option<SubjectId>) -> Option<String> {
        let subject = &self.subjects[id];
        let (declaration, parent) = (&subject.lead.declaration, subject.parent.map(|parent| &self.subjects[parent]));
        let class = parent.filter(|parent| parent.lead.declaration.is_class());
        let is_internal = declaration.scope.split(':').any(is_internal_namespace);
        if let Some(class) = class.filter(|class| !class.owns_page || !declaration.is_class()) {
            // Nobody calls the members of an undocumented helper.
            let is_shown = class.owns_page || !is_internal;
            return Some(if is_shown { class.page.clone() } else { String::new() });
        }
        let is_silent = self.is_silent(id);
        if let Some(principal) = principal
            && (!declaration.is_class() || is_silent && subject.members.len() <= MAX_GUEST_MEMBERS)
        {
            return Some(self.subjects[principal].page.clone());
        }
        let deserves_page =
            match declaration.kind {
                Kind::Namespace => true,
                _ if is_internal && is_silent => false,
                Kind::Function | Kind::Struct | Kind::Class | Kind::Union | Kind::Enum => true,
                _ => subject.entities.iter().filter_map(|entity| entity.docs.as_ref()).any(|docs| {
                    docs.says_more() || declaration.kind == Kind::Macro && declaration.parameters.is_some()
                }),
            };
        if deserves_page {
            return None;
        }
        let group = self.group_of(id).filter(|_| class.is_none()).map(|group| group_page(&group.id));
        let file = || self.files.get(&*subject.lead.place.file).map(|file| file_page(&file.path));
        group.or_else(|| parent.map(|parent| parent.page.clone())).or_else(file)
    }

    /// Whether no comment is about `id` or its direct members.
    fn is_silent(&self, id: SubjectId) -> bool {
        let family = self.subjects[id].members.iter().chain([&id]).flat_map(|&id| &self.subjects[id].entities);
        family.flat_map(|entity| entity.enumerators.iter().chain([*entity])).all(|entity| entity.docs.is_none())
    }

    /// Lists the subjects of each group and file.
    fn index(&mut self) {
        for (id, subject) in self.subjects.iter().enumerate().filter(|(_, subject)| !subject.page.is_empty()) {
            let is_member = subject.parent.is_some_and(|parent| self.subjects[parent].lead.declaration.is_class());
            let add = |list: &mut Vec<Item<'a>>, entity: &'a Entity| match list.last_mut() {
                Some((last, had)) if *last == id => {
                    *had = if had.docs.is_none() && entity.docs.is_some() { entity } else { had }
                }
                _ => list.push((id, entity)),
            };
            for &entity in &subject.entities {
                entity.groups.iter().for_each(|group| add(self.in_group.entry(group).or_default(), entity));
                if !is_member {
                    add(self.in_file.entry(&entity.place.file).or_default(), entity);
                }
            }
        }
        self.in_file.values_mut().for_each(|items| items.sort_by_key(|(_, entity)| entity.place.line));
        for call in &self.api.macro_uses {
            let class = self.class(&call.scope, "").map(|id| &self.subjects[id]).filter(|class| class.owns_page);
            let page = class.map_or_else(|| file_page(&call.place.file), |class| class.page.clone());
            self.macro_uses.entry(page).or_default().push(call);
        }
    }

    /// The group that `id` is listed under.
    pub(super) fn group_of(&self, id: SubjectId) -> Option<&'a Topic> {
        let subject = &self.subjects[id];
        let mut ids = [&subject.lead].into_iter().chain(&subject.entities).flat_map(|entity| &entity.groups);
        ids.find_map(|id| self.groups.get(&**id).copied())
    }

    /// The file that an include or a comment in the file `from` names.
    pub(super) fn find_file(&self, written: &str, from: &str) -> Option<&'a File> {
        self.paths.find(written, from).map(|at| &self.api.files[at])
    }

    /// What `name` means in `scope`, which is searched outwards.
    pub(super) fn find(&self, name: &str, mut scope: &str) -> Option<SubjectId> {
        loop {
            match self.by_name.get(&qualify(scope, name)) {
                None if !scope.is_empty() => scope = split_scope(scope).0,
                found => return found.copied(),
            }
        }
    }

    /// The class that `name` means in `scope`: a specialisation if there is one, else its template.
    pub(super) fn class(&self, name: &str, scope: &str) -> Option<SubjectId> {
        let name = name.trim_start_matches("::");
        let found = self.find(name, scope).or_else(|| self.find(&without_template_arguments(name), scope));
        found.filter(|&id| self.subjects[id].lead.declaration.is_class())
    }

    /// The classes that `id` derives from, nearest first.
    pub(super) fn ancestors(&self, id: SubjectId) -> Vec<SubjectId> {
        let mut ancestors = self.lineage(id);
        ancestors.truncate(MAX_ANCESTORS);
        ancestors
    }

    /// The same, until there are more than [`MAX_ANCESTORS`].
    pub(super) fn lineage(&self, id: SubjectId) -> Vec<SubjectId> {
        let (mut found, mut next) = (vec![id], 0);
        while let Some(&class) = found.get(next).filter(|_| found.len() <= MAX_ANCESTORS + 1) {
            let declaration = &self.subjects[class].lead.declaration;
            for base in declaration.bases.iter().filter_map(|base| self.class(base, &declaration.scope)) {
                found.extend((!found.contains(&base)).then_some(base));
            }
            next += 1;
        }
        found.split_off(1)
    }

    pub(super) fn target(&self, id: SubjectId) -> Target {
        let subject = &self.subjects[id];
        let fragment = (!subject.owns_page).then(|| url::symbol_anchor(&subject.qualified));
        Target::Page { name: subject.page.clone(), fragment }
    }

    /// A link to `id` that reads as its name does from inside `scope`.
    pub(super) fn link(&self, id: SubjectId, scope: &str) -> Inline {
        let qualified = &self.subjects[id].qualified;
        let name = qualified.strip_prefix(scope).and_then(|rest| rest.strip_prefix("::")).unwrap_or(qualified);
        Inline::link(self.target(id), vec![Inline::code(crate::model::Role::Plain, name)], None)
    }

    /// Every page but the listings.
    pub(super) fn pages(&self) -> Vec<Page> {
        let owners = (0..self.subjects.len()).filter(|&id| self.subjects[id].owns_page).collect::<Vec<_>>();
        let subject_pages =
            || owners.par_iter().with_max_len(crate::base::threads::BATCH).map(|&id| self.subject_page(id)).collect();
        let (overviews, mut pages): (_, Vec<_>) = rayon::join(|| self.overviews(), subject_pages);
        pages.extend(overviews);
        self.aim_links(&mut pages);
        pages
    }
}

impl<'a> Subject<'a> {
    fn new(qualified: String, entity: &'a Entity) -> Self {
        Self {
            qualified,
            entities: vec![entity],
            lead: entity,
            parent: None,
            page: String::new(),
            owns_page: false,
            members: Vec::new(),
            companions: Vec::new(),
            derived: Vec::new(),
            related: Vec::new(),
        }
    }
}

/// Whether libraries keep their helpers in a namespace of this name.
fn is_internal_namespace(name: &str) -> bool {
    matches!(name.trim_matches('_'), "detail" | "details" | "internal" | "impl")
}
