//! The manual's walk-throughs, followed as a reader would.
//!
//! Each line of a `sh` block is run, and must succeed unless its comment is `exits with 1`. A `text` block has lines
//! that the `sh` block before it prints, and a `toml` block goes to the top of site.toml. Any other block is refused.

use std::collections::VecDeque;
use std::{fs, mem};

use base64::Engine;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::add::{Remote, refpage};
use crate::harness::server::Server;
use crate::harness::{Page, Project, Run, in_checkout};

#[derive(Debug)]
enum Step {
    /// Forgets what earlier blocks printed.
    NewBlock,
    Command {
        line: String,
        status: i32,
    },
    Printed(String),
    Settings(String),
}

fn steps_of(page: &str) -> VecDeque<Step> {
    let markdown = fs::read_to_string(in_checkout("docs").join(page)).unwrap();
    let (mut steps, mut language, mut code) = (VecDeque::new(), String::new(), String::new());
    for event in Parser::new(&markdown) {
        match event {
            Event::Start(Tag::CodeBlock(kind)) => {
                let CodeBlockKind::Fenced(name) = kind else { panic!("{page} has an indented block") };
                (language, code) = (name.to_string(), String::new());
            }
            Event::Text(text) => code.push_str(&text),
            Event::End(TagEnd::CodeBlock) => match language.as_str() {
                "sh" => steps.extend([Step::NewBlock].into_iter().chain(code.lines().map(command))),
                "text" => {
                    let shown = code.lines().filter(|line| !["", "..."].contains(line));
                    steps.extend(shown.map(|line| Step::Printed(collapsed(line))));
                }
                "toml" => steps.push_back(Step::Settings(mem::take(&mut code))),
                other => panic!("{page} has a `{other}` block, which this test can't follow"),
            },
            _ => {}
        }
    }
    steps
}

fn command(line: &str) -> Step {
    let (line, comment) = line.split_once(" # ").unwrap_or((line, ""));
    let is_plain = line.chars().all(|sign| sign.is_ascii_alphanumeric() || " -_./=:".contains(sign));
    assert!(line.starts_with("refsite ") && is_plain, "this test has no shell, and can't run `{line}`");
    Step::Command { line: collapsed(line), status: i32::from(comment == "exits with 1") }
}

fn collapsed(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A reader part of the way through a page.
struct Reader<'a> {
    project: &'a Project,
    steps: VecDeque<Step>,
    /// The stdout and stderr of this block's commands.
    printed: String,
    /// That of the last command, if it was `serve`.
    server: Option<Server>,
}

impl<'a> Reader<'a> {
    fn new(project: &'a Project, page: &str) -> Self {
        Self { project, steps: steps_of(page), printed: String::new(), server: None }
    }

    /// Follows the page up to and including the command `last`.
    #[track_caller]
    fn through(&mut self, last: &str) -> &Self {
        while let Some(step) = self.steps.pop_front() {
            self.take(&step);
            if matches!(&step, Step::Command { line, .. } if line == last) {
                return self;
            }
        }
        panic!("the page no longer has `{last}`");
    }

    /// Follows the rest of the page.
    fn finish(mut self) {
        while let Some(step) = self.steps.pop_front() {
            self.take(&step);
        }
    }

    fn take(&mut self, step: &Step) {
        match step {
            Step::NewBlock => self.printed.clear(),
            Step::Command { line, status } => self.run(line, *status),
            Step::Printed(shown) => {
                let is_printed = self.printed.lines().any(|line| collapsed(line) == *shown);
                assert!(is_printed, "the page shows {shown:?}, which is not in:\n{}", self.printed);
            }
            Step::Settings(keys) => self.project.write("site.toml", keys.clone() + &self.project.read("site.toml")),
        }
    }

    fn run(&mut self, line: &str, status: i32) {
        self.server = None;
        let arguments: Vec<_> = line.split(' ').skip(1).collect();
        let mut command = self.project.command(&arguments);
        // Git reaches only the repository that `Remote` has put in Khronos's place.
        command.env("GIT_CONFIG_GLOBAL", self.project.path("gitconfig")).env("GIT_CONFIG_NOSYSTEM", "1");
        command.env("GIT_ALLOW_PROTOCOL", "file");
        if arguments[0] == "serve" {
            self.server = Some(Server::start(command.args(["--port", "0"])));
        } else {
            let run = Run::of(&mut command).exits(status);
            self.printed.extend([run.stdout, run.stderr]);
        }
    }

    #[track_caller]
    fn server(&self) -> &Server {
        self.server.as_ref().expect("the last command was `serve`")
    }

    #[track_caller]
    fn saw(&self, text: &str) {
        assert!(self.printed.contains(text), "{text:?} is not in:\n{}", self.printed);
    }
}

/// The commands of offline-reference.md that need git, or what it fetched.
const WITH_GIT: [&str; 3] = ["refsite add --global opencl", "refsite show clFinish", "refsite show -54 --brief"];

