//! Where a long name may be broken, so that it fits a column or a narrow window.

use super::content::push_escaped;

/// Two names of this length and a description fit side by side.
pub(super) const LONGEST_UNBROKEN: usize = 18;

/// Cuts `text` where a line may break although there is no space: between the parts of a long name or path.
pub(super) fn breakable_pieces(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let piece;
        (piece, rest) = rest.split_at(first_break(rest.as_bytes()));
        (!piece.is_empty()).then_some(piece)
    })
}

/// `text` as HTML that may break between those pieces. Unlike a character, `<wbr>` is not copied or searched.
pub(super) fn breakable_html(text: &str) -> String {
    let mut html = String::with_capacity(text.len());
    push_breakable(&mut html, text);
    html
}

/// Appends what [`breakable_html`] gives.
pub(super) fn push_breakable(out: &mut String, text: &str) {
    for (number, piece) in breakable_pieces(text).enumerate() {
        out.push_str(if number > 0 { "<wbr>" } else { "" });
        push_escaped(out, piece);
    }
}

/// The start of the part that makes a word too long, else the length of `text`.
fn first_break(text: &[u8]) -> usize {
    if text.len() <= LONGEST_UNBROKEN {
        return text.len();
    }
    let (mut word, mut part) = (0, 0);
    for (at, byte) in text.iter().enumerate() {
        if byte.is_ascii_whitespace() {
            word = at + 1;
            continue;
        }
        if at > word && starts_part(text[at - 1], *byte) {
            part = at;
        }
        if at - word >= LONGEST_UNBROKEN && part > word {
            return part;
        }
    }
    text.len()
}

fn starts_part(before: u8, byte: u8) -> bool {
    match before {
        b'a'..=b'z' => byte.is_ascii_uppercase(),
        b'_' | b':' | b'/' | b'(' | b'<' | b'|' | b'=' => byte.is_ascii_alphanumeric(),
        // Not within a number.
        b'.' | b',' => byte.is_ascii_alphabetic(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn only_long_names_break_and_only_between_their_parts() {
        for expected in [
            "CL_MEM_READ_ONLY and cudaSuccess",
            "use CL_DEVICE_MAX_·WORK_ITEM_·DIMENSIONS here",
            "cudaErrorMissing·Configuration",
            "cutlass::gemm::·device::Gemm",
            "Donaudampfschifffahrtsgesellschaft 3.14159265358979323846",
            "größenÄnderungsÜbersicht",
        ] {
            assert_eq!(breakable_pieces(&expected.replace('·', "")).join("·"), expected);
        }
    }
}
