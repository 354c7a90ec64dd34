//! The results page and the page for a missing file.

use tera::Value;

use super::{View, Views, list, object};
use crate::base::url;
use crate::search::Hit;
use crate::write::html::escaped;

impl Views {
    /// `hits` is `None` for the page that the browser fills in itself.
    pub(in crate::write::html) fn search(&self, query: &str, hits: Option<Result<&[Hit], &str>>) -> View {
        let title = if query.is_empty() { "Search".to_owned() } else { format!("Search: {query}") };
        self.view("search.html", url::SEARCH, &title, None)
            .with("query", query)
            .with("answered", hits.is_some())
            .with("hits", list(hits.and_then(Result::ok).unwrap_or_default(), hit_view))
            .with("error", hits.and_then(Result::err))
    }

    /// `path` is `None` for the page that a static host shows at any address.
    pub(in crate::write::html) fn not_found(&self, path: Option<&str>, suggestions: &[Hit]) -> View {
        let mut view = self.view("404.html", path.unwrap_or(url::NOT_FOUND), "Page not found", None);
        if let Some(base) = self.base_url.as_ref().filter(|_| path.is_none()) {
            // Relative links would break below the root, and the host must be left out so that it may vary.
            let root = base.splitn(4, '/').nth(3).unwrap_or_default();
            view = view.with("root", format!("/{root}"));
        }
        view.with("canonical", Value::none()).with("answered", path.is_some()).with("hits", list(suggestions, hit_view))
    }
}

fn hit_view(hit: &Hit) -> Value {
    let text = if hit.snippet.is_empty() { marked(&hit.summary, &[]) } else { marked(&hit.snippet, &hit.highlights) };
    object! {
        "name": &*hit.name,
        "scope": &*hit.scope,
        "kind": hit.kind,
        "source": &*hit.source_label,
        "url": &*hit.url,
        "text_html": text,
    }
}

/// `text` as HTML, with the ranges of characters in `<mark>`.
fn marked(text: &str, ranges: &[(usize, usize)]) -> String {
    let offset = |characters: usize| text.char_indices().nth(characters).map_or(text.len(), |(at, _)| at);
    let (mut html, mut written) = (String::new(), 0);
    for &(start, end) in ranges {
        let start = offset(start).max(written);
        let end = offset(end).max(start);
        html += &format!("{}<mark>{}</mark>", escaped(&text[written..start]), escaped(&text[start..end]));
        written = end;
    }
    html + &escaped(&text[written..])
}
