//! How numbers and scripts are spelled. static/search-shards.js reads both.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde::Serialize;

/// What every first query loads is worth twice the time, to make it a tenth smaller.
pub(super) const THOROUGH: Compression = Compression::new(7);
pub(super) const QUICK: Compression = Compression::new(2);

/// Numbers as a string, five bits a character, lowest first: counted from `(` while more follow, and the last from `]`.
/// None of these characters needs an escape in JSON.
#[derive(Default, Serialize)]
pub(in crate::search) struct Packed(String);

impl Packed {
    pub(in crate::search) fn push(&mut self, mut number: u32) {
        while number >= 32 {
            self.0.push(char::from(b'(' + (number % 32) as u8));
            number /= 32;
        }
        self.0.push(char::from(b']' + number as u8));
    }

    /// Adds the step from `last` to `number`, which may be down, and makes that the last.
    pub(in crate::search) fn push_step(&mut self, last: &mut u32, number: u32) {
        self.push(if number >= *last { 2 * (number - *last) } else { 2 * (*last - number) - 1 });
        *last = number;
    }

    pub(in crate::search) fn of_steps(numbers: impl IntoIterator<Item = u32>) -> Self {
        let (mut packed, mut last) = (Self::default(), 0);
        for number in numbers {
            packed.push_step(&mut last, number);
        }
        packed
    }
}

impl FromIterator<u32> for Packed {
    fn from_iter<I: IntoIterator<Item = u32>>(numbers: I) -> Self {
        let mut packed = Self::default();
        for number in numbers {
            packed.push(number);
        }
        packed
    }
}

/// A script that hands over `content`. It is compressed, as nothing else does that for `file://`.
pub(super) fn script(
    name: &str,
    stamp: u64,
    compression: Compression,
    content: &impl Serialize,
) -> io::Result<Vec<u8>> {
    let mut encoder = ZlibEncoder::new(Vec::new(), compression);
    encoder.write_all(&serde_json::to_vec(content)?)?;
    Ok(format!("refsiteSearchData(\"{name}\",\"{stamp:016x}\",\"{}\");\n", STANDARD.encode(encoder.finish()?))
        .into_bytes())
}
