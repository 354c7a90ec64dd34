//! The list of the files in an output folder that one command answers for. It is also that command's lock.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Component, Path};

use crate::base::progress::Step;

const HEADING: &str = "# refsite wrote these files, and will replace or remove them. It leaves all others alone.\n";

/// Each path, with a note on where its content came from. The note may be empty.
pub(crate) type Records = BTreeMap<String, String>;

/// What is written to a folder. Each keeps a list of its own, and so never touches another's files.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Product {
    Site,
    Manual,
    Docset,
}

impl Product {
    pub(crate) fn ledger_name(self) -> &'static str {
        match self {
            Self::Site => ".refsite-files",
            Self::Manual => ".refsite-man",
            Self::Docset => ".refsite-docset",
        }
    }

    pub(super) fn staging_name(self) -> &'static str {
        match self {
            Self::Site => ".refsite-staging",
            Self::Manual => ".refsite-man-staging",
            Self::Docset => ".refsite-docset-staging",
        }
    }
}

pub(super) struct Ledger {
    file: File,
    /// What the file holds now.
    text: Vec<u8>,
}

impl Ledger {
    /// Waits until no other command writes this product to the folder.
    pub(super) fn open(folder: &Path, product: Product) -> io::Result<Self> {
        rename_old_list(folder)?;
        let path = folder.join(product.ledger_name());
        if path.symlink_metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let mut file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        // Any other failure means a file system without locks.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            let _progress = Step::start("Waiting for another build of this folder", None);
            file.lock()?;
        }
        let mut text = Vec::new();
        file.read_to_end(&mut text)?;
        Ok(Self { file, text })
    }

    pub(super) fn records(&self) -> Records {
        parse(&self.text)
    }

    /// Lists more files. This comes before they are put in place, so that a killed build leaves none unlisted.
    pub(super) fn add<'a>(&mut self, records: impl IntoIterator<Item = (&'a String, &'a String)>) -> io::Result<()> {
        // A line that was cut short is written over.
        let end = self.text.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        let lines = lines(records);
        if lines.is_empty() {
            return Ok(());
        }
        let start = if end == 0 { HEADING.as_bytes() } else { &self.text[..end] };
        self.store([start, lines.as_bytes()].concat(), end)
    }

    pub(super) fn replace(&mut self, records: &Records) -> io::Result<()> {
        let text = [HEADING, &lines(records)].concat().into_bytes();
        if text == self.text { Ok(()) } else { self.store(text, 0) }
    }

    /// Writes `text`, of which the part before `from` is there already. In place, as a new file would lose the lock.
    fn store(&mut self, text: Vec<u8>, from: usize) -> io::Result<()> {
        let mut padded = text[from..].to_vec();
        // Until the file is cut, the end of an old line must not pass for a path.
        padded.resize(text.len().max(self.text.len()) - from, b'\n');
        self.file.seek(SeekFrom::Start(from as u64))?;
        self.file.write_all(&padded)?;
        self.file.set_len(text.len() as u64)?;
        self.text = text;
        Ok(())
    }
}

/// In the folders of refsite 0.1, an export's list has the name that is now the site's.
fn rename_old_list(folder: &Path) -> io::Result<()> {
    let shared = folder.join(Product::Site.ledger_name());
    let mut start = String::new();
    // The list is sorted, so its start tells.
    let _ = File::open(&shared).and_then(|file| file.take(256).read_to_string(&mut start));
    let product = match start.strip_prefix(HEADING) {
        Some(list) if list.starts_with("Contents/Info.plist\n") => Product::Docset,
        Some(list) if list.starts_with("man3/") => Product::Manual,
        _ => return Ok(()),
    };
    let own = folder.join(product.ledger_name());
    let is_site = parse(&fs::read(&shared)?).contains_key(crate::base::url::HOME);
    if is_site || own.exists() { Ok(()) } else { fs::rename(shared, own) }
}

/// Anyone may have edited the list, so only the paths that refsite could have written count.
pub(super) fn parse(text: &[u8]) -> Records {
    let text = String::from_utf8_lossy(text);
    let whole_lines = text.split_inclusive('\n').filter(|line| *line != HEADING);
    let lines = whole_lines.filter_map(|line| line.strip_suffix('\n')).map(|line| line.trim_end_matches('\r'));
    let records = lines.map(|line| line.split_once('\t').unwrap_or((line, "")));
    records.filter(|(path, _)| stays_inside(path)).map(|(path, note)| (path.to_owned(), note.to_owned())).collect()
}

fn lines<'a>(records: impl IntoIterator<Item = (&'a String, &'a String)>) -> String {
    let line = |(path, note): (&'a String, &'a String)| {
        let note = note.lines().next().unwrap_or_default();
        [path.as_str(), if note.is_empty() { "" } else { "\t" }, note, "\n"]
    };
    records.into_iter().flat_map(line).collect()
}

/// Whether `path` names a visible file under the folder, on any system.
pub(super) fn stays_inside(path: &str) -> bool {
    !path.contains(['\\', '\n', '\t', '\0'])
        && path.split('/').all(|part| {
            let mut components = Path::new(part).components();
            !part.starts_with('.')
                && matches!((components.next(), components.next()), (Some(Component::Normal(_)), None))
        })
}
