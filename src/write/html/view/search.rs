//! The results page and the page for a missing file.

use serde::Serialize;
use tera::Value;

use super::{View, Views};
use crate::base::url;
use crate::search::Hit;
use crate::write::html::content::push_escaped;

#[derive(Serialize)]
struct HitView<'a> {
    name: &'a str,
    scope: &'a str,
    kind: &'a str,
    source: &'a str,
    url: &'a str,
    text_html: String,
}

impl Views {
    /// `hits` is `None` for the page that the browser fills in itself.
    pub(in crate::write::html) fn search(&self, query: &str, hits: Option<Result<&[Hit], &str>>) -> View {
        let title = if query.is_empty() { "Search".to_owned() } else { format!("Search: {query}") };
        self.view("search.html", url::SEARCH, &title, None)
            .with("query", query)
            .with("answered", &hits.is_some())
            .with("hits", &hit_views(hits.and_then(Result::ok).unwrap_or_default()))
            .with("error", &hits.and_then(Result::err))
    }

    /// `path` is `None` for the page that a static host shows at any address.
    pub(in crate::write::html) fn not_found(&self, path: Option<&str>, suggestions: &[Hit]) -> View {
        let mut view = self.view("404.html", path.unwrap_or(url::NOT_FOUND), "Page not found", None);
        view.context.insert_value("canonical", Value::none());
        if let Some(base) = self.base_url.as_ref().filter(|_| path.is_none()) {
            // Relative links would break below the root, and the host must be left out so that it may vary.
            let root = base.splitn(4, '/').nth(3).unwrap_or_default();
            view.context.insert_value("root", format!("/{root}").into());
        }
        view.with("answered", &path.is_some()).with("hits", &hit_views(suggestions))
    }
}

fn hit_views(hits: &[Hit]) -> Vec<HitView<'_>> {
    hits.iter()
        .map(|hit| HitView {
            name: &hit.name,
            scope: &hit.scope,
            kind: hit.kind,
            source: &hit.source_label,
            url: &hit.url,
            text_html: if hit.snippet.is_empty() {
                marked(&hit.summary, &[])
            } else {
                marked(&hit.snippet, &hit.highlights)
            },
        })
        .collect()
}

/// `text` as HTML, with the ranges of characters in `<mark>`.
fn marked(text: &str, ranges: &[(usize, usize)]) -> String {
    let offset = |characters: usize| text.char_indices().nth(characters).map_or(text.len(), |(at, _)| at);
    let (mut html, mut written) = (String::new(), 0);
    for &(start, end) in ranges {
        let start = offset(start).max(written);
        let end = offset(end).max(start);
        push_escaped(&mut html, &text[written..start]);
        html.push_str("<mark>");
        push_escaped(&mut html, &text[start..end]);
        html.push_str("</mark>");
        written = end;
    }
    push_escaped(&mut html, &text[written..]);
    html
}
