//! Doxygen comments.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let header = [b"/** ", data, b" */\nint pump(int rate, float *out);\n"].concat();
    refsite::internals::read("headers", "api.h", &header);
});
