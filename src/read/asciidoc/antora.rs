//! Antora's layout: `modules/NAME/pages`, and ids such as `module:partial$file.adoc`.

use std::path::{Path, PathBuf};

use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::TScalarStyle;

use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::source::{Folder, SourceFile};

const FAMILIES: [&str; 5] = ["pages", "partials", "examples", "images", "attachments"];

/// The folder of the module that has `file`, and the file's family, which is empty for navigation.
pub(super) fn module_of(file: &Path) -> Option<(&Path, &'static str)> {
    let is_module = |folder: &&Path| {
        folder.parent().is_some_and(|modules| modules.ends_with("modules"))
            && FAMILIES.iter().any(|family| folder.join(family).is_dir())
    };
    let module = file.ancestors().skip(1).find(is_module)?;
    let family = FAMILIES.into_iter().find(|family| file.starts_with(module.join(family)));
    Some((module, family.unwrap_or_default()))
}

/// The module that a document is in.
pub(super) struct Module {
    folder: PathBuf,
    pub(super) component: Component,
}

impl Module {
    pub(super) fn around(file: &Path, source: &Folder) -> Result<Option<Self>> {
        let Some((folder, _)) = module_of(file) else { return Ok(None) };
        Ok(Some(Self { folder: folder.to_owned(), component: Component::of(folder, source)? }))
    }

    /// The folder and the path in it that `id` names. `usual` is the family that goes without saying.
    pub(super) fn resource<'a>(&self, id: &'a str, usual: &str) -> Option<(PathBuf, &'a str)> {
        if id.starts_with(['.', '/']) || id.contains("://") {
            return None;
        }
        let Component { name, version, .. } = &self.component;
        let id = id.split_once('@').filter(|(written, _)| written == version).map_or(id, |(_, rest)| rest);
        let (coordinates, rest) = id.rsplit_once(':').unwrap_or(("", id));
        let module = match coordinates.split_once(':') {
            Some((component, "")) if component == name => "ROOT",
            Some((component, module)) if component == name => module,
            _ => coordinates,
        };
        let (family, path) = match rest.split_once('$') {
            Some((family, path)) => (FAMILIES.into_iter().find(|it| it.strip_suffix('s') == Some(family))?, path),
            None => (usual, rest),
        };
        // Another component or version is in another source.
        if module.contains([':', '@', '/', '\\', '.']) || family.is_empty() && module.is_empty() {
            return None;
        }
        let folder = if module.is_empty() { self.folder.clone() } else { self.folder.with_file_name(module) };
        Some((folder.join(if family.is_empty() { "pages" } else { family }), path))
    }
}

/// As in Antora, a page's name is its module, unless that is `ROOT`, and its path among the module's pages.
/// That holds where the source's folder is the component's. Elsewhere it is the file's path.
pub(super) fn page_name(file: &SourceFile, folder: &Folder) -> String {
    let in_component =
        file.stem().strip_prefix("modules/").filter(|_| folder.has_file(&folder.root().join("antora.yml")));
    match in_component.and_then(|rest| rest.split_once("/pages/")) {
        Some(("ROOT", page)) => page.to_owned(),
        Some((module, page)) => format!("{module}/{page}"),
        None => file.stem().to_owned(),
    }
}

/// What the antora.yml above a module says.
#[derive(Default)]
pub(super) struct Component {
    name: String,
    /// `_` if it has none.
    version: String,
    /// As [`crate::model::SourceConfig::attributes`].
    pub(super) attributes: Vec<(String, String)>,
    /// The files that list its pages, in order.
    pub(super) navigation: Vec<PathBuf>,
}

impl Component {
    /// It is empty if there is no such file in the source's reach.
    pub(super) fn of(module: &Path, folder: &Folder) -> Result<Self> {
        let Ok(path) = folder.resolve(module, "../antora.yml") else { return Ok(Self::default()) };
        let unreadable = |cause: String| {
            Diagnostic::error("config", format!("can't read antora.yml: {cause}"))
                .at(Position::file(path.as_path()))
                .hint("correct it; its attributes may decide what is published")
        };
        let mut component = Self::default();
        // Events, as the loader would copy what each alias stands for, without limit.
        let text = folder.read(&path)?;
        let mut parser = Parser::new_from_str(&text);
        // For each open collection, whether it is a mapping, and the key whose value comes next.
        let mut open = Vec::<(bool, Option<String>)>::new();
        loop {
            match parser.next_token().map_err(|error| unreadable(error.to_string()))?.0 {
                Event::StreamEnd => return Ok(component),
                Event::MappingStart(..) => open.push((true, None)),
                Event::SequenceStart(..) => open.push((false, None)),
                Event::Scalar(key, ..) if matches!(open.last(), Some((true, None))) => {
                    open.pop();
                    open.push((true, Some(key)));
                }
                end => {
                    match end {
                        Event::Scalar(value, style, ..) => component.take(&open, value, style, &path),
                        Event::MappingEnd | Event::SequenceEnd => _ = open.pop(),
                        _ => {}
                    }
                    if let Some((_, key)) = open.last_mut() {
                        *key = None;
                    }
                }
            }
        }
    }

    fn take(&mut self, open: &[(bool, Option<String>)], value: String, style: TScalarStyle, file: &Path) {
        let keys: Vec<_> = open.iter().take(4).map(|(_, key)| key.as_deref().unwrap_or_default()).collect();
        let is_off = style == TScalarStyle::Plain && matches!(&*value, "false" | "null" | "~" | "");
        match keys[..] {
            ["name"] => self.name = value,
            ["version"] => self.version = if is_off { "_".to_owned() } else { value },
            ["nav", ""] => self.navigation.push(file.with_file_name(value)),
            ["asciidoc", "attributes", name] if is_off => self.attributes.push((format!("{name}!"), String::new())),
            ["asciidoc", "attributes", name] => self.attributes.push((name.to_owned(), value)),
            _ => {}
        }
    }
}
