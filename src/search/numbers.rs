//! The constants that have a value: `-54` finds `CL_INVALID_WORK_GROUP_SIZE`.
//!
//! Values are stored as sorted decimal strings, which a browser can compare too, however many bits they have.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::filter::Filter;
use super::names::{Match, Names};
use crate::base::tables::{List, Rows, TableWriter, Tables};
use crate::link::Library;
use crate::model::{Kind, SymbolId};

/// The stored values.
pub(super) struct Numbers {
    pub(super) values: List,
    /// Where each value's part of `entries` starts.
    starts: Rows<1>,
    /// Places in [`Names::entries`].
    entries: Rows<1>,
}

impl Numbers {
    /// `entries` has the entry of each symbol's own name.
    pub(super) fn write(
        library: &Library,
        entries: &FxHashMap<SymbolId, u32>,
        tables: &mut TableWriter,
    ) -> io::Result<()> {
        let mut by_value = BTreeMap::<_, Vec<_>>::new();
        for (&id, &entry) in entries {
            if let Some(number) = library.symbol(id).number {
                by_value.entry(number.to_string()).or_default().push([entry]);
            }
        }
        tables.strings("numbers", by_value.keys())?;
        tables.starts("number entry starts", by_value.values().map(Vec::len))?;
        tables.rows("number entries", by_value.into_values().flat_map(|own| own.into_iter().sorted_unstable()))
    }

    pub(super) fn open(tables: &Tables) -> io::Result<Self> {
        Ok(Self {
            values: tables.list("numbers")?,
            starts: tables.rows("number entry starts")?,
            entries: tables.rows("number entries")?,
        })
    }

    /// Those of the value with this number.
    pub(super) fn entries(&self, value: u32) -> impl ExactSizeIterator<Item = u32> {
        self.entries.numbers(self.starts.span(value))
    }

    /// The constants with the value that `query` spells, in every version: error codes first, then the best page.
    pub(super) fn find(&self, query: &str, filter: &Filter, names: &Names) -> Vec<Match> {
        let Some(number) = integer(query) else { return Vec::new() };
        // A negative status that was printed with `%u` or `%x`.
        let signed = u32::try_from(number).ok().map(u32::cast_signed).filter(|signed| signed.is_negative());
        let mut matches = Vec::new();
        for value in [number].into_iter().chain(signed.map(i128::from)) {
            for found in self.values.find(&value.to_string()).into_iter().flat_map(|at| self.entries(at)) {
                let entry = names.entry(found);
                let (page, is_error) = (filter.pages.get(entry.page), entry.kind == Kind::ErrorCode as u32);
                if filter.admits(&page, entry.kind) && (is_error || value == number) {
                    matches.push(Match {
                        distance: u8::from(!is_error),
                        ..Match::of(found, &entry, filter.remoteness(&page))
                    });
                }
            }
        }
        // The site's order of sources decides between equals, and then the name that is cited more.
        matches.sort_by_cached_key(|found| {
            let entry = names.entry(found.entry);
            (found.quality(), filter.pages.get(entry.page).source, Reverse(entry.weight), found.entry)
        });
        matches
    }
}

/// The value of `-54`, `1282` or `0x0502u`, as a log or a program has it.
pub(super) fn integer(text: &str) -> Option<i128> {
    let unsigned = text.strip_prefix(['-', '−']);
    let digits = unsigned.unwrap_or(text).to_ascii_lowercase();
    let digits = digits.trim_end_matches(['u', 'l']);
    let (digits, radix) = digits.strip_prefix("0x").map_or((digits, 10), |digits| (digits, 16));
    let size = i128::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with(['-', '+']))?;
    Some(if unsigned.is_some() { -size } else { size })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_decimal_or_hexadecimal() {
        let numbers = ["-54", "−54", "0X0502", "0x502u", "01282", "0xffffffffffffffffULL"].map(integer);
        assert_eq!(numbers, [-54, -54, 1282, 1282, 1282, u64::MAX.into()].map(Some));
        for text in ["", "-", "0x", "--5", "0x-5", "1.5", "2D", "ul", &"9".repeat(50)] {
            assert_eq!(integer(text), None, "{text}");
        }
    }
}
