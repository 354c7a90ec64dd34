//! The commands that add nothing to a page: those that need no effect here, and those that are not supported.

use super::parser::Parser;
use crate::base::diagnostic::Diagnostic;
use crate::model::GraphKind;

/// Commands that only tune Doxygen's graphs and indexes, or end what needs no end here.
fn has_no_effect(command: &str) -> bool {
    const COMMANDS: &str = "callgraph callergraph nosubgrouping tableofcontents showrefby hiderefby showrefs hiderefs \
        showinlinesource hideinlinesource includegraph includedbygraph collaborationgraph hidecollaborationgraph \
        inheritancegraph groupgraph hidegroupgraph directorygraph hidedirectorygraph showenumvalues hideenumvalues \
        endlatexonly endxmlonly endlink secreflist";
    COMMANDS.split(' ').any(|idle| idle == command)
}

fn graph_hidden_by(command: &str) -> Option<GraphKind> {
    Some(match command {
        "hideinheritancegraph" => GraphKind::Inheritance,
        "hideincludegraph" => GraphKind::Includes,
        "hideincludedbygraph" => GraphKind::IncludedBy,
        "hidecallgraph" => GraphKind::Calls,
        "hidecallergraph" => GraphKind::Callers,
        _ => return None,
    })
}

/// Whether `command` ends a block, and so is only met where none is open.
fn is_stray_end(command: &str) -> bool {
    const BLOCKS: &str = "code verbatim dot msc uml mermaid htmlonly manonly rtfonly docbookonly";
    command.strip_prefix("end").is_some_and(|block| BLOCKS.split(' ').any(|known| known == block))
}

impl Parser<'_> {
    /// Reads what follows `name`, if it is one of these.
    pub(super) fn idle_command(&mut self, name: &str) -> bool {
        let written = ["\\", name].concat();
        match name {
            "noop" | "addindex" => _ = self.take_whole_line(),
            "raisewarning" => {
                let warning = Diagnostic::warning("raised-warning", self.take_whole_line().trim().to_owned());
                self.warn(warning.hint("the comment asks for this with `\\raisewarning`"));
            }
            "vhdlflow" | "protocol" | "category" | "idlexcept" => {
                self.unsupported(
                    &written,
                    "it is for a language that is not read, and only the text after it is shown",
                );
            }
            "doxyconfig" => self.unsupported(&written, "the key is shown, not its value"),
            "showdate" => {
                self.take_quoted();
                self.unsupported(&written, "a date is shown as it is written, and today's is left out");
            }
            _ if is_stray_end(name) => {
                let warning = Diagnostic::warning("bad-command", format!("`{written}` ends nothing"));
                self.warn(warning.hint("remove it, or add the command that it is to end"));
            }
            _ if let Some(kind) = graph_hidden_by(name) => self.note.hidden_graphs.add(kind.into()),
            _ if has_no_effect(name) => _ = self.take_options(),
            _ => return false,
        }
        true
    }

    /// Reports a command or a tag that Doxygen has, and what becomes of it here.
    pub(super) fn unsupported(&mut self, written: &str, outcome: &str) {
        let warning = Diagnostic::warning("unsupported-command", format!("`{written}` is not supported: {outcome}"));
        self.warn(warning.hint("write out what it stands for, or show a picture with `\\image`"));
    }
}
