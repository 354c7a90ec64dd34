//! How groups and guides nest, and their order.

use rustc_hash::FxHashMap;

use crate::model::*;

/// The topics of one sort, with each one's place among them.
pub(super) struct TopicTree<'a> {
    topics: &'a [Topic],
    page_name: fn(&str) -> String,
    parents: Vec<Option<usize>>,
    pub(super) children: Vec<Vec<usize>>,
    orders: Vec<i64>,
}

impl<'a> TopicTree<'a> {
    pub(super) fn of_guides_and_groups(api: &'a Api) -> (Self, Self) {
        let mentioned = mentioned_on_main_page(api);
        let guides = Self::new(&api.guides, guide_page, &mentioned, 0);
        let after_guides = guides.orders.iter().max().map_or(0, |last| last + 1);
        (guides, Self::new(&api.groups, group_page, &mentioned, after_guides))
    }

    /// `mentioned` are the ids that the main page links to, which come first in their order.
    fn new(topics: &'a [Topic], page_name: fn(&str) -> String, mentioned: &[&str], first_order: i64) -> Self {
        let places: FxHashMap<_, usize> = topics.iter().map(|topic| &*topic.id).zip(0..).collect();
        let place = |id: &str| places.get(id).copied();
        let mut parents: Vec<_> = topics.iter().map(|topic| place(topic.parent.as_ref()?)).collect();
        for (at, topic) in topics.iter().enumerate() {
            for child in topic.children.iter().filter_map(|id| place(id)) {
                parents[child].get_or_insert(at);
            }
        }
        let named =
            topics.iter().flat_map(|topic| &topic.children).map(String::as_str).chain(mentioned.iter().copied());
        let mut orders = vec![i64::MAX; topics.len()];
        for (order, at) in (first_order..).zip(named.filter_map(place).chain(0..topics.len())) {
            orders[at] = orders[at].min(order);
        }
        let mut children = vec![Vec::new(); topics.len()];
        for (at, parent) in parents.iter_mut().enumerate() {
            *parent = parent.filter(|&parent| parent != at && topics[parent].id != MAIN_PAGE);
            if let Some(parent) = *parent {
                children[parent].push(at);
            }
        }
        for list in &mut children {
            list.sort_by_key(|&at| orders[at]);
        }
        Self { topics, page_name, parents, children, orders }
    }

    /// The page of a topic, without its body.
    pub(super) fn page(&self, at: usize, kind: PageKind) -> Page {
        let topic = &self.topics[at];
        let parent = self.parents[at].map(|parent| (self.page_name)(&self.topics[parent].id));
        Page {
            name: (self.page_name)(&topic.id),
            kind,
            title: title(topic).to_owned(),
            summary: topic.docs.brief.clone(),
            file: topic.file.to_string(),
            placement: Placement { parent, order: Some(self.orders[at]), ..Placement::default() },
            ..Page::default()
        }
    }
}

pub(super) fn title(topic: &Topic) -> &str {
    match (&*topic.title, &*topic.id) {
        ("", MAIN_PAGE) => "Overview",
        ("", id) => id,
        (title, _) => title,
    }
}

fn mentioned_on_main_page(api: &Api) -> Vec<&str> {
    let mut names = Vec::new();
    for main in api.guides.iter().filter(|guide| guide.id == MAIN_PAGE) {
        each_link(&main.docs.details, &mut |link| {
            if let Target::Symbol { name, .. } = &link.target {
                names.push(name.as_str());
            }
        });
    }
    names
}
