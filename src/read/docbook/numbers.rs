//! The numbers that DocBook leaves to its style sheets: of list items, steps, callouts and questions.
//!
//! They are counted for a whole document at once, since a reference may come before its target, or on another page.

use rustc_hash::{FxHashMap, FxHashSet};

use super::references::is_explained_by;
use super::vocabulary::{Class, classify, is_page};
use crate::model::Numbering;
use crate::read::xml::Element;

/// An ordered list that names no style takes the one after that of the list around it, and so do substeps.
const STYLES: [(&str, Numbering); 5] = [
    ("arabic", Numbering::Decimal),
    ("loweralpha", Numbering::LowerAlpha),
    ("lowerroman", Numbering::LowerRoman),
    ("upperalpha", Numbering::UpperAlpha),
    ("upperroman", Numbering::UpperRoman),
];

/// What an element is counted as.
pub(super) struct Number {
    pub(super) value: u32,
    pub(super) style: Numbering,
    /// As it is cited: `b`, or for a substep `2.b`.
    pub(super) text: String,
}

/// Each table is by [`Element::index`].
#[derive(Default)]
pub(super) struct Numbers<'a> {
    numbers: FxHashMap<usize, Number>,
    /// For an element with an id, the innermost item, entry, step or the like around it.
    items: FxHashMap<usize, Element<'a>>,
    /// The page that each footnote is on.
    footnote_pages: FxHashMap<usize, usize>,
    /// The `areaspec` of a listing.
    areas: FxHashMap<usize, Element<'a>>,
    /// The entries whose parts are labelled "Q:" and "A:".
    lettered_entries: FxHashSet<usize>,
    /// For each depth, the number that a list which continues the last one starts with.
    next_in_list: FxHashMap<usize, u32>,
    callouts_in_listing: u32,
}

/// What is around an element.
#[derive(Clone, Copy, Default)]
struct Around<'a> {
    page: usize,
    item: Option<Element<'a>>,
    list_depth: usize,
    list_style: Option<Numbering>,
    step: Option<Element<'a>>,
    step_style: Option<Numbering>,
    question_label: Option<&'a str>,
}

/// The value of `startingnumber` or `override`, if it is a number.
pub(super) fn stated_number(element: Element<'_>, attribute: &str) -> Option<u32> {
    element.attribute(attribute)?.trim().parse().ok()
}

fn style_inside(outer: Option<Numbering>) -> Numbering {
    let place = STYLES.iter().position(|&(_, style)| Some(style) == outer);
    STYLES[place.map_or(0, |place| (place + 1) % STYLES.len())].1
}

impl<'a> Numbers<'a> {
    pub(super) fn count(top: Element<'a>) -> Self {
        let mut numbers = Self::default();
        for root in top.elements() {
            numbers.visit(root, Around { page: root.index(), ..Around::default() });
        }
        numbers
    }

    pub(super) fn of(&self, element: Element<'_>) -> Option<&Number> {
        self.numbers.get(&element.index())
    }

    /// The innermost item, entry, step or the like around `element`, if that has an id.
    pub(super) fn item_around(&self, element: Element<'_>) -> Option<Element<'a>> {
        self.items.get(&element.index()).copied()
    }

    pub(super) fn is_on_page(&self, footnote: Element<'_>, page: Element<'_>) -> bool {
        self.footnote_pages.get(&footnote.index()) == Some(&page.index())
    }

    pub(super) fn areas_of(&self, listing: Element<'_>) -> Option<Element<'a>> {
        self.areas.get(&listing.index()).copied()
    }

    pub(super) fn is_lettered(&self, entry: Element<'_>) -> bool {
        self.lettered_entries.contains(&entry.index())
    }

    fn visit(&mut self, element: Element<'a>, mut around: Around<'a>) {
        if let Some(item) = around.item.filter(|_| element.attribute("id").is_some()) {
            self.items.insert(element.index(), item);
        }
        match element.name() {
            "orderedlist" => self.ordered_list(element, &mut around),
            "procedure" => {
                (around.step, around.step_style) = (None, None);
                self.steps(element, &mut around);
            }
            "substeps" => {
                around.step_style.get_or_insert(Numbering::Decimal);
                self.steps(element, &mut around);
            }
            "step" if self.of(element).is_some() => (around.item, around.step) = (Some(element), Some(element)),
            "listitem" if around.item.is_some_and(|item| is_explained_by(item, element)) => {}
            "listitem" | "varlistentry" | "glossentry" | "callout" | "qandaentry" => around.item = Some(element),
            "qandaset" | "qandadiv" => self.questions(element, &mut around),
            "footnote" => _ = self.footnote_pages.insert(element.index(), around.page),
            "co" => {
                self.callouts_in_listing += 1;
                self.set(element, self.callouts_in_listing, Numbering::Decimal, None);
            }
            "areaspec" => self.area_numbers(element),
            "programlistingco" | "screenco" => {
                let listing = element.elements().find(|child| classify(child.name()) == Class::Verbatim);
                self.areas.extend(listing.map(Element::index).zip(element.child("areaspec")));
            }
            name if is_page(name) => around.page = element.index(),
            name if classify(name) == Class::Verbatim => self.callouts_in_listing = 0,
            _ => {}
        }
        for child in element.elements() {
            self.visit(child, around);
        }
    }

    /// `outer` is the element whose number comes before this one's.
    fn set(&mut self, element: Element<'_>, value: u32, style: Numbering, outer: Option<Element<'_>>) {
        let own = style.spell(value as usize);
        let text = match outer.and_then(|outer| self.of(outer)) {
            Some(outer) => format!("{}.{own}", outer.text),
            None => own,
        };
        self.numbers.insert(element.index(), Number { value, style, text });
    }

    fn ordered_list(&mut self, list: Element<'a>, around: &mut Around<'a>) {
        let named = STYLES.iter().find(|(name, _)| list.attribute("numeration") == Some(name));
        let style = named.map_or_else(|| style_inside(around.list_style), |&(_, style)| style);
        let continues = list.attribute("continuation") == Some("continues");
        let continued = self.next_in_list.get(&around.list_depth).copied().filter(|_| continues);
        let mut next = continued.or_else(|| stated_number(list, "startingnumber")).unwrap_or(1);
        for item in list.named("listitem") {
            let value = stated_number(item, "override").unwrap_or(next);
            self.set(item, value, style, None);
            next = value.saturating_add(1);
        }
        self.next_in_list.insert(around.list_depth, next);
        around.list_depth += 1;
        around.list_style = Some(style);
    }

    fn steps(&mut self, list: Element<'a>, around: &mut Around<'a>) {
        let style = style_inside(around.step_style);
        for (step, value) in list.named("step").zip(1..) {
            self.set(step, value, style, around.step);
        }
        around.step_style = Some(style);
    }

    fn questions(&mut self, group: Element<'a>, around: &mut Around<'a>) {
        if group.name() == "qandaset" {
            around.question_label = group.attribute("defaultlabel");
        }
        match around.question_label {
            Some("none") => {}
            Some("qanda") => self.lettered_entries.extend(group.named("qandaentry").map(Element::index)),
            _ => {
                for name in ["qandadiv", "qandaentry"] {
                    for (part, value) in group.named(name).zip(1..) {
                        self.set(part, value, Numbering::Decimal, Some(group));
                    }
                }
            }
        }
    }

    /// The areas of a set share its number.
    fn area_numbers(&mut self, areas: Element<'a>) {
        for (area, value) in areas.elements().zip(1..) {
            for part in area.with_descendants() {
                self.set(part, value, Numbering::Decimal, None);
            }
        }
    }
}
