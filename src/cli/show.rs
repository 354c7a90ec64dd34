//! `refsite show`.

use itertools::Itertools;

use super::lookup::{self, Found, completed, dialect_title, in_markdown, subject_at, subject_on, width};
use super::search::open;
use super::{Global, Outcome, rules, say};
use crate::base::diagnostic::Result;
use crate::base::names::{qualify, unqualified};
use crate::base::text::printable;
use crate::model::Standing;
use crate::search::Hit;
use crate::site::Site;
use crate::write::Subject;
use crate::write::terminal::Article;

const MOST_NAMESAKES: usize = 20;
/// Hundreds of constants are 1.
const MOST_WITH_SAME_VALUE: usize = 8;

#[derive(clap::Args)]
#[group(id = "show")]
pub(super) struct Arguments {
    #[command(flatten)]
    lookup: lookup::Arguments,
    /// Print long lists of usage rules too
    #[arg(long, conflicts_with = "brief")]
    rules: bool,
    /// Print Markdown. With --brief, what an editor's pop-up shows
    #[arg(long)]
    markdown: bool,
}

pub(super) fn run(
    Arguments { lookup: mut arguments, rules: wants_all_rules, markdown }: Arguments,
    global: &Global,
) -> Result<Outcome> {
    arguments.no_pager |= markdown;
    let config = global.config(&[])?;
    let (site, outcome) = open(&config, global)?;
    if let Some(answer) = site.index.look_up_rules(&arguments.query())? {
        let lay_out = |subject: &Subject, id: &str| {
            if markdown {
                in_markdown(&site, &config, |writer| writer.rule(subject, id, arguments.brief))
            } else {
                subject.rule(id, arguments.brief, width())
            }
        };
        return rules::show(&site, &arguments, answer, outcome, lay_out);
    }
    // A pop-up is about an alias itself, and says what it stands for.
    let is_popup = markdown && arguments.brief;
    let Found { subject, lookup, remarks } =
        if is_popup { arguments.find_as_written(&site, &config)? } else { arguments.find(&site, &config)? };
    let Some(subject) = subject else {
        arguments.explain_miss(&site, &lookup)?;
        let mut names = site.catalog().comparisons.iter().flat_map(|own| &own.sides).flat_map(|side| &side.names);
        if lookup.excluded.is_empty() && names.any(|(name, _)| *name == lookup.name) {
            say(&printable(&format!("\nFor its counterparts in other APIs: refsite port {}", lookup.name)));
        }
        return Ok(Outcome::Failed);
    };
    let mut subject = completed(&site, subject)?;
    if !wants_all_rules {
        subject.fold_rules();
    }
    let is_namesake = |hit: &&Hit| !lookup.is_number || hit.name == lookup.hits[0].name;
    let (namesakes, same_value): (Vec<_>, Vec<_>) = lookup.hits.iter().skip(1).partition(is_namesake);
    let same_value = same_value.into_iter().unique_by(|hit| (&hit.scope, &hit.name)).collect_vec();
    let (listed, unlisted) = same_value.split_at(same_value.len().min(MOST_WITH_SAME_VALUE));
    let more = (!unlisted.is_empty()).then(|| format!("and {} more", unlisted.len()));

    let text = if is_popup {
        let others = other_pages(&site, &subject, &namesakes)?;
        in_markdown(&site, &config, |writer| writer.popup(&subject, &others, unqualified(&lookup.name)))
    } else if arguments.brief {
        let names = listed.iter().map(|hit| qualify(&hit.scope, &hit.name)).chain(more).join(", ");
        let lists = [("With the same value", names), ("Also a name in", other_apis(&site, &subject, &namesakes)?)];
        let closing = lists.iter().filter(|(_, list)| !list.is_empty()).map(|(lead, list)| format!("{lead}: {list}."));
        subject.brief(&closing.collect_vec(), width())
    } else {
        let mut commands = Vec::new();
        for hit in listed {
            let other = subject_at(&site, &hit.location)?;
            commands.push((other.source.clone(), other.command()));
        }
        commands.extend(more.map(|more| (String::new(), more)));
        let lists = vec![("With the same value", commands), ("Also in", also_in(&site, &subject, &namesakes)?)];
        if markdown {
            in_markdown(&site, &config, |writer| writer.article(&subject, &lists).text)
        } else {
            let catalog = site.catalog();
            let comparisons = subject.comparisons(catalog);
            Article { subject: &subject, keyword_lists: &catalog.keyword_lists, comparisons, lists }.text(width())
        }
    };
    arguments.output(&text, &remarks, outcome)
}

/// The same name on the other pages of its source that declare it.
fn other_pages(site: &Site, subject: &Subject, namesakes: &[&Hit]) -> Result<Vec<Subject<'static>>> {
    let mut others = Vec::new();
    for hit in namesakes.iter().take(MOST_NAMESAKES) {
        let other = subject_at(site, &hit.location)?;
        let is_same_name = other.linked.source == subject.linked.source && other.name() == subject.name();
        if is_same_name && other.linked.path != subject.linked.path {
            others.push((hit.location.page, other));
        }
    }
    Ok(others.into_iter().sorted_by_key(|&(page, _)| page).map(|(_, other)| other).collect())
}

/// The titles of the other dialects that explain something of the same name.
fn other_apis(site: &Site, subject: &Subject, namesakes: &[&Hit]) -> Result<String> {
    let mut keys = Vec::new();
    for hit in namesakes.iter().take(MOST_NAMESAKES) {
        let other = subject_at(site, &hit.location)?;
        if other
            .symbol()
            .is_some_and(|symbol| symbol.standing <= Standing::Defined && symbol.is_called(&subject.name()))
        {
            keys.extend(
                other.linked.page.dialect.clone().filter(|key| Some(key) != subject.linked.page.dialect.as_ref()),
            );
        }
    }
    Ok(keys.iter().unique().map(|key| dialect_title(site, key)).join(", "))
}

/// The source and the command of the other pages with the name, then of the other versions.
fn also_in(site: &Site, subject: &Subject, namesakes: &[&Hit]) -> Result<Vec<(String, String)>> {
    let mut others = Vec::new();
    for hit in namesakes.iter().take(MOST_NAMESAKES) {
        others.push(subject_at(site, &hit.location)?);
    }
    let versions: Vec<_> = match subject.ties() {
        Some(ties) => ties.in_versions.iter().flatten().map(|twin| (twin.page, Some(twin.index))).collect(),
        None => subject.linked.in_versions.iter().flatten().map(|&page| (page, None)).collect(),
    };
    for (page, index) in versions.into_iter().rev() {
        others.push(subject_on(site, page, index)?);
    }
    let others =
        others.iter().filter(|other| other.linked.path != subject.linked.path && !other.is_outside_its_version());
    Ok(others.unique_by(|other| &other.linked.path).map(|other| (other.source.clone(), other.command())).collect())
}
