//! Links, pictures and other things that refer to something outside the text.

use super::media;
use super::page::{Converter, Mode};
use super::runs;
use super::vocabulary::{Class, classify};
use crate::base::slash_path::{beside, join, last_part, stem_if};
use crate::model::{Block, Inline, Role, Target};
use crate::read::html::Address;
use crate::read::media::{FindFile, embedded, linked};
use crate::read::xml::Element;

/// The extensions under which a link names a page.
const PAGE_EXTENSIONS: [&str; 4] = ["html", "xhtml", "htm", "xml"];

/// The formats of pictures that a browser shows.
const PICTURE_EXTENSIONS: [&str; 7] = ["svg", "png", "jpg", "jpeg", "gif", "webp", "avif"];

impl<'a> Converter<'a> {
    pub(super) fn link(&mut self, element: Element<'a>, out: &mut Vec<Inline>) {
        if element.name() == "citerefentry" {
            return self.citation(element, out);
        }
        if element.content().next().is_none() && self.footnote_reference(element, out) {
            return;
        }
        let mut content = Vec::new();
        match classify(element.name()) {
            Class::Inline if element.name() != "emphasis" => self.inlines(element, &mut content),
            class => self.unlinked(element, class, &mut content),
        }
        let address = element.attribute("href").or(element.attribute("url")).map(str::trim);
        let id = element.attribute("linkend").or(element.attribute("targetptr"));
        let target = match (address, id) {
            (Some(address), _) if !address.is_empty() => self.target(element, address),
            (_, Some(id)) => Some(Target::Id(id.to_owned())),
            _ => (element.name() == "olink").then_some(Target::Specification),
        };
        if element.content().next().is_none() {
            let label = self.reference_text(element, id);
            let address = address.map(|address| address.strip_prefix("mailto:").unwrap_or(address).to_owned());
            content = label.or(address).map(Inline::Text).into_iter().collect();
        }
        // An olink leads to another document, so nothing is wrong if this source lacks its target.
        let position = (element.name() != "olink").then(|| element.position());
        match target {
            Some(target) if content.is_empty() => out.push(Inline::link(target, content, position)),
            Some(target) => self.enclose(unnested(content), out, |content| Inline::link(target, content, position)),
            None => out.extend(content),
        }
    }

    fn target(&mut self, element: Element<'a>, address: &str) -> Option<Target> {
        if let Address::External(address) = Address::parse(&element.rebased(address)) {
            return Some(Target::External(address));
        }
        let (path, fragment) = match Address::parse(address) {
            Address::External(address) => return Some(Target::External(address)),
            Address::Local { path, fragment } => (path, fragment),
        };
        if path.is_empty() {
            return fragment.map(Target::Id);
        }
        let is_bare = !last_part(&path).contains('.');
        let Some(stem) = stem_if(&path, &PAGE_EXTENSIONS).or(is_bare.then_some(&path)) else {
            return Some(self.attachment(element, &path, linked)?.with_fragment(fragment));
        };
        Some(Target::Page { name: self.page_name(element, stem), fragment })
    }

    /// The page at `stem`, from the file and the `xml:base` of `element`. Shared parts often mean it from the page.
    fn page_name(&self, element: Element<'a>, stem: &str) -> String {
        let input = self.shared.input;
        let has_file = |name: &String| {
            let start = format!("{name}.");
            let first = input.files.partition_point(|file| file.relative < start);
            input.files.get(first).is_some_and(|file| file.stem() == name)
        };
        let rebased = element.rebased(stem);
        let (from_file, from_page) =
            (join(&input.folder.relative(element.file()), &rebased), join(&self.page.name, stem));
        let is_from_file =
            from_file.as_ref().is_some_and(has_file) || (rebased != stem && !from_page.as_ref().is_some_and(has_file));
        // A page outside the source may still be named like one of its symbols.
        (if is_from_file { from_file } else { from_page }).unwrap_or_else(|| last_part(stem).to_owned())
    }

    pub(super) fn attachment(&mut self, element: Element<'a>, reference: &str, find: FindFile) -> Option<Target> {
        let (folder, from) = (self.shared.input.folder, element.file());
        let found = find(folder, from, &element.rebased(reference)).or_else(|fault| {
            // Pictures are often named from where the rendered pages go, whatever the base, and kept only there.
            let rendered = ["", "xhtml/", "html/"].map(|place| format!("{place}{reference}"));
            rendered.iter().find_map(|reference| find(folder, from, reference).ok()).ok_or(fault)
        });
        found.map_err(|fault| self.warn(element, fault)).ok()
    }

