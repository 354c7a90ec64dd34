//! Which declarations a header has, and which comment is about each.

mod comments;
mod names;
mod repeats;

use serde_json::Value;

use crate::harness::{Page, Project};

/// A built site of C or C++.
struct Code {
    project: Project,
    symbols: Vec<Value>,
    messages: String,
}

impl Code {
    #[track_caller]
    fn of(files: &[(&str, &str)]) -> Self {
        let project = Project::with_keys("format = 'headers'");
        for (name, text) in files {
            project.write(&format!("ref/{name}"), text);
        }
        let messages = project.build().stderr;
        Self { symbols: project.symbols(), project, messages }
    }

    #[track_caller]
    fn header(text: &str) -> Self {
        Self::of(&[("a.hpp", text)])
    }

    fn find(&self, qualified: &str) -> Option<&Value> {
        self.symbols.iter().find(|symbol| match symbol["scope"].as_str().unwrap_or_default() {
            "" => symbol["name"] == qualified,
            scope => format!("{scope}::{}", symbol["name"].as_str().unwrap()) == qualified,
        })
    }

    #[track_caller]
    fn symbol(&self, qualified: &str) -> &Value {
        self.find(qualified).unwrap_or_else(|| panic!("there is no {qualified}"))
    }

    /// Asserts what each name has for `key`. It is `missing` for a name that isn't there.
    #[track_caller]
    fn assert(&self, key: &str, expected: &[(&str, &str)]) {
        let value = |name| self.find(name).map_or("missing", |symbol| symbol[key].as_str().unwrap_or_default());
        assert_eq!(expected.iter().map(|&(name, _)| (name, value(name))).collect::<Vec<_>>(), expected);
    }

    #[track_caller]
    fn page(&self, qualified: &str) -> Page {
        self.project.page(self.symbol(qualified)["url"].as_str().unwrap().split('#').next().unwrap())
    }

    /// All that the page with this name says.
    #[track_caller]
    fn text(&self, qualified: &str) -> String {
        self.page(qualified).texts("main").concat()
    }

    /// Each term on the page with this name, with its description.
    #[track_caller]
    fn terms(&self, qualified: &str) -> Vec<String> {
        let page = self.page(qualified);
        page.texts("main dt").iter().zip(page.texts("main dd")).map(|(term, text)| format!("{term}: {text}")).collect()
    }

    #[track_caller]
    fn overloads(&self, qualified: &str) -> usize {
        self.symbol(qualified)["signatures"].as_array().unwrap().len()
    }

    /// The names at the other end of its relations of one kind.
    #[track_caller]
    fn related(&self, qualified: &str, kind: &str) -> Vec<&str> {
        let relations = self.symbol(qualified)["relations"].as_array().unwrap().iter();
        relations.filter(|it| it["kind"] == kind).map(|it| it["name"].as_str().unwrap()).collect()
    }

    #[track_caller]
    fn assert_no_warning(&self) {
        assert!(!self.messages.contains("warning"), "{}", self.messages);
    }
}
