//! The latency of `refsite lsp`, as an editor sees it. Each time includes an edit, after which the file is read again.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, ChildStdout};
use std::time::{Duration, Instant};

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

use crate::product::{Project, Symbol, percentiles};

const REQUESTS_OF_A_KIND: usize = 3000;
const LINES: usize = 2000;
/// Where the dialect has no extension here, the file is host code.
const EXTENSIONS: [(&str, &str); 4] = [("opencl", "cl"), ("cuda", "cu"), ("hip", "hip"), ("glsl", "comp")];

/// The start of a line, which ends at the cursor, and its rest.
type MakeLine = fn(&Symbol) -> Option<(String, &'static str)>;

pub(crate) fn run(site: &Path) {
    let project = Project::copies_of(site, 1);
    let mut symbols = project.symbols();
    symbols.retain(|symbol| symbol.scope.is_empty() && symbol.name.is_ascii());
    let (cold, _) = Editor::start(&project);
    let (warm, mut editor) = Editor::start(&project);
    println!("  until the first answer: {cold:.2?} with no cache, {warm:.2?} from the cache");

    let kinds: [(_, _, MakeLine); 5] = [
        ("hovers", "hover", |symbol| Some((symbol.name.clone(), "(a, b);"))),
        ("completions of half a name", "completion", |symbol| {
            Some((symbol.name[..symbol.name.len().div_ceil(2)].into(), ""))
        }),
        ("completions of one letter", "completion", |symbol| Some((symbol.name[..1].into(), ""))),
        ("completions of an argument", "completion", in_call),
        ("signature helps", "signatureHelp", in_call),
    ];
    for (kind, method, make) in kinds {
        let all: Vec<_> = symbols.iter().filter_map(|symbol| Some((symbol, make(symbol)?))).collect();
        let mut times = Vec::new();
        for (symbol, (before, after)) in all.iter().step_by(all.len().div_ceil(REQUESTS_OF_A_KIND).max(1)) {
            let (uri, start) = (uri_for(symbol), Instant::now());
            let line = |character| json!({ "line": LINES / 2, "character": character });
            let change =
                json!({ "range": { "start": line(0), "end": line(9999) }, "text": format!("{before}{after}") });
            editor
                .tell("didChange", json!({ "textDocument": { "uri": uri, "version": 1 }, "contentChanges": [change] }));
            let place = json!({ "textDocument": { "uri": uri }, "position": line(before.len()) });
            // Saying nothing is quick, and would flatter the figures.
            let answer = editor.ask(&format!("textDocument/{method}"), place);
            let time = start.elapsed();
            times.extend((!answer.is_null() && answer["items"] != json!([])).then_some(time));
        }
        println!("  {kind}: {}", percentiles(times, "answers"));
    }
}

fn in_call(symbol: &Symbol) -> Option<(String, &'static str)> {
    (symbol.kind == "function").then(|| (format!("{}(a, ", symbol.name), ");"))
}

fn uri_for(symbol: &Symbol) -> String {
    let is_of_host = symbol.dialect == "opencl" && ["cl", "CL_"].iter().any(|start| symbol.name.starts_with(start));
    let extension = EXTENSIONS.iter().find(|(dialect, _)| *dialect == symbol.dialect && !is_of_host);
    format!("file:///work.{}", extension.map_or("cpp", |(_, extension)| extension))
}

/// Functions of ten lines. The line in the middle of the file is in the body of one.
fn code() -> String {
    let function = |number| {
        format!(
            "    total += weigh(samples[0], 0.5f);\n    return total;\n}}\n\n\
             /* Sums one row of the input. */\n\
             float row_{number}(const float *samples, int count, float scale) {{\n    float total = 0.0f;\n    \
             for (int i = 0; i < count; i++) {{\n        total += sqrt(samples[i] * scale) + min(i, {number});\n    }}\n"
        )
    };
    (0..LINES / 10).map(function).collect()
}

struct Editor {
    server: Child,
    output: BufReader<ChildStdout>,
}

impl Editor {
    /// With the time until its first answer from the site.
    fn start(project: &Project) -> (Duration, Self) {
        let (start, mut server) = (Instant::now(), project.language_server());
        let mut editor = Self { output: BufReader::new(server.stdout.take().unwrap()), server };
        editor.ask("initialize", json!({ "initializationOptions": { "targets": { "opencl": "1.2" } } }));
        editor.ask("workspace/symbol", json!({ "query": "" }));
        let ready_after = start.elapsed();
        for extension in EXTENSIONS.iter().map(|(_, extension)| extension).chain(&["cpp"]) {
            let file =
                json!({ "uri": format!("file:///work.{extension}"), "languageId": "", "version": 0, "text": code() });
            editor.tell("didOpen", json!({ "textDocument": file }));
        }
        (ready_after, editor)
    }

    fn send(&mut self, message: impl Into<Message>) {
        message.into().write(self.server.stdin.as_mut().unwrap()).unwrap();
    }

    fn tell(&mut self, event: &str, params: Value) {
        self.send(Notification::new(format!("textDocument/{event}"), params));
    }

    fn ask(&mut self, method: &str, params: Value) -> Value {
        self.send(Request::new(0.into(), method.to_owned(), params));
        loop {
            let mut message = self.receive();
            if message["method"].is_null() {
                return message.get_mut("result").expect("the request succeeds").take();
            }
        }
    }

    /// Parses it once, as an editor does. `Message::read` copies a long list several times, and that would be timed.
    fn receive(&mut self) -> Value {
        let head: Vec<_> = (&mut self.output).lines().take(2).map(Result::unwrap).collect();
        let length = head[0].strip_prefix("Content-Length: ").unwrap().parse().unwrap();
        let mut body = vec![0; length];
        self.output.read_exact(&mut body).unwrap();
        serde_json::from_slice(&body).unwrap()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
