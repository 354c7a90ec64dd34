//! Takes the math font out of `typst-assets`, so that the binary carries one font and not that crate's seventeen.

use std::path::PathBuf;
use std::{env, fs};

/// The font's PostScript name, which its CFF table holds as plain bytes.
const FONT_NAME: &[u8] = b"NewCMMath-Book";

fn main() {
    // The embedding macro tracks the files that it has seen, but not new ones.
    if env::var("PROFILE").as_deref() == Ok("release") {
        for folder in ["reference-xml", "docs", "static", "templates"] {
            println!("cargo::rerun-if-changed={folder}");
        }
    }
    println!("cargo::rerun-if-changed=build.rs");

    let font = typst_assets::fonts()
        .find(|font| font.windows(FONT_NAME.len()).any(|bytes| bytes == FONT_NAME))
        .expect("typst-assets carries New Computer Modern Math");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("math.otf"), font).expect("OUT_DIR is writable");
}
