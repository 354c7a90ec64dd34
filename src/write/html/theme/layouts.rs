//! Loading the templates, and filling them.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Mutex;

use rustc_hash::FxHashMap;
use tera::{Context, ErrorKind, Kwargs, State, Tera, Value};

use super::{RootFinder, user_templates};
use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::base::embedded::Templates;
use crate::base::locks::locked;
use crate::model::Config;
use crate::source::read_text;
use crate::write::html::breaks::breakable_html;
use crate::write::html::view::{Place, View};

const COMPONENTS: &str = "components.html";
const USUAL_PAGE_BYTES: usize = 32 << 10;

/// The loaded templates.
pub(in crate::write::html) struct Layouts {
    tera: Tera,
    /// The user's templates, by name.
    overrides: BTreeMap<String, PathBuf>,
    /// The variables that are the same on all pages of a [`Place`].
    /// Rendering these for each page would take as long as all the rest of the frame.
    shared: Mutex<FxHashMap<Place, Context>>,
}

impl Layouts {
    /// `site` is the template variable of that name.
    pub(in crate::write::html) fn load(config: &Config, site: Value) -> Result<Self> {
        let overrides: BTreeMap<_, _> = user_templates(config).collect();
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
        let mut layouts = Self { tera: Tera::new(), overrides, shared: Mutex::default() };
        // An empty ending matches every name, so that no spelling of an extension goes unescaped.
        layouts.tera.autoescape_on([""]);
        let breakable = |text: &str, _: Kwargs, _: &State| Value::safe_string(&breakable_html(text));
        layouts.tera.register_filter("breakable", breakable);
        layouts.tera.global_context().insert_value("site", site);
        layouts.tera.add_raw_templates(texts).map_err(|error| layouts.fault(&error))?;
        Ok(layouts)
    }

    pub(in crate::write::html) fn has_overrides(&self) -> bool {
        !self.overrides.is_empty()
    }

    pub(in crate::write::html) fn fill(&self, mut view: View) -> Result<Vec<u8>> {
        view.context.extend(self.shared_parts(&view)?);
        self.render_page(&view)
    }

    /// Like [`Layouts::fill`], for a page that must find the site's root by itself.
    pub(in crate::write::html) fn fill_without_root(&self, mut view: View, finder: &RootFinder) -> Result<Vec<u8>> {
        view.context.extend(self.shared_parts(&view)?);
        let head = finder.head(view.context.get("assets_html").and_then(Value::as_str).unwrap_or_default())?;
        view.context.insert_value("assets_html", Value::safe_string(&head));
        self.render_page(&view)
    }

    fn shared_parts(&self, view: &View) -> Result<Context> {
        if let Some(parts) = view.place.and_then(|place| locked(&self.shared).get(&place).cloned()) {
            return Ok(parts);
        }
        let (mut context, mut parts) = (Context::new(), Context::new());
        for name in ["root", "source"] {
            context.insert_value(name, view.context.get(name).cloned().unwrap_or_else(Value::none));
        }
        let contents = if view.place.is_some() { self.render("contents.html", &context)? } else { String::new() };
        parts.insert_value("assets_html", Value::safe_string(&self.render("assets.html", &context)?));
        parts.insert_value("contents_html", Value::safe_string(&contents));
        if let Some(place) = view.place {
            locked(&self.shared).insert(place, parts.clone());
        }
        Ok(parts)
    }

    fn render_page(&self, view: &View) -> Result<Vec<u8>> {
        let mut page = Vec::with_capacity(USUAL_PAGE_BYTES);
        self.tera.render_to(view.template, &view.context, &mut page).map_err(|error| self.fault(&error))?;
        Ok(page)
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
