//! Points the links that name a group, guide, file, section or inherited member at it.
//!
//! A comment writes all of these like a symbol's name. What is left as a symbol, the link step resolves.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::catalog::Catalog;
use super::names::{file_page, group_page, guide_page};
use crate::model::*;
use crate::read::syntax::{qualify, split_scope, without_template_arguments};

struct Aimer<'c, 'a> {
    catalog: &'c Catalog<'a>,
    guides: FxHashSet<&'a str>,
    /// The ids of sections and anchors.
    ids: FxHashSet<String>,
}

impl Catalog<'_> {
    pub(super) fn aim_links(&self, pages: &mut [Page]) {
        let aimer = Aimer {
            catalog: self,
            guides: self.api.guides.iter().map(|guide| &*guide.id).collect(),
            ids: pages.par_iter().flat_map_iter(ids).collect::<Vec<_>>().into_iter().collect(),
        };
        pages.par_iter_mut().with_max_len(crate::base::threads::BATCH).for_each(|page| {
            aimer.run(&mut page.summary, &page.file);
            each_run_mut(&mut page.body, &mut |run| aimer.run(run, &page.file));
        });
    }
}

fn ids(page: &Page) -> Vec<String> {
    let mut ids = Vec::new();
    each_block(&page.body, &mut |block| {
        if let Block::Section(section) = block {
            ids.extend(section.id.clone());
        }
    });
    let mut note_anchors = |run| {
        each_inline(run, &mut |inline| {
            if let Inline::Anchor(id) = inline {
                ids.push(id.clone());
            }
        });
    };
    note_anchors(&page.summary);
    each_run(&page.body, &mut note_anchors);
    ids
}

impl Aimer<'_, '_> {
    fn run(&self, run: &mut [Inline], file: &str) {
        for inline in run {
            match inline {
                Inline::Link(link) => self.aim(link, file),
                Inline::Styled(_, content) | Inline::Code(_, content) => self.run(content, file),
                _ => {}
            }
        }
    }

    fn aim(&self, link: &mut Link, file: &str) {
        let Target::Symbol { name, scope, .. } = &link.target else { return };
        let catalog = self.catalog;
        let topic = (catalog.groups.contains_key(&**name).then(|| group_page(name)))
            .or_else(|| self.guides.contains(&**name).then(|| guide_page(name)));
        // `\ref` usually means the topic, and a bare name the symbol.
        if let Some(page) =
            topic.filter(|_| link.position.is_some() || link.content.is_empty() || catalog.find(name, scope).is_none())
        {
            if plain(&link.content) == *name {
                link.content.clear();
            }
            link.target = Target::page(page);
        } else if self.ids.contains(name) && (link.position.is_some() || link.content.is_empty()) {
            link.target = Target::Id(name.clone());
        } else if let Some(target) = self.other_target(name, scope, file) {
            if link.content.is_empty() {
                link.content = vec![Inline::code(Role::Literal, name)];
            }
            link.target = target;
        }
    }

    fn other_target(&self, name: &str, scope: &str, file: &str) -> Option<Target> {
        let catalog = self.catalog;
        if let Some(file) = name.contains('.').then(|| catalog.find_file(name, file)).flatten() {
            return Some(Target::page(file_page(&file.path)));
        }
        let name = name.split_once('(').filter(|(name, _)| !name.ends_with("operator")).map_or(name, |(name, _)| name);
        let (owner, member) = split_scope(name.trim_start_matches("::"));
        let owner = if owner.is_empty() { catalog.class(scope, "")? } else { self.owner(owner, scope)? };
        let subject = &catalog.subjects[owner];
        if subject.lead.enumerators.iter().any(|constant| constant.declaration.name == member) {
            // The constants of a plain enum are in the scope around it, and of a scoped one inside it.
            return Some(Target::Symbol {
                name: member.to_owned(),
                scope: subject.qualified.clone(),
                reach: Reach::ThisSource,
            });
        }
        // In its own class, the name of the class is not that of a constructor.
        if name == without_template_arguments(&subject.lead.declaration.name) {
            return Some(catalog.target(owner));
        }
        let inherits = !subject.lead.declaration.bases.is_empty();
        let classes = [owner].into_iter().chain(if inherits { catalog.ancestors(owner) } else { Vec::new() });
        let mut members =
            classes.filter_map(|class| catalog.by_name.get(&qualify(&catalog.subjects[class].qualified, member)));
        members.find(|&&id| !catalog.subjects[id].page.is_empty()).map(|&id| catalog.target(id))
    }

    /// The class or enum that `name` means, also through a typedef.
    fn owner(&self, name: &str, scope: &str) -> Option<usize> {
        let catalog = self.catalog;
        let id = catalog.find(name, scope).or_else(|| catalog.class(name, scope))?;
        let declaration = &catalog.subjects[id].lead.declaration;
        let aliased = declaration.returns.rsplit(' ').next().filter(|_| declaration.kind == Kind::Type);
        aliased.and_then(|name| catalog.find(name, &declaration.scope)).or(Some(id))
    }
}
