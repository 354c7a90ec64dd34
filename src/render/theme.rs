//! Templates and static files: the built-in ones, and the user's that replace or join them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};

use rustc_hash::FxHashMap;
use tera::{Context, ErrorKind, Tera, Value};
use walkdir::WalkDir;

use super::Audience;
use super::view::{Place, View};
use crate::config::Config;
use crate::diagnostic::{Diagnostic, Position, Result};
use crate::embedded::{MATH_FONT, Static, Templates};
use crate::source::read_text;
use crate::url;

const TEMPLATES_FOLDER: &str = "templates";
const STATIC_FOLDER: &str = "static";
const COMPONENTS: &str = "components.html";

/// Where a static file's bytes come from.
#[derive(Clone)]
pub(super) enum Asset {
    Bytes(Cow<'static, [u8]>),
    File(PathBuf),
}

impl Asset {
    pub(super) fn content(&self) -> Result<Cow<'static, [u8]>> {
        match self {
            Self::Bytes(bytes) => Ok(bytes.clone()),
            Self::File(path) => fs::read(path).map(Cow::Owned).map_err(|error| Diagnostic::io("read", path, &error)),
        }
    }
}

/// The static files of a site.
pub(super) struct Assets {
    /// By their paths in the site.
    pub(super) files: BTreeMap<String, Asset>,
    pub(super) logo: Option<String>,
    /// The paths of the style sheets that follow the built-in ones.
    pub(super) styles: Vec<String>,
}

impl Assets {
    pub(super) fn gather(config: &Config, audience: Audience) -> Result<Self> {
        let is_used = |name: &str| match name {
            "reload.js" => audience == Audience::Server { watch: true },
            "docset.css" => audience == Audience::Docset,
            _ => audience != Audience::Docset || !name.ends_with(".js"),
        };
        let mut assets = Self { files: BTreeMap::new(), logo: None, styles: Vec::new() };
        for name in Static::iter().filter(|name| is_used(name)) {
            Static::get(&name).map(|file| assets.add(&name, Asset::Bytes(file.data)));
        }
        assets.add("math.otf", Asset::Bytes(Cow::Borrowed(MATH_FONT)));
        if let Some(accent) = &config.accent {
            let style = format!(":root {{\n  --brand: {accent};\n}}\n");
            let path = assets.add("custom/accent.css", Asset::Bytes(style.into_bytes().into()));
            assets.styles.push(path);
        }
        for (name, path) in user_files(config, STATIC_FOLDER) {
            assets.add(&name, Asset::File(path));
        }
        assets.logo = config.logo.as_ref().map(|file| assets.add_configured(config, "logo", file)).transpose()?;
        for file in &config.css {
            let path = assets.add_configured(config, "css", file)?;
            assets.styles.push(path);
        }
        Ok(assets)
    }

    fn add(&mut self, name: &str, asset: Asset) -> String {
        let path = format!("{}{name}", url::STATIC);
        self.files.insert(path.clone(), asset);
        path
    }

    /// A file in the user's static folder keeps its place, so that the addresses in it hold.
    fn add_configured(&mut self, config: &Config, key: &str, file: &Path) -> Result<String> {
        if !file.is_file() {
            return Err(Diagnostic::usage("config", format!("`{key}` names {}, which is no file", file.display()))
                .at(config.file.as_deref().map(Position::file))
                .hint("the path is relative to site.toml"));
        }
        if let Some((path, _)) =
            self.files.iter().find(|(_, asset)| matches!(asset, Asset::File(known) if known == file))
        {
            return Ok(path.clone());
        }
        let name = url::file_name(&file.file_name().unwrap_or_default().to_string_lossy());
        Ok(self.add(&format!("custom/{key}-{}-{name}", self.styles.len()), Asset::File(file.to_owned())))
    }
}

/// The loaded templates.
pub(super) struct Layouts {
    tera: Tera,
    /// The user's templates, by name.
    overrides: BTreeMap<String, PathBuf>,
    shared: RwLock<FxHashMap<Place, [Value; 2]>>,
}

/// The variables that are the same on all pages of a [`Place`], with their templates.
/// Rendering these for each page would take as long as all the rest of the frame.
const SHARED_PARTS: [(&str, &str); 2] = [("assets_html", "assets.html"), ("contents_html", "contents.html")];

