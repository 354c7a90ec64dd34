//! Talks to `refsite lsp` as an editor does.

use std::io::{BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use gen_lsp_types::Uri;
use lsp_server::Message;
use serde_json::{Value, json};

use super::Project;

/// Marks the cursor in a file's text.
pub(crate) const CURSOR: char = '‸';
/// Only so that a fault ends the test.
const PATIENCE: Duration = Duration::from_secs(120);

pub(crate) struct Editor {
    server: Child,
    inbox: Receiver<Value>,
    folder: PathBuf,
    requests: i32,
    /// All that the server has sent and no test has taken.
    pub(crate) heard: Vec<Value>,
}

impl Project {
    pub(crate) fn editor(&self) -> Editor {
        self.editor_with(json!({}))
    }

    /// `params` are those of `initialize`, beside the workspace's folder. The server starts in another.
    pub(crate) fn editor_with(&self, mut params: Value) -> Editor {
        let mut editor = self.uninitialized_editor();
        params["rootUri"] = json!(Uri::from_directory_path(self.path("")).unwrap());
        editor.ask("initialize", params);
        editor.tell("initialized", json!({}));
        editor
    }

    pub(crate) fn uninitialized_editor(&self) -> Editor {
        let mut command = self.command(&["lsp"]);
        command.current_dir(self.path("..")).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut server = command.spawn().unwrap();
        let (mut output, (sender, inbox)) = (BufReader::new(server.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || {
            while let Some(message) = Message::read(&mut output).expect("stdout has nothing but messages") {
                let _ = sender.send(json!(message));
            }
        });
        Editor { server, inbox, folder: self.path(""), requests: 0, heard: Vec::new() }
    }
}

impl Editor {
    pub(crate) fn send_body(&mut self, body: &str) {
        let input = self.server.stdin.as_mut().unwrap();
        input.write_all(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes()).unwrap();
    }

    pub(crate) fn tell(&mut self, method: &str, params: Value) {
        self.send_body(&json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string());
    }

    /// Sends a request, and gives its id.
    pub(crate) fn start(&mut self, method: &str, params: Value) -> i32 {
        self.requests += 1;
        self.send_body(
            &json!({ "jsonrpc": "2.0", "id": self.requests, "method": method, "params": params }).to_string(),
        );
        self.requests
    }

    /// Takes the first message that `is_wanted`, and waits for it if need be.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(at) = self.heard.iter().position(&is_wanted) {
                return self.heard.remove(at);
            }
            match self.inbox.recv_timeout(PATIENCE) {
                Ok(message) => self.heard.push(message),
                Err(error) => panic!("{error}, after {:#?}", self.heard),
            }
        }
    }

    #[track_caller]
    pub(crate) fn response(&mut self, id: i32) -> Value {
        self.wait_for(|message| message["id"] == id && message["method"].is_null())
    }

    /// The result of a request, which must succeed.
    #[track_caller]
    pub(crate) fn ask(&mut self, method: &str, params: Value) -> Value {
        let id = self.start(method, params);
        let mut response = self.response(id);
        assert!(response["error"].is_null(), "{method}: {response}");
        response["result"].take()
    }

    /// Opens a file that need not exist, with no language id. The result is its cursor, as requests name it.
    pub(crate) fn open(&mut self, name: &str, text: &str) -> Value {
        self.open_as(name, "", text)
    }

    pub(crate) fn open_as(&mut self, name: &str, language: &str, text: &str) -> Value {
        let uri = json!(Uri::from_file_path(self.folder.join(name)).unwrap());
        // Each opening has a version of its own, by which its diagnostics are known.
        self.requests += 1;
        let file =
            json!({ "uri": uri, "languageId": language, "version": self.requests, "text": text.replace(CURSOR, "") });
        self.tell("textDocument/didOpen", json!({ "textDocument": file }));
        let lines: Vec<_> = text.split(CURSOR).next().unwrap().split('\n').collect();
        let position = json!({ "line": lines.len() - 1, "character": lines.last().unwrap().encode_utf16().count() });
        json!({ "textDocument": { "uri": uri, "version": self.requests }, "position": position })
    }

    /// Asks `textDocument/METHOD` at the cursor of a file.
    #[track_caller]
    pub(crate) fn at(&mut self, method: &str, name: &str, text: &str) -> Value {
        let place = self.open(name, text);
        self.ask(&format!("textDocument/{method}"), place)
    }

    /// Empty if there is none.
    #[track_caller]
    pub(crate) fn hover(&mut self, name: &str, text: &str) -> String {
        self.at("hover", name, text)["contents"]["value"].as_str().unwrap_or_default().to_owned()
    }

    /// In the order in which an editor shows them.
    #[track_caller]
    pub(crate) fn completions(&mut self, name: &str, text: &str) -> Vec<Value> {
        let mut items = self.at("completion", name, text)["items"].as_array().cloned().unwrap_or_default();
        items.sort_by_key(|item| item["sortText"].as_str().unwrap().to_owned());
        items
    }

    #[track_caller]
    pub(crate) fn labels(&mut self, name: &str, text: &str) -> Vec<String> {
        self.completions(name, text).iter().map(|item| item["label"].as_str().unwrap().to_owned()).collect()
    }

    /// The next that are published for this version of the file.
    #[track_caller]
    pub(crate) fn diagnostics(&mut self, place: &Value) -> Vec<Value> {
        let file = &place["textDocument"];
        let is_for_file = |message: &Value| ["uri", "version"].iter().all(|key| message["params"][key] == file[key]);
        self.wait_for(is_for_file)["params"]["diagnostics"].as_array().unwrap().clone()
    }

    /// Closes the server's input, and gives its exit status.
    pub(crate) fn leave(&mut self) -> Option<i32> {
        self.server.wait().unwrap().code()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
