//! Search queries.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| refsite::internals::search(&String::from_utf8_lossy(data)));
