//! Ways in for the fuzzers in `.ci/fuzz/`. They are no part of the interface, and may change at any time.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::sync::LazyLock;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use rayon::{ThreadPool, ThreadPoolBuilder};
use tempfile::TempDir;

use crate::link::Targets;
use crate::lsp::code::{Code, versions};
use crate::lsp::vocabulary::Vocabulary;
use crate::model::{Config, ExternalConfig, RegistryConfig, SourceConfig};
use crate::project::import;
use crate::read::{Inventory, RegistryFile, external};
use crate::search::Query;
use crate::site::{self, Site};

/// One thread, for coverage that repeats, with the stack that the product has.
static POOL: LazyLock<ThreadPool> = LazyLock::new(|| {
    ThreadPoolBuilder::new()
        .num_threads(1)
        .stack_size(crate::base::threads::STACK_BYTES)
        .build()
        .expect("a thread starts")
});

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().expect("there is a temporary folder"));

/// Reads `content` as a file called `name`, in the format that site.toml calls `format`.
pub fn read(format: &str, name: &str, content: &[u8]) {
    let path = FOLDER.path().join(name);
    fs::write(&path, content).expect("the temporary folder can be written");
    let format = Some(toml::Value::from(format).try_into().expect("the format exists"));
    let settings = SourceConfig { name: "fuzz".into(), path, format, ..SourceConfig::default() };
    POOL.install(|| drop(Inventory::take(&settings).and_then(|inventory| inventory.read(&settings, &[], None))));
}

/// Reads `content` as the source of a specification, beside this `registry`.
pub fn read_specification(content: &[u8], registry: &str) {
    let folder = FOLDER.path().join("xml");
    let written = fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join("vk.xml"), registry));
    written.expect("the temporary folder can be written");
    read("asciidoc", "vkspec.adoc", content);
}

/// Reads `content` as a registry.
pub fn read_registry(content: &[u8]) {
    let path = FOLDER.path().join("registry.xml");
    fs::write(&path, content).expect("the temporary folder can be written");
    let file = RegistryFile::find(&RegistryConfig { path, ..RegistryConfig::default() }).expect("the file is there");
    POOL.install(|| _ = file.read());
}

/// Reads `content` as a Doxyfile.
pub fn read_doxyfile(content: &[u8]) {
    import_as("Doxyfile", content);
}

/// Reads `content` as a mkdocs.yml, a book.toml and a site.toml. No source of the last is opened.
pub fn read_manual(content: &[u8]) {
    // An import ends early if the usual folder of its documents is missing.
    for (folder, file) in [("docs", "index.md"), ("src", "SUMMARY.md")] {
        let folder = FOLDER.path().join(folder);
        let written = fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(file), "# Loom\n"));
        written.expect("the temporary folder can be written");
    }
    POOL.install(|| {
        import_as("mkdocs.yml", content);
        import_as("book.toml", content);
        _ = Config::parse(&String::from_utf8_lossy(content), &FOLDER.path().join("site.toml"));
    });
}

/// What a file called `name` gives must be a source that site.toml could hold.
fn import_as(name: &str, content: &[u8]) {
    let path = FOLDER.path().join(name);
    fs::write(&path, content).expect("the temporary folder can be written");
    if let Ok(imported) = import(&path, &BTreeMap::new()) {
        imported.source.validate().expect("an imported source is valid");
    }
}

/// Reads `content` as a Doxygen tag file, or as a Sphinx inventory if it starts like one.
pub fn read_external(content: &[u8]) {
    let path = FOLDER.path().join("external");
    fs::write(&path, content).expect("the temporary folder can be written");
    POOL.install(|| drop(external::read(&ExternalConfig { path, url: "https://example.org".into() })));
}

/// Reads `lines` as what a Sphinx inventory holds, since a fuzzer would never get past its checksum.
pub fn read_inventory_lines(lines: &[u8]) {
    let mut encoder = ZlibEncoder::new(b"# Sphinx inventory version 2\n#\n#\n#\n".to_vec(), Compression::none());
    read_external(&encoder.write_all(lines).and_then(|()| encoder.finish()).expect("memory can be written"));
}

/// Searches the built-in site. Only a query that is too long may be refused.
pub fn search(text: &str) {
    static SITE: LazyLock<Site> = LazyLock::new(|| Site::open(&Config::builtin()).expect("the built-in site builds"));
    let (index, query) = (&SITE.index, Query { text: text.to_owned(), limit: 10, ..Query::default() });
    if let Err(fault) = POOL.install(|| index.search(&query)) {
        assert_eq!(fault.code, "query-too-long", "{fault}");
    }
}

/// Asks all that an editor can about `text`, as a kernel and as C++, with the cursor in its middle.
pub fn read_code(text: &str) {
    static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
        let library = site::compile(&Config::builtin()).0;
        let (targets, _) =
            Targets::of_site(&library, &Config::builtin(), &[("opencl".to_owned(), "1.1".to_owned())].into());
        Vocabulary::new(library, targets)
    });
    let offset = text.floor_char_boundary(text.len() / 2);
    for code in ["k.cl", "k.cu"].into_iter().filter_map(|name| Code::new(&VOCABULARY, name, "", text.into())) {
        versions::findings(&code, &VOCABULARY);
        code.suggestions(&VOCABULARY, offset);
    }
}
