//! Commands that stand for other text: those of `aliases`, and those that NVIDIA's headers use without defining.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::names::word_length;
use super::sections::commands;
use crate::base::diagnostic::{Diagnostic, Result};

/// How deep aliases may use each other.
const MAX_DEPTH: usize = 16;
/// How much text the aliases in one comment may make.
const MAX_BYTES_PER_COMMENT: usize = 1 << 20;
pub(super) const MAX_BYTES_PER_FILE: usize = 4 << 20;

/// A line break that an alias made. It is not `\n`, so that the lines after it keep their numbers.
const ADDED_BREAK: &str = "\r";

/// NVIDIA's commands, separated by spaces, and the note that each stands for. The wording is ours.
const NVIDIA_NOTES: [(&str, &str); 21] = [
    (
        "note_accuracy_double note_accuracy_single note_accuracy_quad note_accuracy_double_intrinsic \
         note_accuracy_single_intrinsic",
        "The CUDA C++ Programming Guide lists this function's error bounds.",
    ),
    ("note_fastmath", "`--use_fast_math` changes how this function is compiled."),
    ("note_nofma", "The compiler never fuses this operation into a multiply-add."),
    ("note_slow_round", "Other ways of rounding may be faster."),
    ("note_fp_to_int_out_of_range_undefined", "The result is undefined if the rounded value doesn't fit its type."),
    ("note_float2_perf", "Whether this is faster than two scalar operations depends on the device."),
    ("note_requires_fermi", "Needs compute capability 2.0 or later."),
    ("note_requires_sm100", "Needs compute capability 10.0 or later."),
    ("note_ref_guide_atomic note_ref_guide_warp_shuffle", "The CUDA C++ Programming Guide has the details."),
    ("notefnerr", "An error from an earlier asynchronous launch may be returned here too."),
    ("note_init_rt", "If this call initialises the runtime, it may also return an error from doing so."),
    ("note_callback", "Don't call this from a stream callback."),
    ("note_graph_thread_safety", "Graph objects are not thread-safe."),
    ("note_null_stream", "The usual rules for the default stream apply."),
    ("note_null_event", "A null event is an error."),
    ("note_async", "In most cases this is asynchronous with respect to the host."),
    ("note_sync", "In most cases this is synchronous with respect to the host."),
    ("note_memcpy note_memset", "Whether the host waits depends on the kinds of memory involved."),
    ("note_destroy_ub", "Using the handle after this call is undefined."),
    ("note_cudaKernel_t", "A `cudaKernel_t` may be passed for the function, cast to `void *`."),
    ("note_version_mixing", "Take care when mixing types and functions from different versions of the API."),
];

const NVIDIA_OTHERS: [(&str, &str); 5] = [
    ("hl", "(C++ API)"),
    ("note_string_api_deprecation", r"\note Naming a symbol with a string is no longer supported."),
    ("note_string_api_deprecation2", r"\note Naming a function with a string is no longer supported."),
    ("note_device_sync_deprecated", r"\note Calling this from device code is deprecated."),
    ("link_sync_behavior", "synchronization behavior of streams."),
];

pub(in crate::read::headers) struct Aliases {
    /// For each name, its texts by their numbers of arguments.
    texts: FxHashMap<String, BTreeMap<usize, String>>,
    /// The names that stand for one `\cond` or `\endcond`, each with that command and what follows it.
    switches: FxHashMap<String, (String, String)>,
}