#[test]
fn the_offline_reference_needs_no_set_up() {
    let project = Project::empty();
    let mut reader = Reader::new(&project, "offline-reference.md");
    reader.steps.retain(|step| !matches!(step, Step::Command { line, .. } if WITH_GIT.contains(&line.as_str())));

    let server = reader.through("refsite serve").server();
    server.get("/cuda-c/rsqrt.html").is(200).page().shows("Reciprocal square root.");
    assert_eq!(server.get("/api/search?q=cuda+error+700").is(200).json()["hits"][0]["name"], "cudaErrorIllegalAddress");

    reader.finish();
    for file in ["gpu-reference/index.html", "gpu-reference/static/search", "GPU.docset/Contents/Info.plist"] {
        assert!(project.path(file).exists(), "{file}");
    }
}

#[test]
#[ignore = "needs git"]
fn the_offline_reference_gains_the_official_pages() {
    let registry = "<registry><enums name='ErrorCodes.0'><enum value='-54' name='CL_INVALID_WORK_GROUP_SIZE'/></enums>\
                    <feature api='opencl' name='CL_VERSION_1_0' number='1.0'><require comment='Error codes'>\
                    <enum name='CL_INVALID_WORK_GROUP_SIZE'/></require></feature></registry>";
    let page = refpage("clFinish", "Waits for the queue.");
    let Remote(project) = Remote::new(&[("sdk/2.1/docs/man/clFinish.xml", &page), ("xml/cl.xml", registry)]);
    let mut reader = Reader::new(&project, "offline-reference.md");

    reader.through(WITH_GIT[0]);
    fs::rename(project.path("remote"), project.path("gone")).unwrap();
    reader.through(WITH_GIT[1]).saw("Waits for the queue.");
    reader.through(WITH_GIT[2]).saw("CL_INVALID_WORK_GROUP_SIZE");

    reader.finish();
    Page::parse(&project.read("gpu-reference/opencl/2.1/clFinish.html")).shows("Waits for the queue.");
    assert!(project.path("gpu-reference/cuda-c/rsqrt.html").exists());
}

const DOXYFILE: &str = "PROJECT_NAME = Ring
INPUT = include README.md
USE_MDFILE_AS_MAINPAGE = README.md
HTML_HEADER = header.html
";

const RING: &str = r"/** \file
 * The queue. */

/** A queue of fixed size. */
class Ring {
public:
    /** Adds a value at the back.
     * \param value What to add.
     * \return False if the ring is full. */
    bool push(int value);
    void clear();
};
";

#[test]
fn a_project_moves_from_doxygen() {
    let project = Project::empty()
        .file("Doxyfile", DOXYFILE)
        .file("README.md", "# Ring\n\nStart with Ring::push().\n")
        .file("include/ring.h", RING);
    let mut reader = Reader::new(&project, "from-doxygen.md");

    let server = reader.through("refsite serve --watch Doxyfile").server();
    server.get("/ring/Ring.html").is(200).page().shows("Adds a value at the back.");
    project.write("include/ring.h", RING.replace("at the back", "at the end"));
    server.comes_to_show("/ring/Ring.html", "Adds a value at the end.");
    assert_eq!(fs::read_dir(project.path("")).unwrap().count(), 3);

    reader.through("refsite init");
    fs::remove_file(project.path("Doxyfile")).unwrap();
    reader.finish();
    Page::parse(&project.read("html/ring/Ring.html")).shows("Adds a value at the end.");
    assert_eq!(Page::parse(&project.read("html/classRing.html")).attributes("main a", "href"), ["ring/Ring.html"]);
    assert!(project.read("html/ring.tag").contains("<name>push</name>"));
}

#[test]
fn a_team_hosts_its_docs() {
    let project = Project::empty()
        .file("README.md", "# Pump\n\nIt never dribbles. Read [the guide](docs/setup.md).\n")
        .file("docs/setup.md", "# Setting up\n\nPrime it, then call `pump_start()`.\n\nSee [tuning](tuning.md).\n")
        .file("docs/TODO.md", "# To do\n")
        .file("include/pump.h", "/** Starts the pump. */\nvoid pump_start(void);\n");
    let mut reader = Reader::new(&project, "team-docs.md");

    reader.through("refsite serve --watch").server().get("/").is(200).page().shows("It never dribbles.");
    reader.through("refsite check --strict");
    project.write("docs/tuning.md", "# Tuning\n\nTurn the valve.\n");
    project.run(&["check", "--strict"]).exits(0);

    reader.through("refsite build --out public");
    project.page("api/pump_start.html").shows("Starts the pump.");
    assert!(!project.path("public/guide/TODO.html").exists());

    project.write("users", format!("reader:{}\n", bcrypt::hash("sesame", 4).unwrap()));
    let server = reader.through("refsite serve --log").server();
    let password = format!("Basic {}", base64::engine::general_purpose::STANDARD.encode("reader:sesame"));
    let get = |path: &str| server.get_with(path, &[("Host", "docs.example.org"), ("Authorization", &password)]);
    server.get("/guide/tuning.html").is(401);
    get("/guide/tuning.html").is(200).page().shows("Turn the valve.");
    get("/users").is(404);
    #[cfg(unix)]
    {
        project.write("docs/tuning.md", "# Tuning\n\nLeave the valve.\n");
        server.signal("HUP");
        assert!(crate::harness::server::eventually(|| get("/guide/tuning.html").text().contains("Leave the valve.")));
    }
    reader.finish();
}
