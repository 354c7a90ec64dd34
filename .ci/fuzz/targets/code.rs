//! Files that are open in an editor.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| refsite::internals::read_code(&String::from_utf8_lossy(data)));
