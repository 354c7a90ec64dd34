//! A Doxygen page that was saved as text.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| refsite::internals::read("doxygen", "page.txt", data));
