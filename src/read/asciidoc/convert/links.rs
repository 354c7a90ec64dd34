//! Where cross-references, links, pictures and clips lead.
//!
//! A link to a document is a [`Target::Path`] until all documents are cut into pages.

use std::path::PathBuf;

use asciidoc_parser::attributes::Attrlist;
use asciidoc_parser::blocks::{IsBlock, MediaBlock, MediaType};
use asciidoc_parser::inlines::{Image, Ref, RefVariant};

use super::Converter;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::slash_path::{from_path, last_part, stem_if, web_stem};
use crate::model::{Align, Block, Clip, Inline, Look, Medium, PathLink, Target};
use crate::read::asciidoc::prepare::{explain, restored, unescaped};
use crate::read::asciidoc::{EXTENSIONS, is_document};
use crate::read::html::{Address, is_blank};
use crate::read::{CODE_EXTENSIONS, markdown, media};
use crate::source::normalised;

impl Converter<'_> {
    /// The link, or its text if it leads nowhere.
    pub(super) fn reference(&mut self, reference: &Ref<'_>) -> Vec<Inline> {
        let target = restored(&reference.target);
        let written = unescaped(&target);
        let mut content = self.run(&reference.children);
        let target = match reference.variant {
            RefVariant::Xref => self.cross_reference(&written),
            RefVariant::Link => {
                if is_blank(&content) {
                    content.push(Inline::text(&*written));
                }
                self.address(&written)
            }
        };
        match target {
            Some(target) => vec![Inline::link(target, content, Some(self.position()))],
            None if content.is_empty() => vec![Inline::text(written)],
            None => content,
        }
    }

    fn cross_reference(&mut self, written: &str) -> Option<Target> {
        let (path, fragment) = match written.split_once('#') {
            Some(("", id)) => return Some(if id.is_empty() { Target::page("") } else { Target::Id(id.to_owned()) }),
            Some((path, id)) => (path, (!id.is_empty()).then(|| id.to_owned())),
            None if is_document(written) || written.contains("attachment$") => (written, None),
            None => return Some(Target::Id(written.to_owned())),
        };
        if written.contains("attachment$") || written.contains("://") {
            return self.address(written);
        }
        let stem = stem_if(path, EXTENSIONS).or(web_stem(path)).unwrap_or(path);
        let found = self.document(stem, fragment.clone());
        Some(found.unwrap_or_else(|| self.by_path(path, fragment, None)))
    }

    /// The files beside which `path` may start, likeliest first, each with the path from there.
    fn starts<'p>(&self, path: &'p str, family: &str) -> Vec<(PathBuf, &'p str)> {
        let context = self.context;
        if let Some(path) = path.strip_prefix('/') {
            return vec![(context.input.folder.root().join("_"), path)];
        }
        let in_module = context.module.and_then(|module| module.resource(path, family));
        let mut starts = Vec::from_iter(in_module.map(|(folder, path)| (folder.join("_"), path)));
        // Asciidoctor starts at the document, and GitHub at the file that it shows.
        starts.extend([(context.files[0].to_path_buf(), path), (self.position().file.to_path_buf(), path)]);
        starts.dedup();
        starts
    }

    /// The listed file that has this path, but for its extension.
    fn document(&self, stem: &str, fragment: Option<String>) -> Option<Target> {
        let input = self.context.input;
        for (from, stem) in self.starts(stem, "pages") {
            for extension in EXTENSIONS {
                let written = format!("{stem}.{extension}");
                let path = normalised(&from.with_file_name(&written));
                let Ok(relative) = path.strip_prefix(input.folder.root()).map(from_path) else { continue };
                let is_listed = input.files.binary_search_by(|file| file.relative.cmp(&relative)).is_ok();
                if is_listed || self.context.files.iter().any(|file| **file == *path) {
                    return Some(Target::path(&from, written, fragment));
                }
            }
        }
        None
    }

    /// Another source may have a page for it.
    fn by_path(&self, path: &str, fragment: Option<String>, refusal: Option<Diagnostic>) -> Target {
        let link = PathLink::new(&self.context.files[0], path.to_owned(), fragment);
        Target::Path(Box::new(PathLink { refusal, ..link }))
    }

    pub(super) fn address(&mut self, href: &str) -> Option<Target> {
        let (path, fragment) = match Address::parse(href) {
            Address::External(_) if href.contains("attachment$") && !href.contains("://") => (href.to_owned(), None),
            Address::External(address) => return Some(Target::External(address)),
            Address::Local { path, fragment } if path.is_empty() => {
                return Some(fragment.map_or_else(|| Target::page(""), Target::Id));
            }
            Address::Local { path, fragment } => (path, fragment),
        };
        let stem = stem_if(&path, EXTENSIONS).or(web_stem(&path)).unwrap_or(&path).trim_end_matches('/');
        let stems = [stem.to_owned(), format!("{stem}/index"), format!("{stem}/README")];
        if let Some(target) = stems.iter().find_map(|stem| self.document(stem, fragment.clone())) {
            return Some(target);
        }
        let may_be_page = is_prose(&path) || stem_if(&path, CODE_EXTENSIONS).is_some() || web_stem(&path).is_some();
        match self.attachment(&path, "attachments") {
            Ok(target) => Some(target.with_fragment(fragment)),
            Err(fault) if may_be_page => Some(self.by_path(&path, fragment, Some(fault))),
            Err(fault) => {
                self.warn(fault);
                None
            }
        }
    }

    fn attachment(&self, path: &str, family: &str) -> Result<Target> {
        let find = |(from, path): (PathBuf, &str)| media::copied(self.context.input.folder, &from, path);
        let mut results = self.starts(path, family).into_iter().map(find);
        let first = results.next().expect("there is a start");
        first.or_else(|fault| results.find_map(Result::ok).ok_or_else(|| explain(fault, path)))
    }

    /// The picture or clip `src` in the document's `folder` of them.
    pub(super) fn picture(&mut self, src: &str, folder: &str) -> Option<Target> {
        let is_in_module = self.context.module.is_some() && !src.contains("//") && !src.starts_with("data:");
        let is_whole = src.starts_with('/') || matches!(Address::parse(src), Address::External(_));
        let joined = if is_whole || folder.is_empty() { src.to_owned() } else { format!("{folder}/{src}") };
        let path = match Address::parse(&joined) {
            Address::External(_) if is_in_module && is_whole => joined,
            Address::External(address) => return Some(Target::External(address)),
            Address::Local { path, .. } => path,
        };
        let found = self.attachment(&path, "images");
        // Antora has no use for `imagesdir`.
        let found = found.or_else(|fault| if is_in_module { self.attachment(src, "images") } else { Err(fault) });
        found.map_err(|fault| self.warn(fault)).ok()
    }

    fn in_images_folder(&mut self, src: &str) -> Option<Target> {
        let folder = self.attribute("imagesdir").to_owned();
        self.picture(src, &folder)
    }

    pub(super) fn inline_image<'b>(&mut self, image: &'b Image<'b>) -> Inline {
        if image.is_icon {
            return Inline::text(format!("[{}]", unescaped(image.alt.as_ref().unwrap_or(&image.target))));
        }
        self.image(&unescaped(&image.target), &|name, place| value(&image.attrs, name, place))
    }

    fn image<'b>(&mut self, src: &str, attribute: &dyn Fn(&str, usize) -> Option<&'b str>) -> Inline {
        let by_name = || last_part(src.rsplit_once('.').map_or(src, |(stem, _)| stem)).replace(['-', '_'], " ");
        let alt = attribute("alt", 1).map_or_else(by_name, |alt| unescaped(&restored(alt)).into_owned());
        let look = Look {
            width: attribute("width", 2).and_then(media::length),
            height: attribute("height", 3).and_then(media::length),
            align: attribute("float", 0).and_then(media::alignment),
            ..Look::default()
        };
        let picture = match self.in_images_folder(src) {
            Some(target) => media::embedded(src, target, alt, look),
            None => Inline::Text(alt),
        };
        let href = attribute("link", 0).filter(|&href| href != "self");
        let target = href.and_then(|href| self.address(&unescaped(href)));
        match target.or_else(|| self.cross_reference(attribute("xref", 0)?)) {
            Some(target) => Inline::link(target, vec![picture], Some(self.position())),
            None => picture,
        }
    }

    pub(super) fn media<'b>(&mut self, block: &'b MediaBlock<'b>) -> Block {
        let (src, list) = (unescaped(block.resolved_target()), block.macro_attrlist());
        let attribute = |name: &str, place| value(list, name, place).or_else(|| value(block.attrlist()?, name, 0));
        let inline = match block.type_() {
            MediaType::Image => self.image(&src, &attribute),
            MediaType::Video => self.clip(&src, Medium::Video, list),
            MediaType::Audio => self.clip(&src, Medium::Audio, list),
        };
        match attribute("align", 0).and_then(media::alignment).filter(|&align| align != Align::Left) {
            Some(align) => Block::Aligned(align, vec![inline]),
            None => Block::Paragraph(vec![inline]),
        }
    }

    fn clip<'b>(&mut self, src: &str, medium: Medium, list: &'b Attrlist<'b>) -> Inline {
        let poster = value(list, "poster", 1);
        let src = &match poster {
            Some("youtube") => {
                format!("https://www.youtube.com/watch?v={}", src.split(['/', ',']).next().unwrap_or(src))
            }
            Some("vimeo") => format!("https://vimeo.com/{src}"),
            _ => src.to_owned(),
        };
        let start = value(list, "start", 0).map(|seconds| format!("t={seconds}"));
        let mut clip = Clip {
            medium,
            title: value(list, "title", 0).unwrap_or_default().to_owned(),
            sources: self.in_images_folder(src).map(|file| file.with_fragment(start)).into_iter().collect(),
            poster: poster.filter(|poster| poster.contains('.')).and_then(|poster| self.in_images_folder(poster)),
            look: Look { width: value(list, "width", 2).and_then(media::length), ..Look::default() },
            ..Clip::default()
        };
        media::set_playback(&mut clip, |name| list.has_option(name));
        media::played(src, clip)
    }
}

/// The attribute with this name, or else at this place, which counts from 1. Zero is no place.
fn value<'b>(list: &'b Attrlist<'b>, name: &str, place: usize) -> Option<&'b str> {
    let attribute = list.named_attribute(name).or_else(|| (place > 0).then(|| list.nth_attribute(place))?);
    attribute.map(|attribute| attribute.value()).filter(|value| !value.is_empty())
}

fn is_prose(path: &str) -> bool {
    is_document(path) || markdown::is_guide(path)
}
