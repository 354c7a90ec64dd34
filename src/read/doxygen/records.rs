//! What the files of Doxygen's output say, and how it is joined.
//!
//! Doxygen lists a member with its file, its namespace and its group, and each list knows something else about it.
//! So a reader reports every [`Member`] that it sees, and those with one id are made one here.

use std::mem::take;
use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::comment::set_brief;
use super::links::Addresses;
use super::{declare, names};
use crate::base::diagnostic::{Diagnostic, Position};
use crate::base::names::{qualify, without_template_arguments};
use crate::model::{
    Access, Api, ApiItem, CodeFile, Docs, Inline, Kind, OutsideSymbol, Place, SourceConfig, Target, Topic, Use,
    file_page, group_page, guide_page,
};
use crate::read::Reading;

/// What one file says, or several.
#[derive(Default)]
pub(super) struct Records {
    pub(super) members: Vec<Member>,
    /// Each with its address, as are guides and files. Their parents, children and groups are addresses too.
    pub(super) groups: Vec<(String, Topic)>,
    pub(super) guides: Vec<(String, Topic)>,
    pub(super) files: Vec<(String, CodeFile)>,
    /// The addresses of files that a group lists, each with the group's.
    pub(super) grouped_files: Vec<(String, String)>,
    /// The address and the brief of each group and file that a group lists. Their own pages may hide it.
    pub(super) briefs: Vec<(String, Vec<Inline>)>,
    /// The address and the id of each section and anchor.
    pub(super) anchors: Vec<(String, String)>,
    pub(super) outside: Vec<OutsideSymbol>,
    pub(super) diagnostics: Vec<Diagnostic>,
    /// The address of all that is described in full, with the file that does so.
    pub(super) origins: Vec<(String, Arc<str>)>,
    /// Of the files that could not be read.
    pub(super) failures: Reading,
}

/// One listing of a class, a namespace, or something that they or a file declare.
#[derive(Default)]
pub(super) struct Member {
    /// The same in all its listings, and what links to it are known by. Empty where there is none.
    pub(super) id: String,
    pub(super) detail_level: DetailLevel,
    /// As the list that it is in suggests. The declaration may know better.
    pub(super) kind: Kind,
    pub(super) scope: String,
    /// Unqualified. Where this is empty, the declaration has to tell.
    pub(super) name: String,
    /// The declaration, as it would stand in its scope.
    pub(super) text: String,
    pub(super) docs: Docs,
    /// A value that is too long for the declaration.
    pub(super) long_value: Option<String>,
    /// A class's bases, where `text` lacks them.
    pub(super) bases: Vec<String>,
    /// Whether `bases` may have the bases of its bases too.
    pub(super) has_indirect_bases: bool,
    pub(super) constants: Vec<Constant>,
    /// The addresses of its groups.
    pub(super) groups: Vec<String>,
    pub(super) heading: Option<Arc<str>>,
    pub(super) access: Access,
    /// Whether a class lists it.
    pub(super) is_in_class: bool,
    /// Whether its class lists it as a friend or a relative, and not as a member.
    pub(super) is_friend_or_related: bool,
    pub(super) place: Option<SourceLine>,
    pub(super) definition: Option<SourceLine>,
    pub(super) uses: Vec<Use>,
    pub(super) used_by: Vec<Use>,
    /// Where to warn about it.
    pub(super) position: Option<Position>,
}

/// How much a listing tells, least first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum DetailLevel {
    /// Only that it belongs somewhere.
    #[default]
    Mention,
    /// Its declaration and its brief.
    Summary,
    Full,
}

/// A constant of an enum.
#[derive(Default)]
pub(super) struct Constant {
    pub(super) id: String,
    pub(super) name: String,
    /// Without the `=`.
    pub(super) value: String,
    pub(super) docs: Docs,
}

/// A line of a source file.
#[derive(Clone, Default)]
pub(super) struct SourceLine {
    /// The address of the file's page or listing, or empty.
    pub(super) address: String,
    /// What to call the file if nothing has that address.
    pub(super) name: String,
    /// Zero where it isn't known.
    pub(super) line: u32,
}

impl FromIterator<Records> for Records {
    fn from_iter<Files: IntoIterator<Item = Records>>(files: Files) -> Self {
        let mut all = Self::default();
        for records in files {
            all.members.extend(records.members);
            all.groups.extend(records.groups);
            all.guides.extend(records.guides);
            all.files.extend(records.files);
            all.grouped_files.extend(records.grouped_files);
            all.briefs.extend(records.briefs);
            all.anchors.extend(records.anchors);
            all.outside.extend(records.outside);
            all.diagnostics.extend(records.diagnostics);
            all.origins.extend(records.origins);
            all.failures.append(records.failures);
        }
        all
    }
}

impl Member {
    pub(super) fn is_scope(&self) -> bool {
        self.kind.is_class() || self.kind == Kind::Namespace
    }

