//! Finding an example or a picture by its name, anywhere under the folders that a source lists for them.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use walkdir::WalkDir;

use super::is_hidden;
use super::listing::is_build_product;

const PICTURE_EXTENSIONS: [&str; 9] = ["png", "jpg", "jpeg", "gif", "svg", "webp", "avif", "bmp", "ico"];

pub(crate) fn is_picture(path: &Path) -> bool {
    path.extension().is_some_and(|own| PICTURE_EXTENSIONS.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

#[derive(Debug)]
pub(super) struct SearchedPlaces {
    /// Files and folders, absolute and with symlinks resolved.
    places: Vec<PathBuf>,
    contents: OnceLock<Contents>,
}

#[derive(Debug, Default)]
struct Contents {
    /// Each with its depth below its place.
    files: Vec<(usize, PathBuf)>,
    folders: Vec<PathBuf>,
}

impl SearchedPlaces {
    pub(super) fn new(places: Vec<PathBuf>) -> Self {
        Self { places, contents: OnceLock::new() }
    }

    /// The file that `name` leads to from one of the places, else the nearest whose path ends so, unless two are as near.
    /// `depend_on` is told each path at which a change could give another answer.
    pub(super) fn find(&self, name: &str, depend_on: impl Fn(&Path)) -> Option<PathBuf> {
        let name = name.replace('\\', "/");
        let mut direct = self.places.iter().map(|place| place.join(&name)).inspect(|path| depend_on(path));
        if let Some(direct) = direct.find(|path| path.is_file()) {
            return Some(direct);
        }
        for folder in &self.contents().folders {
            depend_on(folder);
        }
        let name = name.trim_start_matches("./").trim_start_matches("../");
        let files = self.contents().files.iter();
        let mut namesakes: Vec<_> = files.filter(|(_, path)| !name.is_empty() && path.ends_with(name)).collect();
        namesakes.sort();
        let (depth, nearest) = namesakes.first()?;
        namesakes.iter().all(|(other, path)| other > depth || path == nearest).then(|| nearest.clone())
    }

    fn contents(&self) -> &Contents {
        self.contents.get_or_init(|| {
            let mut contents = Contents::default();
            for place in &self.places {
                let walk = WalkDir::new(place).into_iter().filter_entry(|entry| {
                    let is_left_out = is_hidden(entry.path()) || entry.file_type().is_dir() && is_build_product(entry);
                    entry.depth() == 0 || !is_left_out
                });
                for entry in walk.flatten() {
                    if entry.file_type().is_dir() {
                        contents.folders.push(entry.into_path());
                    } else {
                        contents.files.push((entry.depth(), entry.into_path()));
                    }
                }
            }
            contents
        })
    }
}
