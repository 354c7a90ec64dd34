//! The head of a 404 page that is shown at any depth of a site whose address isn't known.
//!
//! No address of such a page can be trusted, so it carries its styles, and a script that looks for the site's mark in
//! the folders above. Only then does it load anything.

use xxhash_rust::xxh3::xxh3_64;

use super::assets::{ACCENT, Asset, Assets};
use crate::base::diagnostic::Result;
use crate::base::url;
use crate::model::Config;
use crate::write::html::Audience;

const SCRIPT: &str = "find-root.js";
const MARK: &str = "site-id.txt";
/// Enough for the page's frame and text.
const SHEETS: [&str; 4] = ["theme.css", "layout.css", "content.css", ACCENT];

pub(in crate::write::html) struct RootFinder {
    /// Tells this site from others on its host.
    id: String,
    script: Asset,
    sheets: Vec<Asset>,
    /// The paths of the other sheets, such as the user's.
    styles: Vec<String>,
}

impl RootFinder {
    /// Takes its script out of `assets`, and puts the site's mark in. `None` where the root is known.
    pub(in crate::write::html) fn new(config: &Config, audience: Audience, assets: &mut Assets) -> Option<Self> {
        let path = |name| format!("{}{name}", url::STATIC);
        let script = assets.files.remove(&path(SCRIPT))?;
        if audience != Audience::Files || config.base_url.is_some() {
            return None;
        }
        let keys: Vec<_> = config.sources.iter().map(|source| source.key()).collect();
        let id = format!("{:016x}", xxh3_64(format!("{}\n{}", config.title, keys.join("\n")).as_bytes()));
        assets.files.insert(path(MARK), Asset::Bytes(format!("{id}\n").into_bytes().into()));
        let sheets = SHEETS.iter().filter_map(|name| assets.files.get(&path(name)).cloned()).collect();
        Some(Self { id, script, sheets, styles: assets.styles.clone() })
    }

    /// What stands for `assets_html`, the usual styles and scripts.
    pub(super) fn head(&self, assets_html: &str) -> Result<String> {
        // In both languages `<\/` means `</`, and it ends no element.
        let inline = |asset: &Asset| asset.content().map(|bytes| String::from_utf8_lossy(&bytes).replace("</", "<\\/"));
        let sheets = self.sheets.iter().map(inline).collect::<Result<String>>()?;
        let link = |path: &String| format!("<link rel=\"stylesheet\" href=\"{}\">", url::address(path, None));
        let (links, script): (String, _) = (self.styles.iter().map(link).collect(), inline(&self.script)?);
        Ok(format!(
            "<style id=\"root:styles\">\n{sheets}</style>\n<noscript>{links}</noscript>\n\
             <template id=\"root:assets\">\n{assets_html}</template>\n\
             <script data-mark=\"{}{MARK}\" data-id=\"{}\">\n{script}</script>\n",
            url::STATIC,
            self.id
        ))
    }
}
