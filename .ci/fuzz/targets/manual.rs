//! mkdocs.yml, book.toml and site.toml.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| refsite::internals::read_manual(data));
