//! A scratch project, and the binary timed inside it.

use std::fmt;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use itertools::Itertools;
use serde::Deserialize;
use tempfile::TempDir;

/// `REFSITE` names another build, to compare with.
static BINARY: LazyLock<String> = LazyLock::new(|| {
    let path = std::env::var("REFSITE").unwrap_or_else(|_| env!("CARGO_BIN_EXE_refsite").to_owned());
    // It runs in a scratch folder. A bare name is left for PATH.
    dunce::canonicalize(&path).map_or(path, |real| real.to_string_lossy().into_owned())
});
const MIB: f64 = (1 << 20) as f64;

pub(crate) fn median(runs: usize, run: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<_> = std::iter::repeat_with(run).take(runs).collect();
    times.sort();
    times[runs / 2]
}

/// The median and the 99th percentile of the times of some `things`.
pub(crate) fn percentiles(mut times: Vec<Duration>, things: &str) -> String {
    times.sort();
    let at = |share: usize| times.get(times.len() * share / 100).copied().unwrap_or_default();
    format!("median {:.2?}, p99 {:.2?} of {} {things}", at(50), at(99), times.len())
}

/// Makes a path, or a list of them, start from `folder`.
fn rebase(paths: &mut toml::Value, folder: &Path) {
    match paths {
        toml::Value::String(path) => *path = folder.join(&path).to_str().unwrap().to_owned(),
        toml::Value::Array(list) => {
            for path in list {
                rebase(path, folder);
            }
        }
        _ => {}
    }
}

pub(crate) struct Project(TempDir);

#[derive(Deserialize)]
pub(crate) struct Symbol {
    pub(crate) name: String,
    #[serde(default)]
    pub(crate) summary: String,
    pub(crate) scope: String,
    pub(crate) kind: String,
    /// That of its page, or empty.
    #[serde(skip)]
    pub(crate) dialect: String,
}

impl Project {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// The sources and registries of `site`, each `count` times under different names.
    pub(crate) fn copies_of(site: &Path, count: usize) -> Self {
        let folder = std::path::absolute(site).unwrap().with_file_name("");
        let original: toml::Table = fs::read_to_string(site).expect("the site.toml can be read").parse().unwrap();
        let mut copy = toml::Table::new();
        for (list, name_key) in [("source", "name"), ("registry", "source")] {
            let Some(own) = original.get(list) else { continue };
            let mut tables = Vec::new();
            for (number, mut table) in (0..count).cartesian_product(own.as_array().unwrap().clone()) {
                if number > 0 {
                    table[name_key] = format!("{}{number}", table[name_key].as_str().unwrap()).into();
                }
                // A git source's paths are within its repository.
                let keys = if table.get("git").is_none() { &["path", "allow", "include"][..] } else { &[] };
                for key in keys {
                    if let Some(paths) = table.get_mut(key) {
                        rebase(paths, &folder);
                    }
                }
                tables.push(table);
            }
            copy.insert(list.to_owned(), tables.into());
        }
        for (key, mut paths) in original {
            if key == "dialects" || key == "counterparts" {
                rebase(&mut paths, &folder);
                copy.insert(key, paths);
            }
        }
        let project = Self::new();
        project.write("site.toml", &copy.to_string());
        project
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Duration {
        let start = Instant::now();
        let status = self.command(&BINARY).args(arguments).status().unwrap();
        assert!(status.success(), "`refsite {}` failed", arguments.join(" "));
        start.elapsed()
    }

    fn clean(&self) {
        for folder in ["public", ".refsite"] {
            let _ = fs::remove_dir_all(self.path(folder));
        }
    }

    pub(crate) fn cold_build(&self, runs: usize) -> Cost {
        let time = median(runs, || {
            self.clean();
            self.run(&["build"])
        });
        let files = walkdir::WalkDir::new(self.path("public")).into_iter().flatten();
        let sizes: Vec<_> =
            files.filter(|file| file.file_type().is_file()).map(|file| file.metadata().unwrap().len()).collect();
        let (processor, memory) = self.resources();
        Cost { time, processor, memory, files: sizes.len(), output: sizes.iter().sum::<u64>() as f64 }
    }

    /// The seconds of CPU and the peak bytes of memory, by GNU time. Not numbers where that is missing.
    fn resources(&self) -> (f64, f64) {
        self.clean();
        let _ = self.command("time").args(["-f", "%U %S %M", "-o", "resources", &BINARY, "build"]).status();
        let text = fs::read_to_string(self.path("resources")).unwrap_or_default();
        let figures = text.split_whitespace().filter_map(|figure| figure.parse::<f64>().ok()).collect_tuple();
        figures.map_or((f64::NAN, f64::NAN), |(user, system, kib)| (user + system, kib * 1024.0))
    }

    pub(crate) fn symbols(&self) -> Vec<Symbol> {
        self.run(&["export", "json", "--out", "model.json"]);
        let mut model: serde_json::Value = serde_json::from_slice(&fs::read(self.path("model.json")).unwrap()).unwrap();
        let mut symbols = Vec::new();
        for page in model["pages"].as_array_mut().unwrap() {
            let own: Vec<Symbol> = serde_json::from_value(page["symbols"].take()).unwrap();
            let dialect = page["dialect"].as_str().unwrap_or_default();
            symbols.extend(own.into_iter().map(|symbol| Symbol { dialect: dialect.to_owned(), ..symbol }));
        }
        symbols
    }

    pub(crate) fn language_server(&self) -> Child {
        self.command(&BINARY).arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
    }

    pub(crate) fn serve(&self, arguments: &[&str]) -> Server {
        let start = Instant::now();
        let mut child = self
            .command(&BINARY)
            .args(["serve", "--port", "0"])
            .args(arguments)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().expect("the server starts").unwrap();
        let stream = TcpStream::connect(line.rsplit("//").next().unwrap().trim_end_matches('/')).unwrap();
        let mut server = Server { child, connection: BufReader::new(stream), ready_after: Duration::ZERO };
        server.get("/healthz");
        server.ready_after = start.elapsed();
        server
    }
}

/// What a cold build takes.
pub(crate) struct Cost {
    time: Duration,
    processor: f64,
    memory: f64,
    files: usize,
    output: f64,
}

impl Cost {
    pub(crate) fn over(&self, other: &Self) -> String {
        let time = self.time.div_duration_f64(other.time);
        format!("time {time:.1}x, memory {:.1}x, output {:.1}x", self.memory / other.memory, self.output / other.output)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { time, processor, memory, files, output } = self;
        let (memory, output) = (memory / MIB, output / MIB);
        write!(f, "{time:.2?}, {processor:.1} s of CPU, {memory:.0} MiB of memory, {files} files of {output:.1} MiB")
    }
}

/// A running server, and one connection to it that is kept alive.
pub(crate) struct Server {
    child: Child,
    connection: BufReader<TcpStream>,
    pub(crate) ready_after: Duration,
}

impl Server {
    pub(crate) fn get(&mut self, path: &str) -> String {
        let request = format!("GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n");
        self.connection.get_mut().write_all(request.as_bytes()).unwrap();
        let lines = (&mut self.connection).lines().map(Result::unwrap);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        assert!(head[0].contains(" 200 "), "{path}: {}", head[0]);
        let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
        let mut body = vec![0; length.parse().unwrap()];
        self.connection.read_exact(&mut body).unwrap();
        String::from_utf8(body).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
