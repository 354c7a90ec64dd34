//! The latency of `/api/search`, as a client on the same machine sees it, with queries drawn from the site itself.

use std::path::Path;
use std::time::Instant;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::product::{Project, Symbol, percentiles};

const QUERIES_OF_A_KIND: usize = 1000;

type MakeQuery = fn(&Symbol) -> Option<String>;

pub(crate) fn run(site: &Path) {
    let project = Project::copies_of(site, 1);
    report(&project, &project.symbols());
}

pub(crate) fn report(project: &Project, symbols: &[Symbol]) {
    let mut server = project.serve(&[]);
    let kinds: [(_, MakeQuery); 8] = [
        ("names", |symbol| Some(symbol.name.clone())),
        ("prefixes", |symbol| symbol.name.get(..symbol.name.len().div_ceil(2)).map(str::to_owned)),
        ("typos", typo),
        ("half-remembered names", misremembered),
        ("pasted lines", |symbol| Some(format!("CHECK({}(queue, &out, 4)); // failed with -5", symbol.name))),
        ("full text", words),
        ("questions", |symbol| Some(format!("how to {} on the gpu", words(symbol)?))),
        ("phrases", |symbol| Some(format!("\"{}\"", words(symbol)?))),
    ];
    for (kind, make) in kinds {
        let all: Vec<_> = symbols.iter().filter_map(make).collect();
        let queries = all.iter().step_by(all.len().div_ceil(QUERIES_OF_A_KIND).max(1));
        let time = |query: &String| {
            let path = format!("/api/search?limit=10&q={}", utf8_percent_encode(query, NON_ALPHANUMERIC));
            let start = Instant::now();
            server.get(&path);
            start.elapsed()
        };
        println!("  {kind}: {}", percentiles(queries.map(time).collect(), "queries"));
    }
}

/// The name with two letters in its middle swapped.
fn typo(symbol: &Symbol) -> Option<String> {
    let mut letters: Vec<_> = symbol.name.chars().collect();
    let middle = Some(letters.len() / 2).filter(|&middle| middle >= 3)?;
    letters.swap(middle, middle + 1);
    Some(letters.into_iter().collect())
}

/// The name with its last two parts swapped, and a wrong one after them.
fn misremembered(symbol: &Symbol) -> Option<String> {
    let (start, last) = symbol.name.split_at(symbol.name.rfind(char::is_uppercase)?);
    let (start, middle) = start.split_at(start.rfind(char::is_uppercase)?);
    (last.len() > 2 && middle.len() > 2).then(|| format!("{start}{last}{middle}Now"))
}

/// Three words from inside the summary.
fn words(symbol: &Symbol) -> Option<String> {
    Some(symbol.summary.split_whitespace().collect::<Vec<_>>().get(1..4)?.join(" ").replace('"', ""))
}
