//! What a page is about, from its title and the trail of links above it.

use itertools::Itertools;
use scraper::ElementRef;

use super::prose::address;
use super::{below, is, links_in};
use crate::base::names::{qualify, split_scope};
use crate::base::slash_path::last_part;
use crate::base::text::collapsed;
use crate::model::MAIN_PAGE;
use crate::read::html::{has_class, text_of};

/// What a page documents, with its name or title.
pub(in crate::read::doxygen) enum Subject {
    /// A class, namespace or concept, after its keyword.
    Scope(&'static str, String),
    File(String),
    Listing(String),
    Folder(String),
    Group(String),
    Guide(String),
}

/// The keywords that a title ends in, and that a page's name starts with.
const KEYWORDS: [&str; 6] = ["class", "struct", "union", "namespace", "interface", "concept"];

/// The subject of a title such as `Box< T > Class Template Reference`.
pub(in crate::read::doxygen) fn subject_of_title(title: &str) -> Option<Subject> {
    let rest = title.strip_suffix(" Reference")?;
    let (name, word) = rest.strip_suffix(" Template").unwrap_or(rest).rsplit_once(' ')?;
    if name.split('<').next()?.contains(' ') && !name.contains('.') {
        return None;
    }
    match word {
        "File" => Some(Subject::File(name.to_owned())),
        "Directory" => Some(Subject::Folder(name.to_owned())),
        _ => KEYWORDS.iter().find(|it| it.eq_ignore_ascii_case(word)).map(|it| Subject::Scope(it, name.to_owned())),
    }
}

/// The subject of a title in another language: the word of it that the page is named after.
fn subject_of_translated_title(title: &str, page: &str) -> Option<Subject> {
    let letters = |text: &str| text.chars().filter(char::is_ascii_alphabetic).collect::<String>().to_lowercase();
    let title = title.replace("< ", "<").replace(", ", ",").replace(" >", ">");
    let named = |rest: &str| {
        let is_it =
            |word: &&str| [*word, word.split('<').next().unwrap_or_default()].map(letters).contains(&letters(rest));
        title.split([' ', '-']).find(is_it).map(|word| word.replace(',', ", "))
    };
    let scope = KEYWORDS.iter().find_map(|it| Some(Subject::Scope(it, named(page.strip_prefix(it)?)?)));
    scope.or_else(|| named(page).filter(|name| page.contains("_8") && name.contains('.')).map(Subject::File))
}

/// What stands above a page's contents.
pub(super) struct Heading {
    pub(super) subject: Subject,
    pub(super) is_template: bool,
    /// The text and the address of each folder, scope or page that it is in, outermost first.
    pub(super) trail: Vec<(String, Option<String>)>,
    /// The addresses of its groups.
    pub(super) groups: Vec<String>,
}

impl Heading {
    pub(super) fn find(root: ElementRef<'_>, contents: ElementRef<'_>, page: &str) -> Option<Self> {
        let name = last_part(page);
        let Some(title) = below(root).find(|it| has_class(*it, "headertitle")) else {
            // The main page may do without a title.
            let subject = (name == MAIN_PAGE).then(|| Subject::Guide(String::new()))?;
            return Some(Self { subject, is_template: false, trail: Vec::new(), groups: Vec::new() });
        };
        let title = title.child_elements().next().unwrap_or(title);
        let is_badge = |it: ElementRef<'_>| has_class(it, "mlabels") || has_class(it, "ingroups");
        let nodes = title.children().filter(|node| !ElementRef::wrap(*node).is_some_and(is_badge));
        let runs = nodes.flat_map(|node| node.descendants()).filter_map(|node| node.value().as_text());
        let text = collapsed(&runs.map(|run| &**run).collect::<String>());
        let target = |link: ElementRef<'_>| address(page, link.attr("href")?);
        let steps = below(root).filter(|it| is(*it, "li") && has_class(*it, "navelem"));
        let trail: Vec<_> = steps.map(|step| (text_of(step), links_in(step).next().and_then(target))).collect();
        // "A » B | C": a group before `»` only holds the next.
        let badge = title.child_elements().find(|it| has_class(*it, "ingroups"));
        let is_outer = |link: &ElementRef<'_>| {
            link.next_sibling().is_some_and(|next| next.value().as_text().is_some_and(|text| text.contains('»')))
        };
        let groups: Vec<_> =
            badge.into_iter().flat_map(links_in).filter(|it| !is_outer(it)).filter_map(target).collect();

        let has = |class| contents.child_elements().any(|child| has_class(child, class));
        let is_group = name.starts_with("group__") || has("memberdecls") || has("groupheader");
        let mut subject = match subject_of_title(&text).filter(|_| !name.starts_with("group__")) {
            _ if name.ends_with("_source") && has("fragment") => Subject::Listing(text.clone()),
            Some(subject) => subject,
            None if name.starts_with("dir_") && !has("textblock") => Subject::Folder(text.clone()),
            None if is_group => subject_of_translated_title(&text, name).unwrap_or(Subject::Group(text.clone())),
            None => Subject::Guide(text.clone()),
        };
        // With `HIDE_SCOPE_NAMES`, only the trail has the namespace.
        if let (Subject::Scope(_, name), [outer @ .., _]) = (&mut subject, &trail[..])
            && split_scope(name).0.is_empty()
        {
            *name = qualify(&outer.iter().map(|(step, _)| step).join("::"), name);
        }
        let is_template = text.contains(" Template ") || subject_of_title(&text).is_none();
        Some(Self { subject, is_template, trail, groups })
    }

    /// The scope of what the page lists, if it has one.
    pub(super) fn scope(&self) -> &str {
        if let Subject::Scope(_, name) = &self.subject { name } else { "" }
    }

    pub(super) fn is_concept(&self) -> bool {
        matches!(self.subject, Subject::Scope("concept", _))
    }

    /// The path of the file that the title calls `name`.
    pub(super) fn path(&self, name: &str) -> String {
        let base = last_part(name);
        self.trail.iter().map(|(step, _)| &**step).filter(|step| *step != base).chain([base]).join("/")
    }
}
