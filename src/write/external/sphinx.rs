//! objects.inv, for Sphinx's intersphinx.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use itertools::Itertools;

use super::{Directory, fragment, is_enumerator};
use crate::base::names::split_scope;
use crate::base::text::collapsed;
use crate::link::old_addresses::doxygen_compound;
use crate::model::{Kind, Symbol};

/// An object's priority in Sphinx's search: that of code, and that of what is not searched.
const CODE: i8 = 1;
const UNLISTED: i8 = -1;

/// The inventory of the project called `title`.
pub(crate) fn inventory(directory: &Directory<'_>, title: &str) -> Vec<u8> {
    let library = directory.library;
    let versions = directory.sources.iter().map(|&id| &library.catalog.sources[id].settings).unique_by(|it| &it.name);
    let version = versions.exactly_one().ok().and_then(|settings| settings.version.as_deref()).unwrap_or_default();
    let header = format!(
        "# Sphinx inventory version 2\n# Project: {}\n# Version: {version}\n\
         # The remainder of this file is compressed using zlib.\n",
        collapsed(title)
    );
    let mut encoder = ZlibEncoder::new(header.into_bytes(), Compression::default());
    let written = encoder.write_all(objects(directory).as_bytes());
    written.and_then(|()| encoder.finish()).expect("memory can be written")
}

fn objects(directory: &Directory<'_>) -> String {
    let (library, mut lines) = (directory.library, String::new());
    let mut add = |name: &str, role: &str, priority: i8, address: &str, title: &str| {
        let title = Some(collapsed(title)).filter(|title| !title.is_empty());
        lines += &format!("{} {role} {priority} {address} {}\n", collapsed(name), title.as_deref().unwrap_or("-"));
    };
    for (name, &id) in &directory.symbols {
        let (symbol, (page, anchor)) = (library.symbol(id), directory.place(id));
        let address = if anchor.is_empty() { page } else { format!("{page}#{anchor}") };
        let (c, cpp) = roles(symbol);
        if let Some(role) = c.filter(|_| could_be_c(directory, name)) {
            add(&name.replace("::", "."), role, CODE, &address, "");
        }
        if let Some(role) = cpp {
            add(name, role, CODE, &address, "");
        }
    }
    // Sphinx puts the target of a `:ref:` in lower case.
    for (id, &page) in &directory.topics {
        add(&id.to_lowercase(), "std:label", UNLISTED, &library.page_url(page), &library.pages[page].page.title);
    }
    for (id, label) in &directory.labels {
        let address = format!("{}#{}", library.page_url(label.page), fragment(id));
        let title = if label.title.is_empty() { &library.pages[label.page].page.title } else { &label.title };
        add(&id.to_lowercase(), "std:label", UNLISTED, &address, title);
    }
    for page in directory.pages() {
        let linked = &library.pages[page];
        let name = linked.path.strip_suffix(".html").unwrap_or(&linked.path);
        add(name, "std:doc", UNLISTED, &library.page_url(page), &linked.page.title);
    }
    lines
}

/// A symbol's roles in the domains of C and of C++. A header doesn't say which of them it is for.
fn roles(symbol: &Symbol) -> (Option<&'static str>, Option<&'static str>) {
    match symbol.kind {
        _ if is_enumerator(symbol) => (Some("c:enumerator"), Some("cpp:enumerator")),
        _ if doxygen_compound(symbol) == Some("concept") => (None, Some("cpp:concept")),
        Kind::Function => (symbol.scope.is_empty().then_some("c:function"), Some("cpp:function")),
        Kind::Struct => (Some("c:struct"), Some("cpp:class")),
        Kind::Class => (None, Some("cpp:class")),
        Kind::Union => (Some("c:union"), Some("cpp:union")),
        Kind::Enum => (Some("c:enum"), Some("cpp:enum")),
        Kind::Type => (Some("c:type"), Some("cpp:type")),
        Kind::Variable | Kind::Field => (Some("c:member"), Some("cpp:member")),
        // Sphinx has no role for these. Breathe makes a namespace a type too.
        Kind::Namespace | Kind::Alias => (None, Some("cpp:type")),
        _ => (Some("c:macro"), None),
    }
}

/// Whether `name` is global, or is within nothing but structs, unions and enums.
fn could_be_c(directory: &Directory<'_>, name: &str) -> bool {
    let scope = split_scope(name).0;
    let kind = directory.symbols.get(scope).map(|&id| directory.library.symbol(id).kind);
    let is_in_c = || matches!(kind, Some(Kind::Struct | Kind::Union | Kind::Enum)) && could_be_c(directory, scope);
    !name.contains('<') && (scope.is_empty() || is_in_c())
}