impl Aliases {
    /// `given` has keys such as `sideeffect` and `pair{2}`.
    pub(in crate::read::headers) fn new(given: &BTreeMap<String, String>) -> Self {
        let mut aliases = FxHashMap::<_, BTreeMap<_, _>>::default();
        let mut add = |key: &str, text: &str| {
            let key = key.trim_start_matches(['\\', '@']);
            let (name, count) = key.strip_suffix('}').and_then(|key| key.split_once('{')).unwrap_or((key, "0"));
            let texts = aliases.entry(name.to_owned()).or_default();
            texts.insert(count.parse().unwrap_or(1), text.replace("^^", ADDED_BREAK).replace('\n', ADDED_BREAK));
        };
        for (names, note) in NVIDIA_NOTES {
            names.split_whitespace().for_each(|name| add(name, &format!(r"\note {note}")));
        }
        NVIDIA_OTHERS.iter().for_each(|(name, text)| add(name, text));
        given.iter().for_each(|(key, text)| add(key, text));
        let switch = |(name, texts): (&String, &BTreeMap<usize, String>)| {
            let text = texts.get(&0)?;
            let mut found = commands(text).filter(|(command, _)| matches!(*command, "cond" | "endcond"));
            let (command, place) = found.next().filter(|_| found.next().is_none())?;
            Some((name.clone(), (command.to_owned(), text[place.end..].to_owned())))
        };
        Self { switches: aliases.iter().filter_map(switch).collect(), texts: aliases }
    }

    pub(in crate::read::headers) fn has_switches(&self) -> bool {
        !self.switches.is_empty()
    }

    /// `cond` or `endcond` and what follows it, if that is what `name` stands for.
    pub(in crate::read::headers) fn switch(&self, name: &str) -> Option<(&str, &str)> {
        self.switches.get(name).map(|(command, rest)| (command.as_str(), rest.as_str()))
    }

    /// `room` is what the file has left. The error is a warning without a position.
    pub(super) fn expand<'t>(&self, text: &'t str, room: &Cell<usize>) -> Result<Cow<'t, str>> {
        let granted = room.get().min(MAX_BYTES_PER_COMMENT);
        let mut left = granted;
        let expanded = self.expand_within(text, 0, &mut left);
        room.set(room.get() - (granted - left));
        expanded.ok_or_else(|| {
            let message = "the aliases in this comment expand past the limit, and are left as they are";
            let hint = format!(
                "aliases may nest {MAX_DEPTH} deep, and make 1 MiB in a comment and 4 MiB in a file; \
                 look for one that uses itself"
            );
            Diagnostic::warning("alias-limit", message).hint(hint)
        })
    }

    fn expand_within<'t>(&self, text: &'t str, depth: usize, budget: &mut usize) -> Option<Cow<'t, str>> {
        let (mut expanded, mut copied) = (String::new(), 0);
        for at in memchr::memchr2_iter(b'\\', b'@', text.as_bytes()) {
            let end = at + 1 + word_length(&text[at + 1..]);
            let is_command = at >= copied && !text[..at].ends_with(['\\', '@']);
            let Some(texts) = self.texts.get(&text[at + 1..end]).filter(|_| is_command) else { continue };
            let Some((replacement, length)) = substitute(texts, &text[end..]) else { continue };
            *budget = budget.checked_sub(replacement.len() + 1).filter(|_| depth < MAX_DEPTH)?;
            expanded.extend([&text[copied..at], &self.expand_within(&replacement, depth + 1, budget)?]);
            copied = end + length;
        }
        Some(if copied == 0 { text.into() } else { (expanded + &text[copied..]).into() })
    }
}

/// The text for a use that `rest` follows, and how much of `rest` is its arguments.
fn substitute(texts: &BTreeMap<usize, String>, rest: &str) -> Option<(String, usize)> {
    let with_arguments = || {
        let length = super::names::enclosed_length(rest, b'{', b'}')?;
        let list = rest[1..length - 1].replace(r"\,", "\0");
        let count = Some(list.split(',').count()).filter(|count| texts.contains_key(count)).unwrap_or(1);
        let arguments: Vec<_> = list.splitn(count, ',').map(|argument| argument.replace('\0', ",")).collect();
        let mut parts = texts.get(&count)?.split('\\');
        let mut text = parts.next()?.to_owned();
        for part in parts {
            let number = part.chars().next().and_then(|digit| digit.to_digit(10));
            match number.and_then(|number| arguments.get((number as usize).checked_sub(1)?)) {
                Some(argument) => text.extend([argument, &part[1..]]),
                None => text.extend(["\\", part]),
            }
        }
        Some((text, length))
    };
    with_arguments().or_else(|| Some((texts.get(&0)?.clone(), 0)))
}