    fn citation(&mut self, element: Element<'a>, out: &mut Vec<Inline>) {
        let (mut content, is_in_prose) = (Vec::new(), self.mode == Mode::Prose);
        for node in element.children_except(&["manvolnum"]) {
            self.in_mode(Mode::Code, |this| this.node(node, &mut content));
        }
        runs::trim(&mut content);
        let title = runs::flat(&content);
        let target = match element.attribute("href").map(str::trim).filter(|address| !address.is_empty()) {
            Some(address) => self.target(element, address),
            None => Some(Target::page(beside(&self.page.name, title.trim_end_matches("()")))),
        };
        let mut content = unnested(content);
        if is_in_prose && !title.contains(' ') && !content.is_empty() {
            content = vec![Inline::Code(Role::Plain, content)];
        }
        // `project` says that the page is another project's.
        let position = element.attribute("project").is_none().then(|| element.position());
        match target.filter(|_| !title.is_empty()) {
            Some(target) => out.push(Inline::link(target, content, position)),
            None => out.extend(content),
        }
        for volume in element.named("manvolnum").filter(|volume| !volume.words().is_empty()) {
            self.inline(volume, out);
        }
    }

    pub(super) fn email(&mut self, element: Element<'a>, out: &mut Vec<Inline>) {
        let address = element.words();
        out.push(Inline::link(Target::External(format!("mailto:{address}")), vec![Inline::Text(address)], None));
    }

    /// `textdata`: the content of a text file.
    pub(super) fn text_file(&mut self, element: Element<'a>, out: &mut Vec<Inline>) {
        let reference = element.attribute("fileref").unwrap_or_default();
        let folder = self.shared.input.folder;
        let path = folder.included(element.file(), &element.rebased(reference));
        let text = path.and_then(|path| folder.read_as(&path, element.attribute("encoding").unwrap_or_default()));
        match text.and_then(|text| self.shared.budget.borrow_mut().spend(text.len(), reference).map(|()| text)) {
            Ok(text) => self.text(&text, out),
            Err(fault) => self.warn(element, fault),
        }
    }

    /// A `mediaobject`: a picture with its caption.
    pub(super) fn media(&mut self, element: Element<'a>, out: &mut Vec<Block>) {
        let mut run = Vec::new();
        let is_shown = element.child("imageobject").is_some() || media::playable(element).next().is_some();
        match element.child("textobject").filter(|_| !is_shown) {
            Some(text) => self.block(text, out),
            None => self.picture(element, &mut run),
        }
        let body = match media::alignment(element) {
            _ if run.is_empty() => Vec::new(),
            Some(align) => vec![Block::Aligned(align, run)],
            None => vec![Block::Paragraph(run)],
        };
        match element.child("caption").map(|caption| self.run(caption)) {
            Some(caption) => out.push(Block::Figure { caption, body }),
            None => out.extend(body),
        }
    }

    /// The best of the forms that `element` offers, or else its description.
    pub(super) fn picture(&mut self, element: Element<'a>, out: &mut Vec<Inline>) {
        let files = || element.with_descendants().filter_map(|data| Some((data, data.attribute("fileref")?)));
        if let Some(math) = element.with_descendants().find(|inner| inner.name() == "math") {
            return self.inline(math, out);
        }
        let description =
            element.descendants().find(|it| matches!(it.name(), "alt" | "textobject")).map(Element::words);
        if let Some(clip) = self.clip(element, description.as_deref()) {
            return out.push(clip);
        }
        let shown = files().find(|(_, file)| stem_if(media::path_in(file), &PICTURE_EXTENSIONS).is_some());
        let Some((data, file)) = shown.or_else(|| files().next()) else {
            return out.extend(description.map(Inline::Text));
        };
        let name = last_part(file);
        if self.shared.conventions.decorative_images.iter().any(|image| image == name) {
            return;
        }
        if data.name() == "textdata" || data.attribute("format") == Some("linespecific") {
            return self.text_file(data, out);
        }
        let target = self.shown_file(data, file);
        let alt = description.unwrap_or_else(|| name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_owned());
        out.push(match target {
            Some(target) if shown.is_some() => embedded(file, target, alt, media::look(data)),
            Some(target) => Inline::link(target, vec![Inline::Text(alt)], None),
            None => Inline::Text(alt),
        });
    }
}

/// `content` with each link replaced by its text, as a link can't hold another.
fn unnested(content: Vec<Inline>) -> Vec<Inline> {
    let mut flat = Vec::new();
    for mut inline in content {
        if let Some(children) = inline.children_mut() {
            *children = unnested(std::mem::take(children));
        }
        match inline {
            Inline::Link(link) => flat.extend(link.content),
            other => flat.push(other),
        }
    }
    flat
}
