//! Notepad++ keyword lists.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| refsite::internals::read("udl", "list.xml", data));
