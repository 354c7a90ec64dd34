//! Where one link leads, and the warning if that is nowhere.

use super::targets::PageOrSymbol;
use super::text::PageLinker;
use super::{Found, Miss, Usage};
use crate::base::diagnostic::{Diagnostic, closest, did_you_mean};
use crate::base::names::without_arguments;
use crate::base::slash_path::last_part;
use crate::base::url;
use crate::model::*;

/// The schemes that a link may have. Any other could run a script, or start a program on the reader's machine.
const SCHEMES: [&str; 11] = ["http", "https", "mailto", "ftp", "ftps", "tel", "irc", "ircs", "news", "xmpp", "matrix"];

/// A page with more ids than this gets no suggestion for a dead fragment, which would compare them all.
const MAX_IDS_COMPARED: usize = 400;

/// What a `\ref` finds.
enum Meaning {
    /// A topic, a guide, a section or an anchor.
    Label(Location),
    Name(Result<Found, Miss>),
}

impl PageLinker<'_> {
    pub(super) fn target(&mut self, link: &mut Link) -> Option<Target> {
        if let Some(index) = self.index_of_folder(&link.target) {
            return Some(Target::File(index, None));
        }
        let location = match &link.target {
            Target::Page { name, fragment } => self.page(link, name, fragment.as_deref()),
            Target::Path(path) => self.path(link, path),
            Target::Symbol { .. } => return self.name(link),
            Target::Qualified(name) => self.library.declared(self.source, name).map(|id| self.library.entrance(id)),
            Target::Earlier(earlier) => self.earlier(earlier),
            Target::Id(id) => self.targets.id(self.id, id).or_else(|| {
                self.warn(link, |_| {
                    Diagnostic::warning("dead-anchor", format!("no page of this source has the id `{id}`"))
                        .hint("check its spelling, or give the target that id")
                });
                None
            }),
            Target::Specification => {
                let address = self.library.catalog.sources[self.source].settings.spec_url.clone();
                return address.filter(|address| is_safe(address)).map(Target::External);
            }
            // Linking itself has made this one, to a base class on a neighbouring site.
            Target::External(address) if link.position.is_none() && url::is_on_this_host(address) => {
                return Some(link.target.clone());
            }
            Target::External(address) if !is_safe(address) => {
                self.warn(link, |_| {
                    let start: String = address.chars().take(40).collect();
                    Diagnostic::warning("unsafe-link", format!("`{start}` is not an address that a page may link to"))
                        .hint(format!("use one of the schemes {}", SCHEMES.join(", ")))
                });
                None
            }
            Target::Attachment(file, fragment) => {
                let Some(page) = self.targets.files.of_attachment(self.library, file, self.source) else {
                    return Some(Target::File(self.targets.copies[self.source].get(file)?.clone(), fragment.clone()));
                };
                Some(Location { page, anchor: None })
            }
            Target::External(_) | Target::Resolved(_) | Target::File(..) => return Some(link.target.clone()),
        };
        // Doxygen links every mention of a class, a group or a file, on its own page too, where that leads nowhere.
        let is_doxygens = self.library.catalog.sources[self.source].format == Format::Doxygen;
        location.filter(|to| !is_doxygens || to.page != self.id || to.anchor.is_some()).map(Target::Resolved)
    }

    fn page(&mut self, link: &Link, name: &str, fragment: Option<&str>) -> Option<Location> {
        let source = self.source;
        let page = if name.is_empty() { Some(self.id) } else { self.guide_of_another_source(name) };
        let found = page.map(PageOrSymbol::Page).or_else(|| self.targets.page(source, name));
        let cites_refpage = self.library.catalog.sources[source].format == Format::Docbook;
        let found = found.or_else(|| cites_refpage.then(|| self.targets.page_of_variants(source, name)).flatten());
        let found = found.or_else(|| self.targets.page_in_sibling(self.id, name));
        let Some(found) = found else {
            self.warn(link, |targets| {
                Diagnostic::warning("dead-link", format!("this source has no page or symbol `{name}`"))
                    .hint(did_you_mean(targets.suggestion(Some(source), name), "check its spelling, or add the page"))
            });
            return None;
        };
        let page = found.page();
        let Some(fragment) = fragment.filter(|fragment| !fragment.is_empty()) else {
            // A name that only forwards to the page says as much as the text does.
            let forwarded = (self.library.pages[page].page.name != name).then(|| last_part(name));
            let found = self.narrowed(found, &plain(&link.content));
            return Some(self.targets.location(forwarded.map_or(found, |name| self.narrowed(found, name))));
        };
        if name.is_empty()
            && self.targets.fragment(page, fragment).is_none()
            && let Some(location) = self.beyond_this_page(fragment)
        {
            return Some(location);
        }
        let anchor = self.anchor(link, page, fragment);
        Some(if anchor.is_some() { Location { page, anchor } } else { self.targets.location(found) })
    }

    /// The id on `page` that `fragment` means. It warns if there is none.
    fn anchor(&mut self, link: &Link, page: PageId, fragment: &str) -> Option<String> {
        let anchor = self.targets.fragment(page, fragment);
        // Browsers take `#top` to the top of any page.
        if anchor.is_none() && fragment != "top" {
            self.warn(link, |targets| {
                let ids = targets.anchors[page].ids().map(|(id, _)| id);
                let meant = (ids.size_hint().0 <= MAX_IDS_COMPARED).then(|| closest(fragment, ids)).flatten();
                let name = &targets.library.pages[page].page.name;
                Diagnostic::warning("dead-anchor", format!("the page `{name}` has no anchor `{fragment}`"))
                    .hint(did_you_mean(meant, "the link leads to the top of the page; correct or drop its fragment"))
            });
        }
        anchor
    }

    /// A guide may link to a file in its source's folder that this source leaves to another.
    fn guide_of_another_source(&self, name: &str) -> Option<PageId> {
        self.library.pages[self.id].page.markdown.as_ref()?;
        if self.library.page_or_folder(self.source, name).is_some() {
            return None;
        }
        self.targets.files.under_root(self.library, name, self.source)
    }

    /// A README may link to the folder of the guides or of the headers, which stands for that source's index.
    fn index_of_folder(&self, target: &Target) -> Option<String> {
        let (Target::Page { name, .. }, sources) = (target, &self.library.catalog.sources) else { return None };
        self.library.pages[self.id].page.markdown.as_ref()?;
        let folder = sources[self.source].root.as_ref()?.join(name);
        let source = sources.iter().find(|it| it.root.as_ref() == Some(&folder) && it.front_page.is_none())?;
        let is_page = name.is_empty() || self.library.page_or_folder(self.source, name).is_some();
        (!is_page).then(|| url::source_index(&source.folder))
    }

    /// In Doxygen's Markdown, `[text](#id)` is a `\ref`.
    fn beyond_this_page(&self, id: &str) -> Option<Location> {
        let guide = self.library.pages[self.id].page.markdown.as_ref()?;
        self.targets.label_in(self.source, id).or_else(|| {
            if !guide.has_commands && !self.library.catalog.sources[self.source].format.is_code() {
                return None;
            }
            match self.meaning_or_label(id, "") {
                Meaning::Label(location) => Some(location),
                Meaning::Name(Ok(Found::Symbol(id))) => Some(self.library.location(id)),
                Meaning::Name(_) => None,
            }
        })
    }

    fn path(&mut self, link: &Link, path: &PathLink) -> Option<Location> {
        let (library, files) = (self.library, self.targets.files);
        let found =
            files.find(library, &path.from, &path.written, self.source).map(|page| Location { page, anchor: None });
        let old = || self.targets.by_doxygens_address(self.source, &path.written, path.fragment.as_deref());
        let Some(Location { page, anchor }) = found.or_else(old) else {
            self.warn(link, |_| {
                let message = format!("no source has a page for `{}`", path.written);
                let dead =
                    Diagnostic::warning("dead-link", message).hint("check the path, or add the file to a source");
                path.refusal.clone().map_or(dead, Diagnostic::into_warning)
            });
            return None;
        };
        let Some(fragment) = path.fragment.as_ref().filter(|_| anchor.is_none()) else {
            return Some(Location { page, anchor });
        };
        let linked = &library.pages[page];
        if linked.page.markdown.is_some() {
            return Some(Location { page, anchor: self.anchor(link, page, fragment) });
        }
        // `#L12` is a line in a repository's viewer, and Doxygen's anchors are hashes. Neither is a fault.
        let listing = library.page_called(linked.source, &listing_page(&linked.page.file));
        let with_anchor = |page| Some(Location { page, anchor: Some(self.targets.fragment(page, fragment)?) });
        with_anchor(page).or_else(|| with_anchor(listing?)).or(Some(Location { page, anchor: None }))
    }

    /// A link to `sin` that reads `sinpi` leads to `sinpi` on that page.
    fn narrowed(&self, found: PageOrSymbol, text: &str) -> PageOrSymbol {
        let PageOrSymbol::Page(page) = found else { return found };
        let target = &self.library.pages[page].page;
        let table = self.library.table(self.library.pages[page].source);
        let rivals = if text == target.name || text == target.title { &[] } else { table.all(text) };
        rivals.iter().find(|id| id.page == page).map_or(found, |&id| PageOrSymbol::Symbol(id))
    }

    /// What the resolver says of a link to a name. It warns if that is nothing.
    pub(super) fn meaning(&mut self, link: &Link) -> Option<Found> {
        let Target::Symbol { name, scope, reach } = &link.target else { return None };
        let usage = if is_deliberate(link) || *reach != Reach::Near { Usage::Link(reach) } else { Usage::Word };
        let found = self.library.resolve(name, usage, self.library.viewpoint(self.id, scope));
        found.map_err(|miss| self.warn(link, |targets| targets.explain(miss, name))).ok()
    }

    /// What `\ref name` means. What can be seen from here in the page's own source comes first, then the ids of other
    /// sources, then symbols that are further off, and last a heading's words.
    fn meaning_or_label(&self, name: &str, scope: &str) -> Meaning {
        let (library, from) = (self.library, self.library.viewpoint(self.id, scope));
        let on_this_page = || {
            let is_here = self.targets.anchors[self.id].is_spelled_out(name) && library.topic(name, from).is_none();
            is_here.then(|| Location { page: self.id, anchor: Some(name.to_owned()) })
        };
        if let Some(location) = on_this_page().or_else(|| self.targets.label_in(self.source, name)) {
            return Meaning::Label(location);
        }
        let found = library.resolve(name, Usage::Link(&Reach::Near), from);
        let is_near = matches!(found, Ok(Found::Page(page)) if library.pages[page].page.kind == PageKind::File)
            || library.visible(self.source, without_arguments(name), from).is_some();
        let label = if is_near { None } else { self.targets.further_label(self.id, name) };
        let label = label.or_else(|| found.is_err().then(|| self.targets.heading(self.id, name)).flatten());
        label.map_or(Meaning::Name(found), Meaning::Label)
    }

    /// The target of a link to a name. After `\ref`, that may be an id, a topic or a file too.
    fn name(&mut self, link: &mut Link) -> Option<Target> {
        let Target::Symbol { name, scope, reach } = &link.target else { return None };
        let is_in_comment = *reach == Reach::Near;
        let found = if is_in_comment && is_deliberate(link) {
            match self.meaning_or_label(name, scope) {
                Meaning::Label(location) => {
                    if link.content.is_empty() {
                        link.content = vec![Inline::text(self.targets.name_of_label(&location))];
                    }
                    return Some(Target::Resolved(location));
                }
                Meaning::Name(found) => {
                    found.map_err(|miss| self.warn(link, |targets| targets.explain(miss, name))).ok()?
                }
            }
        } else {
            self.meaning(link)?
        };
        // In a guide, `#name` and `::name` keep their signs until they turn out to be links.
        if let ([Inline::Text(text)], None) = (&mut link.content[..], &link.position)
            && text.trim_start_matches(['#', ':']).starts_with(name.as_str())
        {
            *text = text.trim_start_matches(['#', ':']).to_owned();
        }
        Some(match found {
            Found::Symbol(id) => Target::Resolved(self.library.location(id)),
            Found::Outside(at) => {
                let OutsideSymbol { address, title, .. } = &self.library.catalog.outside[at];
                if link.content.is_empty() && !title.is_empty() {
                    link.content = vec![Inline::text(title)];
                }
                Target::External(address.clone())
            }
            Found::Page(page) => {
                // A topic is called by its title, and a file as it was written.
                match self.library.pages[page].page.kind {
                    PageKind::Group | PageKind::Guide if is_in_comment && plain(&link.content) == *name => {
                        link.content.clear();
                    }
                    PageKind::File if link.content.is_empty() => link.content = label(&link.target),
                    _ => {}
                }
                Target::Resolved(Location { page, anchor: None })
            }
        })
    }

    fn earlier(&self, EarlierLocation { source, page, anchor }: &EarlierLocation) -> Option<Location> {
        let source = self.library.catalog.sources.iter().position(|own| own.settings.key() == *source)?;
        Some(Location { page: self.library.page_called(source, page)?, anchor: anchor.clone() })
    }
}

