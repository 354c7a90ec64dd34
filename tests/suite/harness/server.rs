//! `refsite serve`, running, and requests to it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::{Page, Project, Run};

/// How long to wait for what must happen. It only keeps a failing test from hanging.
const PATIENCE: Duration = Duration::from_secs(60);

/// A server on a free port, which is killed when this is dropped.
pub(crate) struct Server {
    pub(crate) port: u16,
    child: Child,
    stderr: Arc<Mutex<String>>,
    collector: Option<JoinHandle<()>>,
}

impl Project {
    #[track_caller]
    pub(crate) fn serve(&self) -> Server {
        self.serve_with(&[])
    }

    /// With more arguments for `serve`.
    #[track_caller]
    pub(crate) fn serve_with(&self, arguments: &[&str]) -> Server {
        Server::start(self.command(&["serve", "--port", "0"]).args(arguments))
    }
}

impl Server {
    /// Runs a `serve` command, and waits until it is ready.
    #[track_caller]
    pub(crate) fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (stdout, lines) = (child.stdout.take().unwrap(), BufReader::new(child.stderr.take().unwrap()).lines());
        let stderr = Arc::new(Mutex::new(String::new()));
        let collected = stderr.clone();
        let collect = move || {
            for line in lines.map_while(Result::ok) {
                *collected.lock().unwrap() += &(line + "\n");
            }
        };
        let mut server = Self { port: 0, child, stderr, collector: Some(thread::spawn(collect)) };
        let mut line = String::new();
        BufReader::new(stdout).read_line(&mut line).unwrap();
        match line.trim_end().trim_end_matches('/').rsplit(':').next().unwrap().parse() {
            Ok(port) => server.port = port,
            Err(_) => panic!("the server didn't start: {line}{}", server.wait().stderr),
        }
        server
    }

    /// `path` starts with `/`, and is sent as it is.
    #[track_caller]
    pub(crate) fn get(&self, path: &str) -> Reply {
        self.get_with(path, &[])
    }

    #[track_caller]
    pub(crate) fn get_with(&self, path: &str, headers: &[(&str, &str)]) -> Reply {
        request(self.port, "GET", path, headers).unwrap()
    }

    /// What it has written to stderr so far.
    pub(crate) fn stderr(&self) -> String {
        self.stderr.lock().unwrap().clone()
    }

    /// Waits until stderr has had `text` this many times.
    #[track_caller]
    pub(crate) fn says(&self, text: &str, times: usize) {
        assert!(eventually(|| self.stderr().matches(text).count() >= times), "no {text:?} in:\n{}", self.stderr());
    }

    /// Waits until the page at `path` has `text`.
    #[track_caller]
    pub(crate) fn comes_to_show(&self, path: &str, text: &str) {
        assert!(eventually(|| self.get(path).text().contains(text)), "{path} lacks {text:?}:\n{}", self.stderr());
    }

    /// The most memory that it has held, in MiB.
    #[cfg(target_os = "linux")]
    pub(crate) fn peak_memory(&self) -> usize {
        peak_memory(&self.child).unwrap()
    }

    /// `name` is `HUP`, `INT` or `TERM`.
    #[cfg(unix)]
    pub(crate) fn signal(&self, name: &str) {
        Run::of(Command::new("sh").arg("-c").arg(format!("kill -{name} {}", self.child.id()))).exits(0);
    }

    /// Waits for it to end.
    pub(crate) fn wait(&mut self) -> Run {
        assert!(eventually(|| self.child.try_wait().unwrap().is_some()), "the server is still running");
        self.collector.take().unwrap().join().unwrap();
        Run { status: self.child.wait().unwrap().code(), stdout: String::new(), stderr: self.stderr() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The most memory that a process has held, in MiB. `None` once it has ended.
#[cfg(target_os = "linux")]
pub(crate) fn peak_memory(process: &Child) -> Option<usize> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<usize>().ok()? >> 10)
}

/// Whether `condition` comes to hold.
pub(crate) fn eventually(mut condition: impl FnMut() -> bool) -> bool {
    let end = Instant::now() + PATIENCE;
    while Instant::now() < end {
        if condition() {
            return true;
        }
        thread::sleep(Duration::from_millis(10));
    }
    false
}

pub(crate) fn connect(port: u16) -> io::Result<TcpStream> {
    let stream = TcpStream::connect(("127.0.0.1", port))?;
    stream.set_read_timeout(Some(PATIENCE))?;
    Ok(stream)
}

/// One request on a connection of its own. It is HTTP/1.0, so that no answer comes in chunks.
pub(crate) fn request(port: u16, method: &str, path: &str, headers: &[(&str, &str)]) -> io::Result<Reply> {
    let host = format!("127.0.0.1:{port}");
    let own_host = (!headers.iter().any(|(name, _)| *name == "Host")).then_some(("Host", host.as_str()));
    let lines: Vec<_> = headers.iter().chain(&own_host).map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    let mut stream = connect(port)?;
    stream.write_all(format!("{method} {path} HTTP/1.0\r\n{}\r\n", lines.concat()).as_bytes())?;
    Reply::read(&mut stream)
}

#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) body: Vec<u8>,
    head: String,
}

impl Reply {
    /// Reads until the server closes the connection.
    pub(crate) fn read(stream: &mut impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes)?;
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").ok_or(io::ErrorKind::UnexpectedEof)?;
        let head = String::from_utf8_lossy(&bytes[..end]).into_owned();
        Ok(Self { status: head[9..12].parse().unwrap(), body: bytes.split_off(end + 4), head })
    }

    #[track_caller]
    pub(crate) fn is(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}\n\n{}", self.head, self.text());
        self
    }

    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        headers.find(|(found, _)| found.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    pub(crate) fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_else(|error| panic!("{error}:\n{}", self.text()))
    }

    pub(crate) fn page(&self) -> Page {
        Page::parse(&self.text())
    }
}
