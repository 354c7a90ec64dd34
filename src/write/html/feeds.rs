//! The files that programs read: the sidebar's data, the sitemap and the OpenSearch description.

use std::collections::BTreeMap;
use std::fmt::Write;

use itertools::Itertools;
use serde_json::{Value, json};

use super::escaped;
use crate::base::names::abridged;
use crate::base::url;
use crate::link::{Library, LinkedPage, NavigationNode, SourceId};
use crate::model::{Kind, Symbol};

/// The most that the protocol allows in one sitemap.
pub(super) const SITEMAP_ADDRESSES: usize = 50_000;

/// Data that is longer than this is cut into pieces. Quoted again, each is still under 1 MiB.
const PIECE_BYTES: usize = 500 << 10;

const XML_DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// What `sidebar.js` loads of a source. It comes in scripts, as `fetch` fails on `file://`.
#[derive(Clone, Copy)]
pub(super) enum SidebarData {
    Navigation,
    Symbols,
}

/// The first script sets a variable to the data, or else to the number of further ones, which hold pieces of its JSON.
pub(super) fn sidebar_scripts(library: &Library, source: SourceId, data: SidebarData) -> Vec<String> {
    let (variable, json) = match data {
        SidebarData::Navigation => ("refsiteNavigation", navigation(library, source).to_string()),
        SidebarData::Symbols => ("refsiteSymbols", symbol_list(library, source)),
    };
    if json.len() <= PIECE_BYTES {
        return vec![format!("window.{variable} = {json};\n")];
    }
    let (mut scripts, mut rest) = (Vec::new(), json.as_str());
    while !rest.is_empty() {
        let (piece, after) = rest.split_at(rest.floor_char_boundary(PIECE_BYTES));
        scripts.push(format!("window.{variable}{} = {};\n", scripts.len(), json!(piece)));
        rest = after;
    }
    scripts.insert(0, format!("window.{variable} = {};\n", scripts.len()));
    scripts
}

/// A source's navigation.
///
/// A page at `label.html` is its label alone. Any other node is `[label, address or null, children, heading]`.
fn navigation(library: &Library, source: SourceId) -> Value {
    fn encode(library: &Library, folder: &str, nodes: &[NavigationNode]) -> Value {
        let encoded = nodes.iter().map(|node| {
            let address = node.page.map(|page| url::relative(folder, &library.pages[page].path, None));
            let address = address.or(node.address.clone());
            let is_plain = address.as_ref().and_then(|address| address.strip_suffix(".html")) == Some(&node.label);
            match (node.children.is_empty(), is_plain) {
                _ if let Some(heading) = &node.heading => {
                    json!([node.label, address, encode(library, folder, &node.children), heading])
                }
                (true, true) => json!(node.label),
                (true, false) => json!([node.label, address]),
                (false, _) => json!([node.label, address, encode(library, folder, &node.children)]),
            }
        });
        encoded.collect()
    }
    let source = &library.catalog.sources[source];
    encode(library, &source.folder, &source.navigation)
}

/// A source's symbols, for the sidebar's filter, which loads them when it is first used.
///
/// Each page is `[address, symbols]`. A symbol is its name, or `[name, anchor, members]` if that is not all there is to
/// say. The anchor of one that its page is titled after is empty. A page whose members share a scope goes on with that
/// scope's name and anchor, and has `::size` for a member that adds only `size` to both.
fn symbol_list(library: &Library, source: SourceId) -> String {
    let mut pages = BTreeMap::<_, Vec<_>>::new();
    for &id in library.symbols_of(source) {
        if library.symbol(id).kind != Kind::Page && !library.is_part(id) {
            pages.entry(id.page).or_default().push(library.symbol(id));
        }
    }
    let folder = &library.catalog.sources[source].folder;
    let encode = |(page, symbols): (usize, Vec<&Symbol>)| {
        let LinkedPage { path, page, .. } = &library.pages[page];
        let scope = symbols.iter().map(|symbol| &symbol.scope).find(|&scope| *scope == page.title);
        let scope = scope.map(|scope| [abridged(scope).into_owned(), url::symbol_anchor(scope)]);
        let symbols = symbols.into_iter().map(|symbol| {
            let (name, qualified) = (symbol.listed_name(), symbol.qualified());
            let anchor = if qualified == page.title { String::new() } else { url::symbol_anchor(&qualified) };
            let is_plain_member = |[_, outer]: &[String; 2]| {
                let own = anchor.strip_prefix(outer).and_then(|rest| rest.strip_prefix('.'));
                symbol.scope == page.title && own == Some(&symbol.name)
            };
            if scope.as_ref().is_some_and(is_plain_member) && symbol.members.is_empty() {
                json!(format!("::{}", symbol.name))
            } else if anchor == name && symbol.members.is_empty() {
                json!(name)
            } else {
                json!([name, anchor, symbol.members])
            }
        });
        let own = [url::relative(folder, path, None).into(), Value::from_iter(symbols)];
        Value::from_iter(own.into_iter().chain(scope.into_iter().flatten().map(Value::from)))
    };
    format!("[{}]", pages.into_iter().map(encode).join(","))
}

/// The sitemap with the number `part`, from 0, of those that hold all of `paths`.
pub(super) fn sitemap<'a>(base_url: &str, paths: impl Iterator<Item = &'a str>, part: usize) -> String {
    let own = paths.skip(part * SITEMAP_ADDRESSES).take(SITEMAP_ADDRESSES);
    address_list(["urlset", "url"], base_url, own.map(|path| url::address(path, None)))
}

pub(super) fn sitemap_index(base_url: &str, parts: usize) -> String {
    address_list(["sitemapindex", "sitemap"], base_url, (1..=parts).map(url::sitemap_part))
}

fn address_list([list, item]: [&str; 2], base_url: &str, addresses: impl Iterator<Item = String>) -> String {
    let mut xml = format!("{XML_DECLARATION}<{list} xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n");
    let base_url = escaped(base_url);
    for address in addresses {
        let _ = writeln!(xml, "<{item}><loc>{base_url}{address}</loc></{item}>");
    }
    format!("{xml}</{list}>\n")
}

/// The name of the site's search engine, which OpenSearch allows 16 characters.
pub(super) fn short_name(title: &str) -> String {
    title.chars().take(16).collect::<String>().trim_end().to_owned()
}

pub(super) fn opensearch(title: &str, base_url: &str, suggests: bool) -> String {
    let base_url = escaped(base_url);
    let mut xml = format!("{XML_DECLARATION}<OpenSearchDescription xmlns=\"http://a9.com/-/spec/opensearch/1.1/\">\n");
    let _ = writeln!(xml, "<ShortName>{}</ShortName>", escaped(&short_name(title)));
    let _ =
        writeln!(xml, "<Description>Search {}</Description>", escaped(&title.chars().take(1000).collect::<String>()));
    xml.push_str("<InputEncoding>UTF-8</InputEncoding>\n");
    let routes = [("text/html", url::SEARCH), ("application/x-suggestions+json", "api/suggest")];
    for (kind, route) in routes.into_iter().take(if suggests { 2 } else { 1 }) {
        let _ = writeln!(xml, "<Url type=\"{kind}\" template=\"{base_url}{route}?q={{searchTerms}}\"/>");
    }
    xml + "</OpenSearchDescription>\n"
}