/// Whether an author asked for the link. A reader's guess has no position, and always has text.
fn is_deliberate(link: &Link) -> bool {
    link.position.is_some() || link.content.is_empty()
}

/// The text for a link that has none, from what it asked for.
pub(super) fn label(target: &Target) -> Vec<Inline> {
    vec![match target {
        Target::Symbol { name, .. } | Target::Qualified(name) => Inline::code(Role::Literal, name),
        Target::Page { name, fragment } if name.is_empty() => Inline::text(fragment.as_deref().unwrap_or_default()),
        Target::Page { name: text, .. } | Target::Id(text) | Target::External(text) | Target::File(text, _) => {
            Inline::text(text)
        }
        Target::Path(path) => Inline::text(&path.written),
        Target::Attachment(file, _) => Inline::text(&file.name),
        Target::Specification => Inline::text("the specification"),
        Target::Resolved(_) | Target::Earlier(_) => return Vec::new(),
    }]
}

/// Whether `address` is absolute, with a scheme that only opens a document.
pub(super) fn is_safe(address: &str) -> bool {
    let scheme = address.split_once(':').map(|(scheme, _)| scheme);
    address.starts_with("//") || scheme.is_some_and(|scheme| SCHEMES.iter().any(|own| own.eq_ignore_ascii_case(scheme)))
}