    fn merge(&mut self, mut other: Self) {
        if other.detail_level > self.detail_level {
            std::mem::swap(self, &mut other);
        }
        // A group's page may leave the namespace out, and a file's page always does where scopes are hidden.
        if other.scope.len() > self.scope.len() && (self.scope.is_empty() || !self.is_scope()) {
            self.scope = other.scope;
        }
        if self.docs.is_empty() {
            self.docs = other.docs;
        } else if self.docs.brief.is_empty() {
            set_brief(&mut self.docs, other.docs.brief);
        }
        self.long_value = self.long_value.take().or(other.long_value);
        other.groups.retain(|group| !self.groups.contains(group));
        self.groups.extend(other.groups);
        self.heading = self.heading.take().or(other.heading);
        self.place = self.place.take().or(other.place);
        self.is_in_class |= other.is_in_class;
        self.is_friend_or_related |= other.is_friend_or_related;
        if self.access == Access::Public {
            self.access = other.access;
        }
    }
}

/// One member for each id, in the order in which they are documented.
fn merge_by_id(mut listed: Vec<Member>) -> Vec<Member> {
    listed.sort_by_key(|member| (std::cmp::Reverse(member.detail_level), member.scope.contains('<')));
    let (mut members, mut places) = (Vec::<Member>::new(), FxHashMap::<String, usize>::default());
    for member in listed {
        // An id is a hash of the name. Two files may each have such a macro, and a specialisation its template's members.
        let is_different_member = |had: &Member| {
            member.detail_level == DetailLevel::Full && had.text != member.text
                || member.is_in_class && had.is_in_class && had.scope != member.scope && !member.is_scope()
        };
        match places.get(&member.id).filter(|&&at| !member.id.is_empty() && !is_different_member(&members[at])) {
            Some(&at) => members[at].merge(member),
            None if member.detail_level == DetailLevel::Mention => {}
            None => {
                places.entry(member.id.clone()).or_insert(members.len());
                members.push(member);
            }
        }
    }
    members
}

/// Spells each class's name one way, in its own scope and in its members'.
fn normalize_scopes(members: &mut [Member]) {
    let classes = members.iter().filter(|it| it.is_scope() && it.name.contains('<'));
    let mut specialised = FxHashSet::default();
    for class in classes.sorted_by_key(|class| class.scope.len()) {
        specialised.insert(qualify(&names::normalized_scope(&class.scope, &specialised), &class.name));
    }
    members.par_iter_mut().for_each(|member| member.scope = names::normalized_scope(&member.scope, &specialised));
}

/// Gives source files the paths that their pages are named after.
pub(super) struct Paths {
    by_address: FxHashMap<String, Arc<str>>,
    /// The folder of the machine that Doxygen ran on, where it wrote absolute paths.
    root: String,
}

impl Paths {
    fn new(files: &[(String, CodeFile)]) -> Self {
        let is_absolute = |path: &&str| path.starts_with('/') || path.get(1..3) == Some(":/");
        let absolute: Vec<_> = files.iter().map(|(_, file)| &*file.path).filter(is_absolute).collect();
        let first = absolute.first().copied().unwrap_or_default();
        let mut folders = first.rmatch_indices('/').map(|(at, _)| &first[..=at]);
        let root = folders.find(|folder| absolute.iter().all(|path| path.starts_with(folder))).unwrap_or_default();
        let mut paths = Self { by_address: FxHashMap::default(), root: root.to_owned() };
        paths.by_address = files.iter().map(|(address, file)| (address.clone(), paths.relative(&file.path))).collect();
        paths
    }

    fn relative(&self, path: &str) -> Arc<str> {
        let parts = path.strip_prefix(&self.root).unwrap_or(path).split(['/', '\\']);
        parts.filter(|part| !matches!(*part, "" | "." | "..")).join("/").into()
    }

    pub(super) fn place(&self, source_line: &SourceLine) -> Place {
        let file =
            self.by_address.get(&source_line.address).cloned().unwrap_or_else(|| self.relative(&source_line.name));
        Place { file, line: source_line.line }
    }
}

/// The ids of topics, by their addresses.
pub(super) type TopicIds = FxHashMap<String, String>;

/// The topics of one sort by their titles, with ids in place of addresses.
fn topics(
    found: Vec<(String, Topic)>,
    page: fn(&str) -> String,
    paths: &Paths,
    addresses: &mut Addresses,
) -> (Vec<Topic>, TopicIds) {
    let ids: TopicIds = found.iter().map(|(address, topic)| (address.clone(), topic.id.clone())).collect();
    let mut topics = Vec::new();
    for (address, mut topic) in found {
        addresses.insert(address, Target::page(page(&topic.id)));
        topic.parent = topic.parent.and_then(|parent| ids.get(&parent).cloned());
        topic.children = topic.children.iter().filter_map(|child| ids.get(child).cloned()).collect();
        topic.file = paths.relative(&topic.file);
        topics.push(topic);
    }
    topics.sort_by_cached_key(|topic| topic.title.to_lowercase());
    (topics, ids)
}

