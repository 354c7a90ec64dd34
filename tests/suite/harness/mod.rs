//! A scratch project, and the binary run inside it.

pub(crate) mod editor;
pub(crate) mod server;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use scraper::{Html, Selector};
use serde_json::Value;
use tempfile::TempDir;

/// A temporary working folder, with a user's cache and configuration folders of its own.
pub(crate) struct Project {
    temp: TempDir,
}

impl Project {
    pub(crate) fn empty() -> Self {
        let temp = tempfile::Builder::new().prefix("refsite-test").tempdir().unwrap();
        fs::create_dir(temp.path().join("work")).unwrap();
        Self { temp }
    }

    /// A project whose site.toml has one source, named `ref`, in the folder `ref`.
    pub(crate) fn new() -> Self {
        Self::with_keys("")
    }

    /// Like [`Project::new`], with more lines for the source.
    pub(crate) fn with_keys(keys: &str) -> Self {
        Self::empty().file("site.toml", format!("title = 'Test'\n[[source]]\nname = 'ref'\npath = 'ref'\n{keys}\n"))
    }

    pub(crate) fn file(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        self.write(name, content);
        self
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.temp.path().join("work").join(name)
    }

    #[track_caller]
    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_refsite"));
        command.args(arguments).current_dir(self.path(""));
        command.env("REFSITE_CACHE_DIR", self.temp.path().join("cache"));
        command.env("REFSITE_CONFIG_DIR", self.temp.path().join("config"));
        command.env_remove("CLICOLOR_FORCE").env_remove("COLUMNS");
        command
    }

    /// The command, after a shell has run `limits`, such as `ulimit -n 64`.
    #[cfg(unix)]
    pub(crate) fn limited(&self, limits: &str, arguments: &[&str]) -> Command {
        let (plain, mut limited) = (self.command(&[]), Command::new("sh"));
        limited.args(["-c", &format!("{limits}; exec \"$0\" \"$@\"")]).arg(plain.get_program()).args(arguments);
        limited.current_dir(self.path("")).envs(plain.get_envs().filter_map(|(name, value)| Some((name, value?))));
        limited
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// Builds into `public`, which must succeed.
    #[track_caller]
    pub(crate) fn build(&self) -> Run {
        self.run(&["build"]).exits(0)
    }

    /// A built page, by its path in the site.
    #[track_caller]
    pub(crate) fn page(&self, path: &str) -> Page {
        Page::parse(&self.read(&format!("public/{path}")))
    }

    /// What `export json` writes.
    #[track_caller]
    pub(crate) fn model(&self) -> Value {
        self.run(&["export", "json", "--out", "model.json"]).exits(0);
        serde_json::from_str(&self.read("model.json")).unwrap()
    }

    /// The symbols of every page in [`Project::model`].
    #[track_caller]
    pub(crate) fn symbols(&self) -> Vec<Value> {
        let model = self.model();
        model["pages"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|page| page["symbols"].as_array().unwrap())
            .cloned()
            .collect()
    }
}

/// A file or folder of the checkout.
pub(crate) fn in_checkout(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// Runs a file of the checkout's JavaScript tests against the binary that cargo built.
#[track_caller]
pub(crate) fn passes_in_node(file: &str) {
    let mut node = Command::new("node");
    node.arg("--test").arg(in_checkout(file)).env("REFSITE", env!("CARGO_BIN_EXE_refsite"));
    Run::of(&mut node).exits(0);
}

/// A finished command.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    #[track_caller]
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap_or_else(|error| panic!("can't run {:?}: {error}", command.get_program()));
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    #[track_caller]
    pub(crate) fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that stdout has `text`.
    #[track_caller]
    pub(crate) fn prints(self, text: &str) -> Self {
        assert!(self.stdout.contains(text), "stdout lacks {text:?}:\n{}", self.stdout);
        self
    }

    /// Asserts that stderr has `text`.
    #[track_caller]
    pub(crate) fn says(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "stderr lacks {text:?}:\n{}", self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}:\n{}", self.stdout))
    }
}

/// A page of HTML.
pub(crate) struct Page(Html);

impl Page {
    pub(crate) fn parse(html: &str) -> Self {
        Self(Html::parse_document(html))
    }

    /// The text of each element that matches, with its white space collapsed.
    pub(crate) fn texts(&self, selector: &str) -> Vec<String> {
        let collapsed = |text: String| text.split_whitespace().collect::<Vec<_>>().join(" ");
        self.0.select(&Selector::parse(selector).unwrap()).map(|found| collapsed(found.text().collect())).collect()
    }

    /// The value of `attribute` on each element that matches and has it.
    pub(crate) fn attributes(&self, selector: &str, attribute: &str) -> Vec<String> {
        let selector = Selector::parse(selector).unwrap();
        self.0.select(&selector).filter_map(|found| found.attr(attribute)).map(str::to_owned).collect()
    }

    /// Asserts that the page's own content has `text`.
    #[track_caller]
    pub(crate) fn shows(&self, text: &str) -> &Self {
        let main = self.texts("main").concat();
        assert!(main.contains(text), "the page lacks {text:?}:\n{main}");
        self
    }
}
