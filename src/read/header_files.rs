//! The headers that their extensions don't tell: `vector`, `Core`, `table.inc`.

use std::sync::LazyLock;

use regex::Regex;

use crate::base::slash_path::{last_part, stem_if};
use crate::model::SourceConfig;
use crate::source::Folder;

/// What makefiles, assemblers and PHP use too.
const SHARED_EXTENSIONS: &[&str] = &["inc"];

/// Whether `file` is a header although its extension is none of the usual ones.
pub(super) fn is_header(file: &str, folder: &Folder, settings: &SourceConfig) -> bool {
    let (name, path) = (last_part(file), folder.root().join(file));
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    let is_listed = settings.extensions.iter().any(|own| own.trim_start_matches('.').eq_ignore_ascii_case(extension));
    if is_listed && !extension.is_empty() && name != "CMakeLists.txt" {
        return true;
    }
    let may_be_one = extension.is_empty() || stem_if(name, SHARED_EXTENSIONS).is_some() || folder.names(&path);
    may_be_one && looks_like_header(&folder.head(&path))
}

/// Whether a file starts as C does, and has what only C has. A README may quote a directive, but not start with one.
pub(super) fn looks_like_header(head: &str) -> bool {
    const DIRECTIVE: &str = r#"#[ \t]*(?:pragma +once|if(?:n?def +\w+[ \t]*(?:$|/[/*])| +!?defined)|define +\w|include *[<"][\w./+-]+[>"])"#;
    const DECLARATION: &str = r"(?:namespace +\w+ *\{|template *<|export +module +\w|typedef +\w(?u:.)*;)";
    static START: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!(r"(?m-u)\A\s*(?://|/\*|{DIRECTIVE}|{DECLARATION})")).expect("it is valid")
    });
    static SIGN: LazyLock<Regex> = LazyLock::new(|| {
        let command = r"[ \t]*(?:/\*[*!]|//[/!]|\*)[ \t]*[\\@](?:file|brief|page|mainpage|defgroup|addtogroup)\b";
        let documented = r"[ \t]*(?:/\*[*!]\s|//[/!] )(?u:[^;])*\);";
        Regex::new(&format!(r"(?m-u)^(?:{DIRECTIVE}|{DECLARATION}|{command}|{documented})")).expect("it is valid")
    });
    !head.contains('\0') && START.is_match(head) && SIGN.is_match(head)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_is_told_from_other_files_without_an_extension() {
        for header in [
            "// A ring.\n\n#ifndef RING\n#define RING 1\n",
            "#pragma once\nint f();\n",
            "#include \"src/ring.h\"\n",
            "namespace ring {\n}\n",
            "/** Empties it. */\nvoid clear();\n",
        ] {
            assert!(looks_like_header(header), "{header}");
        }
        for other in [
            "# include the rules\nall:\n\tcc a.c\n",
            "#!/bin/sh\ncat <<E\n#include <stdio.h>\nE\n",
            "Use it so:\n\n#include <ring.h>\n",
            "/* Anyone may copy this. */\n",
            "// Jenkins\npipeline { sh('make'); }\n",
            "",
        ] {
            assert!(!looks_like_header(other), "{other}");
        }
    }
}
