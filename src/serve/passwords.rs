//! HTTP basic authentication against an htpasswd file.
//!
//! bcrypt is slow by design, so it runs once for each user: a digest of the password that passed is kept, and later
//! requests are compared with that.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, PoisonError, RwLock};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hyper::header::HeaderValue;
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;

use crate::diagnostic::{Diagnostic, Position, Result};
use crate::source::read_text;

const HINT: &str = "write it with `htpasswd -B FILE USER`";

/// bcrypt runs take turns, so that a flood of wrong passwords can't take every core from the users who are in.
static TURN: Semaphore = Semaphore::const_new(1);

pub(super) struct Passwords {
    users: HashMap<String, User>,
    /// Unknown users are tried against this hash, so that the time of a refusal doesn't tell who exists.
    decoy: String,
}

struct User {
    hash: String,
    passed: RwLock<Option<[u8; 32]>>,
}

impl User {
    fn digest(&self, password: &[u8]) -> [u8; 32] {
        Sha256::new().chain_update(&self.hash).chain_update(password).finalize().into()
    }
}

impl Passwords {
    pub(super) fn load(file: &Path) -> Result<Self> {
        let text = read_text(file).map_err(|fault| Diagnostic::usage("passwords", fault.message).hint(HINT))?;
        // The line is named and not quoted: it may hold a plain password.
        let wrong = |message: String| Diagnostic::usage("passwords", message).at(Position::file(file)).hint(HINT);
        let (mut users, mut decoy) = (HashMap::new(), None);
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let mut fields = line.split(':');
            let (name, hash) = (fields.next().unwrap_or_default(), fields.next().unwrap_or_default());
            if !hash.parse::<bcrypt::HashParts>().is_ok_and(|parts| (4..=31).contains(&parts.get_cost())) {
                return Err(wrong(format!("line {number} is not a user's name, a colon and a bcrypt hash")));
            }
            if users.insert(name.to_owned(), User { hash: hash.to_owned(), passed: RwLock::default() }).is_some() {
                return Err(wrong(format!("line {number} has the user `{name}` a second time")));
            }
            decoy.get_or_insert(hash);
        }
        let decoy = decoy.ok_or_else(|| wrong("the password file has no users".into()))?.to_owned();
        Ok(Self { users, decoy })
    }

    /// Whether this `Authorization` header names a user and their password.
    pub(super) async fn admit(self: &Arc<Self>, header: Option<&HeaderValue>) -> bool {
        let Some((name, password)) = header.and_then(credentials) else { return false };
        if self.remembers(&name, &password) {
            return true;
        }
        let turn = TURN.acquire().await;
        let passwords = self.clone();
        let checked = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            // A page's first requests come together, and the one before may have done the work.
            passwords.remembers(&name, &password) || passwords.verify(&name, &password)
        });
        checked.await.unwrap_or(false)
    }

    fn remembers(&self, name: &str, password: &[u8]) -> bool {
        self.users.get(name).is_some_and(|user| {
            *user.passed.read().unwrap_or_else(PoisonError::into_inner) == Some(user.digest(password))
        })
    }

    fn verify(&self, name: &str, password: &[u8]) -> bool {
        let user = self.users.get(name);
        let right = bcrypt::verify(password, user.map_or(&self.decoy, |user| &user.hash)).unwrap_or(false);
        let Some(user) = user.filter(|_| right) else { return false };
        *user.passed.write().unwrap_or_else(PoisonError::into_inner) = Some(user.digest(password));
        true
    }
}

fn credentials(header: &HeaderValue) -> Option<(String, Vec<u8>)> {
    let (_, encoded) =
        header.to_str().ok()?.split_once(' ').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("basic"))?;
    let mut name = STANDARD.decode(encoded.trim()).ok()?;
    let password = name.split_off(name.iter().position(|&byte| byte == b':')? + 1);
    name.pop();
    Some((String::from_utf8(name).ok()?, password))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::write_files;

    fn load(text: &str) -> Result<Passwords> {
        Passwords::load(&write_files(&[("users", text)]).path().join("users"))
    }

    #[test]
    fn only_a_password_that_passed_is_remembered() {
        let passwords = load(&format!("# team\r\n\r\nreader:{}\r\n", bcrypt::hash("right", 4).unwrap())).unwrap();
        assert!(!passwords.remembers("reader", b"right"));
        assert!(passwords.verify("reader", b"right"));
        assert!(!passwords.verify("reader", b"wrong"));
        assert!(passwords.remembers("reader", b"right"));
        assert!(!passwords.remembers("reader", b"wrong"));
        assert!(!passwords.verify("stranger", b"right"));
    }

    #[test]
    fn a_line_that_is_not_bcrypt_is_named_and_not_quoted() {
        for line in ["reader:secret", "reader:$apr1$secret$abc", "secret"] {
            let fault = load(&format!("\n{line}\n")).err().unwrap();
            assert!(fault.message.starts_with("line 2 ") && !fault.message.contains("secret"), "{fault}");
            assert_eq!(fault.position.unwrap().line, 0);
        }
        assert_eq!(load("# nobody\n").err().unwrap().message, "the password file has no users");
    }
}
