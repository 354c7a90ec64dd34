//! The XML prolog, entities and includes, and DocBook behind them.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| refsite::internals::read("docbook", "page.xml", data));
