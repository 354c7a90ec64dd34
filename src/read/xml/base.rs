//! `xml:base`, which moves the place that the relative references in an element start from.

/// The attribute in which an element with an address keeps its base, as seen from its own file.
pub(super) const BASE: &str = "#base";

/// The bases that hold at a place in a file, each with the depth of the element that set it.
#[derive(Default)]
pub(super) struct Bases(Vec<(usize, String)>);

impl Bases {
    /// Empty where there is none.
    pub(super) fn current(&self) -> &str {
        self.0.last().map_or("", |(_, base)| base)
    }

    pub(super) fn enter(&mut self, depth: usize, written: &str) {
        let base = if written.is_empty() { self.current().to_owned() } else { rebased(self.current(), written) };
        self.0.push((depth, base));
    }

    /// Ends the innermost base.
    pub(super) fn leave(&mut self) {
        self.0.pop();
    }

    /// Ends the base of an element that has closed, so that `depth` are still open.
    pub(super) fn close_to(&mut self, depth: usize) {
        self.0.pop_if(|(own, _)| *own > depth);
    }
}

/// Where `reference` leads from `base`. Unlike on the web, `base` may be relative, and then so is the result.
pub(super) fn rebased(base: &str, reference: &str) -> String {
    let has_scheme = reference.split(['/', '?', '#']).next().is_some_and(|start| start.contains(':'));
    if base.is_empty()
        || reference.is_empty()
        || has_scheme
        || reference.starts_with('#')
        || reference.starts_with("//")
    {
        return reference.to_owned();
    }
    let base = base.split(['?', '#']).next().unwrap_or_default();
    let host = base.find("://").map(|scheme| scheme + "://".len());
    let (origin, path) = base.split_at(host.map_or(0, |at| base[at..].find('/').map_or(base.len(), |end| at + end)));
    if reference.starts_with('/') {
        return [origin, reference].concat();
    }
    let mut folders: Vec<_> = path.split('/').collect();
    // A base that doesn't end with `/` names a file.
    if !path.is_empty() || origin.is_empty() {
        folders.pop_if(|last| *last != "..");
    }
    let mut rest = reference;
    while let Some(after) = rest.strip_prefix("../")
        && folders.pop_if(|last| !matches!(*last, "" | "." | "..")).is_some()
    {
        rest = after;
    }
    folders.push(rest);
    [origin, &folders.join("/")].concat()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn references_resolve_as_addresses_do() {
        for (base, reference, expected) in [
            ("parts/", "a.xml", "parts/a.xml"),
            ("parts/all.xml", "a.xml", "parts/a.xml"),
            ("parts", "a.xml", "a.xml"),
            ("..", "a.xml", "../a.xml"),
            ("a/b/", "../../../c", "../c"),
            ("parts/", "#top", "#top"),
            ("parts/", "mailto:a@b.example", "mailto:a@b.example"),
            ("https://a.example", "b.html", "https://a.example/b.html"),
            ("https://a.example/b/c?d=e/f", "g", "https://a.example/b/g"),
            ("https://a.example/b/", "/c", "https://a.example/c"),
        ] {
            assert_eq!(rebased(base, reference), expected, "{base} and {reference}");
        }
    }

    proptest! {
        #![proptest_config(crate::base::testing::seeded())]

        #[test]
        fn a_file_keeps_its_name_under_any_base(base in "[aé./:?#]{0,12}", up in 0..4usize) {
            let reference = "../".repeat(up) + "file.xml";
            prop_assert!(rebased(&base, &reference).ends_with("file.xml"));
        }
    }
}
