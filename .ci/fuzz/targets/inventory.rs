//! Sphinx's objects.inv: as a file, and as the lines inside one.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    refsite::internals::read_external(&[b"# Sphinx inventory version ", data].concat());
    refsite::internals::read_inventory_lines(data);
});
