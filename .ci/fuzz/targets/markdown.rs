//! Markdown, with its front matter, containers and Doxygen's commands.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| refsite::internals::read("markdown", "guide.md", data));
