//! Pictures, clips and diagrams in a comment.

use super::parser::Parser;
use crate::model::{Block, Inline, Look, Role, Target};
use crate::read::html::Address;
use crate::read::{diagram, media};

impl Parser<'_> {
    pub(super) fn picture(&mut self, src: &str) -> Option<Target> {
        let found = match Address::parse(src) {
            Address::External(address) => return Some(Target::External(address)),
            Address::Local { path, .. } => {
                self.environment.find(|from| media::copied(self.environment.folder, from, &path))
            }
        };
        found.map_err(|fault| self.warn(fault)).ok()
    }

    pub(super) fn image(&mut self, src: &str, alt: &str, look: Look) -> Inline {
        self.picture(src).map_or_else(|| Inline::text(alt), |target| media::embedded(src, target, alt.to_owned(), look))
    }

    /// Takes `width=10cm` and `height=50%`.
    pub(super) fn take_size(&mut self) -> Look {
        let mut look = Look::default();
        loop {
            let (size, name) = match self.rest().trim_start_matches([' ', '\t']) {
                rest if rest.starts_with("width=") => (&mut look.width, "width="),
                rest if rest.starts_with("height=") => (&mut look.height, "height="),
                _ => return look,
            };
            *size = media::length(self.take_word()[name.len()..].trim_matches(['"', '\'']));
        }
    }

    /// `\image html file "caption" width=10cm`
    pub(super) fn image_command(&mut self) {
        let is_inline = self.take_options().split(',').any(|option| option == "inline");
        let (format, name, caption) = (self.take_word(), self.take_name(), self.take_quoted());
        let look = self.take_size();
        if format != "html" {
            return;
        }
        let image = self.image(name, caption.clone().map_or("", |caption| &self.text[caption]), look);
        match caption.filter(|_| !is_inline && matches!(image, Inline::Image(_) | Inline::Clip(_))) {
            Some(caption) => {
                let caption = self.inlines(caption);
                self.body.block(Block::Figure { caption, body: vec![Block::Paragraph(vec![image])] });
            }
            None => self.body.inline(image),
        }
    }

    /// `\mermaid "caption" width=10cm` up to `\endmermaid`, or `\mermaidfile file "caption" width=10cm`
    pub(super) fn mermaid_command(&mut self, command: &str) {
        self.take_options();
        let file = (command == "mermaidfile").then(|| self.take_name());
        let caption = self.take_quoted();
        self.take_size();
        let diagram = match file {
            Some(name) => {
                let Some(source) = self.read_file(name, None) else {
                    return self.body.inline(Inline::code(Role::Literal, name));
                };
                diagram::drawn(source.trim_end(), |fault, _line| self.warn(fault))
            }
            None => {
                let source = self.content(command, "endmermaid");
                self.diagram(source)
            }
        };
        self.end_brief();
        let caption = caption.map(|caption| self.inlines(caption));
        self.body.block(match caption {
            Some(caption) => Block::Figure { caption, body: vec![diagram] },
            None => diagram,
        });
    }

    /// Draws `source`, which the parser has just gone past.
    pub(super) fn diagram(&mut self, source: &str) -> Block {
        let code = crate::base::text::dedented(source);
        diagram::drawn(&code, |fault, line| {
            let end = self.at;
            // The warning belongs on the line at fault, if that is in the comment and not in an included file.
            if let Some(start) = self.text[..end].rfind(source) {
                let first = source.len() - source.trim_start().len();
                let lines = source[first..].split_inclusive(['\n', '\r']).take(line);
                self.at = start + first + lines.map(str::len).sum::<usize>();
            }
            self.warn(fault);
            self.at = end;
        })
    }
}