impl Layouts {
    /// `site` is the template variable of that name.
    pub(super) fn load(config: &Config, site: Value) -> Result<Self> {
        let overrides: BTreeMap<_, _> =
            user_files(config, TEMPLATES_FOLDER).filter(|(name, _)| name.to_lowercase().ends_with(".html")).collect();
        let mut texts = BTreeMap::new();
        for (name, file) in Templates::iter().filter_map(|name| Some((name.clone(), Templates::get(&name)?))) {
            let text = String::from_utf8_lossy(&file.data).into_owned();
            // Under this second name, an override can extend the template that it replaces.
            // Components have one namespace, so theirs can only be replaced.
            if overrides.contains_key(&*name) && name != COMPONENTS {
                texts.insert(format!("builtin/{name}"), text.clone());
            }
            texts.insert(name.into_owned(), text);
        }
        for (name, path) in &overrides {
            texts.insert(name.clone(), read_text(path)?);
        }
        let mut layouts = Self { tera: Tera::new(), overrides, shared: RwLock::default() };
        // An empty ending matches every name, so that no spelling of an extension goes unescaped.
        layouts.tera.autoescape_on([""]);
        layouts.tera.global_context().insert_value("site", site);
        layouts.tera.add_raw_templates(texts).map_err(|error| layouts.fault(&error))?;
        Ok(layouts)
    }

    pub(super) fn fill(&self, mut view: View) -> Result<String> {
        for ((name, _), html) in SHARED_PARTS.into_iter().zip(self.shared_parts(&view)?) {
            view.context.insert_value(name, html);
        }
        self.render(view.template, &view.context)
    }

    fn shared_parts(&self, view: &View) -> Result<[Value; 2]> {
        let known = |place| self.shared.read().unwrap_or_else(PoisonError::into_inner).get(&place).cloned();
        if let Some(parts) = view.place.and_then(known) {
            return Ok(parts);
        }
        let mut context = Context::new();
        for name in ["root", "source"] {
            context.insert_value(name, view.context.get(name).cloned().unwrap_or_else(Value::none));
        }
        let [assets, contents] = SHARED_PARTS.map(|(_, template)| template);
        let contents = view.place.map(|_| self.render(contents, &context)).transpose()?.unwrap_or_default();
        let parts = [self.render(assets, &context)?, contents].map(|html| Value::safe_string(&html));
        self.shared.write().unwrap_or_else(PoisonError::into_inner).extend(view.place.zip(Some(parts.clone())));
        Ok(parts)
    }

    fn render(&self, template: &str, context: &Context) -> Result<String> {
        self.tera.render(template, context).map_err(|error| self.fault(&error))
    }

    fn fault(&self, error: &tera::Error) -> Diagnostic {
        let fault = match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                let file = self.overrides.get(report.filename()).cloned().unwrap_or_else(|| report.filename().into());
                let (line, column) = (report.span().start_line as u32, report.span().start_col as u32 + 1);
                Diagnostic::usage("template", report.message()).at(Position { file: file.into(), line, column })
            }
            // Tera's own report of these has the template's name and line.
            _ => Diagnostic::usage("template", error.to_string().trim_start_matches("error: ")),
        };
        fault.hint("the manual's page on theming lists the templates and their variables")
    }
}

/// Every file that shapes the site beside its sources, and the folders that could hold more.
pub(super) fn inputs(config: &Config) -> Vec<PathBuf> {
    let folders = [TEMPLATES_FOLDER, STATIC_FOLDER];
    let files = folders.into_iter().flat_map(|folder| user_files(config, folder)).map(|(_, path)| path);
    let folders = folders.into_iter().filter_map(|folder| Some(config.folder()?.join(folder)));
    folders.chain(files).chain(config.logo.clone()).chain(config.css.clone()).collect()
}

/// The visible files in a folder beside site.toml: name within it, and path.
fn user_files(config: &Config, folder: &str) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    config.folder().map(|site| site.join(folder)).into_iter().flat_map(|root| {
        let walk = WalkDir::new(&root).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
        let visible = walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        visible.flatten().filter(|entry| entry.file_type().is_file()).filter_map(move |entry| {
            let parts: Vec<_> =
                entry.path().strip_prefix(&root).ok()?.iter().map(|part| part.to_string_lossy()).collect();
            Some((parts.join("/"), entry.path().to_owned()))
        })
    })
}
