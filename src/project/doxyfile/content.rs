//! The keys that decide what is made of the files: the preprocessor's, the comments' and those for what is shown.

use std::sync::LazyLock;

use encoding_rs::UTF_8;
use regex::Regex;

use super::inputs::Inputs;
use super::statements::encoding_named;
use super::values::Values;
use crate::base::diagnostic::Result;
use crate::model::{Conditions, GraphKind, Hidden, Shown, SourceConfig};
use crate::project::check::is_definition;

fn texts(values: &mut Values<'_>, key: &'static str) -> Vec<String> {
    values.list(key).into_iter().map(|entry| entry.text).collect()
}

pub(super) fn set_preprocessor(source: &mut SourceConfig, inputs: &Inputs, values: &mut Values<'_>) {
    if !values.flag("ENABLE_PREPROCESSING", true) {
        return;
    }
    source.conditions = Some(Conditions::Settle);
    for entry in values.list("PREDEFINED") {
        let definition = match entry.text.split_once('=') {
            Some((name, value)) => format!("{}={}", name.trim_end_matches(':').trim(), value.trim()),
            None => entry.text.trim().to_owned(),
        };
        if is_definition(&definition) {
            source.defines.push(definition);
        } else {
            let hint = "write NAME, NAME=VALUE or NAME(x)=VALUE, in quotes if it has spaces";
            values.warn("doxyfile", &entry, format!("`{}` in PREDEFINED defines no macro", entry.written), hint);
        }
    }
    if values.flag("MACRO_EXPANSION", false) && values.flag("EXPAND_ONLY_PREDEF", false) {
        source.expand_only = Some(texts(values, "EXPAND_AS_DEFINED"));
    }
    if values.flag("SEARCH_INCLUDES", true) {
        source.include = inputs.places("INCLUDE_PATH", values);
    } else {
        source.follow_includes = Some(false);
    }
}

pub(super) fn set_comments(source: &mut SourceConfig, values: &mut Values<'_>) -> Result<()> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^[\w-]+(\{\d+[^}]*\})?$").expect("it is valid"));
    for entry in values.list("ALIASES") {
        let Some((name, text)) = entry.text.split_once('=').filter(|(name, _)| NAME.is_match(name.trim())) else {
            let hint = "write \"name=text\" or \"name{2}=text\", in quotes if it has spaces";
            values.warn("doxyfile", &entry, format!("`{}` in ALIASES defines no command", entry.written), hint);
            continue;
        };
        source.aliases.insert(name.trim().to_owned(), text.to_owned());
    }
    source.enabled_sections = texts(values, "ENABLED_SECTIONS");
    source.markdown = (!values.flag("MARKDOWN_SUPPORT", true)).then_some(false);
    source.banner_comments = values.flag("JAVADOC_BANNER", false).then_some(true);
    let language = values.text("OUTPUT_LANGUAGE").0.to_lowercase();
    source.comment_language = (!matches!(&*language, "" | "english")).then_some(language);
    for (key, command) in [("GENERATE_TODOLIST", "todo"), ("GENERATE_BUGLIST", "bug"), ("GENERATE_TESTLIST", "test")] {
        if !values.flag(key, true) {
            source.hidden_notes.push(command.to_owned());
        }
    }
    if let Some(entry) = values.list("INPUT_ENCODING").pop() {
        let encoding = encoding_named(&entry.text, &entry.position)?;
        source.encoding = (encoding != UTF_8).then(|| encoding.name().to_lowercase());
    }
    Ok(())
}

pub(super) fn set_visibility(source: &mut SourceConfig, values: &mut Values<'_>) {
    let extracts_all = values.flag("EXTRACT_ALL", false);
    let shown = [
        (Shown::Private, values.flag("EXTRACT_PRIVATE", false)),
        (Shown::PrivateVirtual, values.flag("EXTRACT_PRIV_VIRTUAL", false)),
        (Shown::Internal, values.flag("INTERNAL_DOCS", false)),
        (Shown::SourceFiles, extracts_all),
    ];
    let hidden = [
        (Hidden::Static, !values.flag("EXTRACT_STATIC", false)),
        (Hidden::AnonymousNamespaces, !values.flag("EXTRACT_ANON_NSPACES", false)),
        (Hidden::LocalClasses, !values.flag("EXTRACT_LOCAL_CLASSES", true)),
        (Hidden::UndocumentedScopes, !extracts_all),
        (Hidden::UndocumentedClasses, !extracts_all && values.flag("HIDE_UNDOC_CLASSES", false)),
        (Hidden::UndocumentedMembers, !extracts_all && values.flag("HIDE_UNDOC_MEMBERS", false)),
    ];
    source.show = shown.into_iter().filter_map(|(what, holds)| holds.then_some(what)).collect();
    source.hide = hidden.into_iter().filter_map(|(what, holds)| holds.then_some(what)).collect();
    source.exclude_symbols = texts(values, "EXCLUDE_SYMBOLS");
    source.listings = values.flag("SOURCE_BROWSER", false).then_some(true);
    // A template often leaves the graphs to whether dot is installed, which is not worth a question.
    let relations = ["REFERENCES_RELATION", "REFERENCED_BY_RELATION", "CALL_GRAPH", "CALLER_GRAPH"];
    source.calls = relations.into_iter().any(|key| values.optional_flag(key, false)).then_some(true);
    // NO is a choice only where it isn't Doxygen's default, as it is for HAVE_DOT and the graphs of calls.
    let graphs = [
        ("CLASS_GRAPH", GraphKind::Inheritance),
        ("INCLUDE_GRAPH", GraphKind::Includes),
        ("INCLUDED_BY_GRAPH", GraphKind::IncludedBy),
    ];
    for (key, kind) in graphs {
        let is_text = values.optional(key).pop().is_some_and(|entry| entry.text.eq_ignore_ascii_case("text"));
        if is_text || !values.optional_flag(key, true) {
            source.hidden_graphs.push(kind);
        }
    }
}
