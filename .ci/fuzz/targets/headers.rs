//! The preprocessor and the declaration scanner.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| refsite::internals::read("headers", "api.hpp", data));
