//! What a name is worth whatever the query: its merit among its namesakes, and its weight among other names.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::url;
use crate::link::{Library, LinkedPage};
use crate::model::{Inline, Kind, PageId, PageKind, Standing, SymbolId, Target, each_inline, each_run};
use crate::project::PresetSource;

/// The weight of a function that nothing cites.
pub(in crate::search) const PLAIN_WEIGHT: f64 = 40.0;
/// Older versions than this have the same merit.
const OLDEST: usize = 7;

/// Judges the names of a library.
pub(crate) struct Judge<'a> {
    library: &'a Library,
    /// For each source, if it is a preset: whether its documents are by those who define their API.
    are_official: Vec<Option<bool>>,
    /// How many pages link to each anchor. The top of a page has an empty one.
    citations: FxHashMap<(PageId, &'a str), u32>,
    /// The names that the built-in reference has, which are those in everyday use.
    everyday: FxHashSet<&'a str>,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(library: &'a Library) -> Self {
        let sources = &library.catalog.sources;
        let are_official =
            sources.iter().map(|own| Some(PresetSource::of(&own.settings)?.preset.is_official)).collect();
        let is_counted = |linked: &&LinkedPage| {
            !linked.page.is_compiled && linked.page.kind != PageKind::Listing && library.catalog.age(linked.source) == 0
        };
        let mut citations = FxHashMap::default();
        for cited in library.pages.par_iter().filter(is_counted).flat_map_iter(cited_on).collect::<Vec<_>>() {
            *citations.entry(cited).or_default() += 1;
        }
        let builtin = library.pages.iter().filter(|linked| sources[linked.source].settings.builtin.is_some());
        let everyday = builtin.flat_map(|linked| &linked.page.symbols).map(|symbol| symbol.name.as_str()).collect();
        Self { library, are_official, citations, everyday }
    }

    /// Lower is better. It is even, which leaves room for a family's members just after the family.
    pub(crate) fn merit(&self, page: PageId, id: Option<SymbolId>) -> u32 {
        let (source, symbol) = (self.library.pages[page].source, id.map(|id| self.library.symbol(id)));
        let (kind, standing) = symbol.map_or((Kind::Page, Standing::Declared), |symbol| (symbol.kind, symbol.standing));
        let after =
            |merit: u32, faults: &[bool]| faults.iter().fold(merit, |merit, &fault| merit * 2 + u32::from(fault));
        let is_compiler_header = self.are_official[source] == Some(false);
        let is_builtin = self.library.source_of(page).settings.builtin.is_some();
        let is_nested = id.is_some_and(|id| self.is_nested(id));
        let is_secondary = symbol.is_some_and(|symbol| symbol.is_secondary);
        // What a specification names in no sentence of its own comes just after the built-in reference.
        let is_guide = self.library.pages[page].page.kind == PageKind::Guide;
        let is_vague = is_guide && symbol.is_some_and(|symbol| symbol.has_stock_summary);
        let (is_builtin, is_secondary) = (is_builtin || is_vague, is_secondary || is_vague);
        let is_part = symbol.is_some_and(|symbol| self.library.pages[page].page.is_part(symbol));
        let (is_member, is_borrowed) =
            (kind == Kind::Field || is_part, id.is_some_and(|id| self.library.is_borrowed(id)));
        let of_page = after(0, &[is_member, is_borrowed, is_nested, is_compiler_header, is_builtin, is_secondary]);
        let of_version = of_page * (OLDEST as u32 + 1) + self.library.catalog.age(source).min(OLDEST) as u32;
        let is_extension = id.is_some_and(|id| self.library.ties(id).is_of_extension());
        let is_parameter = is_part && kind != Kind::Field;
        2 * after(of_version, &[is_extension, standing != Standing::Declared, kind == Kind::Page || is_parameter])
    }

    /// How likely it is to be what someone who can't name it has in mind. Higher is better.
    pub(crate) fn weight(&self, page: PageId, id: Option<SymbolId>) -> u32 {
        let cited = |anchor: &str| self.citations.get(&(page, anchor)).copied().unwrap_or(0);
        let fame = |citations: u32| PLAIN_WEIGHT * (1.0 + 0.08 * f64::from(citations).ln_1p());
        let Some(id) = id else { return (fame(cited("")) * weight_of(Kind::Page)) as u32 };
        let (linked, symbol, ties) = (&self.library.pages[page], self.library.symbol(id), self.library.ties(id));
        let is_subject = linked.page.kind == PageKind::Reference && symbol.standing == Standing::Declared;
        let of_page = if is_subject || linked.page.is_part(symbol) { cited("") } else { 0 };
        let citations = cited(&url::symbol_anchor(&symbol.qualified())) + of_page;
        let factors = [
            (symbol.scope.is_empty() && self.everyday.contains(symbol.name.as_str()), 1.25),
            (self.library.topics_of(id).next().is_some(), 1.1),
            (self.library.is_borrowed(id), 0.7),
            (ties.is_deprecated || ties.removed_in.is_some(), 0.65),
            (ties.is_of_extension(), 0.65),
            (self.is_nested(id), 0.55),
            (self.is_unprefixed(id), 0.65),
            (self.are_official[linked.source] == Some(false), 0.7),
            (self.library.catalog.age(linked.source) > 0, 0.8),
        ];
        let factor: f64 = factors.iter().filter(|(holds, _)| *holds).map(|(_, factor)| factor).product();
        (fame(citations) * weight_of(symbol.kind) * factor) as u32
    }

    /// See [`super::Role::Unprefixed`].
    pub(super) fn is_unprefixed(&self, id: SymbolId) -> bool {
        let (page, symbol) = (&self.library.pages[id.page].page, self.library.symbol(id));
        let is_capitalised = matches!(symbol.name.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]);
        let is_refpage = page.kind == PageKind::Reference && page.dialect.is_some() && symbol.declarations.is_empty();
        symbol.kind == Kind::Variable && symbol.scope.is_empty() && is_capitalised && is_refpage
    }

    /// Whoever asks for `select` means a plain one sooner than that of a toolkit's namespace.
    fn is_nested(&self, id: SymbolId) -> bool {
        self.are_official[self.library.pages[id.page].source].is_some() && !self.library.symbol(id).scope.is_empty()
    }
}

/// Most questions are about how to do something.
fn weight_of(kind: Kind) -> f64 {
    match kind {
        Kind::Function | Kind::Keyword | Kind::Variable | Kind::Command | Kind::Class => 1.0,
        Kind::Page | Kind::Macro | Kind::ErrorCode => 0.8,
        Kind::Type | Kind::Struct | Kind::Union | Kind::Enum | Kind::Constant | Kind::Namespace => 0.7,
        Kind::Field | Kind::Extension | Kind::Alias => 0.55,
    }
}

fn cited_on(linked: &LinkedPage) -> FxHashSet<(PageId, &str)> {
    let mut cited = FxHashSet::default();
    each_run(&linked.page.body, &mut |run| {
        each_inline(run, &mut |inline| {
            if let Inline::Link(link) = inline
                && let Target::Resolved(location) = &link.target
            {
                cited.insert((location.page, location.anchor.as_deref().unwrap_or_default()));
            }
        });
    });
    cited
}