impl Records {
    /// Notes that all of it was read from `file`.
    pub(super) fn found_in(mut self, file: &str) -> Self {
        let file: Arc<str> = file.into();
        let members = self.members.iter().filter(|it| it.detail_level == DetailLevel::Full).map(|member| &member.id);
        let topics = self.groups.iter().chain(&self.guides).map(|(address, _)| address);
        let addresses = members.chain(topics).chain(self.files.iter().map(|(address, _)| address));
        self.origins = addresses.map(|address| (address.clone(), file.clone())).collect();
        self
    }

    fn fill_in_briefs(&mut self) {
        let mut briefs: FxHashMap<_, _> = take(&mut self.briefs).into_iter().collect();
        let groups = self.groups.iter_mut().map(|(address, group)| (address, &mut group.docs));
        let all = groups.chain(self.files.iter_mut().map(|(address, file)| (address, &mut file.docs)));
        for (address, docs) in all.filter(|(_, docs)| docs.brief.is_empty()) {
            set_brief(docs, briefs.remove(address).unwrap_or_default());
        }
    }

    pub(super) fn into_reading(mut self, settings: &SourceConfig) -> Reading {
        let (mut api, mut addresses, paths) = (Api::default(), Addresses::default(), Paths::new(&self.files));
        self.fill_in_briefs();
        let group_ids;
        (api.groups, group_ids) = topics(take(&mut self.groups), group_page, &paths, &mut addresses);
        (api.guides, _) = topics(take(&mut self.guides), guide_page, &paths, &mut addresses);
        let file_groups = self.grouped_files.into_iter().sorted().dedup().into_group_map();
        for (address, mut file) in self.files {
            file.path = paths.relative(&file.path);
            file.groups =
                file_groups.get(&address).into_iter().flatten().flat_map(|it| group_ids.get(it)).cloned().collect();
            addresses.insert(address, Target::page(file_page(&file.path)));
            api.files.push(file);
        }
        addresses.extend(self.anchors.into_iter().map(|(address, id)| (address, Target::Id(id))));

        normalize_scopes(&mut self.members);
        let mut members = merge_by_id(self.members);
        drop_indirect_bases(&mut members);
        let declared: Vec<_> =
            members.into_par_iter().map(|it| declare::declare(it, &paths, &group_ids, settings)).collect();
        for declared in declared {
            for (id, name) in declared.names {
                addresses.entry(id).or_insert(Target::Qualified(name));
            }
            api.entities.extend(declared.entities.into_iter().map(Box::new));
            api.macro_uses.extend(declared.macro_use);
            self.diagnostics.extend(declared.fault);
        }
        super::references::drop_locals(&mut api);
        for file in api.files.iter_mut().filter(|_| !settings.has_listings()) {
            file.listing = None;
        }
        add_missing_files(&mut api);
        self.diagnostics.extend(crate::read::api::settle(&mut api, settings));
        for (address, file) in self.origins {
            let item = match addresses.get(&address) {
                Some(Target::Page { name, .. }) => ApiItem::Page(name.clone()),
                Some(Target::Qualified(name)) => ApiItem::Symbol(name.clone()),
                _ => continue,
            };
            api.origins.entry(item).or_insert(file);
        }
        super::links::replace_addresses(&mut api, addresses);
        self.failures.diagnostics.extend(self.diagnostics);
        Reading { api: Api { outside: self.outside, ..api }, ..self.failures }
    }
}

/// What a class, a namespace or a concept is, by its keyword.
pub(super) fn scope_kind(keyword: &str) -> Kind {
    match keyword {
        "namespace" => Kind::Namespace,
        "struct" => Kind::Struct,
        "union" => Kind::Union,
        "concept" => Kind::Type,
        _ => Kind::Class,
    }
}

/// A page with a diagram names its bases only above the members that it inherits, from near and far alike.
fn drop_indirect_bases(members: &mut [Member]) {
    let classes = members.iter().filter(|member| !member.bases.is_empty());
    let bases: FxHashMap<_, _> =
        classes.map(|class| (qualify(&class.scope, &class.name), class.bases.clone())).collect();
    for class in members.iter_mut().filter(|member| member.has_indirect_bases) {
        let bases_of = |base: &String| bases.get(base).or_else(|| bases.get(&without_template_arguments(base)));
        let further: FxHashSet<_> = class.bases.iter().filter_map(bases_of).flatten().collect();
        class.bases.retain(|base| !further.contains(base));
    }
}

/// Gives a page to each file that is only named, since it is the home of what has no other.
fn add_missing_files(api: &mut Api) {
    let mut known: FxHashSet<_> = api.files.iter().map(|file| file.path.clone()).collect();
    let entities = api.entities.iter().filter(|entity| entity.access != Access::Private);
    let places = entities.flat_map(|entity| entity.definition.iter().chain([&entity.place]));
    let places = places.chain(api.macro_uses.iter().map(|call| &call.place));
    let missing = places.filter(|place| !place.file.is_empty() && known.insert(place.file.clone()));
    api.files.extend(missing.map(|place| CodeFile { path: place.file.clone(), ..CodeFile::default() }));
}
