//! HTTP basic authentication against an htpasswd file.
//!
//! bcrypt is slow by design, so it runs once for each user: a digest of the password that passed is kept, and later
//! requests are compared with that. Each request looks whether the file has changed, so whoever is taken out of it is
//! out at once, whatever state the site is in.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use arc_swap::ArcSwap;
use headers::authorization::{Authorization, Basic};
use headers::{HeaderMap, HeaderMapExt};
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;

use crate::base::diagnostic::{Diagnostic, Position};
use crate::base::locks::locked;
use crate::base::text::printable;
use crate::source::{Stamp, read_text};

const HINT: &str = "write it with `htpasswd -B FILE USER`";

/// bcrypt runs take turns, so that a flood of wrong passwords can't take every core from the users who are in.
static BCRYPT_TURN: Semaphore = Semaphore::const_new(1);

pub(super) struct Passwords {
    file: PathBuf,
    users: ArcSwap<Users>,
}

/// What the file said at one time.
struct Users {
    stamp: Option<Stamp>,
    by_name: HashMap<String, User>,
    /// Unknown users are tried against this hash, so that the time of a refusal doesn't tell who exists.
    decoy: String,
    /// The first thing that is wrong with the file. The users of its other lines are still let in.
    fault: Option<Diagnostic>,
}

struct User {
    hash: String,
    /// The digest of the password that bcrypt has accepted.
    verified: Mutex<Option<[u8; 32]>>,
}

impl User {
    fn digest(&self, password: &str) -> [u8; 32] {
        Sha256::new().chain_update(&self.hash).chain_update(password).finalize().into()
    }
}

impl Passwords {
    pub(super) fn load(file: &Path) -> Self {
        Self { file: file.to_owned(), users: ArcSwap::from_pointee(Users::read(file)) }
    }

    pub(super) fn fault(&self) -> Option<Diagnostic> {
        self.users.load().fault.clone()
    }

    /// Whether the request's `Authorization` header names a user and their password.
    pub(super) async fn admit(&self, request: &HeaderMap, has_client_gone: impl Fn() -> bool) -> bool {
        let Some(given) = request.typed_get::<Authorization<Basic>>() else { return false };
        if self.users().remembers(given.username(), given.password()) {
            return true;
        }
        let (turn, has_waited) = match BCRYPT_TURN.try_acquire() {
            Ok(turn) => (Ok(turn), false),
            Err(_) => (BCRYPT_TURN.acquire().await, true),
        };
        // A client that has only closed its side looks the same, so one that holds nobody up is answered.
        if has_waited && has_client_gone() {
            return false;
        }
        let users = self.users();
        let checked = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            // A page's first requests come together, and the one before may have done the work.
            users.remembers(given.username(), given.password()) || users.verify(given.username(), given.password())
        });
        checked.await.unwrap_or(false)
    }

    fn users(&self) -> Arc<Users> {
        let known = self.users.load_full();
        if known.stamp == Stamp::of(&self.file) {
            return known;
        }
        let users = Arc::new(Users::read(&self.file));
        if let Some(fault) = &users.fault {
            tracing::warn!("{}", printable(&fault.to_string()));
        }
        self.users.store(users.clone());
        users
    }
}

impl Users {
    fn read(file: &Path) -> Self {
        // First, so that an edit during the reading is noticed next time.
        let stamp = Stamp::of(file);
        let mut faults = Vec::new();
        let text = read_text(file).unwrap_or_else(|fault| {
            faults.push(fault.message);
            String::new()
        });
        let (mut by_name, mut seen, mut decoy) = (HashMap::new(), HashSet::new(), None);
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let mut fields = line.split(':');
            let (name, hash) = (fields.next().unwrap_or_default(), fields.next().unwrap_or_default());
            // The line is named and not quoted: it may hold a plain password.
            if !hash.parse::<bcrypt::HashParts>().is_ok_and(|parts| (4..=31).contains(&parts.get_cost())) {
                faults.push(format!("line {number} is not a user's name, a colon and a bcrypt hash"));
            } else if !seen.insert(name) {
                faults.push(format!("line {number} has the user `{name}` a second time"));
                by_name.remove(name);
            } else {
                by_name.insert(name.to_owned(), User { hash: hash.to_owned(), verified: Mutex::default() });
                decoy.get_or_insert(hash);
            }
        }
        if by_name.is_empty() {
            faults.push("the password file has no users".to_owned());
        }
        let fault =
            faults.first().map(|message| Diagnostic::usage("passwords", message).at(Position::file(file)).hint(HINT));
        Self { stamp, by_name, decoy: decoy.unwrap_or_default().to_owned(), fault }
    }

    fn remembers(&self, name: &str, password: &str) -> bool {
        self.by_name.get(name).is_some_and(|user| *locked(&user.verified) == Some(user.digest(password)))
    }

    fn verify(&self, name: &str, password: &str) -> bool {
        let user = self.by_name.get(name);
        let right = bcrypt::verify(password, user.map_or(&self.decoy, |user| &user.hash)).unwrap_or(false);
        let Some(user) = user.filter(|_| right) else { return false };
        *locked(&user.verified) = Some(user.digest(password));
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::testing::write_files;

    fn load(text: &str) -> Users {
        Users::read(&write_files(&[("users", text)]).path().join("users"))
    }

    #[test]
    fn only_a_password_that_passed_is_remembered() {
        let passwords = load(&format!("# team\r\n\r\nreader:{}\r\n", bcrypt::hash("right", 4).unwrap()));
        assert!(!passwords.remembers("reader", "right"));
        assert!(passwords.verify("reader", "right"));
        assert!(!passwords.verify("reader", "wrong"));
        assert!(passwords.remembers("reader", "right"));
        assert!(!passwords.remembers("reader", "wrong"));
        assert!(!passwords.verify("stranger", "right"));
    }

    #[test]
    fn a_line_that_is_not_bcrypt_is_named_and_not_quoted() {
        for line in ["reader:secret", "reader:$apr1$secret$abc", "secret"] {
            let fault = load(&format!("\n{line}\n")).fault.unwrap();
            assert!(fault.message.starts_with("line 2 ") && !fault.message.contains("secret"), "{fault}");
            assert_eq!(fault.position.unwrap().line, 0);
        }
        assert_eq!(load("# nobody\n").fault.unwrap().message, "the password file has no users");
    }
}
