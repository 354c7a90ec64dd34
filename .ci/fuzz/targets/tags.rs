//! Doxygen's tag files.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| refsite::internals::read_external(data));
